import { MAX_PUZZLES_PER_DOCUMENT } from "../../base/limits.ts";
import { counted } from "../../text/display.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import { endingOf, isForeign } from "../endings.ts";
import { formatOfEnding, FORMATS, rendererFor } from "./formats.ts";
import { fileSink, folderSink, type Sink } from "./sink.ts";

/** Checks the output flags against the number of puzzles, before any is made. */
export function openSink(call: Call, total: number): Sink {
  const { args, host: { stdout } } = call;
  const folder = args.path("out-dir");
  const given = args.path("output");
  const path = given === "-" ? undefined : given;
  const toFiles = (folder ?? path) !== undefined;
  const ending = endingOf(path);
  const format = args.choice("format", FORMATS) ?? formatOfEnding(ending) ??
    (args.has("json") ? "json" : "text");
  if (!args.has("format") && isForeign(ending)) {
    throw badCall(`Cannot write .${ending} files. Use .pdf, .html, .svg, .json or .txt.`);
  }
  if (format !== "pdf") args.forbid(["font"], "without --format pdf");
  if (!toFiles && format !== "json") args.forbid(["json"], `with --format ${format} on stdout`);
  const renderer = rendererFor(call, format);
  if (folder !== undefined) {
    args.forbid(["output"], "with --out-dir");
    return folderSink(call, folder, renderer);
  }
  if (total > 1 && (format === "svg" || (format === "json" && ending === "json"))) {
    const other = format === "json" ? "a .jsonl file or " : "";
    throw badCall(
      `One .${format} file holds one puzzle, not ${total}. Use ${other}--out-dir DIR.`,
    );
  }
  if (!renderer.renderOne && total > MAX_PUZZLES_PER_DOCUMENT) {
    const limit = counted(MAX_PUZZLES_PER_DOCUMENT, "puzzle");
    throw badCall(`One ${format} file is limited to ${limit}. Use --out-dir DIR.`);
  }
  if (path === undefined && format === "pdf" && stdout.isTerminal) {
    throw badCall("A PDF cannot be shown on a terminal. Add -o FILE.pdf.");
  }
  if (path !== undefined) call.refuseIfInput(path);
  return fileSink(call, path, renderer);
}

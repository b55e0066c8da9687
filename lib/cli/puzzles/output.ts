import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLES_PER_DOCUMENT } from "../../base/limits.ts";
import { type KindName, ownFormatsOf } from "../../puzzle/kinds.ts";
import type { PdfOptions } from "../../puzzle/render/pdf.ts";
import { counted, quote } from "../../text/display.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import { endingOf, promisesMoreThanText } from "../endings.ts";
import { Progress } from "../progress.ts";
import { type Format, formatOfEnding, formatsOf, rendererFor } from "./formats.ts";
import { type OutputFlag, printOptionsOf } from "./print_flags.ts";
import { fileSink, folderSink, type Sink, withKey } from "./sink.ts";

/** Where the flags send the puzzles, and in what form. */
export interface PuzzleOutput {
  format: Format;
  options: PdfOptions;
  /** One file, or a folder of them. With neither, stdout. */
  path?: string;
  folder?: string;
  key?: string;
}

/** Whether an ending names a format. Any other says nothing of what the file holds. */
function namesFormat(ending: string): boolean {
  return promisesMoreThanText(ending) || ending === "csv" || ending === "tsv";
}

function keyPathOf({ args, host }: Call<"key">, main?: string): string | undefined {
  const key = args.path("key");
  if (key === undefined) return undefined;
  const ending = endingOf(key);
  if (key === "-" || /^te?xt$/.test(ending) || (ending !== "pdf" && namesFormat(ending))) {
    throw badCall(`--key writes a PDF file. Name one such as key.pdf, not ${quote(key)}.`);
  }
  if (main !== undefined && host.files.isSame(key, main)) {
    throw refusal(
      "unsafe-write",
      `Cannot write ${key}: the puzzles go there too. Give --key another file.`,
    );
  }
  return key;
}

/** Checks the output flags, before any list is read. */
export async function outputOf(call: Call<OutputFlag>, kind: KindName): Promise<PuzzleOutput> {
  const formats = formatsOf(kind);
  const { args, host: { stdout } } = call;
  const folder = args.path("out-dir");
  const given = args.path("output");
  const path = given === "-" ? undefined : given;
  const toFiles = (folder ?? path) !== undefined;
  const ending = endingOf(path);
  const named = args.choice("format", formats) ?? formatOfEnding(ending, kind);
  const format = named ?? (args.has("json") ? "json" : "text");
  if (named === undefined && namesFormat(ending)) {
    const own = ownFormatsOf(kind).map((format) => ` .${format},`).join("");
    throw badCall(`Cannot write .${ending} files. Use .pdf, .html, .svg,${own} .json or .txt.`);
  }
  if (!toFiles && format !== "json") args.forbid(["json"], `with --format ${format} on stdout`);
  if (folder !== undefined) args.forbid(["output"], "with --out-dir");
  if (!toFiles && format === "pdf" && stdout.isTerminal) {
    throw badCall("A PDF cannot be shown on a terminal. Add -o FILE.pdf.");
  }
  const key = keyPathOf(call, folder ?? path);
  const options = await printOptionsOf(call, format);
  // A folder's files are drawn one by one, and counted as they are.
  const onProgress = folder === undefined ? new Progress(call.host).tell : undefined;
  return { format, path, folder, key, options: { ...options, onProgress } };
}

export function holdsOne({ format, path, folder }: PuzzleOutput): boolean {
  return folder === undefined &&
    (format === "json" ? endingOf(path) === "json" : !["text", "html", "pdf"].includes(format));
}

/** Checks the output against the inputs and the number of puzzles, before any is made. */
export function openSink(
  call: Call<never>,
  output: PuzzleOutput,
  total: number,
): Sink {
  const { format, options, path, folder, key } = output;
  const renderer = rendererFor(format, options);
  if (total > 1 && holdsOne(output)) {
    const other = format === "json" ? "a .jsonl file or " : "";
    throw badCall(`One .${format} file holds one puzzle, not ${total}. Use ${other}--out-dir DIR.`);
  }
  if (total > MAX_PUZZLES_PER_DOCUMENT) {
    const limit = counted(MAX_PUZZLES_PER_DOCUMENT, "puzzle");
    if (key !== undefined) throw badCall(`A key is limited to ${limit}. Make fewer at a time.`);
    if (folder === undefined && !renderer.renderOne) {
      throw badCall(`One ${format} file is limited to ${limit}. Use --out-dir DIR.`);
    }
  }
  if (path !== undefined) call.refuseIfInput(path);
  if (key !== undefined) call.refuseIfInput(key, "--key");
  const open = (): Sink =>
    folder === undefined
      ? fileSink(call, path, renderer)
      : folderSink(call, folder, renderer, { isNumbered: total > 1, reserved: key });
  if (key === undefined) return open();
  // The key may be meant for the same folder.
  if (folder !== undefined) call.host.files.makeFolder(folder);
  return withKey(call, key, options, open);
}

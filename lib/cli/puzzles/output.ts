import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLES_PER_DOCUMENT } from "../../base/limits.ts";
import type { PdfOptions } from "../../puzzle/render/pdf.ts";
import { counted, quote } from "../../text/display.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import { endingOf, promisesMoreThanText } from "../endings.ts";
import { Progress } from "../progress.ts";
import {
  coverWith,
  type Format,
  formatOfEnding,
  formatsOf,
  keyWith,
  ownFormatsFor,
  type Product,
  rendererFor,
} from "./formats.ts";
import { coverOptionsOf, type OutputFlag, printOptionsOf } from "./print_flags.ts";
import {
  type CompanionFile,
  fileSink,
  folderSink,
  type Naming,
  type Sink,
  withCompanion,
} from "./sink.ts";

/** Where the flags send the puzzles, and in what form. */
export interface PuzzleOutput {
  product: Product;
  format: Format;
  options: PdfOptions;
  /** One file, or a folder of them. With neither, stdout. */
  path?: string;
  folder?: string;
  key?: CompanionFile;
  cover?: CompanionFile;
}

/** Whether an ending names a format. Any other says nothing of what the file holds. */
function namesFormat(ending: string): boolean {
  return promisesMoreThanText(ending) || ending === "csv" || ending === "tsv";
}

/** The file for a key or a cover. `others` has the other outputs, by what goes there. */
function pdfPathOf<Name extends "key" | "cover">(
  { args, host }: Call<Name>,
  flag: Name,
  others: Record<string, string | undefined>,
): string | undefined {
  const path = args.path(flag);
  if (path === undefined) return undefined;
  const ending = endingOf(path);
  if (path === "-" || /^te?xt$/.test(ending) || (ending !== "pdf" && namesFormat(ending))) {
    throw badCall(`--${flag} writes a PDF file. Name one such as ${flag}.pdf, not ${quote(path)}.`);
  }
  for (const [what, other] of Object.entries(others)) {
    if (other === undefined || !host.files.isSame(path, other)) continue;
    const said = `Cannot write ${path}: the ${what} go there too. Give --${flag} another file.`;
    throw refusal("unsafe-write", said);
  }
  return path;
}

/** Checks the output flags, before any list is read. */
export async function outputOf(call: Call<OutputFlag>, product: Product): Promise<PuzzleOutput> {
  const formats = formatsOf(product);
  const { args, host: { stdout } } = call;
  const folder = args.path("out-dir");
  const given = args.path("output");
  const path = given === "-" ? undefined : given;
  const toFiles = (folder ?? path) !== undefined;
  const ending = endingOf(path);
  const named = args.choice("format", formats) ?? formatOfEnding(ending, product);
  const format = named ?? (args.has("json") ? "json" : "text");
  if (named === undefined && namesFormat(ending)) {
    const own = ownFormatsFor(product).map((format) => ` .${format},`).join("");
    throw badCall(`Cannot write .${ending} files. Use .pdf, .html, .svg,${own} .json or .txt.`);
  }
  if (!toFiles && format !== "json") args.forbid(["json"], `with --format ${format} on stdout`);
  if (folder !== undefined) args.forbid(["output", "cover"], "with --out-dir");
  if (!toFiles && (format === "pdf" || format === "puz") && stdout.isTerminal) {
    const name = format === "pdf" ? "PDF" : ".puz file";
    throw badCall(`A ${name} cannot be shown on a terminal. Add -o FILE.${format}.`);
  }
  const key = pdfPathOf(call, "key", { puzzles: folder ?? path });
  const cover = pdfPathOf(call, "cover", { puzzles: path, answers: key });
  const options: PdfOptions = {
    ...await printOptionsOf(call, format, product),
    // A folder's files are drawn one by one, and counted as they are.
    onProgress: folder === undefined ? new Progress(call.host).tell : undefined,
  };
  const look = await coverOptionsOf(call);
  return {
    ...{ product, format, path, folder, options },
    key: key === undefined
      ? undefined
      : { path: key, name: "the answers", render: keyWith(options) },
    cover: cover === undefined
      ? undefined
      : { path: cover, name: "the cover", render: await coverWith({ ...options, ...look }) },
  };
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
  naming: Naming = { isNumbered: total > 1 },
): Sink {
  const { product, format, options, path, folder, key, cover } = output;
  const renderer = rendererFor(format, options, product);
  if (total > 1 && holdsOne(output)) {
    const other = format === "json" ? "a .jsonl file or " : "";
    throw badCall(`One .${format} file holds one puzzle, not ${total}. Use ${other}--out-dir DIR.`);
  }
  if (total > MAX_PUZZLES_PER_DOCUMENT) {
    const limit = counted(MAX_PUZZLES_PER_DOCUMENT, "puzzle");
    if (key || cover) {
      throw badCall(`A ${key ? "key" : "book"} is limited to ${limit}. Make fewer at a time.`);
    }
    if (folder === undefined && !renderer.renderOne) {
      throw badCall(`One ${format} file is limited to ${limit}. Use --out-dir DIR.`);
    }
  }
  if (path !== undefined) call.refuseIfInput(path);
  if (key) call.refuseIfInput(key.path, "--key");
  if (cover) call.refuseIfInput(cover.path, "--cover");
  // The key may be meant for the same folder.
  if (key && folder !== undefined) call.host.files.makeFolder(folder);
  const open = (): Sink =>
    folder === undefined
      ? fileSink(call, path, renderer)
      : folderSink(call, folder, renderer, { ...naming, reserved: key?.path });
  const keyed = key ? () => withCompanion(call, key, open) : open;
  return cover ? withCompanion(call, cover, keyed) : keyed();
}

import { join } from "node:path";
import { sameBytes, toBytes } from "../../base/bytes.ts";
import { WordlinkError } from "../../base/errors.ts";
import { type Draft, writeFile } from "../../host/host.ts";
import { MAX_PUZZLES_PER_DOCUMENT } from "../../base/limits.ts";
import type { DocumentOptions } from "../../puzzle/render/labels.ts";
import type { PdfOptions } from "../../puzzle/render/pdf.ts";
import { PAGE_SIZES } from "../../puzzle/render/sheet.ts";
import { renderSvg } from "../../puzzle/render/svg.ts";
import { renderText } from "../../puzzle/render/text.ts";
import type { WordSearch } from "../../puzzle/wordsearch/word_search.ts";
import { counted, escapeControls } from "../../text/display.ts";
import type { Call } from "../call.ts";

const FORMATS = ["text", "json", "html", "svg", "pdf"] as const;
type Format = typeof FORMATS[number];
const ENDINGS: Record<string, Format> = { jsonl: "json", htm: "html" };

/** Where finished puzzles go. */
export interface Sink {
  add(puzzle: WordSearch): Promise<void>;
  finish(): Promise<void>;
  /** Leaves no half-written file. Does nothing after `finish`. */
  discard(): void;
}

type Render = (puzzles: WordSearch[]) => Promise<string | Uint8Array>;

/** Checks the output flags against the number of puzzles, before any is made. */
export function openSink(call: Call, total: number, inputs: string[]): Sink {
  const { args, terminal } = call;
  const { files, stdout } = terminal.host;
  const folder = args.path("out-dir");
  const given = args.path("output");
  const path = given === "-" ? undefined : given;
  const toFiles = (folder ?? path) !== undefined;
  const ending = /\.(\w+)$/.exec(path ?? "")?.[1].toLowerCase() ?? "";
  const format = args.choice("format", FORMATS) ?? FORMATS.find((name) => name === ending) ??
    (Object.hasOwn(ENDINGS, ending) ? ENDINGS[ending] : call.isJson ? "json" : "text");
  if (!args.has("format") && /^(docx?|odt|rtf|xlsx?|png|jpe?g|gif|epub)$/.test(ending)) {
    throw new WordlinkError(`Cannot write .${ending} files. Use .pdf, .html, .svg, .json or .txt.`);
  }
  if (format !== "pdf") args.forbid(["font"], "without --format pdf");
  if (!toFiles && format !== "json") args.forbid(["json"], `with --format ${format} on stdout`);
  const render = rendererFor(call, format);
  if (folder !== undefined) {
    args.forbid(["output"], "with --out-dir");
    return echoing(call, folderSink(call, folder, format, render));
  }
  if (total > 1 && (format === "svg" || (format === "json" && ending === "json"))) {
    const other = format === "json" ? "a .jsonl file or " : "";
    throw new WordlinkError(
      `One .${format} file holds one puzzle, not ${total}. Use ${other}--out-dir DIR.`,
    );
  }
  const isDocument = format === "html" || format === "pdf";
  if (isDocument && total > MAX_PUZZLES_PER_DOCUMENT) {
    const limit = counted(MAX_PUZZLES_PER_DOCUMENT, "puzzle");
    throw new WordlinkError(`One ${format} file is limited to ${limit}. Use --out-dir DIR.`);
  }
  if (path === undefined && format === "pdf" && stdout.isTerminal) {
    throw new WordlinkError("A PDF cannot be shown on a terminal. Add -o FILE.pdf.");
  }
  const read = [...inputs, ...["avoid", "shape", "font"].flatMap((flag) => args.all(flag))];
  if (path !== undefined && read.some((input) => files.isSame(input, path))) {
    throw new WordlinkError(
      `Cannot write ${path}: it is an input of this command. Give -o another file.`,
    );
  }
  const sink = fileSink(call, path, format, render);
  return toFiles ? echoing(call, sink) : sink;
}

/** With --json, a script also learns what went into the files. */
function echoing(call: Call, sink: Sink): Sink {
  if (!call.isJson) return sink;
  return { ...sink, add: (puzzle) => sink.add(puzzle).then(() => call.result(puzzle)) };
}

function rendererFor({ args, terminal }: Call, format: Format): Render {
  const options: DocumentOptions = {
    title: args.text("book-title"),
    clues: args.has("clues"),
    solution: args.has("solution"),
    page: args.choice("page", PAGE_SIZES),
    largePrint: args.has("large-print"),
  };
  const fontPath = args.path("font");
  const font = fontPath ? terminal.host.files.read(fontPath) : undefined;
  return async (puzzles) => {
    switch (format) {
      case "text":
        return renderText(puzzles[0], options);
      case "json":
        return `${escapeControls(JSON.stringify(puzzles[0]))}\n`;
      case "svg":
        return renderSvg(puzzles[0], options);
      case "html":
        return (await import("../../puzzle/render/html.ts")).renderHtml(puzzles, options);
      case "pdf":
        return pdfOf(puzzles, { ...options, font, onNotice: (text) => terminal.notice(text) });
    }
  };
}

async function pdfOf(puzzles: WordSearch[], options: PdfOptions): Promise<Uint8Array> {
  try {
    return await (await import("../../puzzle/render/pdf.ts")).renderPdf(puzzles, options);
  } catch (error) {
    // PDFKit reads its own data and the fonts directly, not through the host.
    if ((error as Error).name !== "NotCapable") throw error;
    throw new WordlinkError(
      "Cannot read the fonts: Deno has no permission. Add --allow-read (-R).",
    );
  }
}

/** One file, or stdout. Text and JSON stream; a document is written once it is whole. */
function fileSink(
  { terminal }: Call,
  path: string | undefined,
  format: Format,
  render: Render,
): Sink {
  const { files, stdout } = terminal.host;
  const held: WordSearch[] = [];
  const draft: Draft | undefined = path === undefined ? undefined : files.create(path);
  const output = draft ?? stdout;
  let count = 0;
  return {
    async add(puzzle): Promise<void> {
      if (format === "html" || format === "pdf") held.push(puzzle);
      else output.write((count > 0 && format === "text" ? "\n" : "") + await render([puzzle]));
      count++;
    },
    async finish(): Promise<void> {
      if (held.length > 0) output.write(await render(held));
      if (!draft || count === 0) return;
      draft.commit();
      terminal.notice(`Wrote ${counted(count, "puzzle")} to ${path}.`);
    },
    discard: () => draft?.discard(),
  };
}

/** A file name that cannot leave its folder, whatever the title. */
function slugOf(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  const slug = [...words.join("-")].slice(0, 50).join("");
  // Windows keeps these names for devices.
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `${slug}-puzzle` : slug;
}

/** A file for each puzzle. It never replaces one that has other content. */
function folderSink({ terminal }: Call, folder: string, format: Format, render: Render): Sink {
  const { files } = terminal.host;
  const lastNumber = new Map<string, number>();
  let count = 0;
  let path = "";
  return {
    async add(puzzle): Promise<void> {
      const bytes = toBytes(await render([puzzle]));
      const slug = slugOf(puzzle.title);
      if (count++ === 0) files.makeFolder(folder);
      for (let number = (lastNumber.get(slug) ?? 0) + 1;; number++) {
        lastNumber.set(slug, number);
        path = join(
          folder,
          `${slug}${number > 1 ? `-${number}` : ""}.${format === "text" ? "txt" : format}`,
        );
        const kind = files.kind(path);
        if (!kind) return writeFile(files, path, bytes);
        if (kind === "file" && sameBytes(files.read(path), bytes)) return;
      }
    },
    finish(): Promise<void> {
      if (count > 0) {
        terminal.notice(`Wrote ${counted(count, "puzzle")} to ${count > 1 ? folder : path}.`);
      }
      return Promise.resolve();
    },
    discard: () => {},
  };
}

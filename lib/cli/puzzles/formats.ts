import { once } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import type { Crossword } from "../../puzzle/crossword/crossword.ts";
import { retitled, titleOfFileName } from "../../puzzle/file_title.ts";
import type { PdfOptions } from "../../puzzle/render/pdf.ts";
import { type Puzzle, renderText } from "../../puzzle/kinds.ts";
import { escapeControls } from "../../text/display.ts";

/** Those that every kind of puzzle has. */
export const COMMON_FORMATS = ["text", "json", "html", "svg", "pdf"] as const;
export const FORMATS = [...COMMON_FORMATS, "ipuz"] as const;
export type Format = typeof FORMATS[number];

const OTHER_ENDINGS = new Map<string, Format>([["jsonl", "json"], ["htm", "html"]]);

export function formatOfEnding(ending: string): Format | undefined {
  return FORMATS.find((format) => format === ending) ?? OTHER_ENDINGS.get(ending);
}

/** A puzzle on its way out. */
export interface Finished {
  puzzle: Puzzle;
  /** Whether its title is only the name of its file. */
  isTitledByFile?: boolean;
}

/** One format, with the flags that bear on it. */
export interface Renderer {
  format: Format;
  /** A whole file. `version` is that of its first worksheet. */
  render(puzzles: readonly Finished[], version?: number): Promise<string | Uint8Array>;
  /** Absent for a document, which cannot be written a puzzle at a time. */
  renderOne?(finished: Finished): string;
}

/** Text and JSON keep a file's name as it is, for scripts. Print dresses it up. */
function forPrint({ puzzle, isTitledByFile }: Finished, { lang }: PdfOptions): Puzzle {
  return isTitledByFile ? retitled(puzzle, titleOfFileName(puzzle.title, lang)) : puzzle;
}

const svgModule = once(() => import("../../puzzle/render/svg.ts"));
const htmlModule = once(() => import("../../puzzle/render/html.ts"));
const ipuzModule = once(() => import("../../puzzle/crossword/print/ipuz.ts"));
const pdfModule = once(() => import("../../puzzle/render/pdf.ts"));

/** PDFKit reads its own data and the fonts directly, not through the host. */
export async function readingFonts<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if ((error as Error).name !== "NotCapable") throw error;
    throw refusal("file", "Cannot read the fonts: Deno has no permission. Add --allow-read (-R).");
  }
}

export function rendererFor(format: Format, options: PdfOptions): Renderer {
  const singly = (renderOne: (finished: Finished) => string): Renderer => (
    { format, renderOne, render: ([finished]) => Promise.resolve(renderOne(finished)) }
  );
  const printing = (
    print: (puzzles: Puzzle[], options: PdfOptions) => Promise<string | Uint8Array>,
  ): Renderer => ({
    format,
    render: (all, version) =>
      print(all.map((one) => forPrint(one, options)), { ...options, version }),
  });
  switch (format) {
    case "text":
      return singly(({ puzzle }) => renderText(puzzle, options));
    case "json":
      return singly(({ puzzle }) => `${escapeControls(JSON.stringify(puzzle))}\n`);
    case "svg":
      return printing(async ([puzzle], options) => (await svgModule()).renderSvg(puzzle, options));
    case "ipuz":
      return printing(async ([puzzle], options) =>
        (await ipuzModule()).renderIpuz(puzzle as Crossword, options)
      );
    case "html":
      return printing(async (puzzles, options) =>
        (await htmlModule()).renderHtml(puzzles, options)
      );
    case "pdf":
      return printing((puzzles, options) =>
        readingFonts(async () => (await pdfModule()).renderPdf(puzzles, options))
      );
  }
}

export function keyOf(all: readonly Finished[], options: PdfOptions): Promise<Uint8Array> {
  const puzzles = all.map((one) => forPrint(one, options));
  return readingFonts(async () => (await pdfModule()).renderKey(puzzles, options));
}

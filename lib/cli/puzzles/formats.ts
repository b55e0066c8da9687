import { once } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import {
  type Activity,
  type KindName,
  ownFormatsOf,
  type Puzzle,
  renderFile,
  renderText,
} from "../../puzzle/kinds.ts";
import type { MadePuzzle, Pages } from "../../puzzle/make/puzzles.ts";
import type { CoverOptions, PdfOptions } from "../../puzzle/render/pdf.ts";
import { escapeControls } from "../../text/display.ts";
import type { Flag } from "../flags.ts";

/** Those that every kind of puzzle has. */
const COMMON_FORMATS = ["text", "json", "html", "svg", "pdf"] as const;
/** One of those, or the ending of a kind's own format. */
export type Format = typeof COMMON_FORMATS[number] | string & Record<never, never>;

/** What a command makes: puzzles of one kind, or a packet of any. */
export type Product = KindName | "packet";

export const ownFormatsFor = (product: Product): string[] =>
  product === "packet" ? [] : ownFormatsOf(product);

export const formatsOf = (product: Product): Format[] => [
  ...COMMON_FORMATS,
  ...ownFormatsFor(product),
];

export function formatFlag(product: Product): Flag {
  const choices = formatsOf(product);
  const listed = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  return { value: "FORMAT", choices, help: `${listed} (by the ending of -o)` };
}

const OTHER_ENDINGS = new Map<string, Format>([["jsonl", "json"], ["htm", "html"]]);

/** The format that an ending stands for, if this product has it. */
export function formatOfEnding(ending: string, product: Product): Format | undefined {
  return formatsOf(product).includes(ending) ? ending : OTHER_ENDINGS.get(ending);
}

/** One format, with the flags that bear on it. */
export interface Renderer {
  format: Format;
  /** A whole file. `version` is that of its first worksheet. */
  render(puzzles: readonly MadePuzzle[], version?: number): Promise<string | Uint8Array>;
  /** Absent for a document, which cannot be written a puzzle at a time. */
  renderOne?(made: MadePuzzle): string;
}

const svgModule = once(() => import("../../puzzle/render/svg.ts"));
const htmlModule = once(() => import("../../puzzle/render/html.ts"));
const pdfModule = once(() => import("../../puzzle/render/pdf.ts"));

/** PDFKit reads its own data and the fonts directly, not through the host. */
async function readingFonts<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if ((error as Error).name !== "NotCapable") throw error;
    throw refusal("file", "Cannot read the fonts: Deno has no permission. Add --allow-read (-R).");
  }
}

/** The HTML of a packet is to print, and any other to play on. */
export function rendererFor(format: Format, options: PdfOptions, product: Product): Renderer {
  const singly = (renderOne: (made: MadePuzzle) => string): Renderer => (
    { format, renderOne, render: ([made]) => Promise.resolve(renderOne(made)) }
  );
  const printing = (
    print: (puzzles: Activity[], options: PdfOptions) => Promise<string | Uint8Array>,
  ): Renderer => ({
    format,
    render: (all, version) => print(all.map(({ printed }) => printed), { ...options, version }),
  });
  switch (format) {
    case "text":
      return singly(({ puzzle }) => renderText(puzzle, options));
    case "json":
      return singly(({ puzzle }) => `${escapeControls(JSON.stringify(puzzle))}\n`);
    case "svg":
      return printing(async ([puzzle], options) => (await svgModule()).renderSvg(puzzle, options));
    case "html":
      return printing(async (puzzles, options) =>
        product === "packet"
          ? (await import("../../puzzle/render/printout.ts")).renderPrintout(puzzles, options)
          : (await htmlModule()).renderHtml(puzzles as Puzzle[], options)
      );
    case "pdf":
      return printing((puzzles, options) =>
        readingFonts(async () => (await pdfModule()).renderPdf(puzzles, options))
      );
    default:
      return printing(([puzzle], options) => Promise.resolve(renderFile(puzzle, format, options)));
  }
}

/** Makes a PDF that goes with the puzzles, in a file of its own. */
export type Companion = (puzzles: readonly Activity[]) => Promise<Uint8Array>;

export const keyWith = (options: PdfOptions): Companion => (puzzles) =>
  readingFonts(async () => (await pdfModule()).renderKey(puzzles, options));

export async function coverWith(options: PdfOptions & CoverOptions): Promise<Companion> {
  const cover = await (await readingFonts(pdfModule)).prepareCover(options);
  return (puzzles) => readingFonts(() => cover(puzzles));
}

export async function pdfPagesOf(options: PdfOptions): Promise<Pages> {
  const pages = (await readingFonts(pdfModule)).pdfPages(options);
  return { options, measuring: (work) => readingFonts(() => pages.measuring!(work)) };
}

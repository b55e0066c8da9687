import { once } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import {
  type KindName,
  ownFormatsOf,
  type Puzzle,
  renderAs,
  renderText,
} from "../../puzzle/kinds.ts";
import type { MadePuzzle, Pages } from "../../puzzle/make/puzzles.ts";
import type { PdfOptions } from "../../puzzle/render/pdf.ts";
import { escapeControls } from "../../text/display.ts";
import type { Flag } from "../flags.ts";

/** Those that every kind of puzzle has. */
const COMMON_FORMATS = ["text", "json", "html", "svg", "pdf"] as const;
/** One of those, or the ending of a kind's own format. */
export type Format = typeof COMMON_FORMATS[number] | string & Record<never, never>;

export const formatsOf = (kind: KindName): Format[] => [...COMMON_FORMATS, ...ownFormatsOf(kind)];

export function formatFlag(kind: KindName): Flag {
  const choices = formatsOf(kind);
  const listed = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  return { value: "FORMAT", choices, help: `${listed} (by the ending of -o)` };
}

const OTHER_ENDINGS = new Map<string, Format>([["jsonl", "json"], ["htm", "html"]]);

/** The format that an ending stands for, if this kind has it. */
export function formatOfEnding(ending: string, kind: KindName): Format | undefined {
  return formatsOf(kind).includes(ending) ? ending : OTHER_ENDINGS.get(ending);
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

export function rendererFor(format: Format, options: PdfOptions): Renderer {
  const singly = (renderOne: (made: MadePuzzle) => string): Renderer => (
    { format, renderOne, render: ([made]) => Promise.resolve(renderOne(made)) }
  );
  const printing = (
    print: (puzzles: Puzzle[], options: PdfOptions) => Promise<string | Uint8Array>,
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
        (await htmlModule()).renderHtml(puzzles, options)
      );
    case "pdf":
      return printing((puzzles, options) =>
        readingFonts(async () => (await pdfModule()).renderPdf(puzzles, options))
      );
    default:
      return printing(([puzzle], options) => Promise.resolve(renderAs(puzzle, format, options)));
  }
}

export function keyOf(all: readonly MadePuzzle[], options: PdfOptions): Promise<Uint8Array> {
  const puzzles = all.map(({ printed }) => printed);
  return readingFonts(async () => (await pdfModule()).renderKey(puzzles, options));
}

export async function pdfPagesOf(options: PdfOptions): Promise<Pages> {
  const pages = (await readingFonts(pdfModule)).pdfPages(options);
  return { options, measuring: (work) => readingFonts(() => pages.measuring!(work)) };
}

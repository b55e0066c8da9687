import { refusal } from "../../base/errors.ts";
import type { DocumentOptions } from "../../puzzle/render/labels.ts";
import type { PdfOptions } from "../../puzzle/render/pdf.ts";
import { PAGE_SIZES } from "../../puzzle/render/sheet.ts";
import { renderSvg } from "../../puzzle/render/svg.ts";
import { renderText } from "../../puzzle/render/text.ts";
import type { WordSearch } from "../../puzzle/wordsearch/word_search.ts";
import { escapeControls } from "../../text/display.ts";
import type { Call } from "../call.ts";

export const FORMATS = ["text", "json", "html", "svg", "pdf"] as const;
export type Format = typeof FORMATS[number];

const OTHER_ENDINGS = new Map<string, Format>([["jsonl", "json"], ["htm", "html"]]);

export function formatOfEnding(ending: string): Format | undefined {
  return FORMATS.find((format) => format === ending) ?? OTHER_ENDINGS.get(ending);
}

/** One format, with the flags that bear on it. */
export interface Renderer {
  format: Format;
  /** A whole file. */
  render(puzzles: WordSearch[]): Promise<string | Uint8Array>;
  /** Absent for a document, which cannot be written a puzzle at a time. */
  renderOne?(puzzle: WordSearch): string;
}

export function rendererFor(call: Call, format: Format): Renderer {
  const { args } = call;
  const options: DocumentOptions = {
    title: args.text("book-title"),
    clues: args.has("clues"),
    solution: args.has("solution"),
    page: args.choice("page", PAGE_SIZES),
    largePrint: args.has("large-print"),
  };
  const singly = (renderOne: (puzzle: WordSearch) => string): Renderer => (
    { format, renderOne, render: ([puzzle]) => Promise.resolve(renderOne(puzzle)) }
  );
  switch (format) {
    case "text":
      return singly((puzzle) => renderText(puzzle, options));
    case "json":
      return singly((puzzle) => `${escapeControls(JSON.stringify(puzzle))}\n`);
    case "svg":
      return singly((puzzle) => renderSvg(puzzle, options));
    case "html":
      return { format, render: (puzzles) => htmlOf(puzzles, options) };
    case "pdf": {
      const fontPath = args.path("font");
      const font = fontPath ? call.read(fontPath) : undefined;
      const onNotice: PdfOptions["onNotice"] = (_, { wording }) => call.notice(wording);
      return { format, render: (puzzles) => pdfOf(puzzles, { ...options, font, onNotice }) };
    }
  }
}

async function htmlOf(puzzles: WordSearch[], options: DocumentOptions): Promise<string> {
  return (await import("../../puzzle/render/html.ts")).renderHtml(puzzles, options);
}

async function pdfOf(puzzles: WordSearch[], options: PdfOptions): Promise<Uint8Array> {
  try {
    return await (await import("../../puzzle/render/pdf.ts")).renderPdf(puzzles, options);
  } catch (error) {
    // PDFKit reads its own data and the fonts directly, not through the host.
    if ((error as Error).name !== "NotCapable") throw error;
    throw refusal("file", "Cannot read the fonts: Deno has no permission. Add --allow-read (-R).");
  }
}

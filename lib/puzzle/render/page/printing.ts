import { labelsIn } from "../print_labels.ts";
import { estimateWidth, round } from "../marks.ts";
import type { RenderOptions } from "../options.ts";
import { OUTER_MARGIN, paperSize } from "../paper.ts";
import { escapeText, variables } from "../markup.ts";
import { Designer } from "../typeset/design.ts";
import { PuzzlePages } from "../typeset/puzzle_page.ts";
import { typeAreaOn } from "../typeset/type_area.ts";
import type { Sheet } from "../sheet.ts";

/** Past this ratio of width to height, `printSizesOf` plans for lists beside the grid. */
const WIDE_PAPER = 1.2;

/** The rules that set the paper, and the classes that go with them. */
export function paperOf({ page, largePrint }: RenderOptions): { style: string; classes: string } {
  const { width, height } = paperSize(page);
  // A point less, since a sheet that rounding made too tall would spill on to a blank page.
  const room = variables({ "print-height": `${round(height - 2 * OUTER_MARGIN - 1)}pt` });
  return {
    style: `@page { size: ${width}pt ${height}pt; margin: ${OUTER_MARGIN}pt; }\nmain { ${room}; }`,
    classes: [largePrint && "large-print", width > height * WIDE_PAPER && "wide-paper"]
      .filter(Boolean).join(" "),
  };
}

/** The lines to write on at the top of a printed sheet, and its version. */
export function blanksOf(version: number | undefined, { lang, worksheet }: RenderOptions): string {
  const labels = labelsIn(lang);
  return [
    `<span class="name">${escapeText(labels.name)}</span>`,
    worksheet ? `<span class="date">${escapeText(labels.date)}</span>` : "",
    version === undefined ? "" : `<span>${escapeText(`${labels.version} ${version}`)}</span>`,
  ].join("");
}

/** CSS variables with the sizes that make a sheet fill one page when a browser prints it. */
export type PrintSizes = Record<`print-${"title" | "grid" | "list" | "columns"}`, string | number>;

/** The sizes for each sheet. They leave room for a worksheet's name line and instructions. */
export function printSizesOf(sheets: readonly Sheet[], options: RenderOptions): PrintSizes[] {
  // Every printed page has a line for a name, and a browser's type may differ from the estimate.
  const area = typeAreaOn({ ...options, worksheet: true }, estimateWidth);
  const pages = new PuzzlePages(new Designer(sheets, area), area);
  return sheets.map((sheet) => {
    const { figure } = sheet;
    const { frame, listBox, style } = pages.designOf(sheet);
    // The lists are as wide as the figure, and with none they have the whole page.
    const width = figure
      ? Math.min(frame.width, frame.height * figure.width / figure.height)
      : listBox.width;
    return {
      "print-title": `${area.sizes.title}pt`,
      "print-grid": `${round(width)}pt`,
      "print-list": `${style.size}pt`,
      "print-columns": pages.listsOf(sheet).columns.columns.length,
    };
  });
}

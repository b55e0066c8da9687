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

export function printVariables(sizes: PrintSizes): Record<string, string | number> {
  return {
    "print-title": `${sizes.titleSize}pt`,
    "print-grid": `${round(sizes.gridWidth)}pt`,
    "print-list": `${sizes.listSize}pt`,
    "print-columns": sizes.listColumns,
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

/** The sizes, in points, that make a sheet fill one page when a browser prints it. */
export interface PrintSizes {
  titleSize: number;
  gridWidth: number;
  listSize: number;
  listColumns: number;
}

/** The sizes for each sheet. They leave room for a worksheet's name line and instructions. */
export function printSizesOf(sheets: readonly Sheet[], options: RenderOptions): PrintSizes[] {
  // Every printed page has a line for a name, and a browser's type may differ from the estimate.
  const area = typeAreaOn({ ...options, worksheet: true }, estimateWidth);
  const pages = new PuzzlePages(new Designer(sheets, area), area);
  return sheets.map((sheet) => {
    const { frame, style } = pages.designOf(sheet);
    return {
      titleSize: area.sizes.title,
      gridWidth: round(Math.min(frame.width, frame.height * sheet.grid.width / sheet.grid.height)),
      listSize: style.size,
      listColumns: pages.listsOf(sheet).columns.columns.length,
    };
  });
}

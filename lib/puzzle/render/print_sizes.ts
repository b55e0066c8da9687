import { Designer } from "./typeset/design.ts";
import { PuzzlePages } from "./typeset/puzzle_page.ts";
import { typeAreaOn } from "./typeset/type_area.ts";
import { estimateWidth, round } from "./marks.ts";
import type { RenderOptions } from "./options.ts";
import type { Sheet } from "./sheet.ts";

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

import { labelsIn } from "../print_labels.ts";
import { estimateWidth, round } from "../marks.ts";
import type { RenderOptions } from "../options.ts";
import { OUTER_MARGIN, paperSize } from "../paper.ts";
import { escapeText, variables } from "../markup.ts";
import { Designer, NEWSPAPER_CLUES } from "../typeset/design.ts";
import { PuzzlePages } from "../typeset/puzzle_page.ts";
import { typeAreaOn } from "../typeset/type_area.ts";
import type { Sheet } from "../sheet.ts";

/** Past this ratio of width to height, `printPlansOf` plans for lists beside the grid. */
const WIDE_PAPER = 1.2;

/** The rules that set the paper, and the classes that go with them. */
export function paperOf({ page, largePrint }: RenderOptions): { style: string; classes: string } {
  const { width, height } = paperSize(page);
  // A point less, since a sheet that rounding made too tall would spill on to a blank page.
  const room = variables({
    "print-width": `${round(width - 2 * OUTER_MARGIN)}pt`,
    "print-height": `${round(height - 2 * OUTER_MARGIN - 1)}pt`,
  });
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

/** How a browser is to print a sheet. */
export interface PrintPlan {
  /** CSS variables with the sizes that make it fill a page. */
  sizes: Record<`print-${"title" | "grid" | "list" | "columns"}`, string | number>;
  /** Whether its lists have too little room with the figure, and so run on to another page. */
  runsOn: boolean;
}

/** Lists that run on have type of this many points, or the least that large print allows. */
const RUN_ON_TYPE = { usual: 11, dense: 9 };
/** In ems: the least width of a column of clues that run on. */
const RUN_ON_CLUES = 17;

/** A plan for each sheet. They leave room for a worksheet's name line and instructions. */
export function printPlansOf(given: readonly Sheet[], options: RenderOptions): PrintPlan[] {
  // Every printed page has a line for a name, and a browser's type may differ from the estimate.
  const area = typeAreaOn({ ...options, worksheet: true }, estimateWidth);
  // A browser cannot run columns round a figure, so a dense grid gets its room from smaller clues.
  const sheets = given.map((sheet) => ({ ...sheet, isDense: false }));
  if (given.some(({ isDense }) => isDense) && !options.largePrint) {
    area.sizes.lists.push({ ...NEWSPAPER_CLUES, leading: 1.3 }, NEWSPAPER_CLUES);
  }
  const pages = new PuzzlePages(new Designer(sheets, area), area);
  return sheets.map((sheet, i) => {
    const usualType = RUN_ON_TYPE[given[i].isDense ? "dense" : "usual"];
    const runOnType = Math.max(usualType, area.sizes.lists.at(-1)!.size);
    const clueColumns = Math.max(1, Math.floor(area.box.width / runOnType / RUN_ON_CLUES));
    const { figure, lists } = sheet;
    const { frame, listBox, style } = pages.designOf(sheet);
    // The lists are as wide as the figure, and with none they have the whole page.
    const width = figure
      ? Math.min(frame.width, frame.height * figure.width / figure.height)
      : listBox.width;
    const runsOn = !pages.holdsLists(sheet);
    const runOnColumns = lists[0]?.items[0]?.marker ? clueColumns : "var(--column)";
    const sizes = {
      "print-title": `${area.sizes.title}pt`,
      "print-grid": `${round(width)}pt`,
      "print-list": `${runsOn ? runOnType : style.size}pt`,
      "print-columns": runsOn ? runOnColumns : pages.listsOf(sheet).columns.columns.length,
    };
    return { sizes, runsOn };
  });
}

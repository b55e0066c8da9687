import { refusal } from "../../base/errors.ts";
import { quote } from "../../text/display.ts";
import type { Size } from "../letter_puzzle.ts";
import { round } from "./marks.ts";
import type { PageSize } from "./options.ts";

export const INCH = 72;
const MM = INCH / 25.4;
const POINTS_IN: Record<string, number> = { in: INCH, mm: MM, cm: 10 * MM };

const NAMED: Record<string, PageSize> = {
  letter: "8.5x11",
  legal: "8.5x14",
  a3: "297x420mm",
  a4: "210x297mm",
  a5: "148x210mm",
  b5: "176x250mm",
};

/** The page sizes that have a name. */
export const PAPER_NAMES: readonly string[] = Object.keys(NAMED);

const SHORTEST_SIDE = 3 * INCH;
const LONGEST_SIDE = 48 * INCH;
const SIDES = /^(\d+(?:[.,]\d+)?)(?:in|mm|cm|")?[x×](\d+(?:[.,]\d+)?)(in|mm|cm|")?$/;

/** A page's width and height, in points. */
export function paperSize(page: string = "letter"): Size {
  const name = String(page).toLowerCase().replaceAll(" ", "");
  const [, across, down, unit] = SIDES.exec(Object.hasOwn(NAMED, name) ? NAMED[name] : name) ?? [];
  if (across === undefined) {
    const choices = `${Object.keys(NAMED).join(", ")}, or a size such as 6x9 (inches) or 170x240mm`;
    throw refusal("bad-option", `Unknown page size ${quote(name)}. Use ${choices}.`, "page");
  }
  const [width, height] = [across, down].map((side) =>
    round(Number(side.replace(",", ".")) * (POINTS_IN[unit] ?? INCH))
  );
  if (Math.min(width, height) >= SHORTEST_SIDE && Math.max(width, height) <= LONGEST_SIDE) {
    return { width, height };
  }
  const advice = unit === undefined && width > LONGEST_SIDE
    ? ` For millimetres, write ${name}mm.`
    : "";
  const said = `A page's sides are from 3 to 48 inches (77 to 1,219 mm), not ${quote(name)}.`;
  throw refusal("bad-option", said + advice, "page");
}

/** KDP asks for a quarter of an inch. */
export const OUTER_MARGIN = INCH / 2;

/** An eighth of an inch more than KDP asks for, so that a pen can reach the inner column. */
const GUTTERS = [[300, 0.625], [500, 0.75], [700, 0.875], [Infinity, 1]];

/** The margin on the bound side of a book with this many pages. */
export function gutterFor(pages: number): number {
  return GUTTERS.find(([most]) => pages <= most)![1] * INCH;
}

// Amazon KDP's rules for a paperback in black ink. Other print-on-demand services are much alike.
import { newNotice, type Notice } from "../../base/notices.ts";
import { mention, worded } from "../../base/wording.ts";
import { counted } from "../../text/display.ts";
import type { Size } from "../letter_puzzle.ts";
import { round } from "./marks.ts";
import { INCH } from "./paper.ts";

/** The paper of a book's pages. Cream is the thicker. */
export type Paper = "white" | "cream";

/** In points: what is cut off round a cover, and how far spine text keeps from each fold. */
export const BLEED = INCH / 8;
export const FOLD_CLEARANCE = INCH / 16;
/** The room for a barcode, and its distance from the spine and the foot. */
export const BARCODE = { width: 2 * INCH, height: 1.2 * INCH, clearance: INCH / 4 };
export const LEAST_DPI = 300;

/** In inches. */
export const PAGE_THICKNESS: Readonly<Record<Paper, number>> = { white: 0.002252, cream: 0.0025 };

export const FEWEST_PAGES = 24;
/** In inches. */
export const SMALLEST_TRIM: Size = { width: 4, height: 6 };
const LARGEST_TRIM: Size = { width: 8.5, height: 11.69 };

/** The most pages. KDP lists only its standard trims, so a book takes the first that holds it. */
const MOST_PAGES: readonly (Size & Record<Paper, number>)[] = [
  { width: 8, height: 10, white: 828, cream: 776 },
  { width: 8.25, height: 8.25, white: 800, cream: 750 },
  { width: 8.27, height: 11.69, white: 780, cream: 730 },
  { ...LARGEST_TRIM, white: 590, cream: 550 },
];

/** In points. A last leaf that is printed on one side counts as two pages. */
export function spineWidth(pageCount: number, paper: Paper): number {
  return (pageCount + pageCount % 2) * PAGE_THICKNESS[paper] * INCH;
}

const holds = (outer: Size, inner: Size): boolean =>
  inner.width <= outer.width && inner.height <= outer.height;

const inInches = ({ width, height }: Size): string => `${width} x ${height} in`;

function trimNotices(trim: Size): Notice[] {
  if (holds(LARGEST_TRIM, trim) && holds(trim, SMALLEST_TRIM)) return [];
  const said = `KDP refuses a book of ${inInches(trim)}: its pages are ` +
    `${SMALLEST_TRIM.width} to ${LARGEST_TRIM.width} in wide and ` +
    `${SMALLEST_TRIM.height} to ${LARGEST_TRIM.height} in high.`;
  const standard = mention("page", holds(trim, SMALLEST_TRIM) ? "8.5x11" : "5x8");
  return [newNotice("trim-size", worded`${said} To sell it there, use ${standard}.`, "page")];
}

function pageCountNotices(count: number, trim: Size, paper: Paper): Notice[] {
  const [usual] = MOST_PAGES;
  const most = (MOST_PAGES.find((row) => holds(row, trim)) ?? usual)[paper];
  if (count >= FEWEST_PAGES && count <= most) return [];
  const limit = count < FEWEST_PAGES ? `under ${FEWEST_PAGES}` : `over ${most}`;
  const rule = count < FEWEST_PAGES || most === usual.white
    ? `Print-on-demand services refuse one of ${limit} pages.`
    : `KDP refuses one of ${limit} pages at ${inInches(trim)} on ${paper} paper.`;
  return [newNotice("page-count", `The book has ${counted(count, "page")}. ${rule}`)];
}

/** Why KDP would refuse a book of this many pages of this size, in points. */
export function kdpNotices(pageCount: number, page: Size, paper: Paper = "white"): Notice[] {
  // KDP counts in hundredths of an inch, which makes A4 one of its sizes.
  const trim = { width: round(page.width / INCH), height: round(page.height / INCH) };
  return [...trimNotices(trim), ...pageCountNotices(pageCount, trim, paper)];
}

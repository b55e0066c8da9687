/**
 * A paperback's cover: one sheet, with the back, the spine and the front side by side inside the
 * bleed. A book of 200 white pages of 6 x 9 in has a spine of 200 x 0.002252 = 0.45 in, and so a
 * sheet of 0.125 + 6 + 0.45 + 6 + 0.125 = 12.7 by 9.25 in.
 *
 * It is made of the same marks as a page. One colour gives all the others (`palette.ts`), text is
 * set as large as its room allows (`lettering.ts`), and the pictures are the book's own puzzles and
 * pages (`cards.ts`).
 *
 * @module
 */
import { refusal, unknownChoice, wholeNumber, wrongType } from "../../../base/errors.ts";
import { newNotice, type Notice } from "../../../base/notices.ts";
import { mention, worded } from "../../../base/wording.ts";
import { quote } from "../../../text/display.ts";
import type { Size } from "../../letter_puzzle.ts";
import {
  BLEED,
  FEWEST_PAGES,
  FOLD_CLEARANCE,
  kdpNotices,
  PAGE_THICKNESS,
  type Paper,
  SMALLEST_TRIM,
  spineWidth,
} from "../kdp.ts";
import { type Box, inset, type Mark, SMALLEST_TEXT } from "../marks.ts";
import { type BookOptions, isBook } from "../options.ts";
import { INCH, paperSize } from "../paper.ts";
import { checkSheetCount } from "../sheet.ts";
import { layOut } from "../typeset/document.ts";
import { Back } from "./back.ts";
import { type Book, bookOf } from "./book.ts";
import { Front } from "./front.ts";
import { type Lettering, lettering } from "./lettering.ts";
import type { CoverOptions } from "./options.ts";
import { type Palette, paletteOf } from "./palette.ts";
import { openPicture, type Picture } from "./picture.ts";
import { block, type Point, sunburst } from "./shapes.ts";

/** In ems, from the top of an accent to the foot of a tail. */
const LINE_HEIGHT = 1.33;

/**
 * The title and the author, down the middle of a box. KDP allows them from 80 pages, but its
 * smallest type clears the folds only from about 110.
 */
function spineMarks({ title, author, trim, area }: Book, box: Box, { ink }: Palette): Mark[] {
  const clear = box.width - 2 * FOLD_CLEARANCE;
  const size = Math.min(clear / LINE_HEIGHT, box.width * 0.5, trim.height / 22);
  if (size < SMALLEST_TEXT) return [];
  const line = (text: string, width: number, size: number): Lettering =>
    lettering(text, { width, height: size * 1.2, size }, area);
  const by = line(author, box.height * 0.35, size * 0.75);
  const name = line(title, box.height - (author ? by.width + INCH / 3 : 0), size);
  const downward = area.isRightToLeft ? -1 : 1;
  const apart = author ? downward / 2 : 0;
  const marks = [
    ...name.draw(-apart * (box.height - name.width), -name.height / 2, ink),
    ...by.draw(apart * (box.height - by.width), -by.height / 2, ink),
  ];
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return [{ kind: "group", marks, ...middle, turn: 90 * downward }];
}

/** The whole sheet. Its rays and its band run across the folds, which a binder may miss a little. */
function wrapped(
  book: Book,
  spine: number,
  { palette, picture, blurb }: { palette: Palette; picture?: Picture; blurb: string },
): { paper: Size; marks: Mark[]; notices: Notice[] } {
  const { trim, unit, area } = book;
  const paper = { width: 2 * (BLEED + trim.width) + spine, height: 2 * BLEED + trim.height };
  const sides = [BLEED, BLEED + trim.width + spine];
  const [backX, frontX] = area.isRightToLeft ? sides.toReversed() : sides;
  const { marks: front, stage, notices } = new Front(book, palette, picture);
  const focus: Point = [frontX + stage.width / 2, BLEED + stage.y + stage.height / 2];
  // Past the edges, so that rounding leaves no white line there.
  const whole = inset({ x: 0, y: 0, ...paper }, -BLEED);
  const band = { ...whole, y: BLEED + stage.y + stage.height };
  const spineBox = { x: BLEED + trim.width, y: BLEED + INCH / 2, width: spine };
  const marks: Mark[] = [
    block(whole, palette.ground),
    // A cut-out has the plain ground behind it.
    ...picture?.isCutOut ? [] : sunburst(focus, paper.width + paper.height, palette.ray),
    block(band, palette.shade),
    block({ ...band, height: 0.7 * unit }, palette.accent),
    { kind: "group", marks: front, x: frontX, y: BLEED },
    ...spineMarks(book, { ...spineBox, height: band.y - INCH / 4 - spineBox.y }, palette),
    { kind: "group", marks: new Back(book, palette, blurb).marks, x: backX, y: BLEED },
  ];
  return { paper, marks, notices };
}

function checkIsBook(count: number, options: BookOptions): void {
  checkSheetCount(count);
  if (options.worksheet) {
    const said = worded`A cover is for a book, not loose sheets. Leave out ${
      mention("worksheet")
    }.`;
    throw refusal("bad-option", said, "worksheet");
  }
  if (!isBook(count, options)) {
    throw refusal("bad-option", "A cover is for a book, not one puzzle. Make more puzzles.");
  }
  const { width, height } = paperSize(options.page);
  if (width < SMALLEST_TRIM.width * INCH || height < SMALLEST_TRIM.height * INCH) {
    const least = mention("page", `${SMALLEST_TRIM.width}x${SMALLEST_TRIM.height}`);
    throw refusal(
      "no-fit",
      worded`The page is too small for a cover. Use at least ${least}.`,
      "page",
    );
  }
}

/** As the book's own, with what to change. */
function bindingNotices({ trim }: Book, pageCount: number, paper: Paper): Notice[] {
  const advice = pageCount < FEWEST_PAGES ? "Add puzzles." : "Divide it into volumes.";
  return kdpNotices(pageCount, trim, paper).map((notice) =>
    notice.code === "page-count"
      ? newNotice(notice.code, [...notice.wording, ` ${advice}`])
      : notice
  );
}

/** Checks the options and opens the picture, once. Gives the way to lay out such a cover. */
export function coverLayout(cover: CoverOptions): typeof layOut {
  const { paper = "white", blurb = "", coverColor, coverImage } = cover;
  if (!Object.hasOwn(PAGE_THICKNESS, paper)) {
    throw unknownChoice("paper", `paper ${quote(String(paper))}`, Object.keys(PAGE_THICKNESS));
  }
  if (typeof blurb !== "string") throw wrongType(blurb, "a blurb's text", "blurb");
  if (cover.pageCount !== undefined && wholeNumber("pageCount", cover.pageCount) === Infinity) {
    throw refusal("bad-option", worded`${mention("pageCount")} must be finite.`, "pageCount");
  }
  const palette = paletteOf(coverColor);
  const picture = coverImage === undefined ? undefined : openPicture(coverImage, palette.ground);
  const look = { palette, picture, blurb };

  return (sheets, options, measure) => {
    checkIsBook(sheets.length, options);
    const pageCount = cover.pageCount ?? layOut(sheets, options, measure).pages.length;
    const book = bookOf(sheets, options, measure, pageCount);
    const { paper: sheet, marks, notices } = wrapped(book, spineWidth(pageCount, paper), look);
    return {
      title: book.title,
      paper: sheet,
      isBoundOnRight: false,
      pages: [{ draw: () => marks, shift: 0 }],
      starts: [],
      notices: [...bindingNotices(book, pageCount, paper), ...notices],
    };
  };
}

import { type Labels, labelsIn } from "../print_labels.ts";
import type { Box, Measure, TextStyle } from "../marks.ts";
import type { BookOptions } from "../options.ts";
import { OUTER_MARGIN, paperSize } from "../paper.ts";
import { startsAtRight } from "../writing.ts";

/** The sizes of type, in points. */
export interface TypeSizes {
  title: number;
  /** For instructions, notes, contents and page numbers. */
  text: number;
  /** What a list may be set in, from the roomiest to the tightest. */
  lists: ListStyle[];
  /** What the rows of an exercise may be set in. They need room for handwriting. */
  rows: number[];
  /** The least that the type of a figure should be, blank and solved. */
  leastLetter: number;
  leastAnswer: number;
}

export interface ListStyle {
  size: number;
  /** From line to line, in ems. */
  leading: number;
}

/** The part of a page that is printed on, and all that it takes to set type there. */
export interface TypeArea {
  /** Above the foot. */
  box: Box;
  /** The baseline of the foot. */
  foot: number;
  sizes: TypeSizes;
  labels: Labels;
  /** Whether the labels, and so the book, are read from the right. */
  isRightToLeft: boolean;
  measure: Measure;
  /** `measure` for one style. */
  widthIn(style: TextStyle): (text: string) => number;
  options: BookOptions;
}

export const LARGE_PRINT = 16;
const LARGE_PRINT_ANSWERS = 12;
/** Wider than this, in points, a page is a sheet of paper rather than a paperback. */
const WIDE = 420;

function typeSizes(width: number, isLarge = false): TypeSizes {
  const isWide = width > WIDE;
  const styles = (sizes: number[]): ListStyle[] => [
    ...sizes.map((size) => ({ size, leading: 1.45 })),
    ...[1.3, 1.17].map((leading) => ({ size: sizes.at(-1)!, leading })),
  ];
  return isLarge
    ? {
      title: isWide ? 30 : 22,
      text: LARGE_PRINT,
      lists: styles(isWide ? [20, 18, LARGE_PRINT] : [18, LARGE_PRINT]),
      rows: isWide ? [22, 20, 18, LARGE_PRINT] : [18, LARGE_PRINT],
      leastLetter: LARGE_PRINT,
      leastAnswer: LARGE_PRINT_ANSWERS,
    }
    : {
      title: isWide ? 26 : 20,
      text: isWide ? 12 : 10.5,
      lists: styles(isWide ? [14, 13, 12, 11, 10, 9] : [13, 12, 11, 10, 9]),
      rows: isWide ? [18, 16, 14, 13, 12, 11] : [14, 13, 12, 11, 10],
      leastLetter: 8,
      leastAnswer: isWide ? 8 : 7.5,
    };
}

/** The type area that fills a box, foot included. */
export function typeAreaIn(whole: Box, options: BookOptions, measure: Measure): TypeArea {
  const sizes = typeSizes(whole.width, options.largePrint);
  const labels = labelsIn(options.lang);
  return {
    box: { ...whole, height: whole.height - sizes.text - 10 },
    foot: whole.y + whole.height - sizes.text * 0.25,
    sizes,
    labels,
    isRightToLeft: startsAtRight(labels.answers, false),
    measure,
    widthIn: (style) => (text) => measure(text, style),
    options,
  };
}

/** The type area of a whole page, with any gutter on its right. */
export function typeAreaOn(
  options: BookOptions,
  measure: Measure,
  gutter = OUTER_MARGIN,
): TypeArea {
  const { width, height } = paperSize(options.page);
  const room = { width: width - OUTER_MARGIN - gutter, height: height - 2 * OUTER_MARGIN };
  return typeAreaIn({ x: OUTER_MARGIN, y: OUTER_MARGIN, ...room }, options, measure);
}

import type { Notice } from "../../base/notices.ts";
import { displayWidth } from "../../text/display.ts";
import type { Grid, Size } from "../letter_puzzle.ts";

/** In points, from the top left of the page. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `faint` recedes, `wash` lies under letters, and `accent` is an answer. Print has them in grey. */
export type Ink = "black" | "faint" | "wash" | "accent" | "white";

/** Six hex digits. Only a cover has colours of its own. */
export type Color = `#${string}`;

export const isColor = (ink: Ink | Color): ink is Color => ink.startsWith("#");

/** Greys, so that a printer uses black ink alone. KDP asks that a fill be at least 10%. */
export const GREYS: Record<Ink, number> = {
  black: 0,
  faint: 0.4,
  accent: 0.3,
  wash: 0.83,
  white: 1,
};

export interface TextStyle {
  size: number;
  isBold?: boolean;
  ink?: Ink | Color;
}

/** One line of text, in the order in which it is read. */
export interface TextMark extends TextStyle {
  kind: "text";
  text: string;
  x: number;
  /** The baseline. */
  y: number;
  /** The part of the line that lies at `x`. Default `left`. */
  align?: "left" | "middle" | "right";
  /** The direction of its paragraph. */
  isRightToLeft?: boolean;
  /** The width of a line round each letter, in its own ink, to make it heavier than bold. */
  outline?: number;
}

/** Rows of evenly spaced letters. `x` and `y` are the middle and the baseline of the first. */
export interface LettersMark extends TextStyle {
  kind: "letters";
  rows: Grid;
  x: number;
  y: number;
  pitch: Size;
}

/** A shape in SVG path syntax. */
export interface PathMark {
  kind: "path";
  path: string;
  stroke?: Ink | Color;
  fill?: Ink | Color;
  lineWidth?: number;
  /** A dotted line that leads the eye to a page number. */
  isDotted?: boolean;
}

/** An opaque picture that fills a box. What overhangs is cut off evenly. */
export interface PictureMark {
  kind: "picture";
  type: "image/png" | "image/jpeg";
  bytes: Uint8Array;
  box: Box;
}

/** Marks that are scaled and turned about their origin, which is then put at `x` and `y`. */
export interface GroupMark {
  kind: "group";
  marks: Mark[];
  x: number;
  y: number;
  scale?: number;
  /** In degrees, clockwise. */
  turn?: number;
}

/** One thing to draw. SVG and PDF draw the same marks. */
export type Mark = TextMark | LettersMark | PathMark | PictureMark | GroupMark;

/** The marks of a page, drawn only when its turn comes, so that a thick book needs little memory. */
export type Drawing = () => Mark[];

/** A whole document, laid out. Each page is drawn when it is asked for. */
export interface PrintedDocument {
  title: string;
  paper: Size;
  isBoundOnRight: boolean;
  /** `shift` moves a page to the right, clear of the binding. */
  pages: { draw: Drawing; shift: number }[];
  /** The page on which each sheet starts, from 0. A key has none. */
  starts: number[];
  /** What could not be done as asked. */
  notices: Notice[];
}

/** The width of a text in points. */
export type Measure = (text: string, style: TextStyle) => number;

/** The least that print shops accept. */
export const SMALLEST_TEXT = 7;
export const THINNEST_LINE = 0.75;
/** In ems, near enough for any sans-serif face. */
export const ASCENT = 0.94;
export const CAPITAL_HEIGHT = 0.69;
export const SMALL_LETTER_HEIGHT = 0.54;

/** For fonts that cannot be measured: errs on the wide side. */
export const estimateWidth: Measure = (text, { size, isBold }) => {
  const capitals = text.length - text.replace(/[A-ZА-Яmwжмшщю]/g, "").length;
  return (displayWidth(text) * 0.6 + capitals * 0.2) * size * (isBold ? 1.15 : 1);
};

export const round = (value: number): number => Math.round(value * 100) / 100;

/** A box made smaller by this much on every side. */
export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function rectanglePath({ x, y, width, height }: Box, radius = 0): string {
  const across = round(width - 2 * radius);
  const down = round(height - 2 * radius);
  const r = round(radius);
  const corner = (dx: number, dy: number): string =>
    r > 0 ? ` a ${r} ${r} 0 0 1 ${dx * r} ${dy * r}` : "";
  return `M ${round(x + radius)} ${round(y)} h ${across}${corner(1, 1)} v ${down}${corner(-1, 1)}` +
    ` h ${-across}${corner(-1, -1)} v ${-down}${corner(1, -1)} Z`;
}

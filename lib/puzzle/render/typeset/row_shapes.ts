// How each form of row is drawn, in a column of some width and type of some size.
import { chunks } from "../../../base/collections.ts";
import { lettersOf } from "../../../text/letters.ts";
import { CAPITAL_HEIGHT } from "../marks.ts";
import type { Rows } from "../sheet.ts";
import type { Strip } from "./preface.ts";
import { type Typesetter, wrap } from "./typesetter.ts";

/** In ems. */
const BOX = 1.55;
const LETTER_GAP = 0.3;
const LEADING = 1.25;
const PART_GAP = 1.4;
const LINE = { shortest: 8, longest: 20 };
const JOINING_ROOM = { least: 2.5, most: 12 };
/** If a larger share of the rows has its boxes below its letters, all do. */
const MOST_STACKED = 0.4;
/** Some shapes count as if their type were smaller by so much. */
export const DISFAVOUR = { stacked: 0.7, eachColumn: 0.93, broken: 0.55 };

/** One way to set every row. */
interface Shape {
  /** A row is never split over pages, unless it is taller than one. */
  rows: Strip[][];
  /** How good it looks, from 0 to 1. */
  favour: number;
  /** Drawn behind a column of this height. */
  backdrop?(height: number): Strip;
}

/** What a form is set in: one column. */
interface Setting {
  width: number;
  size: number;
  /** Of a number with its gap. */
  marker: number;
  widthOf(text: string): number;
  boldWidthOf(text: string): number;
}

type Items = Rows["items"];

const widest = (texts: string[], widthOf: (text: string) => number): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);

/** The baseline of capitals in the middle of a box's height. */
const baselineIn = (top: number, size: number): number => top + (BOX + CAPITAL_HEIGHT) * size / 2;

function drawMarker(setter: Typesetter, i: number, [at, top]: number[], size: number): void {
  setter.end(`${i + 1}.`, [at - size / 2, baselineIn(top, size)], { size, isBold: true });
}

/** Only a letter or a blank has a box. The box of a letter that is given is grey. */
function drawBoxes(setter: Typesetter, signs: string[], [at, top]: number[], size: number): void {
  const side = BOX * size;
  signs.forEach((sign, i) => {
    const across = [at + i * side + size / 14, at + (i + 1) * side - size / 14];
    const place = { y: top, height: side };
    if (sign === "_") return setter.rectangle(across, place, size / 6);
    if (/[\p{L}\p{M}\p{N}]/u.test(sign)) {
      setter.rectangle(across, place, size / 6, { fill: "wash" });
    }
    if (sign !== " ") setter.around(sign, [at + (i + 0.5) * side, baselineIn(top, size)], { size });
  });
}

/** Letters to work from stand beside their boxes, but for a few long words, or else all above. */
function boxShape(items: Items, { width, size, marker, boldWidthOf }: Setting): Shape {
  const side = BOX * size;
  const advanceOf = (sign: string): number => boldWidthOf(sign) + LETTER_GAP * size;
  const words = items.map(({ prompt, response }) => {
    const [letters, boxes] = [lettersOf(prompt), lettersOf(response)];
    const gap = prompt ? PART_GAP * size : 0;
    const left = letters.reduce((sum, sign) => sum + advanceOf(sign), gap);
    return { letters, boxes, left, right: boxes.length * side };
  });
  const extentOf = (some: typeof words): number[] =>
    (["left", "right"] as const).map((part) => Math.max(0, ...some.map((word) => word[part])));
  let beside = words;
  while (beside.length > 0 && marker + extentOf(beside).reduce((a, b) => a + b) > width) {
    const [, longest] = extentOf(beside);
    beside = beside.filter(({ right }) => right < longest);
  }
  if (beside.length < words.length * (1 - MOST_STACKED)) beside = [];
  const [[left, right], [, longest]] = [extentOf(beside), extentOf(words)];
  const start = marker + Math.max(0, width - marker - Math.max(left + right, longest)) / 2;
  const most = Math.max(1, Math.floor((width - start) / side + 1e-6));
  const letters = (signs: string[]): Strip["draw"] => (setter, top) => {
    let at = start;
    for (const sign of signs) {
      const middle = [at + boldWidthOf(sign) / 2, baselineIn(top, size)];
      if (sign !== " ") setter.around(sign, middle, { size, isBold: true });
      at += advanceOf(sign);
    }
  };
  const rows = words.map((word, i): Strip[] => {
    const isBeside = beside.includes(word);
    const from = Math.max(start, Math.min(start + left, width - word.right));
    return [
      { height: 0, draw: (setter, top) => drawMarker(setter, i, [start, top], size) },
      ...chunks(word.letters, most).map((line) => ({
        height: isBeside ? 0 : side,
        draw: letters(line),
      })),
      ...chunks(word.boxes, most).map((line, row): Strip => ({
        height: side + (row > 0 ? size / 7 : 0),
        draw: (setter, top) =>
          drawBoxes(setter, line, [from, top + (row > 0 ? size / 7 : 0)], size),
      })),
    ];
  });
  const stacked = beside.length === words.length ? 1 : DISFAVOUR.stacked;
  return { rows, favour: marker + longest <= width ? stacked : DISFAVOUR.broken };
}

/** Texts side by side, each from its offset. `first` is drawn with their first lines. */
function textRow(texts: [number, string[]][], size: number, first: Strip["draw"]): Strip[] {
  const length = Math.max(1, ...texts.map(([, lines]) => lines.length));
  return Array.from({ length }, (_, line) => ({
    height: (line === length - 1 ? BOX : LEADING) * size,
    draw(setter, top): void {
      if (line === 0) first(setter, top);
      for (const [at, lines] of texts) {
        if (!lines[line]) continue;
        setter.start(lines[line], [at, baselineIn(top, size)], { size }, lines.join(" "));
      }
    },
  }));
}

function lineShape(items: Items, { width, size, marker, widthOf }: Setting): Shape {
  const padding = size * 0.8;
  const around = 2 * padding + PART_GAP * size + marker;
  const longest = widest(items.map(({ prompt }) => prompt), widthOf);
  // Handwriting is wider than type.
  const needed = Math.max(LINE.shortest * size, longest * 1.2);
  const words = Math.min(longest, (width - around) / 2.2);
  const line = Math.min(LINE.longest * size, width - around - words);
  const start = (width - around - words - line) / 2;
  const from = start + words + around;
  const rows = items.map(({ prompt, response }, i) =>
    textRow(
      [[start + padding, wrap(prompt, words, widthOf)], [from, [response]]],
      size,
      (setter, top) => {
        drawMarker(setter, i, [from, top], size);
        setter.rule([from, from + line], baselineIn(top, size) + size / 5);
      },
    )
  );
  const backdrop = (height: number): Strip => ({
    height: 0,
    draw: (setter, y) =>
      setter.rectangle([start + 0.5, start + words + 2 * padding], { y, height }, size / 2),
  });
  return { rows, backdrop, favour: words === longest && line >= needed ? 1 : DISFAVOUR.broken };
}

function pairShape(items: Items, { width, size, marker, widthOf }: Setting): Shape {
  const prompts = items.map(({ prompt }) => prompt);
  const words = Math.min(widest(prompts, widthOf), width * 0.3);
  const [box, dot] = [(BOX + 0.5) * size, size * 0.4];
  const left = box + words + size / 2;
  const spare = width - left - marker - size / 2;
  const joining = Math.max(
    JOINING_ROOM.least * size,
    spare * 0.28,
    Math.min(JOINING_ROOM.most * size, spare - widest(items.map((one) => one.response), widthOf)),
  );
  const from = width - (spare - joining);
  const rows = items.map(({ prompt, response }, i) =>
    textRow(
      [[box, wrap(prompt, words, widthOf)], [from, wrap(response, width - from, widthOf)]],
      size,
      (setter, top) => {
        setter.rectangle([0.5, BOX * size], { y: top, height: BOX * size }, size / 6);
        const place = { y: top + (BOX * size - dot) / 2, height: dot };
        for (const at of [left, left + joining - dot]) {
          setter.rectangle([at, at + dot], place, dot / 2, { fill: "black" });
        }
        drawMarker(setter, i, [from, top], size);
      },
    )
  );
  const isBroken = widest(prompts.flatMap((prompt) => prompt.split(" ")), widthOf) > words;
  // Smaller type is better than clues of many short lines.
  return { rows, favour: isBroken ? DISFAVOUR.broken : (items.length / rows.flat().length) ** 0.3 };
}

export const SHAPES = { boxes: boxShape, lines: lineShape, pairs: pairShape };

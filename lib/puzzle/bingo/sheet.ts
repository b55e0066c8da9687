import { memoizeWeakly } from "../../base/caching.ts";
import { displayWidth, oneLine, padToWidth } from "../../text/display.ts";
import type { Size } from "../letter_puzzle.ts";
import {
  type Box,
  CAPITAL_HEIGHT,
  type Mark,
  rectanglePath,
  round,
  SMALLEST_TEXT,
} from "../render/marks.ts";
import type { RenderOptions } from "../render/options.ts";
import { labelsIn } from "../render/print_labels.ts";
import type { FigureSetting, ListItem, Sheet, Writing } from "../render/sheet.ts";
import { activityText } from "../render/text_blocks.ts";
import { Typesetter, wrap } from "../render/typeset/typesetter.ts";
import { sortedItems, writingOf } from "../render/writing.ts";
import type { BingoCall, BingoCard } from "./bingo_card.ts";
import { bingoLabels } from "./bingo_labels.ts";

/** The share of a square that its word may fill, and that one line of it may be tall. */
const FILLED = 0.88;
const TALLEST = 0.2;
const LEADING = 1.2;
/** In cells of a size to write one letter in. */
const SQUARE = 3;
const LARGEST_SQUARE = 180;

/** The largest type at which a text fits a square. A word is broken only to stay legible. */
function typeFor(text: string, square: number, { measure }: FigureSetting): number {
  const room = square * FILLED;
  const widest = Math.max(...text.split(" ").map((word) => measure(word, { size: 1 })));
  let size = Math.floor(Math.min(room / 2, Math.max(SMALLEST_TEXT, room / widest)) * 2) / 2;
  const linesAt = (size: number): number =>
    wrap(text, room, (part) => measure(part, { size })).length;
  while (size >= SMALLEST_TEXT && linesAt(size) * size * LEADING > room) size -= 0.5;
  return size;
}

function starIn({ x, y, width }: Box): Mark {
  const points = Array.from({ length: 10 }, (_, i) => {
    const [angle, reach] = [i * Math.PI / 5, width * (i % 2 ? 0.2 : 0.44)];
    const [across, down] = [Math.sin(angle) * reach, -Math.cos(angle) * reach];
    return `${round(x + width / 2 + across)} ${round(y + width * 0.53 + down)}`;
  });
  return { kind: "path", path: `M ${points.join(" L ")} Z`, fill: "wash" };
}

function cardFigure(rows: string[][], free: string, writing: Writing): Sheet["figure"] {
  const { length: side } = rows;
  const squareIn = ({ width, height }: Size): number => (Math.min(width, height) - 3) / side;

  function draw(frame: Box, setting: FigureSetting): Mark[] {
    const square = squareIn(frame);
    const whole = { width: square * side, height: square * side };
    const [left, top] = [frame.x + (frame.width - whole.width) / 2, frame.y + 1.5];
    const usual = Math.max(setting.leastType, Math.floor(square * TALLEST));
    // One size for all, but that a few long words are set smaller.
    const sizes = rows.flat().map((word) => typeFor(word || free, square, setting));
    const shared = Math.max(setting.leastType, sizes.toSorted((a, b) => a - b)[side - 1]);
    const squares = rows.flat().flatMap((word, i): Mark[] => {
      const at = { x: left + i % side * square, y: top + Math.floor(i / side) * square };
      const box = { ...at, width: square, height: square };
      const size = Math.min(usual, shared, sizes[i]);
      const lines = wrap(word || free, square * FILLED, (part) => setting.measure(part, { size }));
      const setter = new Typesetter(box, writing.isRightToLeft);
      const rise = (lines.length - 1) * LEADING - CAPITAL_HEIGHT;
      setter.centre(lines, box.y + (square - rise * size) / 2, { size, isBold: !word }, LEADING);
      return [...word ? [] : [starIn(box)], ...setter.marks];
    });
    const rules = rows.slice(1).map((_, i) => {
      const [at, length] = [(i + 1) * square, round(whole.width)];
      return `M ${round(left + at)} ${round(top)} v ${length} M ${round(left)} ${
        round(top + at)
      } h ${length}`;
    });
    const border = rectanglePath({ x: left, y: top, ...whole }, 10);
    return [
      ...squares,
      { kind: "path", path: rules.join(" "), stroke: "black", lineWidth: 1 },
      { kind: "path", path: border, stroke: "black", lineWidth: 3 },
    ];
  }

  return {
    width: side * SQUARE,
    height: side * SQUARE,
    extentIn(room): Size {
      const length = Math.min(room.width, room.height, side * LARGEST_SQUARE);
      return { width: length, height: length };
    },
    largestType: (frame, setting) =>
      Math.min(...rows.flat().map((word) => typeFor(word || free, squareIn(frame), setting))),
    draw,
  };
}

/** Each with a box to tick. The cards of a game share their calls, and so this list. */
const callItems = memoizeWeakly((calls: readonly BingoCall[]): ListItem[] =>
  calls.map(({ word, clue }, i) => (
    { word: i, marker: "☐", text: oneLine(clue ? `${word} – ${clue}` : word) }
  ))
);

export function bingoSheet(card: BingoCard, { lang }: RenderOptions): Sheet {
  const labels = bingoLabels(lang);
  const writing = writingOf(card.calls.map(({ word }) => word), lang);
  return {
    title: card.title === bingoLabels().title ? labels.title : oneLine(card.title),
    kindName: labels.title,
    seriesTitle: labels.title,
    countText: labelsIn(lang).countText,
    instructions: labels.instructions,
    howTo: `${labels.instructions} ${labels.tip}`,
    seed: oneLine(card.seed),
    level: card.level,
    writing,
    figure: cardFigure(card.grid.map((row) => row.map(oneLine)), labels.free, writing),
    notes: [],
    lists: [],
    answerNotes: [],
    answerList: {
      items: sortedItems(callItems(card.calls), writing),
      sharedAs: labels.callersSheet,
    },
  };
}

export function bingoText(card: BingoCard, options: RenderOptions): string {
  const free = `(${bingoLabels(options.lang).free})`;
  const rows = card.grid.map((row) => row.map((word) => oneLine(word) || free));
  const widths = rows.map((_, i) => Math.max(...rows.map((row) => displayWidth(row[i]))));
  const edge = ([start, joint, end]: string): string =>
    start + widths.map((width) => "─".repeat(width + 2)).join(joint) + end;
  const lines = rows.flatMap((row, y) => [
    edge(y === 0 ? "┌┬┐" : "├┼┤"),
    `│ ${row.map((word, x) => padToWidth(word, widths[x])).join(" │ ")} │`,
  ]);
  return activityText(bingoSheet(card, options), [[...lines, edge("└┴┘")]], options);
}

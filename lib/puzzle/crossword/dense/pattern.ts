import { refusal, type WordlinkError } from "../../../base/errors.ts";
import { MAX_DENSE_SIDE } from "../../../base/limits.ts";
import { counted, quote } from "../../../text/display.ts";
import type { LanguageOptions } from "../../../text/languages.ts";
import { lettersOf } from "../../../text/letters.ts";
import { Direction } from "../../direction.ts";
import { gridLetters } from "../../grid_letters.ts";
import { cellKey, type Slot, slotsOf } from "../solve/slots.ts";

/** Rows of squares: `#` is black, `.` is empty, and any other is a letter as a grid shows it. */
export type Pattern = readonly (readonly string[])[];

export const BLACK = "#";
export const EMPTY = ".";

const BLACK_SIGNS = /^[#■█⬛]/u;
const EMPTY_SIGNS = /^[._?·□⬜-]/u;
/** Words, or one with only its first letter a capital. Any other short line may be a row that lacks a square. */
const TITLE = /\p{L}{2}\s+\S|^\p{Lu}\p{Ll}+:?$/u;
/** A code fence, or a spreadsheet's note of its separator. */
const WRAPPING = /^(```\w*|"?sep=."?)$/;
const SEPARATOR = /[,;\t|]/;

const badPattern = (said: string): WordlinkError => refusal("bad-pattern", said, "grid");

/** Its runs of two white squares or more. */
export function slotsIn(pattern: Pattern, across: Direction): Slot[] {
  return slotsOf(pattern.map((row) => row.map((square) => square === BLACK ? "" : square)), across);
}

/** Such as `row 3, columns 1 to 5 (AB..Q)`. */
export function placeOf({ direction, cells, letters }: Slot): string {
  const [along, line] = direction === Direction.S
    ? ["row", "column"] as const
    : ["column", "row"] as const;
  const [first, last] = [cells[0], cells.at(-1)!];
  const shown = letters.some((letter) => letter !== EMPTY) ? ` (${letters.join("")})` : "";
  return `${line} ${first[line] + 1}, ${along}s ${first[along] + 1} to ${last[along] + 1}${shown}`;
}

/** A row as it was typed: a sign to a square, perhaps spaced out, or the cells of a spreadsheet, which may be "". */
function signsIn(line: string): string[] {
  const bare = line.trim().replace(/^\|(.*)\|$/, "$1");
  if (!SEPARATOR.test(bare) && !line.includes("\t")) return lettersOf(bare.replace(/\s/g, ""));
  const cells = (line.includes("\t") ? line : bare).split(SEPARATOR).map((cell) =>
    cell.trim().replace(/^"(.*)"$/, "$1")
  );
  return cells.length === 1 ? lettersOf(cells[0]) : cells;
}

interface Line {
  text: string;
  number: number;
  signs: string[];
}

function isTitle({ text, signs }: Line, next?: Line): boolean {
  const [cell, ...others] = signs.filter(Boolean);
  if (others.length === 0 && signs.length > 1) return TITLE.test(cell ?? "");
  return !!next && signs.length !== next.signs.length && TITLE.test(text.trim());
}

/** Without the rows and columns of blank cells at its edges. */
function trimmed(lines: Line[]): Line[] {
  const used = lines.flatMap(({ signs }) => [...signs.keys()].filter((column) => signs[column]));
  const from = Math.min(...used);
  const to = Math.max(...used) + 1;
  const isUsed = ({ signs }: Line): boolean => signs.some(Boolean);
  return lines.slice(lines.findIndex(isUsed), lines.findLastIndex(isUsed) + 1).map((line) => (
    { ...line, signs: line.signs.slice(from, to) }
  ));
}

/**
 * Blank cells at a spreadsheet's edge are padding if its empty squares have a sign. If not, they are
 * squares, unless only they spoil its symmetry: then nobody can tell.
 */
function withoutPadding(lines: Line[]): Line[] {
  const blacksOf = (some: Line[]): boolean[] =>
    some.flatMap(({ signs }) => signs.map((sign) => BLACK_SIGNS.test(sign)));
  const isSymmetric = (blacks: boolean[]): boolean =>
    blacks.every((isBlack, i) => isBlack === blacks.at(-1 - i));
  const signs = lines.flatMap((line) => line.signs);
  if (!signs.includes("")) return lines;
  const core = trimmed(lines);
  const marksEmpties = signs.some((sign) => EMPTY_SIGNS.test(sign));
  if (marksEmpties && core.every((line) => line.signs.every(Boolean))) return core;
  const blacks = blacksOf(core);
  const isRagged = lines.some((line) => line.signs.length !== lines[0].signs.length);
  if (
    isRagged || isSymmetric(blacksOf(lines)) || !isSymmetric(blacks) ||
    blacks.filter(Boolean).length < 4
  ) return lines;
  throw badPattern(
    "A row or column at the edge is blank, and the pattern would be symmetric without it. Remove it, or write . in every empty square.",
  );
}

/**
 * Reads a pattern, a row to a line. Spaces between squares, a title above, and a spreadsheet's
 * cells are fine.
 *
 * @throws {WordlinkError} Naming the place of what is wrong.
 */
export function parsePattern(text: string, { lang }: LanguageOptions = {}): Pattern {
  const most = (MAX_DENSE_SIDE + 1) ** 2 * 8;
  if (text.trim().length > most) throw tooLarge();
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/)
    .map((text, i): Line => ({ text, number: i + 1, signs: signsIn(text) }))
    .filter(({ text }) =>
      text.includes("\t") || (text.trim() !== "" && !WRAPPING.test(text.trim()))
    );
  const rows = withoutPadding(lines.slice(lines[0] && isTitle(lines[0], lines[1]) ? 1 : 0));
  const pattern = rows.map(({ signs, number }) =>
    signs.map((sign, column) => {
      if (lettersOf(sign).length === 1 && BLACK_SIGNS.test(sign)) return BLACK;
      if (sign === "" || lettersOf(sign).length === 1 && EMPTY_SIGNS.test(sign)) return EMPTY;
      const letters = gridLetters(sign, lang);
      if (letters.length === 1) return letters[0];
      const what = letters.length > 1 ? "is more than one letter" : "is no square";
      throw badPattern(
        `Line ${number}, square ${column + 1}: ${
          quote(sign)
        } ${what}. Use # for black, . for empty, or a letter.`,
      );
    })
  );
  return checkedPattern(pattern, rows.map(({ number }) => `Line ${number}`));
}

function tooLarge(): WordlinkError {
  const said = `The pattern is over the limit of ${MAX_DENSE_SIDE} x ${MAX_DENSE_SIDE} squares.`;
  return refusal("over-limit", said, "grid");
}

/** The pattern itself, unless it is ragged, too large, or has a white square in no word. */
export function checkedPattern(
  pattern: Pattern,
  names: string[] = pattern.map((_, i) => `Row ${i + 1}`),
): Pattern {
  const widths = pattern.map(({ length }) => length);
  const sharing = (width: number): number => widths.filter((other) => other === width).length;
  if (pattern.length > MAX_DENSE_SIDE) throw tooLarge();
  const [usual = 0] = widths.toSorted((a, b) => sharing(b) - sharing(a));
  if (usual > MAX_DENSE_SIDE) throw tooLarge();
  const ragged = widths.findIndex((width) => width !== usual);
  if (ragged >= 0) {
    const other = names[widths.indexOf(usual)].toLowerCase();
    throw badPattern(
      `${names[ragged]} has ${
        counted(widths[ragged], "square")
      }, but ${other} has ${usual}. Make the rows alike.`,
    );
  }
  const slots = usual === 0 ? [] : slotsIn(pattern, Direction.E);
  if (slots.length === 0) {
    throw badPattern("The pattern has no room for a word. Use # for black, and . for empty.");
  }
  const used = new Set(slots.flatMap(({ cells }) => cells.map(cellKey)));
  for (const [row, squares] of pattern.entries()) {
    const column = squares.findIndex((square, column) =>
      square !== BLACK && !used.has(cellKey({ row, column }))
    );
    if (column < 0) continue;
    throw badPattern(
      `The square at row ${row + 1}, column ${
        column + 1
      } is in no word. Make it black, or open a square beside it.`,
    );
  }
  return pattern;
}

/** The text that `parsePattern` reads. */
export const writePattern = (pattern: Pattern): string =>
  pattern.map((row) => `${row.join("")}\n`).join("");

import { concatBytes, toBytes } from "../../../base/bytes.ts";
import { refusal, type WordlinkError } from "../../../base/errors.ts";
import { oneLine, quote } from "../../../text/display.ts";
import type { RenderOptions } from "../../render/options.ts";
import { clueText, lengthsOf } from "../../render/writing.ts";
import type { Crossword } from "../crossword.ts";
import { PLAIN_TICK, TICK } from "../print/sheet.ts";
import type { Square } from "../squares.ts";
import { type Outgoing, outgoing } from "./outgoing.ts";
import {
  AT,
  BLACK,
  characters,
  checksum,
  EMPTY,
  GIVEN,
  OUR_MARK,
  type PuzParts,
  sealOf,
} from "./puz_layout.ts";

const ORDINARY_KIND = 1;
const END = Uint8Array.of(0);

const inSingleBytes = (text: string): Uint8Array =>
  Uint8Array.from(text, (character) => characters().indexOf(character));

const firstLacking = (text: string): string | undefined =>
  [...text].find((character) => !characters().includes(character));

const cannotHold = (what: string): WordlinkError =>
  refusal("bad-puzzle", `A .puz file cannot hold ${what}. Use ipuz, which can.`, "format");

function checkLetters({ words }: Crossword): void {
  for (const { word, letters } of words) {
    const [letter] = /.\p{M}+|[^ -\xff]/u.exec(letters) ?? [];
    if (letter) throw cannotHold(`the letter ${quote(letter)} of ${quote(word)} in a square`);
  }
}

/** Version 2 has texts in UTF-8, but fewer programs read it, and its squares have only ASCII. */
function needsVersion2(texts: readonly string[], { grid }: Crossword): boolean {
  const lacking = firstLacking(texts.join(""));
  const accented = grid.flat().find((letter) => letter > "~");
  if (!lacking || !accented) return !!lacking;
  const text = texts.find((text) => text.includes(lacking))!;
  throw cannotHold(`both ${quote(accented)} in a square and ${quote(lacking)} in ${quote(text)}`);
}

/** The format has no place for lengths, so those of an answer in several parts follow its clue. */
function cluesOf({ words, intro }: Outgoing): string[] {
  return words.map((word) =>
    word.clue && !intro && /[,-]/.test(lengthsOf(word)) ? oneLine(clueText(word)) : word.clue
  );
}

function headerOf(puzzle: Crossword, { level }: Outgoing, version: string): Uint8Array {
  const header = new Uint8Array(AT.end);
  const view = new DataView(header.buffer);
  header.set(toBytes(version), AT.version);
  header.set(toBytes(OUR_MARK + (puzzle.isDense ? "D" : "S") + (level?.[0] ?? "")), AT.spare);
  header.set([puzzle.width, puzzle.height], AT.width);
  view.setUint16(AT.clueCount, puzzle.words.length, true);
  view.setUint16(AT.kind, ORDINARY_KIND, true);
  return header;
}

function givenSection(squares: readonly (Square | undefined)[]): Uint8Array[] {
  const flags = Uint8Array.from(squares, (square) => square?.isGiven ? GIVEN : 0);
  if (!flags.includes(GIVEN)) return [];
  const numbers = [flags.length, checksum([flags])].flatMap((n) => [n & 0xff, n >> 8]);
  return [toBytes("GEXT"), Uint8Array.from(numbers), flags, END];
}

/**
 * A crossword as the bytes of a `.puz` file, for Across Lite and others. `byline` is its author.
 *
 * The format has no fill-ins, so in one each clue is a length, and the words are in the notes.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeCrossword, renderPuz } from "wordlink";
 *
 * const bytes = renderPuz(makeCrossword(["cat", "cow"]));
 * assert.match(new TextDecoder().decode(bytes), /ACROSS&DOWN/);
 * ```
 *
 * @throws {WordlinkError} If the grid has a letter beyond Latin-1.
 */
export function renderPuz(
  puzzle: Crossword,
  { lang, byline = "" }: Pick<RenderOptions, "lang" | "byline"> = {},
): Uint8Array {
  checkLetters(puzzle);
  const form = outgoing(puzzle, lang);
  const squares = form.squares.flat();
  const notes = form.intro?.replaceAll(TICK, PLAIN_TICK) ?? "";
  const texts = [form.title, oneLine(byline), "", ...cluesOf(form), notes];
  const isVersion2 = needsVersion2(texts, puzzle);
  const encoded = texts.map((text) => isVersion2 ? toBytes(text) : inSingleBytes(text));
  const boardOf = (textOf: (square: Square) => string): Uint8Array =>
    inSingleBytes(squares.map((square) => square ? textOf(square) : BLACK).join(""));
  const parts: PuzParts = {
    header: headerOf(puzzle, form, isVersion2 ? "2.0" : "1.3"),
    solution: boardOf(({ letter }) => letter),
    progress: boardOf(({ letter, isGiven }) => isGiven ? letter : EMPTY),
    headings: encoded.slice(0, 3),
    clues: encoded.slice(3, -1),
    notes: encoded.at(-1)!,
  };
  parts.header.set(sealOf(parts));
  return concatBytes([
    parts.header,
    parts.solution,
    parts.progress,
    ...encoded.flatMap((text) => [text, END]),
    ...givenSection(squares),
  ]);
}

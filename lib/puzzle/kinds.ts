import { refusal } from "../base/errors.ts";
import { quote } from "../text/display.ts";
import type { Crossword } from "./crossword/crossword.ts";
import { CROSSWORD } from "./crossword/kind.ts";
import type { CrosswordOptions } from "./crossword/make/maker.ts";
import type { Kind, KindDescription } from "./kind.ts";
import type { RenderOptions } from "./render/options.ts";
import type { Playable } from "./render/page/playable.ts";
import type { Sheet } from "./render/sheet.ts";
import { WORD_SEARCH } from "./wordsearch/kind.ts";
import type { WordSearchOptions } from "./wordsearch/options.ts";
import type { WordSearch } from "./wordsearch/word_search.ts";

/** The puzzle and the options of each kind. Later releases may add kinds. */
export interface PuzzleTypes {
  /** Words hidden in a grid of letters. */
  wordsearch: { puzzle: WordSearch; options: WordSearchOptions };
  /** Words that cross, with clues or as a fill-in. */
  crossword: { puzzle: Crossword; options: CrosswordOptions };
}

const KINDS: {
  [Name in KindName]: Kind<PuzzleTypes[Name]["puzzle"], PuzzleTypes[Name]["options"]>;
} = {
  wordsearch: WORD_SEARCH,
  crossword: CROSSWORD,
};

/** What a puzzle has as its `kind`. */
export type KindName = keyof PuzzleTypes;

/** A puzzle of any kind that can be printed. */
export type Puzzle = PuzzleTypes[KindName]["puzzle"];

/**
 * Every kind of puzzle, with its options as data from which a front end can build its controls.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { PUZZLE_KINDS } from "wordlink";
 *
 * assert.equal(PUZZLE_KINDS.crossword.settings.fillIn.type, "switch");
 * ```
 */
export const PUZZLE_KINDS: Readonly<Record<KindName, KindDescription>> = KINDS;

export function kindNamed(name: string): Kind<Puzzle, object> {
  if (Object.hasOwn(KINDS, name)) return KINDS[name as KindName];
  const known = Object.keys(KINDS).join(", ");
  throw refusal("bad-option", `Unknown kind of puzzle ${quote(name)}. Use ${known}.`, "kinds");
}

/**
 * A stored puzzle of any kind. JSON without a `kind` is a word search.
 *
 * @throws {WordlinkError} If it is not a sound puzzle.
 */
export function puzzleFromJSON(json: unknown): Puzzle {
  return kindNamed(String(Object(json).kind ?? "wordsearch")).fromJSON(json);
}

/** A puzzle as plain text in English. `wordsearch --solve` reads a word search back. */
export function renderText(puzzle: Puzzle, options: RenderOptions = {}): string {
  return kindNamed(puzzle.kind).text(puzzle, options);
}

/** The endings of the formats that only this kind has, such as `ipuz`. */
export function ownFormatsOf(kind: KindName): string[] {
  return Object.keys(kindNamed(kind).formats);
}

/**
 * A puzzle in one of the formats that `ownFormatsOf` names.
 *
 * @throws {WordlinkError} If its kind has no such format.
 */
export function renderAs(puzzle: Puzzle, format: string, options: RenderOptions = {}): string {
  const { formats, label } = kindNamed(puzzle.kind);
  if (Object.hasOwn(formats, format)) return formats[format](puzzle, options);
  throw refusal("bad-option", `${label} has no format ${quote(format)}.`, "format");
}

export function sheetOf(puzzle: Puzzle, options: RenderOptions): Sheet {
  return kindNamed(puzzle.kind).sheet(puzzle, options);
}

export function playableOf(puzzle: Puzzle, options: RenderOptions): Playable {
  return kindNamed(puzzle.kind).playable(puzzle, options);
}

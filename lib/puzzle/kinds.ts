import { refusal } from "../base/errors.ts";
import { mention, worded } from "../base/wording.ts";
import { quote } from "../text/display.ts";
import type { ActivityOptions } from "./activity.ts";
import type { BingoCard } from "./bingo/bingo_card.ts";
import { BINGO } from "./bingo/kind.ts";
import type { Crossword } from "./crossword/crossword.ts";
import type { DenseChoice } from "./crossword/dense/recipe.ts";
import { CROSSWORD, FILL_IN } from "./crossword/kind.ts";
import type { CrosswordOptions } from "./crossword/make/maker.ts";
import type { Exercise } from "./exercise/exercise.ts";
import { exerciseKind } from "./exercise/kind.ts";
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
  crossword: { puzzle: Crossword; options: CrosswordOptions & DenseChoice };
  /** A crossword that lists its words, whatever clues they have. */
  "fill-in": { puzzle: Crossword; options: Omit<CrosswordOptions, "fillIn"> & DenseChoice };
  /** Letters to put in order. */
  scramble: { puzzle: Exercise; options: ActivityOptions };
  /** Letters to fill in. */
  missing: { puzzle: Exercise; options: ActivityOptions };
  /** Words to join to their clues. */
  match: { puzzle: Exercise; options: ActivityOptions };
  /** Words to write in their language's order. */
  order: { puzzle: Exercise; options: ActivityOptions };
  /** A card of words to mark as they are called. */
  bingo: { puzzle: BingoCard; options: ActivityOptions };
}

const KINDS: {
  [Name in KindName]: Kind<PuzzleTypes[Name]["puzzle"], PuzzleTypes[Name]["options"]>;
} = {
  wordsearch: WORD_SEARCH,
  crossword: CROSSWORD,
  "fill-in": FILL_IN,
  scramble: exerciseKind("scramble"),
  missing: exerciseKind("missing"),
  match: exerciseKind("match"),
  order: exerciseKind("order"),
  bingo: BINGO,
};

/** What can be made. A puzzle has it as its `kind`, but that of a fill-in is `crossword`. */
export type KindName = keyof PuzzleTypes;

/** A puzzle with a grid of letters, which can also be played on a page. */
export type Puzzle = WordSearch | Crossword;

/** A puzzle of any kind. Later releases may add kinds. */
export type Activity = PuzzleTypes[KindName]["puzzle"];

/** What a packet has unless its kinds are chosen. */
export const USUAL_KINDS: readonly KindName[] = [
  "wordsearch",
  "crossword",
  "scramble",
  "missing",
  "match",
  "order",
];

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

export function kindNamed(name: string): Kind<Activity, object> {
  if (Object.hasOwn(KINDS, name)) return KINDS[name as KindName];
  const known = Object.keys(KINDS).join(", ");
  throw refusal("bad-option", `Unknown kind of puzzle ${quote(name)}. Use ${known}.`, "kinds");
}

/**
 * A stored puzzle of any kind. JSON without a `kind` is a word search.
 *
 * @throws {WordlinkError} If it is not a sound puzzle.
 */
export function puzzleFromJSON(json: unknown): Activity {
  return kindNamed(String(Object(json).kind ?? "wordsearch")).fromJSON(json);
}

/**
 * A puzzle as plain text. That of a word search or a crossword is in English, and
 * `wordsearch --solve` reads a word search back.
 */
export function renderText(puzzle: Activity, options: RenderOptions = {}): string {
  return kindNamed(puzzle.kind).text(puzzle, options);
}

/** The endings of the formats that only this kind has, such as `ipuz`. */
export function ownFormatsOf(kind: KindName): string[] {
  return Object.keys(kindNamed(kind).formats);
}

/**
 * What a file holds in one of the formats that `ownFormatsOf` names: text, or for `puz` bytes.
 *
 * @throws {WordlinkError} If its kind has no such format, or the format cannot hold it.
 */
export function renderFile(
  puzzle: Activity,
  format: string,
  options: RenderOptions = {},
): string | Uint8Array {
  const { formats, label } = kindNamed(puzzle.kind);
  if (Object.hasOwn(formats, format)) return formats[format](puzzle, options);
  throw refusal("bad-option", `${label} has no format ${quote(format)}.`, "format");
}

/**
 * As `renderFile`, for a format that is text.
 *
 * @throws {WordlinkError} If its kind has no such format, or the format is not text.
 */
export function renderAs(puzzle: Activity, format: string, options: RenderOptions = {}): string {
  const content = renderFile(puzzle, format, options);
  if (typeof content === "string") return content;
  const said = worded`The format ${quote(format)} is not text. Use ${mention("renderFile")}.`;
  throw refusal("bad-option", said, "format");
}

export function sheetOf(puzzle: Activity, options: RenderOptions): Sheet {
  return kindNamed(puzzle.kind).sheet(puzzle, options);
}

/** The sheets of one document. */
export function sheetsOf(puzzles: Activity | readonly Activity[], options: RenderOptions): Sheet[] {
  const all = [puzzles].flat();
  const toSort = new Set(all.filter(({ kind }) => kind === "order").map(({ title }) => title));
  return all.map((puzzle) =>
    kindNamed(puzzle.kind).sheet(puzzle, { ...options, hidesOrder: toSort.has(puzzle.title) })
  );
}

/** Whether a puzzle can be played on a page, and so from a link. */
export function isPlayable(puzzle: Pick<Activity, "kind">): puzzle is Puzzle {
  return !!kindNamed(puzzle.kind).playable;
}

export function playableOf(puzzle: Puzzle, options: RenderOptions): Playable {
  const { playable, label } = kindNamed(puzzle.kind);
  if (playable) return playable(puzzle, options);
  throw refusal(
    "bad-puzzle",
    worded`${label} is only for paper. Use ${mention("renderPrintout")}.`,
  );
}

import { refusal, wholeNumber } from "../base/errors.ts";
import { MAX_CLOCK_SECONDS, MAX_LINK_LETTERS, MAX_PEOPLE } from "../base/limits.ts";
import { mention, worded, type Wording } from "../base/wording.ts";
import { withCommas } from "../text/display.ts";
import { languageOf, type LanguageOptions } from "../text/languages.ts";

/** The rules that can vary. With none, two players take turns, and a wrong word loses. */
export interface GameOptions extends LanguageOptions {
  /** Words with fewer letters are barred. */
  minLength?: number;
  /** How many play, from 2 to 9. */
  seats?: number;
  /**
   * The wrong words that put a player out. Until then the player tries again, and spaces and
   * punctuation need not be right.
   */
  lives?: number;
  /**
   * A word scores its letters. Once someone has this many the round is played out, and the highest
   * wins. If no word is left for a letter, any will do.
   */
  points?: number;
  /** The seconds for each try. `playGame` keeps the time; otherwise call `timeOut`. */
  clock?: number;
  /** A word starts with this many last letters of the one before. Default 1. */
  link?: number;
  /** A word that ends in one of these is wrong. Default: those of `lang`, such as `ん`. */
  barredEndings?: readonly string[];
  /** The points that each seat starts with, in a game for points. */
  headStarts?: readonly number[];
  /** On the built-in list or a theme, an offensive word is not taken, and costs nothing. */
  polite?: boolean;
}

/** A game's options, with their defaults filled in. */
export interface Rules extends Readonly<GameOptions> {
  /** The fewest letters of a word, which is never less than `link`. */
  readonly minLength: number;
  /** How many play. */
  readonly seats: number;
  /** How many letters link two words. */
  readonly link: number;
  /** The endings that make a word wrong. */
  readonly barredEndings: readonly string[];
}

/**
 * The rules for a family: three lives each, first to 100 points, and no rude words.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary, FAMILY_RULES, Game } from "wordlink";
 *
 * const game = new Game(new Dictionary(["apple", "egg"]), { ...FAMILY_RULES, points: 50 });
 * game.play("aple");
 * assert.equal(game.standings[0].lives, 2);
 * ```
 */
export const FAMILY_RULES: Readonly<GameOptions> = Object.freeze({
  lives: 3,
  points: 100,
  polite: true,
});

/** How well the computer plays. */
export type Level = "easy" | "medium" | "hard";

/** The computer's levels at Word Link, from the weakest up. */
export const LINK_LEVELS: readonly Level[] = ["easy", "medium", "hard"];

/** Eight people, and the computer. */
const MOST_SEATS = MAX_PEOPLE + 1;

export function atMost(option: string, value: number, most: number): number {
  if (value <= most) return value;
  throw refusal(
    "over-limit",
    worded`${mention(option, value)} is over the limit of ${withCommas(most)}.`,
    option,
  );
}

export function rulesOf(options: GameOptions): Rules {
  const { lang, minLength = 1, seats = 2, lives, points, clock, link = 1 } = options;
  wholeNumber("minLength", minLength, { least: 0, label: "minimum length" });
  atMost("seats", wholeNumber("seats", seats, { least: 2 }), MOST_SEATS);
  atMost("link", wholeNumber("link", link), MAX_LINK_LETTERS);
  wholeNumber("lives", lives ?? 1);
  wholeNumber("points", points ?? 1);
  if (clock !== undefined && !(clock > 0)) {
    throw refusal("bad-option", `The clock must be over 0 seconds, not ${clock}.`, "clock");
  }
  atMost("clock", clock ?? 0, MAX_CLOCK_SECONDS);
  const barredEndings = options.barredEndings ?? (lang && languageOf(lang).links?.barredEndings) ??
    [];
  return {
    lang,
    minLength: Math.max(minLength, link),
    seats,
    lives,
    points,
    clock,
    link,
    barredEndings,
    ...(options.headStarts && { headStarts: checkedHeadStarts(options.headStarts, seats, points) }),
    ...(options.polite && { polite: true }),
  };
}

function checkedHeadStarts(starts: readonly number[], seats: number, points?: number): number[] {
  const refuse = (said: Wording) => refusal("bad-option", said, "headStarts");
  if (points === undefined) {
    throw refuse(worded`A head start needs a game for points. Set ${mention("points")}.`);
  }
  if (starts.length > seats) throw refuse([`There are more head starts than the ${seats} seats.`]);
  return Array.from(starts, (start = 0) => {
    wholeNumber("headStarts", start, { least: 0, label: "head start" });
    if (start < points) return start;
    throw refuse([`A head start of ${start} would win at once, since the game is to ${points}.`]);
  });
}

/** Whether a game may be softened by `undo`, `allow` and `pass`, when people type it. */
export function isFriendly({ lives, points }: GameOptions): boolean {
  return lives !== undefined || points !== undefined;
}

/** Whether the solver's proofs hold: they are of two players who try to leave the other no word. */
export function isProvable({ seats, points }: Rules): boolean {
  return seats === 2 && points === undefined;
}

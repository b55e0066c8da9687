import { Budget } from "../../../base/budget.ts";
import { refusal, unknownChoice } from "../../../base/errors.ts";
import type { OnProgress, ProgressOptions } from "../../../base/progress.ts";
import { freshSeed, Random } from "../../../base/random.ts";
import { mention, worded, type Wording } from "../../../base/wording.ts";
import { counted, oneLine, quote, quoteSome, withCommas } from "../../../text/display.ts";
import type { LanguageOptions } from "../../../text/languages.ts";
import { lettersOf } from "../../../text/letters.ts";
import { Direction } from "../../direction.ts";
import type { Cell, Placement, Size } from "../../letter_puzzle.ts";
import { checkLevel, type PuzzleLevel } from "../../level.ts";
import { NoFitError } from "../../make/no_fit.ts";
import { type ListedWord, type PuzzleWord, puzzleWords } from "../../make/puzzle_words.ts";
import { attemptsOf } from "../../make/settings.ts";
import { Crossword } from "../crossword.ts";
import { faultOf } from "../make/checker.ts";
import { asFillIn } from "../solve/givens.ts";
import type { Slot } from "../solve/slots.ts";
import { Designer } from "./designer.ts";
import type { FillList } from "./fill_list.ts";
import { Filling } from "./filling.ts";
import { checkedPattern, EMPTY, type Pattern, placeOf } from "./pattern.ts";
import { DENSE_STYLES, type DenseStyle, SHORTEST_WORD, styleFor } from "./styles.ts";

/** The most words that a dense grid is built round. */
export const MOST_THEME_WORDS = 6;
/** The sides that a dense grid may be designed with. */
export const SIDES: Readonly<Record<"least" | "usual" | "most", number>> = {
  least: 4,
  usual: 15,
  most: 21,
};
/** Of the usual 100 attempts, these make some eight seconds of one core. */
const STEPS_AN_ATTEMPT = 6_000_000;
/** A pattern of our own that is not soon filled is dropped. These are for each of its squares. */
const STEPS_A_SQUARE = { filling: 15_000, polishing: 10_000 };
/** Of a setter's pattern, the share of the steps for each ceiling but the last, and for the polish. */
const SHARE = 1 / 8;
/** From the built-in list, this share of a grid's words is to be common. */
const LEAST_COMMON = 0.87;
/** Round theme words a little less will do, and if the budget runs out first, so will the best. */
const LEAST_COMMON_THEMED = 0.85;
const MOST_NAMED = 3;

/** How to make a dense crossword. */
export interface DenseOptions extends LanguageOptions {
  /** The heading. */
  title?: string;
  /** The side, from 4 to 21. Default 15. */
  size?: number | Size | "min";
  /** Default `american`. */
  style?: DenseStyle;
  /** Makes a fill-in even if every word has a clue. */
  fillIn?: boolean;
  /** As for any crossword. */
  level?: PuzzleLevel;
  /** Leaves out theme words that will not go in. They are in the puzzle's `missing`. */
  allowMissing?: boolean;
  /** How long the search goes on. Default 100. */
  attempts?: number;
  /** Multiplies `attempts`. */
  effort?: number;
}

/** A pattern has no fill, or none was found. */
export class NoFillError extends NoFitError {
  /** Whether there is none. If not, the budget ran out. */
  readonly isProved: boolean;
  /** The squares that resist, counted from 0. */
  readonly squares: readonly Cell[];

  /** Made by `DenseMaker`. */
  constructor(said: string | Wording, isProved: boolean, squares: readonly Cell[]) {
    super(said, [], undefined, isProved ? "grid" : "effort");
    this.isProved = isProved;
    this.squares = squares;
  }
}

export function denseSide({ size = SIDES.usual }: DenseOptions): number {
  const { width, height } = typeof size === "object" ? size : { width: size, height: size };
  if (
    width === height && Number.isInteger(width) && +width >= SIDES.least && +width <= SIDES.most
  ) return +width;
  const said = worded`A dense grid is square, and its ${mention("size")} is from ${
    String(SIDES.least)
  } to ${String(SIDES.most)}.`;
  throw refusal("bad-option", worded`${said} For another shape, use ${mention("grid")}.`, "size");
}

/**
 * Makes any number of dense crosswords from one list: a newspaper's kind of grid round some theme
 * words, or the fill of a setter's own pattern.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { DenseMaker, FillList, parsePattern } from "wordlink";
 * import { englishDictionary } from "wordlink/english";
 *
 * const maker = new DenseMaker(new FillList(englishDictionary()), { size: 7 });
 * assert.ok(maker.make("1", { words: ["piano"] }).words.some(({ word }) => word === "piano"));
 * assert.equal(maker.fill(parsePattern("CAT\n...\n..."), "1").words.length, 6);
 * ```
 */
export class DenseMaker {
  readonly #list: FillList;
  readonly #options: DenseOptions;
  readonly #steps: number;

  /**
   * Takes the list that every puzzle is filled from.
   *
   * @throws {WordlinkError} If an option is out of range.
   */
  constructor(list: FillList, options: DenseOptions = {}) {
    const { style = "american" } = options;
    if (!DENSE_STYLES.includes(style)) {
      throw unknownChoice("style", `style ${quote(style)}`, DENSE_STYLES);
    }
    checkLevel(options.level);
    denseSide(options);
    this.#list = list;
    this.#options = options;
    this.#steps = attemptsOf(options) * STEPS_AN_ATTEMPT;
  }

  /**
   * The puzzle for a seed, with up to six theme `words`. They need not be in the list.
   *
   * @throws {NoFitError} Naming the theme words that will not go in, or if the list is too small.
   */
  make(
    seed: string = freshSeed(),
    { words = [], onProgress }: { words?: Iterable<ListedWord> } & ProgressOptions = {},
  ): Crossword {
    const { lang, allowMissing } = this.#options;
    const side = denseSide(this.#options);
    const all = puzzleWords(words, lang).words;
    checkThemeCount(all.length);
    const fitting = fittingIn(side, all);
    const unfit = all.filter((word) => !fitting.includes(word)).map(({ word }) => word);
    if (unfit.length > 0 && !allowMissing) {
      throw willNotGoIn(unfit, `A word here has from ${SHORTEST_WORD} to ${side} letters.`);
    }
    const { filling, placed } = this.#withMost(fitting, seed, onProgress);
    const missing = all.filter((word) => !placed.includes(word)).map(({ word }) => word);
    if (missing.length > 0 && !allowMissing) {
      const looser = this.#options.style === "british"
        ? ""
        : worded`${mention("style", "british")}, or `;
      const larger = worded`a larger ${mention("size")} or ${mention("effort")}`;
      throw willNotGoIn(
        missing,
        worded`Long words go in best as pairs of one length. Or try ${looser}${larger}.`,
      );
    }
    return this.#puzzleOf(filling, { width: side, height: side }, placed, seed, missing);
  }

  /**
   * Fills a pattern. A word that it has whole need not be listed. `clues` has clues for any words.
   *
   * @throws {NoFillError} If there is no fill, or the budget ran out.
   */
  fill(
    pattern: Pattern,
    seed: string = freshSeed(),
    { clues = [], onProgress }: { clues?: Iterable<ListedWord> } & ProgressOptions = {},
  ): Crossword {
    const size = { width: checkedPattern(pattern)[0].length, height: pattern.length };
    const { words } = this.#list;
    const filling = new Filling(
      words,
      pattern,
      this.#list.acrossIn(pattern.flat()),
      new Random(seed),
    );
    checkSlots(
      filling.slots,
      (length) => words.countOf(length, words.grading.weights.length - 1) > 0,
    );
    const budget = Budget.unlimited().watched(this.#steps, onProgress!);
    const { ceilings } = words.grading;
    for (const ceiling of ceilings) {
      const isLast = ceiling === ceilings.at(-1);
      const verdict = filling.fill(ceiling, isLast ? budget : budget.portion(this.#steps * SHARE));
      if (verdict === "filled") break;
      if (isLast) throw noFill(verdict === "impossible", filling.resisting);
    }
    filling.polish(Budget.unlimited().portion(this.#steps * SHARE));
    return this.#puzzleOf(filling, size, puzzleWords(clues, this.#options.lang).words, seed);
  }

  /** A grid with all the theme words, or else with each in turn that goes with those before it. */
  #withMost(
    words: PuzzleWord[],
    seed: string,
    onProgress?: OnProgress,
  ): { filling: Filling; placed: PuzzleWord[] } {
    const attempt = (some: PuzzleWord[], steps: number): Filling | undefined =>
      this.#attempt(some, new Random(seed), steps, onProgress);
    const side = denseSide(this.#options);
    // No grid has fewer words than its side.
    if (this.#list.words.countUpTo(side) + words.length < side) throw listTooSmall();
    const whole = attempt(words, this.#steps);
    if (whole) return { filling: whole, placed: words };
    let filling = words.length > 0 && attempt([], this.#steps / 4);
    if (!filling) throw listTooSmall();
    const placed: PuzzleWord[] = [];
    for (const [i, word] of words.entries()) {
      const isTried = i === words.length - 1 && placed.length === i;
      const next = isTried ? undefined : attempt([...placed, word], this.#steps / words.length);
      if (next) placed.push(word);
      filling = next ?? filling;
    }
    return { filling, placed };
  }

  /** Designs patterns until one is filled well. Later ones are plainer, get more time, and take rarer words. */
  #attempt(
    words: PuzzleWord[],
    random: Random,
    steps: number,
    onProgress?: OnProgress,
  ): Filling | undefined {
    const list = this.#list;
    const side = denseSide(this.#options);
    const style = styleFor(this.#options.style ?? "american", side);
    const across = list.acrossIn(words.map(({ letters }) => letters[0]));
    const { ceilings: all } = list.words.grading;
    const ceilings = list.isBuiltIn ? all.slice(0, -1) : all;
    const budget = Budget.unlimited().watched(steps, onProgress!);
    const area = Math.max(side, 10) ** 2;
    const themeWords = words.map(({ letters }) => letters);
    const designer = new Designer({ side, style, themeWords, words: list.words }, random, budget);
    const leastCommon = words.length > 0 ? LEAST_COMMON_THEMED : LEAST_COMMON;
    let best: { filling: Filling; common: number } | undefined;
    for (let failures = 0; !budget.isSpent; failures++) {
      const haste = Math.min(1, failures / 6);
      const spent = 1 - budget.left / steps;
      const ceiling =
        ceilings[Math.min(ceilings.length - 1, Math.floor(Math.max(failures / 100, 8 * spent)))];
      const reliable = list.isBuiltIn ? ceiling - ceilings[0] : ceiling;
      const pattern = designer.next(reliable, haste)?.map((row) =>
        across === Direction.W ? row.toReversed() : row
      );
      // Even the smallest grid must use up its budget in the end.
      budget.spend(area * 1000);
      if (!pattern) continue;
      const filling = new Filling(list.words, pattern, across, random);
      const portion = budget.portion(area * STEPS_A_SQUARE.filling * (1 + 4 * spent));
      if (filling.fill(ceiling, portion) !== "filled") continue;
      filling.polish(budget.portion(area * STEPS_A_SQUARE.polishing));
      const found = filling.words.filter((word) => word);
      const common = found.filter((word) => word!.grade === 0).length / found.length;
      if (!list.isBuiltIn || common >= leastCommon) return filling;
      if (!best || common > best.common) best = { filling, common };
    }
    return best?.filling;
  }

  /** `own` are the theme words, or those that the setter has clues for. */
  #puzzleOf(
    filling: Filling,
    { width, height }: Size,
    own: PuzzleWord[],
    seed: string,
    missing?: string[],
  ): Crossword {
    const { title, fillIn, level } = this.#options;
    const byText = new Map(own.map((word) => [word.text, word]));
    const grid = Array.from({ length: height }, () => new Array<string>(width).fill(""));
    const placed = filling.slots.map(({ cells, direction }, slot): Placement => {
      const letters = filling.textOf(slot);
      lettersOf(letters).forEach((letter, i) => grid[cells[i].row][cells[i].column] = letter);
      const listed = this.#list.entryFor(letters, filling.words[slot]?.id);
      const { word = listed.word, clue = listed.clue } = byText.get(letters) ?? {};
      return { word, letters, ...cells[0], direction, ...(clue && { clue }) };
    });
    const details = { title: title && oneLine(title), seed, fillIn, missing, level, dense: true };
    const bare = new Crossword(grid, placed, details);
    const puzzle = bare.isFillIn ? asFillIn(bare, false) : bare;
    const fault = faultOf(puzzle);
    if (fault) throw new Error(`A crossword was made wrongly: ${fault}`);
    return puzzle;
  }
}

/** Those of some theme words that a grid has room for. */
export function fittingIn(side: number, words: readonly PuzzleWord[]): PuzzleWord[] {
  return words.filter(({ letters: { length } }) => length >= SHORTEST_WORD && length <= side);
}

export function checkThemeCount(count: number): void {
  if (count <= MOST_THEME_WORDS) return;
  const said = `A dense grid is built round at most ${MOST_THEME_WORDS} theme words, not ${
    withCommas(count)
  }.`;
  const advice = worded`Draw some with ${mention("pick", 4)}. A list to fill from goes in ${
    mention("fillFrom")
  }.`;
  throw refusal("over-limit", worded`${said} ${advice}`, "pick");
}

function listTooSmall(): NoFitError {
  const said = "No dense grid could be filled from the list. Use a longer one";
  return new NoFitError(
    worded`${said}, a smaller ${mention("size")}, or ${mention("style", "british")}.`,
    [],
  );
}

function willNotGoIn(words: string[], advice: string | Wording): NoFitError {
  const said = worded`${quoteSome(words)} will not go in. ${advice} To leave ${
    words.length > 1 ? "them" : "it"
  } out, use ${mention("allowMissing")}.`;
  return new NoFitError(said, words, undefined, "allowMissing");
}

/** Names what is plain without a search: a length that no word has, or a word that is typed twice. */
function checkSlots(slots: readonly Slot[], hasLength: (length: number) => boolean): void {
  const typed = new Map<string, Slot>();
  for (const slot of slots) {
    const { letters, cells } = slot;
    const twin = typed.get(letters.join(""));
    const cause = twin
      ? `the same word is at ${placeOf(twin)} and at ${placeOf(slot)}`
      : letters.includes(EMPTY) && !hasLength(cells.length) &&
        `the slot at ${placeOf(slot)} needs a word of ${
          counted(cells.length, "letter")
        }, and the list has none`;
    if (cause) throw new NoFillError(`It is proved that there is no fill: ${cause}.`, true, cells);
    if (!letters.includes(EMPTY)) typed.set(letters.join(""), slot);
  }
}

function noFill(isProved: boolean, resisting: Slot[]): NoFillError {
  const named = resisting.slice(0, MOST_NAMED);
  const places = `The squares that resist are at ${named.map(placeOf).join("; ")}.`;
  const said = isProved
    ? `It is proved that there is no fill from this list. ${places} Change a letter or a black square there.`
    : worded`The budget ran out before a fill was found, though there may be one. ${places} Change a letter or a black square there, or raise ${
      mention("effort")
    }.`;
  return new NoFillError(said, isProved, named.flatMap(({ cells }) => cells));
}

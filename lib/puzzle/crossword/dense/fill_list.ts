import { once } from "../../../base/caching.ts";
import { Dictionary, lexiconOf } from "../../../dictionary/dictionary.ts";
import type { Lexicon } from "../../../dictionary/lexicon.ts";
import { findLoosely } from "../../../dictionary/search.ts";
import { oneLine } from "../../../text/display.ts";
import { type LanguageOptions, lowerCaseIn } from "../../../text/languages.ts";
import type { ScoredList } from "../../../wordlist/word_list.ts";
import { Direction } from "../../direction.ts";
import { answerOf, readsLeftward } from "../../grid_letters.ts";
import type { ClueSource } from "../../make/lending.ts";
import { FillWords } from "./fill_words.ts";
import { BARRED, type Grading, gradingOf } from "./grading.ts";
import { unfitWords } from "./unfit_words.ts";

/** Which words of a list may fill a grid. */
export interface FillListOptions extends LanguageOptions {
  /** Bars the words of a scored list that score less. */
  minScore?: number;
  /** Words never to use. */
  avoid?: readonly string[];
}

/**
 * The words that dense grids are filled from. Higher scores come first, or in the built-in list
 * common words. Keep one for many grids, since it keeps its index.
 */
export class FillList {
  readonly #lexicon: Lexicon;
  readonly #options: FillListOptions;
  readonly #grading: Grading;
  /** By entry, if only those that have a clue may be used. */
  #lent?: ReadonlyMap<number, string>;
  readonly #words: () => FillWords;

  /**
   * Takes a dictionary, or a list from `readScoredList`.
   *
   * @throws {WordlinkError} If there is a `minScore`, and the list has no scores.
   */
  constructor(list: Dictionary | ScoredList, options: FillListOptions = {}) {
    const isDictionary = list instanceof Dictionary;
    this.#lexicon = lexiconOf(isDictionary ? list : new Dictionary(list.entries));
    this.#options = options;
    this.#grading = gradingOf(this.#lexicon, {
      ...options,
      scores: isDictionary ? undefined : list.scores,
    });
    this.#words = once(() => {
      const { gradeOf } = this.#grading;
      const lent = this.#lent;
      const grading = lent &&
        { ...this.#grading, gradeOf: (id: number) => lent.has(id) ? gradeOf(id) : BARRED };
      const avoid = [...options.avoid ?? [], ...this.isBuiltIn ? unfitWords() : []];
      return new FillWords(this.#lexicon.entries, grading ?? this.#grading, { ...options, avoid });
    });
  }

  /** A list of only the words that have a clue: their own, or in English one from a source such as `cluesOf`. */
  static async defined(
    list: Dictionary | ScoredList,
    define: ClueSource,
    options: FillListOptions = {},
  ): Promise<FillList> {
    const defined = new FillList(list, options);
    const { entries } = defined.#lexicon;
    const words = Array.from(
      { length: entries.count },
      (_, id) => answerOf(entries.word(id, options.lang)),
    );
    const isEnglish = (options.lang ?? "en") === "en";
    const found = isEnglish
      ? await define(words.filter((_, id) => !entries.definition(id)))
      : undefined;
    const lent = new Map<number, string>();
    words.forEach((word, id) => {
      const clue = entries.definition(id) ?? found?.get(word);
      if (clue) lent.set(id, clue);
    });
    defined.#lent = lent;
    return defined;
  }

  /** @internal */
  get words(): FillWords {
    return this.#words();
  }

  /** @internal */
  get isBuiltIn(): boolean {
    return this.#lexicon.entries.isBuiltIn;
  }

  /** @internal The way that words run across, by the list's script and that of some typed letters. */
  acrossIn(typed: readonly string[]): Direction {
    const { entries } = this.#lexicon;
    const step = Math.ceil(entries.count / 100);
    const initials = Array.from(
      { length: Math.ceil(entries.count / step) || 0 },
      (_, i) => entries.stored(i * step)[0],
    );
    return readsLeftward(initials.length > 0 ? initials : typed) ? Direction.W : Direction.E;
  }

  /** @internal The spelling and any clue for a word of a grid. One that was typed has no `id`, and may not be listed. */
  entryFor(letters: string, id?: number): { word: string; clue?: string } {
    const { entries } = this.#lexicon;
    const { lang } = this.#options;
    id ??= this.#lexicon.find(letters, lang)[0] ??
      (this.isBuiltIn ? undefined : findLoosely(this.#lexicon, letters, lang)[0]);
    if (id === undefined) return { word: lowerCaseIn(letters, lang) };
    const clue = this.#lent?.get(id) ?? entries.definition(id);
    return { word: oneLine(entries.word(id, lang)), clue: clue && oneLine(clue) };
  }
}

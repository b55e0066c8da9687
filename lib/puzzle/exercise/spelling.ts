// Words letter by letter, and the other words of their list with which they could be confused.
import { memoize } from "../../base/caching.ts";
import { addTo } from "../../base/collections.ts";
import { capitalsIn, fold, type LanguageCode } from "../../text/languages.ts";
import { lettersOf } from "../../text/letters.ts";
import { answerOf, gridLetters, isPlainWord } from "../grid_letters.ts";

/** Stands for a letter that the solver is to write. */
export const BLANK = "_";

/** A word's letters, each folded as its language does, to compare it with others. */
export type Key = ArrayLike<string>;

export const isLetter = (sign: string): boolean => gridLetters(sign).length > 0;

/** A word as an exercise shows it. Unlike in a grid, it keeps its accents, spaces and punctuation. */
export class Spelling {
  readonly word: string;
  readonly clue?: string;
  /** In capitals. */
  readonly letters: readonly string[];
  readonly key: readonly string[];
  readonly #signs: readonly string[];

  constructor({ word, clue }: { word: string; clue?: string }, lang?: LanguageCode) {
    this.word = word;
    this.clue = clue;
    this.#signs = lettersOf(capitalsIn(answerOf(word).replaceAll(BLANK, " ").normalize(), lang));
    this.letters = this.#signs.filter(isLetter);
    this.key = this.letters.map((letter) => fold(letter, lang));
  }

  /** The word with something else in the place of each letter. */
  rewritten(signAt: (place: number) => string): string {
    let place = 0;
    return this.#signs.map((sign) => isLetter(sign) ? signAt(place++) : sign).join("");
  }

  /** The word with a blank for each letter but these: `H___Y B__`. */
  showing(isShown: (place: number) => boolean): string {
    return this.rewritten((place) => isShown(place) ? this.letters[place] : BLANK);
  }

  /** How many letters each word of a phrase has. */
  get partLengths(): number[] {
    return this.showing(() => false).split(" ").map((part) => part.split(BLANK).length - 1);
  }
}

const joined = (key: Key): string => typeof key === "string" ? key : Array.from(key).join("");
const sorted = (key: Key): string => Array.from(key).sort().join("");

/** The words of a whole list, which may be a dictionary. */
export class Rivals {
  readonly #byLength = new Map<number, Key[]>();
  readonly #byLetters = memoize((length: number) => {
    const groups = new Map<string, Key[]>();
    for (const key of this.#byLength.get(length) ?? []) addTo(groups, sorted(key), key);
    return groups;
  });

  constructor(words: Iterable<string>, lang?: LanguageCode) {
    for (const word of words) {
      const key = isPlainWord(word, lang) ? word.toLowerCase() : new Spelling({ word }, lang).key;
      addTo(this.#byLength, key.length, key);
    }
  }

  /** The others that have the same letters. */
  anagramsOf({ key }: Spelling): Key[] {
    const all = this.#byLetters(key.length).get(sorted(key)) ?? [];
    return all.filter((other) => joined(other) !== joined(key));
  }

  /** For each other word of its length that differs from it in at most so many places, those places. */
  differencesFrom({ key }: Spelling, most: number): number[][] {
    const differences: number[][] = [];
    const places: number[] = [];
    for (const other of this.#byLength.get(key.length) ?? []) {
      let count = 0;
      for (let i = 0; i < key.length && count <= most; i++) {
        if (other[i] !== key[i]) places[count++] = i;
      }
      if (count > 0 && count <= most) differences.push(places.slice(0, count));
    }
    return differences;
  }
}

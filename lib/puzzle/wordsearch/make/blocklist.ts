import { memoizeWeakly, once } from "../../../base/caching.ts";
import { foldedLetters } from "../../../text/languages.ts";
import { hasLetterOrDigit } from "../../../text/letters.ts";
import { unwelcomeWords } from "../../../text/offensive.ts";
import { Automaton } from "./automaton.ts";

/** Unwanted words, matched without regard to accents. */
export class Blocklist {
  readonly words: string[];
  readonly lengths: number[];
  readonly longest: number;
  readonly automaton: Automaton;
  readonly #symbols = new Map<string, number>();
  readonly #known = new Map<string, number>();

  constructor(words: readonly string[]) {
    const patterns = words.map((word) => {
      const letters = /^[a-z]+$/.test(word) ? word.split("") : foldedLetters(word);
      return letters.filter(hasLetterOrDigit).map((letter) => {
        const base = baseOf(letter);
        if (!this.#symbols.has(base)) this.#symbols.set(base, this.#symbols.size + 1);
        return this.#symbols.get(base)!;
      });
    });
    this.words = words.filter((_, i) => patterns[i].length > 0);
    const kept = patterns.filter((pattern) => pattern.length > 0);
    this.lengths = kept.map((pattern) => pattern.length);
    this.longest = this.lengths.reduce((a, b) => Math.max(a, b), 0);
    this.automaton = new Automaton(kept, this.#symbols.size + 1);
  }

  symbolOf(letter: string): number {
    let symbol = this.#known.get(letter);
    if (symbol === undefined) {
      this.#known.set(letter, symbol = this.#symbols.get(baseOf(letter)) ?? 0);
    }
    return symbol;
  }
}

function baseOf(letter: string): string {
  return letter.length === 1 && letter < "\x80"
    ? letter.toLowerCase()
    : foldedLetters(letter, "en").join("");
}

const usualBlocklist = once(() => new Blocklist(unwelcomeWords()));
const longerBlocklist = memoizeWeakly((extra: readonly string[]) =>
  new Blocklist([...unwelcomeWords(), ...extra])
);

/** Built once for each list of extra words, not for each puzzle. */
export function blocklistWith(extra: readonly string[]): Blocklist {
  return extra.length > 0 ? longerBlocklist(extra) : usualBlocklist();
}

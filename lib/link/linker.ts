import { memoize } from "../base/caching.ts";
import { languageOf } from "../text/languages.ts";
import { isLetterOrDigit, letterCode, letterText, type Speller } from "../text/speller.ts";
import type { Entries } from "../wordlist/entries.ts";
import type { Rules } from "./rules.ts";

/** Why the rules bar a word, whatever came before it. */
export type Bar = "too-short" | "barred-ending";

/** Finds the two ends by which a word links. An end is a number that stands for its letters. */
export class Linker {
  /** The ends of the word that was read last, unless it was too short. */
  start = 0;
  end = 0;
  readonly #rules: Rules;
  readonly #speller: Speller;
  /** Whether the ends are simply the first and the last letter. */
  readonly #isSimple: boolean;
  readonly #silent: number[];
  readonly #silentAtEnd: number[];
  readonly #linksAs: Map<number, number>;
  readonly #barred: number[][];
  readonly #texts: string[] = [];
  readonly #endFor = memoize((text: string) => this.#texts.push(text) - 1);

  constructor(rules: Rules, speller: Speller) {
    const links = rules.lang && languageOf(rules.lang).links;
    const pairs = Object.entries(links?.linksAs ?? {});
    this.#rules = rules;
    this.#speller = speller;
    this.#isSimple = !links && rules.link === 1 && rules.barredEndings.length === 0;
    this.#silent = speller.codesOf(links?.silent ?? "");
    this.#silentAtEnd = speller.codesOf(links?.silentAtEnd ?? "");
    this.#linksAs = new Map(pairs.map(([from, to]) => [letterCode(from), letterCode(to)]));
    this.#barred = rules.barredEndings.map((ending) => speller.codesOf(ending)).filter((codes) =>
      codes.length > 0
    );
  }

  /** Reads one entry. Punctuation is not a letter. */
  read(entries: Entries, id: number): Bar | undefined {
    const { minLength } = this.#rules;
    // Most words need not be spelled out, and a large list has no time for that.
    const ends = this.#isSimple && minLength <= 1 ? entries.plainEnds(id) : 0;
    if (ends === 0) {
      return this.#readLetters(this.#speller.letters, entries.spell(id, this.#speller));
    }
    this.start = ends >> 8;
    this.end = ends & 0xff;
  }

  #readLetters(letters: Int32Array, length: number): Bar | undefined {
    const { minLength } = this.#rules;
    let count = 0;
    for (let i = 0; minLength > 1 && i < length; i++) if (isLetterOrDigit(letters[i])) count++;
    if (minLength > 1 && count < minLength) return "too-short";
    if (!this.#isSimple) return this.#readByRules(letters, length);
    let first = 0;
    let last = length - 1;
    while (first < last && !isLetterOrDigit(letters[first])) first++;
    while (last > first && !isLetterOrDigit(letters[last])) last--;
    this.start = letters[first];
    this.end = letters[last];
  }

  #readByRules(letters: Int32Array, length: number): Bar | undefined {
    const { link } = this.#rules;
    const sounded: number[] = [];
    for (let i = 0; i < length; i++) {
      if (isLetterOrDigit(letters[i]) && !this.#silent.includes(letters[i])) {
        sounded.push(letters[i]);
      }
    }
    if (sounded.length < link) return "too-short";
    const isBarred = this.#barred.some((ending) =>
      ending.every((code, i) => sounded.at(i - ending.length) === code)
    );
    while (sounded.length > link && this.#silentAtEnd.includes(sounded.at(-1)!)) sounded.pop();
    this.start = this.#endAt(sounded, 0);
    this.end = this.#endAt(sounded, sounded.length - link);
    return isBarred ? "barred-ending" : undefined;
  }

  #endAt(codes: number[], first: number): number {
    let text = "";
    for (let i = first; i < first + this.#rules.link; i++) {
      text += letterText(this.#linksAs.get(codes[i]) ?? codes[i]);
    }
    return this.#endFor(text);
  }

  textOf(end: number): string {
    return this.#isSimple ? letterText(end) : this.#texts[end];
  }
}

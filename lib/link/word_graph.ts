import { memoize, once } from "../base/caching.ts";
import type { Lexicon } from "../dictionary/lexicon.ts";
import type { WordIndex } from "../dictionary/word_index.ts";
import { type LanguageCode, languageOf } from "../text/languages.ts";
import { isLetterOrDigit, letterCode, letterText, type Speller } from "../text/speller.ts";
import { Entries } from "../wordlist/entries.ts";
import type { Rules } from "./rules.ts";

/**
 * Letters, and the links between them. Letters and links are numbered from 0. A link stands for
 * all the words with one first and last letter, since only their number matters to the result.
 * Where several letters link two words, they count as one letter here.
 */
export interface LinkGraph {
  letterCount: number;
  from: Int32Array;
  to: Int32Array;
  /** The link in the other direction, or NO_LINK. A loop is its own. */
  reverse: Int32Array;
  /** The links from a letter are `firstLink[letter]` up to `firstLink[letter + 1]`. */
  firstLink: Int32Array;
}

export const NO_LINK = -1;

/** Why the rules bar a word, whatever came before it. */
type Bar = "too-short" | "barred-ending";

/** The letters by which a word links. They mean nothing if it is too short. */
export interface Ends {
  start: string;
  end: string;
  bar?: Bar;
}

/** The words of a dictionary as a graph. A word is known by its id in the index. */
export class WordGraph implements LinkGraph {
  readonly lexicon: Lexicon;
  readonly lang?: LanguageCode;
  readonly letters: string[] = [];
  readonly letterCount: number;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly reverse: Int32Array;
  readonly firstLink: Int32Array;
  /** How many words each link has. */
  readonly counts: Int32Array;
  /** Each entry's link, or NO_LINK if it is a repeat or the rules bar it. */
  readonly linkOf: Int32Array;
  /** All the words in order of their links, and where each link's words end. */
  #byLink?: { words: Int32Array; ends: Int32Array };

  /** The built-in list does without, since its index would cost more than all the rest of a move. */
  readonly #index?: WordIndex;
  readonly #linker: Linker;
  readonly #letterNumbers = once(() => new Map(this.letters.map((text, letter) => [text, letter])));

  /** The words that start with a letter, or all of them, in list order. */
  readonly wordsFrom: (letter?: number) => Int32Array = memoize((letter) => {
    if (letter === undefined) {
      return this.linkOf.map((_, id) => id).filter((id) => this.linkOf[id] !== NO_LINK);
    }
    const lists = linksFrom(this, letter).map((link) => this.wordsOf(link));
    const words = new Int32Array(lists.reduce((sum, list) => sum + list.length, 0));
    let at = 0;
    for (const list of lists) {
      words.set(list, at);
      at += list.length;
    }
    return words.sort();
  });

  /** Games with the same rules for words share one graph. */
  static of(lexicon: Lexicon, rules: Rules): WordGraph {
    const { lang, minLength, link, barredEndings } = rules;
    const key = `graph ${lang} ${minLength} ${link} ${barredEndings.join(" ")}`;
    return lexicon.derived(key, () => new WordGraph(lexicon, rules));
  }

  private constructor(lexicon: Lexicon, rules: Rules) {
    this.lexicon = lexicon;
    this.lang = rules.lang;
    const isDistinct = rules.lang === undefined && lexicon.entries.isKnownDistinct;
    this.#index = isDistinct ? undefined : lexicon.index(rules.lang);
    this.#linker = new Linker(rules, lexicon.speller(rules.lang));
    const { pairs, pairOf, codes } = pairWords(lexicon.entries, this.#index, this.#linker);
    this.letters = codes.map((code) => this.#linker.textOf(code));
    this.letterCount = codes.length;
    const linkCount = pairs.from.length;
    this.firstLink = new Int32Array(codes.length + 1);
    for (const from of pairs.from) this.firstLink[from + 1]++;
    for (let i = 0; i < codes.length; i++) this.firstLink[i + 1] += this.firstLink[i];
    const nextLink = this.firstLink.slice();
    const linkOfPair = Int32Array.from(pairs.from, (from) => nextLink[from]++);
    this.from = new Int32Array(linkCount);
    this.to = new Int32Array(linkCount);
    this.reverse = new Int32Array(linkCount);
    linkOfPair.forEach((link, pair) => {
      const from = this.from[link] = pairs.from[pair];
      const to = this.to[link] = pairs.to[pair];
      const back = pairs.find(to, from);
      this.reverse[link] = back === NO_LINK ? NO_LINK : linkOfPair[back];
    });
    this.counts = new Int32Array(linkCount);
    this.linkOf = pairOf;
    for (let id = 0; id < pairOf.length; id++) {
      if (pairOf[id] !== NO_LINK) this.counts[pairOf[id] = linkOfPair[pairOf[id]]]++;
    }
  }

  /** The words of a link, in list order. */
  wordsOf(link: number): Int32Array {
    if (!this.#byLink) {
      const words = new Int32Array(this.linkOf.length);
      let end = 0;
      const ends = this.counts.map((count) => (end += count) - count);
      for (let id = 0; id < words.length; id++) {
        if (this.linkOf[id] !== NO_LINK) words[ends[this.linkOf[id]]++] = id;
      }
      this.#byLink = { words, ends };
    }
    const { words, ends } = this.#byLink;
    return words.subarray(ends[link] - this.counts[link], ends[link]);
  }

  endsOf(word: number, entries: Entries = this.lexicon.entries): Ends {
    const linker = this.#linker;
    const bar = linker.read(entries, word);
    return { bar, start: linker.textOf(linker.start), end: linker.textOf(linker.end) };
  }

  /** As `endsOf`, for a word that is not in the list. */
  endsOfText(text: string): Ends {
    const entries = new Entries();
    entries.push(text);
    return this.endsOf(0, entries);
  }

  /** A letter's number. One that no word of the list starts or ends with is `letterCount`. */
  letterOf(text: string): number {
    return this.#letterNumbers().get(text) ?? this.letterCount;
  }

  /** The entry by which a word is shown. */
  shownEntry(word: number): number {
    return this.#index ? this.lexicon.shownEntry(word, this.#index) : word;
  }

  spelling(word: number): string {
    return this.lexicon.entries.word(this.shownEntry(word), this.lang);
  }
}

/** The links that leave a letter, or all of them. */
export function linksFrom(graph: LinkGraph, letter?: number): number[] {
  if (letter === graph.letterCount) return [];
  const first = letter === undefined ? 0 : graph.firstLink[letter];
  const end = letter === undefined ? graph.from.length : graph.firstLink[letter + 1];
  return Array.from({ length: end - first }, (_, i) => first + i);
}

/** A table of this side holds most alphabets, and is cheap to fill for a tiny list. */
const TABLED_LETTERS = 64;
/** Above any letter's number, and small enough that a pair of them is still an exact number. */
const MOST_LETTERS = 2 ** 26;

/** Pairs of letters, numbered as they are added. */
class Pairs {
  readonly from: number[] = [];
  readonly to: number[] = [];
  readonly #table = new Int32Array(TABLED_LETTERS ** 2).fill(NO_LINK);
  readonly #others = new Map<number, number>();

  /** The pair's number, or NO_LINK. */
  find(from: number, to: number): number {
    return (from | to) < TABLED_LETTERS
      ? this.#table[from * TABLED_LETTERS + to]
      : this.#others.get(from * MOST_LETTERS + to) ?? NO_LINK;
  }

  add(from: number, to: number): number {
    const pair = this.from.push(from) - 1;
    this.to.push(to);
    if ((from | to) < TABLED_LETTERS) this.#table[from * TABLED_LETTERS + to] = pair;
    else this.#others.set(from * MOST_LETTERS + to, pair);
    return pair;
  }
}

/** Numbers each letter code, and each pair of first and last letter, as it is met. */
function pairWords(
  entries: Entries,
  index: WordIndex | undefined,
  linker: Linker,
): { codes: number[]; pairs: Pairs; pairOf: Int32Array } {
  const codes: number[] = [];
  const pairs = new Pairs();
  // A sparse array: as quick as a table for ASCII, and still right for thousands of letters.
  const letterOfCode: number[] = [];
  const letterOf = (code: number) => letterOfCode[code] ??= codes.push(code) - 1;
  const pairOf = new Int32Array(entries.count).fill(NO_LINK);

  for (let id = 0; id < entries.count; id++) {
    if (index?.isWord(id) === false || linker.read(entries, id)) continue;
    const from = letterOf(linker.start);
    const to = letterOf(linker.end);
    const known = pairs.find(from, to);
    pairOf[id] = known === NO_LINK ? pairs.add(from, to) : known;
  }
  return { codes, pairs, pairOf };
}

/** Finds the two ends by which a word links. An end is a number that stands for its letters. */
class Linker {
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

import { type Dictionary, lexiconOf } from "../dictionary/dictionary.ts";
import { Random } from "../base/random.ts";
import { isPossessive } from "../text/letters.ts";
import { fold } from "../text/languages.ts";
import { isOffensive, unwelcomeWords } from "../text/offensive.ts";
import type { Entry } from "../wordlist/entries.ts";
import { Board } from "./wordsearch/draft_grid.ts";
import { gridLetters } from "./grid_letters.ts";
import { directionsOf, fixedSize, type WordSearchOptions } from "./wordsearch/options.ts";

const LONGEST_BY_DEFAULT = 12;
/** Above this share of the cells, drawn words would make a grid that is hard to fill. */
const MOST_DENSITY = 0.7;

/** Draws words for puzzles from a range of a dictionary's entries. */
export class WordPicker {
  readonly #dictionary: Dictionary;
  readonly #range: { start: number; end: number };
  readonly #options: WordSearchOptions;
  readonly #avoid: Set<string>;
  readonly #longest: number = Infinity;
  readonly #cells: number = Infinity;

  constructor(
    dictionary: Dictionary,
    range: { start: number; end: number },
    options: WordSearchOptions,
  ) {
    this.#dictionary = dictionary;
    this.#range = range;
    this.#options = options;
    // Nobody chose the built-in list's words, so the mildly rude ones stay out too.
    const mild = lexiconOf(dictionary).entries.rarities ? unwelcomeWords() : [];
    this.#avoid = new Set([...mild, ...options.avoid ?? []].map((word) => fold(word, "en")));
    const size = fixedSize(options);
    if (!size) return;
    const board = new Board(size.width, size.height, [], options.shape);
    this.#longest = board.longestRun(directionsOf(options));
    this.#cells = board.inside.length - gridLetters(options.message ?? "").length;
  }

  /** Up to `count` words that fit the grid and are neither possessive nor offensive, sorted. */
  pick(count: number, seed: string): Entry[] {
    const { entries } = lexiconOf(this.#dictionary);
    const { lang } = this.#options;
    const drawn = new Map<string, Entry>();
    const reserve = new Map<string, Entry>();
    let room = this.#cells * MOST_DENSITY;
    for (const id of this.#shuffledIds(new Random(`${seed} pick`))) {
      if (!entries.isCommon(id)) continue;
      const entry = entries.entry(id);
      const { word } = entry;
      const letters = gridLetters(word, lang);
      const key = letters.join("");
      const { length } = letters;
      if (length > this.#longest || drawn.has(key) || isPossessive(word)) continue;
      if (isOffensive(word, lang) || this.#avoid.has(fold(word, "en"))) continue;
      // Very short and very long words make poor puzzles, so they only make up the number.
      const most = Math.min(LONGEST_BY_DEFAULT, Math.max(3, 1.3 * room / (count - drawn.size)));
      if (length < 3 || length > most) {
        if (reserve.size < 4 * count) reserve.set(key, entry);
        continue;
      }
      room -= length;
      if (drawn.set(key, entry).size === count) break;
    }
    const rest = [...reserve].filter(([key]) => !drawn.has(key))
      .sort(([a], [b]) => Math.abs(a.length - 3) - Math.abs(b.length - 3));
    return [...drawn, ...rest].slice(0, count).sort(([a], [b]) => a < b ? -1 : 1)
      .map(([, entry]) => entry);
  }

  /** A shuffle that is worked out only as far as it is read. */
  *#shuffledIds(random: Random): Generator<number> {
    const { start, end } = this.#range;
    const moved = new Map<number, number>();
    for (let next = start; next < end; next++) {
      const chosen = next + random.below(end - next);
      yield moved.get(chosen) ?? chosen;
      moved.set(chosen, moved.get(next) ?? next);
      moved.delete(next);
    }
  }
}

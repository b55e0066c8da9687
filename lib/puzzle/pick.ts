import { Random } from "../base/random.ts";
import { fold, type LanguageCode, type LanguageOptions } from "../text/languages.ts";
import { isPossessive } from "../text/letters.ts";
import { isOffensive, unwelcomeWords } from "../text/offensive.ts";
import type { Entries, Entry } from "../wordlist/entries.ts";
import type { EntryGroup } from "../wordlist/group.ts";
import { gridLetters } from "./grid_letters.ts";

const LONGEST_BY_DEFAULT = 12;
/** Above this share of the cells, drawn words would make a grid that is hard to fill. */
const MOST_DENSITY = 0.7;

/** What a grid can hold. */
export interface Room {
  /** The most letters in one word. */
  longest: number;
  cells: number;
}

export interface PickOptions extends LanguageOptions {
  /** Words never to draw. */
  avoid?: readonly string[];
  /** Absent if the grid is sized to suit the words. */
  room?: Room;
}

/** Draws words for puzzles from a group of a list's entries. */
export class WordPicker {
  readonly #entries: Entries;
  readonly #ids: Int32Array;
  readonly #lang?: LanguageCode;
  readonly #avoid: Set<string>;
  readonly #room: Room;

  constructor(entries: Entries, group: EntryGroup, { lang, avoid = [], room }: PickOptions) {
    this.#entries = entries;
    this.#ids = group.ids();
    this.#lang = lang;
    this.#room = room ?? { longest: Infinity, cells: Infinity };
    // Nobody chose the built-in list's words, so the mildly rude ones stay out too.
    const mild = entries.isBuiltIn ? unwelcomeWords() : [];
    this.#avoid = new Set([...mild, ...avoid].map((word) => fold(word, "en")));
  }

  /** Up to `count` words that fit the grid and are neither possessive nor offensive, sorted. */
  pick(count: number, seed: string): Entry[] {
    const entries = this.#entries;
    const lang = this.#lang;
    const drawn = new Map<string, Entry>();
    const reserve = new Map<string, Entry>();
    let room = this.#room.cells * MOST_DENSITY;
    for (const id of this.#shuffledIds(new Random(`${seed} pick`))) {
      if (!entries.isCommon(id)) continue;
      const entry = entries.entry(id, lang);
      const { word } = entry;
      const letters = gridLetters(word, lang);
      const key = letters.join("");
      const { length } = letters;
      if (length > this.#room.longest || drawn.has(key) || isPossessive(word)) continue;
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
    const ids = this.#ids;
    const moved = new Map<number, number>();
    for (let next = 0; next < ids.length; next++) {
      const chosen = next + random.below(ids.length - next);
      yield ids[moved.get(chosen) ?? chosen];
      moved.set(chosen, moved.get(next) ?? next);
      moved.delete(next);
    }
  }
}

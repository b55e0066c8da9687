import type { LanguageCode } from "../../text/languages.ts";
import type { Entries } from "../../wordlist/entries.ts";
import type { TileSet } from "../tiles/tile_set.ts";
import type { Tiler } from "../tiles/tiler.ts";
import type { TileWords } from "./tile_words.ts";

/** A word that a rack can make. */
export interface Play {
  /** In the list's own spelling. */
  word: string;
  /** The sum of its tiles, with 0 for a blank. */
  score: number;
  /** Its tiles in order. */
  tiles: readonly string[];
  /** The places in `tiles`, from 0, that blanks fill. */
  blanks: readonly number[];
}

/** Past this many words, remembering them would hold too much memory. */
const MOST_REMEMBERED = 1 << 19;
/** The places of blanks are remembered for words of up to this many tiles. */
const MOST_TILES_REMEMBERED = 12;

function placesOf(mask: number): readonly number[] {
  const places: number[] = [];
  for (let place = 0; place < 32; place++) if (mask >> place & 1) places.push(place);
  return Object.freeze(places);
}

/** Makes plays. Their strings and frozen arrays are made once, and shared between racks. */
export class PlayMaker {
  readonly words: TileWords;
  readonly #entries: Entries;
  readonly #set: TileSet;
  readonly #lang?: LanguageCode;
  /** A word's spelling is at twice its number, and its tiles are next to it. */
  readonly #remembered: (string | readonly string[] | undefined)[];

  readonly #placesOfMask: (readonly number[] | undefined)[];

  constructor(words: TileWords, entries: Entries, { set, lang }: Tiler) {
    this.#lang = lang;
    this.words = words;
    this.#entries = entries;
    this.#set = set;
    const count = words.rows.count <= MOST_REMEMBERED ? words.rows.count : 0;
    this.#placesOfMask = new Array(1 << MOST_TILES_REMEMBERED).fill(undefined);
    this.#remembered = new Array(2 * count).fill(undefined);
  }

  make(word: number, score: number, mask: number): Play {
    const remembered = this.#remembered;
    const placesOfMask = this.#placesOfMask;
    const at = 2 * word;
    const blanks = mask >>> 0 < placesOfMask.length
      ? placesOfMask[mask] ??= placesOf(mask)
      : placesOf(mask);
    if (at >= remembered.length) {
      return { word: this.#spelling(word), score, tiles: this.#tiles(word), blanks };
    }
    return {
      word: (remembered[at] ??= this.#spelling(word)) as string,
      score,
      tiles: (remembered[at + 1] ??= this.#tiles(word)) as readonly string[],
      blanks,
    };
  }

  #spelling(word: number): string {
    return this.#entries.word(this.words.entryOf[word], this.#lang);
  }

  #tiles(word: number): readonly string[] {
    const { rows } = this.words;
    const tiles: string[] = [];
    for (let place = 0; place < rows.length(word); place++) {
      tiles.push(this.#set[rows.at(word, place)].letters);
    }
    return Object.freeze(tiles.slice());
  }
}

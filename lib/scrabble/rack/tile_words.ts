import type { Lexicon } from "../../dictionary/lexicon.ts";
import type { LanguageCode } from "../../text/languages.ts";
import type { Entries } from "../../wordlist/entries.ts";
import { allowsEntry } from "../playable.ts";
import type { Rack } from "../tiles/rack_reader.ts";
import type { TileSet } from "../tiles/tile_set.ts";
import { NOT_TILES, type Tiler } from "../tiles/tiler.ts";
import { Rows } from "./rows.ts";

/** Words spelled in tiles: each once, numbered in alphabetical order. */
export interface TileWords {
  rows: Rows;
  /** For each word, the entry whose spelling is shown. */
  entryOf: number[];
}

/** The words among these entries. `accepts` judges each while its tiles are in the tiler. */
function collect(
  lexicon: Lexicon,
  tiler: Tiler,
  names: boolean,
  ids: Iterable<number>,
  accepts: (length: number) => boolean,
): TileWords {
  const found = new Rows();
  const foundIds: number[] = [];
  for (const id of ids) {
    const length = tiler.tile(lexicon.entries.spell(id, tiler.speller));
    if (length === NOT_TILES || !accepts(length) || !allowsEntry(lexicon, id, names)) continue;
    found.push(tiler.tiles, 0, length);
    foundIds.push(id);
  }
  const order = found.sorted(tiler.set.length);
  const rows = new Rows();
  const entryOf: number[] = [];
  for (let i = 0, next = 1; i < order.length; i = next++) {
    const row = order[i];
    while (next < order.length && found.compare(row, order[next]) === 0) next++;
    rows.pushRow(found, row);
    entryOf.push(
      next === i + 1
        ? foundIds[row]
        : lexicon.preferred(Array.from(order.subarray(i, next), (alike) => foundIds[alike])),
    );
  }
  return { rows, entryOf };
}

/** Every word of up to `most` tiles. */
export function wordsUpTo(lexicon: Lexicon, tiler: Tiler, names: boolean, most: number): TileWords {
  const ids = new Uint8Array(lexicon.entries.count).keys();
  return collect(lexicon, tiler, names, ids, (length) => length <= most);
}

/** The words that the rack's tiles can spell, found in one pass over the list. */
export function wordsWithin(lexicon: Lexicon, tiler: Tiler, names: boolean, rack: Rack): TileWords {
  const left = new Int32Array(rack.counts.length);
  // One blank can be a long tile, so the letters of long tiles are let through the first sieve.
  const letters = tiler.codes.filter((codes, tile) => rack.counts[tile] > 0 || codes.length > 1);
  const ids = lexicon.entries.mayBeMadeOf(letters.flat(), rack.blanks);
  return collect(lexicon, tiler, names, ids, (length) => {
    left.set(rack.counts);
    let blanks = rack.blanks;
    for (let i = 0; i < length && blanks >= 0; i++) if (left[tiler.tiles[i]]-- <= 0) blanks--;
    return blanks >= 0;
  });
}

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

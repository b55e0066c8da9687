import { once } from "../../../base/caching.ts";
import { MAX_BOARD_SIDE } from "../../../base/limits.ts";
import { Random } from "../../../base/random.ts";
import type { Lexicon } from "../../../dictionary/lexicon.ts";
import { allowsEntry, allowsNames } from "../../playable.ts";
import { NOT_TILES, Tiler } from "../../tiles/tiler.ts";
import { BLANK } from "../notation.ts";
import type { BoardRules } from "../rules.ts";

/**
 * Words by the tiles that they are made of, in any order: a hash table that needs no sorting, so it
 * serves a cold start as well as a long run. Each length has its own buckets, since most look-ups
 * are for short words, which then fit in the processor's cache. It is typed arrays alone and is
 * never written once built, so workers can share one. A word is known by its place in `letters`.
 */
export interface WordTable {
  /** Bucket after bucket. A record is a word's key, and then in bytes its length and its tiles. */
  readonly records: Int32Array;
  /** The same memory as bytes. */
  readonly letters: Uint8Array;
  /** Where each bucket starts in `records`. */
  readonly starts: Int32Array;
  /** A Bloom filter with a byte for each bucket. It answers nearly every miss. */
  readonly filter: Int32Array;
  /** By length: its first bucket, and how far a key is shifted to choose among its buckets. */
  readonly firstBucket: Int32Array;
  readonly shifts: Int32Array;
}

export const recordSize = (length: number): number => 1 + (length + 4 >> 2);
export const wordAt = (record: number): number => (record + 1) * 4;
export const filterBits = (key: number): number => 1 << key | 1 << (key >>> 5);
const bucketOf = (table: WordTable, key: number, length: number): number =>
  table.firstBucket[length] + (key >>> table.shifts[length]) | 0;

/** A random number for each tile. A word's key is the sum of its tiles', so anagrams share one. */
export const tileKeys: () => Int32Array = once(() => {
  const random = new Random("tile keys");
  return Int32Array.from({ length: BLANK }, () => random.bits());
});

export function keyOf(tiles: Uint8Array, length: number): number {
  const keys = tileKeys();
  let key = 0;
  for (let i = 0; i < length; i++) key = key + keys[tiles[i]] | 0;
  return key;
}

/** False if no word of a length has a key. It is seldom true otherwise. */
export function mayHave(table: WordTable, key: number, length: number): boolean {
  return (filterBits(key) & ~table.filter[bucketOf(table, key, length) >> 2]) === 0;
}

/** Whether the `length` tiles at `from`, whose key is given, spell a word. */
export function hasWord(
  table: WordTable,
  key: number,
  tiles: Uint8Array,
  from: number,
  length: number,
): boolean {
  if (!mayHave(table, key, length)) return false;
  const bucket = bucketOf(table, key, length);
  const { records, letters, starts } = table;
  for (let record = starts[bucket]; record < starts[bucket + 1]; record += recordSize(length)) {
    if (records[record] !== key) continue;
    const word = wordAt(record);
    let i = 0;
    while (i < length && letters[word + 1 + i] === tiles[from + i]) i++;
    if (i === length && letters[word] > 0) return true;
  }
  return false;
}

export function wordsOfLength({ starts, firstBucket }: WordTable, length: number): Int32Array {
  const [first, end] = [starts[firstBucket[length]], starts[firstBucket[length + 1]]];
  const size = recordSize(length);
  return new Int32Array((end - first) / size).map((_, i) => wordAt(first + i * size));
}

/** Negative, zero or positive, for alphabetical order. */
export function compareWords({ letters }: WordTable, a: number, b: number): number {
  for (let i = 1; i <= letters[a] && i <= letters[b]; i++) {
    if (letters[a + i] !== letters[b + i]) return letters[a + i] - letters[b + i];
  }
  return letters[a] - letters[b];
}

/** The table of a list's plays. Solvers with the same tiles share it, until a word is added. */
export function wordTableOf(lexicon: Lexicon, rules: BoardRules, names?: boolean): WordTable {
  const { bag, lang } = rules;
  const hasNames = allowsNames({ lang, names });
  return lexicon.derived(
    `board ${lang} ${hasNames} ${bag.tiles.map(({ letters }) => letters).join(" ")}`,
    () => tabulate(lexicon, new Tiler(bag.tiles, lang), hasNames),
  );
}

/** A copy that workers can read where it lies. A page that may not share memory sends each its own. */
export function inSharedMemory(table: WordTable): WordTable {
  if (typeof SharedArrayBuffer === "undefined") return table;
  const [records, starts, filter] = [table.records, table.starts, table.filter].map((array) => {
    const shared = new Int32Array(new SharedArrayBuffer(array.byteLength));
    shared.set(array);
    return shared;
  });
  return { ...table, records, letters: new Uint8Array(records.buffer), starts, filter };
}

function tabulate(lexicon: Lexicon, tiler: Tiler, names: boolean): WordTable {
  const { entries } = lexicon;
  const { tiles, speller } = tiler;
  // Room for every entry at the greatest length. Pages that are never written take no memory.
  const listed = new Uint8Array(entries.count * (MAX_BOARD_SIDE + 1));
  const keys = new Int32Array(entries.count);
  let end = 0;
  for (let id = 0, word = 0; id < entries.count; id++) {
    const length = tiler.tile(entries.spell(id, speller));
    if (length === NOT_TILES || length > MAX_BOARD_SIDE || !allowsEntry(lexicon, id, names)) {
      continue;
    }
    listed[end++] = length;
    for (let i = 0; i < length; i++) listed[end++] = tiles[i];
    keys[word++] = keyOf(tiles, length);
  }
  return filled(listed.subarray(0, end), keys);
}

/** An empty table whose buckets have just the room for the words of `listed`. */
function sizedFor(listed: Uint8Array, keys: Int32Array): WordTable {
  const counts = new Int32Array(MAX_BOARD_SIDE + 1);
  for (let at = 0; at < listed.length; at += listed[at] + 1) counts[listed[at]]++;
  const shifts = counts.map((count) => Math.clz32(count | 15));
  const firstBucket = new Int32Array(counts.length + 1);
  shifts.forEach((shift, i) => firstBucket[i + 1] = firstBucket[i] + (1 << 32 - shift));
  const buckets = firstBucket[counts.length];
  const starts = new Int32Array(buckets + 1);
  for (let at = 0, word = 0; at < listed.length; at += listed[at] + 1) {
    const length = listed[at];
    starts[firstBucket[length] + (keys[word++] >>> shifts[length]) + 1] += recordSize(length);
  }
  for (let bucket = 1; bucket <= buckets; bucket++) starts[bucket] += starts[bucket - 1];
  const records = new Int32Array(starts[buckets]);
  const filter = new Int32Array(buckets >> 2);
  return { records, letters: new Uint8Array(records.buffer), starts, filter, firstBucket, shifts };
}

/** `listed` has each word's length and then its tiles, and `keys` has its key. */
function filled(listed: Uint8Array, keys: Int32Array): WordTable {
  const table = sizedFor(listed, keys);
  const { records, letters, filter } = table;
  const free = table.starts.slice();
  for (let at = 0, word = 0; at < listed.length; at += listed[at] + 1) {
    const key = keys[word++];
    const length = listed[at];
    // A repeat leaves room unused, which reads as a word of length 0 and fits nowhere.
    if (hasWord(table, key, listed, at + 1, length)) continue;
    const bucket = bucketOf(table, key, length);
    const record = free[bucket];
    free[bucket] += recordSize(length);
    filter[bucket >> 2] |= filterBits(key);
    records[record] = key;
    for (let i = 0; i <= length; i++) letters[wordAt(record) + i] = listed[at + i];
  }
  return table;
}

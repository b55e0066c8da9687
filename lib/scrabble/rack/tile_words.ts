import type { Lexicon } from "../../dictionary/lexicon.ts";
import { allowsEntry } from "../candidates.ts";
import type { Rack } from "../tiles/rack_reader.ts";
import { NOT_TILES, type Tiler } from "../tiles/tiler.ts";
import { Rows } from "./rows.ts";

/** Words spelled in tiles: each once, numbered in alphabetical order. */
export interface TileWords {
  rows: Rows;
  /** The entry that shows each word. */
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
  // A blank may stand for several letters at once, so those of long tiles never count against it.
  const letters = tiler.codes.filter((codes, tile) => rack.counts[tile] > 0 || codes.length > 1);
  const ids = lexicon.entries.mayBeMadeOf(letters.flat(), rack.blanks);
  return collect(lexicon, tiler, names, ids, (length) => {
    left.set(rack.counts);
    let blanks = rack.blanks;
    for (let i = 0; i < length && blanks >= 0; i++) if (left[tiler.tiles[i]]-- <= 0) blanks--;
    return blanks >= 0;
  });
}

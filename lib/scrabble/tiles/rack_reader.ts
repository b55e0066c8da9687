import { refusal } from "../../base/errors.ts";
import { MAX_RACK_TILES } from "../../base/limits.ts";
import { mention, worded } from "../../base/wording.ts";
import { quote } from "../../text/display.ts";
import { foldedLetters } from "../../text/languages.ts";
import { matchKey } from "../../text/letters.ts";
import { BLANK_SIGNS } from "./tile_set.ts";
import type { Tiler } from "./tiler.ts";

/** The tiles that a play may use. */
export interface Rack {
  /** How many of each tile there are, those on the board included. */
  counts: Int32Array;
  blanks: number;
  /** The tiles on the board that the play must run through. */
  through: number[];
  /** All the tiles: of the rack, blank or not, and of the board. */
  size: number;
}

const BLANK = -1;
/** The places of a play's blanks are the bits of one integer. */
const MAX_PLAY_TILES = 32;

/** Reads typed racks. */
export class RackReader {
  readonly #tiler: Tiler;
  readonly #tileOfAscii: (number | undefined)[];
  readonly #counts: Int32Array;
  readonly #tileOf = new Map<string, number>();

  constructor(tiler: Tiler) {
    this.#tiler = tiler;
    this.#counts = new Int32Array(tiler.set.length);
    tiler.set.forEach(({ letters }, tile) => this.#tileOf.set(matchKey(letters), tile));
    for (const sign of BLANK_SIGNS) this.#tileOf.set(sign, BLANK);
    this.#tileOfAscii = Array.from(
      { length: 0x80 },
      (_, code) => this.#tileOf.get(String.fromCharCode(code)),
    );
  }

  /** The rack lasts until the next is read. */
  read(text: string, throughText = ""): Rack {
    const own = this.#tiles(text);
    const through = throughText ? this.#tiles(throughText) : [];
    if (own.length === 0) {
      throw refusal("bad-rack", "The rack is empty. Give letters, and ? for a blank.");
    }
    if (through.includes(BLANK)) {
      const said = worded`${mention("through")} takes letters, not blanks: ${quote(throughText)}.`;
      throw refusal("bad-option", said, "through");
    }
    if (through.length > 0 && own.length + through.length > MAX_PLAY_TILES) {
      throw refusal(
        "over-limit",
        worded`A rack and ${mention("through")} have at most ${MAX_PLAY_TILES} tiles together.`,
        "through",
      );
    }
    const counts = this.#counts.fill(0);
    let blanks = 0;
    for (const tile of own) tile === BLANK ? blanks++ : counts[tile]++;
    for (const tile of through) counts[tile]++;
    return { counts, blanks, through, size: own.length + through.length };
  }

  /** Most racks are a few small letters, and need no folding. */
  #plainTiles(text: string): number[] | undefined {
    if (text.length > MAX_RACK_TILES) return undefined;
    const tiles: number[] = [];
    for (let i = 0; i < text.length; i++) {
      const tile = this.#tileOfAscii[text.charCodeAt(i)];
      if (tile === undefined) return undefined;
      tiles.push(tile);
    }
    return tiles;
  }

  #tiles(text: string): number[] {
    const { lang } = this.#tiler;
    const plain = this.#plainTiles(text);
    if (plain) return plain;
    const names = (text.match(/\[[^[\]]+\]|\[|[^[\s]+/g) ?? []).flatMap((part) =>
      part.length > 1 && part[0] === "["
        ? foldedLetters(part.slice(1, -1), lang).join("")
        : foldedLetters(part, lang)
    );
    if (names.length > MAX_RACK_TILES) {
      throw refusal("over-limit", [
        `${quote(text)} has ${names.length} tiles, over the limit of ${MAX_RACK_TILES}. `,
        ...worded`For longer anagrams, use ${mention("phrases")}.`,
      ]);
    }
    return names.map((name) => this.#tileOf.get(name) ?? refuseTile(name, text));
  }
}

function refuseTile(name: string, text: string): never {
  throw refusal("bad-rack", [
    `${quote(name)} in ${quote(text)} is not a tile of this set. `,
    ...worded`Choose the tiles with ${mention("lang")} or ${
      mention("tiles")
    }; a blank is ?, - or _.`,
  ], "tiles");
}

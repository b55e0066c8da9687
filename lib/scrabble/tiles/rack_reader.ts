import { WordlinkError } from "../../base/errors.ts";
import { MAX_RACK_TILES } from "../../base/limits.ts";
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
  readonly #tileOf = new Map<string, number>();

  constructor(tiler: Tiler) {
    this.#tiler = tiler;
    tiler.set.forEach(({ letters }, tile) => this.#tileOf.set(matchKey(letters), tile));
    for (const sign of BLANK_SIGNS) this.#tileOf.set(sign, BLANK);
  }

  read(text: string, throughText = ""): Rack {
    const own = this.#tiles(text);
    const through = throughText ? this.#tiles(throughText) : [];
    if (own.length === 0) {
      throw new WordlinkError("The rack is empty. Give letters, and ? for a blank.");
    }
    if (through.includes(BLANK)) {
      throw new WordlinkError(`--through takes letters, not blanks: ${quote(throughText)}.`);
    }
    if (through.length > 0 && own.length + through.length > MAX_PLAY_TILES) {
      throw new WordlinkError(
        `A rack and --through have at most ${MAX_PLAY_TILES} tiles together.`,
      );
    }
    const counts = new Int32Array(this.#tiler.set.length);
    let blanks = 0;
    for (const tile of own) tile === BLANK ? blanks++ : counts[tile]++;
    for (const tile of through) counts[tile]++;
    return { counts, blanks, through, size: own.length + through.length };
  }

  #tiles(text: string): number[] {
    const { lang } = this.#tiler;
    const names = /^[a-z?_-]*$/.test(text)
      ? text.split("")
      : (text.match(/\[[^[\]]+\]|\[|[^[\s]+/g) ?? []).flatMap((part) =>
        part.length > 1 && part[0] === "["
          ? foldedLetters(part.slice(1, -1), lang).join("")
          : foldedLetters(part, lang)
      );
    if (names.length > MAX_RACK_TILES) {
      throw new WordlinkError(
        `${quote(text)} has ${names.length} tiles, over the limit of ${MAX_RACK_TILES}. ` +
          "For longer anagrams, use --phrase.",
      );
    }
    return names.map((name) => this.#tileOf.get(name) ?? refuseTile(name, text));
  }
}

function refuseTile(name: string, text: string): never {
  throw new WordlinkError(
    `${quote(name)} in ${quote(text)} is not a tile of this set. ` +
      "Choose the tiles with --lang or --tiles; a blank is ?, - or _.",
  );
}

import { refusal } from "../../base/errors.ts";
import { mention, worded } from "../../base/wording.ts";
import { quote } from "../../text/display.ts";
import { fold, type LanguageCode, languageOf } from "../../text/languages.ts";
import { matchKey } from "../../text/letters.ts";

/** One kind of tile. */
export interface Tile {
  /** In lower case. Most tiles have one letter; Spanish has `ch`. */
  letters: string;
  /** Its score. */
  value: number;
  /** How many there are, in a `Bag` or a tile file that says. */
  count?: number;
}

/** The tiles of a game, in alphabetical order. Blanks are always allowed, and not listed. */
export type TileSet = readonly Tile[];

export const BLANK_SIGNS = "-?_";
const MAX_TILE_KINDS = 250;
const MAX_TILE_VALUE = 1000;

/**
 * The standard tiles of a language.
 *
 * @throws {WordlinkError} For Japanese, which has none.
 */
export function tileSet(lang: LanguageCode = "en"): TileSet {
  const { name, tiles } = languageOf(lang);
  if (tiles === undefined) {
    const said = worded`${name} has no standard tiles. Give your own with ${mention("tiles")}.`;
    throw refusal("bad-option", said, "lang");
  }
  return tilesIn(tiles);
}

/** The tiles of a text such as `a1 b3`. */
export function tilesIn(text: string): TileSet {
  return text.split(" ").map((tile) => ({
    letters: tile.replace(/\d+/, ""),
    value: Number(tile.replace(/\D+/, "")),
  }));
}

/** Refuses a set that the solver's byte-sized tiles and packed scores cannot hold. */
export function checkTileSet(tiles: TileSet, lang?: LanguageCode): void {
  if (tiles.length > MAX_TILE_KINDS) {
    const said = `A tile set has at most ${MAX_TILE_KINDS} tiles, not ${tiles.length}.`;
    throw refusal("over-limit", said, "tiles");
  }
  for (const { letters, value } of tiles) {
    if (!Number.isInteger(value) || value < 0 || value > MAX_TILE_VALUE) {
      const said = `The tile ${quote(letters)} must be worth 0 to ${MAX_TILE_VALUE}, not ${value}.`;
      throw refusal("bad-tiles", said, "tiles");
    }
    if (fold(letters, lang) !== matchKey(letters)) {
      throw refusal("bad-tiles", [
        `The tile ${quote(letters)} can never be played, `,
        ...worded`as ${mention("lang", lang)} folds it. Omit ${mention("lang")}.`,
      ], "lang");
    }
  }
}

/** All the tiles of a game. Without a `count` on each, there is no telling what is left. */
export interface Bag {
  /** The lettered tiles. */
  readonly tiles: TileSet;
  /** The number of blanks. */
  readonly blanks: number;
}

export const USUAL_BLANKS = 2;

/** `counts` has a number for each tile, between spaces. */
export function bagOf(tiles: TileSet, counts: string): Bag {
  const numbers = counts.split(" ").map(Number);
  return { tiles: tiles.map((tile, i) => ({ ...tile, count: numbers[i] })), blanks: USUAL_BLANKS };
}

export function languageBag(lang: LanguageCode = "en"): Bag {
  return bagOf(tileSet(lang), languageOf(lang).tileCounts!);
}

export function isCounted({ tiles }: Bag): boolean {
  return tiles.every(({ count }) => count !== undefined);
}

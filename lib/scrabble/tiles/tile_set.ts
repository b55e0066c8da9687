import { refusal } from "../../base/errors.ts";
import { mention, worded } from "../../base/wording.ts";
import { quote } from "../../text/display.ts";
import { fold, type LanguageCode, languageOf } from "../../text/languages.ts";
import { hasLetterOrDigit, matchKey } from "../../text/letters.ts";
import { LINE_BREAK } from "../../text/line_break.ts";

/** One kind of tile. */
export interface Tile {
  /** In lower case. Most tiles have one letter; Spanish has `ch`. */
  letters: string;
  /** Its score. */
  value: number;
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
    throw refusal(
      "bad-option",
      worded`${name} has no standard tiles. Give your own with ${mention("tiles")}.`,
      "lang",
    );
  }
  return tiles.split(" ").map((tile) => ({
    letters: tile.replace(/\d+/, ""),
    value: Number(tile.replace(/\D+/, "")),
  }));
}

/**
 * Reads a tile file: a tile and its value on each line, and `#` comments.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseTileSet } from "wordlink";
 *
 * assert.deepEqual(parseTileSet("IJ 4\nA 1"), [
 *   { letters: "a", value: 1 },
 *   { letters: "ij", value: 4 },
 * ]);
 * ```
 *
 * @throws {WordlinkError} Naming the first line that is wrong.
 */
export function parseTileSet(text: string, { name = "tiles" }: { name?: string } = {}): TileSet {
  const values = new Map<string, number>();
  text.split(LINE_BREAK).forEach((whole, i) => {
    const fail = (problem: string) => refusal("bad-tiles", `${name}:${i + 1}: ${problem}`);
    const line = whole.replace(/#.*/, "").trim();
    const cells = line.split(/[\s,;:=]+/).map((cell) => cell.replace(/^["[]|["\]]$/g, ""));
    const [tile, value, ...rest] = cells.filter(Boolean);
    const letters = matchKey(tile ?? "");
    const isHeader = values.size === 0 && /^(tile|letter)s?$/.test(letters) && !/^\d/.test(value);
    if (tile === undefined || isHeader || (BLANK_SIGNS.includes(tile) && value === "0")) return;
    if (!/^\d+$/.test(value ?? "") || rest.length > 0 || !hasLetterOrDigit(letters)) {
      throw fail(`${quote(line)} is not a tile and its value. Write one a line, like "q 10".`);
    }
    if (values.has(letters)) throw fail(`the tile ${quote(letters)} is listed twice. Remove one.`);
    values.set(letters, Number(value));
  });
  if (values.size === 0) {
    throw refusal("bad-tiles", `${name}: there are no tiles. Write one a line, like "q 10".`);
  }
  const { compare } = new Intl.Collator("en");
  return Array.from(values, ([letters, value]) => ({ letters, value }))
    .sort((a, b) => compare(a.letters, b.letters));
}

/** Refuses a set that the solver's byte-sized tiles and packed scores cannot hold. */
export function checkTileSet(tiles: TileSet, lang?: LanguageCode): void {
  if (tiles.length > MAX_TILE_KINDS) {
    throw refusal(
      "over-limit",
      `A tile set has at most ${MAX_TILE_KINDS} tiles, not ${tiles.length}.`,
      "tiles",
    );
  }
  for (const { letters, value } of tiles) {
    if (!Number.isInteger(value) || value < 0 || value > MAX_TILE_VALUE) {
      throw refusal(
        "bad-tiles",
        `The tile ${quote(letters)} must be worth 0 to ${MAX_TILE_VALUE}, not ${value}.`,
        "tiles",
      );
    }
    if (fold(letters, lang) !== matchKey(letters)) {
      throw refusal("bad-tiles", [
        `The tile ${quote(letters)} can never be played, `,
        ...worded`as ${mention("lang", lang)} folds it. Omit ${mention("lang")}.`,
      ], "lang");
    }
  }
}

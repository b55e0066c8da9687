import { memoizeWeakly } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import { MAX_BOARD_RACK } from "../../base/limits.ts";
import { mention, worded } from "../../base/wording.ts";
import { quote } from "../../text/display.ts";
import { capitalsIn, fold, type LanguageCode } from "../../text/languages.ts";
import { hasCapital, hasLetter, hasLowerCase, lettersOf } from "../../text/letters.ts";
import { BLANK_SIGNS } from "../tiles/tile_set.ts";
import type { BoardRules } from "./rules.ts";

/** The code of no tile: an empty square, or in a `Laying` one that is played through. */
export const EMPTY: number = -1;
/** The code of a blank on a rack. On the board, it is added to that of the tile it stands for. */
export const BLANK = 256;
export const letterOf = (code: number): number => code & BLANK - 1;
/** The code that a tile on the board had on the rack. */
export const heldAs = (code: number): number => Math.min(code, BLANK);

/** U+0345 is left out of the marks: where case is ignored, it matches the letter iota. */
const ONE_SIGN = "\\[[^[\\]]*\\]|[^\\s][\\u0300-\\u0344\\u0346-\\u036f]*";
const bracketed = (letters: string): string =>
  lettersOf(letters).length > 1 ? `[${letters}]` : letters;

/** Tiles as players write them: a capital, a small letter for a blank, and `[CH]` for a long one. */
export class Notation {
  /** How each code is written on the board. */
  readonly signs: string[] = new Array(2 * BLANK).fill("");
  /** The capitals of each tile, without brackets. */
  readonly capitals: string[];
  readonly #codes = new Map<string, number>();
  readonly #lang?: LanguageCode;
  readonly #inRack = new RegExp(ONE_SIGN, "gu");
  readonly #inWord: RegExp;

  constructor({ bag: { tiles }, lang }: BoardRules) {
    // Only Turkish gives ı and i capitals that differ.
    this.#lang = lang ?? (tiles.some(({ letters }) => letters === "ı") ? "tr" : undefined);
    this.capitals = tiles.map(({ letters }) => capitalsIn(letters, this.#lang));
    tiles.forEach(({ letters }, tile) => {
      const hasCase = this.capitals[tile] !== letters;
      this.signs[tile] = bracketed(this.capitals[tile]);
      this.signs[tile + BLANK] = hasCase ? bracketed(letters) : this.plainBlank(tile);
      for (const code of [tile, tile + BLANK]) this.#codes.set(this.signs[code], code);
    });
    const long = tiles.map(({ letters }) => letters).filter((letters) => letters.length > 1)
      .sort((a, b) => b.length - a.length).map((letters) =>
        letters.replace(/[$(-+.?[-^{-}]/g, "\\$&")
      );
    this.#inWord = new RegExp([...long, ONE_SIGN].join("|"), "giu");
  }

  /** A blank, written so that it needs no small letter. */
  plainBlank(code: number): string {
    return `[?${this.capitals[letterOf(code)]}]`;
  }

  /** The code of one written tile. */
  code(sign: string): number {
    const known = this.#codes.get(sign);
    if (known !== undefined) return known;
    const letters = sign.replace(/^\[\??(.+)\]$/, "$1");
    const isBlank = sign.startsWith("[?") || (hasLowerCase(letters) && !hasCapital(letters));
    const tile = this.capitals.indexOf(capitalsIn(fold(letters, this.#lang), this.#lang));
    if (tile >= 0) return isBlank ? tile + BLANK : tile;
    const choose = worded` Choose the tiles with ${mention("lang")} or ${mention("tiles")}.`;
    const said = `${quote(sign)} is not a tile of this set.`;
    throw refusal("bad-position", hasLetter(sign) ? [said, ...choose] : said);
  }

  /** The codes of a move's word, with EMPTY for a dot. A long tile needs no brackets here. */
  readWord(text: string): number[] {
    const signs = text.replace(/[()]/g, "").match(this.#inWord) ?? [];
    return signs.map((sign) => sign === "." ? EMPTY : this.code(sign));
  }

  /** The codes of a rack, in which case does not matter. */
  readRack(text: string, most: number = MAX_BOARD_RACK): number[] {
    const signs = text.replaceAll(",", "").match(this.#inRack) ?? [];
    if (signs.length > most) {
      const said = `The rack ${quote(text)} has ${signs.length} tiles`;
      throw refusal("over-limit", `${said}, over the limit of ${most}.`);
    }
    return signs.map((sign) => BLANK_SIGNS.includes(sign) ? BLANK : letterOf(this.code(sign)));
  }

  writeRack(codes: readonly number[]): string {
    let text = "";
    for (const code of codes) text += code === BLANK ? "?" : this.signs[code];
    return text;
  }
}

export const notationOf: (rules: BoardRules) => Notation = memoizeWeakly((rules) =>
  new Notation(rules)
);

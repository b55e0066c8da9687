import { once } from "../../base/caching.ts";
import { refusal, wholeNumber } from "../../base/errors.ts";
import type { LanguageOptions } from "../../text/languages.ts";
import { gameBag, type GameName, gameOf } from "../games.ts";
import { type Bag, checkTileSet } from "../tiles/tile_set.ts";
import { type BoardLayout, layoutFault } from "./layout.ts";

/** What a game on a board is played with. */
export interface BoardRules extends LanguageOptions {
  /** The tiles. */
  readonly bag: Bag;
  /** The premium squares, which also give the board its size. */
  readonly layout: BoardLayout;
  /** The points for laying seven tiles or more. */
  readonly bonus: number;
}

/** A built-in game, and what to change in it. */
export interface BoardRulesOptions extends Partial<BoardRules> {
  /** Default `standard`. */
  game?: GameName;
}

/** A full rack. Laying this many earns the bonus, and an exchange needs as many in the bag. */
export const FULL_RACK = 7;

/**
 * The rules of a game. Make them once, since what is worked out from them is kept with them.
 *
 * @throws {WordlinkError} If the tiles, the layout or the bonus cannot be used.
 */
export function boardRules(options: BoardRulesOptions = {}): BoardRules {
  const { lang } = options;
  const game = gameOf(options.game);
  const { bag = gameBag(options), bonus = game.bonus } = options;
  const { layout = [...game.top, ...game.top.toReversed().slice(1)] } = options;
  if (options.bag) checkTileSet(bag.tiles, lang);
  const fault = layoutFault(layout);
  if (fault) throw refusal("bad-layout", `Row ${fault.row + 1}: ${fault.said}`, "layout");
  return Object.freeze({ bag, layout, lang, bonus: wholeNumber("bonus", bonus, { least: 0 }) });
}

export const standardRules: () => BoardRules = once(() => boardRules());

/** The option that every reader of positions takes. */
export interface BoardReadOptions {
  /** Default: English Scrabble. */
  rules?: BoardRules;
  /** What errors call the text, before its line. */
  name?: string;
}

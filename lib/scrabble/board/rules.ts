import { once } from "../../base/caching.ts";
import { refusal, wholeNumber } from "../../base/errors.ts";
import type { Notice } from "../../base/notices.ts";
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
  /** The fewest tiles in the bag that allow an exchange. Default 7. */
  readonly exchangeMinimum?: number;
  /** What a text said to get these rules. `writeCgp` and `writeGcg` say it again. */
  readonly stated?: StatedRules;
}

/** What a text says of its rules, under the names that CGP has for them. */
export interface StatedRules {
  /** The tiles, such as `german`. */
  readonly ld?: string;
  /** The board, such as `CrosswordGame`. */
  readonly bdn?: string;
  /** The bonus. */
  readonly bb?: string;
  /** The fewest tiles in the bag that allow an exchange. */
  readonly etl?: string;
  /** The word list, such as `RD28`. */
  readonly lex?: string;
  /** The variant of the game, such as `classic`. */
  readonly var?: string;
}

/** A built-in game, and what to change in it. */
export interface BoardRulesOptions extends Partial<Omit<BoardRules, "stated">> {
  /** Default `standard`. */
  game?: GameName;
}

/** A full rack. Laying this many earns the bonus, and an exchange usually needs as many in the bag. */
export const FULL_RACK = 7;
/** So many in a row end a game. */
export const MOST_SCORELESS_TURNS = 6;

/**
 * The rules of a game. Make them once, since what is worked out from them is kept with them.
 *
 * @throws {WordlinkError} If the tiles, the layout or the bonus cannot be used.
 */
export function boardRules(options: BoardRulesOptions = {}): BoardRules {
  const { lang, exchangeMinimum } = options;
  const game = gameOf(options.game);
  const { bag = gameBag(options), bonus = game.bonus } = options;
  const { layout = [...game.top, ...game.top.toReversed().slice(1)] } = options;
  if (options.bag) checkTileSet(bag.tiles, lang);
  const fault = layoutFault(layout);
  if (fault) throw refusal("bad-layout", `Row ${fault.row + 1}: ${fault.said}`, "layout");
  wholeNumber("bonus", bonus, { least: 0 });
  if (exchangeMinimum === undefined) return Object.freeze({ bag, layout, lang, bonus });
  wholeNumber("exchangeMinimum", exchangeMinimum, { least: 0 });
  return Object.freeze({ bag, layout, lang, bonus, exchangeMinimum });
}

/** How many tiles may be exchanged, with so many in the bag. */
export function mostExchanged({ exchangeMinimum = FULL_RACK }: BoardRules, inBag: number): number {
  if (inBag < exchangeMinimum) return 0;
  return inBag < FULL_RACK ? inBag : Infinity;
}

export const standardRules: () => BoardRules = once(() => boardRules());

/** The options of every reader of positions. Those for rules overrule what the text says. */
export interface BoardReadOptions extends BoardRulesOptions {
  /** All the rules, whatever the text says. Default: those that it names, or English Scrabble. */
  rules?: BoardRules;
  /** What errors call the text, before its line. */
  name?: string;
  /** Hears of what was assumed or not obeyed. */
  onNotice?(notice: Notice): void;
}

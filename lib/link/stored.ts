/** A game as plain data, and the checks on one that comes back. */
import { refusal, type WordlinkError } from "../base/errors.ts";
import { type Dictionary, lexiconOf } from "../dictionary/dictionary.ts";
import { flawOf } from "../wordlist/entries.ts";
import { type GameOptions, rulesOf } from "./rules.ts";
import { FAILED_TRIES, type Turn } from "./turns.ts";

/** All that is needed to carry a game on, besides its list. It is fit for `JSON.stringify`. */
export interface StoredGame {
  /** The version of this format. */
  version: 1;
  /** The list: `english`, `theme NAME`, or the count and the checksum of a user's entries. */
  list: string;
  /** The game's rules. */
  rules: GameOptions;
  /** Every try so far. */
  turns: Turn[];
}

/**
 * What a list is known by. Ours go by name, since they may improve. A user's goes by its first
 * `count` entries, so that adding a word ends no game.
 */
export function listKey(dictionary: Dictionary, count: number = Infinity): string {
  const lexicon = lexiconOf(dictionary);
  const { entries } = lexicon;
  if (entries.isBuiltIn) return "english";
  if (entries.isTheme) return `theme ${entries.theme}`;
  const first = Math.min(count, entries.count);
  return lexicon.derived(`checksum ${first}`, () => `${first} ${entries.checksum(first)}`);
}

/** The theme that a stored game is played on, if any. */
export const themeOf = ({ list }: StoredGame): string | undefined => /^theme (.*)/.exec(list)?.[1];

export const damagedGame = (): WordlinkError =>
  refusal("bad-game", "The state of the game is damaged or cut short, so it cannot be carried on.");

function isTurn(turn: Turn | null): boolean {
  const { seat, word, fault, isPass } = turn ?? {};
  if (!Number.isInteger(seat) || (word !== undefined && typeof word !== "string")) return false;
  if (fault !== undefined) return FAILED_TRIES.includes(fault);
  return word === undefined ? isPass === true : !flawOf(word);
}

/** @throws {WordlinkError} If it is damaged, or of a later version. */
export function checkedGame(stored: StoredGame): StoredGame {
  const { version, list, rules, turns } = stored ?? {};
  if (version > 1) {
    throw refusal("bad-game", "The game was stored by a later version. Update wordlink to go on.");
  }
  const isWhole = version === 1 && typeof list === "string" && Array.isArray(turns) &&
    turns.every(isTurn);
  if (!isWhole) throw damagedGame();
  try {
    if (rulesOf(rules).barredEndings.every((ending) => typeof ending === "string")) return stored;
  } catch { /* Any fault in the rules is damage. */ }
  throw damagedGame();
}

export function refuseOtherList(dictionary: Dictionary, stored: StoredGame): void {
  const { list } = stored;
  if (listKey(dictionary, parseInt(list) || 0) === list) return;
  const own = list === "english" ? "the built-in list" : themeOf(stored) && `the ${list}`;
  throw refusal(
    "bad-game",
    `The game is from another list${own ? `: ${own}` : ""}. Use the list that it began with.`,
  );
}

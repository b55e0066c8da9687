// A practice game as a file: plain GCG, whose `#description` has what it takes to carry it on. The
// bag is not written, since the seed and the moves decide every draw.

import { refusal } from "../../base/errors.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../text/languages.ts";
import { writeGcg } from "../board/formats/gcg.ts";
import type { GameRecord } from "../board/review.ts";
import { GAME_NAMES, type GameName } from "../games.ts";
import { PRACTICE_LEVELS, type PracticeLevel } from "./levels.ts";

/** The person, or their opponent. */
export type PracticeSide = "you" | "computer";

/** The two sides, in the order in which a `Practice` gives their scores and racks. */
export const PRACTICE_SIDES: readonly PracticeSide[] = ["you", "computer"];

/** What is chosen once for a practice game, and saved with it. */
export interface PracticeSettings {
  /** Default `easy`. */
  level: PracticeLevel;
  /** Who opens. Default: the seed decides. */
  first: PracticeSide;
  /** Decides every draw, and the computer's choices. Default: a fresh one. */
  seed: string;
  /** Default `standard`. */
  game: GameName;
  /** The language of the tiles. Default: English. */
  lang?: LanguageCode;
  /** What the front end calls the word list, if it is not the built-in one. */
  list?: string;
}

const VERSION = 1;
const OPENING = "#description wordlink practice";
const DESCRIPTION = new RegExp(`^${OPENING} (.*)$`, "m");

const TURN = /^(?=>(?:You|Computer):)/m;
const LAST_RACK = /^(?=#rack[12] )/m;

/** What someone has written on the game: before its first turn, and after each. */
export function notesIn(text: string): string[] {
  return text.replace(/\r\n?/g, "\n").split(TURN)
    .map((part) =>
      /^#note\b(?:(?!^#(?:player[12]|rack[12]|description) )[^])*/m.exec(part)?.[0].trimEnd() ?? ""
    );
}

export function writeSaved(
  record: GameRecord,
  settings: PracticeSettings,
  notes: readonly string[],
): string {
  // In ASCII, no editor and no change of encoding can alter the seed.
  const json = JSON.stringify({ version: VERSION, ...settings })
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const [game, rack = ""] = writeGcg(record).split(LAST_RACK);
  return game.split(TURN).map((part, i) => notes[i] ? `${part}${notes[i]}\n` : part).join("")
    .replace(/^(?=#player1 )/m, () => `${OPENING} ${json}\n`) + rack;
}

/**
 * The settings of a saved practice game, or undefined for any other text.
 *
 * @throws {WordlinkError} If they are damaged, or from a later release.
 */
export function practiceSettingsIn(text: string): PracticeSettings | undefined {
  const [, json] = DESCRIPTION.exec(text) ?? [];
  if (json === undefined) return undefined;
  const { version, level, first, seed, game, lang, list } = objectIn(json);
  if (typeof version === "number" && version > VERSION) {
    throw refusal("bad-game", "A later release of wordlink saved this game. Upgrade to open it.");
  }
  const isSound = version === VERSION && isOneOf(PRACTICE_LEVELS, level) &&
    isOneOf(PRACTICE_SIDES, first) && typeof seed === "string" && isOneOf(GAME_NAMES, game) &&
    (lang === undefined || isOneOf(LANGUAGE_CODES, lang)) &&
    (list === undefined || typeof list === "string");
  if (isSound) return { level, first, seed, game, lang, list };
  throw refusal("bad-game", "The #description of this practice game is damaged.");
}

const isOneOf = <T>(choices: readonly T[], value: unknown): value is T =>
  choices.includes(value as T);

function objectIn(json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json));
  } catch {
    return {};
  }
}

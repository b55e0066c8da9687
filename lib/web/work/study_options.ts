/** The tiles and the rows that the controls of Words and Study choose, as a worker reads them. */
import {
  type Bag,
  gameBag,
  type GameName,
  type LanguageOptions,
  parseBag,
  parseRanks,
  type RackSolver,
  type StudyChoice,
  type StudyOrder,
} from "wordlink";
import type { Values } from "../storage/records.ts";
import { type Problem, problemOf } from "./problem.ts";

export function bagOf({ tiles, game, lang }: Values): Bag {
  try {
    return tiles
      ? parseBag(String(tiles), { name: "Your tiles" })
      : gameBag({ game: game as GameName, ...{ lang } as LanguageOptions });
  } catch (error) {
    throw { ...problemOf(error), option: tiles ? "tiles" : "game" };
  }
}

export function choiceOf({ sort, ranks }: Values): StudyChoice {
  return {
    sort: sort as StudyOrder | undefined,
    ranks: ranks ? parseRanks(String(ranks)) : undefined,
  };
}

/** Tells of a list that these tiles cannot spell. */
export function tileNotices(solver: RackSolver, { list }: Values): Problem[] {
  const missing = list ? solver.missingLetters().slice(0, 12) : [];
  const said = `Many words have letters with no tile (${missing.join(" ")}). Choose the list’s `;
  return missing.length > 0 ? [{ wording: [said, { name: "lang" }, "."] }] : [];
}

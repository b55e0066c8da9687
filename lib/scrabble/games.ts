import { refusal } from "../base/errors.ts";
import type { LanguageOptions } from "../text/languages.ts";
import { type Bag, bagOf, languageBag, tilesIn } from "./tiles/tile_set.ts";

/** Scrabble, or Words With Friends. Later releases may add games. */
export type GameName = "standard" | "wwf";

interface Edition {
  title: string;
  /** The top of its board, down to the middle row. The rest mirrors it. */
  top: string[];
  bonus: number;
  /** Its English tiles, if they are not Scrabble's. */
  english?: { tiles: string; counts: string };
}

const GAMES: Record<GameName, Edition> = {
  standard: {
    title: "Scrabble",
    top: [
      "W..l...W...l..W",
      ".w...L...L...w.",
      "..w...l.l...w..",
      "l..w...l...w..l",
      "....w.....w....",
      ".L...L...L...L.",
      "..l...l.l...l..",
      "W..l...w...l..W",
    ],
    bonus: 50,
  },
  wwf: {
    title: "Words With Friends",
    top: [
      "...W..L.L..W...",
      "..l..w...w..l..",
      ".l..l.....l..l.",
      "W..L...w...L..W",
      "..l...l.l...l..",
      ".w...L...L...w.",
      "L...l.....l...L",
      "...w.......w...",
    ],
    bonus: 35,
    english: {
      tiles: "a1 b4 c4 d2 e1 f4 g3 h3 i1 j10 k5 l2 m4 n2 o1 p4 q10 r1 s1 t1 u2 v5 w4 x8 y3 z10",
      counts: "9 2 2 5 13 2 3 4 8 1 1 4 2 5 8 2 1 6 5 7 4 2 2 1 2 1",
    },
  },
};

/** The built-in games. */
export const GAME_NAMES: readonly GameName[] = Object.keys(GAMES) as GameName[];

export function gameOf(name: GameName = "standard"): Edition {
  if (Object.hasOwn(GAMES, name)) return GAMES[name];
  throw refusal("bad-option", `Unknown game "${name}". Use ${GAME_NAMES.join(" or ")}.`, "game");
}

/** The tiles of a game in a language, with their counts. Default: English Scrabble. */
export function gameBag({ game, lang = "en" }: { game?: GameName } & LanguageOptions = {}): Bag {
  const { english } = gameOf(game);
  return english && lang === "en"
    ? bagOf(tilesIn(english.tiles), english.counts)
    : languageBag(lang);
}

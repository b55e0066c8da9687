import { MAX_CLOCK_SECONDS, MAX_LINK_LETTERS, MAX_PEOPLE } from "../../../base/limits.ts";
import type { Game } from "../../../link/game.ts";
import { type Entrant, seatEntrants } from "../../../link/players/entrants.ts";
import { FAMILY_RULES, type GameOptions, type Level, LINK_LEVELS } from "../../../link/rules.ts";
import { quote } from "../../../text/display.ts";
import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { type FlagOf, type Flags, LINK_FLAG } from "../../flags.ts";
import type { OpenList } from "../../lists/open_list.ts";

export const MATCH_FLAGS = {
  family: { help: "Three lives each, first to 100 points, and no rude words" },
  players: {
    value: "N",
    help: `One game for up to ${MAX_PEOPLE} people. One plays the computer`,
  },
  names: { value: "NAME,…", help: 'One game with these seats, in order. "computer" is one' },
  level: { value: "easy|medium|hard", help: "How well the computer plays (easy)" },
  first: { value: "player|computer", help: "Who opens (player)" },
  lives: { value: "N", help: "A wrong word costs a life, and the player tries again" },
  to: { value: "POINTS", help: "A word scores its letters, and the highest at POINTS wins" },
  "head-start": { value: "NAME=POINTS,…", help: "These seats start with some points" },
  clock: { value: "SECONDS", help: "Running out of time is a wrong word" },
  link: LINK_FLAG,
  "min-length": { value: "N", help: "Bar words of fewer than N letters" },
  after: { value: "WORD,…", help: "Carry on from these words" },
  move: { value: "WORD", help: "Judge this move, give the computer's reply, and stop" },
  state: { value: "new|TEXT", help: "With --move, give the game as a string, or carry one on" },
  "ask-allow": { help: "Offer to allow a word that ends the game, as at a terminal" },
} satisfies Flags;
export type MatchFlag = FlagOf<typeof MATCH_FLAGS>;

/** What the flags say of every game that is played. */
export interface MatchSettings {
  rules: GameOptions;
  headStarts?: [name: string, points: number][];
  level?: Level;
  computerOpens: boolean;
  /** The words to carry on from. */
  after: string[];
  /** The one move to judge, in place of reading any. */
  move?: string;
  /** `new`, or a game to carry on. */
  state?: string;
  asksToAllow: boolean;
}

function headStartIn(item: string): [name: string, points: number] {
  const [, name, points] = /^(.+)=\s*(\d+)$/.exec(item) ?? [];
  if (name) return [name, Number(points)];
  throw badCall(`--head-start takes a name and points, as in Reds=20, not ${quote(item)}.`);
}

/** Whether someone is at a terminal, in a game whose last word could be allowed. */
export function impliesAskAllow({ args, host, batch }: Call<MatchFlag>): boolean {
  return host.input.isTerminal && !batch && !args.has("json") && !args.has("move") &&
    (["family", "lives", "to", "state"] as const).some((flag) => args.has(flag));
}

export function settingsOf(call: Call<MatchFlag>): MatchSettings {
  const { args, lang } = call;
  const family = args.has("family") ? FAMILY_RULES : undefined;
  const settings: MatchSettings = {
    level: args.choice("level", LINK_LEVELS),
    headStarts: args.has("head-start") ? args.list("head-start").map(headStartIn) : undefined,
    computerOpens: args.choice("first", ["player", "computer"]) === "computer",
    rules: {
      lang,
      minLength: args.number("min-length"),
      lives: args.number("lives") ?? family?.lives,
      points: args.number("to") ?? family?.points,
      clock: args.number("clock", 1, MAX_CLOCK_SECONDS),
      link: args.number("link", 1, MAX_LINK_LETTERS),
      polite: family?.polite,
    },
    after: args.list("after"),
    move: args.text("move")?.trim(),
    state: args.text("state")?.trim(),
    asksToAllow: args.has("ask-allow") || impliesAskAllow(call),
  };
  if (settings.state === "new" && !args.has("move")) {
    throw badCall("--state new needs the first move, as in --move apple.");
  }
  if ((settings.state ?? "new") !== "new") {
    args.forbid(["after"], "with a state, which has the words");
  }
  if (args.has("move")) args.forbid(["clock"], "with --move, which waits for nobody");
  if (settings.computerOpens) {
    args.forbid(["after", "move"], "with --first computer, since the person is next");
  }
  return settings;
}

/** Who plays the one game, or undefined if the menu is to ask. */
export function entrantsOf(
  call: Call<MatchFlag>,
  { computerOpens }: MatchSettings,
): Entrant[] | undefined {
  const { args } = call;
  const players = args.number("players", 1, MAX_PEOPLE);
  const isOneGame = call.batch ||
    (["players", "names", "family", "after", "move", "head-start"] as const).some((flag) =>
      args.has(flag)
    );
  if (!isOneGame) return undefined;
  const names = args.has("names") ? args.list("names") : undefined;
  if (names) args.forbid(["first"], "with --names, whose first name opens");
  const entrants = seatEntrants({ players, names, computerOpens });
  if (!entrants.some(({ isComputer }) => isComputer)) {
    const when = entrants.length === 2 ? "with two players" : "when the computer does not play";
    args.forbid(computerOpens ? ["level", "first"] : ["level"], when);
  }
  return entrants;
}

/** Plays the words of `--after`. */
export function playChain(game: Game, words: readonly string[], list: OpenList): void {
  for (const word of words) {
    const fault = game.check(word);
    if (fault === "unknown-word") list.noteMiss();
    if (fault) throw badCall(`--after: ${game.explain(fault, word)}`);
    if (game.play(word)) {
      throw badCall(`--after: the game is already over, won on points at ${quote(word)}.`);
    }
  }
}

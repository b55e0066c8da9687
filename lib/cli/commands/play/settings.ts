import { MAX_CLOCK_SECONDS, MAX_LINK_LETTERS, MAX_PEOPLE } from "../../../base/limits.ts";
import type { Fault, Game } from "../../../link/game.ts";
import { type Level, LEVELS } from "../../../link/players/entrants.ts";
import type { GameOptions } from "../../../link/rules.ts";
import { counted, oneLine, quote } from "../../../text/display.ts";
import { matchKey } from "../../../text/letters.ts";
import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { type FlagOf, type Flags, LINK_FLAG } from "../../flags.ts";
import type { OpenList } from "../../lists/open_list.ts";

export const MATCH_FLAGS = {
  family: { help: "Three lives each, and first to 100 points" },
  players: {
    value: "N",
    help: `One game for up to ${MAX_PEOPLE} people. One plays the computer`,
  },
  names: { value: "NAME,…", help: 'One game with these seats, in order. "computer" is one' },
  level: { value: "easy|medium|hard", help: "How well the computer plays (easy)" },
  first: { value: "player|computer", help: "Who opens (player)" },
  lives: { value: "N", help: "A wrong word costs a life, and the player tries again" },
  to: { value: "POINTS", help: "A word scores its letters, and the highest at POINTS wins" },
  clock: { value: "SECONDS", help: "Running out of time is a wrong word" },
  link: LINK_FLAG,
  "min-length": { value: "N", help: "Bar words of fewer than N letters" },
  after: { value: "WORD,…", help: "Carry on from these words" },
  move: { value: "WORD", help: "Judge this move, give the computer's reply, and stop" },
} satisfies Flags;
type MatchFlag = FlagOf<typeof MATCH_FLAGS>;

const FAMILY = { lives: 3, points: 100 };

/** Someone at the table. */
export interface Entrant {
  /** On the screen. */
  name: string;
  /** In JSON. */
  id: string;
  isComputer: boolean;
}

/** What the flags say of every game that is played. */
export interface MatchSettings {
  rules: GameOptions;
  level: Level;
  computerOpens: boolean;
  /** The words to carry on from. */
  after: string[];
  /** The one move to judge, in place of reading any. */
  move?: string;
}

const unnamed = (name: string): Entrant => ({
  name,
  id: name.toLowerCase(),
  isComputer: name === "Computer",
});

/** So many people, and the computer if there is only one. */
export function entrantsFor(people: number, computerOpens: boolean): Entrant[] {
  if (people > 1) return Array.from({ length: people }, (_, i) => unnamed(`Player ${i + 1}`));
  return (computerOpens ? ["Computer", "Player"] : ["Player", "Computer"]).map(unnamed);
}

export function settingsOf({ args, lang }: Call<MatchFlag>): MatchSettings {
  const family = args.has("family") ? FAMILY : undefined;
  const settings: MatchSettings = {
    level: args.choice("level", LEVELS) ?? "easy",
    computerOpens: args.choice("first", ["player", "computer"]) === "computer",
    rules: {
      lang,
      minLength: args.number("min-length"),
      lives: args.number("lives") ?? family?.lives,
      points: args.number("to") ?? family?.points,
      clock: args.number("clock", 1, MAX_CLOCK_SECONDS),
      link: args.number("link", 1, MAX_LINK_LETTERS),
    },
    after: args.list("after"),
    move: args.text("move")?.trim(),
  };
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
  const people = args.number("players", 1, MAX_PEOPLE);
  const isOneGame = call.batch ||
    (["players", "names", "family", "after", "move"] as const).some((flag) => args.has(flag));
  if (!isOneGame) return undefined;
  const entrants = args.has("names")
    ? namedEntrants(call, people)
    : entrantsFor(people ?? 1, computerOpens);
  if (!entrants.some(({ isComputer }) => isComputer)) {
    const when = entrants.length === 2 ? "with two players" : "when the computer does not play";
    args.forbid(computerOpens ? ["level", "first"] : ["level"], when);
  }
  return entrants;
}

function namedEntrants({ args }: Call<MatchFlag>, people?: number): Entrant[] {
  args.forbid(["first"], "with --names, whose first name opens");
  const names = args.list("names").map(oneLine);
  const repeated = names.find((name, i) =>
    names.findIndex((other) => matchKey(other) === matchKey(name)) < i
  );
  if (repeated) {
    throw badCall(`--names has ${quote(repeated)} twice. Give each seat a name of its own.`);
  }
  const entrants = names.map((name) =>
    matchKey(name) === "computer" ? unnamed("Computer") : { name, id: name, isComputer: false }
  );
  const count = entrants.filter(({ isComputer }) => !isComputer).length;
  if (count < 1 || count > MAX_PEOPLE) {
    throw badCall(
      `--names takes from 1 to ${MAX_PEOPLE} people, not ${count}, as in --names Red,Blue,computer.`,
    );
  }
  if (people !== undefined && people !== count) {
    throw badCall(
      `--players says ${people}, but --names has ${
        counted(count, "person", "people")
      }. Leave out --players.`,
    );
  }
  return entrants.length > 1 ? entrants : [...entrants, unnamed("Computer")];
}

/** Why a word cannot be played now, as a sentence. */
export function faultText(fault: Fault, word: string, { next, rules }: Game): string {
  const reasons: Record<Fault, string> = {
    "unknown-word": "is not in the dictionary",
    "too-short": `has fewer than ${rules.minLength} letters`,
    "already-used": "has already been used",
    "wrong-letter": `does not start with ${quote(next ?? "")}`,
    "barred-ending": `ends in ${rules.barredEndings.map(quote).join(" or ")}`,
  };
  return `${quote(word)} ${reasons[fault]}.`;
}

/** Plays the words of `--after`. */
export function playChain(game: Game, words: readonly string[], list: OpenList): void {
  for (const word of words) {
    const fault = game.check(word);
    if (fault === "unknown-word") list.noteMiss();
    if (fault) throw badCall(`--after: ${faultText(fault, word, game)}`);
    if (game.play(word)) {
      throw badCall(`--after: the game is already over, won on points at ${quote(word)}.`);
    }
  }
}

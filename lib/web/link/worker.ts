/** The referee and the computer. A game is its list of turns, so any worker can take it up. */
import {
  computer,
  type Dictionary,
  type Entrant,
  type Fault,
  Game,
  type GameOptions,
  type Hint,
  hint,
  isFriendly,
  type Level,
  peopleIn,
  type Player,
  scoreOf,
  seatEntrants,
  type Turn,
  WordlinkError,
} from "wordlink";
import { listName } from "../parts/names.ts";
import type { SavedFile, SavedGame, Setup } from "../storage/records.ts";
import { openDictionary } from "../work/lists.ts";
import type { Problem } from "../work/problem.ts";
import { serve } from "../work/serve.ts";

/** More would crowd the chain off a phone. */
const MOST_NEAR = 3;

/** A game, and the record of its list if that is a person's own. */
export interface Match {
  saved: SavedGame;
  file?: SavedFile;
}

/** All that the page shows of a game. */
export interface Scene
  extends
    Pick<Game, "rules" | "standings" | "turn" | "turns" | "next" | "outcome" | "isLastRound"> {
  entrants: Entrant[];
  /** Each legal word, with what it scored. */
  chain: { seat: number; word: string; points: number }[];
  /** What was wrong with the latest word, if anything, and words like it that are not. */
  slip?: { why: string; near: string[] };
  canUndo: boolean;
  /** The word that Allow would accept. */
  allowable?: string;
}

/** `cutOff` is what had been typed when the time for the last try ran out. */
export type Move =
  | { word: string; cutOff?: string }
  | "reply"
  | "timeOut"
  | "dropOut"
  | "pass"
  | "undo"
  | "allow";

/** The game after a move, unless that was refused at no cost, and what its turns do not tell. */
export interface Moved {
  saved?: SavedGame;
  remark?: string;
}

interface Table {
  game: Game;
  dictionary: Dictionary;
  entrants: Entrant[];
  player: Player;
  seed: string;
}

/** The game in hand is kept, so that the computer's choices run on as they do in the command. */
const latest: { table?: Table } = {};

async function tableFor(
  { saved: { setup: { names, computerSeats, headStarts, options }, seed, turns }, file }: Match,
): Promise<Table> {
  const { table } = latest;
  if (table?.seed === seed && JSON.stringify(table.game.turns) === JSON.stringify(turns)) {
    return table;
  }
  const { dictionary } = await openDictionary({ options, file });
  const entrants = seatEntrants({ names, computerSeats });
  const { lang, lives, points, clock, link, minLength } = options;
  const rules = { lang, lives, points, clock, link, minLength, headStarts } as GameOptions;
  const game = Game.start(dictionary, {
    ...rules,
    seats: entrants.length,
    // Any game with lives or points is a family's, whatever their numbers.
    polite: isFriendly(rules),
  });
  for (const turn of turns) if (!game.outcome) game.replay(turn as Turn);
  const player = computer(options.level as Level, { seed });
  return latest.table = { game, dictionary, entrants, player, seed };
}

const savedAs = (saved: SavedGame, { turns, outcome }: Game): SavedGame => ({
  ...saved,
  turns: [...turns],
  isOver: !!outcome,
});

function play({ game, dictionary }: Table, word: string, cutOff?: string): void {
  if (word.startsWith("/") && !dictionary.has(word)) {
    throw new WordlinkError("Use the buttons below, or tap a word for its meaning.");
  }
  // A child who looks at the keys types on after the box is cleared, and may misspell the rest.
  const isRest = cutOff && (!word.startsWith(cutOff) || !game.check(cutOff + word));
  if (isRest && game.check(word)) {
    throw new WordlinkError("Time ran out on that word. Type it again, or another.");
  }
  game.play(word);
}

/** Gives a remark, if the move leaves no turn to tell of it. */
async function make(table: Table, move: Move): Promise<string | undefined> {
  const { game, entrants } = table;
  if (typeof move === "object") play(table, move.word, move.cutOff);
  else if (move === "timeOut" || move === "dropOut") game[move]();
  else if (move === "reply") {
    const word = await table.player(game);
    if (word === undefined) game.dropOut();
    else game.play(word);
  } else if (!isFriendly(game.rules)) {
    throw new WordlinkError("Only a game with lives or points has Undo, Allow and Pass.");
  } else if (move === "pass") game.pass();
  else if (move === "allow") game.allow(peopleIn(entrants));
  else {
    const { word } = game.undo(peopleIn(entrants));
    return `${word === undefined ? "The turn" : `“${word}”`} was taken back.`;
  }
}

function slipIn(game: Game, { options: { list } }: Setup): Scene["slip"] {
  const { word, fault } = game.lastTurn ?? {};
  if (word === undefined || !fault) return undefined;
  const isUnknown = fault === "unknown-word";
  return {
    // "Zebra" is in any dictionary, though not on the farm.
    why: isUnknown && list
      ? `"${word}" is not in ${listName(String(list))}.`
      : game.explain(fault as Fault, word),
    near: isUnknown ? game.near(word).slice(0, MOST_NEAR) : [],
  };
}

const jobs = {
  /** Loads a list ahead of its game, and gives what the reader has to say of it. */
  async prepare({ options }: Setup, file?: SavedFile): Promise<Problem[]> {
    return (await openDictionary({ options, file })).notices;
  },

  async start(setup: Setup, seed: string, file?: SavedFile): Promise<SavedGame> {
    const saved = { setup, seed, turns: [], isOver: false };
    const { game } = await tableFor({ saved, file });
    const words = String(setup.options.after ?? "").split(",").map((word) => word.trim());
    for (const word of words.filter(Boolean)) {
      const fault = game.check(word);
      const why = fault
        ? game.explain(fault, word)
        : game.play(word) && "Those words would end the game.";
      if (why) throw new WordlinkError(why, { option: "after" });
    }
    return savedAs(saved, game);
  },

  async move(match: Match, move: Move): Promise<Moved> {
    const table = await tableFor(match);
    try {
      const remark = await make(table, move);
      return { saved: savedAs(match.saved, table.game), remark };
    } catch (error) {
      if (error instanceof WordlinkError && move !== "reply") return { remark: error.message };
      throw error;
    }
  },

  async scene(match: Match): Promise<Scene> {
    const { game, entrants } = await tableFor(match);
    const { rules, standings, turn, turns, next, outcome, isLastRound } = game;
    const menders = isFriendly(rules) ? peopleIn(entrants) : [];
    return {
      ...{ rules, standings, turn, turns, next, outcome, isLastRound, entrants },
      chain: turns.flatMap(({ seat, word, fault }) =>
        word === undefined || fault ? [] : { seat, word, points: scoreOf(word) }
      ),
      slip: slipIn(game, match.saved.setup),
      canUndo: turns.some(({ seat }) => menders.includes(seat)),
      allowable: game.allowable(menders),
    };
  },

  async hint(match: Match): Promise<Hint> {
    return hint((await tableFor(match)).game);
  },

  async meaning(match: Match, word: string): Promise<string | undefined> {
    const { game, dictionary } = await tableFor(match);
    const { lookUpMeaning } = await import("wordlink/definitions");
    return lookUpMeaning(dictionary, word, { lang: game.rules.lang });
  },
};

export type LinkJobs = typeof jobs;

serve(jobs);

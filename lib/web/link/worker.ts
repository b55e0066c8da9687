/** The referee and the computer. A game is its list of turns, so any worker can take it up. */
import {
  computer,
  type Entrant,
  type Fault,
  Game,
  type GameOptions,
  type Hint,
  hint,
  type Level,
  type Player,
  seatEntrants,
  type Turn,
  WordlinkError,
} from "wordlink";
import type { SavedFile, SavedGame, Setup } from "../storage/records.ts";
import { openDictionary } from "../work/lists.ts";
import type { Problem } from "../work/problem.ts";
import { serve } from "../work/serve.ts";

/** A game, and the record of its list if that is a person's own. */
export interface Match {
  saved: SavedGame;
  file?: SavedFile;
}

/** All that the page shows of a game. */
export interface Scene
  extends Pick<Game, "rules" | "standings" | "turn" | "next" | "outcome" | "isLastRound"> {
  entrants: Entrant[];
  /** Each legal word, with what it scored. */
  chain: { seat: number; word: string; points: number }[];
  turns: Turn[];
  /** What was wrong with the latest word, if anything, and words like it that are not. */
  slip?: { why: string; near: string[] };
}

interface Table extends Pick<Scene, "entrants" | "chain" | "turns" | "slip"> {
  game: Game;
  player: Player;
  seed: string;
}

/** A saved turn has a seat, and stands as it was judged. A new try has none. */
function take(table: Table, turn: Partial<Turn>): void {
  const { game } = table;
  const { turn: seat, standings } = game;
  const fault: Fault | undefined = turn.word === undefined ? undefined : game.check(turn.word);
  table.slip = fault &&
    {
      why: game.explain(fault, turn.word!),
      near: fault === "unknown-word" ? game.near(turn.word!) : [],
    };
  if (turn.seat !== undefined) game.replay(turn as Turn);
  else if (turn.word !== undefined) game.play(turn.word);
  else if (turn.fault === "timeout") game.timeOut();
  else game.dropOut();
  const taken = game.lastTurn!;
  table.turns.push(taken);
  if (!taken.fault) {
    table.chain.push({
      seat,
      word: taken.word!,
      points: game.standings[seat].score - standings[seat].score,
    });
  }
}

/** The game in hand is kept, so that the computer's choices run on as they do in the command. */
const latest: { table?: Table } = {};

async function tableFor(
  { saved: { setup: { names, options }, seed, turns }, file }: Match,
): Promise<Table> {
  if (latest.table?.seed === seed && JSON.stringify(latest.table.turns) === JSON.stringify(turns)) {
    return latest.table;
  }
  const { dictionary } = await openDictionary({ options, file });
  const entrants = seatEntrants({ names });
  const { lang, lives, points, clock, link, minLength } = options;
  const game = Game.start(
    dictionary,
    { lang, lives, points, clock, link, minLength, seats: entrants.length } as GameOptions,
  );
  const table: Table = {
    game,
    player: computer(options.level as Level, { seed }),
    seed,
    entrants,
    chain: [],
    turns: [],
  };
  for (const turn of turns) if (!game.outcome) take(table, turn as Turn);
  return latest.table = table;
}

const savedAs = (saved: SavedGame, { turns, game }: Table): SavedGame => ({
  ...saved,
  turns,
  isOver: !!game.outcome,
});

const jobs = {
  /** Loads a list ahead of its game, and gives what the reader has to say of it. */
  async prepare({ options }: Setup, file?: SavedFile): Promise<Problem[]> {
    return (await openDictionary({ options, file })).notices;
  },

  async start(setup: Setup, seed: string, file?: SavedFile): Promise<SavedGame> {
    const saved = { setup, seed, turns: [], isOver: false };
    const table = await tableFor({ saved, file });
    for (
      const word of String(setup.options.after ?? "").split(",").map((word) => word.trim()).filter(
        Boolean,
      )
    ) {
      take(table, { word });
      const why = table.slip?.why ?? (table.game.outcome && "Those words would end the game.");
      if (why) throw new WordlinkError(why, { option: "after" });
    }
    return savedAs(saved, table);
  },

  /** The game after one more try. With none given, the computer makes it. */
  async move(match: Match, turn?: Omit<Turn, "seat">): Promise<SavedGame> {
    const table = await tableFor(match);
    take(table, turn ?? { word: await table.player(table.game) });
    return savedAs(match.saved, table);
  },

  async scene(match: Match): Promise<Scene> {
    const { game, player: _player, seed: _seed, ...told } = await tableFor(match);
    const { rules, standings, turn, next, outcome, isLastRound } = game;
    return { ...told, rules, standings, turn, next, outcome, isLastRound };
  },

  async hint(match: Match): Promise<Hint> {
    return hint((await tableFor(match)).game);
  },
};

export type LinkJobs = typeof jobs;

serve(jobs);

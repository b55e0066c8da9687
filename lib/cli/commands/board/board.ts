import { memoize, memoizeWeakly, once } from "../../../base/caching.ts";
import { MAX_GAME_BYTES } from "../../../base/limits.ts";
import { givenRules, MOST_BONUS } from "../../../scrabble/board/formats/stated_rules.ts";
import { parseLayout } from "../../../scrabble/board/layout.ts";
import { learnedAppraiser } from "../../../scrabble/board/leaves.ts";
import type { BoardReadOptions, BoardRules } from "../../../scrabble/board/rules.ts";
import { BoardSolver } from "../../../scrabble/board/solver.ts";
import { GAME_NAMES } from "../../../scrabble/games.ts";
import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { defineCommand } from "../../command.ts";
import {
  LIST_FLAGS,
  NAME_FLAGS,
  type ReadFlag,
  THINKING_FLAGS,
  TILE_FLAGS,
  type TileFlag,
} from "../../flags.ts";
import { openList, readText } from "../../lists/loading.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { failure, type Results } from "../../result.ts";
import { bagFor, noteMissingLetters } from "../../tiles.ts";
import { pathOf, positionsOf, scoresOf } from "./positions.ts";
import { movesResult, playResult } from "./results.ts";

const gameReport = once(() => import("./game_report.ts"));
const lookingAhead = once(() => import("./looking_ahead.ts"));

export const command = defineCommand({
  usage: "[FILE]",
  about: `Lists the best moves in a position: a typed grid, lines of CGP, a GCG game or moves a line
each, from FILE or stdin (-). With only --rack, the board is empty. 8D runs across and D8 down; a
small letter is a blank. Exits 1 if there is no move, a play is illegal or a record is miscounted.`,
  flags: {
    rack: { value: "TILES", help: "Give or replace the rack; ? is a blank" },
    cgp: { value: "TEXT", help: "A position in one line of CGP" },
    turn: { value: "N", help: "In a game, the position before this turn" },
    limit: { value: "N", help: "The best N moves (15, or 5 by win)" },
    all: { help: "Every move" },
    sort: {
      value: "score|value|win",
      help: "value adds the worth of the tiles kept; win looks ahead",
    },
    scores: { value: "N/N", help: "Give or replace the scores, the mover's first" },
    ...THINKING_FLAGS,
    trials: { value: "N", help: "Try each of the best moves by value on exactly N deals" },
    plies: { value: "N", help: "The replies in a trial (2, or all once the bag is low)" },
    play: { value: "MOVE", help: 'Judge and score one move, such as "8D CRAAlED"' },
    review: { help: "Set each turn of a game beside the best move" },
    ...TILE_FLAGS,
    layout: { value: "FILE", help: "Other premium squares: every row, in . l L w W" },
    bonus: { value: "N", help: "The points for laying seven tiles (50, or 35 in wwf)" },
    ...NAME_FLAGS,
    ...LIST_FLAGS,
    lang: { ...LIST_FLAGS.lang, help: "This language's tiles and folding of accents" },
  },
  examples: [
    "--rack 'retina?'",
    "position.txt --rack deenosw --dict words.txt",
    "game.gcg --turn 12 --sort value",
    "position.txt --sort win --scores 312/298",
    "game.gcg --review --sort win",
    "position.txt --game wwf --play '7I WEEDS'",
  ],
  async *run(call): Results {
    const { args } = call;
    const order = args.choice("sort", ["score", "value", "win"]);
    const sort = order === "win" ? undefined : order;
    const limit = args.has("all") ? Infinity : args.number("limit");
    const play = args.text("play");
    if (args.has("all")) args.forbid(["limit"], "with --all");
    if (args.has("review")) {
      args.forbid(["rack", "cgp", "turn", "all", "play", "scores"], "with --review");
      if (!args.has("trials")) args.forbid(["limit"], "with --review");
    }
    if (order !== "win") {
      args.forbid(["effort", "threads", "trials", "plies"], "without --sort win");
      if (play === undefined) args.forbid(["scores"], "without --sort win");
    }
    if (play !== undefined) args.forbid(["limit", "all"], "with --play");
    if (args.all("play").length > 1) {
      throw badCall("--play judges one move. For several, put them in a file, one a line.");
    }
    const path = pathOf(call);
    const scores = scoresOf(call);
    const ahead = order === "win" && new (await lookingAhead()).LookingAhead(call, limit);
    const options = await readOptionsOf(call);
    const rules = givenRules(options);
    // Tiles with no known worth are refused before the list is read.
    if (sort === "value") learnedAppraiser(rules);
    if (args.has("theme")) args.forbid(["dict"], "with --theme");
    const list = await openList(call, args.path("dict"));
    const solverFor = (rules: BoardRules): BoardSolver => {
      noteMissingLetters(list, rules, args.text("tiles"));
      return solversOf(list)(args.has("names"));
    };
    if (args.has("review")) {
      const { gameIn, report } = await gameReport();
      const game = await gameIn(call, path!, options);
      const solver = solverFor(game.last.rules);
      return yield* ahead ? ahead.review(game, solver) : report(call, game, solver, sort);
    }

    const rack = args.text("rack");
    const noted = new Set<string>();
    for await (const { read, place, heading } of positionsOf(call, path, options)) {
      try {
        let position = read();
        if (rack !== undefined) position = position.withRack(rack);
        if (scores) position = position.withScores(scores);
        const solver = solverFor(position.rules);
        const unknown = solver.unknownWords(position).filter((word) => !noted.has(word));
        for (const word of unknown) noted.add(word);
        if (unknown.length > 0) {
          const opening = place ? `${place}: the` : "The";
          call.notice(
            `${opening} list lacks ${unknown.join(", ")}, on the board. Moves go around.`,
          );
        }
        if (play === undefined) {
          yield ahead
            ? await ahead.moves(position, solver, heading)
            : movesResult(position, solver.actions(position, { limit, sort }), heading);
        } else {
          yield ahead
            ? await ahead.play(position, solver, play, heading)
            : playResult(position, solver.judge(position, play, { sort }), heading);
        }
      } catch (error) {
        yield failure(error, place);
      }
    }
  },
});

/** The lines of a batch share a solver, and so what it has prepared. */
const solversOf = memoizeWeakly(({ dictionary }: OpenList) =>
  memoize((names: boolean) => new BoardSolver(dictionary, { names }))
);

/** The rules that the call gives outright. A notice that many lines would raise is shown once. */
async function readOptionsOf(
  call: Call<TileFlag | ReadFlag | "layout" | "bonus">,
): Promise<BoardReadOptions> {
  const { args, lang } = call;
  const name = args.path("layout");
  const shown = new Set<string>();
  return {
    lang,
    game: args.choice("game", GAME_NAMES),
    bonus: args.number("bonus", 0, MOST_BONUS),
    bag: args.has("tiles") ? await bagFor(call) : undefined,
    layout: name === undefined
      ? undefined
      : parseLayout(await readText(call, name, MAX_GAME_BYTES), { name }),
    onNotice({ message, wording }): void {
      if (!shown.has(message)) call.notice(wording);
      shown.add(message);
    },
  };
}

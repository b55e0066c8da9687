import { refusal } from "../../../base/errors.ts";
import { writeMove } from "../../../scrabble/board/formats/move_notation.ts";
import {
  type GameRecord,
  type Miscount,
  type ReviewedTurn,
  reviewGame,
  sumUpReview,
} from "../../../scrabble/board/review.ts";
import type { BoardReadOptions, BoardRules } from "../../../scrabble/board/rules.ts";
import type { BoardSolver, MoveOptions } from "../../../scrabble/board/solver.ts";
import type { Call } from "../../call.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import type { ReadFlag } from "../../flags.ts";
import { Progress } from "../../progress.ts";
import type { Results } from "../../result.ts";
import { type Line, styled } from "../../terminal.ts";
import { readingsOf } from "./positions.ts";
import { moveText, numberTable } from "./results.ts";

/** The results of `board --review`: a line of JSON for each turn and one of totals, or two tables. */
export async function* report(
  call: Call<ReadFlag>,
  path: string,
  options: BoardReadOptions,
  solverFor: (rules: BoardRules) => BoardSolver,
  sort: MoveOptions["sort"],
): Results {
  const game = await gameIn(call, path, options);
  const solver = solverFor(game.last.rules);
  const progress = new Progress(call.host, game.turns.length);
  const turns: ReviewedTurn[] = [];
  for (const turn of reviewGame(game, solver, { sort })) {
    turns.push(turn);
    progress.advance();
  }
  const { totals, wrong, miscounts } = sumUpReview(game, turns);
  const shown = (points: number): string =>
    points.toFixed(sort === "value" ? 1 : 0).padStart("Missed".length);
  yield {
    exit: wrong.length + miscounts.length > 0 ? NEGATIVE : DONE,
    json: () => [...turns, { totals, ...miscounts.length > 0 && { miscounts } }],
    *text(): Iterable<Line> {
      yield* numberTable(
        ["Turn", "Player", "Rack", "Move", "Score", "Best", "Score", "Missed", "Not in the list"],
        turns.map(({ turn, player, rack, move, score, best, missed, unknown, withdrawn }) => [
          turn,
          player,
          rack,
          moveText(move) + (withdrawn ? " (challenged off)" : ""),
          score,
          best ? moveText(writeMove(best)) : "",
          best?.score ?? "",
          missed > 0 ? shown(missed) : "",
          unknown.join(" "),
        ]),
      );
      yield "";
      yield* numberTable(
        ["Player", "Turns", "Scored", "Missed", "Final score"],
        totals.map((sum) => [sum.player, sum.turns, sum.score, shown(sum.missed), sum.final]),
      );
      for (const { turn, move, recorded, score } of wrong) {
        const said = `${moveText(move)} is recorded as ${recorded}, but scores ${score}.`;
        yield styled(`Turn ${turn}: ${said}`, "red");
      }
      for (const miscount of miscounts) yield styled(miscountText(miscount), "red");
    },
  };
}

async function gameIn(
  call: Call<ReadFlag>,
  path: string,
  options: BoardReadOptions,
): Promise<GameRecord> {
  const { value } = await readingsOf(call, path, options).next();
  if (value.game) return value.game;
  if (value.error && ["gcg", "moves"].includes(value.format)) throw value.error;
  const name = path === "-" ? "stdin" : path;
  throw refusal("bad-game", `${name}:1: This is not a GCG game: it has no players and no turns.`);
}

function miscountText({ kind, turn, player, recorded, right }: Miscount): string {
  const opening = {
    total: `Turn ${turn}: the total of ${player} is`,
    withdrawal: `Turn ${turn}: what ${player} loses for the challenge is`,
    "last-rack": `At the end: the last rack, for ${player}, is`,
  }[kind];
  return `${opening} recorded as ${recorded}, but should be ${right}.`;
}

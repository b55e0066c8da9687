import { refusal } from "../../../base/errors.ts";
import { writeMove } from "../../../scrabble/board/formats/move_notation.ts";
import {
  type GameRecord,
  type Miscount,
  type ReviewedTurn,
  reviewGame,
  type ReviewTotal,
  sumUpReview,
} from "../../../scrabble/board/review.ts";
import type { BoardReadOptions } from "../../../scrabble/board/rules.ts";
import type { BoardSolver, MoveOptions } from "../../../scrabble/board/solver.ts";
import type { Call } from "../../call.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import type { ReadFlag } from "../../flags.ts";
import { Progress } from "../../progress.ts";
import type { Results } from "../../result.ts";
import { type Line, styled } from "../../terminal.ts";
import { readingsOf } from "./positions.ts";
import { type Cell, moveText, numberTable } from "./results.ts";

/** The results of `board --review`: a line of JSON for each turn and one of totals, or two tables. */
export async function* report(
  { host }: Call<never>,
  game: GameRecord,
  solver: BoardSolver,
  sort: MoveOptions["sort"],
): Results {
  const progress = new Progress(host, game.turns.length);
  const turns: ReviewedTurn[] = [];
  for (const turn of reviewGame(game, solver, { sort })) {
    turns.push(turn);
    progress.advance();
  }
  const { totals, exit, faults, json } = summedUp(game, turns);
  const shown = (points: number): string =>
    points.toFixed(sort === "value" ? 1 : 0).padStart("Missed".length);
  yield {
    exit,
    json: () => [...turns, json],
    text: () => [
      ...numberTable(
        [...PLAYED_HEADER, "Best", "Score", "Missed", "Not in the list"],
        turns.map((turn) => [
          ...playedCells(turn),
          turn.best ? moveText(writeMove(turn.best)) : "",
          turn.best?.score ?? "",
          turn.missed > 0 ? shown(turn.missed) : "",
          turn.unknown.join(" "),
        ]),
      ),
      "",
      ...numberTable(
        ["Player", "Turns", "Scored", "Missed", "Final score"],
        totals.map((sum) => [sum.player, sum.turns, sum.score, shown(sum.missed), sum.final]),
      ),
      ...faults,
    ],
  };
  if (sort === "value") {
    host.tip("Value does not look ahead, and can misjudge an endgame. --sort win does.");
  }
}

export const PLAYED_HEADER: readonly string[] = ["Turn", "Player", "Rack", "Move", "Score"];

export function playedCells(
  { turn, player, rack, move, withdrawn, score }: ReviewedTurn,
): Cell[] {
  return [turn, player, rack, moveText(move) + (withdrawn ? " (challenged off)" : ""), score];
}

/** The totals of a review, and the numbers that its record has wrong. */
export function summedUp(
  game: GameRecord,
  turns: readonly ReviewedTurn[],
): { totals: ReviewTotal[]; exit: number; faults: Line[]; json: object } {
  const { totals, wrong, miscounts } = sumUpReview(game, turns);
  const faults = [
    ...wrong.map(({ turn, move, recorded, score }) =>
      `Turn ${turn}: ${moveText(move)} is recorded as ${recorded}, but scores ${score}.`
    ),
    ...miscounts.map(miscountText),
  ];
  return {
    totals,
    exit: faults.length > 0 ? NEGATIVE : DONE,
    faults: faults.map((fault) => styled(fault, "red")),
    json: { totals, ...miscounts.length > 0 && { miscounts } },
  };
}

export async function gameIn(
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

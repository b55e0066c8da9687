import { parseGcg } from "../../../scrabble/board/formats/gcg.ts";
import { writeMove } from "../../../scrabble/board/formats/move_notation.ts";
import { type ReviewedTurn, reviewGame, sumUpReview } from "../../../scrabble/board/review.ts";
import type { BoardRules } from "../../../scrabble/board/rules.ts";
import type { BoardSolver, MoveOptions } from "../../../scrabble/board/solver.ts";
import type { Call } from "../../call.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import type { ReadFlag } from "../../flags.ts";
import { readText } from "../../lists/loading.ts";
import { Progress } from "../../progress.ts";
import type { Results } from "../../result.ts";
import { headedTable, type Line, styled } from "../../terminal.ts";
import { moveText } from "./results.ts";

/** The results of `board --review`: a line of JSON for each turn and one of totals, or two tables. */
export async function* report(
  call: Call<ReadFlag>,
  path: string,
  rules: BoardRules,
  solver: BoardSolver,
  sort: MoveOptions["sort"],
): Results {
  const game = parseGcg(await readText(call, path), { rules, name: path === "-" ? "stdin" : path });
  const progress = new Progress(call.host, game.turns.length);
  const turns: ReviewedTurn[] = [];
  for (const turn of reviewGame(game, solver, { sort })) {
    turns.push(turn);
    progress.advance();
  }
  const { totals, wrong } = sumUpReview(game, turns);
  const shown = (points: number): string =>
    points.toFixed(sort === "value" ? 1 : 0).padStart("Missed".length);
  yield {
    exit: wrong.length > 0 ? NEGATIVE : DONE,
    json: () => [...turns, { totals }],
    *text(): Iterable<Line> {
      yield* table(
        ["Turn", "Player", "Rack", "Move", "Score", "Best", "Score", "Missed", "Not in the list"],
        turns.map(({ turn, player, rack, move, score, best, missed, unknown }) => [
          turn,
          player,
          rack,
          moveText(move),
          score,
          best ? moveText(writeMove(best)) : "",
          best?.score ?? "",
          missed > 0 ? shown(missed) : "",
          unknown.join(" "),
        ]),
      );
      yield "";
      yield* table(
        ["Player", "Turns", "Scored", "Missed", "Final score"],
        totals.map((sum) => [sum.player, sum.turns, sum.score, shown(sum.missed), sum.final]),
      );
      for (const { turn, move, recorded, score } of wrong) {
        const said = `${moveText(move)} is recorded as ${recorded}, but scores ${score}.`;
        yield styled(`Turn ${turn}: ${said}`, "red");
      }
    },
  };
}

/** Numbers are set to the right of their columns. */
function table(header: string[], rows: (string | number)[][]): Line[] {
  return headedTable([
    header,
    ...rows.map((row) =>
      row.map((cell, i) =>
        typeof cell === "number" ? String(cell).padStart(header[i].length) : cell
      )
    ),
  ]);
}

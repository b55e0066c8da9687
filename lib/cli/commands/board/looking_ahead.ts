// `board --sort win`. No other call loads this, or the searches behind it.

import { MAX_TRIALS } from "../../../base/limits.ts";
import { writeMove } from "../../../scrabble/board/formats/move_notation.ts";
import { EMPTY } from "../../../scrabble/board/notation.ts";
import type { BoardPosition } from "../../../scrabble/board/position.ts";
import type { GameRecord } from "../../../scrabble/board/review.ts";
import type { BoardSolver } from "../../../scrabble/board/solver.ts";
import { reviewChances, type TurnChances } from "../../../scrabble/lookahead/chance_review.ts";
import {
  checkLookAhead,
  lookAhead,
  type LookAheadOptions,
} from "../../../scrabble/lookahead/outlook.ts";
import type { Call } from "../../call.ts";
import type { ThinkingFlag } from "../../flags.ts";
import { Progress } from "../../progress.ts";
import type { Result, Results } from "../../result.ts";
import { thinkingOf } from "../../thinking.ts";
import { chanceReport, comparison, outlookResult } from "./chance_results.ts";
import { moveText, playResult } from "./results.ts";

type AheadCall = Call<ThinkingFlag | "trials" | "plies" | "scores">;

export class LookingAhead {
  readonly #call: AheadCall;
  readonly #options: LookAheadOptions;

  constructor(call: AheadCall, limit?: number) {
    const { args } = call;
    this.#call = call;
    this.#options = {
      limit,
      trials: args.number("trials", 1, MAX_TRIALS),
      plies: args.number("plies"),
      // Not a fresh one: without `--seed` too, one question has one answer.
      seed: args.text("seed"),
      ...thinkingOf(call),
    };
  }

  async moves(position: BoardPosition, solver: BoardSolver, heading?: string): Promise<Result> {
    const { tell } = new Progress(this.#call.host);
    let leader: string | undefined;
    const outlook = await lookAhead(solver, position, {
      ...this.#options,
      onOutlook: ({ moves: [best] }) => leader = `${moveText(writeMove(best))} leads`,
      onProgress: (share) => tell(share, leader),
    });
    this.#noteMissingScores(position);
    return outlookResult(position, outlook, heading);
  }

  /** A move is weighed as the one turn of a game. */
  async play(
    position: BoardPosition,
    solver: BoardSolver,
    move: string,
    heading?: string,
  ): Promise<Result> {
    const judgement = solver.judge(position, move);
    if (!judgement.legal) return playResult(position, judgement, heading);
    const options = { ...this.#options, onProgress: new Progress(this.#call.host).tell };
    checkLookAhead(position.board, options);
    const turn = { position, move, player: "", rack: position.rack, recorded: 0, total: 0 };
    const game = { players: [], events: [turn], turns: [turn], last: position };
    const [reviewed] = await Array.fromAsync(reviewChances(game, solver, options));
    const { win, lost, missed, best, proved } = reviewed;
    this.#noteMissingScores(position);
    const json = { win, lost, missed, best, proved };
    return playResult(position, judgement, heading, { json, lines: comparison(reviewed) });
  }

  /** It takes a while, so each turn's JSON is given as soon as it is known. */
  async *review(game: GameRecord, solver: BoardSolver): Results {
    const { tell } = new Progress(this.#call.host);
    const turns: TurnChances[] = [];
    const onProgress = (share: number): void =>
      tell(share, `turn ${turns.length + 1} of ${game.turns.length}`);
    for await (const turn of reviewChances(game, solver, { ...this.#options, onProgress })) {
      turns.push(turn);
      yield { json: () => [turn] };
    }
    yield chanceReport(game, turns);
  }

  #noteMissingScores({ board, scores }: BoardPosition): void {
    const { args, host } = this.#call;
    if (args.has("scores") || scores.some(Boolean) || board.cells.every((code) => code === EMPTY)) {
      return;
    }
    host.tip("The position has no scores, so the game is taken as level. Add --scores 312/298.");
  }
}

import { bagSize, type Board, pointsOfAll, unseenTiles } from "../board/board.ts";
import { endgameValuation, learnedAppraiser, learnedGame } from "../board/leaves.ts";
import type { ScoredAction } from "../board/move.ts";
import { MOST_SCORELESS_TURNS, mostExchanged } from "../board/rules.ts";
import type { Fork, MoveGenerator, Valuation } from "../board/search/generator.ts";
import type { Appraiser } from "../board/search/hand.ts";
import type { Strip } from "../board/search/strip.ts";
import { Draws } from "./draws.ts";
import { type Odds, oddsIn, outcomeOf } from "./odds.ts";

/** Trials of some moves, each on the same `count` deals from number `first` on. */
export interface TrialOrder {
  actions: ScoredAction[];
  seed: string;
  first: number;
  count: number;
  /** The replies that follow each move, unless the game ends first. */
  plies: number;
}

/** A certain win. Tallies are whole numbers, so they add up alike however the trials are shared out. */
export const CERTAIN = 1_000_000;
/** Leads are tallied in parts of a point. */
export const POINT = 10;
/** A point of lead counts as this much of a win, which decides only between equal chances. */
const LEAD_MERIT = 2e-5;

/** One figure for a chance and a lead, in the units of a tally. */
export const meritOf = (win: number, lead: number): number =>
  win + lead * (LEAD_MERIT * CERTAIN / POINT);

/** What some trials came to, as sums. */
export interface Tally {
  /** By move. */
  wins: number[];
  leads: number[];
  /** Over the deals, the variance of the moves' merits in each, in units of `CERTAIN`. */
  scatter: number;
  /** The replies that were made. */
  steps: number;
}

export function runTrials(generator: MoveGenerator, board: Board, order: TrialOrder): Tally {
  const { actions, first, count, plies } = order;
  const { strip } = generator;
  const draws = new Draws(unseenTiles(board), order.seed);
  const trial = new Trial(generator, board, draws, plies);
  const forks = actions.map((action) => forkOf(strip, board, action));
  // Once the bag is empty, the worth of a reply depends on what the mover drew.
  const sharing = forks.filter(({ inBag }) => inBag > 0);
  const appraise = learnedAppraiser(board.rules);
  const tally = { wins: actions.map(() => 0), leads: actions.map(() => 0), scatter: 0, steps: 0 };
  for (let deal = first; deal < first + count; deal++) {
    draws.deal(deal);
    const replies = generator.bestOnEach(sharing, draws.restart(), appraise);
    let sum = 0;
    let squares = 0;
    for (let i = 0, shared = 0; i < actions.length; i++) {
      strip.state.set(forks[i].state);
      tally.steps += trial.play(actions[i], forks[i].inBag > 0 ? replies[shared++] : undefined);
      const { win, lead } = trial;
      tally.wins[i] += win;
      tally.leads[i] += lead;
      sum += meritOf(win, lead);
      squares += meritOf(win, lead) ** 2;
    }
    const variance = (squares - sum * sum / actions.length) / Math.max(1, actions.length - 1);
    tally.scatter += Math.ceil(variance / CERTAIN);
  }
  return tally;
}

function forkOf(strip: Strip, board: Board, action: ScoredAction): Fork & { inBag: number } {
  strip.take(board.cells);
  const before = strip.state.slice();
  let inBag = bagSize(unseenTiles(board));
  if (!("exchange" in action)) {
    strip.lay(action);
    inBag -= board.rack.length - action.kept.length;
  }
  const unlike = strip.linesUnlike(before);
  return {
    state: strip.state.slice(),
    changed: [...unlike],
    unchanged: strip.lines.filter((line) => !unlike.has(line)),
    mostExchanged: mostExchanged(board.rules, inBag),
    inBag,
  };
}

/** Plays on from a move, by value. Seat 0 is the mover's. */
class Trial {
  /** How the last one ended for the mover, in the units of a tally. */
  win = 0;
  lead = 0;
  readonly #generator: MoveGenerator;
  readonly #board: Board;
  readonly #draws: Draws;
  readonly #plies: number;
  readonly #appraise: Appraiser;
  readonly #odds: Odds;
  /** By seat: the rack, and the worth of the tiles last kept. */
  readonly #racks: (readonly number[])[] = [[], []];
  readonly #worths = new Float64Array(2);

  constructor(generator: MoveGenerator, board: Board, draws: Draws, plies: number) {
    this.#generator = generator;
    this.#board = board;
    this.#draws = draws;
    this.#plies = plies;
    this.#appraise = learnedAppraiser(board.rules);
    this.#odds = oddsIn(learnedGame(board.rules));
  }

  /** The strip has the move's tiles already, and its reply may be known. It returns the number of replies. */
  play(move: ScoredAction, reply?: ScoredAction): number {
    const { rules, scores } = this.#board;
    const racks = this.#racks;
    const draws = this.#draws;
    let { scorelessTurns } = this.#board;
    let lead = scores[0] - scores[1];
    let action = move;
    racks[1] = draws.restart();
    for (let ply = 0, seat = 0;; ply++, seat = 1 - seat) {
      const sign = seat === 0 ? 1 : -1;
      lead += sign * action.score;
      scorelessTurns = action.score > 0 ? 0 : scorelessTurns + 1;
      racks[seat] = draws.refill(action.kept, seat === 0);
      this.#worths[seat] = (action.value ?? 0) - action.score;
      const isOut = racks[seat].length === 0;
      if (isOut || scorelessTurns >= MOST_SCORELESS_TURNS) {
        const left = pointsOfAll(rules, racks[1]) - pointsOfAll(rules, racks[0]);
        lead += isOut ? 2 * left : left;
        this.#end(outcomeOf(lead), lead);
        return ply;
      }
      if ("exchange" in action) draws.putBack(action.exchange, seat === 0);
      if (ply === this.#plies) {
        this.#estimate(lead, -sign);
        return ply;
      }
      if (ply > 0 && !("exchange" in action)) this.#generator.strip.lay(action);
      action = ply === 0 && reply ? reply : this.#reply(1 - seat);
    }
  }

  #reply(seat: number): ScoredAction {
    const { rules } = this.#board;
    const { inBag } = this.#draws;
    const rack = this.#racks[seat];
    const valuation: Valuation = inBag > 0
      ? { appraise: this.#appraise, mostExchanged: mostExchanged(rules, inBag) }
      : endgameValuation(pointsOfAll(rules, this.#racks[1 - seat]));
    return this.#generator.bestOnStrip(rack, 1, valuation)[0] ??
      { exchange: [], score: 0, kept: rack };
  }

  /** `next` is 1 if the mover is to move, or else -1. */
  #estimate(lead: number, next: number): void {
    const { inBag } = this.#draws;
    const worths = this.#worths;
    const final = next * this.#odds.finalLead(next * (lead + worths[0] - worths[1]), inBag);
    this.#end(this.#odds.chance(final, inBag), final);
  }

  #end(chance: number, lead: number): void {
    this.win = Math.round(chance * CERTAIN);
    this.lead = Math.round(lead * POINT);
  }
}

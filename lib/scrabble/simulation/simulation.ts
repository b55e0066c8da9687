// Monte Carlo simulation of candidate moves, as a race.
//
// A *deal* is one order of the unseen tiles, and a *trial* is a move played on a deal and followed
// by some *replies*, each the best by value. It ends in a chance of winning: that of the game, if
// the game is over, or else the learned odds for its lead and bag. The *field* is the moves still
// in the race. In each *round* the whole field is tried on the same new deals, so that luck cancels
// between moves. Then a move is *dropped* if it is too far behind to catch up, and as the budget is
// spent the field is halved in any case. A *step* is one reply.
//
// Always: a deal depends only on the seed and its number, tallies are whole numbers, and moves are
// dropped only between rounds. So it makes no difference who runs a round, or in how many pieces.
//
// After 40 deals, three moves have won 61, 59 and 48% of the time, and luck leaves each gap in
// doubt by 2 points. The third is dropped, and the budget goes to the other two.

import type { ScoredAction } from "../board/move.ts";
import { CERTAIN, meritOf, POINT, type Tally, type TrialOrder } from "./trials.ts";

/** About five seconds of one core. */
export const SIMULATION_STEPS = 100_000;
/** Fewer would leave the doubt itself in doubt. */
const FIRST_DEALS = 24;
/** A round adds at most this share to the deals so far, and spends at most that of the budget. */
const MOST_GROWTH = 0.5;
const MOST_OF_BUDGET = 1 / 16;
/** A move is dropped when it is this many standard errors behind. */
const DOUBTS = 2.5;
/** The field is down to two by this share of the budget. */
const LAST_HALVING = 0.8;
/** The moves that will be shown stay for this share of it, so that their chances can be trusted. */
const SHOWN_STAY = 0.25;
/** A round of a fixed number of trials has about this many, so that there is news along the way. */
const TRIALS_IN_ROUND = 10_000;

export interface Prospect {
  action: ScoredAction;
  win: number;
  lead: number;
  trials: number;
}

export interface SimulationPlan {
  actions: ScoredAction[];
  seed: string;
  plies: number;
  /** Exactly this many for each move. Without it, the moves race for `steps`. */
  trials?: number;
  steps: number;
  /** How many of the best will be shown, and a move that stays to the end to be measured by them. */
  shown: number;
  also?: ScoredAction;
}

/** A move's means, and its sums while it is in the field, in the units of a tally. */
interface Runner extends Prospect {
  wins: number;
  leads: number;
}

export class Simulation {
  readonly #plan: SimulationPlan;
  readonly #runners: Runner[];
  /** The best first. */
  #field: Runner[];
  #deals = 0;
  #steps = 0;
  #scatter = 0;
  #stepsInTrial = 0;
  #isSettled = false;

  constructor(plan: SimulationPlan) {
    this.#plan = plan;
    const unrun = { win: 0, lead: 0, trials: 0, wins: 0, leads: 0 };
    this.#runners = plan.actions.map((action) => ({ action, ...unrun }));
    this.#field = [...this.#runners];
  }

  /** How far it has come, from 0 to 1. */
  get share(): number {
    const { trials, steps } = this.#plan;
    if (trials !== undefined) return this.#deals / trials;
    return this.#isSettled ? 1 : Math.min(1, this.#steps / steps);
  }

  /** In the order of the plan. */
  get prospects(): Prospect[] {
    return this.#runners.map(({ action, win, lead, trials }) => ({
      action,
      win: Math.max(0, Math.min(1, win / CERTAIN)),
      lead: lead / POINT,
      trials,
    }));
  }

  nextRound(): TrialOrder {
    const { seed, plies } = this.#plan;
    const actions = this.#field.map(({ action }) => action);
    return { actions, seed, plies, first: this.#deals, count: Math.ceil(this.#dealsInRound()) };
  }

  /** Takes the tallies of the round's pieces. */
  endRound({ count }: TrialOrder, tallies: readonly Tally[]): void {
    const field = this.#field;
    const sum = (of: (tally: Tally) => number): number =>
      tallies.reduce((sum, tally) => sum + of(tally), 0);
    const steps = sum(({ steps }) => steps);
    this.#deals += count;
    this.#steps += steps;
    this.#scatter += sum(({ scatter }) => scatter);
    this.#stepsInTrial = steps / count / field.length;
    const drift = { win: 0, lead: 0 };
    for (const [i, runner] of field.entries()) {
      const trials = this.#deals;
      const wins = runner.wins + sum(({ wins }) => wins[i]);
      const leads = runner.leads + sum(({ leads }) => leads[i]);
      drift.win += (wins / trials - runner.win) / field.length;
      drift.lead += (leads / trials - runner.lead) / field.length;
      Object.assign(runner, { trials, wins, leads, win: wins / trials, lead: leads / trials });
    }
    // The luck of the early deals was every move's, so dropped moves keep their distance.
    for (const runner of this.#runners) {
      if (runner.trials === this.#deals) continue;
      runner.win += drift.win;
      runner.lead += drift.lead;
    }
    if (this.#plan.trials === undefined) this.#narrow();
  }

  #dealsInRound(): number {
    const { trials, steps } = this.#plan;
    const { length } = this.#field;
    if (trials !== undefined) return Math.min(trials - this.#deals, TRIALS_IN_ROUND / length);
    // A field that is huge for its budget gets fewer, so that `effort` still bounds the time.
    if (this.#deals === 0) return Math.min(FIRST_DEALS, steps / 2 / length);
    const spent = Math.min(steps * MOST_OF_BUDGET, steps - this.#steps);
    return Math.min(this.#deals * MOST_GROWTH, spent / this.#stepsInTrial / length);
  }

  #narrow(): void {
    const { actions, steps, shown, also } = this.#plan;
    const merit = ({ win, lead }: Runner): number => meritOf(win, lead);
    const field = this.#field.sort((a, b) => merit(b) - merit(a));
    const share = this.#steps / steps;
    const room = actions.length * (2 / actions.length) ** Math.min(1, share / LAST_HALVING);
    const doubt = Math.sqrt(2 * this.#scatter * CERTAIN) / this.#deals;
    const least = merit(field[0]) - DOUBTS * doubt;
    const contenders = field.slice(0, Math.round(room)).filter((runner) => merit(runner) >= least);
    const staying = share < SHOWN_STAY ? shown : 0;
    this.#field = field.filter((runner, place) =>
      place < Math.max(contenders.length, staying) || runner.action === also
    );
    this.#isSettled = this.#stepsInTrial === 0 || (contenders.length <= 1 && staying === 0);
  }
}

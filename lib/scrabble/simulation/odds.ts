import learned from "./odds.json" with { type: "json" };
import { memoize } from "../../base/caching.ts";
import type { GameName } from "../games.ts";

/**
 * What a lead is worth to the player to move. Each is given at some sizes of the bag, and runs
 * straight between them.
 */
export interface LearnedOdds {
  bags: number[];
  /** The points that it is worth to have the move. */
  edges: number[];
  /** The points that multiply the odds of winning by e. */
  scales: number[];
}

/** The place of the last of some bags that is not above one, and how far it is on to the next. */
export function between(bags: readonly number[], inBag: number): [place: number, share: number] {
  const place = Math.min(bags.findLastIndex((bag) => bag <= inBag), bags.length - 2);
  return [place, Math.min(1, (inBag - bags[place]) / (bags[place + 1] - bags[place]))];
}

/** By the size of the bag. A lead counts the worth of the tiles that each player last kept. */
export class Odds {
  readonly #edges: Float64Array;
  readonly #scales: Float64Array;

  constructor({ bags, edges, scales }: LearnedOdds) {
    const filledIn = (known: number[]): Float64Array =>
      new Float64Array(bags.at(-1)! + 1).map((_, inBag) => {
        const [place, share] = between(bags, inBag);
        return known[place] * (1 - share) + known[place + 1] * share;
      });
    this.#edges = filledIn(edges);
    this.#scales = filledIn(scales);
  }

  /** The lead that the player to move can expect at the end. */
  finalLead(lead: number, inBag: number): number {
    return lead + this.#edges[inBag];
  }

  /** The chance of winning for a player who can expect a final lead. */
  chance(finalLead: number, inBag: number): number {
    return 1 / (1 + Math.exp(-finalLead / this.#scales[inBag]));
  }
}

export const oddsIn: (game: GameName) => Odds = memoize((game) => new Odds(learned[game]));

/** The chance of winning a game that is over. A draw is half. */
export const outcomeOf = (lead: number): number => (Math.sign(lead) + 1) / 2;

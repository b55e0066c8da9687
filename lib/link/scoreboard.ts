import { leastBy } from "../base/collections.ts";
import type { Rules } from "./rules.ts";

/** The players' places in turn order, from 0 for the one who opens. */
export type Seat = number;

/** How one player stands. */
export interface Standing {
  /** The wrong words that it would take to put the player out. */
  readonly lives: number;
  /** The letters of all the player's words, and any head start. */
  readonly score: number;
  /** Whether the player has run out of lives, or given up. */
  readonly isOut: boolean;
}

/** Whose turn it is, who is still in, and who leads. It knows nothing of words. */
export class Scoreboard {
  turn: Seat = 0;
  standings: readonly Standing[];

  constructor({ seats, lives = 1, headStarts = [] }: Rules) {
    this.standings = Array.from(
      { length: seats },
      (_, seat) => ({ lives, score: headStarts[seat] ?? 0, isOut: false }),
    );
  }

  get seatsIn(): Seat[] {
    return [...this.standings.keys()].filter((seat) => !this.standings[seat].isOut);
  }

  /** Of those still in, the one with the highest score, unless there is a tie. */
  get leader(): Seat | undefined {
    const leaders = leastBy(this.seatsIn, (seat) => -this.standings[seat].score);
    return leaders.length === 1 ? leaders[0] : undefined;
  }

  score(points: number): void {
    this.#change({ score: this.standings[this.turn].score + points });
  }

  /** Returns whether that puts the player out. */
  loseLife(): boolean {
    const lives = this.standings[this.turn].lives - 1;
    this.#change({ lives, isOut: lives === 0 });
    return lives === 0;
  }

  putOut(): void {
    this.#change({ isOut: true });
  }

  /** Passes the turn on. Returns the winner, if that ends a round and the leader has the points. */
  pass(points = Infinity): Seat | undefined {
    const { seatsIn } = this;
    const next = seatsIn.find((seat) => seat > this.turn);
    this.turn = next ?? seatsIn[0];
    if (next !== undefined) return undefined;
    const { leader } = this;
    return leader !== undefined && this.standings[leader].score >= points ? leader : undefined;
  }

  #change(change: Partial<Standing>): void {
    this.standings = this.standings.with(this.turn, { ...this.standings[this.turn], ...change });
  }
}

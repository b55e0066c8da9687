// The exact endgame: with an empty bag both racks are known, and the best play can be proved.

import type { Board } from "../board/board.ts";
import { squaresOf } from "../board/layout.ts";
import type { Action, ScoredAction } from "../board/move.ts";
import { EMPTY } from "../board/notation.ts";
import type { WordTable } from "../board/search/word_table.ts";
import { MOVE, PASS, SCORE } from "./moves.ts";
import { Search } from "./search.ts";
import { ENDLESS } from "./table.ts";
import { type Ply, Variation } from "./variation.ts";

/** The steps that take about five seconds of one core. */
export const ENDGAME_STEPS = 250_000_000;
const STEPS_BETWEEN_NEWS = ENDGAME_STEPS / 50;

/** A first move, and what follows it. */
export interface EndgameLine {
  action: ScoredAction;
  /** The mover's points from here on, less the other's. */
  gain: number;
  /** The rest of the game, the other player's move first. A pass is an exchange of nothing. */
  replies: Action[];
}

export interface Endgame {
  /** Every gain is exact, every reply is a best one, and no other first move is better. */
  proved: boolean;
  /** The steps that were spent. */
  steps: number;
  /** The best first. */
  lines: EndgameLine[];
  /** That of the move in the options, if it is legal. */
  also: EndgameLine | undefined;
}

export interface EndgameOptions {
  /** The most lines. */
  limit: number;
  /** The budget. Listing the first moves and writing out the lines may go beyond it. */
  steps: number;
  /** A first move whose line is wanted, even if it is not among the best. */
  also?: Action;
  /** Hears the best so far, at once and then now and again, with the share of the budget spent. */
  onNews?(sofar: Endgame, share: number): void;
}

/** The best first moves with an empty bag. Both racks must be whole, and neither empty. */
export function solveEndgame(board: Board, words: WordTable, options: EndgameOptions): Endgame {
  return new Solver(board, words, options).solve();
}

/** A first move. */
interface Opening {
  move: number;
  /** From the deepest search of it. For one that is not among the best, it is only a ceiling. */
  gain: number;
  /** Proved bounds. */
  least: number;
  most: number;
  /** Best play after it, once that is proved. */
  replies?: Action[];
}

const byGain = (a: Opening, b: Opening): number => b.gain - a.gain;

class Solver {
  readonly #options: EndgameOptions;
  readonly #variation: Variation;
  readonly #search: Search;
  readonly #start: Ply;
  readonly #openings: Opening[];
  readonly #also?: Opening;
  /** The best so far, as they stood when they were last ranked together. */
  #leaders: Opening[];
  #news?: Endgame;

  constructor(board: Board, words: WordTable, options: EndgameOptions) {
    this.#options = options;
    const variation = this.#variation = new Variation(board, words);
    const search = this.#search = new Search(variation, () => this.#allowance());
    const start = this.#start = variation.plies[0];
    const { from, to } = start.mover;
    const moves = [...Array.from({ length: (to - from) / MOVE }, (_, i) => from + i * MOVE), PASS];
    search.outlook.take(start);
    this.#openings = moves.map((move) => {
      const gain = search.guess(start, move);
      if (variation.isLast(start, move)) return { move, gain, least: gain, most: gain };
      return { move, gain, least: -ENDLESS, most: search.outlook.ceiling(start, move) };
    }).sort(byGain);
    this.#leaders = this.#openings.slice(0, options.limit);
    const wanted = options.also && laidBy(board, options.also);
    this.#also = wanted === undefined
      ? undefined
      : this.#openings.find(({ move }) =>
        laidBy(board, variation.actionOf(start, move)) === wanted
      );
  }

  solve(): Endgame {
    let isProved = false;
    for (let depth = 0; !isProved && !this.#search.isStopped; depth++) {
      if (this.#options.onNews) this.#news = this.#result(false);
      isProved = this.#rank(depth);
    }
    return this.#result(isProved && this.#proveReplies() && !this.#variation.moves.isShort);
  }

  #allowance(): number {
    const { steps: budget, onNews } = this.#options;
    const { steps } = this.#variation.moves;
    if (steps < budget) onNews?.({ ...this.#news!, steps }, steps / budget);
    return Math.min(budget - steps, STEPS_BETWEEN_NEWS);
  }

  /** Ranks the first moves by a search of one depth, and says whether that proved the ranking. */
  #rank(depth: number): boolean {
    const { limit } = this.#options;
    const search = this.#search;
    const leaders: Opening[] = [];
    for (const opening of this.#openings) {
      const bar = leaders.length < limit || opening === this.#also
        ? -ENDLESS
        : leaders.at(-1)?.gain ?? ENDLESS;
      const gain = this.#measure(opening, bar, depth);
      if (search.isStopped) break;
      opening.gain = gain;
      if (gain <= bar) continue;
      leaders.splice(leaders.findLastIndex((leader) => leader.gain >= gain) + 1, 0, opening);
      if (leaders.length > limit) leaders.pop();
    }
    if (leaders.length >= this.#leaders.length) this.#leaders = leaders;
    else this.#leaders.sort(byGain);
    if (search.isStopped) return false;

    const isLeader = new Set(leaders);
    const others = this.#openings.filter((opening) => !isLeader.has(opening)).sort(byGain);
    [...leaders, ...others].forEach((opening, i) => this.#openings[i] = opening);
    const bar = leaders.at(-1)?.gain ?? ENDLESS;
    return this.#shown().every(({ least, most }) => least === most) &&
      others.every(({ most }) => most <= bar);
  }

  #shown(): Opening[] {
    return this.#also ? [...this.#leaders, this.#also] : this.#leaders;
  }

  /** A move's gain by MTD(f), or just a ceiling on it if that is no higher than the bar. */
  #measure(opening: Opening, bar: number, depth: number): number {
    const search = this.#search;
    let { least, most } = opening;
    let gain = bar > -ENDLESS ? bar + 1 : opening.gain;
    while (least < most && most > bar) {
      const target = Math.min(Math.max(gain, least + 1, bar + 1), most);
      gain = search.searchMove(this.#start, opening.move, target, depth);
      if (search.isStopped) break;
      if (gain >= target) least = Math.min(gain, most);
      else most = Math.max(gain, least);
      if (search.isProved) opening[gain >= target ? "least" : "most"] = gain;
    }
    return most;
  }

  #proveReplies(): boolean {
    const search = this.#search;
    const { plies, moves } = this.#variation;
    for (const opening of this.#shown()) {
      let { gain } = opening;
      const replies = this.#playOut(this.#start, opening.move, (ply) => {
        gain = moves.data[ply.move + SCORE] - gain;
        search.searchEntered(ply, gain, plies.length);
        this.#variation.leave(ply);
        this.#variation.enter(ply);
        this.#variation.listOther(ply);
        return search.isStopped ? PASS : search.best;
      });
      if (search.isStopped) return false;
      opening.replies = replies;
    }
    return true;
  }

  /** The replies to a move until the game ends. `choose` lists the other player's moves. */
  #playOut(ply: Ply, move: number, choose: (ply: Ply) => number): Action[] {
    const variation = this.#variation;
    if (variation.isLast(ply, move)) return [];
    const next = variation.peek(ply, move);
    variation.enter(next);
    const reply = choose(next);
    const replies = [variation.actionOf(next, reply), ...this.#playOut(next, reply, choose)];
    variation.leave(next);
    return replies;
  }

  #result(proved: boolean): Endgame {
    const variation = this.#variation;
    const { steps } = variation.moves;
    const lineOf = ({ move, gain, replies }: Opening): EndgameLine => ({
      action: variation.actionOf(this.#start, move),
      gain,
      replies: replies ?? this.#playOut(this.#start, move, (ply) => {
        variation.listOther(ply);
        return this.#search.likeliest(ply);
      }),
    });
    const lines = this.#leaders.map(lineOf);
    const also = this.#also && lineOf(this.#also);
    // Whether anyone listens to the news must not change the search.
    variation.moves.steps = steps;
    return { proved, steps, lines, also };
  }
}

/** The tiles that an action lays and their squares, however it is written. */
function laidBy({ rules, cells }: Board, action: Action): string {
  if ("exchange" in action) return action.exchange.join();
  const step = action.isDown ? squaresOf(rules).width : 1;
  return action.codes.map((code, i) => [action.square + i * step, code])
    .filter(([square]) => cells[square] === EMPTY).join(" ");
}

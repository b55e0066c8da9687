// The exact endgame: with an empty bag both racks are known, and the best play can be proved.
//
// The few words that could still be made go into a GADDAG. A position keeps a list of each player's
// moves. A move's *zone* is its squares and the gaps that end its words: the next lists inherit the
// moves that avoid the zone, and only those that enter it are generated. A *threat* is a move with
// which the other player would go out. A move that avoids a threat's zone leaves it there, which
// puts a *ceiling* on that move's gain before it is played.
//
// Every line is played to the end of the game. What is limited is *breadth*: the further down its
// list a move is, the more of that it uses up, and one for which there is too little is left out.
// Each round is broader, until no answer rests on a move that was left out. Always: a proved bound
// is kept apart from a likely one, and the gain shown is what the line shown comes to.
//
// The mover has AEX, and the other can go out for 12. AX for 30, outside that threat's zone, has the
// ceiling 30 - 12 - 2 = 16. If a move with a gain of 20 is known, AX is never played.

import type { Board } from "../board/board.ts";
import { squaresOf } from "../board/layout.ts";
import type { Action, ScoredAction } from "../board/move.ts";
import { EMPTY } from "../board/notation.ts";
import type { WordTable } from "../board/search/word_table.ts";
import { PASS, SCORE } from "./moves.ts";
import { narrowingOf, Search } from "./search.ts";
import { ENDLESS } from "./table.ts";
import { movesOf, type Ply, Variation } from "./variation.ts";

/** The steps that take about five seconds of one core. */
export const ENDGAME_STEPS = 120_000_000;
const STEPS_BETWEEN_NEWS = ENDGAME_STEPS / 50;
/** How much broader each round of the search is than the last. */
const BROADENING = 2;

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
  /** From the broadest search of it. For one that is not among the best, it is only a ceiling. */
  gain: number;
  /** Proved bounds. */
  least: number;
  most: number;
  /** Its line, once every move of that is proved to be a best one. */
  provedLine?: EndgameLine;
}

/** A first move with the line that was found for it. */
interface Leader {
  opening: Opening;
  line: EndgameLine;
}

const byGain = (a: { gain: number }, b: { gain: number }): number => b.gain - a.gain;

/** Ranks the first moves again and again, each time by a broader search. */
class Solver {
  readonly #options: EndgameOptions;
  readonly #variation: Variation;
  readonly #search: Search;
  readonly #start: Ply;
  #openings: Opening[];
  /** The best so far, as they stood when they were last ranked together. */
  #leaders: Leader[];
  #also?: Leader;

  constructor(board: Board, words: WordTable, options: EndgameOptions) {
    this.#options = options;
    const variation = this.#variation = new Variation(board, words);
    const { prospects } = this.#search = new Search(variation, () => this.#allowance());
    const start = this.#start = variation.plies[0];
    const moves = movesOf(start.mover);
    const wanted = options.also && laidBy(board, options.also);
    const also = wanted === undefined
      ? undefined
      : moves.find((move) => laidBy(board, variation.actionOf(start, move)) === wanted);
    const { centre, isSymmetric } = squaresOf(board.rules);
    const isMirrored = isSymmetric && board.cells[centre] === EMPTY;
    prospects.take(start);
    this.#openings = moves
      .filter((move) => move === also || !(isMirrored && variation.isDown(move)))
      .map((move) => {
        const gain = prospects.guess(start, move);
        if (variation.isLast(start, move)) return { move, gain, least: gain, most: gain };
        return { move, gain, least: -ENDLESS, most: prospects.ceiling(start, move) };
      })
      .sort(byGain);

    const atAGlance = (opening: Opening): Leader => ({
      opening,
      line: this.#lineOf(opening.move, (ply) => prospects.likeliest(ply)),
    });
    this.#leaders = this.#openings.slice(0, options.limit).map(atAGlance);
    this.#also = this.#openings.filter(({ move }) => move === also).map(atAGlance)[0];
    this.#reorder();
  }

  solve(): Endgame {
    let isProved = false;
    for (let breadth = 0; !isProved && !this.#search.isStopped; breadth += BROADENING) {
      isProved = this.#rank(breadth);
    }
    return this.#result(isProved && !this.#variation.moves.isShort);
  }

  #result(proved: boolean): Endgame {
    const lines = this.#shown().map(({ line }) => line).sort(byGain).slice(0, this.#options.limit);
    return { proved, steps: this.#variation.moves.steps, lines, also: this.#also?.line };
  }

  /** The leaders, and the move that was asked for if it is not one of them. */
  #shown(): Leader[] {
    const also = this.#also;
    const isApart = also && !this.#leaders.some(({ opening }) => opening === also.opening);
    return isApart ? [...this.#leaders, also] : this.#leaders;
  }

  /** Puts the moves that are shown first, for the next round. */
  #reorder(): void {
    const shown = new Set(this.#shown().map(({ opening }) => opening));
    const others = this.#openings.filter((opening) => !shown.has(opening));
    this.#openings = [...shown, ...others.sort(byGain)];
  }

  #allowance(): number {
    const { steps: budget, onNews } = this.#options;
    const { steps } = this.#variation.moves;
    if (steps < budget) onNews?.(this.#result(false), steps / budget);
    return Math.min(budget - steps, STEPS_BETWEEN_NEWS);
  }

  /** Ranks the first moves by a search of one breadth, and says whether that proved the ranking. */
  #rank(breadth: number): boolean {
    const { limit } = this.#options;
    const leaders: Leader[] = [];
    const barOf = (): number =>
      leaders.length < limit ? -ENDLESS : leaders.at(-1)?.opening.gain ?? ENDLESS;
    let also = this.#also;
    for (const [i, opening] of this.#openings.entries()) {
      const isAlso = opening === also?.opening;
      const bar = isAlso ? -ENDLESS : barOf();
      // The further a move is from the leaders, the less it takes to dismiss it.
      const narrow = Math.max(0, breadth - (narrowingOf(Math.floor(i / (limit + 1))) >> 1));
      if (narrow < breadth && !this.#beats(opening, bar, narrow)) continue;
      if (!this.#beats(opening, bar, breadth)) continue;
      const leader = { opening, line: opening.provedLine ?? this.#follow(opening, breadth) };
      if (this.#search.isStopped) return false;
      if (isAlso) also = leader;
      const place = leaders.findLastIndex((other) => other.opening.gain >= opening.gain) + 1;
      leaders.splice(place, 0, leader);
      if (leaders.length > limit) leaders.pop();
      if (leaders.length < this.#leaders.length) continue;
      this.#leaders = leaders;
      this.#also = also;
    }
    if (this.#search.isStopped) return false;

    this.#reorder();
    const shown = this.#shown().length;
    return this.#openings.every(({ provedLine, most }, i) =>
      i < shown ? provedLine : most <= barOf()
    );
  }

  /** Whether a move gains more than the bar. If so, null windows close in on its gain (MTD(f)). */
  #beats(opening: Opening, bar: number, breadth: number): boolean {
    const search = this.#search;
    let { least, most } = opening;
    let gain = bar > -ENDLESS ? bar + 1 : opening.gain;
    while (least < most && most > bar) {
      const target = Math.min(Math.max(gain, least + 1, bar + 1), most);
      gain = search.searchMove(this.#start, opening.move, target, breadth);
      if (search.isStopped) return false;
      if (gain >= target) least = Math.min(gain, most);
      else most = Math.max(gain, least);
      if (!search.isProved) continue;
      if (gain >= target) opening.least = gain;
      else opening.most = gain;
    }
    opening.gain = most;
    return most > bar;
  }

  /** The line in which each player keeps the gain that the search gave, or the most that it can. */
  #follow(opening: Opening, breadth: number): EndgameLine {
    const search = this.#search;
    const { moves } = this.#variation;
    let { gain } = opening;
    let isProved = opening.least === gain && opening.most === gain;
    const line = this.#lineOf(opening.move, (ply) => {
      gain = moves.data[ply.move + SCORE] - gain;
      for (;;) {
        const reached = search.searchListed(ply, gain, breadth);
        if (search.isStopped) return PASS;
        isProved &&= reached >= gain && search.isProved;
        if (reached >= gain) return search.best;
        gain = reached;
      }
    });
    if (isProved && !search.isStopped) opening.provedLine = line;
    return line;
  }

  /** Plays a first move, and then those that are chosen until the game ends. */
  #lineOf(first: number, choose: (ply: Ply) => number): EndgameLine {
    const variation = this.#variation;
    const playOut = (ply: Ply, move: number): EndgameLine => {
      const action = variation.actionOf(ply, move);
      if (variation.isLast(ply, move)) {
        return { action, gain: variation.lastGain(ply, move), replies: [] };
      }
      const next = variation.peek(ply, move);
      variation.enter(next);
      variation.listOther(next);
      const rest = playOut(next, choose(next));
      variation.leave(next);
      return { action, gain: action.score - rest.gain, replies: [rest.action, ...rest.replies] };
    };
    return playOut(this.#start, first);
  }
}

/** The tiles that an action lays and their squares, however it is written. */
function laidBy({ rules, cells }: Board, action: Action): string {
  if ("exchange" in action) return action.exchange.join();
  const step = action.isDown ? squaresOf(rules).width : 1;
  return action.codes.map((code, i) => [action.square + i * step, code])
    .filter(([square]) => cells[square] === EMPTY).join(" ");
}

import { memoizeWeakly } from "../../base/caching.ts";
import { leastBy } from "../../base/collections.ts";
import { wholeNumber } from "../../base/errors.ts";
import { movesIn, type Position, repliesTo } from "../position.ts";
import { LOSS, Node, OPEN, Solver, WIN } from "./solver.ts";

/** What is proved about a position, for the player to move. `open` means nothing is. */
export type Verdict = "win" | "loss" | "open";

export const VERDICTS: Record<number, Verdict> = { [OPEN]: "open", [WIN]: "win", [LOSS]: "loss" };

interface Appraisal {
  verdict: Verdict;
  best: number[];
}

/** Enough to label every move, except at the opening of a list with thousands of letters. */
const FIRST_LOOK_STEPS = 10_000_000;
/** The search goes back to the most promising move about this many times. */
const SLICES = 16;

/** One solver for each game, so that its proofs last from move to move. */
export const solverOf = memoizeWeakly((position: Position) => new Solver(position.graph));

/** Works on the position that a node's link leads to. */
function searchAfter(position: Position, node: Node, steps: number): void {
  position.counts[node.link]--;
  solverOf(position).search(node, position.counts, steps);
  position.counts[node.link]++;
}

/** How far a move is from a proof that it wins. */
const distance = (node: Node): number => node.toLose;

/** The moves proved to win in about `steps`, or else the open ones, the nearest a proof first. */
export function appraise(position: Position, moves: readonly number[], steps: number): Appraisal {
  const solver = solverOf(position);
  const { to } = position.graph;
  const nodes = moves.map((link) => new Node(to[link], link));
  // A first look at every move is what keeps a proved win, so it is not charged to the budget.
  const firstLook = solver.work.portion(Math.max(steps, FIRST_LOOK_STEPS));
  const isOpening = new Set(moves.map((link) => position.graph.from[link])).size > 1;
  if (isOpening) {
    const labels = solver.labelAll(position.counts);
    const promise = (node: Node) => [1, 2, 0][labels[node.letter]];
    nodes.sort((a, b) => promise(a) - promise(b));
  }
  for (const node of nodes) {
    if (isOpening && firstLook.isSpent) node.toLose = Number.MAX_VALUE;
    else searchAfter(position, node, 0);
  }
  const budget = solver.work.portion(steps);
  let open = nodes.filter((node) => node.label === OPEN);
  while (open.length > 0 && !budget.isSpent && !nodes.some((node) => node.label === LOSS)) {
    const closest = open.reduce((a, b) => distance(b) < distance(a) ? b : a);
    searchAfter(position, closest, Math.min(budget.left, steps / SLICES));
    open = open.filter((node) => node.label === OPEN);
  }
  const wins = nodes.filter((node) => node.label === LOSS);
  if (wins.length > 0) return { verdict: "win", best: wins.map((node) => node.link) };
  const best = open.sort((a, b) => distance(a) - distance(b)).map((node) => node.link);
  return { verdict: best.length > 0 ? "open" : "loss", best };
}

/** In a lost position, the moves that the largest share of replies would get wrong. */
function bestTraps(position: Position, moves: readonly number[], steps: number): number[] {
  const { counts, graph } = position;
  const solver = solverOf(position);
  const labels = solver.labelAll(counts);
  const budget = solver.work.portion(steps);
  const wrongShare = (move: number): number => {
    counts[move]--;
    let wrong = 0;
    let all = 0;
    for (const reply of movesIn(position, graph.to[move])) {
      const node = new Node(graph.to[reply], reply);
      // Past the budget, the letter's present label has to stand in for the exact one.
      const isExact = !budget.isSpent;
      if (isExact) searchAfter(position, node, 0);
      const label = isExact ? node.label : labels[node.letter];
      wrong += counts[reply] * (label === WIN ? 1 : label === OPEN ? 0.5 : 0);
      all += counts[reply];
    }
    counts[move]++;
    return wrong / all;
  };
  return leastBy(moves, (move) => -wrongShare(move));
}

/** Solver steps for one move: a few hundredths of a second. */
const STEPS_PER_MOVE = 1_000_000;

export function stepsForMove(effort: number): number {
  return STEPS_PER_MOVE * wholeNumber("effort", effort);
}

/** The strongest of some moves, and what about `steps` of search proves of them. */
export function bestMoves(position: Position, moves: number[], steps: number): Appraisal {
  const { verdict, best } = appraise(position, moves, steps);
  if (verdict === "loss") return { verdict, best: bestTraps(position, moves, steps) };
  if (verdict === "open") return { verdict, best: best.slice(0, 1) };
  // Of several wins, the one that leaves the fewest replies ends the game soonest.
  return { verdict, best: leavingFewestReplies(position, best) };
}

export function leavingFewestReplies(position: Position, moves: number[]): number[] {
  return leastBy(moves, (move) => repliesTo(position, move));
}

import { Budget } from "../../../base/budget.ts";
import { Crossword } from "../crossword.ts";
import { usualTitle } from "../print/crossword_labels.ts";
import { crossingsOf, type Run, runsOf } from "./slots.ts";
import { smallestHittingSet } from "./hitting_set.ts";
import { FillInSolver, STEPS_FOR_PROOF } from "./solver.ts";

/** A list that needs more steps than this, as hundreds of look-alikes do, is thinned instead. */
const STEPS_FOR_FEWEST = 40_000_000;
const STEPS_FOR_ONE_CHOICE = 1_000_000;
/** A word stays written in, unless it is this quick to prove that it need not be. */
const STEPS_FOR_SPARING = 1_000_000;

/**
 * The fewest runs that we can find to write in, so that one solution is left. Each other solution
 * changes some runs, and one of those must be written in. So it takes the fewest that rule out all
 * that it has met, and asks the solver for another.
 */
function fewestGivens(runs: readonly Run[]): number[] {
  const solver = new FillInSolver(runs);
  const doubts = [...solver.swaps()];
  const budget = Budget.unlimited().portion(STEPS_FOR_FEWEST);
  while (!budget.isSpent) {
    const given = smallestHittingSet(doubts, budget.portion(STEPS_FOR_ONE_CHOICE));
    const finding = solver.secondSolution(given, budget.portion(STEPS_FOR_PROOF));
    if (finding.kind === "unique") return given;
    if (finding.kind === "unknown") break;
    doubts.push(finding.changed);
  }
  return thinned(runs, solver);
}

/** Writes in every word, then takes out each that can be spared, from the best crossed. */
function thinned(runs: readonly Run[], solver: FillInSolver): number[] {
  const crossings = crossingsOf(runs);
  const given = new Set(runs.keys());
  for (const run of [...given].sort((a, b) => crossings[b].length - crossings[a].length)) {
    given.delete(run);
    const budget = Budget.unlimited().portion(STEPS_FOR_SPARING);
    if (solver.secondSolution(given, budget).kind !== "unique") given.add(run);
  }
  return [...given];
}

/** The same puzzle as a fill-in, with words written in so that it has one solution. */
export function asFillIn(puzzle: Crossword): Crossword {
  const runs = runsOf(puzzle.grid, puzzle.across);
  const given = new Set(fewestGivens(runs).map((run) => runs[run].letters.join("")));
  const words = puzzle.words.map((word) => ({ ...word, given: given.has(word.letters) }));
  const { seed, missing } = puzzle;
  const title = puzzle.title === usualTitle(puzzle.isFillIn) ? undefined : puzzle.title;
  return new Crossword(puzzle.grid, words, { title, seed, missing, fillIn: true });
}

import { Budget } from "../../../base/budget.ts";
import { leastBy } from "../../../base/collections.ts";
import { Crossword } from "../crossword.ts";
import { usualTitle } from "../print/crossword_labels.ts";
import { crossingsOf, type Slot, slotsOf } from "./slots.ts";
import { smallestHittingSet } from "./hitting_set.ts";
import { FillInSolver, STEPS_FOR_PROOF } from "./solver.ts";

/** A list that needs more steps than this, as hundreds of look-alikes do, goes to `thinned` instead. */
const STEPS_FOR_FEWEST = 40_000_000;
const STEPS_FOR_ONE_CHOICE = 1_000_000;
/** A word stays written in, unless it is this quick to prove that it need not be. */
const STEPS_FOR_SPARING = 1_000_000;

/** The fewest slots to write in: it rules out the other solutions met so far, and seeks another. */
function fewestGivens(slots: readonly Slot[]): number[] {
  const solver = new FillInSolver(slots);
  const changes = [...solver.swaps()];
  const budget = Budget.unlimited().portion(STEPS_FOR_FEWEST);
  while (!budget.isSpent) {
    const given = smallestHittingSet(changes, budget.portion(STEPS_FOR_ONE_CHOICE));
    const verdict = solver.secondSolution(given, budget.portion(STEPS_FOR_PROOF));
    if (verdict.kind === "unique") return given;
    if (verdict.kind === "unknown") break;
    changes.push(verdict.changed);
  }
  return thinned(slots, solver);
}

/** Writes in every word, then takes out each that can be spared, from the best crossed. */
function thinned(slots: readonly Slot[], solver: FillInSolver): number[] {
  const crossings = crossingsOf(slots);
  const given = new Set(slots.keys());
  for (const slot of [...given].sort((a, b) => crossings[b].length - crossings[a].length)) {
    given.delete(slot);
    const budget = Budget.unlimited().portion(STEPS_FOR_SPARING);
    if (solver.secondSolution(given, budget).kind !== "unique") given.add(slot);
  }
  return [...given];
}

/**
 * The same puzzle as a fill-in, with words written in so that it has one solution. At the easier
 * levels its longest word is one of them. With `isAsked` false, one that awaits clues still does.
 */
export function asFillIn(puzzle: Crossword, isAsked: boolean = true): Crossword {
  const slots = slotsOf(puzzle.grid, puzzle.across);
  const given = new Set(fewestGivens(slots).map((slot) => slots[slot].letters.join("")));
  const { seed, missing, level, isDense: dense } = puzzle;
  if (level === "easy" || level === "medium") {
    given.add(leastBy(slots, ({ letters }) => -letters.length)[0].letters.join(""));
  }
  const words = puzzle.words.map((word) => ({ ...word, given: given.has(word.letters) }));
  const title = puzzle.title === usualTitle(puzzle.isFillIn) ? undefined : puzzle.title;
  return new Crossword(puzzle.grid, words, {
    title,
    seed,
    missing,
    level,
    dense,
    fillIn: isAsked || !puzzle.awaitsClues,
  });
}

import { Budget } from "../../../base/budget.ts";
import { quote, quoteSome } from "../../../text/display.ts";
import type { Direction } from "../../direction.ts";
import type { Grid, Placement } from "../../letter_puzzle.ts";
import { FillInSolver, STEPS_FOR_PROOF } from "../solve/solver.ts";
import { cellKey, crossingsOf, placeOf, type Slot, slotsOf, startKey } from "../solve/slots.ts";

/** All that the checker needs of a puzzle. */
export interface Checked {
  grid: Grid;
  words: readonly (Placement & { given?: boolean })[];
  across: Direction;
  isFillIn: boolean;
  isDense?: boolean;
}

/** Each slot must hold a listed word, and each word must fill one slot. */
function wordFault({ words }: Checked, slots: readonly Slot[]): string | undefined {
  const unclaimed = new Map(slots.map((slot) => [startKey(slot.cells[0], slot.direction), slot]));
  const seen = new Set<string>();
  for (const word of words) {
    const key = startKey(word, word.direction);
    if (seen.has(word.letters)) return `${quote(word.word)} is there twice.`;
    if (unclaimed.get(key)?.letters.join("") !== word.letters) {
      return `${quote(word.word)} is not a whole run across or down from ${placeOf(word)}.`;
    }
    seen.add(word.letters);
    unclaimed.delete(key);
  }
  const [stray] = unclaimed.values();
  return stray &&
    `${quote(stray.letters.join(""))}, at ${placeOf(stray.cells[0])}, is not a listed word.`;
}

/** A setter's own pattern may be in several pieces. */
function pieceFault({ grid, isDense }: Checked, slots: readonly Slot[]): string | undefined {
  const crossings = crossingsOf(slots);
  const joined = new Set(isDense ? slots.keys() : [0]);
  for (const slot of joined) for (const { other } of crossings[slot]) joined.add(other);
  const reached = new Set([...joined].flatMap((slot) => slots[slot].cells.map(cellKey)));
  for (const [row, letters] of grid.entries()) {
    const column = letters.findIndex((letter, column) =>
      letter && !reached.has(cellKey({ row, column }))
    );
    if (column >= 0) return `the letter at ${placeOf({ row, column })} is not joined to the rest.`;
  }
}

function solutionFault({ words }: Checked, slots: readonly Slot[]): string | undefined {
  const written = new Set(words.filter(({ given }) => given).map(({ letters }) => letters));
  const textOf = (slot: number): string => slots[slot].letters.join("");
  const given = [...slots.keys()].filter((slot) => written.has(textOf(slot)));
  const budget = Budget.unlimited().portion(STEPS_FOR_PROOF);
  const verdict = new FillInSolver(slots).secondSolution(given, budget);
  if (verdict.kind === "unique") return undefined;
  return verdict.kind === "another"
    ? `it has a second solution, in which ${quoteSome(verdict.changed.map(textOf))} change places.`
    : "too few words are written in to prove that it has one solution.";
}

/** The first thing wrong with a crossword, as the end of a sentence. It trusts only the grid. */
export function faultOf(puzzle: Checked): string | undefined {
  if (puzzle.words.length === 0) return "it has no words.";
  const slots = slotsOf(puzzle.grid, puzzle.across);
  return wordFault(puzzle, slots) ?? pieceFault(puzzle, slots) ??
    (puzzle.isFillIn ? solutionFault(puzzle, slots) : undefined);
}

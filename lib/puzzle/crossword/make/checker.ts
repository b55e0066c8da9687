import { Budget } from "../../../base/budget.ts";
import { quote, quoteSome } from "../../../text/display.ts";
import type { Direction } from "../../direction.ts";
import type { Cell, Grid, Placement } from "../../letter_puzzle.ts";
import { FillInSolver, STEPS_FOR_PROOF } from "../solve/solver.ts";
import { cellKey, crossingsOf, type Run, runsOf, startKey } from "../solve/slots.ts";

/** All that the checker needs of a puzzle. */
export interface Checked {
  grid: Grid;
  words: readonly (Placement & { given?: boolean })[];
  across: Direction;
  isFillIn: boolean;
}

const placeOf = ({ row, column }: Cell): string => `row ${row + 1}, column ${column + 1}`;

/** Whether the words are just the runs, each once. */
function wordFault({ words }: Checked, runs: readonly Run[]): string | undefined {
  const unclaimed = new Map(runs.map((run) => [startKey(run.cells[0], run.direction), run]));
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

function pieceFault({ grid }: Checked, runs: readonly Run[]): string | undefined {
  const crossings = crossingsOf(runs);
  const joined = new Set([0]);
  for (const run of joined) for (const { other } of crossings[run]) joined.add(other);
  const reached = new Set([...joined].flatMap((run) => runs[run].cells.map(cellKey)));
  for (const [row, letters] of grid.entries()) {
    const column = letters.findIndex((letter, column) =>
      letter && !reached.has(cellKey({ row, column }))
    );
    if (column >= 0) return `the letter at ${placeOf({ row, column })} is not joined to the rest.`;
  }
}

function solutionFault({ words }: Checked, runs: readonly Run[]): string | undefined {
  const written = new Set(words.filter(({ given }) => given).map(({ letters }) => letters));
  const textOf = (run: number): string => runs[run].letters.join("");
  const given = [...runs.keys()].filter((run) => written.has(textOf(run)));
  const budget = Budget.unlimited().portion(STEPS_FOR_PROOF);
  const finding = new FillInSolver(runs).secondSolution(given, budget);
  if (finding.kind === "unique") return undefined;
  return finding.kind === "another"
    ? `it has a second solution, in which ${quoteSome(finding.changed.map(textOf))} change places.`
    : "too few words are written in to prove that it has one solution.";
}

/** The first promise that a crossword breaks, as the end of a sentence. It reads the grid afresh. */
export function faultOf(puzzle: Checked): string | undefined {
  if (puzzle.words.length === 0) return "it has no words.";
  const runs = runsOf(puzzle.grid, puzzle.across);
  return wordFault(puzzle, runs) ?? pieceFault(puzzle, runs) ??
    (puzzle.isFillIn ? solutionFault(puzzle, runs) : undefined);
}

import { LANGUAGE_CODES } from "../../../text/languages.ts";
import { gridLetters, readsLeftward } from "../../grid_letters.ts";
import type { Cell } from "../../letter_puzzle.ts";
import type { WordSearch } from "../word_search.ts";

/** The cells that no word uses, in reading order. */
export function unusedCells(
  puzzle: WordSearch,
  isLeftward: boolean = readsLeftward(puzzle.words.map(({ letters }) => letters)),
): Cell[] {
  const key = ({ row, column }: Cell) => row * puzzle.width + column;
  const used = new Set(puzzle.words.flatMap((word) => puzzle.cellsOf(word).map(key)));
  return puzzle.grid.flatMap((letters, row) => {
    const cells = letters.flatMap((letter, column) =>
      letter && !used.has(key({ row, column })) ? { row, column } : []
    );
    return isLeftward ? cells.reverse() : cells;
  });
}

/** The cells that spell the message. Folding may have changed its length, so the grid decides. */
export function messageCells(puzzle: WordSearch): Cell[] {
  if (!puzzle.message) return [];
  const spellings = [undefined, ...LANGUAGE_CODES].map((lang) =>
    gridLetters(puzzle.message!, lang)
  );
  // A stored puzzle may have its message from the left, whatever its script.
  const orders = [unusedCells(puzzle), unusedCells(puzzle, false)];
  for (const cells of orders) {
    const spelled = spellings.find((letters) =>
      letters.every((letter, i) =>
        cells[i] && puzzle.letterAt(cells[i].row, cells[i].column) === letter
      )
    );
    if (spelled) return cells.slice(0, spelled.length);
  }
  return orders[0].slice(0, spellings[0].length);
}

import { Crossword, Direction } from "../../../mod.ts";
import { slotsOf } from "../../../lib/puzzle/crossword/solve/slots.ts";

/** A dense crossword from rows with `#` for black. `clueOf` takes a word and its place. */
export function denseOf(rows, clueOf = (word, _) => `Not ${word.toUpperCase()}`, details = {}) {
  const grid = rows.map((row) => [...row].map((letter) => letter === "#" ? "" : letter));
  const words = slotsOf(grid, Direction.E).map(({ cells, direction, letters }, i) => {
    const word = letters.join("").toLowerCase();
    return { word, letters: letters.join(""), ...cells[0], direction, clue: clueOf(word, i) };
  });
  return new Crossword(grid, words, { dense: true, ...details });
}

export const MINI = ["#HAT", "SALE", "EVEN", "TEE#"];

const TOP = [
  "....#....#.....",
  "....#....#.....",
  "....#....#.....",
  "...........#...",
  "###...#.....###",
  "......##.......",
  ".....#....#....",
];

/** A daily paper's pattern, with letters that spell nothing. */
export const DAILY = [
  ...TOP,
  "...#.......#...",
  ...TOP.map((row) => [...row].reverse().join("")).reverse(),
].map((row, y) =>
  row.replace(/\./g, (_, x) => String.fromCharCode(65 + ((y * 15 + x) ** 3 % 1009) % 26))
);

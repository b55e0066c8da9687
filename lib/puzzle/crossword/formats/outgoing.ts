import { oneLine } from "../../../text/display.ts";
import type { LanguageCode } from "../../../text/languages.ts";
import { lettersOf } from "../../../text/letters.ts";
import { Direction } from "../../direction.ts";
import type { PuzzleLevel } from "../../level.ts";
import { altered } from "../../titles.ts";
import type { Crossword, CrosswordWord } from "../crossword.ts";
import { crosswordLabels, usualTitle } from "../print/crossword_labels.ts";
import { crosswordMockup } from "../print/sheet.ts";
import { type Squares, squaresOf } from "../squares.ts";

/** A crossword as other programs have them: numbered, with a clue to each word, and read rightward. */
export interface Outgoing {
  title: string;
  /** A fill-in's instructions and words. */
  intro?: string;
  level?: PuzzleLevel;
  squares: Squares;
  /** By number, and across before down. A clue that is yet to be written is empty. */
  words: (CrosswordWord & { clue: string })[];
}

/** A grid that awaits its clues is still its setter's, and has none of a fill-in's help. */
function asDraft(puzzle: Crossword): Crossword {
  return altered(puzzle, {
    isFillIn: false,
    level: undefined,
    title: puzzle.title === usualTitle(true) ? "" : puzzle.title,
    words: puzzle.words.map(({ given: _, ...word }) => word),
  });
}

export function outgoing(given: Crossword, lang?: LanguageCode): Outgoing {
  const puzzle = given.awaitsClues ? asDraft(given) : given;
  const { isFillIn, level } = puzzle;
  const { title, instructions, lists } = crosswordMockup(puzzle, { lang });
  const listed = lists.map(({ heading, items }) =>
    `${heading}: ${items.map(({ text }) => text).join(", ")}.`
  );
  const squares = squaresOf(puzzle);
  for (const { row, column, number } of puzzle.words) squares[row][column]!.number = number;
  const clueOf = ({ letters, clue = "" }: CrosswordWord): string =>
    isFillIn ? crosswordLabels(lang).letters(lettersOf(letters).length) : oneLine(clue);
  const downward = ({ direction }: CrosswordWord): number => Number(direction === Direction.S);
  return {
    title,
    intro: isFillIn ? oneLine([instructions, ...listed].join(" ")) : undefined,
    level,
    squares: puzzle.across === Direction.W ? squares.map((row) => row.reverse()) : squares,
    words: puzzle.words.map((word) => ({ ...word, clue: clueOf(word) }))
      .sort((a, b) => a.number - b.number || downward(a) - downward(b)),
  };
}

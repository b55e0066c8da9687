import type { Notice } from "../../base/notices.ts";
import type { OnProgress } from "../../base/progress.ts";
import type { Wording } from "../../base/wording.ts";
import type { LanguageOptions } from "../../text/languages.ts";
import type { Size } from "../letter_puzzle.ts";
import type { Mockup, PageRoom } from "../render/sheet.ts";
import type { Room } from "./pick.ts";
import type { ListedWord, PuzzleWord } from "./puzzle_words.ts";

/** What a list says of its puzzle. */
export interface PuzzleHeading {
  title?: string;
  side?: number;
  unusedColumn?: string;
  /** Whether clues were sought for the words that lack one, so that a clued puzzle is wanted. */
  isDefined?: boolean;
  /** Whether somebody listed its words for this one kind of puzzle, and asked for none to be drawn. */
  isEveryWordMeant?: boolean;
  /** All its words, of which a puzzle may have only some. It is one object for all its puzzles. */
  list: LanguageOptions & { words(): Iterable<string> };
}

/** Makes the puzzle for a seed. Unless its size is fixed, it keeps within `largest` if it can. */
export type Make<Puzzle> = (seed: string, largest?: Size, onProgress?: OnProgress) => Puzzle;

/** A kind of puzzle with its options: all that the planner knows of it. */
export interface Recipe<Puzzle> {
  /** The grid that the options alone fix, if they do. Ruled cells are squares to write in. */
  grid?: Size & { isRuled: boolean };
  /** In one puzzle. */
  mostWords: number;
  /** Whether it has words of its own, so that its list may be empty. */
  needsNoWords?: boolean;
  /** Whether all the copies have the same drawn words, as the cards of one game must. */
  drawsOnce?: boolean;
  /** What the maker should know of the options. */
  notices?: readonly Notice[];
  /** Why these words give no such puzzle, and what to change. */
  objection?(words: readonly PuzzleWord[], heading: PuzzleHeading): string | Wording | undefined;
  /** Why they should give one only if it is asked for. */
  doubt?(words: readonly PuzzleWord[], heading: PuzzleHeading): string | Wording | undefined;
  /** Those of the words that a puzzle would have, if it may leave some out. */
  usable?(words: readonly PuzzleWord[], heading: PuzzleHeading): PuzzleWord[];
  /** What the maker should know of one puzzle's words. Each message follows the list's name. */
  review?(words: readonly PuzzleWord[], heading: PuzzleHeading): Notice[];
  /** The same, of a finished puzzle. */
  reviewPuzzle?(puzzle: Puzzle): Notice[];
  /** Refuses a heading with which no puzzle can be made. */
  check?(heading: PuzzleHeading): void;
  /** What the grid can hold, if its size is fixed. */
  roomFor?(heading: PuzzleHeading): Room | undefined;
  prepare(words: readonly ListedWord[], heading: PuzzleHeading): Make<Puzzle>;
  /** The puzzle, or another if it is like one that was made before. It adds to `made`. */
  unlike?(puzzle: Puzzle, made: Set<number>): Puzzle;
  /** The sheet that the words would give, with the least grid that they need. */
  mockup(words: readonly ListedWord[], heading: PuzzleHeading, page: PageRoom): Mockup;
}

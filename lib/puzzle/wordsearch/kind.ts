import { gridLetters } from "../grid_letters.ts";
import type { Room } from "../pick.ts";
import type { Make, PuzzleHeading, PuzzleKind } from "../planner.ts";
import { DraftGrid } from "./draft_grid.ts";
import { WordSearchMaker } from "./maker.ts";
import { directionsOf, fixedSize, type WordSearchOptions } from "./options.ts";
import type { WordSearch } from "./word_search.ts";

/** Word searches with these options, for the planner. */
export function wordSearches(options: WordSearchOptions): PuzzleKind<WordSearch> {
  const optionsFor = ({ title, side }: PuzzleHeading): WordSearchOptions => (
    { ...options, title, size: options.size ?? side }
  );
  return {
    check: (heading) => void fixedSize(optionsFor(heading)),
    roomFor(heading): Room | undefined {
      const size = fixedSize(optionsFor(heading));
      if (!size) return undefined;
      const draft = new DraftGrid(size.width, size.height, [], options.shape);
      return {
        longest: draft.longestRun(directionsOf(options)),
        cells: draft.inside.length - gridLetters(options.message ?? "").length,
      };
    },
    prepare(words, heading): Make<WordSearch> {
      const maker = new WordSearchMaker(words, optionsFor(heading));
      return (seed) => maker.make(seed);
    },
  };
}

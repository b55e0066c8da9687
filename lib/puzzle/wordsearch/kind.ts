import { MAX_PUZZLE_WORDS } from "../../base/limits.ts";
import { gridLetters } from "../grid_letters.ts";
import type { Room } from "../make/pick.ts";
import type { Make, PuzzleHeading, PuzzleKind } from "../make/planner.ts";
import { puzzleWords } from "../make/puzzle_words.ts";
import type { Mockup } from "../render/sheet.ts";
import { DraftGrid } from "./make/draft_grid.ts";
import { WordSearchMaker } from "./make/maker.ts";
import { directionsOf, fixedSize, type WordSearchOptions } from "./options.ts";
import { reviewMessage, reviewWords } from "./make/advice.ts";
import { wordSearchMockup } from "./print/sheet.ts";
import { leastSize } from "./make/sizing.ts";
import type { WordSearch } from "./word_search.ts";

/** Word searches with these options, for the planner. */
export function wordSearches(options: WordSearchOptions): PuzzleKind<WordSearch> {
  const optionsFor = ({ title, side }: PuzzleHeading): WordSearchOptions => (
    { ...options, title, size: options.size ?? side }
  );
  return {
    size: fixedSize(options),
    isRuled: false,
    mostWords: MAX_PUZZLE_WORDS,
    notices: reviewMessage(options),
    review: reviewWords,
    check: (heading) => void fixedSize(optionsFor(heading)),
    roomFor(heading): Room | undefined {
      const fixed = fixedSize(optionsFor(heading));
      if (!fixed) return undefined;
      const draft = new DraftGrid(fixed.width, fixed.height, [], options.shape);
      return {
        longest: draft.longestRun(directionsOf(options)),
        cells: draft.inside.length - gridLetters(options.message ?? "").length,
      };
    },
    prepare(words, heading): Make<WordSearch> {
      const maker = new WordSearchMaker(words, optionsFor(heading));
      return (seed, largest, onProgress) => maker.make(seed, { largest, onProgress });
    },
    mockup(listed, heading, page): Mockup {
      const { words } = puzzleWords(listed, options.lang);
      const lengths = words.map(({ letters }) => letters.length);
      const message = gridLetters(options.message ?? "", options.lang);
      return wordSearchMockup({
        ...fixedSize(optionsFor(heading)) ?? leastSize(lengths, page.columns(false), options),
        title: heading.title,
        words: words.map(({ word, clue, text }) => ({ word, clue, letters: text })),
        directions: directionsOf(options),
        letters: new Set([...words.flatMap(({ letters }) => letters), ...message]),
        messageLength: message.length,
      }, page.options);
    },
  };
}

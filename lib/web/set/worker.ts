import {
  type Cell,
  Crossword,
  crosswordIn,
  DENSE_SIDES,
  designSketch,
  Dictionary,
  fillSketch,
  GridSketch,
  type LanguageOptions,
  MAX_LIST_BYTES,
  NoFillError,
  parsePattern,
  readWordList,
  type Sketched,
  type SketchOptions,
  storedPuzzlesIn,
  WordlinkError,
} from "wordlink";
import type { SavedFile, SavedGrid, Values } from "../storage/records.ts";
import { openFillList, wordsToFillFrom } from "../work/fill_lists.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { keepingLatest, progressReporter, serve } from "../work/serve.ts";

/** A grid's squares, and the clues and spellings that came with them. */
export type Drawn = Omit<SavedGrid, "options">;

/** A fill that failed also says where. */
export type Setback = Problem & { squares?: readonly Cell[] };

const languageOf = ({ lang }: Values): LanguageOptions => ({ lang }) as LanguageOptions;

function optionsOf({ lang, style, effort }: Values, stage: string): SketchOptions {
  const report = progressReporter();
  return {
    ...{ lang, style, effort } as SketchOptions,
    onProgress: (share) => report(share, stage),
  };
}

function drawn({ sketch: { kept, squares }, puzzle }: Sketched, options: Values): Drawn {
  return { kept, squares, ...GridSketch.wordsOf(puzzle, languageOf(options)) } as Drawn;
}

/** A larger square with no black in it is seldom filled. */
const LARGEST_OPEN_SIDE = 6;

/** Whether Fill on an untouched grid can only mean that it should get its black squares first. */
function wantsPattern({ squares, options }: SavedGrid): boolean {
  const side = squares.length;
  const isUntouched = squares.every((row) =>
    row.length === side && row.every((one) => one === ".")
  );
  const hasTheme = String(options.theme ?? "").trim() !== "";
  return isUntouched && side >= DENSE_SIDES.least && side <= DENSE_SIDES.most &&
    (side > LARGEST_OPEN_SIDE || hasTheme);
}

const dictionaryOf = keepingLatest(
  ({ fillFrom, lang }: Values, file?: SavedFile) => [fillFrom, !!file, lang],
  async (options, file): Promise<Dictionary> => {
    const list = await wordsToFillFrom(options, file);
    return list instanceof Dictionary ? list : new Dictionary(list.entries);
  },
);

const jobs = {
  /** The list's own clues are left out, since those are only offered. */
  async fill(grid: SavedGrid, file?: SavedFile): Promise<Drawn> {
    const { options } = grid;
    const { kept, squares, clues, spellings } = wantsPattern(grid)
      ? await jobs.design(options, grid.squares.length, file)
      : { ...grid, clues: {}, spellings: {} };
    const list = await openFillList(options, file);
    try {
      const sketch = new GridSketch(kept, squares);
      const filled = drawn(fillSketch(sketch, list, optionsOf(options, "filling")), options);
      return { ...filled, clues, spellings: { ...filled.spellings, ...spellings } };
    } catch (error) {
      if (!(error instanceof NoFillError)) throw error;
      throw { ...problemOf(error), squares: error.squares } satisfies Setback;
    }
  },

  /** A ready pattern, round the theme words. */
  async design(options: Values, size: number, file?: SavedFile): Promise<Drawn> {
    const reading = { ...languageOf(options), forPuzzle: true, name: "The theme words" };
    // Line by line, so that one word may have a clue while the rest have none.
    const lines = String(options.theme ?? "").split("\n");
    const read = await Promise.all(lines.map((line) => readWordList(line, reading)));
    const words = read.flatMap(({ entries }) => [...entries]);
    const list = await openFillList(options, file);
    const designed = drawn(
      designSketch(list, { ...optionsOf(options, "drawing a pattern"), size, words }),
      options,
    );
    const isOwn = ([, clue]: string[]): boolean =>
      words.some(({ definition }) => definition === clue);
    return { ...designed, clues: Object.fromEntries(Object.entries(designed.clues).filter(isOwn)) };
  },

  /** Something to start a clue from, for each word that has it. */
  async meanings(words: string[], options: Values, file?: SavedFile): Promise<Map<string, string>> {
    const { lookUpClues } = await import("wordlink/definitions");
    return await lookUpClues(await dictionaryOf(options, file), words, languageOf(options));
  },

  /** The JSON of the finished puzzle. */
  finish({ kept, squares, options, ...words }: SavedGrid): string {
    const title = options.title as string | undefined;
    return JSON.stringify(
      new GridSketch(kept, squares).toCrossword({ ...words, ...languageOf(options), title }),
    );
  },

  async open(file: File, options: Values): Promise<{ grid: SavedGrid; notices: Problem[] }> {
    if (file.size > MAX_LIST_BYTES) {
      throw new WordlinkError(`${file.name} is too large for a grid.`);
    }
    const opened = await crosswordIn(await file.arrayBuffer(), file.name);
    const [puzzle, ...others] = opened ? [opened.puzzle] : storedPuzzlesIn(await file.text()) ?? [];
    if (!puzzle && /\.(txt|csv|tsv)$/i.test(file.name)) {
      const kept = parsePattern(await file.text(), languageOf(options)) as string[][];
      return { grid: { kept, squares: kept, clues: {}, spellings: {}, options }, notices: [] };
    }
    if (!(puzzle instanceof Crossword)) {
      throw new WordlinkError(
        `${file.name} is not a crossword in .puz, ipuz or JSON, nor a pattern as text.`,
      );
    }
    const notices = opened?.notices.map(({ wording }) => ({ wording })) ?? [];
    if (others.length > 0) notices.push({ wording: [`This is the first puzzle of ${file.name}.`] });
    // The usual title is not kept, since it changes once every word has a clue.
    const heading = {
      title: puzzle.title === new Crossword(puzzle.grid, puzzle.words).title
        ? undefined
        : puzzle.title,
      byline: opened?.byline ?? options.byline,
    };
    return {
      grid: {
        ...drawn({ sketch: GridSketch.of(puzzle), puzzle }, options),
        options: { ...options, ...heading },
      },
      notices,
    };
  },
};

export type SetJobs = typeof jobs;

serve(jobs);

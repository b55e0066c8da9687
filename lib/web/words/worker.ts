import {
  type Bag,
  type Dictionary,
  gameBag,
  type GameName,
  type Hooks,
  type LanguageOptions,
  type MatchOptions,
  parseBag,
  patternIn,
  type PhraseOptions,
  phrases,
  type Play,
  type PlayOptions,
  RackSolver,
  Study,
  type StudyOrder,
  type StudyRow,
} from "wordlink";
import type { Values } from "../storage/records.ts";
import { type ListChoice, openDictionary, readingOf } from "../work/lists.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { keepingLatest, progressReporter, serve } from "../work/serve.ts";

export type Mode = "word" | "rack" | "phrase";

/** `options` has the list, and only such filters as the mode has. */
export interface Question extends ListChoice {
  mode: Mode;
  query: string;
  limit: number;
}

export type Row = StudyRow & Partial<Pick<Play, "tiles" | "blanks">> & { definition?: string };

/** What the list says of one word. */
export interface Verdict {
  word: string;
  isFound: boolean;
  definition?: string;
  hooks: Hooks;
  near: string[];
}

export interface Answer {
  mode: Mode;
  verdict?: Verdict;
  rows: Row[];
  hasMore: boolean;
  /** Absent where it would take long to count. */
  total?: number;
  notices: Problem[];
}

type Found = Pick<Answer, "verdict" | "rows" | "total"> & { notice?: string };

function bagOf({ tiles, game, lang }: Values): Bag {
  try {
    return tiles
      ? parseBag(String(tiles), { name: "Your tiles" })
      : gameBag({ game: game as GameName, ...{ lang } as LanguageOptions });
  } catch (error) {
    throw { ...problemOf(error), option: tiles ? "tiles" : "game" };
  }
}

function firstOf<T>(all: Iterable<T>, most: number): T[] {
  const first: T[] = [];
  for (const one of all) if (first.push(one) === most) break;
  return first;
}

function lookUp(dictionary: Dictionary, { query, options, limit }: Question): Found {
  const filters = options as MatchOptions;
  const { lang } = filters;
  const pattern = patternIn(query, dictionary, filters);
  if (query && pattern === undefined) {
    const [word] = dictionary.lookup(query, filters);
    return {
      rows: [],
      verdict: {
        word: word ?? query,
        isFound: !!word,
        definition: dictionary.definition(query, filters),
        hooks: dictionary.hooks(query, filters),
        near: word ? [] : dictionary.near(query, { lang }),
      },
    };
  }
  const all = Array.from(dictionary.match(pattern ?? "*", filters), (word): Row => ({ word }));
  const order = options.sort as StudyOrder | undefined;
  const bag = order === "score" || order === "probability" ? bagOf(options) : undefined;
  const rows = order ? new Study({ bag, lang }).ordered(all, order, limit) : all.slice(0, limit);
  if (options.hooks) { for (const row of rows) row.hooks = dictionary.hooks(row.word, filters); }
  return { rows, total: all.length };
}

const solverFor = keepingLatest(
  (
    _: Dictionary,
    options: Values,
  ) => [options.list, readingOf(options), options.tiles, options.game, options.names],
  (dictionary, options) => {
    const bag = bagOf(options);
    const solver = new RackSolver(dictionary, {
      ...options as LanguageOptions,
      tiles: bag.tiles,
      names: !!options.names || undefined,
    });
    return Promise.resolve({ bag, solver, missing: options.list ? solver.missingLetters() : [] });
  },
);

async function solveRack(
  dictionary: Dictionary,
  { query, options, limit }: Question,
): Promise<Found> {
  const { bag, solver, missing } = await solverFor(dictionary, options);
  const asked = {
    ...options as PlayOptions & { sort?: StudyOrder },
    all: !options.usesEveryTile,
    limit,
  };
  const rows: Row[] = [
    ...new Study({ bag, ...options as LanguageOptions }).plays(solver, query, asked),
  ];
  const notice = missing.length > 0
    ? `Many words have letters with no tile (${
      missing.slice(0, 12).join(" ")
    }). Choose the list’s language under Filters.`
    : undefined;
  return {
    notice,
    rows: options.hooks ? rows.map((row) => ({ ...row, hooks: solver.hooks(row.word) })) : rows,
  };
}

function solvePhrase(dictionary: Dictionary, { query, options, limit }: Question): Found {
  const fixed = String(options.with ?? "").split(/[\s,]+/).filter(Boolean);
  const all = phrases(dictionary, query, {
    ...options as PhraseOptions,
    with: fixed,
    onProgress: progressReporter(),
  });
  return { rows: firstOf(all, limit).map((words) => ({ word: words.join(" ") })) };
}

const NO_MEANINGS: Problem = {
  wording: ["The meanings could not be loaded. Check your connection."],
};

/** Adds the built-in meanings. A whole list may need many files of them, so it waits to be asked. */
async function withMeanings(
  answer: Answer,
  dictionary: Dictionary,
  options: Values,
): Promise<Answer> {
  const { verdict, rows, notices } = answer;
  const wanted = verdict?.isFound ? [verdict] : options.define ? rows : [];
  if (wanted.length === 0) return answer;
  try {
    const { lookUpMeanings } = await import("wordlink/definitions");
    const words = wanted.map(({ word }) => word);
    const meanings = await lookUpMeanings(dictionary, words, options as LanguageOptions);
    for (const one of wanted) one.definition ??= meanings.get(one.word);
    return answer;
  } catch {
    return { ...answer, notices: [...notices, NO_MEANINGS] };
  }
}

const jobs = {
  async prepare(choice: ListChoice): Promise<Problem[]> {
    return (await openDictionary(choice)).notices;
  },

  async answer(question: Question): Promise<Answer> {
    const { mode, limit, options } = question;
    const { dictionary } = await openDictionary(question);
    const solve = { word: lookUp, rack: solveRack, phrase: solvePhrase }[mode];
    const { rows, notice, ...found } = await solve(dictionary, { ...question, limit: limit + 1 });
    const answer: Answer = {
      ...found,
      mode,
      rows: rows.slice(0, limit).map((row) => ({
        ...row,
        definition: dictionary.definition(row.word, options as LanguageOptions),
      })),
      hasMore: rows.length > limit,
      notices: notice ? [{ wording: [notice] }] : [],
    };
    return withMeanings(answer, dictionary, options);
  },
};

export type WordJobs = typeof jobs;

serve(jobs);

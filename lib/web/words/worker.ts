import {
  Alphagrams,
  type Dictionary,
  type Hooks,
  type LanguageOptions,
  type MatchOptions,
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
import type { Problem } from "../work/problem.ts";
import { keepingLatest, progressReporter, serve } from "../work/serve.ts";
import { bagOf, choiceOf, tileNotices } from "../work/study_options.ts";

export type Mode = "word" | "rack" | "phrase";

/** `options` has the list, and only such filters as the mode has. */
export interface Question extends ListChoice {
  mode: Mode;
  query: string;
  limit: number;
}

export interface Row extends StudyRow, Partial<Pick<Play, "tiles" | "blanks">> {
  definition?: string;
  /** A row for an alphagram has its letters, and a row for each of its words. */
  letters?: string;
  anagrams?: Row[];
}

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

/** The verdict on a challenged play. */
export type Ruling = ReturnType<RackSolver["judge"]> & { notices: Problem[] };

type Found = Pick<Answer, "verdict" | "rows" | "total"> & { notices?: Problem[] };

function firstOf<T>(all: Iterable<T>, most: number): T[] {
  const first: T[] = [];
  for (const one of all) if (first.push(one) === most) break;
  return first;
}

async function lookUp(dictionary: Dictionary, { query, options, limit }: Question): Promise<Found> {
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
  const matches = dictionary.match(pattern ?? "*", filters);
  if (options.alphagrams) return await byAlphagram(dictionary, matches, options, limit);
  const found = chosen(Array.from(matches, (word): Row => ({ word })), options, limit);
  if (options.hooks) {
    for (const row of found.rows) {
      row.hooks = dictionary.hooks(row.word, filters);
    }
  }
  return found;
}

function chosen(all: Row[], options: Values, limit: number): Found {
  const choice = choiceOf(options);
  const bag = choice.sort === "score" || choice.sort === "probability" ? bagOf(options) : undefined;
  const study = new Study({ bag, ...options as LanguageOptions });
  return {
    rows: study.chosen(all, { ...choice, limit }),
    total: study.chosen(all, { ranks: choice.ranks }).length,
  };
}

async function byAlphagram(
  dictionary: Dictionary,
  matches: Iterable<string>,
  options: Values,
  limit: number,
): Promise<Found> {
  const { alphagrams, solver, notices } = await solverFor(dictionary, options);
  const { rows, total } = chosen([...alphagrams.rows(matches)], options, limit);
  for (const row of rows) {
    row.anagrams = alphagrams.words(row.letters!).map((word) => (
      { word, hooks: options.hooks ? solver.hooks(word) : undefined }
    ));
  }
  return { rows, total, notices };
}

const solverFor = keepingLatest(
  (
    _: Dictionary,
    options: Values,
  ) => [options.list, readingOf(options), options.tiles, options.game, options.names],
  (dictionary, options) => {
    const bag = bagOf(options);
    const rules = {
      ...options as LanguageOptions,
      tiles: bag.tiles,
      names: !!options.names || undefined,
    };
    const solver = new RackSolver(dictionary, rules);
    const alphagrams = new Alphagrams(dictionary, rules);
    return Promise.resolve({ bag, solver, alphagrams, notices: tileNotices(solver, options) });
  },
);

async function solveRack(
  dictionary: Dictionary,
  { query, options, limit }: Question,
): Promise<Found> {
  const { bag, solver, notices } = await solverFor(dictionary, options);
  const asked = {
    ...options as PlayOptions & { sort?: StudyOrder },
    all: !options.usesEveryTile,
    limit,
  };
  const rows: Row[] = [
    ...new Study({ bag, ...options as LanguageOptions }).plays(solver, query, asked),
  ];
  return {
    notices,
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

const wordRows = (rows: Row[]): Row[] => rows.flatMap((row) => row.anagrams ?? row);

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
  const wanted = verdict?.isFound ? [verdict] : options.define ? wordRows(rows) : [];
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
    const { rows, notices = [], ...found } = await solve(dictionary, {
      ...question,
      limit: limit + 1,
    });
    const answer = {
      ...found,
      mode,
      rows: rows.slice(0, limit),
      hasMore: rows.length > limit,
      notices,
    };
    for (const row of wordRows(answer.rows)) {
      row.definition = dictionary.definition(row.word, options as LanguageOptions);
    }
    return withMeanings(answer, dictionary, options);
  },

  async judge(choice: ListChoice, play: string): Promise<Ruling> {
    const { solver, notices } = await solverFor(
      (await openDictionary(choice)).dictionary,
      choice.options,
    );
    return { ...solver.judge(play), notices };
  },
};

export type WordJobs = typeof jobs;

serve(jobs);

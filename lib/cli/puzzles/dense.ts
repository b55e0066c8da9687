import { readingAt } from "../../base/errors.ts";
import { MAX_GAME_BYTES } from "../../base/limits.ts";
import { Dictionary } from "../../dictionary/dictionary.ts";
import { FillList } from "../../puzzle/crossword/dense/fill_list.ts";
import { parsePattern } from "../../puzzle/crossword/dense/pattern.ts";
import { DENSE_SETTINGS, type DenseChoice } from "../../puzzle/crossword/dense/recipe.ts";
import type { PuzzleList } from "../../puzzle/make/planner.ts";
import type { Entry } from "../../wordlist/entries.ts";
import type { ScoredList } from "../../wordlist/word_list.ts";
import type { Call } from "../call.ts";
import type { FlagOf, Flags, ReadFlag } from "../flags.ts";
import {
  builtInDictionary,
  readList,
  readOptions,
  readText,
  suggestLanguage,
} from "../lists/loading.ts";
import { cluesOf } from "./making.ts";
import { type MakingFlag, settingFlags, settingsOf } from "./making_flags.ts";
import { avoidedWords, Sources } from "./sources.ts";

export const DENSE_FLAGS = {
  ...settingFlags(DENSE_SETTINGS),
  dict: { value: "FILE", help: "The list to fill a dense grid from, if not the built-in one" },
  "min-score": { value: "N", help: "In a list of WORD;score, use none that scores less" },
} satisfies Flags;

type DenseCall = Call<FlagOf<typeof DENSE_FLAGS> | MakingFlag | ReadFlag | "clues">;

/** The flags that say how a list is read are for LIST, if there is one. */
async function listToFillFrom(call: DenseCall, path?: string): Promise<Dictionary | ScoredList> {
  if (path === undefined) return await builtInDictionary();
  const own = call.args.positionals.length > 0 ? { lang: call.lang } : readOptions(call);
  const parsed = await readList(call, path, { ...own, forPuzzle: true });
  const list = await (await import("../../wordlist/read/scores.ts")).withScores(parsed);
  // That a scored list was read as one is no news.
  if (parsed.summary && !(list.scores && parsed.notices.length === 1)) call.notice(parsed.summary);
  suggestLanguage(call, parsed);
  return list;
}

/** What the flags say of dense grids. Without `--dense` or a pattern, they are refused. */
export async function denseChoiceOf(call: DenseCall, hasGrid = false): Promise<DenseChoice> {
  const { args, lang } = call;
  if (!args.has("dense") && !hasGrid) {
    args.forbid(["style", "dict", "min-score"], "without --dense");
    return {};
  }
  const settings = await settingsOf(call, DENSE_SETTINGS);
  const options = { lang, minScore: args.number("min-score", 0), avoid: await avoidedWords(call) };
  const list = await listToFillFrom(call, args.path("dict"));
  const fillFrom = args.has("define")
    ? await FillList.defined(list, cluesOf, options)
    : new FillList(list, options);
  return { ...settings, dense: true, fillFrom };
}

/** The pattern of `--grid`, with the clues of any lists. */
export async function gridChoiceOf(call: DenseCall, path: string): Promise<DenseChoice> {
  const text = await readText(call, path, MAX_GAME_BYTES);
  const grid = readingAt(path === "-" ? "stdin" : path, () => parsePattern(text, call));
  const gridClues: Entry[] = [];
  const sources = new Sources(call, { holdsOne: false, cluesThemes: true });
  for await (const list of hasLists(call) ? sources : []) {
    for (const { entries } of list instanceof Dictionary ? [] : list.groups) {
      for (const entry of entries) gridClues.push(entry);
    }
  }
  return { ...await denseChoiceOf(call, true), grid, gridClues };
}

export const hasLists = ({ args }: Call<"theme">): boolean =>
  args.positionals.length > 0 || args.has("theme");

/** Stands for the list of a dense grid that has no theme words, to name it in messages. */
export const noWords = (name: string): PuzzleList => ({ name, groups: [{ entries: [] }] });

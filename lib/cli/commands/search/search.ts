import { once } from "../../../base/caching.ts";
import { patternIn } from "../../../scrabble/query.ts";
import { quote } from "../../../text/display.ts";
import type { LanguageOptions } from "../../../text/languages.ts";
import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { defineCommand } from "../../command.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import { type Filters, filtersOf } from "../../filters.ts";
import {
  DEFINE_FLAGS,
  FILTER_FLAGS,
  LIST_FLAGS,
  type ListFlag,
  RANK_FLAGS,
  STUDY_FLAGS,
  type StudyFlag,
  TILE_FLAGS,
} from "../../flags.ts";
import { listArguments, openList } from "../../lists/loading.ts";
import { asJson, type Define, defineOf, type Meanings } from "../../lists/meanings.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { LongJson, type PendingResults, type Result, type Results } from "../../result.ts";
import { studyLines } from "../../study_rows.ts";
import { type Finding, foundTogether, lookUp } from "./look_up.ts";

const studyMode = once(() => import("./study.ts"));

/** With one of these, a query gives a study list. */
const STUDY_LIST_FLAGS = ["sort", "ranks", "alphagrams"] as const;

export const command = defineCommand({
  usage: "[DICT] [QUERY…]",
  about:
    `Looks up words, or lists those that fit a pattern: ? or _ is one letter, * any run, [aeiou] one
of a set and [^aeiou] one outside it. The first argument is DICT only if it holds a . / or \\.
With no query, stdin is read, a query a line. Exits 1 if any query finds nothing.`,
  flags: {
    ...FILTER_FLAGS,
    ...STUDY_FLAGS,
    ...RANK_FLAGS,
    alphagrams: { help: "A row for each set of letters, with the words that a rack makes of it" },
    names: { help: "With --alphagrams, allow entries with capitals" },
    ...DEFINE_FLAGS,
    ...TILE_FLAGS,
    ...LIST_FLAGS,
  },
  examples: [
    "elephant",
    "quixotic --define",
    "words.txt 'c?t' 'q[^u]*'",
    "art --hooks",
    "'*' --has q --lacks u",
    "'???????' --sort probability --limit 100",
    "'???????' --alphagrams --sort probability --ranks 101-200",
  ],
  terminalFlags: impliedQueries,
  async *run(call): Results {
    const { path, rest } = listArguments(call, "first-if-path");
    const { args } = call;
    const hooks = args.has("hooks");
    const isSorted = STUDY_LIST_FLAGS.some((flag) => args.has(flag));
    const study = hooks || isSorted ? await (await studyMode()).studyOf(call) : undefined;
    const idle = !args.has("sort") && !args.has("alphagrams") &&
      (["game", "tiles"] as const).find((flag) => args.has(flag));
    if (idle) call.notice(`--${idle} matters only with --sort score or probability.`);
    if (!args.has("alphagrams")) args.forbid(["names"], "without --alphagrams");
    const filters = filtersOf(call);
    const list = await openList(call, path);
    const define = defineOf(call, list);
    const options = { ...filters, lang: call.lang, hooks, isSorted, study, define };
    const isOnlyLookUp = !hooks && !define && !listsEveryQuery(options);
    yield* call.forEach(
      [...rest, ...impliedQueries(call)],
      "word",
      (query) => search(list, query, options),
      isOnlyLookUp ? foundTogether(list.dictionary, options) : undefined,
    );
  },
});

/** A person who gives a filter or an order, and no query, means every word. */
function impliedQueries(call: Call<ListFlag | StudyFlag | "ranks" | "alphagrams">): string[] {
  const isStudy = (["has", "lacks", "only", ...STUDY_LIST_FLAGS] as const).some((flag) =>
    call.args.has(flag)
  );
  const isBare = listArguments(call, "first-if-path").rest.length === 0;
  return isStudy && isBare && (call.batch || call.host.input.isTerminal) ? ["*"] : [];
}

interface SearchOptions extends Filters, LanguageOptions {
  hooks?: boolean;
  isSorted?: boolean;
  /** Answers a pattern whose matches are to be ordered or annotated. */
  study?: (list: OpenList, query: string, matches: Iterable<string>) => Finding;
  define?: Define;
}

/** Answers one query. */
export function search(list: OpenList, query: string, options: SearchOptions): PendingResults {
  if (query === "") throw badCall("The query is empty. Give a word or a pattern.");
  const { dictionary } = list;
  const pattern = patternIn(query, dictionary, options);
  const { found, words, result } = pattern !== undefined || listsEveryQuery(options)
    ? listMatches(list, query, pattern ?? query, options)
    : lookUp(dictionary, query, options);
  const answer = options.define?.(words).then(result) ?? result();
  return found ? [answer] : missed(list, answer);
}

function* missed(list: OpenList, result: Result | Promise<Result>): PendingResults {
  yield result;
  list.noteMiss();
}

/** With these, even a plain word is a pattern. */
function listsEveryQuery({ isSorted, has, lacks, only }: SearchOptions): boolean {
  return !!isSorted || (has ?? lacks ?? only) !== undefined;
}

function listMatches(
  list: OpenList,
  query: string,
  pattern: string,
  options: SearchOptions,
): Finding {
  const all = list.dictionary.match(pattern, options)[Symbol.iterator]();
  let next = all.next();
  const found = !next.done;
  function* matches(limit = options.limit ?? Infinity): Generator<string> {
    for (let count = 0; !next.done && count < limit; count++, next = all.next()) yield next.value;
  }
  if (found && options.study) return options.study(list, query, matches(Infinity));
  // Plain matches are shown as they are found, and so are never all held.
  const words = options.define ? [...matches()] : matches();
  function lines(meanings?: Meanings): Iterable<string> {
    if (!found) return [`No word matches ${quote(query)}.`];
    if (!meanings) return words;
    const rows = Array.from(words, (word) => ({ word }));
    return studyLines(rows, rows, meanings);
  }
  const result = (meanings?: Meanings): Result => ({
    exit: found ? DONE : NEGATIVE,
    json: () => [new LongJson({ query, found, definitions: asJson(meanings) }, "matches", words)],
    text: () => lines(meanings),
  });
  return { found, words, result };
}

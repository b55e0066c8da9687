import type { Dictionary } from "../../dictionary/dictionary.ts";
import { isPattern } from "../../dictionary/pattern.ts";
import { quote } from "../../text/display.ts";
import type { LanguageOptions } from "../../text/languages.ts";
import { badCall } from "../arguments.ts";
import type { Filters } from "../call.ts";
import type { Command } from "../command.ts";
import { DONE, NEGATIVE } from "../exit_codes.ts";
import { FILTER_FLAGS, LIST_FLAGS } from "../flags.ts";
import { listArguments, openList } from "../lists/loading.ts";
import type { OpenList } from "../lists/open_list.ts";
import { LongJson, type Result, type Results } from "../result.ts";
import { type Line, styled } from "../terminal.ts";

export const command: Command = {
  usage: "[DICT] [QUERY…]",
  about:
    `Looks up words, or lists those that fit a pattern: ? is one letter, * any run, [aeiou] one of
a set and [^aeiou] one outside it. The first argument is DICT only if it holds a . / or \\.
With no query, stdin is read, a query a line. Exits 1 if any query finds nothing.`,
  flags: {
    hooks: { help: "Show the letters that extend a word at either end" },
    ...FILTER_FLAGS,
    ...LIST_FLAGS,
  },
  examples: ["elephant", "words.txt 'c?t' 'q[^u]*'", "art --hooks"],
  async *run(call): Results {
    const { path, rest } = listArguments(call, "first-if-path");
    const options = { ...call.filters, lang: call.lang, hooks: call.args.has("hooks") };
    const list = await openList(call, path);
    yield* call.forEach(rest, "word", (query) => search(list, query, options));
  },
};

interface SearchOptions extends Filters, LanguageOptions {
  hooks?: boolean;
}

const MOST_NEAR = 5;

/** Answers one query. */
export function* search(list: OpenList, query: string, options: SearchOptions): Iterable<Result> {
  if (query === "") throw badCall("The query is empty. Give a word or a pattern.");
  const result = (isPattern(query) ? listMatches : lookUp)(list.dictionary, query, options);
  yield result;
  if (result.exit === NEGATIVE) list.noteMiss();
}

function listMatches(dictionary: Dictionary, query: string, options: SearchOptions): Result {
  const { limit = Infinity } = options;
  const all = dictionary.match(query, options)[Symbol.iterator]();
  let next = all.next();
  const found = !next.done;
  function* matches(): Generator<string> {
    for (let count = 0; !next.done && count < limit; count++, next = all.next()) yield next.value;
  }
  return {
    exit: found ? DONE : NEGATIVE,
    json: () => [new LongJson({ query, found }, "matches", matches())],
    text: () => found ? matches() : [`No word matches ${quote(query)}.`],
  };
}

function lookUp(dictionary: Dictionary, query: string, options: SearchOptions): Result {
  const { lang, limit = Infinity } = options;
  const matches = dictionary.lookup(query, { lang }).slice(0, limit);
  const found = matches.length > 0;
  const hooks = options.hooks ? dictionary.hooks(query, { lang }) : undefined;
  const near = found ? [] : dictionary.near(query, { limit: Math.min(MOST_NEAR, limit), lang });
  return {
    exit: found ? DONE : NEGATIVE,
    *json(): Iterable<object> {
      const definition = dictionary.definition(query, { lang });
      yield { query, found, matches, definition, near: near[0] && near, hooks };
    },
    *text(): Iterable<Line> {
      for (const word of matches) {
        yield styled(`${quote(word)} is in the dictionary.`, "green");
        const definition = dictionary.definition(word);
        if (definition) yield `  ${definition}`;
      }
      if (!found) yield styled(`${quote(query)} is NOT in the dictionary.`, "red");
      if (near.length > 0) yield `Did you mean: ${near.join(", ")}?`;
      if (!hooks) return;
      yield `Front hooks: ${hooks.front.join(" ") || "none"}`;
      yield `Back hooks: ${hooks.back.join(" ") || "none"}`;
    },
  };
}

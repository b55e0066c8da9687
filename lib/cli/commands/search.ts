import type { Dictionary } from "../../dictionary/dictionary.ts";
import { isPattern } from "../../dictionary/pattern.ts";
import { WordlinkError } from "../../base/errors.ts";
import { quote } from "../../text/display.ts";
import type { Call } from "../call.ts";
import { type Command, FILTER_FLAGS, LIST_FLAGS } from "../command.ts";
import { DONE, NEGATIVE } from "../exit_codes.ts";
import { listArguments, type OpenList, openList } from "../lists/open_list.ts";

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
  async run(call): Promise<number> {
    const { path, rest } = listArguments(call, "first-if-path");
    const { filters } = call;
    const list = await openList(call, path);
    return call.forEach(rest, "word", (query) => search(call, list, query, filters));
  },
};

/** Answers one query, and gives its exit code. */
export function search(
  call: Call,
  list: OpenList,
  query: string,
  filters: Call["filters"] = {},
): number {
  if (query === "") throw new WordlinkError("The query is empty. Give a word or a pattern.");
  const isFound = (isPattern(query) ? listMatches : lookUp)(call, list.dictionary, query, filters);
  if (!isFound) list.noteMiss(call);
  return isFound ? DONE : NEGATIVE;
}

function listMatches(
  call: Call,
  dictionary: Dictionary,
  query: string,
  { limit = Infinity, ...lengths }: Call["filters"],
): boolean {
  const all = dictionary.match(query, { lang: call.lang, ...lengths })[Symbol.iterator]();
  let next = all.next();
  const found = !next.done;
  function* matches(): Generator<string> {
    for (let count = 0; !next.done && count < limit; count++, next = all.next()) yield next.value;
  }
  if (call.isJson) call.longResult({ query, found }, "matches", matches());
  else if (found) call.terminal.printAll(matches());
  else call.terminal.print(`No word matches ${quote(query)}.`);
  return found;
}

function lookUp(
  call: Call,
  dictionary: Dictionary,
  query: string,
  { limit }: Call["filters"],
): boolean {
  const { terminal, lang } = call;
  const matches = dictionary.lookup(query, { lang }).slice(0, limit);
  const found = matches.length > 0;
  const hooks = call.args.has("hooks") ? dictionary.hooks(query, { lang }) : undefined;
  const near = found ? [] : dictionary.near(query, { limit: Math.min(5, limit ?? 5) });
  if (call.isJson) {
    const definition = dictionary.definition(query, { lang });
    call.result({ query, found, matches, definition, near: near[0] && near, hooks });
    return found;
  }
  for (const word of matches) {
    terminal.print(`${quote(word)} is in the dictionary.`, "green");
    const definition = dictionary.definition(word);
    if (definition) terminal.print(`  ${definition}`);
  }
  if (!found) terminal.print(`${quote(query)} is NOT in the dictionary.`, "red");
  if (near.length > 0) terminal.print(`Did you mean: ${near.join(", ")}?`);
  if (hooks) {
    terminal.print(`Front hooks: ${hooks.front.join(" ") || "none"}`);
    terminal.print(`Back hooks: ${hooks.back.join(" ") || "none"}`);
  }
  return found;
}

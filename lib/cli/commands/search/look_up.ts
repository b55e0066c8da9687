import type { Dictionary } from "../../../dictionary/dictionary.ts";
import { isPattern } from "../../../dictionary/pattern.ts";
import { quote } from "../../../text/display.ts";
import type { LanguageOptions } from "../../../text/languages.ts";
import type { BulkAnswer } from "../../call.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import type { Meanings } from "../../lists/meanings.ts";
import type { Result } from "../../result.ts";
import { type Line, styled } from "../../terminal.ts";

interface LookUpOptions extends LanguageOptions {
  limit?: number;
  hooks?: boolean;
}

/** What a query has found. Its result is made once any meanings of its words have loaded. */
export interface Finding {
  found: boolean;
  words: Iterable<string>;
  result(meanings?: Meanings): Result;
}

const MOST_NEAR = 5;
/** More answers at once would outlive the young heap, and cost more to collect than they save. */
const MOST_AT_ONCE = 512;

function spellingsOf(dictionary: Dictionary, query: string, options: LookUpOptions): string[] {
  const matches = dictionary.lookup(query, options);
  return matches.length > (options.limit ?? Infinity) ? matches.slice(0, options.limit) : matches;
}

function foundLines(dictionary: Dictionary, words: readonly string[], meanings?: Meanings): Line[] {
  const lines: Line[] = [];
  for (const word of words) {
    lines.push(styled(`${quote(word)} is in the dictionary.`, "green"));
    const definition = dictionary.definition(word) ?? meanings?.get(word);
    if (definition || meanings) lines.push(`  ${definition ?? "No meaning is known."}`);
  }
  return lines;
}

export function lookUp(dictionary: Dictionary, query: string, options: LookUpOptions): Finding {
  const { lang, limit = Infinity } = options;
  const matches = spellingsOf(dictionary, query, options);
  const found = matches.length > 0;
  const hooks = options.hooks ? dictionary.hooks(query, { lang }) : undefined;
  const near = found ? [] : dictionary.near(query, { limit: Math.min(MOST_NEAR, limit), lang });
  const result = (meanings?: Meanings): Result => ({
    exit: found ? DONE : NEGATIVE,
    *json(): Iterable<object> {
      const definition = dictionary.definition(query, { lang }) ?? meanings?.get(matches[0]);
      yield { query, found, matches, definition, near: near[0] && near, hooks };
    },
    *text(): Iterable<Line> {
      yield* foundLines(dictionary, matches, meanings);
      if (!found) yield styled(`${quote(query)} is NOT in the dictionary.`, "red");
      if (near.length > 0) yield `Did you mean: ${near.join(", ")}?`;
      if (!hooks) return;
      yield `Front hooks: ${hooks.front.join(" ") || "none"}`;
      yield `Back hooks: ${hooks.back.join(" ") || "none"}`;
    },
  });
  return { found, words: matches, result };
}

/** What `lookUp` would say of the next queries, up to the first that is not a listed word. */
export function foundTogether(dictionary: Dictionary, options: LookUpOptions): BulkAnswer {
  return (queries, from) => {
    const found: string[][] = [];
    const words: string[] = [];
    for (let at = from; at < queries.length && found.length < MOST_AT_ONCE; at++) {
      const matches = isPattern(queries[at]) ? [] : spellingsOf(dictionary, queries[at], options);
      if (matches.length === 0) break;
      found.push(matches);
      for (const word of matches) words.push(word);
    }
    const json = (): object[] =>
      found.map((matches, i) => {
        const query = queries[from + i];
        return { query, found: true, matches, definition: dictionary.definition(query, options) };
      });
    return { count: found.length, result: { json, text: () => foundLines(dictionary, words) } };
  };
}

import type { Dictionary } from "../dictionary/dictionary.ts";
import { isPattern } from "../dictionary/pattern.ts";
import type { LanguageOptions } from "../text/languages.ts";

/**
 * The pattern for `Dictionary.match` that a typed query means, or undefined for a plain word. An
 * underscore is one letter, as on a rack, unless it is in a set or the query is itself an entry.
 */
export function patternIn(
  query: string,
  dictionary: Dictionary,
  { lang }: LanguageOptions = {},
): string | undefined {
  const pattern = query.includes("_") && !dictionary.has(query, { lang })
    ? query.replace(/\[[^\]]*\]|_/g, (part) => part === "_" ? "?" : part)
    : query;
  return isPattern(pattern) ? pattern : undefined;
}

import { sameBytes } from "../../base/bytes.ts";
import { refusal, WordlinkError } from "../../base/errors.ts";
import { Dictionary } from "../../dictionary/dictionary.ts";
import { parseList } from "../../wordlist/read/reader.ts";
import type { ParsedList } from "../../wordlist/word_list.ts";
import { appendWords, tidyList, whyNotPlain } from "../../wordlist/write/rewrite.ts";
import type { Call } from "../call.ts";

interface StoreOptions {
  create?: boolean;
  /** Also rewrites the list without padding and repeats. */
  tidy?: boolean;
  sort?: boolean;
}

/** The words that the list lacks, each once. */
export function wordsNewTo(list: ParsedList, words: readonly string[]): string[] {
  const dictionary = new Dictionary(list.entries);
  return words.filter((word) => dictionary.add(word, undefined, list.options));
}

/**
 * Adds words to the file as it is now, which may not be as it was loaded, while other writers wait.
 * Returns the words that it did not have.
 */
export async function store(
  call: Call<never>,
  { parsed, path }: { parsed?: ParsedList; path: string },
  words: readonly string[],
  { create, tidy, sort }: StoreOptions,
): Promise<string[]> {
  const options = parsed?.options ?? { name: path };
  let added: string[] = [];
  await call.host.files.update(path, async (content) => {
    const list = parsed && sameBytes(content, parsed.source)
      ? parsed
      : await parseList(content, options);
    added = wordsNewTo(list, words);
    try {
      const longer = added.length > 0 ? await appendWords(list, added) : undefined;
      // A list that cannot be rewritten can still take new words at its end.
      if (!tidy || (words.length > 0 && !sort && whyNotPlain(list))) return longer;
      return await tidyList(longer ? await parseList(longer, options) : list, { sort });
    } catch (error) {
      throw withWayOut(error, list);
    }
  }, { create });
  return added;
}

function withWayOut(error: unknown, { options, entries, encoding }: ParsedList): unknown {
  if (!(error instanceof WordlinkError) || error.code !== "unsafe-write") return error;
  const copy = `wordlink save ${options.name} -o NEW.txt${
    entries.hasDefinitions ? " --definitions" : ""
  }`;
  // A copy made under a wrong guess would keep the garbled letters for good.
  const isGuessed = options.encoding === undefined && !encoding.startsWith("utf-");
  const told = options.encoding !== undefined || isGuessed ? ` --encoding ${encoding}` : "";
  const check = isGuessed ? " (a guess: change it if the letters look wrong)" : "";
  return refusal(error.code, [
    ...error.wording,
    `\nMake a plain copy with save -o: ${copy}${told}${check}`,
  ]);
}

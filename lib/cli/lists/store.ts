import { sameBytes } from "../../base/bytes.ts";
import { appendWords, wordsNewTo } from "../../wordlist/write/append.ts";
import { tidyList, whyNotPlain } from "../../wordlist/write/tidy.ts";
import { parseList } from "../../wordlist/read/reader.ts";
import type { ParsedList } from "../../wordlist/word_list.ts";
import type { Call } from "../call.ts";

interface StoreOptions {
  create?: boolean;
  /** Also rewrites the list without padding and repeats. */
  tidy?: boolean;
  sort?: boolean;
}

/**
 * Adds words to the file as it is now, which may not be as it was loaded, while other writers wait.
 * Returns the words that it did not have.
 */
export async function store(
  call: Call,
  { parsed, path }: { parsed?: ParsedList; path: string },
  words: readonly string[],
  { create, tidy, sort }: StoreOptions,
): Promise<string[]> {
  const options = parsed?.options ?? { name: path };
  let added: string[] = [];
  await call.terminal.host.files.update(path, async (content) => {
    const list = parsed && sameBytes(content, parsed.source)
      ? parsed
      : await parseList(content, options);
    added = wordsNewTo(list, words);
    const longer = added.length > 0 ? await appendWords(list, added) : undefined;
    // A list that cannot be rewritten can still take new words at its end.
    if (!tidy || (words.length > 0 && !sort && whyNotPlain(list))) return longer;
    return await tidyList(longer ? await parseList(longer, options) : list, { sort });
  }, { create });
  return added;
}

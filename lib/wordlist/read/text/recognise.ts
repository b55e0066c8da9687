import { once } from "../../../base/caching.ts";
import type { ReadOptions } from "../../word_list.ts";
import { share } from "../lines.ts";
import { ListText, type Reading } from "./list_text.ts";
import { plainLines } from "./plain.ts";

const forms = once(() => import("./forms.ts"));
const delimited = once(() => import("./delimited.ts"));

const WORD = "[a-z\\u00c0-\\u1fff\\u3040-\\ud7ff']+";
const BARE_ENTRY = new RegExp(`^${WORD}([ -]${WORD})*$`, "i");
/** Where more lines have a space, they may be pairs, or a title above a line of words. */
const MOST_PHRASES = 0.3;

/** Whether no form but the plain one can fit. Such a list starts sooner without the others. */
export function isBareWords({ sample, isMarkdown, options }: ListText): boolean {
  return !isMarkdown && (options.column ?? options.clueColumn ?? options.groupBy) === undefined &&
    sample[0]?.number === 1 && sample.every((line) => BARE_ENTRY.test(line.text)) &&
    share(sample, (line) => line.text.includes(" ")) <= MOST_PHRASES;
}

export async function recognise(utf8: Uint8Array, options: ReadOptions): Promise<Reading> {
  const text = new ListText(utf8, options);
  if (options.column === "line") return plainLines(text);
  const other = isBareWords(text) ? undefined : (await forms()).otherForm(text);
  if (other) return other;
  // One line with a tab makes a table of the whole file, and only the full pass can find it.
  const plain = plainLines(text);
  return plain.hasInnerTab() ? (await delimited()).cellsBetween("\t", text) : plain;
}

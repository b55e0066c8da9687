import { toText } from "../../base/bytes.ts";
import { WordlinkError } from "../../base/errors.ts";
import type { Entries } from "../entries.ts";
import { tryParseList } from "../read/reader.ts";
import type { ParsedList } from "../word_list.ts";

export function refusal(action: string, list: ParsedList, reason: string): WordlinkError {
  const name = list.options.name ?? "FILE";
  const definitions = list.entries.definitions.length > 0 ? " --definitions" : "";
  return new WordlinkError(
    `Cannot ${action} ${name}: ${reason}. Nothing was changed.\n` +
      `Make a plain copy with save -o: wordlink save ${name} -o NEW.txt${definitions}`,
  );
}

/** The commonest line end near the start of the list. */
export function lineEndOf({ utf8 }: ParsedList): string {
  const ends: string[] = toText(utf8.subarray(0, 4096)).match(/\r\n|\n|\r/g) ?? [];
  const count = (end: string) => ends.filter((other) => other === end).length;
  return ["\n", "\r\n", "\r"].reduce((best, end) => count(end) > count(best) ? end : best);
}

/**
 * Reads what is about to be written. Returns its entries if there are `count` of them, the title
 * is the same, and each is the list's entry `oldId(id)`. A negative `oldId` marks a new entry.
 */
export async function readBack(
  list: ParsedList,
  bytes: Uint8Array,
  count: number,
  oldId: (id: number) => number,
): Promise<Entries | undefined> {
  const after = await tryParseList(bytes, list.options);
  if (!after || after.entries.count !== count || after.title !== list.title) return undefined;
  if (after.sections.length !== list.sections.length) return undefined;
  for (let id = 0; id < count; id++) {
    if (oldId(id) >= 0 && !isSameEntry(after.entries, id, list.entries, oldId(id))) {
      return undefined;
    }
  }
  return after.entries;
}

function isSameEntry(a: Entries, i: number, b: Entries, j: number): boolean {
  if (a.lengths[i] !== b.lengths[j] || a.definitions[i] !== b.definitions[j]) return false;
  for (let at = 0; at < a.lengths[i]; at++) {
    if (a.bytes[a.starts[i] + at] !== b.bytes[b.starts[j] + at]) return false;
  }
  return true;
}

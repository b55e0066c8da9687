import { toText } from "../../base/bytes.ts";
import { refusal, type WordlinkError } from "../../base/errors.ts";
import type { Entries } from "../entries.ts";
import { tryParseList } from "../read/reader.ts";
import type { ParsedList } from "../word_list.ts";

export function unsafeWrite(action: string, list: ParsedList, reason: string): WordlinkError {
  const name = list.options.name ?? "FILE";
  return refusal("unsafe-write", `Cannot ${action} ${name}: ${reason}. Nothing was changed.`);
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
  if (!after || after.entries.count !== count || after.ledger.title !== list.ledger.title) {
    return undefined;
  }
  // A new word may be the first under the last heading.
  const newGroups = after.ledger.groups().length - list.ledger.groups().length;
  if (newGroups < 0 || newGroups > Number(count > list.entries.count)) return undefined;
  for (let id = 0; id < count; id++) {
    if (oldId(id) >= 0 && !after.entries.isSame(id, list.entries, oldId(id))) {
      return undefined;
    }
  }
  return after.entries;
}

import { concatBytes, toText } from "../../base/bytes.ts";
import { quoteSome } from "../../text/display.ts";
import { capitalsIn, lowerCaseIn } from "../../text/languages.ts";
import { hasCapital, hasLetter } from "../../text/letters.ts";
import { encode } from "../read/encoding.ts";
import type { ParsedList } from "../word_list.ts";
import { lineEndOf, readBack, unsafeWrite } from "./checks.ts";

/** The word as this list would write it: in capitals, or with one, if all its entries are. */
function inListCase(word: string, { entries, options: { lang } }: ParsedList): string {
  let capitalised = 0;
  for (let id = 0; id < Math.min(entries.count, 1000); id++) {
    const stored = entries.stored(id);
    if (hasCapital(stored[0])) capitalised++;
    else if (hasLetter(stored[0])) return word;
  }
  if (capitalised === 0) return word;
  if (entries.allCapitals) return capitalsIn(word, lang);
  return capitalised > 1 && !hasCapital(word) ? capitalsIn(word[0], lang) + word.slice(1) : word;
}

/** The list's file with the words after its last byte, once it is known to read back rightly. */
export async function appendWords(list: ParsedList, words: string[]): Promise<Uint8Array> {
  const refuse = (reason: string) => unsafeWrite("add to", list, reason);
  if (list.isPacked) throw refuse("it is packed with gzip");
  if (list.form === "json") throw refuse("it is JSON");
  if (list.form === "workbook") throw refuse("it is a workbook");
  const styled = words.map((word) => inListCase(word.normalize("NFC"), list));
  const tail = toText(list.utf8.subarray(-4096));
  const lineEnd = lineEndOf(list);
  const opening = tail === "" || /[\r\n]$/.test(tail) ? "" : lineEnd;
  // A capital can make a title such as "Pets" look like an entry, so lower case is tried too.
  for (const added of [styled, styled.map((word) => lowerCaseIn(word, list.options.lang))]) {
    const bytes = await encode(
      opening + added.map(list.ledger.lineFor).join(lineEnd) + lineEnd,
      list.encoding,
    );
    if (!bytes) {
      const encoded = await Promise.all(styled.map((word) => encode(word, list.encoding)));
      const lacking = styled.filter((_, i) => !encoded[i]);
      throw refuse(`its encoding, ${list.encoding}, lacks a letter of ${quoteSome(lacking)}`);
    }
    const whole = concatBytes([list.source, bytes]);
    const { count } = list.entries;
    const after = await readBack(list, whole, count + added.length, (id) => id < count ? id : -1);
    if (after && added.every((word, i) => after.stored(count + i) === word)) return whole;
  }
  throw refuse(`${quoteSome(words)} would not read back as added, or would change how it is read`);
}

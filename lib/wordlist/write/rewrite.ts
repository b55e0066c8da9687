// The new bytes of a list's own file, longer or tidier. Each is read back before it is trusted.
import { ByteBuffer, concatBytes, CR, LF, sameBytes, toBytes, toText } from "../../base/bytes.ts";
import { refusal, unlessRefused, type WordlinkError } from "../../base/errors.ts";
import { quoteSome } from "../../text/display.ts";
import { capitalsIn, lowerCaseIn } from "../../text/languages.ts";
import { hasCapital, hasLetter } from "../../text/letters.ts";
import { Speller } from "../../text/speller.ts";
import type { Entries } from "../entries.ts";
import type { Aside } from "../ledger.ts";
import { encode, markOf } from "../read/encoding.ts";
import { lineEnd } from "../read/lines.ts";
import { parseList } from "../read/reader.ts";
import type { ParsedList } from "../word_list.ts";
import { distinctSpellings, type Range, sortAlphabetically } from "./spellings.ts";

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
  if (list.isPacked || ["json", "workbook"].includes(list.form)) throw refuse(whyNotPlain(list)!);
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

const NOT_PLAIN: Record<string, string> = {
  description: "it is a puzzle description",
  spelling: "it is a spelling checker's dictionary",
  items: "its numbers or bullets would be lost",
  pairs: "its definitions or numbers would be lost",
  study: "its marks, hooks or alphagrams would be lost",
  table: "it is not one entry a line",
  running: "it is not one entry a line",
  json: "it is JSON",
  workbook: "it is a workbook",
};

/** Why the list cannot be rewritten in place, if it cannot. */
export function whyNotPlain(list: ParsedList): string | undefined {
  if (list.isPacked) return "it is packed with gzip";
  return NOT_PLAIN[list.form] ??
    (list.entries.hasDefinitions ? "its notes would be lost" : undefined);
}

/** The lines that are not entries, by where they belong. */
interface OtherLines {
  /** Title, headings and the blank lines that set them off, by the entry they stand above. */
  fixed: Map<number, Uint8Array[]>;
  /** Comments and unreadable lines, which move with the entry below them. */
  attached: Map<number, Uint8Array[]>;
}

const BLANK = toBytes("");

/** The list's file without padding, blank lines or exact repeats, and with all else kept. */
export async function tidyList(list: ParsedList, { sort = false } = {}): Promise<Uint8Array> {
  const reason = whyNotPlain(list);
  if (reason) throw unsafeWrite("save over", list, reason);
  const { entries } = list;
  const speller = new Speller();
  const { fixed, attached } = otherLines(list);
  const output = new ByteBuffer();
  const newline = toBytes(lineEndOf(list));
  const writeAll = (lines?: Uint8Array[]) =>
    lines?.forEach((line) => {
      output.write(line);
      output.write(newline);
    });
  const written: number[] = [];
  const starts = [...new Set([0, ...fixed.keys()])].filter((id) => id < entries.count);
  for (const [i, start] of starts.entries()) {
    const section = { start, end: starts[i + 1] ?? entries.count };
    writeAll(fixed.get(section.start));
    const ids = distinctSpellings(entries, section, speller);
    const leftOver = passCommentsOn(attached, section, ids);
    for (const id of sort ? sortAlphabetically(ids, entries, list.options.lang) : ids) {
      writeAll(attached.get(id));
      entries.copyTo(output, id);
      output.write(newline);
      written.push(id);
    }
    writeAll(leftOver);
  }
  writeAll(fixed.get(entries.count));

  const bytes = await inSourceEncoding(output.bytes, list);
  const isLossless = sameBytes(await inSourceEncoding(list.utf8, list) ?? BLANK, list.source);
  if (bytes && isLossless && await readBack(list, bytes, written.length, (id) => written[id])) {
    return bytes;
  }
  throw unsafeWrite("save over", list, "it would not read back the same");
}

/** Moves each dropped repeat's comments to the next kept entry. Returns those with none below. */
function passCommentsOn(
  attached: OtherLines["attached"],
  section: Range,
  kept: number[],
): Uint8Array[] {
  if (attached.size === 0) return [];
  let carried: Uint8Array[] = [];
  for (let id = section.start, next = 0; id < section.end; id++) {
    for (const line of attached.get(id) ?? []) carried.push(line);
    if (id !== kept[next]) continue;
    next++;
    if (carried.length > 0) attached.set(id, carried);
    carried = [];
  }
  return carried;
}

/** Each line of the ledger that is not an entry, with its bytes. */
function* asideLines({ utf8, ledger }: ParsedList): Generator<Aside & { bytes: Uint8Array }> {
  let start = 0;
  let line = 1;
  for (const aside of ledger.asides()) {
    for (; line < aside.line; line++) start = lineEnd(utf8, start);
    let end = start;
    while (end < utf8.length && utf8[end] !== LF && utf8[end] !== CR) end++;
    yield { ...aside, bytes: utf8.subarray(start, end) };
  }
}

function otherLines(list: ParsedList): OtherLines {
  const { ledger, entries } = list;
  const lines = [...asideLines(list)];
  const isOpeningKept = ledger.title !== undefined || ledger.isDivided ||
    lines.some(({ role }) => role === "title");
  const fixed = new Map<number, Uint8Array[]>();
  const attached = new Map<number, Uint8Array[]>();
  for (const [i, { bytes, id, role, divides, blankAfter }] of lines.entries()) {
    const isFixed = divides || role === "prose" || id === 0 || id === entries.count ||
      fixed.has(id);
    const place = isFixed ? fixed : attached;
    // A comment just above a heading stays above it.
    if (!place.has(id)) place.set(id, isFixed ? attached.get(id) ?? [] : []);
    if (isFixed) attached.delete(id);
    const group = place.get(id)!;
    if (divides && i + id > 0 && group.at(-1) !== BLANK) group.push(BLANK);
    group.push(bytes);
    if (
      blankAfter &&
      (divides || role === "prose" || role === "header" || (id === 0 && isOpeningKept))
    ) group.push(BLANK);
  }
  return { fixed, attached };
}

async function inSourceEncoding(
  utf8: Uint8Array,
  { source, encoding }: ParsedList,
): Promise<Uint8Array | undefined> {
  const body = encoding === "utf-8" ? utf8 : await encode(toText(utf8), encoding);
  const mark = await markOf(source, encoding);
  return body && mark.length > 0 ? concatBytes([mark, body]) : body;
}

function unsafeWrite(action: string, list: ParsedList, reason: string): WordlinkError {
  const name = list.options.name ?? "FILE";
  return refusal("unsafe-write", `Cannot ${action} ${name}: ${reason}. Nothing was changed.`);
}

/** The commonest line end near the start of the list. */
function lineEndOf({ utf8 }: ParsedList): string {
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
  const after = await unlessRefused(() => parseList(bytes, list.options));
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

import { ByteBuffer, concatBytes, CR, LF, sameBytes, toBytes, toText } from "../../base/bytes.ts";
import { trimPadding } from "../../text/letters.ts";
import { Speller } from "../../text/speller.ts";
import { byteOrderMarkLength, encode } from "../read/encoding.ts";
import type { ParsedList, Section } from "../word_list.ts";
import { lineEndOf, readBack, unsafeWrite } from "./checks.ts";
import { distinctSpellings, sortAlphabetically } from "./order.ts";

const NOT_PLAIN: Record<string, string> = {
  description: "it is a puzzle description",
  spelling: "it is a spelling checker's dictionary",
  items: "its numbers or bullets would be lost",
  pairs: "its definitions or numbers would be lost",
  table: "it is not one entry a line",
  json: "it is JSON",
};

/** Why the list cannot be rewritten in place, if it cannot. */
export function whyNotPlain(list: ParsedList): string | undefined {
  return list.isPacked ? "it is packed with gzip" : NOT_PLAIN[list.form];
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
  const lineEnd = toBytes(lineEndOf(list));
  const writeAll = (lines?: Uint8Array[]) =>
    lines?.forEach((line) => {
      output.write(line);
      output.write(lineEnd);
    });
  const written: number[] = [];
  const starts = [...new Set([0, ...fixed.keys()])].filter((id) => id < entries.count);
  for (const [i, start] of starts.entries()) {
    const section = { start, end: starts[i + 1] ?? entries.count };
    writeAll(fixed.get(section.start));
    const ids = distinctSpellings(entries, section, speller);
    const leftOver = passCommentsOn(attached, section, ids);
    for (const id of sort ? sortAlphabetically(ids, entries) : ids) {
      writeAll(attached.get(id));
      entries.copyTo(output, id);
      output.write(lineEnd);
      written.push(id);
    }
    writeAll(leftOver);
  }
  writeAll(fixed.get(entries.count));

  const bytes = inSourceEncoding(output.bytes, list);
  const isLossless = sameBytes(inSourceEncoding(list.utf8, list) ?? BLANK, list.source);
  if (bytes && isLossless && await readBack(list, bytes, written.length, (id) => written[id])) {
    return bytes;
  }
  throw unsafeWrite("save over", list, "it would not read back the same");
}

/** Moves each dropped repeat's comments to the next kept entry. Returns those with none below. */
function passCommentsOn(
  attached: OtherLines["attached"],
  section: Section,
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

/** A line that is neither blank nor an entry. */
interface OtherLine {
  bytes: Uint8Array;
  /** The entry below it. */
  id: number;
  /** Whether it starts the file, or follows a blank line. */
  isSetOff: boolean;
  blankAfter: boolean;
}

function findOtherLines({ utf8, entries }: ParsedList): OtherLine[] {
  const lines: OtherLine[] = [];
  let id = 0;
  let isSetOff = true;
  let previous: OtherLine | undefined;
  for (let start = 0; start < utf8.length;) {
    let end = start;
    while (end < utf8.length && utf8[end] !== LF && utf8[end] !== CR) end++;
    if (entries.startsBefore(id, end)) {
      id++;
      [isSetOff, previous] = [false, undefined];
    } else if (trimPadding(toText(utf8.subarray(start, end))) === "") {
      isSetOff = true;
      if (previous) previous.blankAfter = true;
    } else {
      lines.push(previous = { bytes: utf8.subarray(start, end), id, isSetOff, blankAfter: false });
      isSetOff = false;
    }
    start = end + (utf8[end] === CR && utf8[end + 1] === LF ? 2 : 1);
  }
  return lines;
}

/**
 * Where several lines are set off by blank ones, they group the words, even if they fall short of
 * the rule for a puzzle's headings. Sorting across them would lose that for good.
 */
function otherLines(list: ParsedList): OtherLines {
  const lines = findOtherLines(list);
  const hasGroups = lines.filter((line) => line.isSetOff).length > 1;
  const isTitled = list.title !== undefined || list.hasPreamble;
  const fixed = new Map<number, Uint8Array[]>();
  const attached = new Map<number, Uint8Array[]>();
  for (const [i, { bytes, id, isSetOff, blankAfter }] of lines.entries()) {
    const isHeading = hasGroups && isSetOff;
    const place = isHeading || id === 0 || id === list.entries.count || fixed.has(id)
      ? fixed
      : attached;
    // A comment just above a heading stays above it.
    if (!place.has(id)) place.set(id, place === fixed ? attached.get(id) ?? [] : []);
    if (place === fixed) attached.delete(id);
    const group = place.get(id)!;
    if (isHeading && i + id > 0 && group.at(-1) !== BLANK) group.push(BLANK);
    group.push(bytes);
    if (blankAfter && (isHeading || (id === 0 && (isTitled || hasGroups)))) group.push(BLANK);
  }
  return { fixed, attached };
}

function inSourceEncoding(
  utf8: Uint8Array,
  { source, encoding }: ParsedList,
): Uint8Array | undefined {
  const body = encoding === "utf-8" ? utf8 : encode(toText(utf8), encoding);
  const mark = source.subarray(0, byteOrderMarkLength(source, encoding));
  return body && mark.length > 0 ? concatBytes([mark, body]) : body;
}

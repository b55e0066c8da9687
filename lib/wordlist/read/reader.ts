import { toBytes, toText } from "../../base/bytes.ts";
import { located, wholeNumber, WordlinkError } from "../../base/errors.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { choiceOf, spellOut, worded, type Wording } from "../../base/wording.ts";
import { counted, oneLine, quote } from "../../text/display.ts";
import { Entries, flawOf } from "../entries.ts";
import type { Item, LoadedList, ParsedList, ReadOptions, Section } from "../word_list.ts";
import { gunzip, isGzip, refuseBinary, refuseKnownFormats, refuseOversize } from "./container.ts";
import { encodingName, evidentEncoding, toUtf8 } from "./encoding.ts";
import { readForm } from "./forms.ts";
import type { Reading } from "./reading.ts";
import { type Heading, LineScan } from "./scan.ts";
import { Skipped } from "./skipped.ts";

/**
 * Reads a word list in any common encoding and form. It never guesses in silence: see `notice`.
 * The bytes are used in place, so do not change them afterwards.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { readWordList } from "wordlink";
 *
 * const list = await readWordList("Pets:\r\ncat - it purrs\r\ndog - it barks");
 * assert.equal(list.title, "Pets");
 * assert.deepEqual([...list.entries][1], { word: "dog", definition: "it barks" });
 * ```
 *
 * @throws {WordlinkError} If the input is binary, malformed or over 256 MiB.
 */
export async function readWordList(
  source: Uint8Array | string,
  options: ReadOptions = {},
): Promise<LoadedList> {
  const { entries, title, notices, summary } = await parseList(source, options);
  return { entries, title, notices, notice: summary && spellOut(summary) };
}

/** As `readWordList`, with the details that the writers need. */
export async function parseList(
  source: Uint8Array | string,
  options: ReadOptions = {},
): Promise<ParsedList> {
  const encoding = typeof source === "string" ? undefined : options.encoding;
  try {
    return await parse(toBytes(source), { ...options, encoding });
  } catch (error) {
    throw options.name ? located(error, options.name) : error;
  }
}

/** As `parseList`, but a list that would be refused gives undefined. */
export async function tryParseList(
  bytes: Uint8Array,
  options?: ReadOptions,
): Promise<ParsedList | undefined> {
  try {
    return await parseList(bytes, options);
  } catch (error) {
    if (!(error instanceof WordlinkError)) throw error;
  }
}

interface Collected {
  entries: Entries;
  skipped: Skipped;
  headings: Heading[];
}

async function parse(source: Uint8Array, options: ReadOptions): Promise<ParsedList> {
  if (typeof options.column === "number") wholeNumber("column", options.column);
  refuseOversize(source.length);
  const isPacked = isGzip(source);
  const bytes = isPacked ? await gunzip(source) : source;
  refuseKnownFormats(bytes);
  const { encoding, utf8, scan } = decode(bytes, options);
  const reading = await readForm(utf8, scan.hasInnerTab, options);
  const { entries, skipped, headings } = reading.items
    ? collect(reading.items, scan.headings)
    : withoutPreamble(scan, reading);

  const notices = isPacked ? [newNotice("unpacked", "unpacked from gzip")] : [];
  if (encoding !== "utf-8" && options.encoding === undefined) {
    notices.push(newNotice("guessed-encoding", describeEncoding(encoding, entries), "encoding"));
  }
  notices.push(...reading.notices, ...shortcomings(reading, entries, skipped));
  const title = headings[0]?.title || (reading.title && oneLine(reading.title));
  return {
    entries,
    title,
    notices,
    summary: summaryOf(notices, entries, options),
    form: reading.form,
    sections: sectionsOf(headings, entries, title),
    side: reading.side,

    source,
    options,
    encoding,
    isPacked,
    utf8,
    hasPreamble: reading.preamble.length > 0,
  };
}

function decode(
  bytes: Uint8Array,
  { encoding: label, column }: ReadOptions,
): { encoding: string; utf8: Uint8Array; scan: LineScan } {
  const read = (encoding: string) => {
    const utf8 = toUtf8(bytes, encoding);
    refuseBinary(utf8);
    return { encoding, utf8, scan: new LineScan(utf8, { keepsLabels: column === "line" }) };
  };
  if (label !== undefined && !/^utf-?16$/i.test(label)) return read(encodingName(label));
  const known = evidentEncoding(bytes) ?? label ?? aspellEncoding(bytes);
  if (known) return read(encodingName(known));
  const asUtf8 = read("utf-8");
  const { invalidLines, validNonAsciiLines } = asUtf8.scan;
  return invalidLines > 0 && invalidLines >= validNonAsciiLines ? read("windows-1252") : asUtf8;
}

function aspellEncoding(bytes: Uint8Array): string | undefined {
  return /^personal_ws-\S+ \S+ \d+ (\S+)/.exec(toText(bytes.subarray(0, 80)))?.[1];
}

function withoutPreamble(scan: LineScan, { preamble }: Reading): Collected {
  const dropped = preamble.filter(({ text }) => !flawOf(text)).length;
  scan.entries.dropFirst(dropped);
  for (const heading of scan.headings) {
    heading.firstEntry = Math.max(0, heading.firstEntry - dropped);
  }
  return scan;
}

function collect(items: Iterable<Item>, headings: Heading[]): Collected {
  const entries = new Entries();
  const skipped = new Skipped();
  let next = 0;
  for (const { word, definition, line } of items) {
    while (next < headings.length && headings[next].line < line) {
      headings[next++].firstEntry = entries.count;
    }
    const flaw = word === ""
      ? "wordless"
      : flawOf(definition?.includes("\ufffd") ? "\ufffd" : word);
    if (flaw) skipped.add(flaw, line);
    else entries.push(word, definition && oneLine(definition));
  }
  for (const heading of headings.slice(next)) heading.firstEntry = entries.count;
  return { entries, skipped, headings };
}

/** A wrong guess shows only in letters beyond ASCII, so one such entry is given. */
function describeEncoding(encoding: string, entries: Entries): string {
  const said = `read as ${encoding.replace("utf", "UTF").replace("windows", "Windows")}`;
  for (let id = 0; id < Math.min(entries.count, 10_000); id++) {
    const word = entries.word(id);
    if (/[^ -~]/.test(word)) return id === 0 ? said : `${said}, which gives ${quote(word)}`;
  }
  return said;
}

function shortcomings(reading: Reading, entries: Entries, skipped: Skipped): Notice[] {
  const option = skipped.count("broken") > 0 ? "encoding" : "column";
  const found = skipped.describe(reading.form === "json" ? "item" : "line")
    .map((text) => newNotice("skipped-lines", text, option));
  const promised = reading.promisedCount;
  if (promised !== undefined && promised !== entries.count) {
    const said = `it announces ${counted(promised, "word")} but has ${entries.count}`;
    found.push(newNotice("wrong-count", said));
  }
  return found;
}

function summaryOf(
  notices: Notice[],
  entries: Entries,
  { name }: ReadOptions,
): Wording | undefined {
  if (notices.length === 0) return undefined;
  const said = notices.map(({ message }) => message).join("; ");
  const first = entries.count > 0
    ? `The first entry is ${quote(entries.word(0))}.`
    : "There are no entries.";
  const choices = [...new Set(notices.flatMap(({ options }) => options))]
    .flatMap((option) => [" or ", choiceOf(option)]).slice(1);
  const override = choices.length > 0 ? worded` To override, use ${choices}.` : "";
  return worded`${name ?? "The list"}: ${said}. ${first}${override}`;
}

function sectionsOf(headings: Heading[], { count }: Entries, title?: string): Section[] {
  if (headings.length < 2) return [{ title, start: 0, end: count }];
  return headings.map((heading, i) => ({
    title: heading.title || undefined,
    start: heading.firstEntry,
    end: headings[i + 1]?.firstEntry ?? count,
  }));
}

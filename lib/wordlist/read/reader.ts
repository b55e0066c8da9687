/**
 * Reading a list is format sniffing and then one streaming pass: unpack the bytes, decode them to
 * UTF-8, tell the *form* from a *sample* of lines, and let that form fill a `Ledger`.
 *
 * The ledger makes each line an *entry* or an *aside* with a *role*, such as title or comment.
 * `text/` has a `Recogniser` for each form, tried in the order of `forms.ts`. Whatever has cells,
 * be it CSV, pairs, JSON arrays or a sheet, becomes *rows* for `table/`. That finds the title and
 * header in the first rows, the *head*, and chooses columns. A *skim* is a fast path that takes
 * simple entries straight from the bytes, and must give what the slow path would.
 *
 * The form is decided once for the whole file, and every guess or skipped line leaves a *notice*.
 *
 * In `Pets:⏎word,clue⏎cat,it purrs` the commas make the form a table. Line 1 is its title and line
 * 2 its header, whose names choose the columns. Line 3 is the entry `cat`, defined as `it purrs`.
 *
 * @module
 */
import { bytesIn, toBytes } from "../../base/bytes.ts";
import { located, readingAt, refusal, wholeNumber } from "../../base/errors.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { choiceOf, mention, worded, type Wording } from "../../base/wording.ts";
import { counted, quote } from "../../text/display.ts";
import type { Entries } from "../entries.ts";
import type { Ledger } from "../ledger.ts";
import {
  type Form,
  type LoadedList,
  loadedList,
  type ParsedList,
  type ReadOptions,
} from "../word_list.ts";
import { isWorkbook, refuseBinary, refuseKnownFormats, refuseOversize } from "./container.ts";
import {
  guessEncoding,
  isUtf8,
  mayBeWide,
  standardEncoding,
  toUtf8,
  withoutUtf8Mark,
} from "./encoding.ts";
import { gunzip, isGzip } from "./gzip.ts";
import { recognise } from "./text/recognise.ts";
import { statedEncoding } from "./text/spelling.ts";

/**
 * Reads a word list or a workbook, in any common encoding and form. It never guesses in silence:
 * see `notice`. The bytes are used in place, so do not change them afterwards.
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
  source: Uint8Array | ArrayBuffer | Blob | string,
  options: ReadOptions = {},
): Promise<LoadedList> {
  if (source instanceof Blob) {
    const { size } = source;
    readingAt(options.name ?? "The file", () => refuseOversize(size));
    source = await source.arrayBuffer();
  }
  const content = typeof source === "string" ? source : bytesIn(source, "a list's text or bytes");
  return loadedList(await parseList(content, options));
}

/** As `readWordList`, with the details that the writers need. */
export async function parseList(
  source: Uint8Array | string,
  options: ReadOptions = {},
): Promise<ParsedList> {
  const encoding = typeof source === "string" ? "utf-8" : options.encoding;
  try {
    return await parse(toBytes(source), { ...options, encoding });
  } catch (error) {
    throw options.name ? located(error, options.name) : error;
  }
}

async function parse(source: Uint8Array, options: ReadOptions): Promise<ParsedList> {
  checkOptions(options);
  refuseOversize(source.length);
  const isPacked = isGzip(source);
  const bytes = isPacked ? await gunzip(source) : source;
  const content = await (isWorkbook(bytes, options.name) ? workbookContent : textContent)(
    bytes,
    options,
  );
  const { ledger, encoding } = content;
  const { entries } = ledger;
  const marks = options.column === "line" ? 0 : entries.dropStudyMarks();
  const form = marks > 0 && content.form === "plain" ? "study" : content.form;
  if (marks > 0) {
    const said = `took the marks #, + and · off ${counted(marks, "word")}`;
    ledger.notices.push(newNotice("guessed-form", said, "column"));
  }
  const notices = isPacked ? [newNotice("unpacked", "unpacked from gzip")] : [];
  if (encoding !== "utf-8" && options.encoding === undefined) {
    notices.push(encodingNotice(encoding, entries));
  }
  notices.push(...ledger.notices, ...skipNotices(ledger, form));
  refuseIfAllLost(ledger, notices);
  return {
    ...content,
    form,
    entries,
    notices,
    summary: summaryOf(notices, entries, options),
    source,
    options,
    isPacked,
  };
}

function checkOptions({ column, clueColumn, groupBy }: ReadOptions): void {
  if (typeof clueColumn === "number") {
    wholeNumber("clueColumn", clueColumn, { label: "column of clues" });
  }
  if (typeof column === "number") wholeNumber("column", column);
  if (typeof groupBy === "number") wholeNumber("groupBy", groupBy, { label: "column to group by" });
  const takesEveryCell = groupBy === "column" || groupBy === "row";
  if (clueColumn !== undefined && (takesEveryCell || column === "all" || column === "line")) {
    const other = takesEveryCell ? mention("groupBy", groupBy) : mention("column", column);
    const said = worded`${mention("clueColumn")} cannot be used with ${other}. Leave one out.`;
    throw refusal("bad-option", said, "clueColumn");
  }
  if (
    groupBy === undefined || column === undefined ||
    (takesEveryCell ? column === "all" : column !== "all" && column !== "line")
  ) return;
  const said = worded`${mention("groupBy", groupBy)} cannot be used with ${
    mention("column", column)
  }. Leave one out.`;
  throw refusal("bad-option", said, "groupBy");
}

type Content = Pick<ParsedList, "form" | "ledger" | "encoding" | "utf8">;

async function workbookContent(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
  const { readWorkbook } = await import("./workbook/workbook.ts");
  return {
    form: "workbook",
    ledger: await readWorkbook(bytes, options),
    encoding: "utf-8",
    utf8: new Uint8Array(0),
  };
}

async function textContent(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
  refuseKnownFormats(bytes);
  if (options.sheet !== undefined) {
    throw refusal(
      "bad-option",
      worded`This is not a workbook, so leave out ${mention("sheet")}.`,
      "sheet",
    );
  }
  const label = options.encoding ?? statedEncoding(bytes, options.affix);
  if (label === undefined && !mayBeWide(bytes)) {
    // Most files are UTF-8, and a plain list finds that out in the pass that reads it.
    const utf8 = withoutUtf8Mark(bytes);
    const { form, read, isClean = () => isUtf8(utf8) } = await recognise(utf8, options);
    if (isClean()) return { form, ledger: await read(), encoding: "utf-8", utf8 };
  }
  const encoding = label === undefined
    ? await guessEncoding(bytes, options.lang)
    : await standardEncoding(label, bytes);
  const utf8 = await toUtf8(bytes, encoding);
  refuseBinary(utf8);
  const { form, read } = await recognise(utf8, options);
  return { form, ledger: await read(), encoding, utf8 };
}

/** A wrong guess shows only in letters beyond ASCII, so one such entry is given. */
function encodingNotice(encoding: string, entries: Entries): Notice {
  let said = `read as ${
    encoding.replace(/^(utf|iso|koi8-.|euc-..)/, (name) => name.toUpperCase()).replace(
      "windows",
      "Windows",
    )
  }`;
  for (let id = 0; id < Math.min(entries.count, 10_000); id++) {
    if (!/[^ -~]/.test(entries.word(id))) continue;
    if (id > 0) said += `, which gives ${quote(entries.word(id))}`;
    break;
  }
  return newNotice("guessed-encoding", said, "encoding");
}

function skipNotices({ skipped }: Ledger, form: Form): Notice[] {
  const option = skipped.count("broken") > 0 ? "encoding" : "column";
  return skipped.describe(form === "json" ? "item" : form === "workbook" ? "row" : "line")
    .map((text) => newNotice("skipped-lines", text, option));
}

function joined(notices: Notice[]): Wording {
  return notices.flatMap(({ wording }) => ["; ", ...wording]).slice(1);
}

function overrides(notices: Notice[]): Wording {
  const choices = [...new Set(notices.flatMap(({ options }) => options))]
    .flatMap((option) => [" or ", choiceOf(option)]).slice(1);
  return choices.length > 0 ? worded` To override, use ${choices}.` : [];
}

/** All the notices in one message, which shows the first entry. */
function summaryOf(
  notices: Notice[],
  entries: Entries,
  { name }: ReadOptions,
): Wording | undefined {
  if (notices.length === 0) return undefined;
  const first = entries.count > 0
    ? `The first entry is ${quote(entries.word(0))}.`
    : "There are no entries.";
  return worded`${name ?? "The list"}: ${joined(notices)}. ${first}${overrides(notices)}`;
}

/** Refuses a list that gave no entries because its words were skipped or left out. */
function refuseIfAllLost({ entries, skipped }: Ledger, notices: Notice[]): void {
  const losses = notices.filter(({ code }) =>
    code === "left-out" || (code === "skipped-lines" && skipped.mayHaveLostWords)
  );
  if (entries.count > 0 || losses.length === 0) return;
  throw refusal(
    "no-words",
    worded`No word could be read: ${joined(notices)}.${overrides(notices)}`,
    losses[0].options[0],
  );
}

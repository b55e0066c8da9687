import { toBytes } from "../../base/bytes.ts";
import { located, refusal, wholeNumber, WordlinkError } from "../../base/errors.ts";
import { newNotice } from "../../base/notices.ts";
import { mention, spellOut, worded } from "../../base/wording.ts";
import type { LoadedList, ParsedList, ReadOptions } from "../word_list.ts";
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
import { encodingNotice, refuseIfAllLost, skipNotices, summaryOf } from "./summary.ts";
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
  source: Uint8Array | ArrayBuffer | string,
  options: ReadOptions = {},
): Promise<LoadedList> {
  const content = typeof source === "string" || ArrayBuffer.isView(source)
    ? source
    : new Uint8Array(source);
  const { entries, ledger, notices, summary } = await parseList(content, options);
  const groups = ledger.groups().map((group) => group.toGroup(entries));
  return { entries, groups, title: ledger.title, notices, notice: summary && spellOut(summary) };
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

async function parse(source: Uint8Array, options: ReadOptions): Promise<ParsedList> {
  checkOptions(options);
  refuseOversize(source.length);
  const isPacked = isGzip(source);
  const bytes = isPacked ? await gunzip(source) : source;
  const content = await (isWorkbook(bytes, options.name) ? workbookContent : textContent)(
    bytes,
    options,
  );
  const { form, ledger, encoding } = content;
  const { entries } = ledger;
  const notices = isPacked ? [newNotice("unpacked", "unpacked from gzip")] : [];
  if (encoding !== "utf-8" && options.encoding === undefined) {
    notices.push(encodingNotice(encoding, entries));
  }
  notices.push(...ledger.notices, ...skipNotices(ledger, form));
  refuseIfAllLost(ledger, notices);
  return {
    ...content,
    entries,
    notices,
    summary: summaryOf(notices, entries, options),
    source,
    options,
    isPacked,
  };
}

function checkOptions({ column, groupBy }: ReadOptions): void {
  if (typeof column === "number") wholeNumber("column", column);
  if (typeof groupBy === "number") wholeNumber("groupBy", groupBy, { label: "column to group by" });
  const takesEveryCell = groupBy === "column" || groupBy === "row";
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

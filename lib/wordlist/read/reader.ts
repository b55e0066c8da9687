import { toBytes } from "../../base/bytes.ts";
import { located, refusal, wholeNumber, WordlinkError } from "../../base/errors.ts";
import { newNotice } from "../../base/notices.ts";
import { mention, spellOut, worded } from "../../base/wording.ts";
import type { LoadedList, ParsedList, ReadOptions } from "../word_list.ts";
import { isWorkbook, refuseBinary, refuseKnownFormats, refuseOversize } from "./container.ts";
import { guessEncoding, standardEncoding, toUtf8, withoutUtf8Mark } from "./encoding.ts";
import { isUtf8, mayBeWide } from "./evidence.ts";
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
  const { entries, layout, notices, summary } = await parseList(content, options);
  const groups = layout.groups().map((group) => group.toGroup(entries));
  return { entries, groups, title: layout.title, notices, notice: summary && spellOut(summary) };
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
  const content = await (isWorkbook(bytes, options.name) ? readWorkbook : readText)(bytes, options);
  const { form, layout, encoding } = content;
  const { entries } = layout;
  const notices = isPacked ? [newNotice("unpacked", "unpacked from gzip")] : [];
  if (encoding !== "utf-8" && options.encoding === undefined) {
    notices.push(encodingNotice(encoding, entries));
  }
  notices.push(...layout.notices, ...skipNotices(layout, form));
  refuseIfAllLost(layout, notices);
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

type Content = Pick<ParsedList, "form" | "layout" | "encoding" | "utf8">;

async function readWorkbook(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
  const { layWorkbook } = await import("./workbook/workbook.ts");
  return {
    form: "workbook",
    layout: await layWorkbook(bytes, options),
    encoding: "utf-8",
    utf8: new Uint8Array(0),
  };
}

async function readText(bytes: Uint8Array, options: ReadOptions): Promise<Content> {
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
    const { form, lay, isClean = () => isUtf8(utf8) } = await recognise(utf8, options);
    if (isClean()) return { form, layout: await lay(), encoding: "utf-8", utf8 };
  }
  const encoding = label === undefined
    ? await guessEncoding(bytes, options.lang)
    : await standardEncoding(label, bytes);
  const utf8 = await toUtf8(bytes, encoding);
  refuseBinary(utf8);
  const { form, lay } = await recognise(utf8, options);
  return { form, layout: await lay(), encoding, utf8 };
}

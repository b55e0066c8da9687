import { toText } from "../../base/bytes.ts";
import { mapped } from "../../base/collections.ts";
import type { Item, ReadOptions } from "../word_list.ts";
import type { Row } from "./columns.ts";
import { looksLikeJson, parseJsonList } from "./json_list.ts";
import { contentLines, type Line, NEARLY_ALL, sampleLines, share } from "./lines.ts";
import {
  fromRows,
  isSpreadsheet,
  preambleOf,
  readAs,
  type Reading,
  type Text,
  texts,
  titled,
} from "./reading.ts";
import { findSplitter, ITEM_MARKER, type Splitter } from "./splitters.ts";
import { table } from "./table.ts";
import { titleLength } from "./title.ts";

/** Decides the form of a file, once for all its lines. */
export async function readForm(
  utf8: Uint8Array,
  hasInnerTab: boolean,
  options: ReadOptions,
): Promise<Reading> {
  const text = { utf8, sample: sampleLines(utf8), hasInnerTab, options };
  if (options.column === "line" || text.sample.length === 0) return plainLines(text);
  return json(text) ?? description(text) ?? spellingDictionary(text) ?? markedItems(text) ??
    pairs(text) ?? await table(text) ?? plainLines(text);
}

const isWhole = (line?: Line): boolean => /^\d+$/.test(line?.text ?? "");
function* linesBelow({ utf8 }: Text, preamble: readonly Line[]): Generator<Line> {
  const last = preamble.at(-1)?.number ?? 0;
  for (const line of contentLines(utf8)) if (line.number > last) yield line;
}

function plainLines({ sample, options }: Text): Reading {
  const guessed = options.header === false ? 0 : titleLength(sample, isSpreadsheet(options));
  const reading = titled("plain", sample.slice(0, guessed || Number(options.header ?? 0)));
  return options.header ? { ...reading, notices: [] } : reading;
}

/** Lines that come along when JSON is copied from a page or a program. */
const JSON_WRAPPING = /^[ \t]*(```|\/\/|#).*/;

function json({ utf8, sample, options: { column } }: Text): Reading | undefined {
  const opening = sample.find(({ text }) => !JSON_WRAPPING.test(text));
  if (!looksLikeJson(opening?.text ?? "")) return undefined;
  const key = typeof column === "string" && column !== "all" ? column : undefined;
  const { items, choice } = parseJsonList(
    toText(utf8).replace(new RegExp(JSON_WRAPPING, "gm"), ""),
    key,
  );
  const notices = [readAs(`JSON (${choice})`, "column")];
  return { form: "json", preamble: [], items, notices };
}

function description({ sample, options }: Text): Reading | undefined {
  const [title, side, count, first] = sample;
  if (!isWhole(side) || !isWhole(count) || isWhole(title) || isWhole(first)) return undefined;
  if (options.header === false) return undefined;
  return {
    form: "description",
    preamble: [title, side, count],
    title: title.text,
    side: Number(side.text),
    promisedCount: Number(count.text),
    notices: [readAs("a puzzle description", "header")],
  };
}

function spellingDictionary(text: Text): Reading | undefined {
  const [first, ...rest] = text.sample;
  if (text.options.header === false) return undefined;
  if (/^personal_ws-\d/.test(first.text)) {
    const notices = [readAs("an aspell word list", "header")];
    return { form: "spelling", preamble: [first], notices };
  }
  const hasFlags = share(rest, (line) => /^\S+\/\S/.test(line.text)) > 0.2;
  const isCount = /^\d+(\s|$)/.test(first.text) && (isWhole(first) || hasFlags) &&
    !/^\d+\s/.test(rest[0]?.text ?? "");
  const isNamed = /\.dic(\.gz)?$/i.test(text.options.name ?? "");
  const countsTheRest = Number(first.text) === rest.length && !rest.some(isWhole);
  if (!isCount || !(hasFlags || isNamed || countsTheRest)) return undefined;
  function* stems(): Generator<Item> {
    for (const line of linesBelow(text, [first])) {
      const [stem] = line.text.split(/(?<!\\)\/|\t| [a-z]{2}:/);
      yield { word: stem.replaceAll("\\/", "/").trim(), line: line.number };
    }
  }
  const said = "a Hunspell dictionary, which has stems only: inflections are absent";
  const notices = [readAs(said, "column")];
  return { form: "spelling", preamble: [first], items: stems(), notices };
}

function splitRows(lines: Iterable<Line>, splitter: Splitter): Iterable<Row> {
  return mapped(lines, ({ text, number }) => ({
    cells: splitter.split(text) ?? (splitter.wordComesSecond ? ["", text] : [text, ""]),
    line: number,
  }));
}

function markedItems(text: Text): Reading | undefined {
  const isMarked = (line: string) => ITEM_MARKER.test(line);
  const first = texts(text.sample.slice(0, 10)).findIndex(isMarked);
  const marked = texts(text.sample.slice(first));
  if (first < 0 || first > marked.length || share(marked, isMarked) < NEARLY_ALL) return undefined;
  const preamble = text.options.header === false ? [] : text.sample.slice(0, first);
  const unmark = (line: string) => line.replace(ITEM_MARKER, "");
  const lines = mapped(linesBelow(text, preamble), (l) => ({ ...l, text: unmark(l.text) }));
  const said = "a numbered or bulleted list";
  const splitter = findSplitter(marked.map(unmark));
  if (splitter) return fromRows("items", text, preamble, said, splitRows(lines, splitter));
  const items = mapped(lines, ({ text, number }) => {
    const [word, ...definition] = text.split("\t");
    return { word: word.trim(), definition: definition.join(" "), line: number };
  });
  return { ...titled("items", preamble, [readAs(said, "column")]), items };
}

function pairs(text: Text): Reading | undefined {
  const lines = texts(text.sample);
  if (lines.length === 1 && /: .*[,;].*[,;]/.test(lines[0])) return undefined;
  const splitter = findSplitter(lines) ??
    findSplitter(lines.slice(preambleOf(text, () => false).length));
  if (!splitter) return undefined;
  const preamble = preambleOf(text, (line) => splitter.split(line) !== undefined);
  const rows = splitRows(linesBelow(text, preamble), splitter);
  return fromRows("pairs", text, preamble, splitter.description, rows);
}

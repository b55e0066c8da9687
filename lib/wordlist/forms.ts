import { toText } from "../bytes.ts";
import { counted, quote } from "../text/display.ts";
import { chooseColumn, type Row } from "./columns.ts";
import { looksLikeJson, parseJsonList } from "./json_list.ts";
import { contentLines, type Line, NEARLY_ALL, sampleLines, share } from "./lines.ts";
import { findSplitter, ITEM_MARKER, type Splitter } from "./splitters.ts";
import { openingBlock, titleLength } from "./title.ts";
import {
  type Assumption,
  COLUMN_FLAG,
  type Form,
  HEADER_FLAG,
  type Item,
  type ReadOptions,
} from "./word_list.ts";

/** How a file's lines turn into entries. */
export interface Reading {
  form: Form;
  /** The lines above the entries. */
  preamble: Line[];
  /** Absent when each line below the preamble is an entry as it stands. */
  items?: Iterable<Item>;
  assumptions: Assumption[];
  title?: string;
  side?: number;
  promisedCount?: number;
}

interface Text {
  utf8: Uint8Array;
  sample: Line[];
  hasInnerTab: boolean;
  options: ReadOptions;
}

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

const texts = (lines: readonly Line[]): string[] => lines.map((line) => line.text);
const isWhole = (line?: Line): boolean => /^\d+$/.test(line?.text ?? "");
const isSpreadsheet = ({ name }: ReadOptions): boolean => /\.[ct]sv(\.gz)?$/i.test(name ?? "");

function* linesBelow({ utf8 }: Text, preamble: readonly Line[]): Generator<Line> {
  const last = preamble.at(-1)?.number ?? 0;
  for (const line of contentLines(utf8)) if (line.number > last) yield line;
}

function titled(form: Form, preamble: Line[], assumptions: Assumption[] = []): Reading {
  if (preamble.length === 0) return { form, preamble, assumptions };
  const [{ text }] = preamble;
  const more = preamble.length > 1 ? ` and ${counted(preamble.length - 1, "more line")}` : "";
  const taken = { text: `took ${quote(text)}${more} as a title`, flag: HEADER_FLAG };
  const title = /^words?$/i.test(text) ? undefined : text.replace(/\s*:$/, "");
  return { form, preamble, title, assumptions: [...assumptions, taken] };
}

function plainLines({ sample, options }: Text): Reading {
  const guessed = options.header === false ? 0 : titleLength(sample, isSpreadsheet(options));
  const reading = titled("plain", sample.slice(0, guessed || Number(options.header ?? 0)));
  return options.header ? { ...reading, assumptions: [] } : reading;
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
  const assumptions = [{ text: `read as JSON (${choice})`, flag: COLUMN_FLAG }];
  return { form: "json", preamble: [], items, assumptions };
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
    assumptions: [{ text: "read as a puzzle description", flag: HEADER_FLAG }],
  };
}

function spellingDictionary(text: Text): Reading | undefined {
  const [first, ...rest] = text.sample;
  if (text.options.header === false) return undefined;
  if (/^personal_ws-\d/.test(first.text)) {
    const assumptions = [{ text: "read as an aspell word list", flag: HEADER_FLAG }];
    return { form: "spelling", preamble: [first], assumptions };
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
  const said = "read as a Hunspell dictionary, which has stems only: inflections are absent";
  const assumptions = [{ text: said, flag: COLUMN_FLAG }];
  return { form: "spelling", preamble: [first], items: stems(), assumptions };
}

/** The first lines, if they lack the form's shape and are set like a title. */
function preambleOf({ sample, options }: Text, fits: (text: string) => boolean): Line[] {
  if (options.header === false || sample.length < 2) return [];
  const { text } = sample[0];
  if (text.endsWith(":")) return [sample[0]];
  const block = sample.slice(0, openingBlock(sample));
  if (block.length > 0 && !texts(block).some(fits)) return block;
  const isSetApart = options.header || (text.includes(" ") && sample.length > 3);
  return isSetApart && !fits(text) ? [sample[0]] : [];
}

function fromRows(
  form: Form,
  text: Text,
  preamble: Line[],
  said: string,
  rows: Iterator<Row>,
): Reading {
  const { options } = text;
  const header = options.header && preamble.length > 0 ? undefined : options.header;
  const { items, choice, title } = chooseColumn(rows, { ...options, header });
  const flag = `${COLUMN_FLAG} or ${HEADER_FLAG}`;
  const isGuessed = options.column === undefined;
  const assumed = isGuessed ? [{ text: `read as ${said}, taking ${choice}`, flag }] : [];
  const reading = titled(form, preamble, assumed);
  return { ...reading, items, title: reading.title ?? title };
}

function* mapped<T, U>(items: Iterable<T>, change: (item: T) => U): Generator<U> {
  for (const item of items) yield change(item);
}

function splitRows(lines: Iterable<Line>, splitter: Splitter): Iterator<Row> {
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
  return { ...titled("items", preamble, [{ text: `read as ${said}`, flag: COLUMN_FLAG }]), items };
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

const DELIMITERS: Record<string, string> = { ";": "semicolons", ",": "commas", "|": "bars" };

function findDelimiter(text: Text): string | undefined {
  const all = texts(text.sample);
  if (share(all, (line) => line.includes("\t")) >= 0.5) return "\t";
  const declared = /^"?sep=(.)"?$/i.exec(all[0])?.[1];
  if (declared) return declared;
  const body = all.slice(preambleOf(text, (line) => /[,;|]/.test(line)).length);
  const lines = body.join("\n").replace(/"[^"]*"|(?<=[,;|])"[^"]*$/g, '""').split("\n");
  const isLikely = isSpreadsheet(text.options) || text.options.column !== undefined;
  const evenness = (delimiter: string): number => {
    const widths = lines.map((line) => line.split(delimiter).length);
    const isWrapped = widths[0] > 2 && share(widths.slice(0, -1), (width) => width > 1) === 1;
    const part = share(widths, (width) => width > 1);
    if (part === 0 || (part < NEARLY_ALL && !isLikely && !isWrapped)) return 0;
    const usual = widths.filter((width) => width > 1).sort((a, b) => a - b);
    return part + share(widths, (width) => width === usual[usual.length >> 1]);
  };
  const best = Object.keys(DELIMITERS).reduce((a, b) => evenness(b) > evenness(a) ? b : a);
  if (evenness(best) > 0) return best;
  if (text.hasInnerTab) return "\t";
  const quoted = share(lines, (line) => line === '""');
  const isColumnNamed = ![undefined, 1, "all"].includes(text.options.column);
  return quoted >= NEARLY_ALL || (isLikely && quoted > 0) || isColumnNamed ? "," : undefined;
}

async function table(text: Text): Promise<Reading | undefined> {
  const delimiter = findDelimiter(text);
  if (!delimiter) return undefined;
  const [first] = text.sample;
  const isDeclared = /^"?sep=."?$/i.test(first.text);
  const isDelimited = (line: string) => line.includes(delimiter) || line.startsWith('"');
  const isMostlyDelimited = share(texts(text.sample), isDelimited) >= 0.5;
  const preamble = isDeclared || !isMostlyDelimited ? [] : preambleOf(text, isDelimited);
  const { parseCsv } = await import("./csv.ts");
  const last = isDeclared ? first.number : preamble.at(-1)?.number ?? 0;
  // "Pets: cat, dog" carries its title on the same line.
  const label = text.sample.length === 1 ? /^([^:,;]+): /.exec(first.text)?.[1] : undefined;
  const body = toText(text.utf8).replace(label ? `${label}:` : "", "");
  function* rows(): Generator<Row> {
    for (const row of parseCsv(body, delimiter!)) if (row.line > last) yield row;
  }
  const said = `cells between ${DELIMITERS[delimiter] ?? "tabs"}`;
  const reading = fromRows("table", text, preamble, said, rows());
  return { ...reading, title: reading.title ?? label };
}

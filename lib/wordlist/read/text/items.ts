import { mapped } from "../../../base/collections.ts";
import { directionOf } from "../../group.ts";
import type { Ledger, Role } from "../../ledger.ts";
import {
  announcesWords,
  isMarked,
  ITEM_MARKER,
  NEARLY_ALL,
  share,
  type TextLine,
  textsOf,
} from "../lines.ts";
import { readAs } from "../names.ts";
import { isSentence, isUnlike, takeTitle, titleLength } from "../opening.ts";
import { noteTable, readTable } from "../table/table.ts";
import type { ListText, Recogniser } from "./list_text.ts";
import { withoutMarkup } from "./markdown.ts";
import { rowOf } from "./pairs.ts";
import { splitNote } from "./plain.ts";
import { isClauses, splitItems, splitLabel } from "./running.ts";
import { findCellSplitter, findSplitter } from "./splitters.ts";

const SAID = "a numbered or bulleted list";
const MOST_JUDGED = 400;
/** The gap before a second item on one line. After one space, only a number tells. */
const NEXT_ITEM =
  /(?<=\S)(?:(?<!\(\d\d?,)\s+(?=\d+[.)]\s+\S)|(?:\s{2,}|\t)(?=\d+[.)]\D|[-*•◦▪‣·●○■□☐]\s))/;
/** `(5)` is an answer's length, unless the line's first item is numbered that way too. */
const nextItemIn = (text: string): RegExp =>
  text[0] === "(" ? /(?<=\S)\s+(?=\(?\d+[.)]\s+\S)/ : NEXT_ITEM;

/** Numbered or bulleted lines, in one column or side by side, with any labels among them. */
export const markedItems: Recogniser = (text) => {
  const { sample, options } = text;
  const first = textsOf(text.isMarkdown ? sample : sample.slice(0, 10)).findIndex(isMarked);
  if (first < 0) return undefined;
  const body = sample.slice(first);
  const marked = body.filter((line) => isMarked(line.text));
  const isSideBySide = share(marked, (line) => nextItemIn(line.text).test(line.text)) >= 0.5;
  const items = marked.flatMap((line) => itemsOf(line, isSideBySide)).slice(0, MOST_JUDGED)
    .map(unmarked);
  const explained = body.filter((line, i) =>
    isMarked(line.text) || splitLabel(line.text) || asideRole(line, body[i + 1], items)
  );
  const isList = marked.length >= body.length * NEARLY_ALL ||
    (marked.length > 1 && marked.length >= body.length / 2 &&
      explained.length >= body.length * NEARLY_ALL);
  if (!text.isMarkdown && (first > body.length || !isList)) return undefined;
  const isTitled = options.header !== false && !text.isMarkdown;
  const opening = sample.slice(
    0,
    isTitled ? titleLength(sample, (i) => i < first ? "apart" : "like") : 0,
  );
  return { form: "items", read: () => readItems(text, opening, items, isSideBySide) };
};

function readItems(
  text: ListText,
  opening: TextLine[],
  items: TextLine[],
  isSideBySide: boolean,
): Ledger {
  const { options, isMarkdown } = text;
  const ledger = text.newLedger();
  const labelled = options.header === false
    ? text.lines()
    : withAsides(withRunningItems(text.lines(opening), isMarkdown), items);
  let lastMarker = "";
  const lines = mapped(isSideBySide ? inReadingOrder(labelled) : labelled, (line) => {
    if (line.role) return line;
    lastMarker = ITEM_MARKER.exec(line.text)?.[0] ?? lastMarker;
    const item = unmarked(line);
    return isMarkdown ? { ...item, text: withoutMarkup(item.text) } : item;
  });
  const texts = textsOf(items).map(withoutMarkup);
  const splitter = findSplitter(texts, typeof options.column === "number") ??
    findCellSplitter(texts);
  if (splitter) {
    const rows = mapped(lines, (line) => rowOf(line, splitter));
    noteTable(
      ledger,
      SAID,
      readTable(ledger, rows, options, { arePairs: true, isTitled: true }),
      options,
    );
  } else {
    for (const { text, number, role } of lines) {
      const [word, ...definition] = splitNote(text) ?? text.split("\t");
      if (role) ledger.add(role, number, text);
      else ledger.addEntry(word.trim(), definition.join(" "), number);
    }
    ledger.notices.push(readAs(SAID, "column"));
  }
  takeTitle(ledger, textsOf(opening));
  ledger.lineFor = (word, index) =>
    lastMarker.replace(/\d+/, (n) => String(Number(n) + index + 1)) + word;
  return ledger;
}

/** The item without its marker, or a blank after it to copy it into. */
function unmarked(line: TextLine): TextLine {
  const text = line.text.replace(ITEM_MARKER, "");
  const blank = text.endsWith("___") ? /^([^_:–—]+?)[\s:]*_[_\s]*$/.exec(text.slice(0, 500)) : null;
  return { ...line, blankAfter: false, text: blank && !blank[1].includes(" - ") ? blank[1] : text };
}

/** Gives a bullet to each item of `Bonus words: a, b`, and in Markdown to those of `a, b` too. */
function* withRunningItems(lines: Iterable<TextLine>, isMarkdown: boolean): Generator<TextLine> {
  for (const line of lines) {
    const { text, role } = line;
    const isBare = !role && !isMarked(text);
    const runsOn = isBare && isMarkdown && text.includes(", ") && !isClauses(text);
    const listed = (isBare && splitLabel(text)?.[1]) || (runsOn && text);
    if (!listed) yield line;
    else yield* splitItems(listed).map((item) => ({ ...line, text: `- ${item}` }));
  }
}

function itemsOf(line: TextLine, isSideBySide: boolean): TextLine[] {
  return isSideBySide
    ? line.text.split(nextItemIn(line.text)).map((text) => ({ ...line, text }))
    : [line];
}

/** The role of a line without a marker. One that is written like the items is one of them. */
function asideRole(
  line: TextLine,
  next: TextLine | undefined,
  items: TextLine[],
): Role | undefined {
  const { text } = line;
  if (directionOf(text) && text !== "down") return "label";
  if (text.endsWith(":") || (text.includes(" ") && announcesWords(text))) return "label";
  const isOdd = isUnlike(text, items);
  if (isOdd && isSentence(text)) return "prose";
  const leadsIn = next !== undefined && isMarked(next.text);
  return leadsIn && (isOdd || /^\(?[1a][.)]/.test(next.text)) ? "label" : undefined;
}

function* withAsides(lines: Iterable<TextLine>, items: TextLine[]): Generator<TextLine> {
  let held: TextLine | undefined;
  const judged = (line: TextLine, next?: TextLine): TextLine =>
    line.role || isMarked(line.text) ? line : { ...line, role: asideRole(line, next, items) };
  for (const line of lines) {
    if (held) yield judged(held, line);
    held = line;
  }
  if (held) yield judged(held);
}

/** The items of lines that hold several: by their numbers, or else a column at a time. */
function* inReadingOrder(lines: Iterable<TextLine>): Generator<TextLine> {
  const block: { item: TextLine; place: number }[] = [];
  const numbers = new Set<number>();
  function finishBlock(): TextLine[] {
    numbers.clear();
    return block.splice(0).sort((a, b) => a.place - b.place).map(({ item }) => item);
  }
  for (const line of lines) {
    const items = itemsOf(line, true);
    const places = items.map(({ text }) => Number(/^\(?(\d+)/.exec(text)?.[1]));
    const isItem = !line.role && isMarked(line.text);
    if (!isItem || places.some((place) => numbers.has(place))) yield* finishBlock();
    if (!isItem) yield line;
    else {
      items.forEach((item, column) => block.push({ item, place: places[column] || column }));
      for (const place of places.filter(Boolean)) numbers.add(place);
    }
  }
  yield* finishBlock();
}

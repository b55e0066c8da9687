import { splitHead } from "../../base/collections.ts";
import { refusal } from "../../base/errors.ts";
import { quote, quoteSome } from "../../text/display.ts";
import { hasLetter, matchKey } from "../../text/letters.ts";
import type { Item, ReadOptions } from "../word_list.ts";
import { NEARLY_ALL, share } from "./lines.ts";
import { isNumber } from "./splitters.ts";

export interface Row {
  cells: string[];
  line: number;
}

export interface ChosenColumn {
  items: Iterable<Item>;
  /** What was chosen, in words. */
  choice: string;
  title?: string;
}

const WORD_HEADER = /^(words?|terms?|entry|answers?|vocab(ulary)?|headword|lemma)$/i;
export const DEFINITION_HEADER =
  /^(definition|clue|meaning|hint|description|gloss|translation)s?$/i;
const OTHER_HEADER = /^(#|no\.?|id|name|rank|count|freq(uency)?|score|notes?|category|type)$/i;
const ROWS_JUDGED = 200;

const filled = (row: Row): string[] => row.cells.filter(Boolean);

/** Takes the words, and any definitions, out of a table. Only its first rows are held and judged. */
export function chooseColumn(
  table: Iterable<Row>,
  { header, column }: ReadOptions,
  isTypedByHand: boolean,
): ChosenColumn {
  const [head, rest] = splitHead(table, ROWS_JUDGED);
  const wanted = typeof column === "string" && column !== "all" ? matchKey(column) : undefined;
  const titleRows = header === false ? 0 : countTitleRows(head, wanted);
  const title = head.slice(0, titleRows).flatMap(filled)[0];
  const rows = head.slice(titleRows).filter((row) => row.cells.length > 0);
  const hasHeader = header ?? (wanted !== undefined || startsWithHeader(rows));
  const names = hasHeader ? rows.shift()?.cells ?? [] : [];
  const below = hasHeader ? " below the header" : "";
  function* items(itemsOf: (row: Row) => Item[]): Generator<Item> {
    for (const row of rows) yield* itemsOf(row);
    for (const row of rest) if (row.cells.length > 0) yield* itemsOf(row);
  }
  if (
    column === "all" || (column === undefined && !hasHeader && isRunningList(rows, isTypedByHand))
  ) {
    const everyCell = items((row) => filled(row).map((word) => ({ word, line: row.line })));
    return { items: everyCell, choice: `every item${below}`, title };
  }
  const index = column === undefined ? wordColumn(rows, names) : named(column, rows, names);
  let clue = names.findIndex((name, i) => i !== index && DEFINITION_HEADER.test(name));
  if (clue < 0) clue = textColumns(rows).find((i) => i > index) ?? -1;
  return {
    items: items((
      { cells, line },
    ) => [{ word: cells[index] ?? "", definition: clue < 0 ? undefined : cells[clue], line }]),
    choice: names[index] ? `the column ${quote(names[index])}` : `column ${index + 1}${below}`,
    title,
  };
}

/** Rows above the table proper: narrower than it, and set off by an empty row or a header. */
function countTitleRows(rows: Row[], wanted?: string): number {
  const head = rows.slice(0, 10);
  const width = Math.max(...head.map((row) => filled(row).length));
  const isNarrow = (row: Row) => filled(row).length <= (width > 2 ? 2 : 1) && width > 1;
  for (let i = 1; i < head.length; i++) {
    if (!isNarrow(head[i - 1]) || isHeader(head[i - 1], wanted)) break;
    if (isHeader(head[i], wanted)) return i;
  }
  const isTitle = head.length > 2 && filled(head[0]).length === 1 && head[1].cells.length === 0 &&
    share(head.slice(2), (row) => filled(row).length !== 1) === 1;
  return isTitle ? 1 : 0;
}

function knownNames({ cells }: Row): number {
  const patterns = [WORD_HEADER, DEFINITION_HEADER, OTHER_HEADER];
  return cells.filter((cell) => patterns.some((pattern) => pattern.test(cell))).length;
}

function isHeader(row: Row, wanted?: string): boolean {
  const cells = filled(row);
  if (wanted !== undefined) return cells.some((cell) => matchKey(cell) === wanted);
  if (cells.some(isNumber)) return false;
  if (knownNames(row) > 1 || cells.slice(1).some((cell) => DEFINITION_HEADER.test(cell))) {
    return true;
  }
  return cells.some((cell) => /^words?$/i.test(cell)) &&
    cells.every((cell) => cell.split(" ").length <= 3);
}

function startsWithHeader([first, ...judged]: Row[]): boolean {
  // A lone row is a list of items, unless it is all that an empty table has.
  if (judged.length === 0) {
    return first !== undefined && knownNames(first) > Math.max(1, first.cells.length / 2);
  }
  const namesNumbers = (cell: string, i: number) =>
    hasLetter(cell) && share(judged, ({ cells }) => isNumber(cells[i] ?? "")) >= NEARLY_ALL;
  return isHeader(first) || (!first.cells.some(isNumber) && first.cells.some(namesNumbers));
}

/** `cat, dog, ice cream`, on one line, or on several that are uneven or typed by hand. */
function isRunningList(rows: Row[], isTypedByHand: boolean): boolean {
  const cells = rows.flatMap(filled);
  const isShortWord = (cell: string) => hasLetter(cell) && cell.split(" ").length <= 3;
  if (rows.length === 1) return share(cells, isShortWord) > 0.5;
  const widths = new Set(rows.map((row) => row.cells.length));
  return (widths.size > 1 || isTypedByHand) && Math.max(...widths) > 2 &&
    cells.every(isShortWord) &&
    share(cells, (cell) => !cell.includes(" ")) > 0.6;
}

function textColumns(rows: Row[]): number[] {
  const width = Math.min(100, Math.max(0, ...rows.map((row) => row.cells.length)));
  return Array.from({ length: width }, (_, i) => i).filter((i) => {
    const cells = rows.map((row) => row.cells[i]).filter(Boolean);
    return share(cells, (cell) => hasLetter(cell) && !isNumber(cell)) > 0.5;
  });
}

function wordColumn(rows: Row[], names: string[]): number {
  for (const pattern of [/^words?$/i, WORD_HEADER]) {
    const index = names.findIndex((name) => pattern.test(name));
    if (index >= 0) return index;
  }
  const columns = textColumns(rows);
  const isCode = (i: number) => share(rows, ({ cells }) => /\d/.test(cells[i] ?? "")) > 0.5;
  return columns.find((i) => !isCode(i)) ?? columns[0] ?? 0;
}

function named(column: string | number, rows: Row[], names: string[]): number {
  if (typeof column === "number") {
    if (rows.length === 0 || rows.some((row) => row.cells[column - 1])) return column - 1;
    throw refusal(
      "bad-option",
      `There is no column ${column}. Columns are counted from 1.`,
      "column",
    );
  }
  const index = names.findIndex((name) => matchKey(name) === matchKey(column));
  if (index >= 0) return index;
  throw refusal(
    "bad-option",
    `No column is headed ${quote(column)}. The first row has ${quoteSome(names) || "no cells"}.`,
    "column",
  );
}

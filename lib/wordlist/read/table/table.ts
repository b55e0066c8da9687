import { splitHead } from "../../../base/collections.ts";
import type { Ledger } from "../../ledger.ts";
import type { ReadOptions } from "../../word_list.ts";
import { noteLeftOut, readAs } from "../names.ts";
import { takeTitle } from "../opening.ts";
import { chooseColumns, isRunningList } from "./columns.ts";
import { type Head, isRule, readHead, titleOf } from "./head.ts";
import type { Row, TableTraits } from "./row.ts";
import {
  takeColumns,
  takeColumnsAsGroups,
  takeEveryCell,
  type Taker,
  takeRowsAsGroups,
} from "./takers.ts";

const ROWS_JUDGED = 200;

/** What was made of a table, for its form to tell. */
export interface TableReport {
  /** What was taken, in words. */
  choice: string;
  titles: string[];
  /** How many cells that look like words were not taken. */
  leftOut: number;
  cellsFor?(word: string): string[];
}

/** Adds the rows of a table to a ledger. Only its first rows are held and judged. */
export function readTable(
  ledger: Ledger,
  rows: Iterable<Row>,
  options: ReadOptions,
  traits: TableTraits,
): TableReport {
  const [first, rest] = splitHead(rows, ROWS_JUDGED);
  const head = readHead(first, options, traits);
  const taker = takerFor(ledger, head, options, traits);
  const [header, rule] = head.headers;
  const titles = head.titles.flatMap((row) => titleOf(row) ?? []);
  // Tables that stand one under another each have the header.
  const isHeader = (row: Row) =>
    header !== undefined && (row === header || (rule !== undefined && isRule(row)) ||
      (header.cells.length > 1 && row.cells.length === header.cells.length &&
        row.cells.every((cell, i) => cell === header.cells[i])));
  const read = (row: Row): void => {
    if (row.role) ledger.add(row.role, row.line, row.cells[0]);
    else if (isHeader(row)) ledger.add("header", row.line);
    else taker.take(row);
  };
  for (const row of first) {
    if (head.titles.includes(row)) ledger.add("title", row.line);
    else read(row);
  }
  if (taker.plan) traits.skim?.begin(ledger, taker.plan);
  for (const row of rest) read(row);
  const leftOut = (taker.finish?.() ?? 0) + (traits.skim?.leftOut ?? 0);
  return { choice: taker.choice, titles, leftOut, cellsFor: taker.cellsFor };
}

function takerFor(ledger: Ledger, head: Head, options: ReadOptions, traits: TableTraits): Taker {
  const { column, groupBy } = options;
  if (groupBy === "column") return takeColumnsAsGroups(ledger, head);
  if (groupBy === "row") return takeRowsAsGroups(ledger, head);
  const isUntold = column === undefined && groupBy === undefined && head.headers.length === 0;
  if (column === "all" || (isUntold && isRunningList(head.body, traits))) {
    return takeEveryCell(ledger, head);
  }
  return takeColumns(ledger, head, chooseColumns(head, options, traits));
}

/** Tells how a table was read, unless the options said how. `form` is what it was read as. */
export function noteTable(
  ledger: Ledger,
  form: string,
  table: TableReport,
  { column, groupBy }: ReadOptions,
): void {
  if (column === undefined && groupBy !== "column" && groupBy !== "row") {
    ledger.notices.push(readAs(`${form}, taking ${table.choice}`, "column", "header"));
  }
  takeTitle(ledger, table.titles);
  noteLeftOut(ledger, table.leftOut, "cell", "column", "groupBy");
}

import { memoize } from "../../../base/caching.ts";
import { splitHead } from "../../../base/collections.ts";
import { trimPadding } from "../../../text/letters.ts";
import { directionOf } from "../../group.ts";
import type { Ledger } from "../../ledger.ts";
import type { ReadOptions } from "../../word_list.ts";
import { share } from "../lines.ts";
import { GROUP_NAME, isClueName, isNumber, looksLikeWord, noteLeftOut, readAs } from "../names.ts";
import { takeTitle } from "../opening.ts";
import { chooseColumns, columnName, type Columns } from "./columns.ts";
import { type Head, isRule, isRunningList, readHead, titleOf } from "./head.ts";
import { cellsOfColumn, filled, type Row, type TableTraits } from "./row.ts";
import type { SkimPlan } from "./skim.ts";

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
  if (share(first, (row) => filled(row).length > 1) >= 0.5) first.forEach(markDirection);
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

/** Among words with clues, a lone `Across` or `Down` is a label. */
function markDirection(row: Row): void {
  const cells = filled(row);
  if (cells.length > 1 || !directionOf(cells[0]) || cells[0] === "down") return;
  Object.assign(row, { cells, role: row.role ?? "label" });
}

function takerFor(ledger: Ledger, head: Head, options: ReadOptions, traits: TableTraits): Taker {
  const { column, groupBy } = options;
  if (groupBy === "column") return takeColumnsAsGroups(ledger, head);
  if (groupBy === "row") return takeRowsAsGroups(ledger, head);
  const isUntold = (column ?? options.clueColumn ?? groupBy) === undefined &&
    head.headers.length === 0;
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

/** One way of taking the entries out of a table's rows. */
interface Taker {
  /** What it takes, in words. */
  choice: string;
  take(row: Row): void;
  /** Returns how many cells that look like words it has left out. */
  finish?(): number;
  /** The cells of a row for a new last entry, if there is a place for one. */
  cellsFor?(word: string): string[];
  /** What it does with an ordinary row, if that is simple enough to skim. */
  plan?: SkimPlan;
}

function belowHeader({ headers }: Head): string {
  return headers.length > 0 ? " below the header" : "";
}

/** The words of cells that may each list several. */
export function listedIn(cells: string[]): string[] {
  return cells.flatMap((cell) => cell.split(/[,;\n]/)).map(trimPadding).filter(Boolean);
}

function takeEveryCell(ledger: Ledger, head: Head): Taker {
  return {
    choice: `every item${belowHeader(head)}`,
    take: (row) => filled(row).forEach((word) => ledger.addEntry(word, undefined, row.line)),
  };
}

function takeColumns(ledger: Ledger, head: Head, columns: Columns): Taker {
  const { words, clue, group, hasLists } = columns;
  const { names } = head;
  const nameOf = (column: number) => columnName(head, column);
  if (columns.unused !== undefined) ledger.unusedColumn ??= nameOf(columns.unused);
  const isLeftOut = memoize(columns.isLeftOut);
  const enterGroup = ledger.groupSwitch();
  const clueIn = (cells: string[]) => clue === undefined ? undefined : cells[clue];
  let leftOut = 0;

  function takeSeveral({ cells, line }: Row): void {
    const taken = words.slice(0, cells.length).map((i) => cells[i] ?? "");
    const items = hasLists ? listedIn(taken) : taken.filter(Boolean);
    const definition = items.length === 1 ? clueIn(cells) : undefined;
    for (const word of items) ledger.addEntry(word, definition, line);
    if (items.length === 0) ledger.skip("wordless", line);
  }

  return {
    choice: nameOf(words[0]) + (names[words[0]] ? "" : belowHeader(head)) +
      (words.length > 1 ? " and those after it" : "") +
      (group === undefined ? "" : `, in groups by ${nameOf(group)}`),
    take(row): void {
      const { cells, line } = row;
      if (group !== undefined && cells[group]) {
        enterGroup(cells[group], names[group]);
        if (!cells[words[0]] && filled(row).length === 1) return ledger.add("title", line);
      }
      if (hasLists || words.length > 1) takeSeveral(row);
      else ledger.addEntry(cells[words[0]] ?? "", clueIn(cells), line);
      for (let i = 0; i < cells.length; i++) {
        if (i !== words[0] && cells[i] && isLeftOut(i) && looksLikeWord(cells[i])) leftOut++;
      }
    },
    finish: () => leftOut,
    plan: words.length === 1 && group === undefined
      ? { word: words[0], clue, name: names[words[0]], isLeftOut }
      : undefined,
    cellsFor: (word) => [...new Array<string>(words[0]).fill(""), word],
  };
}

/** A group for each row, titled by its first cell. */
function takeRowsAsGroups(ledger: Ledger, { names, body }: Head): Taker {
  // Empty columns, or the numbers of the rows, may stand in front of their titles.
  const edge = Math.min(...body.map(({ cells }) => cells.findIndex(Boolean)));
  const isNumbered = !GROUP_NAME.test(names[edge] ?? "") &&
    body.every(({ cells }) => isNumber(cells[edge]));
  const first = edge + Number(isNumbered);
  const enterGroup = ledger.groupSwitch();
  return {
    choice: "a group from each row",
    take({ cells, line }): void {
      const [title = "", ...rest] = cells.slice(first);
      enterGroup(title, names[first]);
      for (const word of listedIn(rest)) ledger.addEntry(word, undefined, line);
    },
  };
}

/** A group for each column, titled by its top cell. One headed `clue` serves the one before it. */
function takeColumnsAsGroups(ledger: Ledger, { names, body }: Head): Taker {
  const isClues = (column: number) => column > 0 && isClueName(names[column] ?? "");
  const isNumbers = memoize((column: number) => share(cellsOfColumn(body, column), isNumber) > 0.5);
  const columns: { word: string; clue?: string; line: number }[][] = [];
  return {
    choice: "a group from each column",
    take({ cells, line }): void {
      cells.forEach((word, i) => {
        if (!word || isClues(i) || isNumbers(i)) return;
        (columns[i] ??= []).push({ word, clue: isClues(i + 1) ? cells[i + 1] : undefined, line });
      });
    },
    finish(): number {
      columns.forEach((cells, i) => {
        ledger.startGroup(names[i]);
        for (const { word, clue, line } of cells) ledger.addEntry(word, clue, line);
      });
      return 0;
    },
  };
}

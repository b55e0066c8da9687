import { memoize } from "../../../base/caching.ts";
import { quote } from "../../../text/display.ts";
import { trimPadding } from "../../../text/letters.ts";
import type { Ledger } from "../../ledger.ts";
import { share } from "../lines.ts";
import { DEFINITION_NAME, GROUP_NAME, isNumber, looksLikeWord } from "../names.ts";
import type { Columns } from "./columns.ts";
import type { Head } from "./head.ts";
import { cellsOfColumn, filled, type Row } from "./row.ts";
import type { SkimPlan } from "./skim.ts";

/** One way of taking the entries out of a table's rows. */
export interface Taker {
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

export function takeEveryCell(ledger: Ledger, head: Head): Taker {
  return {
    choice: `every item${belowHeader(head)}`,
    take: (row) => filled(row).forEach((word) => ledger.addEntry(word, undefined, row.line)),
  };
}

export function takeColumns(ledger: Ledger, head: Head, columns: Columns): Taker {
  const { words, clue, group, hasLists } = columns;
  const { names } = head;
  const nameOf = (column: number) =>
    names[column] ? `the column ${quote(names[column])}` : `column ${column + 1}`;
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
export function takeRowsAsGroups(ledger: Ledger, { names, body }: Head): Taker {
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
export function takeColumnsAsGroups(ledger: Ledger, { names, body }: Head): Taker {
  const isClues = (column: number) => column > 0 && DEFINITION_NAME.test(names[column] ?? "");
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

import { hasCapital, hasLetter } from "../../../text/letters.ts";
import type { Role } from "../../ledger.ts";
import { NEARLY_ALL, roleOf, share } from "../lines.ts";
import { isNumber, looksLikeWord } from "../names.ts";
import type { Skim } from "./skim.ts";

const MOST_COLUMNS_JUDGED = 1000;

/** A row that is not empty, from any form that has cells. */
export interface Row {
  cells: string[];
  line: number;
  /** Absent if it may hold entries. Its text is then its first cell. */
  role?: Role;
  /** Whether it is a line that did not split, padded with an empty cell. */
  isWhole?: boolean;
}

/** What a form knows of its rows that they do not show. */
export interface TableTraits {
  /** When rows of several words are one running list: a lone row, uneven ones too, or any. */
  runsOn?: "if-alone" | "if-uneven" | "always";
  /** Whether each is a word and its definition, so that no cell counts as left out. */
  arePairs?: boolean;
  /** Whether the form has dealt with the title itself. */
  isTitled?: boolean;
  isSpreadsheet?: boolean;
  /** Whether the columns are the fields of records, whose order says little. */
  areFields?: boolean;
  /** Those that a spreadsheet does not show. */
  hiddenColumns?: ReadonlySet<number>;
  /** The column that groups the rows, where the file has said so. */
  groupColumn?: number;
  /** The shortcut that the rows come through, if they do. */
  skim?: Skim;
}

export function filled(row: Row): string[] {
  return row.cells.filter(Boolean);
}

export function cellsOfColumn(rows: readonly Row[], column: number): string[] {
  return rows.map((row) => row.cells[column]).filter(Boolean);
}

/** The columns that hold text more than numbers. */
export function textColumns(rows: readonly Row[]): number[] {
  const width = Math.max(0, ...rows.map((row) => row.cells.length));
  return Array.from({ length: Math.min(width, MOST_COLUMNS_JUDGED) }, (_, i) => i)
    .filter((i) =>
      share(cellsOfColumn(rows, i), (cell) => hasLetter(cell) && !isNumber(cell)) > 0.5
    );
}

/** Whether a column holds words or names, more than the short phrases that clues are. */
export function isColumnOfWords(rows: readonly Row[], column: number): boolean {
  const cells = cellsOfColumn(rows, column);
  const isWordOrName = (cell: string) =>
    !cell.includes(" ") || cell.split(" ").every((part) => hasCapital(part.slice(0, 1)));
  return share(cells, looksLikeWord) >= NEARLY_ALL && share(cells, isWordOrName) > 0.6;
}

/** Whether a column's values repeat, as themes do. An empty cell repeats the one above. */
export function repeatsValues(rows: readonly Row[], column: number): boolean {
  const { size } = new Set(cellsOfColumn(rows, column));
  return size > 0 && size <= rows.length * 0.75;
}

/** A row is a comment, or blanks to fill in, if its line would be. A lone `#` may head a column. */
export function withRole(row: Row, delimiter: string): Row {
  const [first] = row.cells;
  if (first[0] !== "#" && !first.includes("___")) return row;
  const text = filled(row).join(first[0] === "#" ? delimiter : " ");
  const role = first === "#" && row.cells.length > 1 ? undefined : roleOf(text);
  return role ? { cells: [text], line: row.line, role } : row;
}

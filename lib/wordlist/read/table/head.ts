// Judges the first rows of a table: which are its title, and which its header.
import { hasCapital, hasLetter, matchKey } from "../../../text/letters.ts";
import type { ReadOptions } from "../../word_list.ts";
import { NEARLY_ALL, share } from "../lines.ts";
import {
  areOneName,
  DEFINITION_NAME,
  GROUP_NAME,
  isClueName,
  isColumnName,
  isInCapitals,
  isLanguageName,
  isNumber,
  looksLikeClue,
  looksLikeWord,
  UNNAMED,
  WORD_NAME,
} from "../names.ts";
import {
  isLoneHeader,
  isUnlike,
  judgeByParts,
  openingOfColumn,
  type Spaced,
  titleLength,
} from "../opening.ts";
import {
  cellsOfColumn,
  filled,
  isColumnOfWords,
  repeatsValues,
  type Row,
  type TableTraits,
  textColumns,
} from "./row.ts";

/** The first rows of a table, by what they are. */
export interface Head {
  titles: Row[];
  /** The header, and any rule under it. */
  headers: Row[];
  /** The name of each column, if it has a header. */
  names: string[];
  body: Row[];
}

/** The line under the header of a Markdown table. */
export function isRule({ cells }: Row): boolean {
  return cells.length > 1 && cells.every((cell) => /^(:?-+:?)?$/.test(cell));
}

function withoutUnnamed(row: Row): Row {
  return { ...row, cells: row.cells.map((cell) => UNNAMED.test(cell) ? "" : cell) };
}

/** Tells the title and the header among the first rows. */
export function readHead(head: Row[], options: ReadOptions, traits: TableTraits): Head {
  const rows = head.filter((row) => !row.role);
  if (options.header === false) return { titles: [], headers: [], names: [], body: rows };
  const wanted = wantedName(options);
  const count = traits.isTitled
    ? 0
    : countTitleRows(spacedRows(head), rows.map(withoutUnnamed), options, traits);
  const titles = rows.slice(0, count);
  const below = rows.slice(count);
  // If a lone line above the rows was taken as a title, `header` meant that line.
  const isTold = options.header && !(count > 0 && standsAlone(rows[0]));
  const hasHeader = below.length > 0 &&
    (isTold || wanted !== undefined || options.groupBy === "column" ||
      startsWithHeader(below, options, traits));
  const headers = below.slice(0, !hasHeader ? 0 : below[1] && isRule(below[1]) ? 2 : 1);
  const names = hasHeader ? withoutUnnamed(headers[0]).cells : [];
  return { titles, headers, names, body: below.slice(headers.length) };
}

/** The text of a title's row. */
export function titleOf(row: Row): string | undefined {
  return filled(withoutUnnamed(row))[0];
}

/** A name that the options say the header has. */
export function wantedName({ column, clueColumn, groupBy }: ReadOptions): string | undefined {
  if (typeof column === "string" && !["all", "line"].includes(column)) return matchKey(column);
  if (typeof clueColumn === "string") return matchKey(clueColumn);
  return typeof groupBy === "string" && !["column", "row"].includes(groupBy)
    ? matchKey(groupBy)
    : undefined;
}

function standsAlone(row: Row): boolean {
  return row.cells.length === 1 || row.isWhole === true;
}

function spacedRows(head: Row[]): Spaced[] {
  const spaced: Spaced[] = [];
  head.forEach((row, i) => {
    if (!row.role) spaced.push({ text: titleOf(row) ?? "", blankAfter: false });
    if (spaced.length > 0 && head[i + 1]?.line > row.line + 1) spaced.at(-1)!.blankAfter = true;
  });
  return spaced;
}

function countTitleRows(
  spaced: Spaced[],
  rows: Row[],
  options: ReadOptions,
  traits: TableTraits,
): number {
  const widths = rows.map((row) => filled(row).length);
  const width = Math.max(...widths.slice(0, 10));
  const wanted = wantedName(options);
  if (rows.every(standsAlone) || Math.max(...widths) === 1) {
    // In a table of one column, a name in the options decides which row is the header.
    const length = openingOfColumn(spaced, traits.isSpreadsheet ?? false);
    if (wanted !== undefined) {
      return Math.max(
        0,
        rows.slice(0, length + 1).findIndex((row) => isHeader(row, wanted)),
      );
    }
    if (options.groupBy === "column") return 0;
    const endsInHeader = length > 0 && length < rows.length &&
      isLoneHeader(spaced[length - 1].text);
    return length - Number(endsInHeader);
  }
  const isNarrow = (index: number) => widths[index] <= (width > 2 ? 2 : 1) && width > 1;
  const firstWide = rows.findIndex((row, i) => !isNarrow(i) || isHeader(row, wanted));
  const headerAt = firstWide >= 0 && isHeader(rows[firstWide], wanted) ? firstWide : 0;
  const isMostlyWide = share(widths, (cells) => cells > 1) >= 0.5;
  const byParts = judgeByParts(
    spaced,
    (i) => standsAlone(rows[i]) ? 1 : rows[i].cells.length,
    options.header,
  );
  return titleLength(spaced, (index, first) => {
    if (index < headerAt || widths[index] === 0) return "apart";
    if (standsAlone(rows[index]) && isMostlyWide) return byParts(index, first);
    if (widths[index] > 1 || isHeader(rows[index], wanted)) return "like";
    // A spreadsheet pads a title, so that it looks like a word without a clue.
    const isLone = options.groupBy === "column"
      ? widths[first] > 1
      : !widths.slice(first).includes(1);
    const { text } = spaced[index];
    // The row at `first` may be a header, so those below it are compared, if there are any.
    const isOdd = isUnlike(text, spaced.slice(Math.min(first + 1, rows.length - 1)));
    if (!isLone || (first > 1 && index === 0)) {
      return widths[first] > 1 && isOdd ? "unlike" : "like";
    }
    const isPhrase = text.endsWith(":") ||
      (text.includes(" ") && hasCapital(text) && isOdd);
    return index === 0 && first < rows.length && (isPhrase || options.groupBy === "column")
      ? "apart"
      : "unlike";
  });
}

function knownNames({ cells }: Row): number {
  return cells.filter(isColumnName).length;
}

/** Whether the row is a header by its own words. */
function isHeader(row: Row, wanted?: string): boolean {
  const cells = filled(row);
  if (wanted !== undefined) return cells.some((cell) => matchKey(cell) === wanted);
  if (cells.some(isNumber) || (cells.length > 1 && areOneName(cells))) return false;
  const isMostlyNames = knownNames(row) > 1 &&
    (knownNames(row) * 2 >= cells.length || cells.some((cell) => WORD_NAME.test(cell)));
  if (isMostlyNames || cells.slice(1).some((cell) => DEFINITION_NAME.test(cell))) return true;
  return cells.some(isLoneHeader) && cells.every((cell) => cell.split(" ").length <= 3);
}

function startsWithHeader(
  [first, ...body]: Row[],
  { groupBy }: ReadOptions,
  { arePairs }: TableTraits,
): boolean {
  if (first.cells.some((cell) => UNNAMED.test(cell))) return true;
  // A lone row is a list of items, unless it is all that an empty table has.
  if (body.length === 0) return knownNames(first) > Math.max(1, first.cells.length / 2);
  // A vocabulary may be of the names of languages.
  if ([first, body[0]].every((row) => filled(row).every(isLanguageName))) return false;
  if (isHeader(first) || isRule(body[0])) return true;
  if (first.cells.some(isNumber)) return false;
  const isNamed = (cell: string, i: number) =>
    (hasLetter(cell) && share(body, ({ cells }) => isNumber(cells[i] ?? "")) >= NEARLY_ALL) ||
    ((isClueName(cell) || cell === "Q") && share(cellsOfColumn(body, i), looksLikeClue) > 0.5) ||
    (GROUP_NAME.test(cell) && (groupBy === "row" || repeatsValues(body, i)));
  return first.cells.some(isNamed) ||
    (groupBy !== "row" && !arePairs && looksLikeNames(first, body));
}

/**
 * Whether each cell is written unlike those below it. Capitals alone do not tell above columns of
 * words, since `Farm,Sea` may be the titles of groups, or the first of some translations.
 */
function looksLikeNames(first: Row, body: Row[]): boolean {
  const columns = textColumns(body);
  const standsOut = (test: (cell: string) => boolean) => (i: number) =>
    test(first.cells[i] ?? "") && share(cellsOfColumn(body, i), test) <= 1 - NEARLY_ALL;
  if (columns.length < 2 || body.length < 2) return false;
  if (columns.every(standsOut(isInCapitals))) return true;
  if (!standsOut((cell) => hasCapital(cell.slice(0, 1)))(columns[0])) return false;
  if (columns.some((i) => isColumnName(first.cells[i] ?? ""))) return true;
  const isName = (cell = "") => looksLikeWord(cell) && hasCapital(cell[0]) && !cell.includes(" ");
  const headsPhrases = (i: number) => !isColumnOfWords(body, i) && standsOut(isName)(i);
  const headsThemes = (i: number) => {
    const values = cellsOfColumn(body, i);
    return isName(first.cells[i]) && !values.includes(first.cells[i]) &&
      new Set(values).size <= values.length / 2;
  };
  return columns.slice(1).some((i) => headsPhrases(i) || headsThemes(i));
}

/** `cat, dog, ice cream`, on one line, or on several that are uneven or typed by hand. */
export function isRunningList(rows: Row[], { runsOn }: TableTraits): boolean {
  if (!runsOn) return false;
  const cells = rows.flatMap(filled);
  const isShortWord = (cell: string) => hasLetter(cell) && cell.split(" ").length <= 3;
  if (rows.length === 1) return share(cells, isShortWord) > 0.5;
  if (runsOn === "if-alone") return false;
  const widths = new Set(rows.map((row) => row.cells.length));
  return (widths.size > 1 || runsOn === "always") && Math.max(...widths) > 2 &&
    cells.every(isShortWord) &&
    share(cells, (cell) => !cell.includes(" ")) > 0.6;
}

import { refusal } from "../../../base/errors.ts";
import { quote, quoteSome } from "../../../text/display.ts";
import { hasLetter, matchKey } from "../../../text/letters.ts";
import type { ReadOptions } from "../../word_list.ts";
import { share } from "../lines.ts";
import {
  DEFINITION_NAME,
  GROUP_NAME,
  NUMBERED_WORD_NAME,
  WORD_LIST_NAME,
  WORD_NAME,
} from "../names.ts";
import type { Head } from "./head.ts";
import {
  filled,
  isColumnOfWords,
  repeatsValues,
  type Row,
  type TableTraits,
  textColumns,
} from "./row.ts";

/** What each column of a table is for. */
export interface Columns {
  words: number[];
  clue?: number;
  group?: number;
  /** Whether a cell may list several words. */
  hasLists: boolean;
  /** Whether words in this column count as left out. */
  isLeftOut(column: number): boolean;
}

export function chooseColumns(head: Head, options: ReadOptions, traits: TableTraits): Columns {
  const { names, body } = head;
  const given = options.column === undefined
    ? undefined
    : findColumn(options.column, head, "column");
  const group = groupColumn(head, options, traits);
  const numbered = [...names.keys()].filter((i) => NUMBERED_WORD_NAME.test(names[i]));
  const words = given !== undefined
    ? [given]
    : numbered.length > 1
    ? numbered
    : [wordColumn(head, group)];
  const taken = new Set([group, ...words]);
  const isFree = (column: number) => !taken.has(column);
  const namedClue = [...names.keys()].find((i) => isFree(i) && DEFINITION_NAME.test(names[i]));
  const nextText = textColumns(body).find((i) => isFree(i) && i > words[0]);
  const hasLists = WORD_LIST_NAME.test(names[words[0]] ?? "");
  // Under the header "title,words", every cell of "Farm,cow,goat" after the first is a word.
  const runsOn = hasLists && words[0] === names.findLastIndex(Boolean);
  const width = runsOn ? Math.max(0, ...body.map((row) => row.cells.length)) : 0;
  for (let i = words[0] + 1; i < width; i++) {
    words.push(i);
    taken.add(i);
  }
  const clue = words.length > 1 ? undefined : namedClue ?? nextText;
  const isClueAWord = clue !== undefined && namedClue === undefined && isColumnOfWords(body, clue);
  const isCounted = given === undefined && !traits.arePairs;
  return {
    words,
    clue,
    group,
    hasLists,
    isLeftOut: (column) => isCounted && isFree(column) && (column !== clue || isClueAWord),
  };
}

function groupColumn(
  head: Head,
  { column, groupBy }: ReadOptions,
  traits: TableTraits,
): number | undefined {
  if (groupBy !== undefined) return findColumn(groupBy, head, "groupBy");
  if (column !== undefined) return undefined;
  const { names, body } = head;
  const group = names.findIndex((name) => GROUP_NAME.test(name));
  if (group < 0) return traits.groupColumn;
  // In "Title,Author" the titles are the words, and in "Category,Animal" they are not.
  const hasWordColumn = names.some((name) => WORD_NAME.test(name) || NUMBERED_WORD_NAME.test(name));
  const others = textColumns(body).filter((i) =>
    i !== group && !DEFINITION_NAME.test(names[i] ?? "")
  );
  return hasWordColumn || (others.length > 0 && repeatsValues(body, group)) ? group : undefined;
}

function wordColumn({ names, body }: Head, group?: number): number {
  for (const pattern of [/^words?$/i, WORD_NAME]) {
    const index = names.findIndex((name, i) => i !== group && pattern.test(name));
    if (index >= 0) return index;
  }
  const columns = textColumns(body).filter((i) => i !== group);
  const isCode = (i: number) => share(body, ({ cells }) => /\d/.test(cells[i] ?? "")) > 0.5;
  return columns.find((i) => !isCode(i)) ?? columns[0] ?? 0;
}

function findColumn(
  column: string | number,
  { names, body }: Head,
  option: "column" | "groupBy",
): number {
  if (typeof column === "number") {
    if (body.length === 0 || body.some((row) => row.cells[column - 1])) return column - 1;
    throw refusal(
      "bad-option",
      `There is no column ${column}. Columns are counted from 1.`,
      option,
    );
  }
  const index = names.findIndex((name) => matchKey(name) === matchKey(column));
  if (index >= 0) return index;
  const found = `The first row has ${quoteSome(names) || "no cells"}.`;
  throw refusal("bad-option", `No column is headed ${quote(column)}. ${found}`, option);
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

// Chooses what each column is for, for text, tables and JSON alike. An option or a header that we
// know decides. Otherwise the words are the column that looks most like answers, the first if
// several do, and the clues are the longest text beside them.
import { refusal } from "../../../base/errors.ts";
import { quote, quoteSome } from "../../../text/display.ts";
import { hasCapital, matchKey } from "../../../text/letters.ts";
import { directionOf } from "../../group.ts";
import type { ReadOptions } from "../../word_list.ts";
import { NEARLY_ALL, share } from "../lines.ts";
import {
  GROUP_NAME,
  isClueName,
  isInCapitals,
  LABEL_NAME,
  looksLikeClue,
  NUMBERED_WORD_NAME,
  WORD_LIST_NAME,
  WORD_NAME,
} from "../names.ts";
import type { Head } from "./head.ts";
import {
  cellsOfColumn,
  isColumnOfWords,
  repeatsValues,
  type TableTraits,
  textColumns,
} from "./row.ts";

/** The first rows of a table, below the names of its columns. */
export type Cells = Pick<Head, "names" | "body">;

/** What each column of a table is for. */
export interface Columns {
  words: number[];
  clue?: number;
  group?: number;
  /** One that has text, and is for nothing. */
  unused?: number;
  /** Whether a cell may list several words. */
  hasLists: boolean;
  /** Whether words in this column count as left out. */
  isLeftOut(column: number): boolean;
}

const MOST_LABELS = 12;
const LABEL =
  /^(easy|medium|hard|(very )?difficult|beginner|intermediate|advanced|[abc][12]|noun|verb|adjective|adverb|[nv]\.|ad[jv]\.?)$/i;
/** A number's neighbour, a path or an address. */
const CODE = /^\S*(\d|[a-z][._][a-z]{2}|:\/\/)\S*$/;
/** So many times the length of the next column makes another the clues. */
const MUCH_LONGER = 2;

/** What a column of text holds. */
class Contents {
  readonly index: number;
  readonly name: string;
  readonly cells: string[];
  readonly isHidden: boolean;
  /** The share of its cells that read as clues. */
  readonly clueness: number;
  readonly meanLength: number;

  constructor(index: number, { names, body }: Cells, { hiddenColumns }: TableTraits) {
    this.index = index;
    this.name = names[index] ?? "";
    this.cells = cellsOfColumn(body, index);
    this.isHidden = hiddenColumns?.has(index) ?? false;
    this.clueness = share(this.cells, looksLikeClue);
    this.meanLength = this.cells.join("").length / this.cells.length;
  }

  get isClues(): boolean {
    return this.clueness > 0.5;
  }

  get isCodes(): boolean {
    return this.mostly((cell) => CODE.test(cell));
  }

  /** Whether it sorts the rows, as a level does. No more than the `repeats` share may differ. */
  isLabels(repeats: number): boolean {
    const isKnown = (cell: string) => LABEL.test(cell) || directionOf(cell) !== undefined;
    return LABEL_NAME.test(this.name) || (this.cells.length > 1 && this.cells.every(isKnown)) ||
      (!this.isClues && this.cells.length > 2 &&
        new Set(this.cells.map(matchKey)).size <=
          Math.min(MOST_LABELS, this.cells.length * repeats));
  }

  mostly(test: (cell: string) => boolean): boolean {
    return share(this.cells, test) >= NEARLY_ALL;
  }
}

export function chooseColumns(head: Cells, options: ReadOptions, traits: TableTraits): Columns {
  const { names, body } = head;
  const [given, givenClue] = (["column", "clueColumn"] as const).map((option) =>
    options[option] === undefined ? undefined : findColumn(options[option], head, option)
  );
  if (given !== undefined && given === givenClue) {
    throw refusal("bad-option", "The words and the clues cannot be one column.", "clueColumn");
  }
  const found = traits.areFields ? undefined : groupColumn(head, options, traits);
  let group = found === givenClue && options.groupBy === undefined ? undefined : found;
  const texts = textColumns(body).map((index) => new Contents(index, head, traits));
  const words = given !== undefined ? [given] : wordColumns(head, texts, [group, givenClue]);
  const hasLists = WORD_LIST_NAME.test(names[words[0]] ?? "");
  // Under the header "title,words", every cell of "Farm,cow,goat" after the first is a word.
  const runsOn = hasLists && words[0] === names.findLastIndex(Boolean);
  const width = runsOn ? Math.max(0, ...body.map((row) => row.cells.length)) : 0;
  for (let i = words[0] + 1; i < width; i++) words.push(i);
  const taken = new Set([group, ...words]);
  const isFree = (column: number) => !taken.has(column);
  const free = texts.filter(({ index }) => isFree(index));
  const namedClue = givenClue ?? [...names.keys()].find((i) => isFree(i) && isClueName(names[i]));
  let clue = words.length > 1
    ? undefined
    : namedClue ?? clueColumn(free, words[0], head, options, traits);
  if (options.clues && clue === undefined && words.length === 1 && options.groupBy === undefined) {
    [clue, group] = [group, undefined];
  }
  const isClueAWord = clue !== undefined && namedClue === undefined && isColumnOfWords(body, clue);
  const isCounted = given === undefined && !traits.arePairs;
  return {
    words,
    clue,
    group,
    unused: free.find((own) => own.index !== clue && !own.isCodes)?.index,
    hasLists,
    isLeftOut: (column) => isCounted && isFree(column) && (column !== clue || isClueAWord),
  };
}

/** Those that pass the test, or all if none does. */
function preferring(columns: Contents[], test: (column: Contents) => boolean): Contents[] {
  const passed = columns.filter(test);
  return passed.length > 0 ? passed : columns;
}

function wordColumns(
  { names, body }: Cells,
  texts: Contents[],
  barred: (number | undefined)[],
): number[] {
  const numbered = [...names.keys()].filter((i) => NUMBERED_WORD_NAME.test(names[i]));
  if (numbered.length > 1) return numbered;
  const hasVisible = texts.some(({ isHidden }) => !isHidden);
  const isOpen = (i: number) =>
    !barred.includes(i) && !(hasVisible && texts.some((own) => own.index === i && own.isHidden));
  for (const pattern of [/^words?$/i, WORD_NAME]) {
    const index = names.findIndex((name, i) => isOpen(i) && pattern.test(name));
    if (index >= 0) return [index];
  }
  let columns = texts.filter(({ index }) => isOpen(index));
  columns = preferring(columns, ({ cells }) => share(cells, (cell) => /\d/.test(cell)) <= 0.5);
  columns = preferring(columns, ({ cells }) => cells.length < 3 || !cells.every(directionOf));
  columns = preferring(columns, ({ name }) => !isClueName(name));
  const [first] = columns;
  if (!first) return [0];
  const answers = columns.filter((own) =>
    !own.isLabels(0.5) && own.cells.length > first.cells.length / 2
  );
  const isSentenceCase = (cell: string) => / \P{Lu}/u.test(cell) && hasCapital(cell[0]);
  const better = answers.find((own) =>
    first.isLabels(0.5)
      ? isColumnOfWords(body, own.index)
      : first.isClues
      ? own.clueness < first.clueness - 0.3 && own.meanLength < first.meanLength
      : own.mostly((cell) => cell.length > 2 && isInCapitals(cell)) && first.mostly(isSentenceCase)
  );
  return [(better ?? first).index];
}

function clueColumn(
  free: Contents[],
  words: number,
  { body }: Cells,
  { column, forPuzzle, clues }: ReadOptions,
  { areFields }: TableTraits,
): number | undefined {
  const after = free.filter(({ index }) => index > words);
  const before = free.filter(({ index }) => index < words).reverse();
  let columns: Contents[];
  if (forPuzzle || clues) {
    const texts = [...after, ...before].filter((own) => !own.isCodes);
    const isClue = (own: Contents) =>
      !own.isHidden && !own.isLabels(0.6) && !GROUP_NAME.test(own.name);
    columns = clues ? preferring(texts, isClue) : texts.filter(isClue);
  } else {
    // A look-up shows what follows a word in its row, and any clue that its words were told from.
    const passedOver = before.filter(({ isClues }) => isClues && column === undefined);
    columns = [...areFields ? [] : after, ...passedOver];
  }
  columns = preferring(columns, ({ isHidden }) => !isHidden);
  // An example or an explanation is long too, but gives its word away.
  const tellsWord = ({ index }: Contents) =>
    share(body, ({ cells }) => matchKey(cells[index] ?? "").includes(matchKey(cells[words] ?? "")));
  const longest = columns.filter((own) => columns.length > 1 && tellsWord(own) <= 0.5)
    .sort((a, b) => b.meanLength - a.meanLength)[0];
  const isPlain = longest?.isClues || longest?.meanLength > columns[0]?.meanLength * MUCH_LONGER;
  return (isPlain ? longest : columns[0])?.index;
}

/** A column as a message names it. */
export function columnName({ names }: Cells, column: number): string {
  return names[column] ? `the column ${quote(names[column])}` : `column ${column + 1}`;
}

function groupColumn(
  head: Cells,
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
  const others = textColumns(body).filter((i) => i !== group && !isClueName(names[i] ?? ""));
  return hasWordColumn || (others.length > 0 && repeatsValues(body, group)) ? group : undefined;
}

function findColumn(
  column: string | number,
  { names, body }: Cells,
  option: "column" | "clueColumn" | "groupBy",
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

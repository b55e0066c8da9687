import { once } from "../../../base/caching.ts";
import { splitHead } from "../../../base/collections.ts";
import { refusal } from "../../../base/errors.ts";
import { mention, worded, type Wording } from "../../../base/wording.ts";
import { counted, quote, quoteSome } from "../../../text/display.ts";
import { trimPadding } from "../../../text/letters.ts";
import { Entries } from "../../entries.ts";
import { directionOf } from "../../group.ts";
import { Ledger } from "../../ledger.ts";
import { MEND_OR_READ_LINES, type ReadOptions } from "../../word_list.ts";
import { share } from "../lines.ts";
import {
  DEFINITION_NAME,
  GROUP_NAME,
  isClueName,
  looksLikeWord,
  noteLeftOut,
  readAs,
  WORD_LIST_NAME,
  WORD_NAME,
} from "../names.ts";
import { isSentence } from "../opening.ts";
import { chooseColumns } from "../table/columns.ts";
import type { Row } from "../table/row.ts";
import { listedIn, readTable } from "../table/table.ts";
import { skimStrings } from "./skim.ts";
import {
  fieldsIn,
  isJsonArray,
  isJsonObject,
  itemsIn,
  JsonText,
  LongValue,
  piecesOf,
} from "./values.ts";

/** Reads JSON or JSON Lines: a group for each list in it, at any depth. */
export function readJson(utf8: Uint8Array, options: ReadOptions): Ledger {
  const { column } = options;
  const root = new JsonText(utf8, MEND_OR_READ_LINES).lazily();
  const ledger = new Ledger(Entries.withRoomFor(utf8.length));
  const field = namedField(options);
  const found = [...listsIn({ value: root, path: [], isAside: false }, field)];
  const named = found.filter(({ path }) =>
    field !== undefined && `.${path.join(".")}.`.includes(`.${field}.`)
  );
  const lists = named.length > 0
    ? named
    : found.filter(({ isAside }) => !isAside || column === "all");
  if (isJsonObject(root) && (column === 1 || lists.length === 0)) {
    if (field !== undefined) {
      throw refusal("bad-option", `The JSON has no array named ${quote(field)}.`, "column");
    }
    readKeys(ledger, root, options);
    ledger.notices.push(readAs("JSON (an object's keys)", "column"));
    return ledger;
  }
  ledger.entitle(titleIn(root));
  let leftOut = 0;
  const listOptions = named.length > 0 ? { ...options, column: undefined } : options;
  for (const list of lists) {
    if (list.title !== undefined || lists.length > 1) ledger.startGroup(list.title);
    leftOut += readList(ledger, list.value, listOptions);
  }
  if (ledger.entries.count === 0) refuseWithFields(lists, field);
  ledger.notices.push(readAs(worded`JSON (${describe(lists, root)})`, "column"));
  noteLeftOut(ledger, leftOut, "item", "column", "groupBy");
  const asides = column === undefined ? found.filter(({ isAside }) => isAside) : [];
  noteLeftOut(ledger, countWords(asides), "item", "column");
  return ledger;
}

function describe(lists: Found[], root: unknown): Wording {
  const key = lists[0]?.path.at(-1);
  if (lists.length <= 1) return [key === undefined ? "an array" : `the array ${quote(key)}`];
  const arrays = counted(lists.length, "list");
  return isJsonObject(root) ? worded`${arrays}; ${mention("column", 1)} gives its keys` : [arrays];
}

function countWords(lists: Found[]): number {
  let count = 0;
  for (const { value } of lists.filter(({ value }) => isJsonArray(value))) {
    for (const item of itemsIn(value)) if (looksLikeWord(textOf(item) ?? "")) count++;
  }
  return count;
}

function readKeys(
  ledger: Ledger,
  object: unknown,
  { forPuzzle, clues, column }: ReadOptions,
): void {
  function* rows(line = 0): Generator<Row> {
    for (const [key, value] of fieldsIn(object)) {
      const [sense] = isJsonArray(value) ? firstItems(value) : [value];
      const text = textOf(isJsonObject(sense) ? fieldLike(sense, isClueName) : sense);
      yield { cells: [trimPadding(key), text ?? ""], line: ++line };
    }
  }
  const options = { forPuzzle, clues, header: false, column: column === 1 ? 1 : undefined };
  readTable(ledger, rows(), options, { arePairs: true });
}

/** Returns how many cells that look like words were left out. */
function readList(ledger: Ledger, list: unknown, options: ReadOptions): number {
  if (isJsonObject(list)) {
    readKeys(ledger, list, options);
    return 0;
  }
  if (share(firstItems(list), isJsonArray) > 0.5) {
    return readTable(ledger, rowsIn(list), options, { isTitled: true }).leftOut;
  }
  const readItem = itemReader(ledger, list, options);
  let number = 0;
  for (const { bytes, parse } of piecesOf(list)) {
    const skimmed = bytes ? skimStrings(bytes, ledger.entries) : 0;
    if (skimmed > 0) ledger.passEntries(number + 1, number += skimmed);
    else for (const item of parse() as unknown[]) readItem(item, ++number);
  }
  return 0;
}

function* rowsIn(list: unknown): Generator<Row> {
  const cellOf = (cell: unknown) => typeof cell === "number" ? String(cell) : textOf(cell) ?? "";
  let line = 0;
  for (const row of itemsIn(list)) {
    const cells = Array.from(isJsonArray(row) ? itemsIn(row) : [row], cellOf);
    line++;
    if (cells.some(Boolean)) yield { cells, line };
  }
}

/** A function that adds one item of an array: a word, a record, or a word and its definition. */
function itemReader(
  ledger: Ledger,
  list: unknown,
  options: ReadOptions,
): (item: unknown, number: number) => void {
  // Most lists are of strings, and need no fields chosen.
  const chosen = once(() => chooseFields(ledger, firstItems(list).filter(isJsonObject), options));
  const isWordName = (key: string) => options.column === undefined && WORD_NAME.test(key);
  const themeField = options.groupBy?.toString();
  const enterGroup = ledger.groupSwitch();
  return (item, number) => {
    if (typeof item === "string") ledger.addEntry(trimPadding(item), undefined, number);
    else if (isJsonArray(item)) {
      const [word = "", definition] = firstItems(item).map(textOf);
      ledger.addEntry(word, definition, number);
    } else if (isJsonObject(item)) {
      const theme = themeField === undefined ? undefined : fieldAt(item, themeField);
      if (["string", "number"].includes(typeof theme)) enterGroup(String(theme), themeField);
      const { key, clueKey } = chosen();
      // A record may have other names for its fields than the first ones had.
      const word = textOf(fieldAt(item, key) ?? fieldLike(item, isWordName)) ?? "";
      const definition = clueKey && textOf(fieldAt(item, clueKey) ?? fieldLike(item, isClueName));
      if (!word.includes(",") || !WORD_LIST_NAME.test(key)) {
        return ledger.addEntry(word, definition, number);
      }
      // As under a header "words", one text lists several.
      if (theme === undefined) enterGroup(titleIn(item) ?? "");
      for (const listed of listedIn([word])) ledger.addEntry(listed, undefined, number);
    } else ledger.skip("wordless", number);
  };
}

/** The fields for the word and its clue, chosen as the columns of a table are. */
function chooseFields(
  ledger: Ledger,
  records: unknown[],
  options: ReadOptions,
): { key: string; clueKey?: string } {
  const column = namedField(options);
  const { clueColumn, groupBy } = options;
  const given = [column, clueColumn].filter((name) => typeof name === "string");
  const own = records.flatMap(textKeys).filter((key) => key !== groupBy && !/^_?id$/i.test(key));
  const names = [...new Set([...own, ...given])];
  const body = records.map((record, line) => (
    { cells: names.map((name) => textOf(fieldAt(record, name)) ?? ""), line }
  ));
  if (
    typeof clueColumn === "string" && !body.some(({ cells }) => cells[names.indexOf(clueColumn)])
  ) {
    const said = `No record has the field ${quote(clueColumn)}. They have ${quoteSome(own)}.`;
    throw refusal("bad-option", said, "clueColumn");
  }
  const { words, clue, unused } = chooseColumns({ names, body }, { ...options, column }, {
    areFields: true,
  });
  if (unused !== undefined) ledger.unusedColumn ??= `the field ${quote(names[unused])}`;
  return { key: column ?? names[words[0]] ?? "", clueKey: names[clue ?? -1] };
}

function namedField({ column }: ReadOptions): string | undefined {
  return typeof column === "string" && column !== "all" ? column : undefined;
}

/** Where records gave no word, names the fields that would. */
function refuseWithFields(lists: Found[], field?: string): void {
  const records = lists.slice(0, 10).flatMap(({ value }) =>
    isJsonArray(value) ? firstItems(value) : []
  );
  const paths = [...new Set(records.flatMap(textPaths))];
  if (paths.length === 0) return;
  const problem = field === undefined
    ? "No field is plainly the word."
    : `No record has the field ${quote(field)}.`;
  throw refusal(
    "no-words",
    worded`${problem} Choose among ${quoteSome(paths)} with ${mention("column")}.`,
    "column",
  );
}

/** Keys that only mean "the list", and so make no title. */
const PLAIN_KEY = /^(words|word_?list|list|items|data|entries|values|vocabulary|puzzles)$/i;

/** An array of words, records or rows, or an object of words and definitions. */
interface Found {
  value: unknown;
  /** The keys that lead to it. */
  path: string[];
  title?: string;
  /** Whether it stands beside an array of `words`, as tags do. */
  isAside: boolean;
}

function titleIn(value: unknown): string | undefined {
  if (!isJsonObject(value)) return undefined;
  const texts = firstFields(value).filter(([, field]) => typeof field === "string");
  const named = (name: RegExp) => texts.find(([key]) => name.test(key));
  return textOf((named(GROUP_NAME) ?? named(/^(name|label)$/i))?.[1]);
}

function hasMembers(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}

/** An array of nothing but numbers is a size or a place, and no list. */
function mayHoldWords(array: unknown): boolean {
  return firstItems(array).some((item) => typeof item === "string" || hasMembers(item));
}

/** The fields of an object that have members of their own. */
function innerFields(object: unknown): [string, unknown][] {
  return firstFields(object).filter(([, value]) => hasMembers(value));
}

/** Whether an object with these inner fields maps words to definitions, in whatever form. */
function isGlossary(inner: [string, unknown][]): boolean {
  const isDefinition = ([, value]: [string, unknown]) => {
    if (!isJsonArray(value)) return isWordRecord(value);
    const texts = firstItems(value).map((item) => textOf(item) ?? "");
    // Many keys with a phrase or two each are words with short clues, and not groups.
    const areFew = inner.length > 8 && texts.length <= 2;
    return share(texts, (text) => areFew ? /\s/.test(text) : isSentence(text)) > 0.5;
  };
  if (inner.length > 0 && inner.every(([key]) => directionOf(key))) return false;
  return inner.length === 0 || (inner.length > 1 && share(inner, isDefinition) > 0.5);
}

function holdsLists(value: unknown): boolean {
  if (!isJsonObject(value) || isWordRecord(value)) return false;
  const inner = innerFields(value);
  return !isGlossary(inner) &&
    inner.some(([key, field]) =>
      isJsonArray(field) ? mayHoldWords(field) : PLAIN_KEY.test(key) || holdsLists(field)
    );
}

/** Whether an array's item has lists in it, and is not itself a word, a record or a row. */
function isNested(item: unknown, field?: string): boolean {
  if (!isJsonArray(item)) {
    return holdsLists(item) && (field === undefined || textOf(fieldAt(item, field)) === undefined);
  }
  const cells = firstItems(item);
  return cells.some(hasMembers) && typeof cells[0] !== "string";
}

/** `field` is what the options name: records that have it are a list, whatever else they hold. */
function* listsIn(place: Found, field?: string): Generator<Found> {
  const { value, path } = place;
  if (isJsonObject(value)) return yield* listsInObject(place, field);
  if (!isJsonArray(value)) return;
  if (!firstItems(value).some((item) => isNested(item, field))) {
    if (path.length === 0 || mayHoldWords(value)) yield place;
    return;
  }
  const loose: unknown[] = [];
  for (const item of itemsIn(value)) {
    if (typeof item === "string" || isWordRecord(item)) loose.push(item);
    else yield* listsIn({ ...place, value: item }, field);
  }
  if (loose.length > 0) yield { ...place, value: loose };
}

/** Whether an object is a list under the numbers of a crossword, as `{"1": …, "4D": …}` is. */
function isNumbered({ value, path }: Found): boolean {
  const fields = firstFields(value);
  const isItem = (item: unknown) =>
    isWordRecord(item) || (directionOf(path.at(-1)) !== undefined && !isJsonObject(item));
  return fields.length > 0 &&
    fields.every(([key, item]) => /^\d+ ?[a-z]?$/i.test(key) && isItem(item));
}

function* listsInObject(place: Found, field?: string): Generator<Found> {
  if (isNumbered(place)) {
    const value = Array.from(fieldsIn(place.value), ([, item]) => item);
    return yield* listsIn({ ...place, value }, field);
  }
  const inner = innerFields(place.value);
  if (isGlossary(inner)) {
    if (PLAIN_KEY.test(place.path.at(-1) ?? "")) yield place;
    return;
  }
  const hasWords = inner.some(([key, value]) => /^words$/i.test(key) && isJsonArray(value));
  const beside = titleIn(place.value);
  const titleOf = (key: string) => {
    if (PLAIN_KEY.test(key)) return beside ?? place.title;
    return inner.length === 1 ? beside ?? key : key;
  };
  for (const [key, value] of fieldsIn(place.value)) {
    const isAside = place.isAside || (hasWords && !/^words$/i.test(key));
    yield* listsIn({ value, path: [...place.path, key], title: titleOf(key), isAside }, field);
  }
}

const MOST_JUDGED = 200;

function firstItems(array: unknown): unknown[] {
  return splitHead(itemsIn(array), MOST_JUDGED)[0];
}

function firstFields(object: unknown): [string, unknown][] {
  return splitHead(fieldsIn(object), MOST_JUDGED)[0];
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? trimPadding(value) : undefined;
}

function ownField(object: unknown, name: string): unknown {
  if (object instanceof LongValue) return firstFields(object).find(([key]) => key === name)?.[1];
  return Object.hasOwn(object as object, name)
    ? (object as Record<string, unknown>)[name]
    : undefined;
}

/** The value at a path such as `name.en`. A key may hold a dot itself. */
function fieldAt(record: unknown, path: string): unknown {
  if (!isJsonObject(record)) return undefined;
  const dot = path.indexOf(".");
  return ownField(record, path) ??
    (dot < 0 ? undefined : fieldAt(ownField(record, path.slice(0, dot)), path.slice(dot + 1)));
}

/** The paths of a record's texts, at any depth. */
function textPaths(record: unknown): string[] {
  if (!isJsonObject(record)) return [];
  return firstFields(record).flatMap(([key, value]) =>
    typeof value === "string" ? key : textPaths(value).map((path) => `${key}.${path}`)
  );
}

/** Whether an object is about one word: it names the word, or defines it. */
function isWordRecord(value: unknown): boolean {
  return isJsonObject(value) &&
    firstFields(value).some(([key, field]) =>
      (typeof field === "string" && WORD_NAME.test(key)) ||
      (DEFINITION_NAME.test(key) && !/^description/i.test(key))
    );
}

function textKeys(record: unknown): string[] {
  return firstFields(record).flatMap(([key, value]) => typeof value === "string" ? key : []);
}

function fieldLike(record: unknown, isName: (key: string) => boolean): unknown {
  return firstFields(record).find(([key, value]) => typeof value === "string" && isName(key))?.[1];
}

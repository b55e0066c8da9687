import { refusal } from "../../../base/errors.ts";
import { mention, worded, type Wording } from "../../../base/wording.ts";
import { counted, quote, quoteSome } from "../../../text/display.ts";
import { trimPadding } from "../../../text/letters.ts";
import { Entries } from "../../entries.ts";
import { Ledger } from "../../ledger.ts";
import { MEND_OR_READ_LINES, type ReadOptions } from "../../word_list.ts";
import { share } from "../lines.ts";
import { looksLikeWord, noteLeftOut, readAs, WORD_LIST_NAME } from "../names.ts";
import type { Row } from "../table/row.ts";
import { readTable } from "../table/table.ts";
import { listedIn } from "../table/takers.ts";
import {
  entryOfRecord,
  fieldAt,
  firstItems,
  type Found,
  listsIn,
  textOf,
  textPaths,
  titleIn,
} from "./search.ts";
import { skimStrings } from "./skim.ts";
import { fieldsIn, isJsonArray, isJsonObject, itemsIn, JsonText, piecesOf } from "./values.ts";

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
    readKeys(ledger, root);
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

function readKeys(ledger: Ledger, object: unknown): void {
  let number = 0;
  for (const [key, value] of fieldsIn(object)) {
    const [sense] = isJsonArray(value) ? firstItems(value) : [value];
    const definition = isJsonObject(sense) ? entryOfRecord(sense, "").definition : textOf(sense);
    ledger.addEntry(trimPadding(key), definition, ++number);
  }
}

/** Returns how many cells that look like words were left out. */
function readList(ledger: Ledger, list: unknown, options: ReadOptions): number {
  if (isJsonObject(list)) {
    readKeys(ledger, list);
    return 0;
  }
  if (share(firstItems(list), isJsonArray) > 0.5) {
    return readTable(ledger, rowsIn(list), options, { isTitled: true }).leftOut;
  }
  const readItem = itemReader(ledger, options);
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
function itemReader(ledger: Ledger, options: ReadOptions): (item: unknown, number: number) => void {
  const field = namedField(options);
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
      const { word, definition, key = "" } = entryOfRecord(item, field);
      if (!word.includes(",") || !WORD_LIST_NAME.test(key)) {
        return ledger.addEntry(word, definition, number);
      }
      // As under a header "words", one text lists several.
      if (theme === undefined) enterGroup(titleIn(item) ?? "");
      for (const listed of listedIn([word])) ledger.addEntry(listed, undefined, number);
    } else ledger.skip("wordless", number);
  };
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

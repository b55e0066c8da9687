// Finds the lists in a JSON value, and the word in a record.
import { splitHead } from "../../../base/collections.ts";
import { trimPadding } from "../../../text/letters.ts";
import type { Entry } from "../../entries.ts";
import { share } from "../lines.ts";
import { DEFINITION_NAME, GROUP_NAME, WORD_NAME } from "../names.ts";
import { isSentence } from "../opening.ts";
import { fieldsIn, isJsonArray, isJsonObject, itemsIn, LongValue } from "./values.ts";

/** Keys that only mean "the list", and so make no title. */
const PLAIN_KEY = /^(words|word_?list|list|items|data|entries|values|vocabulary|puzzles)$/i;

/** An array of words, records or rows, or an object of words and definitions. */
export interface Found {
  value: unknown;
  /** The keys that lead to it. */
  path: string[];
  title?: string;
  /** Whether it stands beside an array of `words`, as tags do. */
  isAside: boolean;
}

export function titleIn(value: unknown): string | undefined {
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
  const isDefinition = ([, value]: [string, unknown]) =>
    isJsonArray(value)
      ? share(firstItems(value), (item) => isSentence(textOf(item) ?? "")) > 0.5
      : isWordRecord(value);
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
export function* listsIn(place: Found, field?: string): Generator<Found> {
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

function* listsInObject(place: Found, field?: string): Generator<Found> {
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

export function firstItems(array: unknown): unknown[] {
  return splitHead(itemsIn(array), MOST_JUDGED)[0];
}

function firstFields(object: unknown): [string, unknown][] {
  return splitHead(fieldsIn(object), MOST_JUDGED)[0];
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? trimPadding(value) : undefined;
}

function ownField(object: unknown, name: string): unknown {
  if (object instanceof LongValue) return firstFields(object).find(([key]) => key === name)?.[1];
  return Object.hasOwn(object as object, name)
    ? (object as Record<string, unknown>)[name]
    : undefined;
}

/** The value at a path such as `name.en`. A key may hold a dot itself. */
export function fieldAt(record: unknown, path: string): unknown {
  if (!isJsonObject(record)) return undefined;
  const dot = path.indexOf(".");
  return ownField(record, path) ??
    (dot < 0 ? undefined : fieldAt(ownField(record, path.slice(0, dot)), path.slice(dot + 1)));
}

/** The paths of a record's texts, at any depth. */
export function textPaths(record: unknown): string[] {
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

/** The fields of a record that are text. */
function textFields(record: unknown): [string, string][] {
  const fields = record instanceof LongValue
    ? firstFields(record)
    : Object.entries(record as object);
  return fields.filter((field): field is [string, string] => typeof field[1] === "string");
}

/** A record's word and definition. The word is at `path`, else named so, else its first text. */
export function entryOfRecord(record: unknown, path?: string): Entry & { key?: string } {
  const fields = textFields(record);
  const keyLike = (name: RegExp) => fields.find(([key]) => name.test(key))?.[0];
  const key = path ?? keyLike(/^word$/i) ?? keyLike(WORD_NAME) ?? keyLike(/^(?!_?id$)/i);
  const definition = fields.find(([other]) => other !== key && DEFINITION_NAME.test(other))?.[1];
  const word = key === undefined ? undefined : fieldAt(record, key);
  return { word: textOf(word) ?? "", definition: textOf(definition), key };
}

import { splitHead } from "../../../base/collections.ts";
import { trimPadding } from "../../../text/letters.ts";
import type { Entry } from "../../entries.ts";
import { DEFINITION_NAME, WORD_NAME } from "../names.ts";
import { fieldsIn, isJsonObject, itemsIn, LongValue } from "./values.ts";

const MOST_JUDGED = 200;

export function firstItems(array: unknown): unknown[] {
  return splitHead(itemsIn(array), MOST_JUDGED)[0];
}

export function firstFields(object: unknown): [string, unknown][] {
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
export function isWordRecord(value: unknown): boolean {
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

import { refusal } from "../../base/errors.ts";
import { worded, type Wording } from "../../base/wording.ts";
import { quote } from "../../text/display.ts";
import { trimPadding } from "../../text/letters.ts";
import { type Item, MEND_OR_READ_LINES } from "../word_list.ts";
import { DEFINITION_HEADER } from "./columns.ts";

type JsonObject = Record<string, unknown>;

function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a file that starts this way means to be JSON, as `[sic]` does not. */
export function looksLikeJson(head: string): boolean {
  return /^(\[\s*(["'[\]{]|\d+\s*,|$)|{\s*(["'}]|$))/.test(head);
}

/** The one value of a JSON file, or each value of JSON Lines. */
export function jsonValues(text: string, advice: Wording = ["Mend it."]): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch (error) {
    try {
      return text.trim().split(/[\r\n]+/).map((line) => JSON.parse(line));
    } catch {
      const place = /line \d+/.exec(String(error))?.[0];
      throw refusal(
        "bad-list",
        worded`The JSON is not valid${place ? ` at ${place}` : ""}. ${advice}`,
      );
    }
  }
}

function itemOf(value: unknown, line: number, key?: string): Item {
  const text = (cell: unknown) => typeof cell === "string" ? trimPadding(cell) : undefined;
  if (Array.isArray(value)) return { word: text(value[0]) ?? "", definition: text(value[1]), line };
  if (!isObject(value)) return { word: text(value) ?? "", line };
  const keys = Object.keys(value).filter((name) => typeof value[name] === "string");
  const wordKey = key ?? keys.find((name) => /^word$/i.test(name)) ??
    keys.find((name) => !/^_?id$/i.test(name));
  const definitionKey = keys.find((name) => name !== wordKey && DEFINITION_HEADER.test(name));
  return {
    word: text(value[wordKey ?? ""]) ?? "",
    definition: text(value[definitionKey ?? ""]),
    line,
  };
}

/** The entries of an array, of an object's only array, or else an object's keys. */
export function parseJsonList(text: string, key?: string): { items: Item[]; choice: string } {
  const values = jsonValues(text, MEND_OR_READ_LINES);
  const json = values.length === 1 && typeof values[0] === "object" ? values[0] : values;
  const fromArray = (array: unknown[], field?: string) =>
    array.map((value, i) => itemOf(value, i + 1, field));
  if (!isObject(json)) return { items: fromArray(json as unknown[], key), choice: "an array" };
  const arrays = Object.keys(json).filter((name) => Array.isArray(json[name]));
  const chosen = arrays.length === 1 ? arrays[0] : arrays.find((name) => name === (key ?? "words"));
  if (chosen !== undefined) {
    const items = fromArray(json[chosen] as unknown[], key === chosen ? undefined : key);
    return { items, choice: `the array ${quote(chosen)}` };
  }
  if (key !== undefined) {
    throw refusal("bad-option", `The JSON has no array named ${quote(key)}.`, "column");
  }
  const items = Object.entries(json).map((pair, i) => itemOf(pair, i + 1));
  return { items, choice: "an object's keys" };
}

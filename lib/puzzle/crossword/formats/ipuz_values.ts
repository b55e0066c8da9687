// The values of an ipuz file, any of which may be of the wrong type.
import { decodeHTML } from "entities/decode";
import { refusal, type WordlinkError } from "../../../base/errors.ts";

export type Fields = Record<string, unknown>;

export const damagedIpuz = (how: string): WordlinkError =>
  refusal("bad-puzzle", `This ipuz file is damaged: ${how}.`);

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => isObject(value) ? value : {};

export const listOf = (value: unknown): unknown[] => Array.isArray(value) ? value : [];

/** Programs write a number as text, or the other way round, as they please. */
export const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

export function withoutHtml(html: unknown): string {
  const spaced = textOf(html).replace(/<\/?(br|p|div|li)\b[^<>]*>/gi, " ");
  return decodeHTML(spaced.replace(/<\/?[a-z][^<>]*>/gi, ""));
}

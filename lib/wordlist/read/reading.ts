import { newNotice, type Notice } from "../../base/notices.ts";
import { counted, quote } from "../../text/display.ts";
import type { Form, Item, ReadOptions } from "../word_list.ts";
import { chooseColumn, type Row } from "./columns.ts";
import type { Line } from "./lines.ts";
import { isLoneHeader, openingBlock } from "./title.ts";

/** How a file's lines turn into entries. */
export interface Reading {
  form: Form;
  /** The lines above the entries. */
  preamble: Line[];
  /** Absent when each line below the preamble is an entry as it stands. */
  items?: Iterable<Item>;
  notices: Notice[];
  title?: string;
  side?: number;
  promisedCount?: number;
}

/** A decoded file, and what is known of it before its form is. */
export interface Text {
  utf8: Uint8Array;
  sample: Line[];
  hasInnerTab: boolean;
  options: ReadOptions;
}

export const texts = (lines: readonly Line[]): string[] => lines.map((line) => line.text);
export const isSpreadsheet = ({ name }: ReadOptions): boolean =>
  /\.[ct]sv(\.gz)?$/i.test(name ?? "");

export function readAs(form: string, ...overrides: (keyof ReadOptions)[]): Notice {
  return newNotice("guessed-form", `read as ${form}`, ...overrides);
}

export function titled(form: Form, preamble: Line[], notices: Notice[] = []): Reading {
  if (preamble.length === 0) return { form, preamble, notices };
  const [{ text }] = preamble;
  const more = preamble.length > 1 ? ` and ${counted(preamble.length - 1, "more line")}` : "";
  const taken = newNotice("guessed-title", `took ${quote(text)}${more} as a title`, "header");
  const title = isLoneHeader(text) ? undefined : text.replace(/\s*:$/, "");
  return { form, preamble, title, notices: [...notices, taken] };
}

/** The first lines, if they lack the form's shape and are set like a title. */
export function preambleOf({ sample, options }: Text, fits: (text: string) => boolean): Line[] {
  if (options.header === false || sample.length < 2) return [];
  const { text } = sample[0];
  if (text.endsWith(":")) return [sample[0]];
  const block = sample.slice(0, openingBlock(sample));
  if (block.length > 0 && !texts(block).some(fits)) return block;
  const isAboveOneRow = sample.length === 2 && sample[1].text.split(/[,;]/).length > 2;
  const isSetApart = options.header || isAboveOneRow || (text.includes(" ") && sample.length > 3);
  return isSetApart && !fits(text) ? [sample[0]] : [];
}

/** People put a space after a comma, and spreadsheets do not. */
function isTypedByHand({ sample }: Text): boolean {
  const lines = texts(sample).join("\n");
  return /[,;] /.test(lines) && !/[,;]\S|\t|"/.test(lines);
}

export function fromRows(
  form: Form,
  text: Text,
  preamble: Line[],
  said: string,
  rows: Iterable<Row>,
): Reading {
  const { options } = text;
  const header = options.header && preamble.length > 0 ? undefined : options.header;
  const { items, choice, title } = chooseColumn(rows, { ...options, header }, isTypedByHand(text));

  const isGuessed = options.column === undefined;
  const assumed = isGuessed ? [readAs(`${said}, taking ${choice}`, "column", "header")] : [];
  const reading = titled(form, preamble, assumed);
  return { ...reading, items, title: reading.title ?? title };
}

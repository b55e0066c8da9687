import { oneLine } from "../../text/display.ts";
import type { Writing } from "./sheet.ts";

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text that stays text in HTML and SVG, in an element or in an attribute. */
export function escapeMarkup(text: string): string {
  return oneLine(text).replace(/[&<>"']/g, (sign) => ENTITIES[sign]).replace(/[\ufffe\uffff]/g, "");
}

/** As `escapeMarkup`, but a space that must not break stays one. */
export function escapeText(text: string): string {
  return text.split("\u00a0").map(escapeMarkup).join("\u00a0");
}

/** Each attribute that has a value, with a space before it. */
export function attributes(values: Record<string, string | false | undefined>): string {
  return Object.entries(values)
    .map(([name, value]) => value ? ` ${name}="${escapeText(value)}"` : "").join("");
}

/** `lang` and `dir`, where they differ from what is inherited. */
export function writingAttributes({ tag, isRightToLeft }: Writing, around?: Writing): string {
  return attributes({
    lang: tag !== around?.tag && tag,
    dir: isRightToLeft !== around?.isRightToLeft && (isRightToLeft ? "rtl" : "ltr"),
  });
}

/** The value of a `style` attribute that sets these CSS variables. */
export function variables(values: Record<string, string | number>): string {
  return Object.entries(values).map(([name, value]) => `--${name}: ${value}`).join("; ");
}

/** A message with a value in the place of each `{name}`. */
export function filled(message: string, values: Record<string, number>): string {
  return message.replace(/{(\w+)}/g, (_, name) => String(values[name]));
}

/** Where a message names part of the library. The command line shows it as a flag. */
export interface Mention {
  /** An option such as `minLength`, or a function such as `renderSvg`. */
  readonly name: string;
  /** The value to give the option. */
  readonly value?: string | number | { readonly width: number; readonly height: number };
  /** Whether the reader is to choose a value, and could do with seeing what kind. */
  readonly isChoice?: boolean;
}

/** A message in parts, so that each front end can name options in its own way. */
export type Wording = readonly (string | Mention)[];

export function mention(name: string, value?: Mention["value"]): Mention {
  return value === undefined ? { name } : { name, value };
}

export function choiceOf(name: string): Mention {
  return { name, isChoice: true };
}

export function toWording(message: string | Wording): Wording {
  return typeof message === "string" ? [message] : message;
}

/** A template whose values may be mentions, or other wordings. */
export function worded(
  texts: TemplateStringsArray,
  ...values: (string | number | Mention | Wording)[]
): Wording {
  const parts = values.map((value) => typeof value === "number" ? String(value) : value);
  return texts.flatMap((text, i) => [text, parts[i] ?? []].flat());
}

function asCode({ name, value }: Mention): string {
  if (value === undefined) return `\`${name}\``;
  const literal = typeof value === "object"
    ? `{ width: ${value.width}, height: ${value.height} }`
    : JSON.stringify(value);
  return `\`${name}: ${literal}\``;
}

/** The message as text. Mentions are written as code, unless `nameOf` has another way. */
export function spellOut(wording: Wording, nameOf: (mention: Mention) => string = asCode): string {
  return wording.map((part) => typeof part === "string" ? part : nameOf(part)).join("");
}

import type { ErrorCode, WordlinkError } from "../base/errors.ts";
import { type Mention, spellOut, toWording, type Wording } from "../base/wording.ts";

// The library's messages name its options and functions. Here they come to name flags.

/** The flag for a name, where it is not simply the name with hyphens. */
const FLAGS: Record<string, string> = {
  fillFrom: "--dict",
  kinds: "--make",
  phrases: "--phrase",
  points: "--to",
  withRack: "--rack",
  renderSvg: "--format svg",
  "Crossword.fromJSON": "crossword --from",
  "WordSearch.fromJSON": "wordsearch --solve",
};

/** What a flag takes, shown where the user is to choose. */
const CHOICES: Record<string, string> = {
  column: "NAME|N|line|all",
  clueColumn: "NAME|N",
  encoding: "NAME",
  font: "FILE",
  groupBy: "column|row|NAME",
  header: "yes|no",
  pick: "N",
  sheet: "NAME|N",
};

/** Ways out that only the command line has. */
const ADVICE: Partial<Record<ErrorCode, string>> = {
  "read-only": " Make it writable, or use save -o for a copy.",
  "no-transcripts": " Make one with --record.",
};

/** `minLength` as `min-length`. */
export type Hyphenated<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : Name;

export function flagName<Name extends string>(option: Name): Hyphenated<Name> {
  return option.replace(/[A-Z]/g, "-$&").toLowerCase() as Hyphenated<Name>;
}

function asFlag({ name, value, isChoice }: Mention): string {
  const flag = FLAGS[name] ?? `--${flagName(name)}`;
  const given = typeof value === "object" ? `${value.width}x${value.height}` : value;
  const shown = isChoice ? CHOICES[name] : given;
  return shown === undefined ? flag : `${flag} ${shown}`;
}

export function withFlags(message: string | Wording): string {
  return spellOut(toWording(message), asFlag);
}

export function errorText({ wording, code }: WordlinkError): string {
  return withFlags(wording) + (ADVICE[code] ?? "");
}

/** As one word of a POSIX shell, in which nothing is expanded. */
export const shellQuoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

/** The same, but bare if that is safe. */
export const shellWord = (text: string): string =>
  /^[\w./,:+-]+$/.test(text) ? text : shellQuoted(text);

export const shellPath = (path: string): string =>
  shellWord(path.startsWith("-") ? `./${path}` : path);

import { memoizeWeakly } from "../base/caching.ts";
import { addTo } from "../base/collections.ts";
import { refusal, type WordlinkError } from "../base/errors.ts";
import { quote, withCommas } from "../text/display.ts";
import { nearest } from "../text/distance.ts";
import { COMMON_FLAGS, type Flags } from "./flags.ts";

/** A command line that cannot be run. */
export function badCall(message: string): WordlinkError {
  return refusal("bad-call", message);
}

export const withCommonFlags = memoizeWeakly((flags: Flags): Flags => ({
  ...flags,
  ...COMMON_FLAGS,
}));

/**
 * The flag that a word names, and any value that is joined to it. `node:util` could tell us, but
 * loading it takes a tenth of a short run.
 */
function flagIn(word: string, flags: Flags): { name?: string; joined?: string } {
  const [, long, joined] = /^--?([^=]*)(?:=([^]*))?$/.exec(word)!;
  const isKnown = Object.hasOwn(flags, long);
  if (word.startsWith("--")) return isKnown ? { name: long, joined } : {};
  const name = Object.keys(flags).find((name) => flags[name].short === word[1]);
  if (name === undefined || word.length === 2) return { name };
  // "-oFILE" is a flag and its value, but "-output" is a long flag mistyped.
  return flags[name].value && !isKnown ? { name, joined: word.slice(2).replace(/^=/, "") } : {};
}

/** A command's arguments, checked against its flags. To ask for another name is a type error. */
export class Arguments<in Name extends string = string> {
  readonly positionals: string[] = [];
  /** The words of the call without `--record FILE`. */
  readonly unrecorded: string[];
  readonly #values = new Map<string, string[]>();

  constructor(words: string[], command: { flags: Flags; dashHint?: string }) {
    const flags = withCommonFlags(command.flags);
    const recording = new Set<number>();
    let hasFlagsEnded = false;
    for (let at = 0; at < words.length; at++) {
      const word = words[at];
      if (hasFlagsEnded || word === "-" || !word.startsWith("-")) {
        this.positionals.push(word);
        continue;
      }
      if ((hasFlagsEnded = word === "--")) continue;
      const { name, joined } = flagIn(word, flags);
      if (name === undefined) throw unknownFlag(word, flags, command.dashHint);
      const flag = flags[name];
      if (!flag.value && joined !== undefined) throw badCall(`--${name} takes no value.`);
      if (name === "record") recording.add(at).add(joined === undefined ? at + 1 : at);
      const value: string | undefined = flag.value ? joined ?? words[++at] : "";
      if (value === undefined || (joined === undefined && /^--[a-z]/.test(value))) {
        throw badCall(`${word} needs a value: ${word} ${flag.value}`);
      }
      addTo(this.#values, name, value);
    }
    this.unrecorded = words.filter((_, index) => !recording.has(index));
  }

  /** The positional arguments, and the values of all flags but `--record`. */
  get values(): string[] {
    return [
      ...this.positionals,
      ...[...this.#values].flatMap(([name, values]) => name === "record" ? [] : values),
    ].filter(Boolean);
  }

  has(name: Name): boolean {
    return this.#values.has(name);
  }

  /** Every value of a flag that may be repeated. */
  all(name: Name): string[] {
    return this.#values.get(name) ?? [];
  }

  /** The values of a flag that takes a comma-separated list. */
  list(name: Name): string[] {
    return this.all(name).flatMap((value) => value.split(",")).map((item) => item.trim())
      .filter(Boolean);
  }

  text(name: Name): string | undefined {
    return this.#values.get(name)?.at(-1);
  }

  /** A file's name. */
  path(name: Name): string | undefined {
    if (this.text(name) === "") throw badCall(`--${name} needs a name.`);
    return this.text(name);
  }

  number(name: Name, least = 1, most = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER
      ? `${least} up`
      : `${least} to the limit of ${withCommas(most)}`;
    throw badCall(`--${name} takes a whole number from ${range}, not ${quote(text)}.`);
  }

  /** A number above 0 that need not be whole. */
  factor(name: Name): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const number = /^\d*\.?\d+$/.test(text) ? Number(text) : NaN;
    if (number > 0 && number <= Number.MAX_SAFE_INTEGER) return number;
    throw badCall(`--${name} takes a number above 0, such as 4 or 0.5, not ${quote(text)}.`);
  }

  choice<T extends string>(name: Name, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    return chosen(name, text, choices);
  }

  /** The values of a flag that takes a comma-separated list of choices, each once. */
  choices<T extends string>(name: Name, choices: readonly T[]): T[] | undefined {
    if (!this.has(name)) return undefined;
    const given = this.list(name).length > 0 ? this.list(name) : [""];
    return [...new Set(given.map((text) => chosen(name, text, choices)))];
  }

  /** Refuses flags that would be ignored. `when` ends the sentence "--x cannot be used…". */
  forbid(names: readonly Name[], when: string): void {
    const given = names.find((name) => this.has(name));
    if (given) throw badCall(`--${given} cannot be used ${when}. Leave it out.`);
  }
}

function chosen<T extends string>(name: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === text.toLowerCase());
  if (choice !== undefined) return choice;
  const listed = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
  throw badCall(`--${name} takes ${listed}, not ${quote(text)}.`);
}

function unknownFlag(word: string, flags: Flags, dashHint?: string): WordlinkError {
  const typed = word.replace(/=[^]*/, "");
  const meant = nearest(typed.replace(/^-+/, ""), Object.keys(flags));
  const hint = dashHint ? `\n${dashHint}` : "";
  return badCall(`Unknown flag ${quote(typed)}. Did you mean --${meant}?${hint}`);
}

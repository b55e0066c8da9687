import type { parseArgs } from "node:util";
import { memoizeWeakly, once } from "../base/caching.ts";
import { refusal, type WordlinkError } from "../base/errors.ts";
import { quote, withCommas } from "../text/display.ts";
import { nearest } from "../text/distance.ts";
import { COMMON_FLAGS, type Flags } from "./flags.ts";

type Token = NonNullable<ReturnType<typeof parseArgs>["tokens"]>[number];

const util = once(() => import("node:util"));

/** A command line that cannot be run. */
export function badCall(message: string): WordlinkError {
  return refusal("bad-call", message);
}

const withCommonFlags = memoizeWeakly((flags: Flags): Flags => ({ ...flags, ...COMMON_FLAGS }));

/** A flag with no value needs no entry, unless it has a short name. */
const parserOptions = memoizeWeakly((flags: Flags) =>
  Object.fromEntries(
    Object.entries(flags).filter(([, { value, short }]) => value || short).map((
      [name, { value, short }],
    ) => [
      name,
      { type: value ? "string" as const : "boolean" as const, ...(short && { short }) },
    ]),
  )
);

async function tokensOf(words: string[], flags: Flags): Promise<Token[]> {
  // Loading node:util takes a tenth of a short run, and a call with no flag can do without.
  if (!words.some((word) => word.startsWith("-"))) {
    return words.map((value, index) => ({ kind: "positional", value, index }));
  }
  const { parseArgs } = await util();
  return parseArgs({ args: words, options: parserOptions(flags), strict: false, tokens: true })
    .tokens;
}

/** A command's arguments, checked against its flags. */
export class Arguments {
  readonly positionals: string[] = [];
  /** The words of the call without `--record FILE`. */
  readonly unrecorded: string[];
  readonly #values = new Map<string, string[]>();

  static async parse(
    words: string[],
    command: { flags: Flags; dashHint?: string },
  ): Promise<Arguments> {
    const flags = withCommonFlags(command.flags);
    return new Arguments(words, await tokensOf(words, flags), flags, command.dashHint);
  }

  private constructor(words: string[], tokens: Token[], flags: Flags, dashHint?: string) {
    const recording = new Set<number>();
    for (const token of tokens) {
      if (token.kind === "positional") this.positionals.push(token.value);
      if (token.kind !== "option") continue;
      const { name, rawName, value, inlineValue, index } = token;
      const word = words[index];
      const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
      // "-oFILE" is a flag and its value, but "-output" is a long flag mistyped.
      const isShort = rawName === `-${flag?.short}` && word.startsWith(rawName) &&
        (word === rawName ||
          (!!flag?.value && !Object.hasOwn(flags, word.slice(1).replace(/=[^]*/, ""))));
      const isWhole = rawName === `--${name}` || isShort;
      if (!flag || !isWhole) throw unknownFlag(word, flags, dashHint);
      if (!flag.value && value !== undefined) throw badCall(`--${name} takes no value.`);
      if (flag.value && (value === undefined || (!inlineValue && /^--[a-z]/.test(value)))) {
        throw badCall(`${rawName} needs a value: ${rawName} ${flag.value}`);
      }
      this.#values.set(name, [
        ...this.all(name),
        (isShort && inlineValue ? value?.replace(/^=/, "") : value) ?? "",
      ]);
      if (name === "record") recording.add(index).add(inlineValue ? index : index + 1);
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

  has(name: string): boolean {
    return this.#values.has(name);
  }

  /** Every value of a flag that may be repeated. */
  all(name: string): string[] {
    return this.#values.get(name) ?? [];
  }

  /** The values of a flag that takes a comma-separated list. */
  list(name: string): string[] {
    return this.all(name).flatMap((value) => value.split(",")).map((item) => item.trim())
      .filter(Boolean);
  }

  text(name: string): string | undefined {
    return this.#values.get(name)?.at(-1);
  }

  /** A file's name. */
  path(name: string): string | undefined {
    if (this.text(name) === "") throw badCall(`--${name} needs a name.`);
    return this.text(name);
  }

  number(name: string, least = 1, most = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER
      ? `${least} up`
      : `${least} to the limit of ${withCommas(most)}`;
    throw badCall(`--${name} takes a whole number from ${range}, not ${quote(text)}.`);
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (choice !== undefined) return choice;
    const listed = `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`;
    throw badCall(`--${name} takes ${listed}, not ${quote(text)}.`);
  }

  /** Refuses flags that would be ignored. `when` ends the sentence "--x cannot be used…". */
  forbid(names: readonly string[], when: string): void {
    const given = names.find((name) => this.has(name));
    if (given) throw badCall(`--${given} cannot be used ${when}. Leave it out.`);
  }
}

function unknownFlag(word: string, flags: Flags, dashHint?: string): WordlinkError {
  const typed = word.replace(/=[^]*/, "");
  const meant = nearest(typed.replace(/^-+/, ""), Object.keys(flags));
  const hint = dashHint ? `\n${dashHint}` : "";
  return badCall(`Unknown flag ${quote(typed)}. Did you mean --${meant}?${hint}`);
}

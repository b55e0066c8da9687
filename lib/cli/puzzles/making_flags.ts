import type { Size } from "../../puzzle/letter_puzzle.ts";
import type { Setting } from "../../puzzle/make/settings.ts";
import { parseShape } from "../../puzzle/wordsearch/shapes.ts";
import { quote } from "../../text/display.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import { flagName, type Hyphenated } from "../flag_wording.ts";
import type { Flag, FlagOf, Flags } from "../flags.ts";
import { readText } from "../lists/loading.ts";

/** The flags that say which words go into puzzles of any kind. */
export const MAKING_FLAGS = {
  theme: { value: "NAME,…|all", help: "Built-in lists, such as animals, space or weather" },
  pick: { value: "N", help: "Draw N words for each puzzle" },
  count: { value: "N", help: "Make N puzzles from each list" },
  avoid: { value: "FILE", help: "More words that must not appear" },
  define: { help: "Give clues to English words that have none" },
} satisfies Flags;

export type MakingFlag = FlagOf<typeof MAKING_FLAGS>;

/** A flag for each setting of a kind of puzzle. */
export function settingFlags<Name extends string>(
  settings: Record<Name, Setting>,
): Record<Hyphenated<Name>, Flag> {
  const flags = Object.entries<Setting>(settings).map((
    [name, own],
  ) => [flagName(name), flagOf(own)]);
  return Object.fromEntries(flags);
}

function flagOf(setting: Setting): Flag {
  const { help } = setting;
  switch (setting.type) {
    case "switch":
      return { help };
    case "text":
      return { value: "TEXT", help };
    case "size":
      return { value: "15|17x15|min", help };
    case "number":
      return { value: setting.unit?.toUpperCase() ?? "N", help };
    case "choice":
      return { value: setting.choices.join("|"), help };
    case "choices":
      return { value: `${setting.choices.slice(0, 3)},…`, help };
    case "shape": {
      const { choices } = setting;
      return { value: "NAME|FILE", choices, help: `${choices.join(", ")}, or a text picture` };
    }
  }
}

/** The options that those flags give. The kind checks them further. */
export async function settingsOf<Name extends string>(
  call: Call<Hyphenated<NoInfer<Name>>>,
  settings: Record<Name, Setting>,
): Promise<object> {
  const options: Record<string, unknown> = {};
  for (const name in settings) {
    const flag = flagName(name);
    if (call.args.has(flag)) options[name] = await valueOf(call, flag, settings[name]);
  }
  return options;
}

async function valueOf<Name extends string>(
  call: Call<Name>,
  flag: Name,
  setting: Setting,
): Promise<unknown> {
  const { args } = call;
  switch (setting.type) {
    case "switch":
      return true;
    case "text":
      return args.text(flag);
    case "size":
      return sizeOf(args.text(flag)!);
    case "number":
      return args.number(flag, setting.least, setting.most);
    case "choice":
      return args.choice(flag, setting.choices);
    case "choices":
      return args.list(flag);
    case "shape": {
      const name = args.path(flag)!;
      if (setting.choices.includes(name)) return name;
      if (call.host.files.kind(name)) return parseShape(await readText(call, name));
      throw badCall(`--${flag} takes ${setting.choices.join(", ")} or a file, not ${quote(name)}.`);
    }
  }
}

function sizeOf(text: string): Size | "min" {
  if (text === "min") return text;
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (width !== undefined) return { width: Number(width), height: Number(height) };
  throw badCall(`--size takes a side like 15, or 17x15, or min, not ${quote(text)}.`);
}

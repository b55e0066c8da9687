import type { Dictionary } from "../../dictionary/dictionary.ts";
import { displayWidth, padToWidth } from "../../text/display.ts";
import { casingOf, type LanguageCode } from "../../text/languages.ts";
import { defineCommand } from "../command.ts";
import { LIST_FLAGS } from "../flags.ts";
import { listArguments, openList } from "../lists/loading.ts";
import type { Result, Results } from "../result.ts";
import { heading } from "../terminal.ts";

export const command = defineCommand({
  usage: "[DICT]",
  about: "Counts the words for each initial letter.",
  flags: LIST_FLAGS,
  examples: ["", "words.txt --json"],
  async *run(call): Results {
    const { dictionary } = await openList(call, listArguments(call, "alone").path);
    yield summaryOf(dictionary, call.lang);
  },
});

export function summaryOf(dictionary: Dictionary, lang?: LanguageCode): Result {
  const initials = initialsOf(dictionary, casingOf(lang));
  const total = dictionary.size;
  return {
    json: () => [{ total, initials: Object.fromEntries(initials) }],
    text: () => [...heading("Dictionary Summary"), ...tableOf(initials), `Total Words: ${total}`],
  };
}

/** a to z, then any others. */
function initialsOf(dictionary: Dictionary, lang?: LanguageCode): [string, number][] {
  const alphabet = Array.from(
    "abcdefghijklmnopqrstuvwxyz",
    (letter): [string, number] => [letter, 0],
  );
  return [...new Map([...alphabet, ...dictionary.initials({ lang })])];
}

function tableOf(initials: [string, number][]): string[] {
  const digits = initials.reduce((most, [, count]) => Math.max(most, String(count).length), 1);
  const letterWidth = initials.reduce((most, [letter]) => Math.max(most, displayWidth(letter)), 1);
  const width = letterWidth + 2 + digits;
  const cells = initials.map(([letter, count]) =>
    `${padToWidth(letter, letterWidth)}: ${String(count).padStart(digits)}`
  );
  const inTwoColumns = (part: string[]) => {
    const half = Math.ceil(part.length / 2);
    return part.slice(0, half).map((cell, i) =>
      `| ${cell} | ${part[half + i] ?? " ".repeat(width)} |`
    );
  };
  const rule = `+${"-".repeat(width + 2)}`.repeat(2) + "+";
  return [rule, ...inTwoColumns(cells.slice(0, 26)), ...inTwoColumns(cells.slice(26)), rule];
}

import type { Dictionary } from "../../dictionary/dictionary.ts";
import { displayWidth, padToWidth } from "../../text/display.ts";
import { type Command, LIST_FLAGS } from "../command.ts";
import { DONE } from "../exit_codes.ts";
import { listArguments, openList } from "../lists/open_list.ts";
import type { Terminal } from "../terminal.ts";

export const command: Command = {
  usage: "[DICT]",
  about: "Counts the words for each initial letter.",
  flags: LIST_FLAGS,
  examples: ["", "words.txt --json"],
  async run(call): Promise<number> {
    const { dictionary } = await openList(call, listArguments(call, "alone").path);
    if (!call.isJson) printSummary(call.terminal, dictionary);
    else {call.result({
        total: dictionary.size,
        initials: Object.fromEntries(initialsOf(dictionary)),
      });}
    return DONE;
  },
};

/** a to z, then any others. */
function initialsOf(dictionary: Dictionary): [string, number][] {
  const alphabet = Array.from(
    "abcdefghijklmnopqrstuvwxyz",
    (letter): [string, number] => [letter, 0],
  );
  return [...new Map([...alphabet, ...dictionary.initials()])];
}

export function printSummary(terminal: Terminal, dictionary: Dictionary): void {
  const initials = initialsOf(dictionary);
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
  terminal.heading("Dictionary Summary");
  terminal.printAll([
    rule,
    ...inTwoColumns(cells.slice(0, 26)),
    ...inTwoColumns(cells.slice(26)),
    rule,
    `Total Words: ${dictionary.size}`,
  ]);
}

import { alignColumns } from "../text/display.ts";
import { BATCH_COMMANDS, COMMANDS } from "./catalogue.ts";
import type { Command } from "./command.ts";
import { COMMON_FLAGS, type Flag } from "./flags.ts";

const indented = (lines: string[]): string => lines.map((line) => `  ${line}`).join("\n");

export function generalHelp(): string {
  return `wordlink: word games on any word list

Usage: wordlink <command> [arguments] [flags]

Commands:
${indented(alignColumns(Object.entries(COMMANDS).map(([name, { job }]) => [name, job])))}

Examples:
  wordlink play --family
  wordlink anagram "retin??" --limit 10
  wordlink wordsearch --theme space -o space.pdf

Without a word list, the built-in English one is used.
"wordlink <command> --help" shows a command's flags, and "wordlink --version" the version.`;
}

export function commandHelp(name: string, { usage, about, flags, examples }: Command): string {
  const rows = Object.entries<Flag>({ ...flags, ...COMMON_FLAGS }).map((
    [flag, { short, value, help }],
  ) => [
    `${short ? `-${short}, ` : ""}--${flag}${value ? ` ${value}` : ""}`,
    help,
  ]);
  return `Usage: wordlink ${name} ${usage} [flags]

${typeof about === "string" ? about : about(BATCH_COMMANDS)}

Flags:
${indented(alignColumns(rows))}

Examples:
${indented(examples.map((example) => `wordlink ${name} ${example}`.trimEnd()))}`;
}

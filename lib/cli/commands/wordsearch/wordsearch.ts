import { WORD_SEARCH_SETTINGS } from "../../../puzzle/wordsearch/kind.ts";
import { defineCommand } from "../../command.ts";
import { namesOf, READ_FLAGS } from "../../flags.ts";
import { formatFlag } from "../../puzzles/formats.ts";
import { makeAndSend } from "../../puzzles/making.ts";
import { MAKING_FLAGS, settingFlags, settingsOf } from "../../puzzles/making_flags.ts";
import { OUTPUT_FLAGS } from "../../puzzles/print_flags.ts";
import type { Results } from "../../result.ts";

const HIDING_FLAGS = {
  ...MAKING_FLAGS,
  define: { help: "Print clues, and find them for English words that have none" },
  ...settingFlags(WORD_SEARCH_SETTINGS),
};

export const command = defineCommand({
  usage: "[LIST…]",
  about:
    `Makes word searches from files, folders or stdin (-); with no list, from common English words.
In each, every word can be read in exactly one place, and no offensive word appears.
Exits 1 if a puzzle does not fit.`,
  flags: {
    ...HIDING_FLAGS,
    clues: { help: "Print a theme's clues, or a list's, in place of the words" },
    format: formatFlag("wordsearch"),
    ...OUTPUT_FLAGS,
    solve: { value: "PUZZLE", help: "Find the words of a puzzle; with -o, convert it" },
    ...READ_FLAGS,
  },
  examples: [
    "--theme space --pick 15",
    "animals.txt --solution",
    "animals.txt --shape heart -o animals.html",
    "themes.xlsx --page 6x9 --large-print -o book.pdf",
    "week-6.txt --worksheet --count 30 --key key.pdf -o class.pdf",
    "--solve puzzle.json -o puzzle.pdf",
  ],
  usesSeed: true,
  async *run(call): Results {
    const { args } = call;
    if (args.has("solve")) {
      args.forbid(namesOf(HIDING_FLAGS), "with --solve");
      return yield* (await import("./solve.ts")).solve(call);
    }
    const settings = await settingsOf(call, WORD_SEARCH_SETTINGS);
    yield* makeAndSend(call, "wordsearch", { kinds: [{ kind: "wordsearch", ...settings }] });
  },
});

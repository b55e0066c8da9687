import { WordlinkError } from "../base/errors.ts";
import { quote } from "../text/display.ts";
import { nearest } from "../text/distance.ts";
import type { Command } from "./command.ts";

/** Each command is imported on demand, since start-up is most of a short run. */
export const COMMANDS: Record<string, { job: string; load(): Promise<{ command: Command }> }> = {
  play: { job: "Play Word Link", load: () => import("./commands/play/play.ts") },
  summary: {
    job: "Count the words for each initial letter",
    load: () => import("./commands/summary.ts"),
  },
  search: { job: "Look up words and patterns", load: () => import("./commands/search.ts") },
  add: { job: "Add words to a list", load: () => import("./commands/add.ts") },
  save: { job: "Tidy a list in place, or export it", load: () => import("./commands/save.ts") },
  anagram: {
    job: "Find Scrabble plays and anagrams",
    load: () => import("./commands/anagram/anagram.ts"),
  },
  wordsearch: {
    job: "Make or solve word-search puzzles",
    load: () => import("./commands/wordsearch/wordsearch.ts"),
  },
  analyze: { job: "Work out who wins Word Link", load: () => import("./commands/analyze.ts") },
  batch: { job: "Run many commands on one loaded list", load: () => import("./commands/batch.ts") },
  replay: { job: "Run transcripts as tests", load: () => import("./commands/replay.ts") },
};

const loaded = new Map<string, Command>();

export async function loadCommand(
  name: string,
  among: string[] = Object.keys(COMMANDS),
): Promise<Command> {
  if (!among.includes(name)) {
    const meant = nearest(name, among);
    throw new WordlinkError(`Unknown command ${quote(name)}. Did you mean "${meant}"?`);
  }
  if (!loaded.has(name)) loaded.set(name, (await COMMANDS[name].load()).command);
  return loaded.get(name)!;
}

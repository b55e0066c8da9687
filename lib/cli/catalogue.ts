import { once } from "../base/caching.ts";
import { quote } from "../text/display.ts";
import { nearest } from "../text/distance.ts";
import { badCall } from "./arguments.ts";
import type { Command } from "./command.ts";
import type { NamedCommand } from "./flags.ts";

interface Listing {
  job: string;
  /** Its place among the commands that run in a batch, if it is one. */
  inBatch?: number;
  load(): Promise<{ command: Command }>;
}

function listing(job: string, load: Listing["load"], inBatch?: number): Listing {
  return { job, load: once(load), inBatch };
}

/** Each command is imported on demand, since start-up is most of a short run. */
// deno-fmt-ignore
export const COMMANDS: Record<string, Listing> = {
  play: listing("Play Word Link", () => import("./commands/play/play.ts"), 7),
  summary: listing("Count the words for each initial letter", () => import("./commands/summary.ts"), 2),
  search: listing("Look up words and patterns", () => import("./commands/search/search.ts"), 1),
  add: listing("Add words to a list", () => import("./commands/add.ts"), 5),
  save: listing("Tidy a list in place, or export it", () => import("./commands/save.ts"), 6),
  anagram: listing("Find Scrabble plays and anagrams", () => import("./commands/anagram/anagram.ts"), 3),
  board: listing("Find the best moves on a Scrabble board, or review a game", () => import("./commands/board/board.ts"), 8),
  practice: listing("Play Scrabble against the computer", () => import("./commands/practice/practice.ts")),
  judge: listing("Judge a challenged play, without saying which word failed", () => import("./commands/judge.ts"), 9),
  quiz: listing("Study anagrams or spellings, with cards that come back when due", () => import("./commands/quiz/quiz.ts")),
  wordsearch: listing("Make or solve word-search puzzles", () => import("./commands/wordsearch/wordsearch.ts")),
  crossword: listing("Make crosswords and fill-ins", () => import("./commands/crossword.ts")),
  packet: listing("Make a packet of worksheets, or an activity book", () => import("./commands/packet.ts")),
  analyze: listing("Work out who wins Word Link", () => import("./commands/analyze.ts"), 4),
  batch: listing("Run many commands on one loaded list", () => import("./commands/batch/batch.ts")),
  replay: listing("Run transcripts as tests", () => import("./commands/replay.ts")),
  completions: listing("Print completions for bash, zsh or fish", () => import("./commands/completions.ts")),
};

export const BATCH_COMMANDS: readonly string[] = Object.keys(COMMANDS)
  .filter((name) => COMMANDS[name].inBatch)
  .sort((a, b) => COMMANDS[a].inBatch! - COMMANDS[b].inBatch!);

export async function loadCommand(
  name: string,
  among: readonly string[] = Object.keys(COMMANDS),
): Promise<Command> {
  if (among.includes(name)) return (await COMMANDS[name].load()).command;
  throw badCall(`Unknown command ${quote(name)}. Did you mean "${nearest(name, among)}"?`);
}

export function allCommands(): Promise<NamedCommand[]> {
  return Promise.all(
    Object.entries(COMMANDS).map(async ([name, { job, load }]) => ({ name, job, ...await load() })),
  );
}

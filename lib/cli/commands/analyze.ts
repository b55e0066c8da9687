import { WordlinkError } from "../../base/errors.ts";
import { type Analysis, analyze } from "../../link/solver/analyze.ts";
import { Game } from "../../link/game.ts";
import { longestChain } from "../../link/solver/longest.ts";
import { alignColumns, counted, quote } from "../../text/display.ts";
import type { Call } from "../call.ts";
import { type Command, LIST_FLAGS } from "../command.ts";
import { DONE } from "../exit_codes.ts";
import { faultText } from "./play/faults.ts";
import { listArguments, openList } from "../lists/open_list.ts";

export const command: Command = {
  usage: "[DICT]",
  about:
    `For each letter, tells whether the player who must start with it wins or loses Word Link, and
with which word. "open" means that no proof was found.`,
  flags: {
    after: { value: "WORD,…", help: "Analyse the game after these words" },
    longest: { help: "Print a longest possible chain" },
    effort: { value: "N", help: "Search N times as long" },
    "min-length": { value: "N", help: "Bar words of fewer than N letters" },
    ...LIST_FLAGS,
  },
  examples: ["states.txt", "states.txt --after Ohio,Oregon", "states.txt --longest"],
  async run(call): Promise<number> {
    const { args, lang } = call;
    const effort = args.number("effort");
    const minLength = args.number("min-length");
    const list = await openList(call, listArguments(call, "alone").path);
    const game = new Game(list.dictionary, { lang, minLength });
    for (const word of args.list("after")) {
      const fault = game.check(word);
      if (fault === "unknown-word") list.noteMiss(call);
      if (fault) throw new WordlinkError(`--after: ${faultText(fault, word, game, minLength)}`);
      game.play(word);
    }
    if (args.has("longest")) printChain(call, game, effort);
    else printAnalysis(call, game, analyze(game, { effort }));
    return DONE;
  },
};

function printChain(call: Call, game: Game, effort?: number): void {
  const { words, optimal } = longestChain(game, { effort });
  if (call.isJson) return call.longResult({ length: words.length, optimal }, "chain", words);
  const after = game.words.length > 0 ? ` after ${quote(game.words.at(-1)!)}` : "";
  const proof = optimal ? "None is longer." : "A longer one may exist; try --effort 10.";
  call.terminal.print(`Longest chain${after}: ${counted(words.length, "word")}. ${proof}`, "bold");
  call.terminal.printAll(words);
}

function printAnalysis(call: Call, game: Game, { letters, verdict, winningWords }: Analysis): void {
  const { terminal } = call;
  const rows = Object.entries(letters);
  if (call.isJson) {
    const column = (key: "verdict" | "winningWord") =>
      Object.fromEntries(rows.map(([letter, analysis]) => [letter, analysis[key]]));
    const next = game.next ?? null;
    return call.result({
      letters: column("verdict"),
      words: column("winningWord"),
      next,
      verdict,
      winningWords,
    });
  }
  if (game.words.length === 0 && rows.every(([, { words }]) => words === 0)) {
    return terminal.print("The dictionary has no words to play, so whoever opens loses.");
  }
  const table = alignColumns([
    ["Letter", "Words", "To move", "Winning word"],
    ...rows.map(([letter, { words, verdict, winningWord = "" }]) => [
      letter,
      String(words).padStart(5),
      { win: "wins", loss: "loses", open: "open" }[verdict],
      winningWord,
    ]),
  ]);
  terminal.print(table[0], "bold");
  terminal.printAll(table.slice(1));
  terminal.print();
  const who = game.next === undefined
    ? "Whoever opens"
    : `After ${quote(game.words.at(-1)!)}, the player who must start with ${quote(game.next)}`;
  const using = winningWords.length > 0 ? `, with: ${winningWords.join(", ")}` : "";
  const fate = { win: `wins${using}`, loss: "loses", open: "has no proved win or loss" }[verdict];
  terminal.print(`${who} ${fate}.`);
  if (rows.some(([, analysis]) => analysis.verdict === "open")) {
    terminal.print('"open" means that no proof was found. --effort N searches N times as long.');
  }
}

import { MAX_LINK_LETTERS } from "../../base/limits.ts";
import { Game } from "../../link/game.ts";
import { type Analysis, analyze } from "../../link/solver/analyze.ts";
import { type Chain, longestChain } from "../../link/solver/longest.ts";
import { counted, quote } from "../../text/display.ts";
import { defineCommand } from "../command.ts";
import { LINK_FLAG, LIST_FLAGS } from "../flags.ts";
import { listArguments, openList } from "../lists/loading.ts";
import { Progress } from "../progress.ts";
import { LongJson, type Result, type Results } from "../result.ts";
import { headedTable, type Line, styled } from "../terminal.ts";
import { playChain } from "./play/settings.ts";

export const command = defineCommand({
  usage: "[DICT]",
  about:
    `For each letter, tells whether the player who must start with it wins or loses Word Link, and
with which word. "open" means that no proof was found.`,
  flags: {
    after: { value: "WORD,…", help: "Analyse the game after these words" },
    longest: { help: "Print a longest possible chain" },
    effort: { value: "N", help: "Search N times as long" },
    "min-length": { value: "N", help: "Bar words of fewer than N letters" },
    link: LINK_FLAG,
    ...LIST_FLAGS,
  },
  examples: ["states.txt", "states.txt --after Ohio,Oregon", "states.txt --longest"],
  async *run(call): Results {
    const { args, lang } = call;
    const effort = args.number("effort");
    const minLength = args.number("min-length");
    const link = args.number("link", 1, MAX_LINK_LETTERS);
    const list = await openList(call, listArguments(call, "alone").path);
    const game = new Game(list.dictionary, { lang, minLength, link });
    playChain(game, args.list("after"), list);
    const options = { effort, onProgress: new Progress(call.host).tell };
    yield args.has("longest")
      ? chainResult(game, longestChain(game, options))
      : analysisResult(game, analyze(game, options));
  },
});

function chainResult(game: Game, { words, optimal }: Chain): Result {
  return {
    json: () => [new LongJson({ length: words.length, optimal }, "chain", words)],
    *text(): Iterable<Line> {
      const after = game.words.length > 0 ? ` after ${quote(game.words.at(-1)!)}` : "";
      const proof = optimal ? "None is longer." : "A longer one may exist; try --effort 10.";
      yield styled(`Longest chain${after}: ${counted(words.length, "word")}. ${proof}`, "bold");
      yield* words;
    },
  };
}

function analysisResult(game: Game, analysis: Analysis): Result {
  const { letters, verdict, winningWords } = analysis;
  const column = (key: "verdict" | "winningWord") =>
    Object.fromEntries(Object.entries(letters).map(([letter, row]) => [letter, row[key]]));
  const next = game.next ?? null;
  return {
    json: () => [{
      letters: column("verdict"),
      words: column("winningWord"),
      next,
      verdict,
      winningWords,
    }],
    text: () => analysisLines(game, analysis),
  };
}

function* analysisLines(game: Game, { letters, verdict, winningWords }: Analysis): Iterable<Line> {
  const rows = Object.entries(letters);
  if (game.words.length === 0 && rows.every(([, { words }]) => words === 0)) {
    yield "The dictionary has no words to play, so whoever opens loses.";
    return;
  }
  const table = headedTable([
    ["Letter", "Words", "To move", "Winning word"],
    ...rows.map(([letter, { words, verdict, winningWord = "" }]) => [
      letter,
      String(words).padStart(5),
      { win: "wins", loss: "loses", open: "open" }[verdict],
      winningWord,
    ]),
  ]);
  const who = game.next === undefined
    ? "Whoever opens"
    : `After ${quote(game.words.at(-1)!)}, the player who must start with ${quote(game.next)}`;
  const using = winningWords.length > 0 ? `, with: ${winningWords.join(", ")}` : "";
  const fate = { win: `wins${using}`, loss: "loses", open: "has no proved win or loss" }[verdict];
  yield* [...table, "", `${who} ${fate}.`];
  if (rows.some(([, row]) => row.verdict === "open")) {
    yield '"open" means that no proof was found. --effort N searches N times as long.';
  }
}

import assert from "node:assert/strict";
import { Random } from "../../lib/base/random.ts";
import { englishDictionary } from "../../lib/dictionary/english.ts";
import { computer, Game, type Level, type Player, playGame } from "../../mod.ts";
import {
  ms,
  outputOf,
  publicList,
  race,
  raceCommands,
  report,
  scratchFile,
  withInput,
  wordlink,
} from "./measure.ts";

const FAMILY = { lives: 3, points: 100 };
const GAMES = 500;

/** Stands in for a person: it says any unused word that it knows, and gives up if it has none. */
function standIn(words: string[], seed: string): Player {
  const random = new Random(seed);
  return (game) => {
    const fitting = words.filter((word) =>
      word.startsWith(game.next ?? "") && !game.words.includes(word)
    );
    return fitting[random.below(fitting.length)];
  };
}

/** How often the stand-in wins a family game at each level. */
export async function familyGames(): Promise<void> {
  const lines = Deno.readTextFileSync(publicList("EFF_WORDS", "eff_large_wordlist.txt")).trim()
    .split("\n");
  const words = lines.map((line) => line.trim().split("\t").at(-1)!);
  const dictionary = englishDictionary();
  const targets: [Level, { least?: number; most?: number }][] = [
    ["easy", { least: 80 }],
    ["medium", { least: 30, most: 70 }],
    ["hard", { most: 10 }],
  ];
  for (const [level, target] of targets) {
    let wins = 0;
    let said = 0;
    let letters = 0;
    for (let i = 0; i < GAMES; i++) {
      const game = new Game(dictionary, FAMILY);
      const { winner } = await playGame(game, [
        standIn(words, `person ${i}`),
        computer(level, { seed: `${i}` }),
      ]);
      if (winner === 0) wins++;
      said += game.words.length >> 1;
      letters += game.standings[1].score;
    }
    const detail = `its words have ${(letters / said).toFixed(1)} letters`;
    report(`A stand-in against \`${level}\`, ${GAMES} family games`, detail, wins / GAMES * 100, {
      ...target,
      unit: "%",
    });
  }
}

/** A chain of 31 words: 30 to carry on from, and a move. */
async function chain(seed: string): Promise<string[]> {
  const game = new Game(englishDictionary(), { points: 1000 });
  const player = computer("medium", { seed });
  while (game.words.length < 31) game.play((await player(game))!);
  return [...game.words];
}

export async function judgedMoves(): Promise<void> {
  const COUNT = 1000;
  const chains: string[][] = [];
  for (let i = 0; i < COUNT; i++) chains.push(await chain(`${i}`));
  for (const flags of [[], ["--lives", "3", "--to", "1000"]]) {
    const calls = chains.map((
      words,
    ) => ["play", "--after", words.slice(0, -1).join(), "--move", words.at(-1)!, ...flags]);
    const batch = withInput(
      wordlink("batch", "--json"),
      scratchFile("moves.txt", calls.map((call) => call.join(" ")).join("\n")),
    );
    const cold = wordlink(...calls[0], "--json");
    const answers = outputOf(batch).trim().split("\n").map((line) => JSON.parse(line));
    assert.deepEqual(
      answers.map(({ results }) => results[1].player),
      new Array(COUNT).fill("computer"),
    );
    outputOf(cold);
    const [all, one] = await race(7, () => outputOf(batch), () => outputOf(cold));
    report(
      `1,000 judged moves${flags.length > 0 ? " for points" : ""}, in cold starts`,
      `${ms(all)}, ${ms(one)}`,
      all / one,
      { most: 10 },
    );
  }
}

export async function pipedPlay(): Promise<void> {
  const commands = ["7\n", "1\napple\n\n7\n"].map((input, i) =>
    withInput(wordlink("play"), scratchFile(`play-${i}.txt`, input))
  );
  assert.match(outputOf(commands[1]), /Computer selects word "e/);
  const [menu, game] = await raceCommands(21, ...commands);
  report(
    "A piped `play` with one turn, against only its menu",
    `${ms(game)}, ${ms(menu)}`,
    game / menu,
  );
}

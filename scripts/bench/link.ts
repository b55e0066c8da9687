import {
  computer,
  Dictionary,
  Game,
  type Level,
  type Player,
  playGame,
  readWordList,
} from "../../mod.ts";
import {
  libraryWork,
  ms,
  outputOf,
  plainList,
  publicList,
  race,
  raceCommands,
  raceOnlyBaseline,
  report,
  wordlink,
} from "./measure.ts";

export async function analysis(): Promise<void> {
  const path = publicList("ENABLE1", "enable1.txt");
  const commands = [
    wordlink("summary", path),
    wordlink("analyze", path),
    wordlink("analyze", path, "--longest"),
  ];
  commands.forEach((command) => outputOf(command));
  const [summary, analyze, longest] = await raceCommands(21, ...commands);
  report(
    "`analyze` on ENABLE, against `summary`",
    `${ms(analyze)}, ${ms(summary)}`,
    analyze / summary,
    { most: 2 },
  );
  report("`analyze --longest`, the same", `${ms(longest)}, ${ms(summary)}`, longest / summary, {
    most: 4,
  });
}

const GAMES = 200;

/** `hard` against each other level, taking each seat in turn. */
export async function tournament(): Promise<void> {
  const { path, words } = plainList("wamerican");
  // Loading ends with the index built, as a game needs it.
  const load = async () => {
    const dictionary = new Dictionary((await readWordList(Deno.readFileSync(path))).entries);
    return { dictionary, size: dictionary.size };
  };
  const [loading] = await race(21, load);
  const { dictionary } = await load();
  let slowest = 0;
  const timed = (player: Player): Player => (game) => {
    const start = performance.now();
    const word = player(game);
    slowest = Math.max(slowest, performance.now() - start);
    return word;
  };
  for (const [level, least] of [["easy", 98], ["medium", 95]] as [Level, number][]) {
    const wins = [0, 0];
    for (let i = 0; i < GAMES; i++) {
      const hard = timed(computer("hard", { seed: `${i}` }));
      const other = computer(level, { seed: `${i}` });
      const seat = i % 2;
      const { winner } = await playGame(new Game(dictionary), seat ? [other, hard] : [hard, other]);
      if (winner === seat) wins[seat]++;
    }
    const detail = `${wins[0]} opening, ${wins[1]} replying`;
    report(
      `\`hard\` against \`${level}\`, ${GAMES} games`,
      detail,
      (wins[0] + wins[1]) / GAMES * 100,
      { least, unit: "%" },
    );
  }
  await raceOnlyBaseline(libraryWork("games of `hard` against `medium`", (library) => {
    const own = new library.Dictionary(words);
    return async () => {
      for (let i = 0; i < 10; i++) {
        const [hard, medium] = (["hard", "medium"] as const).map((level) =>
          library.computer(level, { seed: `${i}` })
        );
        await library.playGame(new library.Game(own), i % 2 ? [medium, hard] : [hard, medium]);
      }
    };
  }));
  report(
    "The slowest `hard` move, against loading the list",
    `${ms(slowest)}, ${ms(loading)}`,
    slowest / loading,
    { most: 10 },
  );
}

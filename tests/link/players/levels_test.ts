import assert from "node:assert/strict";
import { lexiconOf } from "../../../lib/dictionary/dictionary.ts";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import { themeText } from "../../../lib/dictionary/themes.ts";
import { computer, Dictionary, Game, playGame, readWordList } from "../../../mod.ts";

async function wordsSaid(dictionary, level, games) {
  const words = [];
  for (let seed = 0; seed < games; seed++) {
    const game = new Game(dictionary, { points: 100 });
    await playGame(game, [0, 1].map((seat) => computer(level, { seed: `${seed} ${seat}` })));
    words.push(...game.words);
  }
  return words;
}

const meanLength = (words) => words.join("").length / words.length;

Deno.test("for points, the levels say short, usual and long words, all of them common", async () => {
  const dictionary = englishDictionary();
  const lexicon = lexiconOf(dictionary);
  for (const [level, least, most] of [["easy", 3.5, 5], ["medium", 6, 7.5], ["hard", 10, 13]]) {
    const words = await wordsSaid(dictionary, level, 10);
    assert.ok(
      meanLength(words) > least && meanLength(words) < most,
      `${level} ${meanLength(words)}`,
    );
    assert.deepEqual(words.filter((word) => !lexicon.entries.isCommon(lexicon.find(word)[0])), []);
    assert.ok(new Set(words).size > words.length / 2);
  }
});

Deno.test("the levels differ on a theme too", async () => {
  const animals = new Dictionary((await readWordList(await themeText("animals"))).entries);
  const lengths = [];
  for (const level of ["easy", "medium", "hard"]) {
    lengths.push(meanLength(await wordsSaid(animals, level, 5)));
  }
  assert.ok(lengths[0] + 1 < lengths[1] && lengths[1] + 1 < lengths[2], lengths.join());
});

Deno.test("on the built-in list, medium sends nobody to one letter twice in four turns", async () => {
  const dictionary = englishDictionary();
  for (let seed = 0; seed < 5; seed++) {
    const game = new Game(dictionary);
    const person = (game) =>
      game.words.length < 40 ? game.legalWords()[Symbol.iterator]().next().value : undefined;
    await playGame(game, [person, computer("medium", { seed: `${seed}` })]);
    const ends = game.words.filter((_, i) => i % 2).map((word) => word.at(-1));
    assert.equal(ends.length, 20);
    ends.forEach((end, i) => assert.ok(!ends.slice(i + 1, i + 4).includes(end), ends.join("")));
  }
});

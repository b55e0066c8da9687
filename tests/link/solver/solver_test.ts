import assert from "node:assert/strict";
import { Random } from "../../../lib/base/random.ts";
import { analyze, computer, Dictionary, Game, hint, longestChain } from "../../../mod.ts";
import { someOf, theme } from "../../support.ts";
import { bruteForce, winsByCounts } from "./oracle.ts";

/** Small lists with loops, two-way pairs, long cycles and separate components. */
function* smallLists(count: number) {
  for (let seed = 0; seed < count; seed++) {
    const random = new Random(`list ${seed}`);
    const letters = 2 + random.below(7);
    const style = seed % 3;
    const words = Array.from({ length: 1 + random.below(14) }, (_, i) => {
      const first = random.below(letters);
      const last = style === 0
        ? random.below(letters)
        : style === 1
        ? (first + 1 + random.below(2)) % letters
        : random.below(6) === 0
        ? random.below(letters)
        : first - first % 3 + random.below(3);
      return `${"abcdefghi"[first]}${i}${"abcdefghi"[last]}`;
    });
    yield { words, random, game: new Game(new Dictionary(words)), truth: bruteForce(words) };
  }
}

function playSome(game, random, most) {
  for (let moves = random.below(most + 1); moves > 0; moves--) {
    const legal = [...game.legalWords()];
    if (legal.length > 0) game.play(legal[random.below(legal.length)]);
  }
}

Deno.test("every verdict and every winning word agrees with brute force", () => {
  for (const { words, random, game, truth } of smallLists(someOf(3000))) {
    playSome(game, random, 2);
    const { letters, verdict, winningWords } = analyze(game);
    const played = game.words;
    for (const [letter, { verdict, winningWord }] of Object.entries(letters).slice(0, 10)) {
      assert.equal(verdict, truth(played, letter).wins ? "win" : "loss", `${words} ${letter}`);
      assert.equal(winningWord?.[0], verdict === "win" ? letter : undefined, `${words} ${letter}`);
      if (winningWord) assert.ok(!truth([...played, winningWord]).wins);
    }
    assert.equal(verdict, truth(played).wins ? "win" : "loss");
    assert.equal(winningWords.length > 0, verdict === "win");
    for (const word of winningWords) assert.ok(!game.check(word) && !truth([...played, word]).wins);
  }
});

Deno.test("hard never lets a win go, and a hint tells the truth", () => {
  for (const { words, random, game, truth } of smallLists(someOf(3000))) {
    const hard = computer("hard", { seed: "1" });
    for (playSome(game, random, 1); !game.outcome;) {
      const { wins } = truth(game.words);
      const word = hard(game);
      assert.equal(hint(game).verdict, wins ? "win" : "loss", `${words}`);
      if (word === undefined) break;
      assert.equal(game.play(word), undefined);
      if (wins) assert.ok(!truth(game.words).wins, `${words}: ${game.words}`);
      const replies = [...game.legalWords()];
      if (replies.length > 0) game.play(replies[random.below(replies.length)]);
    }
    assert.deepEqual([...game.legalWords()], []);
  }
});

Deno.test("every longest chain is legal and as long as brute force finds", () => {
  for (const { words, random, game, truth } of smallLists(someOf(4000))) {
    playSome(game, random, 1);
    const chain = longestChain(game);
    assert.deepEqual(
      [chain.words.length, chain.optimal],
      [truth(game.words).longest, true],
      `${words}`,
    );
    for (const word of chain.words) assert.equal(game.play(word), undefined);
  }
});

Deno.test("the states and the elements have their known answers", () => {
  for (
    const [name, losses, longest] of [["states", "bcefghjlpqrsvxyz", 13], [
      "elements",
      "dejnpquvwyz",
      17,
    ]]
  ) {
    const game = new Game(new Dictionary(theme(name)));
    const letters = Object.entries(analyze(game).letters);
    assert.equal(
      letters.filter(([, { verdict }]) => verdict !== "win").map(([letter]) => letter).join(""),
      losses,
    );
    assert.ok(letters.every(([, { verdict }]) => verdict !== "open"));
    assert.equal(longestChain(game).words.length, longest);
  }
});

Deno.test("a list beyond the budget is open, not guessed", () => {
  // Each letter leads on to half of the others, by many words: nothing cancels or labels.
  const letters = "abcdefghijklm";
  const words = [...letters].flatMap((first, i) =>
    Array.from({ length: 240 }, (_, n) => `${first}${n}${letters[(i + 1 + n % 6) % 13]}`)
  );
  assert.equal(hint(new Game(new Dictionary(words))).verdict, "open");
});

Deno.test("an alphabet of thousands of letters is solved", () => {
  const letter = (i) => String.fromCodePoint(0x4e00 + i);
  const game = new Game(
    new Dictionary(Array.from({ length: 3000 }, (_, i) => letter(i) + letter(i + 1))),
  );
  const { letters } = analyze(game);
  assert.deepEqual([letters[letter(0)].verdict, letters[letter(1)].verdict], ["loss", "win"]);
  assert.equal(longestChain(game).words.length, 3000);
});

Deno.test("hard searches deep enough to prove what no first look can", () => {
  // Each letter leads on to the next two, so nothing cancels and the games are long.
  for (let seed = 0; seed < 12; seed++) {
    const random = new Random(`deep ${seed}`);
    const words = Array.from({ length: 30 }, (_, i) => {
      const first = i % 5;
      return `${"abcde"[first]}${i}${"abcde"[(first + 1 + random.below(2)) % 5]}`;
    });
    const game = new Game(new Dictionary(words));
    game.play(words[0]);
    const wins = winsByCounts(words.slice(1), game.next);
    assert.equal(hint(game).verdict, wins ? "win" : "loss", `seed ${seed}`);
    const reply = computer("hard", { seed: "1" })(game);
    const rest = words.slice(1).filter((word) => word !== reply);
    if (wins) assert.ok(!winsByCounts(rest, reply.at(-1)), `seed ${seed}`);
  }
});

Deno.test("a chain is not called the longest when the budget ran out first", () => {
  // Rings that single words join make the flow fall into pieces again and again.
  const random = new Random("rings");
  const letter = (i) => String.fromCodePoint(0x4e00 + i);
  const rings = Array.from(
    { length: 120 },
    (_, i) => `${letter(i)}${i}${letter(i - i % 3 + (i + 1) % 3)}`,
  );
  const joins = Array.from(
    { length: 70 },
    (_, i) => `${letter(random.below(120))}x${i}${letter(random.below(120))}`,
  );
  const game = new Game(
    new Dictionary([...rings, ...rings.map((word) => word.replace(/\d/, "y$&")), ...joins]),
  );
  const { words, optimal } = longestChain(game);
  assert.equal(optimal, false);
  for (const word of words) assert.equal(game.play(word), undefined);
});

Deno.test("with longer links, analyses, hints and chains agree with brute force", () => {
  let wins = 0;
  for (let seed = 0; seed < 1500; seed++) {
    const random = new Random(`link ${seed}`);
    const link = 2 + seed % 2;
    const word = () =>
      Array.from({ length: link + random.below(4) }, () => "ab"[random.below(2)]).join("");
    const words = [...new Set(Array.from({ length: 1 + random.below(13) }, word))];
    const game = new Game(new Dictionary(words), { link });
    const truth = bruteForce(words, link);
    playSome(game, random, 2);
    const played = game.words;
    const { letters, verdict, winningWords } = analyze(game);
    for (const [start, { verdict, winningWord }] of Object.entries(letters)) {
      assert.equal(verdict, truth(played, start).wins ? "win" : "loss", `${words} ${start}`);
      assert.equal(winningWord?.slice(0, link), verdict === "win" ? start : undefined);
      if (winningWord) assert.ok(!truth([...played, winningWord]).wins, `${words} ${winningWord}`);
    }
    const advice = hint(game);
    assert.deepEqual(
      [verdict, advice.verdict],
      new Array(2).fill(truth(played).wins ? "win" : "loss"),
    );
    for (const word of verdict === "win" ? [advice.word, ...winningWords] : []) {
      assert.ok(!game.check(word) && !truth([...played, word]).wins);
    }
    assert.equal(longestChain(game).words.length, truth(played).longest);
    wins += Number(verdict === "win");
  }
  assert.ok(wins > 300 && wins < 1200);
});

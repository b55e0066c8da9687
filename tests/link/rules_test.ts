import assert from "node:assert/strict";
import { Random } from "../../lib/base/random.ts";
import {
  analyze,
  computer,
  Dictionary,
  Game,
  hint,
  longestChain,
  playGame,
  seatEntrants,
} from "../../mod.ts";
import { referee } from "./referee.ts";

function randomGame(seed) {
  const random = new Random(`rules ${seed}`);
  const pick = (...items) => items[random.below(items.length)];
  const word = () =>
    Array.from({ length: 1 + random.below(4) }, () => pick("a", "b", "c")).join(
      pick("", "", "", "-"),
    );
  const words = [...new Set(Array.from({ length: 2 + random.below(30) }, word))];
  const rules = {
    seats: pick(undefined, 2, 3, 5, 9),
    lives: pick(undefined, 1, 2, 3),
    points: pick(undefined, 1, 6, 12, 99),
    link: pick(undefined, 1, 2),
    minLength: pick(undefined, undefined, 3),
    barredEndings: pick(undefined, undefined, ["c"], ["ab", "cc"]),
  };
  return { random, pick, word, words, rules, game: new Game(new Dictionary(words), rules) };
}

Deno.test("Game agrees with a slow referee under random rules", () => {
  const reasons = new Set();
  for (let seed = 0; seed < 4000; seed++) {
    const { random, pick, word, words, rules, game } = randomGame(seed);
    const judge = referee(words, rules);
    const where = `seed ${seed}`;
    while (!game.outcome) {
      const legal = judge.legalWords();
      assert.equal([...game.legalWords()].sort().join(), legal.toSorted().join(), where);
      const typed = random.below(4) > 0 && legal.length > 0
        ? pick(...legal)
        : pick(word(), ...words);
      const act = random.below(12) > 0 ? "play" : pick("timeOut", "dropOut");
      assert.equal(game.check(typed), judge.check(typed), where);
      judge[act](typed);
      assert.equal(game[act](typed), game.outcome, where);
      const { words: played, standings, turn, next, outcome } = game;
      assert.equal(
        JSON.stringify({ words: played, standings, turn, next, outcome }),
        JSON.stringify(judge.state),
        where,
      );
    }
    reasons.add(game.outcome.reason);
  }
  assert.equal(reasons.size, 9, [...reasons].join());
});

Deno.test("and under undo, allow, pass and head starts, however often it is stored", () => {
  const done = { undo: 0, allow: 0, revived: 0, refused: 0 };
  for (let seed = 0; seed < 1500; seed++) {
    const { random, pick, word, words, rules } = randomGame(seed);
    if (rules.points > 1) {
      rules.headStarts = [random.below(rules.points), random.below(rules.points)];
    }
    const dictionary = new Dictionary(words);
    let game = new Game(dictionary, rules);
    const judge = referee(words, rules);
    for (let step = 0; step < 30; step++) {
      const where = `seed ${seed}, step ${step}`;
      const act = game.outcome
        ? pick("undo", "allow")
        : pick("play", "play", "play", "play", "play", "pass", "undo", "allow", "allow", "timeOut");
      if (act === "undo" || act === "allow") {
        const seats = pick([0], [1], [0, 1, 2, 3, 4, 5, 6, 7, 8]);
        const [wasOver, allowable] = [game.outcome, game.allowable(seats)];
        const could = judge[act](seats);
        if (could) game[act](seats);
        else assert.throws(() => game[act](seats), { code: "bad-move" }, where);
        if (act === "allow") assert.equal(allowable !== undefined, could, where);
        done[!could ? "refused" : wasOver && act === "allow" ? "revived" : act]++;
      } else {
        // An allowed word may end in a letter that the list lacks.
        const strange = (game.next ?? "") + word() + pick("", "z");
        const typed = pick(strange, strange, word(), ...judge.legalWords().slice(0, 4));
        assert.equal(game.check(typed), judge.check(typed), where);
        judge[act](typed);
        game[act](typed);
      }
      if (pick(true, false)) {
        game = Game.restore(dictionary, JSON.parse(JSON.stringify(game.store())));
      }
      const { words: played, standings, turn, next, outcome } = game;
      assert.equal(
        JSON.stringify({ words: played, standings, turn, next, outcome }),
        JSON.stringify(judge.state),
        where,
      );
      if (outcome || step % 10 > 0) continue;
      const legal = judge.legalWords();
      for (
        const said of [
          hint(game).word,
          computer(pick("easy", "medium", "hard"))(game),
          longestChain(game).words[0],
        ]
      ) {
        assert.ok(legal.length > 0 ? legal.includes(said) : said === undefined, where);
      }
    }
  }
  assert.ok(Object.values(done).every((count) => count > 100), JSON.stringify(done));
});

Deno.test("under any rules, each level says a legal word whenever there is one", async () => {
  for (let seed = 0; seed < 600; seed++) {
    const { pick, game } = randomGame(seed);
    const player = computer(pick("easy", "medium", "hard"), { seed: `${seed}` });
    const checked = (game) => {
      const legal = [...game.legalWords()];
      for (const word of [player(game), hint(game).word]) {
        assert.ok(legal.length > 0 ? legal.includes(word) : word === undefined, `seed ${seed}`);
      }
      return player(game);
    };
    await playGame(game, new Array(game.rules.seats).fill(checked));
  }
});

Deno.test("nothing is proved of a game for points, or for three", () => {
  const dictionary = new Dictionary(["apple", "egg"]);
  assert.equal(hint(new Game(dictionary, { lives: 3 })).verdict, "win");
  for (const rules of [{ points: 5 }, { seats: 3 }]) {
    const game = new Game(dictionary, rules);
    const { letters, verdict, winningWords } = analyze(game);
    const verdicts = new Set([
      verdict,
      hint(game).verdict,
      ...Object.values(letters).map((row) => row.verdict),
    ]);
    assert.deepEqual([[...verdicts], winningWords], [["open"], []]);
  }
});

Deno.test("near spellings are only those that could be played", () => {
  const game = new Game(new Dictionary(["arc", "cat", "bat", "cot", "cut", "tic"]), { lives: 2 });
  for (const word of ["arc", "cut", "tic"]) game.play(word);
  assert.deepEqual(game.near("cxt"), ["cat", "cot"]);
  assert.deepEqual(game.near("xat"), ["cat"]);
});

Deno.test("playGame keeps the clock, and wants a player for each seat", async () => {
  const dictionary = new Dictionary(["apple", "egg"]);
  const game = new Game(dictionary, { clock: 0.01, lives: 2 });
  const silent = () => new Promise(() => {});
  assert.deepEqual(await playGame(game, [() => "apple", silent]), { winner: 0, reason: "timeout" });
  assert.deepEqual(game.standings.map(({ lives }) => lives), [2, 0]);
  await assert.rejects(playGame(new Game(dictionary, { seats: 3 }), [silent, silent]), /3 seats/);
});

Deno.test("a rule that is out of range is refused by name", () => {
  const cases = {
    seats: [1, 10],
    lives: [0, 1.5],
    points: [0],
    clock: [0, NaN, 1e9],
    link: [0, 11],
  };
  for (const [option, values] of Object.entries(cases)) {
    for (const value of values) {
      assert.throws(() => new Game(new Dictionary(), { [option]: value }), { option });
    }
  }
});

Deno.test("each language links in its own way", () => {
  const chains = {
    ru: ["Казань", "Новгород", "Дубны", "Нальчик"],
    el: ["Αθήνα", "άνθος", "σπίτι", "ίππος"],
    tr: ["Bartın", "Nazilli", "İzmir", "Rizeı", "Iğdır"],
    ja: ["コーヒー", "ひこうき", "きしゃ", "ヤギ", "ぎゅうにゅう"],
  };
  for (const [lang, words] of Object.entries(chains)) {
    const game = new Game(new Dictionary(words), { lang });
    for (const word of words) assert.equal(game.play(word), undefined, word);
    const plain = new Game(new Dictionary(words));
    assert.ok(words.some((word) => plain.play(word)), lang);
  }
  const game = new Game(new Dictionary(["ひこうき", "きりん", "ライオン"]), { lang: "ja" });
  game.play("ヒコウキ");
  assert.deepEqual([game.check("らいおん"), [...game.legalWords()]], ["wrong-letter", []]);
  assert.deepEqual(game.play("きりん"), { winner: 0, reason: "barred-ending" });
});

Deno.test("the computer can say the words of a Turkish list in capitals", async () => {
  const game = new Game(new Dictionary(["AĞRI", "IĞDIR", "RİZE"]), { lang: "tr" });
  await playGame(game, [(game) => game.next ? [...game.legalWords()][0] : "ağrı", computer()]);
  assert.deepEqual(game.words, ["ağrı", "ığdır", "rize"]);
});

Deno.test("people and the computer are seated by number or by name", () => {
  const seats = (options) => seatEntrants(options).map((e) => e.isComputer ? "*" : e.id).join();
  assert.equal(seats(undefined), "player,*");
  assert.equal(seats({ computerOpens: true }), "*,player");
  assert.equal(seats({ players: 3 }), "player 1,player 2,player 3");
  assert.equal(seats({ names: [" Ann ", ""] }), "Ann,*");
  assert.equal(seats({ names: ["COMPUTER", "Ann", "Ben"], players: 2 }), "*,Ann,Ben");
  assert.equal(seats({ names: ["computer", "Robot"], computerSeats: [1] }), "computer,*");
  assert.throws(() => seats({ names: ["Ann", "ann"] }), { option: "names", message: /twice/ });
  assert.throws(() => seats({ names: ["computer"] }), /from 1 to 8 people, not 0/);
  assert.throws(() => seats({ names: ["Ann"], players: 2 }), /`players` says 2/);
  assert.throws(() => seats({ players: 9 }), { code: "over-limit", option: "players" });
});

Deno.test("a game tells what a front end shows: the last round, the ranking and each fault", () => {
  const game = Game.start(new Dictionary(["egg", "giraffe", "eel"]), { seats: 3, points: 7 });
  game.play("egg");
  assert.equal(game.explain(game.check("eel"), "eel"), '"eel" does not start with "g".');
  assert.equal(game.isLastRound, false);
  game.play("giraffe");
  assert.deepEqual([game.isLastRound, game.ranking], [true, [1, 0, 2]]);
  assert.throws(() => Game.start(new Dictionary(["ox"]), { minLength: 3 }), {
    code: "no-words",
    message: /no words of 3 letters or more/,
  });
});

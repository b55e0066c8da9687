import assert from "node:assert/strict";
import { englishDictionary } from "../../lib/dictionary/english.ts";
import { computer, Dictionary, Game, hint, playGame } from "../../mod.ts";
import { theme } from "../support.ts";

function gameAfter(words, played, options?) {
  const game = new Game(new Dictionary(words), options);
  for (const word of played) assert.equal(game.play(word), undefined, word);
  return game;
}

Deno.test("links ignore case and punctuation, and take digits", () => {
  assert.equal(gameAfter(["apple", "era"], ["Apple", "era"]).check("APPLE"), "already-used");
  assert.equal(gameAfter(["Yahoo!", "oak"], ["Yahoo!", "oak"]).next, "k");
  assert.equal(gameAfter(["porygon2", "2nd", "'tis"], ["porygon2", "2nd"]).next, "d");
  assert.equal(gameAfter(["οδός", "σπίτι"], ["ΟΔΌΣ", "σπίτι"]).next, "ι");
});

Deno.test("accents link only under a language, where spellings that fold alike are one word", () => {
  const words = ["café", "eau", "cote", "côté", "estoc"];
  assert.equal(gameAfter(words, ["café"]).check("eau"), "wrong-letter");
  const game = gameAfter(words, ["côté", "estoc"], { lang: "fr" });
  assert.deepEqual([game.words, game.check("cote")], [["côté", "estoc"], "already-used"]);
});

Deno.test("each way of losing has its reason", () => {
  const words = ["apple", "eel", "ex"];
  assert.deepEqual(gameAfter(words, []).play("zzz"), { winner: 1, reason: "unknown-word" });
  assert.equal(gameAfter(words, ["apple"], { minLength: 3 }).play("ex").reason, "too-short");
  assert.equal(gameAfter(words, ["apple"]).giveUp().reason, "gave-up");
  const game = gameAfter(words, ["eel"]);
  assert.deepEqual(game.giveUp(), { winner: 0, reason: "no-word" });
  assert.throws(() => game.play("apple"), /over/);
});

Deno.test("a seeded easy game never changes", async () => {
  const game = new Game(new Dictionary(theme("states")));
  await playGame(game, [computer("easy", { seed: "5" }), computer("easy", { seed: "2" })]);
  assert.equal(game.words.join(), "Minnesota,Alaska,Arkansas,South Dakota,Arizona,Alabama");
});

Deno.test("no level says an offensive word while it has another, even to win", () => {
  for (const level of ["easy", "medium", "hard"]) {
    for (let seed = 0; seed < 10; seed++) {
      const player = computer(level, { seed: `${seed}` });
      assert.equal(player(gameAfter(["bus", "shit", "sea", "ant"], ["bus"])), "sea");
      assert.equal(player(gameAfter(["bus", "shit"], ["bus"])), "shit");
    }
  }
  assert.deepEqual(hint(gameAfter(["bus", "shit", "sea", "ant"], ["bus"])), {
    word: "sea",
    verdict: "open",
  });
});

Deno.test("easy passes over possessives, and the others prefer plain words", () => {
  for (const level of ["easy", "medium", "hard"]) {
    for (let seed = 0; seed < 10; seed++) {
      assert.equal(
        computer(level, { seed: `${seed}` })(gameAfter(["arc", "cat's", "cats"], ["arc"])),
        "cats",
      );
    }
  }
});

Deno.test("medium leaves the fewest replies", () => {
  const game = gameAfter(["arc", "cat", "cow", "tea", "top", "web"], ["arc"]);
  assert.equal(computer("medium")(game), "cow");
});

Deno.test("hard, when lost, takes the move that most replies get wrong", () => {
  // After "cat" the one reply wins. After "cow" one wins, and two lose.
  const game = gameAfter(["arc", "cat", "tax", "cow", "wax", "web", "wed", "box", "dux"], ["arc"]);
  assert.deepEqual(hint(game), { word: "cow", verdict: "loss" });
});

Deno.test("on the built-in list, common words that end in x beat easy in a short game", async () => {
  const dictionary = englishDictionary();
  const mine =
    ("apex box complex duplex equinox fox hoax index jinx lynx mix nix ox prefix relax six tax " +
      "wax annex climax detox flex hex latex matrix onyx paradox reflex suffix syntax sphinx " +
      "egg energy enjoy easy every yummy yearly yesterday young yellow silly sunny sorry story")
      .split(" ");
  const sensible = (game) => mine.find((word) => !game.check(word));
  for (let seed = 0; seed < 10; seed++) {
    const game = new Game(dictionary);
    const { winner } = await playGame(game, [sensible, computer("easy", { seed: `${seed}` })]);
    assert.ok(winner === 0 && game.words.length <= 20, game.words.join());
  }
});

Deno.test("a plain word is said before a name", () => {
  assert.equal(hint(gameAfter(["arc", "Carol", "camel"], ["arc"])).word, "camel");
});

Deno.test("a word is no reply to itself", () => {
  // "cosmetic" leaves only "cow", and "cow" leaves two.
  const game = () => gameAfter(["arc", "cow", "cosmetic", "web", "wed"], ["arc"]);
  for (let seed = 0; seed < 10; seed++) {
    assert.equal(computer("medium", { seed: `${seed}` })(game()), "cosmetic");
  }
});

import assert from "node:assert/strict";
import { englishDictionary } from "wordlink/english";
import { readTheme, THEME_NAMES } from "wordlink/themes";
import { lexiconOf } from "../../lib/dictionary/dictionary.ts";
import { otherNumberOf } from "../../lib/dictionary/plurals.ts";
import { computer, Dictionary, FAMILY_RULES, Game, hint, RackSolver } from "../../mod.ts";
import { fixture } from "../support.ts";

const themed = async (name) => new Dictionary((await readTheme(name)).entries);

Deno.test("nearly all that a child of eight would say is taken", async () => {
  for (const name of ["words", "animals", "foods"]) {
    const dictionary = name === "words" ? englishDictionary() : await themed(name);
    const game = new Game(dictionary, FAMILY_RULES);
    const said = new TextDecoder().decode(fixture(`family/${name}.txt`)).trim().split("\n");
    const refused = said.filter((word) => game.check(word));
    assert.ok(said.length >= 100 && refused.length <= said.length / 50, `${name}: ${refused}`);
  }
});

Deno.test("a plural links by its own last letter, and uses up its singular", async () => {
  const game = new Game(await themed("animals"), { lives: 9 });
  game.play("Lions");
  assert.deepEqual([game.words, game.next, game.check("lion")], [["lions"], "s", "already-used"]);
  game.play("snake");
  assert.equal(game.check("snakes"), "already-used");
  game.undo();
  assert.equal(game.check("snakes"), undefined);

  const fresh = new Game(await themed("animals"));
  for (const word of ["wolves", "mice", "geese", "ponies", "octopi", "polarbears", "oxen"]) {
    assert.equal(fresh.check(word), undefined, word);
  }
  for (const word of ["wolfs", "mouses", "foxs", "octopu"]) {
    assert.equal(fresh.check(word), "unknown-word", word);
  }
  assert.equal(hint(fresh).verdict, "open");
  assert.equal(new Game(await themed("countries")).check("Canadas"), "unknown-word");
  assert.equal(new Game(new Dictionary(["lion"]), FAMILY_RULES).check("lions"), "unknown-word");
});

Deno.test("each singular that is taken for a theme's plural is a word", async () => {
  const english = new Game(englishDictionary());
  const wrong = [];
  for (const name of THEME_NAMES.filter((name) => !/capitals|countries|states/.test(name))) {
    for (const { word } of (await readTheme(name)).entries) {
      const [other] = otherNumberOf(word);
      const isSingular = other.length < word.length && /^[a-z -]*s$/.test(word);
      if (isSingular && english.check(other.split(/[ -]/).at(-1))) wrong.push(other);
    }
  }
  assert.deepEqual(wrong, []);
});

Deno.test("compounds and names are words in Word Link, and not on a rack", () => {
  const english = englishDictionary();
  const game = new Game(english);
  for (const word of ["santa", "april"]) game.play(word);
  assert.deepEqual(game.words, ["Santa", "April"]);
  for (const word of ["x-ray", "xray", "ice cream", "teddy bears", "Monday", "hot-dog"]) {
    assert.equal(new Game(english).check(word), undefined, word);
  }
  assert.ok(!english.has("Monday") && !english.has("x-ray"));
  const found = JSON.stringify(new RackSolver(english).plays("monday"));
  assert.ok(found.includes("dynamo") && !/monday/i.test(found));
});

Deno.test("on a theme, easy and hints say what a child knows while they can", async () => {
  const animals = await themed("animals");
  const lexicon = lexiconOf(animals);
  const isKnown = (word) => lexicon.entries.isCommon(lexicon.find(word)[0]);
  let rare = 0;
  for (const rules of [{}, { seats: 3 }, { points: 600 }]) {
    for (const player of [computer("easy", { seed: "1" }), (game) => hint(game).word]) {
      const game = new Game(animals, rules);
      for (let turn = 0; turn < 120 && !game.outcome; turn++) {
        const word = player(game);
        if (word === undefined) break;
        if (!isKnown(word)) {
          assert.deepEqual([...game.legalWords()].filter(isKnown), [], word);
          rare++;
        }
        game.play(word);
      }
    }
  }
  assert.ok(rare > 0);
});

Deno.test("a rude word costs nothing on our lists, and is the user's business on theirs", async () => {
  for (const dictionary of [englishDictionary(), await themed("farm")]) {
    const game = new Game(dictionary, FAMILY_RULES);
    assert.throws(() => game.play("Shit"), { code: "bad-word" });
    assert.deepEqual([game.turns, game.standings[0].lives], [[], 3]);
  }
  assert.equal(new Game(englishDictionary(), FAMILY_RULES).check("s h i t"), "offensive");
  assert.equal(new Game(await themed("animals"), FAMILY_RULES).check("sperm whales"), undefined);
  assert.equal(new Game(englishDictionary(), { lives: 3 }).check("shit"), undefined);
  assert.equal(new Game(new Dictionary(["shit"]), FAMILY_RULES).check("shit"), undefined);
});

import assert from "node:assert/strict";
import { Dictionary } from "wordlink";
import { englishDictionary } from "wordlink/english";
import { Random } from "../../lib/base/random.ts";
import { lexiconOf } from "../../lib/dictionary/dictionary.ts";
import { rulesOf } from "../../lib/link/rules.ts";
import { gameLexicon } from "../../lib/link/words.ts";
import { WordGraph } from "../../lib/link/word_graph.ts";

Deno.test("only the most recently used indexes of a kind are kept", () => {
  const lexicon = lexiconOf(new Dictionary(["apple", "egg"]));
  const graphFor = (minLength) => WordGraph.of(lexicon, rulesOf({ minLength }));
  const otherKind = () => lexicon.derived("other", () => ({}));
  const [usual, old, other] = [graphFor(1), graphFor(2), otherKind()];
  for (let minLength = 3; minLength < 20; minLength++) {
    graphFor(minLength);
    assert.equal(graphFor(1), usual);
  }
  assert.notEqual(graphFor(2), old);
  assert.deepEqual(graphFor(2).counts, old.counts);
  assert.equal(otherKind(), other);
});

Deno.test("a look-up with no index finds what the index does", () => {
  const builtIn = gameLexicon(englishDictionary());
  const own = lexiconOf(
    new Dictionary(["Irmak", "ırmak", "İz", "iz", "Apple", "apple", "A", "e\u0301t"]),
  );
  const random = new Random("look-ups");
  const spread = Array.from({ length: 40 }, () => random.below(builtIn.entries.count));
  const asked = [0, builtIn.entries.count - 1, ...spread].map((id) => builtIn.entries.stored(id))
    .flatMap((word) => [word.toUpperCase(), word.slice(0, -1), `${word}s`])
    .concat("zzz", "zzzz", "", "Abu Dhabi", "IRMAK", "irmak", "İZ", "ét", "apple");
  for (const lexicon of [builtIn, own]) {
    for (const lang of [undefined, "tr", "fr"]) {
      lexicon.index(lang);
      const speller = lexicon.speller(lang);
      for (const word of asked) {
        const scanned = lexicon.entries.allSpelled(Int32Array.from(speller.codesOf(word)), speller);
        assert.deepEqual(scanned, lexicon.find(word, lang), `${word} in ${lang}`);
      }
    }
  }
});

Deno.test("the built-in list repeats no word, until one is added", () => {
  const dictionary = englishDictionary();
  const lexicon = gameLexicon(dictionary);
  assert.ok(lexicon.entries.isKnownDistinct);
  assert.equal(lexicon.index().size, lexicon.entries.count);
  assert.ok(dictionary.add("abu dhabi"));
  assert.ok(!gameLexicon(dictionary).entries.isKnownDistinct);
});

Deno.test("the built-in list's order gives the answers that a plain copy of it does", () => {
  const builtIn = englishDictionary();
  const { entries } = lexiconOf(builtIn);
  const copy = new Dictionary(Array.from(entries, ({ word }) => word));
  assert.equal(builtIn.size, copy.size);
  assert.deepEqual(builtIn.initials(), copy.initials());
});

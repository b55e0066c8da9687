import assert from "node:assert/strict";
import { Dictionary } from "wordlink";
import { lexiconOf } from "../../lib/dictionary/dictionary.ts";
import { rulesOf } from "../../lib/link/rules.ts";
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

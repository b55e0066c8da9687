import assert from "node:assert/strict";
import { Random } from "../../../lib/base/random.ts";
import { Automaton } from "../../../lib/puzzle/wordsearch/make/automaton.ts";

Deno.test("the automaton finds each pattern that ends at a place, read either way", () => {
  const random = new Random("automaton");
  const some = (most, make) => Array.from({ length: random.below(most) + 1 }, make);
  for (let run = 0; run < 300; run++) {
    const patterns = some(8, () => some(5, () => random.below(3) + 1));
    const automaton = new Automaton(patterns, 4 + run % 2);
    let state = 0;
    let line = "";
    for (const symbol of some(60, () => random.below(4))) {
      state = automaton.table[state + symbol];
      line += symbol;
      const ending = [...patterns.keys()].filter((id) =>
        line.endsWith(patterns[id].join("")) || line.endsWith(patterns[id].toReversed().join(""))
      );
      assert.deepEqual(state & 1 ? automaton.matchesAt(state).toSorted() : [], ending);
    }
  }
});

import assert from "node:assert/strict";
import { Dictionary, patternIn, RackSolver, Study } from "../../mod.ts";

Deno.test("plays are ordered before they are limited, and grouped by their blanks", () => {
  const solver = new RackSolver(new Dictionary(["tab", "bat", "at", "cat", "ax", "Pat"]));
  const study = new Study();
  const words = (options) =>
    Array.from(study.plays(solver, "at?", { all: true, ...options }), ({ word }) => word);
  assert.deepEqual(words({ sort: "length", limit: 2 }), ["bat", "cat"]);
  assert.deepEqual(words({ sort: "blank" }), ["at", "bat", "tab", "cat", "ax"]);
  assert.deepEqual(
    study.stems(solver.plays("at?")).map(({ blanks, plays }) => [blanks, plays.length]),
    [[["b"], 2], [["c"], 1]],
  );
  assert.deepEqual(solver.hooks("at").front, ["b", "c"]);
});

Deno.test("a language with no tiles has the orders that need none", () => {
  const study = new Study({ lang: "ja" });
  const rows = [{ word: "ねこ" }, { word: "さくら" }];
  assert.deepEqual(study.ordered(rows, "length"), rows.toReversed());
  assert.throws(() => study.ordered(rows, "score"), { option: "lang" });
});

Deno.test("an underscore in a query is one letter, unless it is in a set or an entry", () => {
  const dictionary = new Dictionary(["a_b"]);
  const queries = ["c_t", "a_b", "[_a]_", "cat"];
  assert.deepEqual(queries.map((query) => patternIn(query, dictionary)), [
    "c?t",
    undefined,
    "[_a]?",
    undefined,
  ]);
});

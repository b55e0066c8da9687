import assert from "node:assert/strict";
import { lexiconOf } from "../../../lib/dictionary/dictionary.ts";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import { MoveGenerator } from "../../../lib/scrabble/board/search/generator.ts";
import { wordTableOf } from "../../../lib/scrabble/board/search/word_table.ts";
import { BoardPosition, boardRules, BoardSolver, parseCgp, writeCgp } from "../../../mod.ts";

const CGP = "15/15/15/15/15/15/15/3CRAAlED5/15/15/15/15/15/15/15 DEENOS?/QU 12/74 3";
const dictionary = englishDictionary();
const solver = new BoardSolver(dictionary);

Deno.test("a clone carries the whole of a position, and its rules", () => {
  for (const options of [{}, { game: "wwf", bonus: 9 }, { lang: "es" }]) {
    const rules = boardRules(options);
    const position = parseCgp(CGP, { rules });
    const clone = structuredClone(position);
    const back = BoardPosition.from(clone);
    assert.equal(writeCgp(back), CGP);
    assert.deepEqual(back, position);
    assert.deepEqual(solver.moves(back), solver.moves(position));
    assert.equal(BoardPosition.from(clone, rules).rules, rules);
    assert.deepEqual(BoardPosition.from(clone, boardRules({ bonus: 1 })).rules, rules);
  }
});

Deno.test("searchers share a word table in shared memory, and never write to it", () => {
  const rules = boardRules();
  const table = wordTableOf(lexiconOf(dictionary), rules);
  const shared = Object.fromEntries(
    Object.entries(table).map(([name, array]) => {
      const copy = new array.constructor(new SharedArrayBuffer(array.byteLength));
      copy.set(array);
      return [name, copy];
    }),
  );
  const before = structuredClone(table);
  const searchers = [0, 1].map(() => new MoveGenerator(rules, structuredClone(shared)));
  for (const [i, rack] of ["DEENOS?", "AEINRST", "QU?", "DEENOS?"].entries()) {
    const position = parseCgp(CGP, { rules }).withRack(rack);
    const expected = solver.actions(position, { limit: Infinity });
    assert.ok(expected.length > 10);
    assert.deepEqual(searchers[i % 2].best(position.board, Infinity), expected);
  }
  assert.deepEqual(shared, before);
  assert.deepEqual(table, before);
});

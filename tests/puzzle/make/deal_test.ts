import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Deal } from "../../../lib/puzzle/make/deal.ts";
import { laterCopyOf, seedFor } from "../../../lib/puzzle/make/seeds.ts";
import { check } from "../../support.ts";

Deno.test("no card is dealt again before all have been, and any hand can be had alone", async () => {
  const shape = fc.record({ length: fc.integer({ min: 1, max: 15 }), isLate: fc.boolean() });
  const shapes = fc.array(shape, { minLength: 1, maxLength: 60, size: "max" });
  const size = fc.integer({ min: 1, max: 12 });
  await check(
    fc.property(
      shapes,
      size,
      fc.boolean(),
      fc.boolean(),
      (shapes, size, isBalanced, hasOpening) => {
        const deck = shapes.map((shape, i) => ({ ...shape, key: `${i}` }));
        const opening = hasOpening ? deck.slice(-size) : undefined;
        const newDeal = () =>
          new Deal([...deck, ...deck], { seed: "s", size, isBalanced, opening });
        const deal = newDeal();
        const uses = deck.map(() => 0);
        for (let number = 0; number < 70; number++) {
          const hand = deal.hand(number);
          assert.equal(new Set(hand).size, Math.min(size, deck.length));
          assert.deepEqual(
            newDeal().hand(number).map(({ key }) => key),
            hand.map(({ key }) => key),
          );
          for (const { key } of hand) uses[key]++;
          assert.ok(Math.max(...uses) - Math.min(...uses) <= 1);
        }
      },
    ),
  );
});

Deno.test("a first hand reads little of a deck, and a far one reads it once", () => {
  let read = 0;
  function* deck() {
    for (read = 0; read < 5000; read++) yield { key: `${read}`, length: 5, isLate: false };
  }
  const deal = new Deal(deck(), { seed: "s", size: 7, isBalanced: true });
  deal.hand(0);
  assert.ok(read < 100);
  assert.equal(deal.hand(999_999_999).length, 7);
});

Deno.test("the seeds of a run differ, tell their place, and stay as they are when given back", () => {
  for (
    const seed of ["s", "", "s-2", "s/1", "s/2", "s-2/3", "s/2/3", "s/9", "2026-12-25", "a\n-3"]
  ) {
    const seeds = new Set();
    for (let plan = 0; plan < 3; plan++) {
      for (let copy = 0; copy < 4; copy++) {
        const own = seedFor(seed, plan, copy, 3);
        seeds.add(own);
        assert.deepEqual([seedFor(own, plan, 0, 3), seedFor(own, 0, 0, 1)], [own, own]);
        if (copy > 0) {
          assert.deepEqual(laterCopyOf(own), {
            first: seedFor(seed, plan, 0, 3),
            copy,
          });
        }
      }
    }
    assert.equal(seeds.size, 12, seed);
  }
});

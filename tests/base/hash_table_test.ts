import * as fc from "fast-check";
import assert from "node:assert/strict";
import { HashTable, NONE } from "../../lib/base/hash_table.ts";
import { check, tableOptions } from "../support.ts";

Deno.test("the hash table agrees with Map, and keeps to its load limit", async () => {
  await check(
    fc.property(fc.array(fc.nat(40), { size: "medium" }), tableOptions, (hashes, options) => {
      const table = new HashTable(options);
      const model = Map.groupBy(hashes.keys(), (id) => hashes[id]);
      hashes.forEach((hash, id) => {
        table.insert(id, hash);
        assert.ok(table.size <= table.capacity * options.loadLimit);
      });
      for (let hash = 0; hash <= 40; hash++) {
        const ids = [];
        for (let id = table.first(hash); id !== NONE; id = table.next(id)) ids.push(id);
        assert.deepEqual(ids.sort((a, b) => a - b), model.get(hash) ?? []);
      }
    }),
  );
});

Deno.test("the hash table starts with 53 chains, and grows past a load of 0.8", () => {
  const table = new HashTable();
  for (let id = 0; id < 42; id++) table.insert(id, id);
  assert.equal(table.capacity, 53);
  table.insert(42, 42);
  assert.ok(table.capacity > 100);
});

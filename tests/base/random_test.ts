import assert from "node:assert/strict";
import { Random } from "../../lib/base/random.ts";

Deno.test("the generator's output never changes", () => {
  const random = new Random("wordlink");
  assert.deepEqual(
    [random.bits(), random.bits(), random.below(1000), random.fraction()],
    [-559338012, -38918786, 515, 0.605764172738418],
  );
  assert.deepEqual(random.shuffle([1, 2, 3, 4, 5, 6]), [4, 5, 1, 6, 3, 2]);
});

Deno.test("neighbouring seeds give evenly spread first values", () => {
  const counts = new Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) counts[new Random(`${seed}`).below(10)]++;
  for (const count of counts) assert.ok(count > 880 && count < 1120, `${counts}`);
});

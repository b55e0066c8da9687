import assert from "node:assert/strict";
import { Budget } from "../../lib/base/budget.ts";

Deno.test("a portion shares what is spent, and never outlasts its budget", () => {
  const whole = Budget.unlimited();
  whole.spend(5);
  const outer = whole.portion(10);
  outer.portion(3).spend(4);
  const inner = outer.portion(100);
  assert.deepEqual([outer.left, inner.left, inner.isSpent], [6, 6, false]);
  whole.spend(6);
  assert.deepEqual([whole.isSpent, outer.isSpent, inner.isSpent], [false, true, true]);
});

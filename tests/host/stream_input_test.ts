import assert from "node:assert/strict";
import { toBytes } from "../../lib/base/bytes.ts";
import { StreamInput } from "../../lib/host/stream_input.ts";

Deno.test("the rest of an over-long line is passed over, however many reads it takes", async () => {
  const chunks = [...new Array(5).fill("x".repeat(40_000)), "x\ncat\n"].map(toBytes);
  const input = new StreamInput(() => Promise.resolve(chunks.shift()), undefined, false);
  await assert.rejects(input.readLine(), /64 KiB/);
  assert.deepEqual([await input.readLine(), await input.readLine()], ["cat", undefined]);
});

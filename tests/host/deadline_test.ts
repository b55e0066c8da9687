import assert from "node:assert/strict";
import { finish, outputSync, spawn, until } from "../support.ts";

const KILLED = /Gave up after 0.1 s of waiting for "sleep 30" to end, and killed it/;

Deno.test("a process that outstays its deadline fails whatever waits for it", async () => {
  const sleeper = () => spawn("sleep", ["30"], { seconds: 0.1 });
  await assert.rejects(finish(sleeper()), KILLED);
  const { stdin, stdout } = sleeper();
  await stdin.close();
  await assert.rejects(stdout.getReader().read(), KILLED);
  await assert.rejects(until(() => false, "the moon", 0.01), /waiting for the moon/);
});

// Deno 2.4's `spawnSync` has no timeout, and no test that runs there uses it.
Deno.test(
  "so does one that cannot be awaited",
  { ignore: Deno.version.deno.startsWith("2.4.") },
  () => {
    assert.throws(() => outputSync("sleep", ["30"], 0.1), KILLED);
  },
);

import assert from "node:assert/strict";
import { run } from "../../lib/cli/run.ts";
import { memoryHost } from "../../lib/host/memory_host.ts";
import { filesOf } from "../support.ts";

Deno.test("text is in colour only where the host has it, and JSON never is", async () => {
  async function printed(hasColor, ...flags) {
    const parts = [];
    const stdout = { isTerminal: true, write: (text) => parts.push(text) };
    await run(["search", "cat", ...flags], memoryHost({ files: filesOf({}), stdout, hasColor }));
    return parts.join("");
  }
  assert.equal(await printed(true), '\x1b[32m"cat" is in the dictionary.\x1b[0m\n');
  assert.equal(await printed(false), '"cat" is in the dictionary.\n');
  assert.equal(await printed(true, "--json"), '{"query":"cat","found":true,"matches":["cat"]}\n');
});

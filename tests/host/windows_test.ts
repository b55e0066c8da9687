// Windows's rules, kept here on any system. Nothing in this file has run on Windows itself.
import assert from "node:assert/strict";
import { concatBytes, toBytes, toText } from "../../lib/base/bytes.ts";
import { DenoFiles } from "../../lib/host/deno_files.ts";
import { spawn, testInFolder } from "../support.ts";

const files = new DenoFiles(undefined, true);
const prepended = (line) => (old) => Promise.resolve(concatBytes([toBytes(line), old]));

testInFolder("by Windows's rules, writers that replace a list take turns", async (folder) => {
  const path = `${folder}/l.txt`;
  const lines = Array.from({ length: 12 }, (_, i) => `word${i}\n`);
  Deno.writeTextFileSync(path, "first\n");
  await Promise.all(lines.map((line) => files.update(path, prepended(line))));
  assert.deepEqual(toText(files.read(path)).match(/.+\n/g).sort(), ["first\n", ...lines].sort());
  assert.deepEqual(files.list(folder), [".l.txt.lock", "l.txt"]);
});

testInFolder("by Windows's rules, a list is closed before it is renamed over", async (folder) => {
  const path = `${folder}/l.txt`;
  Deno.writeTextFileSync(path, "first\n");
  const { openSync, renameSync } = Deno;
  const opened = [];
  const isOpen = (file) => {
    try {
      return !!file.statSync();
    } catch {
      return false;
    }
  };
  let openAtRename;
  Deno.openSync = (name, options) => {
    const file = openSync(name, options);
    if (!name.endsWith(".lock")) opened.push(file);
    return file;
  };
  Deno.renameSync = (from, to) => {
    openAtRename = opened.map(isOpen);
    renameSync(from, to);
  };
  try {
    await files.update(path, prepended("new\n"));
  } finally {
    Object.assign(Deno, { openSync, renameSync });
  }
  assert.deepEqual(openAtRename, [false, false]);
});

testInFolder("by Windows's rules, a reader waits for a writer", async (folder) => {
  const path = `${folder}/l.txt`;
  const code = `const file = Deno.openSync(Deno.args[0], { write: true, create: true });
    file.lockSync(true);
    console.log("locked");
    setTimeout(() => file.writeSync(new TextEncoder().encode("late")), 300);`;
  const child = spawn(Deno.execPath(), ["eval", code, path]);
  const reader = child.stdout.getReader();
  await reader.read();
  assert.equal(toText(files.read(path)), "late");
  await Promise.all([reader.cancel(), child.stderr.cancel(), child.stdin.close(), child.status]);
});

testInFolder("by Windows's rules, names differ by more than case", (folder) => {
  assert.ok(files.isSame(`${folder}/Key.PDF`, `${folder}/key.pdf`));
  assert.ok(!files.isSame(`${folder}/key.pdf`, `${folder}/book.pdf`));
});

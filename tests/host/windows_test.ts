// Windows's rules, kept here on any system. Nothing in this file has run on Windows itself.
import assert from "node:assert/strict";
import { concatBytes, toBytes, toText } from "../../lib/base/bytes.ts";
import { DenoFiles } from "../../lib/host/deno_files.ts";
import { findProgram, finish, ROOT, skipsWithout, spawn, testInFolder } from "../support.ts";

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

testInFolder("a list is saved though its open file has a mode of 0", async (folder) => {
  const path = `${folder}/l.txt`;
  Deno.writeTextFileSync(path, "first\n");
  const { mode } = Deno.statSync(path);
  const { prototype } = Deno.FsFile;
  const { statSync } = prototype;
  prototype.statSync = function () {
    return { ...statSync.call(this), mode: 0 };
  };
  try {
    await files.update(path, prepended("new\n"));
  } finally {
    prototype.statSync = statSync;
  }
  assert.deepEqual([toText(files.read(path)), Deno.statSync(path).mode], ["new\nfirst\n", mode]);
});

const node = findProgram("node");
/** The `deno.cmd` of a global install, of a local one, and as Deno's own installer rewrites it. */
const SHIMS = [
  [".", '"%_prog%"  "%dp0%\\node_modules\\deno\\bin.cjs" %*', "bin.cjs"],
  ["node_modules/.bin", '"%_prog%"  "%dp0%\\..\\deno\\bin.cjs" %*', "deno.exe"],
  ["node_modules/.bin", '@"%~dp0..\\deno\\deno.exe" %*', "deno.exe"],
  ["node_modules/deno", "", "deno.exe"],
];

for (const [onPath, shim, program] of skipsWithout(node, "Node") ? [] : SHIMS) {
  testInFolder(`by Windows's rules, the npm command finds ${program}: ${shim}`, async (folder) => {
    const write = (name, text) =>
      Deno.writeTextFileSync(`${folder}/${name}`, text, { mode: 0o755 });
    for (const name of [".bin", "deno"]) {
      Deno.mkdirSync(`${folder}/node_modules/${name}`, { recursive: true });
    }
    write(`${onPath}/deno.cmd`, `@ECHO off\r\n${shim}\r\n`);
    write(`node_modules/deno/${program}`, `#!${node}\nconsole.log(process.argv.at(-1));`);
    write("windows.cjs", 'Object.defineProperty(process, "platform", { value: "win32" });');
    write("bin.mjs", Deno.readTextFileSync(`${ROOT}scripts/npm_bin.js`));
    const child = spawn(node, ["-r", "./windows.cjs", "bin.mjs", 'a&b "%c%"'], {
      cwd: folder,
      env: { PATH: `${folder}/missing:${folder}/${onPath}` },
    });
    assert.equal((await finish(child)).stdout, 'a&b "%c%"\n');
  });
}

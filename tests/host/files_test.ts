import assert from "node:assert/strict";
import { toBytes } from "../../lib/base/bytes.ts";
import { finish, MAIN, spawn, start, testInFolder, until, withDeadline } from "../support.ts";

const LIST = "cow\ngoat\nsheep\n";

const read = (cwd, name) => Deno.readTextFileSync(`${cwd}/${name}`);
const write = (cwd, name, text) => Deno.writeTextFileSync(`${cwd}/${name}`, text);
const link = (cwd, name, target) => Deno.symlinkSync(target, `${cwd}/${name}`);
const names = (cwd) => Array.from(Deno.readDirSync(cwd), ({ name }) => name).sort();
const run = (cwd, line, stdin?) => finish(start(line.split(" "), { cwd }), stdin);

/** Runs a line of the shell, in which `wordlink` is this checkout. */
function shell(cwd, line) {
  const definition = 'wordlink() { exec "$0" run --quiet -RW "$MAIN" "$@"; }';
  const args = ["-c", `${definition}; ${line}`, Deno.execPath()];
  return finish(spawn("sh", args, { env: { MAIN }, cwd }));
}

/** Presses Ctrl-C while stdin stays open, and returns the exit code that a shell would show. */
async function interrupt(child) {
  child.kill("SIGINT");
  try {
    return (await withDeadline(child.status, "Ctrl-C to end the command", 10)).code;
  } finally {
    child.kill("SIGKILL");
    await finish(child);
  }
}

testInFolder("runs that share an --out-dir keep every puzzle", async (cwd) => {
  write(cwd, "l.txt", LIST);
  const runs = [..."abcdefgh"].map((seed) =>
    run(cwd, `wordsearch l.txt --count 50 --out-dir out --format json --seed ${seed}`)
  );
  assert.deepEqual((await Promise.all(runs)).map(({ exit }) => exit), new Array(8).fill(0));
  const kept = names(`${cwd}/out`).map((name) => JSON.parse(read(cwd, `out/${name}`)).seed);
  assert.deepEqual([kept.length, new Set(kept).size], [400, 400]);
});

testInFolder("--record replaces only a whole transcript", async (cwd) => {
  const notes = "$ wordlink search cat\nAsk Sam about the long words.\n";
  write(cwd, "notes.txt", notes);
  const { exit, stderr } = await run(cwd, "search cat --record notes.txt");
  assert.deepEqual([exit, read(cwd, "notes.txt")], [2, notes]);
  assert.match(stderr, /it is not a transcript/);
  write(cwd, "comments.txt", "# Ask Sam about the long words.\n");
  assert.equal((await run(cwd, "search cat --record comments.txt")).exit, 2);
  write(cwd, "old.transcript", "$ wordlink search dog\n| whatever\n");
  assert.equal((await run(cwd, "search cat --record old.transcript")).exit, 0);
  assert.match(read(cwd, "old.transcript"), /search cat/);
});

testInFolder("no output may be an input or another output, by any path", async (cwd) => {
  const session = "$ wordlink search cat\n";
  write(cwd, "l.txt", LIST);
  write(cwd, "t.transcript", session);
  write(cwd, "empty.txt", "");
  Deno.mkdirSync(`${cwd}/lists`);
  write(cwd, "lists/a.txt", LIST);
  Deno.linkSync(`${cwd}/l.txt`, `${cwd}/hard.txt`);
  link(cwd, "soft.txt", "l.txt");
  link(cwd, "dangling.txt", "new.txt");
  link(cwd, "here", ".");
  const before = names(cwd);
  for (
    const line of [
      "wordsearch - -o l.txt < l.txt",
      "wordsearch - -o soft.txt < hard.txt",
      "wordsearch l.txt -o here/hard.txt",
      "wordsearch lists -o lists/../lists/a.txt",
      "wordsearch lists --avoid l.txt -o soft.txt",
      "wordsearch l.txt -o new.txt --record ./new.txt",
      "wordsearch l.txt -onew.txt --record dangling.txt",
      "save l.txt --output=here/new.txt --record new.txt",
      "summary empty.txt --record here/empty.txt",
      "add new.txt cat --create --record dangling.txt",
      "batch --record t.transcript < t.transcript",
      "replay t.transcript --record here/t.transcript",
    ]
  ) {
    const { exit, stderr } = await shell(cwd, `wordlink ${line}`);
    assert.match(stderr, /Cannot (write|record to)/, line);
    assert.deepEqual([exit, names(cwd)], [2, before], line);
    const contents = ["l.txt", "lists/a.txt", "t.transcript", "empty.txt"].map((n) => read(cwd, n));
    assert.deepEqual(contents, [LIST, LIST, session, ""], line);
  }
});

testInFolder("-o writes through a dangling link", async (cwd) => {
  write(cwd, "l.txt", LIST);
  Deno.mkdirSync(`${cwd}/sub`);
  link(cwd, "sub/first", "../second");
  link(cwd, "second", "sub/real.txt");
  assert.equal((await run(cwd, "save l.txt -o sub/first")).exit, 0);
  assert.equal(read(cwd, "sub/real.txt"), LIST);
  assert.ok(Deno.lstatSync(`${cwd}/sub/first`).isSymlink);
});

testInFolder("add under a limit on file sizes leaves no half word", async (cwd) => {
  // The limit falls inside the new word. It is far above the size of Deno's own caches.
  const size = 64 * 1024 * 1024;
  const list = `cow\n#${" ".repeat(size - 10)}\n`;
  write(cwd, "l.txt", list);
  const { exit, stderr } = await shell(cwd, `ulimit -f ${size / 512}; wordlink add l.txt sycamore`);
  assert.match(stderr, /Cannot write l.txt: file too large/);
  assert.deepEqual([exit, read(cwd, "l.txt") === list, names(cwd)], [2, true, ["l.txt"]]);
});

testInFolder("Ctrl-C during a long run leaves the old file, and no other", async (cwd) => {
  write(cwd, "l.txt", LIST);
  write(cwd, "out.txt", "old\n");
  const child = start("wordsearch l.txt --size 40 --count 1000000 -o out.txt".split(" "), { cwd });
  const hasGrown = (name) => {
    try {
      return name.endsWith(".tmp") && Deno.statSync(`${cwd}/${name}`).size > 0;
    } catch {
      return false;
    }
  };
  await until(() => names(cwd).some(hasGrown), "the temporary file to grow");
  assert.equal(await interrupt(child), 130);
  assert.deepEqual([names(cwd), read(cwd, "out.txt")], [["l.txt", "out.txt"], "old\n"]);
});

testInFolder("Ctrl-C while a folder fills leaves only whole puzzles", async (cwd) => {
  write(cwd, "l.txt", LIST);
  const line = "wordsearch l.txt --count 20000 --out-dir . --format json";
  const child = start(line.split(" "), { cwd });
  await until(() => names(cwd).length > 20, "twenty puzzles");
  assert.equal(await interrupt(child), 130);
  for (const name of names(cwd).filter((name) => name !== "l.txt")) {
    assert.match(name, /^l(-\d+)?\.json$/);
    assert.equal(JSON.parse(read(cwd, name)).words.length, 3);
  }
});

testInFolder("Ctrl-C ends a recording at its last whole turn, and it replays", async (cwd) => {
  write(cwd, "l.txt", "apple\negg\ngoat\ntiger\n");
  write(cwd, "g.transcript", "");
  const child = start("play l.txt --players 2 --record g.transcript".split(" "), { cwd });
  const writer = child.stdin.getWriter();
  await writer.write(toBytes("apple\negg\ngo"));
  writer.releaseLock();
  await until(() => /> egg\n[^]*\? 130\n$/.test(read(cwd, "g.transcript")), "two turns");
  assert.equal(await interrupt(child), 130);
  assert.deepEqual(names(cwd), ["g.transcript", "l.txt"]);
  assert.match(read(cwd, "g.transcript"), /> egg\n(\|.*\n)*\? 130\n$/);
  assert.equal((await run(cwd, "replay g.transcript")).exit, 0);
});

testInFolder("a recording that will not replay says so, and no other does", async (cwd) => {
  Deno.mkdirSync(`${cwd}/lists`);
  Deno.mkdirSync(`${cwd}/hollow`);
  write(cwd, "lists/a.txt", LIST);
  link(cwd, "soft.txt", "lists/a.txt");
  Deno.writeFileSync(`${cwd}/latin.txt`, Uint8Array.from([0x63, 0x61, 0x66, 0xe9, 0x0a]));
  const verdicts = new Set();
  for (
    const line of [
      "summary lists",
      "summary hollow",
      "wordsearch lists",
      "summary soft.txt",
      "wordsearch soft.txt -o lists/a.txt",
      "save - -o - < latin.txt",
      "search lists/a.txt < latin.txt",
    ]
  ) {
    const { stderr } = await shell(cwd, `wordlink ${line} --record r.transcript`);
    const fails = (await run(cwd, "replay r.transcript")).exit !== 0;
    assert.equal(stderr.includes("will not replay"), fails, line);
    verdicts.add(fails);
  }
  assert.equal(verdicts.size, 2);
});

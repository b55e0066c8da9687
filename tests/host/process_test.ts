import assert from "node:assert/strict";
import { toBytes, toText } from "../../lib/base/bytes.ts";
import { finish, MAIN, spawn, start, testInFolder } from "../support.ts";

const read = (cwd, name) => Deno.readTextFileSync(`${cwd}/${name}`);
const write = (cwd, name, text) => Deno.writeTextFileSync(`${cwd}/${name}`, text);
const names = (cwd) => Array.from(Deno.readDirSync(cwd), ({ name }) => name).sort();
const numbered = (count, form) => Array.from({ length: count }, (_, i) => form(i));

/** Talks to a process while its stdin stays open. */
function converse(child) {
  const writer = child.stdin.getWriter();
  const reader = child.stdout.getReader();
  return {
    async say(line, until) {
      await writer.write(toBytes(line));
      let heard = "";
      while (!until.test(heard)) {
        const { done, value } = await reader.read();
        assert.ok(!done, heard);
        heard += toText(value);
      }
      return heard;
    },
    end() {
      writer.releaseLock();
      reader.releaseLock();
      return finish(child);
    },
  };
}

/** Kills a process as soon as its temporary file appears, and says whether that was in time. */
async function killDuringWrite(cwd, args) {
  const watcher = Deno.watchFs(cwd);
  const child = start(args, { cwd });
  const ended = finish(child).finally(() => watcher.close());
  for await (const { paths } of watcher) {
    if (paths.some((path) => path.endsWith(".tmp"))) child.kill("SIGKILL");
  }
  return (await ended).exit !== 0;
}

testInFolder("many writers at once keep every word", async (cwd) => {
  write(cwd, "d.txt", "old\n\n");
  const wordsOf = (writer) => numbered(10, (i) => `w${writer}x${i}`);
  const results = await Promise.all(
    numbered(
      12,
      (writer) =>
        writer % 3 === 0 ? finish(start(["add", "d.txt", ...wordsOf(writer)], { cwd })) : finish(
          start(["batch", "d.txt"], { cwd }),
          wordsOf(writer).map((word) => `add ${word}\nsave --sort\n`).join(""),
        ),
    ),
  );
  assert.deepEqual(results.map(({ exit }) => exit), numbered(12, () => 0));
  assert.deepEqual(
    read(cwd, "d.txt").split("\n").filter(Boolean).sort(),
    ["old", ...numbered(12, wordsOf).flat()].sort(),
  );
});

testInFolder("a kill during save leaves the old list or the new", async (cwd) => {
  const tidy = numbered(300_000, (i) => `word${i}\n`).join("");
  const untidy = `\n${tidy}`;
  let kills = 0;
  for (let round = 0; round < 20 && kills < 3; round++) {
    write(cwd, "d.txt", untidy);
    if (await killDuringWrite(cwd, ["save", "d.txt"])) kills++;
    assert.ok([tidy, untidy].includes(read(cwd, "d.txt")));
  }
  assert.ok(kills > 0);
  write(cwd, "d.txt", untidy);
  await finish(start(["save", "d.txt"], { cwd }));
  assert.deepEqual(names(cwd), ["d.txt"]);
});

testInFolder("a kill during update leaves the transcript whole", async (cwd) => {
  const bare = "$ wordlink search 's*'\n# end\n";
  write(cwd, "t.transcript", bare);
  await finish(start(["replay", "t.transcript", "--update"], { cwd }));
  const full = read(cwd, "t.transcript");
  assert.ok(full.length > 100_000);
  write(cwd, "t.transcript", bare);
  await killDuringWrite(cwd, ["replay", "t.transcript", "--update"]);
  assert.ok([bare, full].includes(read(cwd, "t.transcript")));
});

testInFolder("a write that fails part-way changes nothing", async (cwd) => {
  // The limit on a file's size stands in for a full disk. It is 64 blocks of 512 bytes.
  const limit = ["-c", 'trap "" XFSZ; ulimit -f 64; exec "$@"', "sh", Deno.execPath()];
  const limited = (...args) =>
    finish(spawn("sh", [...limit, "run", "-RW", "--no-code-cache", MAIN, ...args], { cwd }));
  const list = numbered(4095, (i) => `w${String(i).padStart(6, "0")}\n`).join("");
  for (
    const [content, args] of [[list, ["add", "d.txt", "extraordinarily"]], [
      `\n${list}extraordinarily\n`,
      ["save", "d.txt"],
    ]]
  ) {
    write(cwd, "d.txt", content);
    await finish(start([args[0], "--help"]));
    const { exit, stdout, stderr } = await limited(...args);
    assert.deepEqual([exit, stdout, read(cwd, "d.txt") === content, names(cwd)], [
      2,
      "",
      true,
      ["d.txt"],
    ]);
    assert.match(stderr, /^wordlink: Cannot write d.txt: file too large.\n$/);
  }
});

testInFolder(
  "save keeps the mode and the symlink, and refuses a read-only file or its own source",
  async (cwd) => {
    write(cwd, "real.txt", "b\n\na\n");
    Deno.chmodSync(`${cwd}/real.txt`, 0o660);
    Deno.symlinkSync("real.txt", `${cwd}/link.txt`);
    assert.equal((await finish(start(["save", "link.txt"], { cwd }))).exit, 0);
    assert.ok(Deno.lstatSync(`${cwd}/link.txt`).isSymlink);
    assert.equal(Deno.statSync(`${cwd}/real.txt`).mode & 0o777, 0o660);
    assert.match(
      (await finish(start(["save", "real.txt", "-o", "link.txt"], { cwd }))).stderr,
      /onto itself/,
    );
    Deno.chmodSync(`${cwd}/real.txt`, 0o444);
    for (const args of [["add", "real.txt", "c"], ["save", "link.txt", "--sort"]]) {
      const { exit, stderr } = await finish(start(args, { cwd }));
      assert.deepEqual([exit, /read-only/.test(stderr)], [2, true]);
    }
    assert.equal(read(cwd, "real.txt"), "b\na\n");
  },
);

testInFolder("the menu converses, and saving keeps what others added meanwhile", async (cwd) => {
  write(cwd, "d.txt", "cat\n");
  const talk = converse(start(["play", "d.txt"], { cwd }));
  await talk.say("5\n", /\(1-20 char\): $/);
  await finish(start(["add", "d.txt", "theirs"], { cwd }));
  await talk.say("mine\n6\n", /saved[^]*\(1-7\): $/);
  assert.equal((await talk.end()).exit, 0);
  assert.equal(read(cwd, "d.txt"), "cat\ntheirs\nmine\n");
});

testInFolder("a JSON batch answers each line while stdin is open", async (cwd) => {
  write(cwd, "d.txt", "apple\nelephant\n");
  const talk = converse(start(["batch", "d.txt", "--json"], { cwd }));
  const ask = async (line) => JSON.parse(await talk.say(`${line}\n`, /\n$/));
  assert.equal((await ask("search apple")).results[0].found, true);
  assert.match((await ask("serach")).error, /"search"/);
  assert.match((await ask("x".repeat(70_000))).error, /64 KiB/);
  assert.match(await talk.say("play\napple\n", /"elephant".*\n$/), /"next":"t"/);
  assert.match(await talk.say("\n", /"exit".*\n$/), /"winner":"computer".*\n{"line":4,"exit":0/);
  assert.equal((await talk.end()).exit, 2);
});

testInFolder("permissions: none for the built-in list, and a missing one is named", async (cwd) => {
  write(cwd, "d.txt", "cat\n");
  const withFlags = (flags, ...args) => finish(start(args, { cwd, flags }));
  for (
    const args of [["search", "cat"], ["anagram", "tac"], ["wordsearch", "--format", "html"], [
      "play",
    ]]
  ) {
    assert.equal((await withFlags([], ...args)).exit, 0);
  }
  assert.match(
    (await withFlags([], "play", "d.txt")).stderr,
    /^wordlink: .*--allow-read \(-R\).*\n$/,
  );
  assert.match(
    (await withFlags([], "wordsearch", "--format", "pdf")).stderr,
    /^wordlink: .*--allow-read \(-R\).*\n$/,
  );
  assert.match(
    (await withFlags(["-R"], "add", "d.txt", "dog")).stderr,
    /^wordlink: .*--allow-write \(-W\).*\n$/,
  );
  assert.equal((await withFlags(["-R"], "add", "d.txt", "cat")).exit, 1);
  assert.equal((await withFlags(["-RW"], "wordsearch", "d.txt", "-o", "p.pdf")).exit, 0);
});

Deno.test("a closed pipe ends endless work, quietly", async () => {
  for (
    const args of [["anagram", "--phrase", "the quick brown fox jumps over the lazy dog"], [
      "wordsearch",
      "--count",
      "1000000",
    ]]
  ) {
    const child = start(args);
    const reader = child.stdout.getReader();
    await reader.read();
    await reader.cancel();
    await child.stdin.close();
    assert.deepEqual([await new Response(child.stderr).text(), (await child.status).code], ["", 0]);
  }
});

testInFolder(
  "a recording replays elsewhere after its list has changed, and touches no file",
  async (cwd) => {
    write(cwd, "d.txt", "apple\nelephant\neel\near\n");
    Deno.mkdirSync(`${cwd}/other`);
    const recording = start(["play", `${cwd}/d.txt`, "--record", "other/g.transcript"], { cwd });
    await finish(recording, "1\napple\n\n5\ntaxi\n6\n7\n");
    write(cwd, "d.txt", "changed\n");
    const { stdout } = await finish(start(["replay", "g.transcript"], { cwd: `${cwd}/other` }));
    assert.deepEqual([stdout, read(cwd, "d.txt"), names(`${cwd}/other`)], [
      "1 passed, 0 failed\n",
      "changed\n",
      ["g.transcript"],
    ]);
  },
);

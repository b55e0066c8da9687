import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { toBytes, toText } from "../../../lib/base/bytes.ts";
import { Random } from "../../../lib/base/random.ts";
import { Cards, localDay } from "../../../lib/quiz/mod.ts";
import { cli, filesOf, finish, fixture, jsonLines, start, testInFolder } from "../../support.ts";

const WORDS = "eat\ntea\nate\nox\nquiz\nParis\npairs\nseat\n";
const DAY = ["--today", "2027-03-01"];
const quiz = (files, stdin, ...flags) =>
  cli(["quiz", "w.txt", "--cards", "c.jsonl", "--json", ...DAY, ...flags], { files, stdin });

Deno.test("judge gives one verdict, and the same words whichever one failed", async () => {
  const files = filesOf({ "w.txt": WORDS });
  const judged = (...words) => cli(["judge", "w.txt", ...words], { files });
  assert.deepEqual(await judged("EAT", "ox", "--json"), {
    exit: 0,
    stdout: '{"words":["EAT","ox"],"valid":true}\n',
    stderr: "",
  });
  for (const word of ["eta", "paris", "e?t", "x"]) {
    assert.deepEqual(await judged("ox", word), {
      exit: 1,
      stdout: `The play is NOT valid: ox, ${word}\n`,
      stderr: "",
    });
  }
  assert.equal((await judged("paris", "--names")).exit, 0);
  const piped = await cli(["judge", "w.txt", "--json"], { files, stdin: "ox, eat\n\nox xo\n" });
  assert.deepEqual([piped.exit, jsonLines(piped.stdout).map(({ valid }) => valid)], [1, [
    true,
    false,
  ]]);
});

Deno.test("--ranks takes rows after --sort, and --alphagrams gives a set all its words", async () => {
  const files = filesOf({ "w.txt": WORDS });
  const search = async (...flags) => {
    const { exit, stdout, stderr } = await cli(["search", "w.txt", "--json", ...flags], { files });
    return exit === 2 ? stderr : { exit, ...JSON.parse(stdout) };
  };
  assert.deepEqual((await search("t*", "--alphagrams")).alphagrams, [{
    letters: "AET",
    words: ["ate", "eat", "tea"],
  }]);
  assert.deepEqual((await search("p*", "--alphagrams")).matches, ["pairs"]);
  for (const flags of [[], ["--alphagrams"]]) {
    const all = await search("*", "--sort", "probability", ...flags);
    const some = await search(
      "*",
      "--sort",
      "probability",
      "--ranks",
      "2-4",
      "--limit",
      "2",
      ...flags,
    );
    const key = flags.length > 0 ? "alphagrams" : "matches";
    assert.deepEqual([some[key], some.ranks], [all[key].slice(1, 3), [2, 3]]);
  }
  const byLetters = await search("*", "--alphagrams", "--sort", "alpha", "--ranks", "2-");
  assert.deepEqual(byLetters.alphagrams.map(({ letters }) => letters), [
    "AET",
    "AIPRS",
    "IQUZ",
    "OX",
  ]);
  assert.equal((await search("*", "--ranks", "20-30")).exit, 1);
  for (const ranks of ["0-3", "3-2", "x", "-4"]) {
    assert.match(await search("*", `--ranks=${ranks}`), /--ranks takes a range/);
  }
});

Deno.test("a file that is not cards, or is a later release's, is never written to", async () => {
  for (
    const [content, error] of [[WORDS, /c.jsonl is not a cards file/], [
      '{"wordlink":"cards","version":2}\n',
      /version 2/,
    ]]
  ) {
    for (const flags of [[], ["--import", "old.jsonl"], ["--stats"]]) {
      const files = filesOf({
        "w.txt": WORDS,
        "c.jsonl": content,
        "old.jsonl": fixture("cards/version-1.jsonl"),
      });
      const { exit, stderr } = await quiz(files, "\n", ...flags);
      assert.deepEqual([exit, toText(files.get("c.jsonl"))], [2, content]);
      assert.match(stderr, error);
    }
  }
  const files = filesOf({ "w.txt": WORDS });
  for (const flags of [["--stats"], ["--import", "w.txt"], ["--today", "2027-02-30"]]) {
    assert.deepEqual([(await quiz(files, "\n", ...flags)).exit, files.get("c.jsonl")], [
      2,
      undefined,
    ]);
  }
});

Deno.test("a torn last line is told of once, and the next answer takes its place", async () => {
  const whole = toText(fixture("cards/version-1.jsonl"));
  for (const [content, isTorn] of [[`${whole}{"question":"AE`, true], [whole.trimEnd(), false]]) {
    const files = filesOf({ "w.txt": WORDS, "c.jsonl": content });
    assert.equal(/torn/.test((await quiz(files, "\n")).stderr), isTorn);
    const text = toText(files.get("c.jsonl"));
    assert.ok(text.startsWith(whole));
    assert.equal(jsonLines(text.slice(whole.length)).length, 1);
  }
});

Deno.test("a recording keeps the date, and replays with its cards", async () => {
  const files = filesOf({ "w.txt": WORDS, "c.jsonl": fixture("cards/version-1.jsonl") });
  const args = ["quiz", "w.txt", "--cards", "c.jsonl", "--record", "quiz.transcript"];
  const before = localDay();
  await cli(args, { files, stdin: "\nox\n\n" });
  assert.match(toText(files.get("quiz.transcript")), RegExp(`--today (${before}|${localDay()})`));
  assert.equal((await cli(["replay", "quiz.transcript"], { files })).exit, 0);
});

function database(path, sql) {
  const opened = new DatabaseSync(path);
  opened.exec(sql);
  opened.close();
  return Deno.readFileSync(path);
}

testInFolder("Zyzzyva's cards come in with their dates, once", async (cwd) => {
  const at = (day) => Date.parse(`${day}T18:00Z`) / 1000;
  const anagrams = database(
    `${cwd}/a.db`,
    `CREATE TABLE questions (question, correct, incorrect, streak, last_correct, difficulty, cardbox, next_scheduled);
    INSERT INTO questions VALUES ('AET', 9, 1, 6, ${at("2027-01-01")}, 0, 6, ${at("2027-03-01")}),
      ('OX', 1, 7, -2, 0, 0, 0, ${at("2027-02-01")}), ('IQUZ', 3, 0, 3, ${
      at("2027-02-27")
    }, 0, 3, ${at("2027-03-11")}),
      ('AIPRS', 1, 0, 1, 0, 0, NULL, NULL)`,
  );
  const other = database(`${cwd}/b.db`, "CREATE TABLE words (word)");
  const files = filesOf({
    "w.txt": WORDS,
    "Anagrams.db": anagrams,
    "other.db": other,
    "cut.db": anagrams.slice(0, 200),
  });
  const first = await quiz(files, "", "--import", "Anagrams.db");
  assert.deepEqual(JSON.parse(first.stdout), { added: 3, cards: 3, due: 2 });
  assert.match(first.stderr, /left out 1 question/);
  const content = toText(files.get("c.jsonl"));
  assert.equal(
    JSON.parse((await quiz(files, "", "--import", "Anagrams.db", "--today", "2028-01-01")).stdout)
      .added,
    0,
  );
  for (const name of ["other.db", "cut.db"]) {
    assert.match(
      (await quiz(files, "", "--import", name)).stderr,
      RegExp(`${name} is not Zyzzyva's`),
    );
  }
  assert.equal(toText(files.get("c.jsonl")), content);
  assert.deepEqual(JSON.parse((await quiz(files, "", "--stats")).stdout).hardest, ["OX"]);
  const [, weak, , strong] = jsonLines(
    (await quiz(files, "ox\neat tea ate\n", "--new", "0")).stdout,
  );
  assert.deepEqual([weak.question, strong.question], ["OX", "AET"]);
  assert.ok(weak.due < "2027-03-20" && strong.due > "2027-06-01", `${weak.due} ${strong.due}`);
});

testInFolder(
  "quizzes that share a file, and are killed, keep every answer that they showed",
  async (cwd) => {
    const random = new Random("kills");
    Deno.writeTextFileSync(`${cwd}/w.txt`, WORDS);
    /** It gives up on every question, so it never ends. Returns the outcomes that were shown. */
    const killedAfter = async (outcomes) => {
      const child = start(["quiz", "w.txt", "--cards", "c.jsonl", "--json"], { cwd });
      const writer = child.stdin.getWriter();
      await writer.write(toBytes("\n".repeat(4000)));
      let shown = "";
      const count = () => shown.split('"missed"').length - 1;
      for await (const chunk of child.stdout.values({ preventCancel: true })) {
        shown += toText(chunk);
        if (count() >= outcomes) child.kill("SIGKILL");
      }
      writer.releaseLock();
      assert.equal((await finish(child)).stderr, "");
      return count();
    };
    let shown = 0;
    for (let round = 0; round < 2; round++) {
      const counts = await Promise.all([0, 1, 2].map(() => killedAfter(20 + random.below(100))));
      shown += counts.reduce((sum, count) => sum + count);
    }
    const text = Deno.readTextFileSync(`${cwd}/c.jsonl`);
    const { count, notices } = new Cards().take(text);
    assert.deepEqual(notices, []);
    assert.ok(count >= shown && count <= shown + 6, `${count} kept, and ${shown} shown`);
    // Each answer followed on from the one before, whoever gave that.
    const numbers = jsonLines(text).filter(({ question }) => question === "OX").map(({ n }) => n);
    assert.deepEqual(numbers, numbers.map((_, i) => i + 1));
  },
);

import assert from "node:assert/strict";
import { toBytes, toText } from "../../../lib/base/bytes.ts";
import { run } from "../../../lib/cli/run.ts";
import { memoryHost } from "../../../lib/host/memory_host.ts";
import { StreamInput } from "../../../lib/host/stream_input.ts";
import { cli, filesOf, jsonLines } from "../../support.ts";

const listOf = (words) => filesOf({ "l.txt": words.replaceAll(",", "\n") });

async function turns(words, flags, typed = "") {
  const args = ["play", "l.txt", "--json", ...flags.split(" ")];
  const { exit, stdout, stderr } = await cli(args, {
    files: listOf(words),
    stdin: typed.replaceAll(",", "\n"),
  });
  assert.deepEqual([exit, stderr], [0, ""]);
  return jsonLines(stdout);
}

Deno.test("a slip costs a life, and near spellings are offered", async () => {
  const [, slip, retry] = await turns(
    "apple,elephant,tiger",
    "--players 2 --lives 2",
    "apple,elefant,elephant",
  );
  assert.deepEqual(slip, {
    player: "player 2",
    word: "elefant",
    next: "e",
    fault: "unknown-word",
    lives: 1,
    near: ["elephant"],
  });
  assert.deepEqual(retry, { player: "player 2", word: "elephant", next: "t", lives: 1 });
});

Deno.test("spaces may be wrong only with lives to spare", async () => {
  const second = async (flags) => (await turns("ice cream,milk,kiwi", flags, "kiwi,icecream"))[1];
  assert.equal((await second("--players 2 --lives 2")).word, "ice cream");
  assert.equal((await second("--players 2 --lives 1")).reason, "unknown-word");
});

Deno.test("the round is finished, and the highest score wins", async () => {
  const all = await turns("ant,tiger,rat,toad,dog", "--names A,B --to 8", "ant,tiger,rat,toad");
  assert.deepEqual(all.map(({ score }) => score), [3, 5, 6, 9]);
  assert.deepEqual(all[3], {
    player: "B",
    word: "toad",
    next: null,
    score: 9,
    winner: "B",
    reason: "points",
  });
});

Deno.test("the next player goes on from the letter of one who is out", async () => {
  assert.deepEqual(await turns("apple,era,ant,toe", "--names A,B,C", "apple,zzz,era,ant,,"), [
    { player: "A", word: "apple", next: "e" },
    { player: "B", word: "zzz", next: "e", fault: "unknown-word", out: true },
    { player: "C", word: "era", next: "a" },
    { player: "A", word: "ant", next: "t" },
    { player: "C", word: null, next: null, winner: "A", reason: "gave-up" },
  ]);
});

Deno.test("a judged move is answered, and the words before it score", async () => {
  const words = "apple,lemon,onion,egg,goat,toad";
  assert.equal((await turns(words, "--link 2 --after apple --move egg"))[0].reason, "wrong-letter");
  assert.deepEqual(await turns(words, "--family --after apple,egg --move goat"), [
    { player: "player", word: "goat", next: "t", lives: 3, score: 9 },
    { player: "computer", word: "toad", next: null, lives: 3, score: 7 },
  ]);
  assert.deepEqual(
    await turns(words, "--names computer,Red --after apple,egg --move goat --to 50 --seed 1").then((
      [turn],
    ) => turn),
    { player: "Red", word: "goat", next: "t", score: 9 },
  );
  assert.equal(
    (await turns(words, "--family --lives 2 --move gaot")).map(({ lives }) => lives).join(),
    "1",
  );
});

Deno.test("one batch serves many games, and reads no line as a move", async () => {
  const stdin =
    "play --after apple --move egg\nplay --move lemon --players 2\nplay --after apple,goat --move toad\nsearch egg";
  const { stdout } = await cli(["batch", "l.txt", "--json"], {
    files: listOf("apple,lemon,egg,goat,toad"),
    stdin,
  });
  const answers = jsonLines(stdout);
  assert.deepEqual(
    answers.map(({ exit, results }) => [exit, results.map(({ word }) => word).join()]),
    [
      [0, "egg,goat"],
      [0, "lemon"],
      [2, ""],
      [0, ""],
    ],
  );
  assert.match(answers[2].error, /"goat" does not start with "e"/);
});

Deno.test("rules that contradict each other get one line, and exit 2", async () => {
  const calls = {
    "--names Red,red": /"red" twice/,
    "--names computer": /1 to 8 people/,
    "--names a,b,c,d,e,f,g,h,i": /not 9/,
    "--players 9": /limit of 8/,
    "--players 3 --names A,B": /--players says 3/,
    "--names A,B --level hard": /--level cannot/,
    "--names A,computer --first computer": /--first cannot/,
    "--after apple --first computer": /person is next/,
    "--move apple --clock 5": /--clock cannot/,
    "--after apple,apple": /already been used/,
    "--after apple,egg --to 3": /already over/,
    "--lives 0": /--lives takes/,
    "--theme animals": /--theme cannot/,
    "--players 1 --link 9": /no words of 9 letters/,
  };
  for (const [flags, message] of Object.entries(calls)) {
    const { exit, stdout, stderr } = await cli(["play", "l.txt", ...flags.split(" ")], {
      files: listOf("apple,egg"),
    });
    assert.deepEqual([exit, stdout, stderr.split("\n").length], [2, "", 2], flags);
    assert.match(stderr, message);
  }
});

Deno.test("a timeout is recorded, replays, and loses no late line", async () => {
  const files = listOf("apple,egg");
  const parts = [];
  let sendLate;
  const reads = [Promise.resolve(toBytes("apple\n")), new Promise((resolve) => sendLate = resolve)];
  const stdout = {
    isTerminal: false,
    write(text) {
      parts.push(text);
      if (text.includes("Time is up")) sendLate(toBytes("egg\n^T\n"));
    },
  };
  const input = new StreamInput(() => reads.shift() ?? Promise.resolve(undefined), stdout, false);
  const args = "play l.txt --players 2 --lives 2 --clock 1 --record t.transcript".split(" ");
  assert.equal(await run(args, memoryHost({ input, files, stdout })), 0);
  const recorded = toText(files.get("t.transcript"));
  assert.match(recorded, /> \^T\n\| Time is up.\n[^]*> egg\n[^]*>"\^T"\n\| "\^T" is not in/);
  files.set(
    "t.transcript",
    toBytes(recorded.replace("--clock 1", "--clock 9999").replace("1 second", "9,999 seconds")),
  );
  assert.equal((await cli(["replay", "t.transcript"], { files })).stdout, "1 passed, 0 failed\n");
});

Deno.test("with no clock, a transcript's ^T is only text", async () => {
  const stdin =
    '@ file l.txt\n: cat\n$ wordlink search l.txt\n> ^T\n| "^T" is NOT in the dictionary.\n> ^D\n? 1\n';
  assert.equal((await cli(["replay"], { stdin })).stdout, "1 passed, 0 failed\n");
});

Deno.test("a list in a language with rules of its own gets a tip, only at a terminal", async () => {
  async function tips(words, isTerminal, ...flags) {
    const heard = [];
    const stderr = { isTerminal, write() {} };
    await run(
      ["summary", "l.txt", ...flags],
      memoryHost({ files: listOf(words), stderr, tip: (text) => heard.push(text) }),
    );
    return heard.join().match(/--lang \w+/)?.[0];
  }
  const lists = { ru: "Казань,Москва", tr: "Iğdır,Rize", el: "Αθήνα,άνθος", ja: "コーヒー,ねこ" };
  for (const [lang, words] of Object.entries(lists)) {
    const heard = [
      await tips(words, true),
      await tips(words, false),
      await tips(words, true, "--lang", lang),
    ];
    assert.deepEqual(heard, [`--lang ${lang}`, undefined, undefined]);
  }
  for (const words of ["cat,café", "Київ,Львів"]) assert.equal(await tips(words, true), undefined);
});

import assert from "node:assert/strict";
import { toText } from "../../../lib/base/bytes.ts";
import { lexiconOf } from "../../../lib/dictionary/dictionary.ts";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import {
  Dictionary,
  lookAhead,
  parseGcg,
  Practice,
  PRACTICE_LEVELS,
  practiceSettingsIn,
  reviewGame,
  sumUpReview,
  writeMove,
} from "../../../mod.ts";
import { fixture } from "../../support.ts";

const english = englishDictionary();
const BRIEFLY = { effort: 0.001 };

async function playOn(practice, turns = Infinity) {
  while (practice.toMove && practice.turns.length < turns) {
    if (practice.toMove === "computer") await practice.reply(BRIEFLY);
    else practice.play(writeMove(practice.hint()));
  }
  return practice;
}

/** A game in which the person opens with a rack that fits a pattern. */
function dealtWith(pattern, dictionary = english, options = {}) {
  for (let seed = 0; seed < 5000; seed++) {
    const practice = new Practice(dictionary, { seed: `${seed}`, first: "you", ...options });
    if (pattern.test(practice.view.position.rack)) return practice;
  }
  assert.fail(`No rack fits ${pattern}.`);
}

const computersWords = ({ turns }) =>
  turns.flatMap(({ player, move }) => player === "computer" ? move.words ?? [] : []);

Deno.test("every saved game passes its review, and carries on as it would have", async () => {
  const settings = [
    { level: "easy" },
    { level: "medium", game: "wwf" },
    { level: "hard", game: "wwf", lang: "de" },
    { level: "hard", lang: "en" },
    { level: "expert", lang: "fr" },
  ];
  for (const [i, options] of settings.entries()) {
    const practice = await playOn(new Practice(english, { ...options, seed: `é\u2028$& ${i}` }), 9);
    const half = practice.toGcg();
    await playOn(practice);
    assert.equal((await playOn(Practice.fromGcg(half, english))).toGcg(), practice.toGcg());
    assert.deepEqual(Practice.fromGcg(practice.toGcg(), english).ending, practice.ending);

    const record = parseGcg(practice.toGcg(), { onNotice: ({ message }) => assert.fail(message) });
    const reviewed = [...reviewGame(record, practice.solver)];
    const { totals, wrong, miscounts } = sumUpReview(record, reviewed);
    assert.deepEqual([wrong, miscounts, reviewed.flatMap(({ unknown }) => unknown)], [[], [], []]);
    const finals = ["You", "Computer"].map((name) => totals.find((sum) => sum.player === name));
    assert.deepEqual(finals.map(({ final }) => final), practice.scores);
  }
});

Deno.test("the seed decides who opens, unless told", () => {
  const opener = (seed, first?) => new Practice(english, { seed, first }).toMove;
  assert.deepEqual(new Set([..."abcdefgh"].map((seed) => opener(seed))).size, 2);
  assert.deepEqual([opener("a", "you"), opener("a", "computer")], ["you", "computer"]);
  assert.throws(() => opener("a", "me"), { option: "first" });
  assert.throws(() => new Practice(english, { level: "best" }), { option: "level" });
});

Deno.test("easy and medium play everyday words, on a user's English list too", async () => {
  const lexicon = lexiconOf(english);
  const isRare = (word) => !lexicon.entries.isCommon(lexicon.find(word)[0]);
  const own = new Dictionary([...english].filter((word) => word.length < 6));
  const totals = [];
  for (const level of ["easy", "medium", "hard"]) {
    const practice = await playOn(new Practice(own, { level, english, seed: "words" }));
    assert.equal(computersWords(practice).some(isRare), level === "hard");
    totals.push(practice.scores[1]);
  }
  assert.ok(totals[0] < totals[1], `${totals}`);
});

Deno.test("on a list that is not English, every word is everyday", async () => {
  const pairs = [..."aeiou"].flatMap((a) => [..."aeiourtn"].map((b) => `${a}${b}${a}`));
  const practice = new Practice(new Dictionary(pairs), { english, seed: "a", first: "computer" });
  while (practice.toMove) await (practice.toMove === "you" ? practice.play("-") : practice.reply());
  assert.ok(computersWords(practice).some((word) => !english.has(word)));
});

Deno.test("no level plays an offensive word, and no hint is one", async () => {
  const rude = new Dictionary(["shit"]);
  const { settings: { seed }, solver, view } = dealtWith(/H.*I.*S.*T/, rude);
  assert.equal(solver.moves(view.position)[0].word.toUpperCase(), "SHIT");
  assert.ok("exchange" in new Practice(rude, { seed, first: "you" }).hint());
  for (const level of PRACTICE_LEVELS) {
    const { move } = await new Practice(rude, { seed, level, first: "computer" }).reply(BRIEFLY);
    assert.match(move.exchange, /^[1-7]$/);
  }
});

Deno.test("the computer's reply does not depend on the person's rack, nor show its own", async () => {
  const practice = new Practice(english, { seed: "hidden", first: "you", level: "hard" });
  const { rack } = practice.view.position;
  const replies = [];
  for (const move of ["-", `-${rack}`]) {
    practice.play(move);
    assert.doesNotMatch(practice.toGcg(), /#rack/);
    replies.push(await practice.reply());
    practice.undo();
  }
  assert.deepEqual(replies[0], replies[1]);
  assert.equal(replies[0].move.leave, "");
  assert.equal(practice.view.position.rack, rack);
});

Deno.test("an illegal move is explained, and changes nothing", async () => {
  const practice = dealtWith(/^[^QZ?]*$/);
  const before = practice.toGcg();
  assert.throws(() => practice.play("8H QZ"), { rule: "not-on-rack" });
  assert.throws(() => practice.play("99H AT"), { rule: "off-board" });
  assert.throws(() => practice.play("hello"), /is not a move/);
  assert.throws(() => practice.undo(), /no turn of yours/);
  await assert.rejects(practice.reply(), /It is your turn/);
  assert.equal(practice.judge("8H QZ").legal, false);
  assert.equal(practice.toGcg(), before);
});

Deno.test("a line in small letters spends a blank only where it must", () => {
  const practice = dealtWith(/^A[^C]*T[^?]*\?$/);
  const leaveOf = (move) => practice.judge(move).move.leave;
  assert.match(leaveOf("8h at"), /\?/);
  assert.equal(practice.judge("8h cat").move.word, "cAT");
  assert.equal(practice.judge("8H aT").move.word, "aT");
  assert.equal(practice.judge("8H CAT").code, "not-on-rack");
});

Deno.test("a game that is changed while the computer thinks gets no stray move", async () => {
  const practice = new Practice(english, { seed: "stray", first: "you" });
  practice.play("-");
  const reply = practice.reply();
  practice.undo();
  await assert.rejects(reply, /changed/);
  assert.deepEqual(practice.turns, []);
});

Deno.test("six scoreless turns end a game, and each loses their rack", async () => {
  const practice = new Practice(new Dictionary(["zzz"]), { seed: "stuck", first: "computer" });
  await playOn(practice);
  const { cause, adjustments, racks } = practice.ending;
  assert.deepEqual([practice.turns.length, cause, adjustments], [6, "scoreless", practice.scores]);
  assert.equal(racks[0], practice.view.position.rack);
  assert.throws(() => practice.play("-"), { code: "game-over" });
  assert.deepEqual(practice.undo().map(({ turn }) => turn), [6]);
});

Deno.test("the costliest turns are the person's, the worst first", async () => {
  const practice = new Practice(english, { seed: "costs", first: "you" });
  await playOn(practice, 2);
  const best = practice.hint();
  practice.play("-");
  await playOn(practice, 6);
  const [worst, ...others] = await practice.costliestTurns();
  assert.deepEqual([worst.turn, writeMove(worst.best), others], [3, writeMove(best), []]);
});

Deno.test("the expert's thinking can be stopped, which leaves the game as it was", async () => {
  const practice = new Practice(english, { seed: "stop", level: "expert", first: "computer" });
  const stop = new AbortController();
  const reply = practice.reply({ signal: stop.signal, onProgress: () => stop.abort() });
  await assert.rejects(reply, { name: "AbortError" });
  assert.deepEqual([practice.turns, (await practice.reply(BRIEFLY)).turn], [[], 1]);
});

/** The first game in which a side, with an empty bag, loses points by the best move by value. */
async function misledByValue(side) {
  for (let seed = 0; seed < 40; seed++) {
    const practice = await playOn(new Practice(english, { seed: `${seed}`, level: "hard" }));
    const { turn } = practice.turns.findLast(({ player }) => player === side);
    const { position, move } = practice.record.turns[turn - 1];
    if (position.rack.length > 5) continue;
    const { moves } = await lookAhead(practice.solver, position, { limit: 2 });
    if (moves[0].gain > moves[1].gain && writeMove(moves[0]) !== move) {
      return { practice, turn, best: writeMove(moves[0]) };
    }
  }
  assert.fail("Value was never wrong.");
}

Deno.test("the expert finds the endgame that value misses", async () => {
  const { practice, turn, best } = await misledByValue("computer");
  const before = practice.toGcg().split(/^(?=>)/m).slice(0, turn).join("");
  const expert = Practice.fromGcg(before, english, { level: "expert" });
  assert.equal(writeMove((await expert.reply()).move), best);
});

Deno.test("so do the advice and the costliest turns", async () => {
  const { practice, turn, best } = await misledByValue("you");
  const costly = (await practice.costliestTurns({ count: 9 })).find((one) => one.turn === turn);
  assert.equal(writeMove(costly.best), best);
  practice.undo();
  assert.equal(writeMove(await practice.advice()), best);
});

Deno.test("a game that version 1 saved opens whole, on any list", () => {
  const text = toText(fixture("records/practice-1.gcg"));
  assert.equal(Practice.fromGcg(text, english).toGcg(), text);
  assert.equal(Practice.fromGcg(text.replaceAll("\n", "\r\n"), new Dictionary()).toGcg(), text);
  assert.equal(Practice.fromGcg(text, english, { level: "hard" }).settings.level, "hard");
});

Deno.test("a text that cannot be carried on is refused with the cause", () => {
  const text = toText(fixture("records/practice-1.gcg"));
  const opening = (from, to) => () => Practice.fromGcg(text.replace(from, to), english);
  assert.equal(practiceSettingsIn(">Ann: AT 8H AT +4 4"), undefined);
  assert.throws(opening(/#description.*/, ""), /not a practice game/);
  assert.throws(opening('"version":1', '"version":2'), /later release/);
  assert.throws(opening('"medium"', "3"), /damaged/);
  assert.throws(opening("}", ""), /damaged/);
  assert.throws(opening("fixture", "other"), /turn 1: It is not what was dealt/);
});

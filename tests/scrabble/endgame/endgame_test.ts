import assert from "node:assert/strict";
import { Random } from "../../../lib/base/random.ts";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import { BLANK, EMPTY } from "../../../lib/scrabble/board/notation.ts";
import { boardRules, Dictionary, parseBag, parseCgp, parseMove, writeCgp } from "../../../mod.ts";
import { fixture } from "../../support.ts";
import { isPass, Oracle, PASS } from "./oracle.ts";

const SMALL = ["W..l..w", ".L...w.", "..w....", "l....L.", ".l..W..", "w..L..l"];
const middle = (rows) => rows.slice(3, -3).map((row) => row.slice(3, -3));
/** 48 kinds of tile, each as common as the others. */
const MANY = Array.from(
  "abcdefghijklmnopqrstuvwxαβγδεζηθικλμνξοπρστυφχψω",
  (sign, i) => `${sign} ${i % 7} 2`,
);

/** The rules, and how many words of 2, 3, 4 tiles and so on to make up. */
const VARIANTS = {
  standard: [{}, [14, 150, 500, 900, 900]],
  "Words With Friends": [{ game: "wwf" }, [14, 150, 500, 900]],
  "Spanish, with long tiles": [{ lang: "es", layout: middle(boardRules().layout) }, [20, 200, 600]],
  "48 kinds of tile, and many blanks": [
    { bag: parseBag([...MANY, "? 0 20"].join("\n")), layout: SMALL },
    [70, 500, 1500],
  ],
  "a small board, with few kinds": [
    { bag: parseBag("a 1 12\nb 3 6\nc 0 8\nd 10 4\nij 4 6\n? 0 4"), layout: SMALL },
    [5, 14, 25, 30],
  ],
};
const RACK_SIZES = [[2, 2], [3, 1], [1, 3], [3, 2], [2, 3], [1, 1]];
const ENDGAMES = Number(Deno.env.get("ENDGAMES") ?? 28);

function oracleFor(name) {
  const [options, counts] = VARIANTS[name];
  const rules = boardRules(options);
  const random = new Random(name);
  const tiles = rules.bag.tiles.flatMap(({ letters, count }) => new Array(count).fill(letters));
  const words = counts.flatMap((count, i) =>
    Array.from({ length: count }, () => random.shuffle(tiles).slice(0, i + 2).join(""))
  );
  return new Oracle(new Dictionary(words), rules);
}

const movesOf = ({ action, replies }) => [action, ...replies];
const gainsOf = (lines) => lines.map(({ gain }) => gain);
const descending = (numbers) => numbers.toSorted((a, b) => b - a);

function assertPlayable(oracle, position, { lines, also }) {
  assert.deepEqual(gainsOf(lines), descending(gainsOf(lines)));
  if (also) assert.ok(also.gain <= lines[0].gain);
  for (const line of also ? [...lines, also] : lines) {
    assert.equal(oracle.replayed(position, movesOf(line)), line.gain, writeCgp(position));
    const { move, after } = oracle.solver.judge(position, line.action);
    assert.deepEqual([line.action.score, line.action.kept], [move.score, after.board.otherRack]);
  }
}

/** Each move of a line must keep its gain, so none is a mistake. */
function assertBestPlay(oracle, position, line) {
  let [{ gain }, isAfterPass] = [line, false];
  for (const action of movesOf(line)) {
    const { move: { score }, after } = oracle.solver.judge(position, action);
    assert.equal(oracle.gainOf(position, { ...action, score }, isAfterPass), gain);
    [position, gain, isAfterPass] = [after, score - gain, isPass(action)];
  }
}

for (const name of Object.keys(VARIANTS)) {
  Deno.test(`every gain is that of plain minimax, and every proof is right: ${name}`, () => {
    const oracle = oracleFor(name);
    const seen = new Set();
    for (let seed = 0; seed < ENDGAMES; seed++) {
      const sizes = RACK_SIZES[seed % RACK_SIZES.length];
      const position = oracle.endgame(`${name} ${seed}`, seed % 7, sizes);
      const actions = oracle.actions(position);
      const gains = actions.map((action) => oracle.gainOf(position, action));
      const all = oracle.solve(position, { limit: Infinity });
      assert.deepEqual([all.proved, gainsOf(all.lines)], [true, descending(gains)]);
      assertPlayable(oracle, position, all);
      for (const line of all.lines) assertBestPlay(oracle, position, line);

      const wanted = seed % actions.length;
      for (let steps = 1, proved = false; !proved; steps *= 3) {
        const limit = 1 + seed % 3;
        const endgame = oracle.solve(position, { limit, steps, also: actions[wanted] });
        assertPlayable(oracle, position, endgame);
        assert.equal(endgame.lines.length, Math.min(limit, actions.length));
        proved = endgame.proved;
        if (!proved) seen.add("a search cut short");
        else {
          assert.deepEqual(gainsOf(endgame.lines), descending(gains).slice(0, limit));
          assert.equal(endgame.also.gain, gains[wanted]);
        }
      }

      const best = movesOf(all.lines[0]);
      if (best.some(isPass)) seen.add(isPass(best.at(-1)) ? "stuck tiles" : "a pass");
      if (actions.length > 1 && position.board.rack.includes(BLANK)) seen.add("a blank");
    }
    assert.ok(seen.size >= 3, `only ${[...seen]}`);
  });
}

const english = new Oracle(englishDictionary(), boardRules());
const positionsIn = (name) =>
  new TextDecoder().decode(fixture(`endgames/${name}`)).match(/^.*\/[^\t\n]*/gm).map((cgp) =>
    parseCgp(cgp)
  );
const HARD = positionsIn("hard.cgp");

Deno.test("the short endgames of real games have the gains of plain minimax", () => {
  const short = positionsIn("gains.tsv").filter(({ board }) =>
    board.rack.length + board.otherRack.length <= 4
  );
  assert.ok(short.length >= 2);
  for (const position of short) {
    const gains = english.actions(position).map((action) => english.gainOf(position, action));
    const { proved, lines } = english.solve(position, { limit: 5 });
    assert.deepEqual([proved, gainsOf(lines)], [true, descending(gains).slice(0, 5)]);
  }
});

Deno.test("whole racks get playable lines on any budget, and keep near to it", () => {
  for (const position of HARD.slice(0, 5)) {
    for (const steps of [0, 50_000, 200_000]) {
      const endgame = english.solve(position, { limit: 5, steps, also: PASS });
      assertPlayable(english, position, endgame);
      assert.equal(endgame.lines.length, 5);
      assert.ok(endgame.steps < steps + 200_000, `${endgame.steps} steps`);
    }
  }
});

Deno.test("news comes at once, is playable, and does not change the answer", () => {
  const options = { limit: 3, steps: 3_000_000 };
  const shares = [];
  const heard = english.solve(HARD[1], {
    ...options,
    onNews(sofar, share) {
      assert.equal(sofar.proved, false);
      assertPlayable(english, HARD[1], sofar);
      shares.push(share);
    },
  });
  assert.deepEqual(heard, english.solve(HARD[1], options));
  assert.deepEqual(shares.toReversed(), descending(shares));
  assert.ok(shares.length > 1 && shares[0] < 0.05 && shares.at(-1) <= 1, `${shares}`);
});

Deno.test("a listener stops the search by throwing", () => {
  const onNews = () => AbortSignal.abort().throwIfAborted();
  assert.throws(() => english.solve(HARD[1], { onNews }), { name: "AbortError" });
});

const tiny = (words, rows, racks) => {
  const rules = boardRules({ layout: rows.map(() => ".".repeat(7)) });
  const position = parseCgp(`${rows.join("/")} ${racks} 0/0 0`, { rules });
  return [new Oracle(new Dictionary(words), rules), position];
};

Deno.test("against a stuck tile it plays out slowly", () => {
  const [oracle, position] = tiny(["at", "ate", "ates"], ["7", "2AT3", "7"], "ES/Q");
  const { proved, lines } = oracle.solve(position, { limit: 2 });
  // ATE and then ATES make 3 + 4, and ATES at once 4. Both earn twice the Q.
  assert.deepEqual([proved, lines[0].gain, lines[0].replies.map(isPass)], [true, 27, [
    true,
    false,
  ]]);
  assert.equal(oracle.solve(position, { also: parseMove("2C ATES", position) }).also.gain, 24);
});

Deno.test("it passes when its only move would let the other player out", () => {
  const [oracle, position] = tiny(["at", "ate", "atez"], ["7", "2AT3", "7"], "EQ/Z");
  const { proved, lines } = oracle.solve(position, { limit: 5 });
  assert.deepEqual([proved, gainsOf(lines)], [true, [10 - 11, 3 - 13 - 20]]);
  assert.deepEqual(movesOf(lines[0]).map(isPass), [true, true]);
});

Deno.test("the move asked for is found however it is written, unless it is illegal", () => {
  const [oracle, position] = tiny(["at", "ate", "ates"], ["7", "2AT3", "7"], "ES/Q");
  const [a, e, s, t] = [0, 4, 18, 19];
  const gainOf = (also) => oracle.solve(position, { limit: 0, also }).also?.gain;
  assert.equal(gainOf({ square: 9, isDown: false, codes: [a, t, e] }), 27);
  assert.equal(gainOf({ square: 9, isDown: false, codes: [EMPTY, EMPTY, e] }), 27);
  assert.equal(gainOf({ square: 11, isDown: true, codes: [e] }), 27);
  assert.equal(gainOf(PASS), 10 - 2);
  assert.equal(gainOf({ square: 9, isDown: false, codes: [a, t, s] }), undefined);
  assert.equal(gainOf({ exchange: [e] }), undefined);
});

Deno.test("racks of ten open an empty board, with the bonus", () => {
  const words = ["strained", "at", "ta", "zo", "quiz"];
  const oracle = new Oracle(
    new Dictionary(words),
    boardRules({ layout: new Array(9).fill(".".repeat(9)) }),
  );
  const position = parseCgp("9/9/9/9/9/9/9/9/9 ADEINRSTVV/CCFFJKQWWX 0/0 0", oracle);
  const endgame = oracle.solve(position);
  assertPlayable(oracle, position, endgame);
  assert.deepEqual([endgame.proved, endgame.lines[0].gain], [true, 9 + 50 + 53 - 8]);
});

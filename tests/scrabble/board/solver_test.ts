import assert from "node:assert/strict";
import { Random } from "../../../lib/base/random.ts";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import {
  bestMovePlayer,
  BoardPosition,
  boardRules,
  BoardSolver,
  Dictionary,
  gameBag,
  parseBag,
  parseCgp,
  parseGcg,
  parseGrid,
  reviewGame,
  writeCgp,
  writeGrid,
  writeMove,
} from "../../../mod.ts";
import { match, selfPlay } from "../../../scripts/self_play.ts";
import { asSlowMove, slowMoves } from "./oracle.ts";
import { someOf } from "../../support.ts";

const english = new BoardSolver(englishDictionary());
const bot = (solver, sort) => bestMovePlayer(solver, { sort });
const EXAMPLE = "15/15/15/15/15/15/15/3CRAAlED5/15/15/15/15/15/15/15 DEENOSW/ 74/0 0";

/** Words drawn from the bag, so that many of them can be played. */
function madeUpWords({ bag }, random, count) {
  const tiles = bag.tiles.flatMap(({ letters, count }) => new Array(count).fill(letters));
  const word = (length) => random.shuffle(tiles).slice(0, length).join("");
  return Array.from(
    { length: count },
    (_, i) => word(2 + (i % 30 === 0 ? 0 : 1 + random.below(i % 3 ? 3 : 7))),
  );
}

const FEW = parseBag("a 1 14\nb 3 6\nc 0 8\nd 10 4\nij 4 6\n? 0 6");
const VARIANTS = {
  standard: [{}, 7],
  wwf: [{ game: "wwf" }, 7],
  "Spanish, with long tiles": [{ lang: "es" }, 7],
  "Russian, with 33 kinds": [{
    lang: "ru",
    layout: boardRules({ game: "wwf" }).layout.slice(2, 13),
  }, 8],
  "a lopsided board, many blanks and racks of ten": [
    {
      bag: FEW,
      bonus: 7,
      layout: ["W..l..wL..", ".L...w...W", "..w....l..", "l..W.L..w.", ".l....W..L", "w..L...l.."],
    },
    10,
  ],
};

for (const [name, [options, rackSize]] of Object.entries(VARIANTS)) {
  Deno.test(`every move and score is the oracle's: ${name}`, async () => {
    const rules = boardRules(options);
    const words = madeUpWords(rules, new Random(name), options.bag ? 120 : 6000);
    const solver = new BoardSolver(new Dictionary(words));
    const positions = [];
    const player = ({ position, unseen }) => {
      const extra = new Random(unseen).shuffle(unseen.match(/\[.*?\]|./gu)).slice(0, rackSize - 7);
      positions.push(position.withRack(position.rack + extra.join("")));
      return bot(solver)({ position });
    };
    for (let game = 1; game <= someOf(4); game++) {
      await selfPlay(solver, [player, player], { rules, seed: `${game}` });
    }
    let total = 0;
    for (const [i, position] of positions.entries()) {
      const all = solver.moves(position, { limit: Infinity });
      for (const limit of [1, 15]) {
        assert.deepEqual(solver.moves(position, { limit }), all.slice(0, limit));
      }
      for (const move of all.filter((_, i) => i % 29 === 0)) {
        const { legal, move: judged } = solver.judge(position, writeMove(move));
        assert.deepEqual([legal, judged], [true, move]);
      }
      assert.deepEqual(solver.unknownWords(position), []);
      const cgp = writeCgp(position);
      assert.equal(writeCgp(parseCgp(cgp, { rules })), cgp);
      assert.equal(writeGrid(parseGrid(writeGrid(position), { rules })), writeGrid(position));
      if (i % 4 !== 0) continue;
      assert.deepEqual(all.map(asSlowMove).sort(), slowMoves(position, words), cgp);
      total += all.length;
    }
    assert.ok(total > 500, `only ${total} moves`);
  });
}

Deno.test("the best 15 are the top of all, by score and by value, on the built-in list", async () => {
  for (const seed of ["1", "2", "3", "4"]) {
    const { turns } = await selfPlay(english, [bot(english, "value"), bot(english)], { seed });
    for (const { position } of turns) {
      for (const sort of ["score", "value"]) {
        const all = english.moves(position, { sort, limit: Infinity });
        assert.deepEqual(english.moves(position, { sort }), all.slice(0, 15));
        assert.ok(all.every((move, i) => i === 0 || move[sort] <= all[i - 1][sort]));
        const last = all.at(-1);
        if (last) {
          assert.deepEqual(english.judge(position, writeMove(last), { sort }).move, last);
        }
      }
    }
  }
});

Deno.test("a move has its place, words, score and leave", () => {
  const solver = new BoardSolver(new Dictionary(["craaled", "endowers", "weeds", "we", "ed"]));
  assert.deepEqual(solver.moves(parseCgp(EXAMPLE), { limit: 2 }), [
    { at: "E2", word: "ENDOWERS", tiles: "ENDOWE.S", score: 74, leave: "", words: ["ENDOWERS"] },
    {
      at: "7I",
      word: "WEEDS",
      tiles: "WEEDS",
      score: 26,
      leave: "NO",
      words: ["WEEDS", "WE", "ED"],
    },
  ]);
  assert.equal(
    solver.judge(parseCgp(EXAMPLE, { rules: boardRules({ game: "wwf" }) }), "7I WEEDS").move.score,
    18,
  );
});

Deno.test("the solver follows the dictionary, and leaves out names", () => {
  const dictionary = new Dictionary(["at", "at", "Tab", "dog", "cow"]);
  const position = new BoardPosition().withRack("bat");
  const words = (solver) => [...new Set(solver.moves(position).map(({ word }) => word))].sort();
  const solver = new BoardSolver(dictionary);
  assert.equal(solver.moves(position).length, 2);
  dictionary.add("bat");
  assert.deepEqual(words(solver), ["AT", "BAT"]);
  assert.deepEqual(words(new BoardSolver(dictionary, { names: true })), ["AT", "BAT", "TAB"]);
});

Deno.test("an illegal move has its reason", () => {
  const [empty, example] = [new BoardPosition(), parseCgp(EXAMPLE)];
  for (
    const [position, move, reason, code] of [
      [empty, "1A CAT", /cover the centre, H8/, "misses-centre"],
      [empty, "8H A", /at least two tiles/, "too-short"],
      [empty, "8H ZZZ", /one Z too many/, "not-in-set"],
      [empty, "8H CXT", /lacks CXT/, "unknown-word"],
      [example, "1A WEEDS", /touches no tile/, "not-joined"],
      [example, "7L WEEDS", /runs off the board/, "off-board"],
      [example, "16A WE", /off the board/, "off-board"],
      [example, "E8 WE", /E8 already has R/, "square-taken"],
      [example, "7I W.", /no tile at J7/, "gap"],
      [example, "8D CRAALED", /lays no tile/, "no-new-tile"],
      [example, "7I WET", /has no T/, "not-on-rack"],
      [example, "7I WOO", /no other O/, "not-on-rack"],
      [example, "7I WEeDS", /has no blank/, "not-on-rack"],
      [example, "-Q", /has no Q/, "not-on-rack"],
      [empty, "8A ABCDEFGHIJK", /more than 10/, "too-many-tiles"],
      [empty, { square: 225, isDown: false, codes: [0, 19] }, /off the board/, "off-board"],
      [empty, { square: 111.5, isDown: false, codes: [0, 19] }, /off the board/, "off-board"],
      [empty, { square: 112, isDown: false, codes: [0, 26] }, /the code 26/, "not-in-set"],
    ]
  ) {
    const judged = english.judge(position, move);
    assert.equal(judged.legal, false, move);
    assert.match(judged.reason, reason);
    assert.equal(judged.code, code);
  }
  assert.throws(() => english.judge(example, "WEEDS"), { code: "bad-move" });
});

Deno.test("a move may be typed in any usual way", () => {
  const position = parseCgp(EXAMPLE);
  for (const text of ["E2 ENDOWE.S", "e2 endowers", "E2 ENDOWE(R)S", " ENDOWERS  e2 "]) {
    assert.equal(writeMove(english.judge(position, text).move), "E2 ENDOWERS");
  }
  assert.equal(writeMove(english.judge(position, "9E E").move), "E8 RE");
  const spanish = new BoardPosition(boardRules({ lang: "es" })).withRack("[ch]oo?");
  for (const text of ["8H OCHO", "8H O[CH]O", "8h ocho"]) {
    assert.equal(spanish.after(text).tileAt(7, 8), "[CH]");
  }
});

Deno.test("by value, good tiles are kept and bad ones exchanged", async () => {
  const best = (rack) => english.moves(new BoardPosition().withRack(rack), { sort: "value" })[0];
  assert.match(best("QUVVW?S").leave, /S\?$/);
  assert.deepEqual(Object.keys(best("UUUVVWW")), ["exchange", "score", "leave", "value"]);
  const polish = new BoardPosition(boardRules({ lang: "pl" })).withRack("kot");
  assert.throws(() => english.moves(polish, { sort: "value" }), {
    code: "bad-option",
    option: "sort",
  });
  const { wins } = await match(english, [bot(english, "value"), bot(english)], 200);
  assert.ok(wins > 0.57, `${wins}`);
});

Deno.test("exchanges stop with the bag, and the end counts tiles as the rules do", async () => {
  const points = Object.fromEntries(
    gameBag().tiles.map(({ letters, value }) => [letters.toUpperCase(), value]),
  );
  const sum = (tiles) => [...tiles].reduce((all, tile) => all + (points[tile] ?? 0), 0);
  let outs = 0;
  for (const seed of ["1", "2", "3"]) {
    const { turns } = await selfPlay(english, [bot(english), bot(english)], { seed });
    for (const { position, inBag } of turns.slice(-10)) {
      const moves = english.moves(position, { sort: "value", limit: Infinity });
      assert.equal(moves.some((move) => "exchange" in move), inBag >= 7);
      assert.equal(english.judge(position, `-${position.rack[0]}`).legal, inBag >= 7);
      if (inBag > 0) continue;
      const unseen = 187 - sum(writeCgp(position).split(" ").slice(0, 2).join(""));
      for (const { score, leave, value } of moves) {
        assert.equal(value, score + (leave ? -2 * sum(leave) : 2 * unseen));
        outs += Number(leave === "");
      }
    }
  }
  assert.ok(outs > 0);
});

Deno.test("a full board has no move", () => {
  const rules = boardRules({ bag: parseBag("a 1"), layout: new Array(25).fill(".".repeat(25)) });
  const full = parseCgp(`${new Array(25).fill("A".repeat(25)).join("/")} ??AAAAAAAA/`, { rules });
  assert.deepEqual(english.moves(full), []);
  assert.deepEqual(english.unknownWords(full), ["A".repeat(25)]);
});

Deno.test("each bag has its known number of tiles", () => {
  const size = ({ tiles, blanks }) => tiles.reduce((sum, { count }) => sum + count, blanks);
  const sizes = { en: 100, fr: 102, de: 102, es: 100, pl: 100, tr: 100, el: 104, ru: 104 };
  for (const [lang, count] of Object.entries(sizes)) {
    assert.equal(size(gameBag({ lang })), count, lang);
  }
  assert.equal(size(gameBag({ game: "wwf" })), 104);
});

Deno.test("of two moves that tie, that with the later blank comes first", () => {
  const rules = boardRules({ layout: ["...", "...", "..."] });
  const moves = new BoardSolver(new Dictionary(["aa"])).moves(
    new BoardPosition(rules).withRack("A?"),
  );
  assert.deepEqual(moves.map(writeMove), ["2A Aa", "2A aA", "2B Aa", "2B aA"]);
});

Deno.test("a review by value counts the tiles that a move keeps", () => {
  const solver = new BoardSolver(new Dictionary(["at", "ats"]));
  const game = parseGcg(">Ann: ?AEINST 8H ATS +6 6");
  const [[byScore], [byValue]] = ["score", "value"].map((sort) =>
    reviewGame(game, solver, { sort })
  );
  assert.deepEqual([byScore.best.word, byScore.missed], ["ATS", 0]);
  const moves = solver.moves(game.turns[0].position, { sort: "value", limit: Infinity });
  const short = moves[0].value - moves.find(({ word }) => word === "ATS").value;
  assert.ok(short > 0);
  assert.deepEqual([byValue.best, byValue.missed], [moves[0], Number(short.toFixed(1))]);
});

Deno.test("an exchange is offered with seven tiles in the bag, and not with six", () => {
  const tiles = gameBag().tiles.map(({ letters, count }) => letters.toUpperCase().repeat(count))
    .join("");
  const offers = [7, 6].map((inBag) => {
    const laid = tiles.slice(0, 100 - 2 * 7 - inBag);
    const rows = (".".repeat(7 * 15) + laid).padEnd(15 * 15, ".").match(/.{15}/g);
    const position = parseGrid(rows.join("\n")).withRack(tiles.slice(-7));
    return english.moves(position, { sort: "value", limit: Infinity }).some((move) =>
      move.exchange
    );
  });
  assert.deepEqual(offers, [true, false]);
});

import assert from "node:assert/strict";
import { Random } from "../../../lib/base/random.ts";
import { englishDictionary } from "../../../lib/dictionary/english.ts";
import {
  bestMovePlayer,
  BoardGame,
  boardRules,
  BoardSolver,
  IllegalMoveError,
  parseBag,
  parseGcg,
  parseMove,
  playBoardGame,
  recordOf,
  reviewGame,
  sumUpReview,
  writeCgp,
  writeGcg,
  writeMove,
} from "../../../mod.ts";
import { selfPlay } from "../../../scripts/self_play.ts";

const solver = new BoardSolver(englishDictionary());
const PASS = { exchange: [] };
const VARIANTS = [{}, { game: "wwf" }, { lang: "es" }].map((options) => boardRules(options));
const tilesIn = (text) => text.match(/\[.*?\]|[^\d/]/gu) ?? [];
const pointsIn = (rack, { bag }) =>
  tilesIn(rack).reduce(
    (sum, sign) =>
      sum +
      (bag.tiles.find(({ letters }) => letters === sign.replace(/[[\]]/g, "").toLowerCase())
        ?.value ?? 0),
    0,
  );
const stateOf = (
  game,
) => [game.view(0), game.view(1), game.seat, game.scores, game.ending, game.turns];

/** Mostly a good move, and now and then an exchange or a pass. */
function anyAction(game, random) {
  const { position, inBag } = game.view();
  const roll = random.below(10);
  if (roll === 0) return PASS;
  if (roll < 3 && inBag >= 7) {
    const tiles = random.shuffle(tilesIn(position.rack)).slice(random.below(7));
    return parseMove(`-${tiles.join("")}`, position);
  }
  return random.shuffle(solver.actions(position, { limit: 5 }))[0] ?? PASS;
}

/** Plays seeded games, and calls `atTurn` before each action and `atEnd` after the last. */
function playGames({ atTurn, atEnd }) {
  for (let i = 0; i < 12; i++) {
    const game = new BoardGame(solver, { rules: VARIANTS[i % 3], seed: `game ${i}` });
    const random = new Random(game.seed);
    while (!game.ending) {
      const action = anyAction(game, random);
      atTurn?.(game, action, random);
      game.play(action);
    }
    atEnd?.(game);
  }
}

Deno.test("tiles are conserved, and racks are full while the bag has any", () => {
  const check = (game) => {
    const { bag } = game.position.rules;
    const [own, other] = [game.view(0), game.view(1)];
    const laid = tilesIn(writeCgp(own.position).split(" ")[0]);
    const [rack, otherRack, unseen] = [own.position.rack, other.position.rack, own.unseen].map(
      tilesIn,
    );
    const size = bag.tiles.reduce((sum, { count }) => sum + count, bag.blanks);
    assert.equal(laid.length + rack.length + otherRack.length + own.inBag, size);
    assert.equal(unseen.length, own.inBag + otherRack.length);
    for (const tile of otherRack) {
      assert.notEqual(unseen.splice(unseen.indexOf(tile) >>> 0, 1).length, 0);
    }
    if (own.inBag > 0) assert.deepEqual([rack.length, otherRack.length], [7, 7]);
  };
  playGames({ atTurn: check, atEnd: check });
});

Deno.test("taking back restores the state, and the draws that follow", () => {
  playGames({
    atTurn(game, action, random) {
      const before = stateOf(game);
      const turn = game.play(action);
      const after = stateOf(game);
      assert.equal(game.takeBack(), turn);
      assert.deepEqual(stateOf(game), before);
      game.play(anyAction(game, random));
      game.takeBack();
      game.play(action);
      assert.deepEqual(stateOf(game), after);
      game.takeBack();
    },
    atEnd(game) {
      while (game.takeBack());
      const fresh = new BoardGame(solver, { rules: game.position.rules, seed: game.seed });
      assert.deepEqual(stateOf(game), stateOf(fresh));
    },
  });
});

Deno.test("a game's GCG reads back, and its review agrees with every score", () => {
  const causes = new Set();
  playGames({
    atTurn(game, action) {
      const { move } = game.judge(action);
      assert.deepEqual(solver.judge(game.position, writeMove(move)).move, move);
      assert.equal(move.score, action.score ?? 0);
    },
    atEnd(game) {
      const { rules } = game.position;
      const record = recordOf(game, ["Ann Lee", "Ben: 2"]);
      const read = parseGcg(writeGcg(record), { rules });
      assert.deepEqual(read, record);
      const reviewed = [...reviewGame(read, solver)];
      const { totals, wrong } = sumUpReview(read, reviewed);
      assert.deepEqual([wrong, reviewed.flatMap(({ unknown }) => unknown)], [[], []]);
      const left = game.ending.racks.map((rack) => pointsIn(rack, rules));
      const finals = totals.map(({ score }, seat) =>
        score + (game.ending.cause === "out" ? 2 * left[1 - seat] : -left[seat])
      );
      assert.deepEqual(game.scores, finals);
      assert.deepEqual(totals.map(({ final }) => final), finals);
      causes.add(game.ending.cause);
    },
  });
  assert.deepEqual([...causes].sort(), ["out", "scoreless"]);
});

Deno.test("six scoreless turns end a game, and each player loses its rack", () => {
  const game = new BoardGame(solver, { seed: "1" });
  for (let i = 0; i < 5; i++) game.play(PASS);
  assert.equal(game.ending, undefined);
  assert.deepEqual(parseGcg(writeGcg(recordOf(game))).last, game.position);
  game.play(parseMove(`-${game.position.rack}`, game.position));
  const lost = [0, 1].map((seat) => -pointsIn(game.view(seat).position.rack, VARIANTS[0]));
  assert.deepEqual([game.ending.cause, game.scores], ["scoreless", lost]);
  assert.throws(() => game.play(PASS), { code: "game-over" });
});

Deno.test("an illegal move has a code and a sentence, and changes nothing", () => {
  const rules = boardRules({ bag: parseBag("q 10 18") });
  const game = new BoardGame(solver, { rules, seed: "1" });
  const before = stateOf(game);
  for (
    const [text, rule, message] of [
      ["8H QQ", "unknown-word", "The list lacks QQ."],
      ["1A QQ", "misses-centre", "The first word must cover the centre, H8."],
      ["-Q", "bag-too-low", "An exchange needs 7 tiles in the bag, which has 6."],
    ]
  ) {
    const play = () => game.play(parseMove(text, game.position));
    assert.throws(play, IllegalMoveError);
    assert.throws(play, { code: "bad-move", rule, message });
  }
  assert.throws(() => game.play({ exchange: [7] }), { rule: "not-on-rack" });
  assert.deepEqual(stateOf(game), before);
  assert.throws(() => game.view(2), { option: "seat" });
  assert.throws(() => recordOf(game, ["A B", "A:B"]), { option: "names" });
  for (const tiles of ["q 10", "q 10 11"]) {
    assert.throws(() => new BoardGame(solver, { rules: boardRules({ bag: parseBag(tiles) }) }), {
      code: "bad-tiles",
    });
  }
});

Deno.test("a player sees nothing of the other rack or the bag's order, and can pause", async () => {
  const game = new BoardGame(solver, { seed: "1" });
  const views = [];
  const player = (view) => views.push(view) < 4 ? bestMovePlayer(solver)(view) : undefined;
  assert.equal((await Array.fromAsync(playBoardGame(game, [player, player]))).length, 3);
  for (const view of views) {
    assert.deepEqual(Object.keys(view), ["position", "inBag", "unseen"]);
    assert.match(writeCgp(view.position), / [A-Z?]{7}\/ /);
    assert.match(view.unseen, /^A*B*C*D*E*F*G*H*I*J*K*L*M*N*O*P*Q*R*S*T*U*V*W*X*Y*Z*\?*$/);
  }
  assert.deepEqual(game.view(0).position.scores, game.scores);
});

Deno.test("a seed deals the same tiles in every release, so learned values can be learned again", async () => {
  const exchanger = ({ position }) => parseMove(`-${position.rack.slice(2)}`, position);
  const { turns } = await selfPlay(solver, [exchanger, exchanger], { seed: "1" });
  assert.deepEqual(turns.map(({ position }) => position.rack), [
    "AAEEOOY",
    "EILRTVY",
    "AAAEISW",
    "DEFIJNO",
    "AAERRTU",
    "DEENOST",
  ]);
});

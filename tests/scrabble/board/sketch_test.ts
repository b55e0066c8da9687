import assert from "node:assert/strict";
import {
  BLANK_TILE,
  BoardPosition,
  boardRules,
  BoardSketch,
  BoardSolver,
  Dictionary,
  NO_TILE,
  parseCgp,
  parseGcg,
  writeCgp,
  writeMove,
} from "../../../mod.ts";
import { fixture } from "../../support.ts";

const GAME = parseGcg(new TextDecoder().decode(fixture("games/club-night.gcg")));
const withTiles = (sketch, laid) => [...laid].reduce((one, tile) => one.withTile(...tile), sketch);

Deno.test("a game's tiles, laid one by one, give its moves, scores and boards", () => {
  const solver = new BoardSolver(new Dictionary([]));
  const plays = GAME.turns.filter(({ move }) => !move.startsWith("-"));
  assert.equal(plays.length, 4);
  for (const { position, move } of plays) {
    const sketch = BoardSketch.of(structuredClone(position));
    const laid = sketch.laidBy(move);
    const backwards = new Map([...laid].reverse());
    assert.deepEqual(
      solver.judge(position, sketch.layingOf(backwards)).move,
      solver.judge(position, move).move,
    );
    const rows = (cgp) => cgp.split(" ")[0];
    assert.equal(rows(withTiles(sketch, laid).cgp), rows(writeCgp(position.after(move))));
  }
});

Deno.test("tiles that are no one line are refused with the cause", () => {
  const sketch = BoardSketch.empty();
  const laying = (...squares) => sketch.layingOf(new Map(squares.map((square) => [square, 0])));
  assert.throws(() => laying(112, 113, 128), /one row or one column/);
  assert.throws(() => laying(14, 15), /one row or one column/);
  assert.throws(() => laying(112, 142), /gap at H9/);
  assert.throws(() => laying(), /no tile/);
});

Deno.test("a sketch that no game can reach names its fault, and survives as text", () => {
  const empty = BoardSketch.empty({ game: "wwf" });
  const [z] = empty.codesOf("z");
  const stray = empty.withTile(0, z + BLANK_TILE);
  assert.equal(stray.fault.square, 0);
  assert.throws(() => stray.position, /A1 does not join/);
  assert.deepEqual(BoardSketch.parse(stray.cgp).squares, stray.squares);
  assert.equal(stray.withTile(0, NO_TILE).fault, undefined);
  assert.deepEqual(empty.withRack(empty.codesOf("???")).fault, {
    reason: "With the rack, the position has one blank too many: the set has 2.",
    square: undefined,
  });
});

Deno.test("a sketch's text names its game and tiles, however they were chosen", () => {
  for (const options of [{}, { game: "wwf" }, { lang: "es" }, { game: "wwf", lang: "de" }]) {
    const rules = boardRules(options);
    const sketch = BoardSketch.of(new BoardPosition(rules));
    const { bag, layout, bonus } = parseCgp(sketch.cgp).rules;
    assert.deepEqual([bag, layout, bonus], [rules.bag, rules.layout, rules.bonus]);
    assert.equal(sketch.game, options.game ?? "standard");
  }
});

Deno.test("other rules keep the letters, or refuse one that they lack", () => {
  const position = new BoardPosition().after("8G DOg").withRack("Z?");
  const spanish = BoardSketch.of(position).withRules({ lang: "es" }).position;
  assert.deepEqual([6, 7, 8].map((column) => spanish.tileAt(7, column)), ["D", "O", "g"]);
  assert.equal(spanish.rack, "Z?");
  assert.throws(() => BoardSketch.of(position.withRack("W")).withRules({ lang: "es" }), /"W"/);
});

Deno.test("a played move keeps the mover's side, and turning gives the other's", () => {
  const position = new BoardPosition().withRack("QUIETZA");
  const [best] = new BoardSolver(new Dictionary(["quiet"])).moves(position);
  const played = BoardSketch.of(position).played(writeMove(best));
  assert.deepEqual([played.textOf(played.rack), played.scores], ["AZ", [48, 0]]);
  assert.deepEqual([played.turned().rack, played.turned().scores], [[], [0, 48]]);
  assert.equal(played.turned().turned().cgp, played.cgp);
});

Deno.test("the tiles added to a sketch are scored if they are one play", () => {
  const before = BoardSketch.of(new BoardPosition().after("8G CAT").withRack("Q"));
  const after = (move) => withTiles(before, before.laidBy(move));
  const move = after("H7 hAZE").moveSince(before);
  assert.deepEqual([writeMove(move), move.score], ["H7 hAZE", 12]);
  assert.deepEqual(before.squaresOf(move), [97, 127, 142]);
  assert.equal(before.moveSince(before), undefined);
  assert.equal(after("1A FAR").moveSince(before), undefined);
  assert.equal(after("H7 HAZE").withTile(114, 0).moveSince(before), undefined);
  assert.equal(after("H7 HAZE").withTile(111, NO_TILE).moveSince(before), undefined);
});

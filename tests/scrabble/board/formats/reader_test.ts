import assert from "node:assert/strict";
import { toText } from "../../../../lib/base/bytes.ts";
import { Random } from "../../../../lib/base/random.ts";
import {
  bestMovePlayer,
  BoardGame,
  BoardPosition,
  boardRules,
  BoardSolver,
  Dictionary,
  gameBag,
  parseBag,
  parseCgp,
  parseGcg,
  playBoardGame,
  readBoards,
  recordOf,
  reviewGame,
  sumUpReview,
  writeCgp,
  writeGcg,
  writeGrid,
} from "../../../../mod.ts";
import { englishDictionary } from "../../../../lib/dictionary/english.ts";
import { fixture } from "../../../support.ts";

const EMPTY = `${new Array(15).fill(15).join("/")} A/ 0/0 0`;
const HELLO = "15/15/15/15/15/15/15/5HELLO5/5A9/5T9/15/15/15/15/15";
const read = (text, options) => readBoards(text, { name: "p", ...options }).next().value;
const tilesOf = (position) => writeCgp(position).split(" ")[0];
const codesOf = ({ notices }) => notices.map(({ code }) => code);
const solver = new BoardSolver(new Dictionary(["at"]));
const miscountsOf = (game) => sumUpReview(game, [...reviewGame(game, solver)]).miscounts;

Deno.test("the rules that CGP names are obeyed, or get a notice", () => {
  const ignored = ["ignored-rule"];
  for (
    const [said, options, expected, codes] of [
      ["lex NWL23; ld english; bdn CrosswordGame; bb 50; etl 7; var classic;", {}, {}, []],
      ["ld French;", {}, { lang: "fr" }, []],
      ["-ld polish -bb 40", {}, { lang: "pl", bonus: 40 }, []],
      ["bb 0;etl 1;", {}, { bonus: 0, exchangeMinimum: 1 }, []],
      ["bdn wwf;", {}, { game: "wwf" }, []],
      ["ld wwf;", {}, { bag: gameBag({ game: "wwf" }) }, []],
      ["ld german;", { lang: "de" }, { lang: "de" }, []],
      ["ld german;", { game: "wwf" }, { game: "wwf", lang: "de" }, []],
      ["lex OSPS49;", {}, { lang: "pl" }, ["stated-rules"]],
      ["ld english;", { lang: "fr" }, { lang: "fr" }, ignored],
      ["bdn CrosswordGame;", { game: "wwf" }, { game: "wwf" }, ignored],
      ["bb 40;", { bonus: 0 }, { bonus: 0 }, ignored],
      ["ld english_super;", {}, {}, ignored],
      ["ld japanese;", {}, {}, ignored],
      ["bdn constructor;", {}, {}, ignored],
      ["bb lots;", {}, {}, ignored],
      ["var wordsmog;", {}, {}, ignored],
    ]
  ) {
    const reading = read(`${EMPTY} ${said}`, options);
    const { stated: _, ...rules } = reading.position.rules;
    assert.deepEqual([rules, codesOf(reading)], [{ ...boardRules(expected) }, codes], said);
    const again = parseCgp(writeCgp(reading.position), options);
    assert.deepEqual(again.rules, reading.position.rules, said);
  }
  const game = parseGcg(toText(fixture("records/german.gcg")));
  assert.equal(parseGcg(writeGcg(game)).last.rules.lang, "de");
});

Deno.test("etl lets a low bag take an exchange of as many tiles as it has", () => {
  const bag = parseBag("A 1 12\n? 0 0");
  const judge = (said, move) =>
    solver.judge(parseCgp(`${EMPTY} ${said}`, { bag }).withRack("AAA"), move).code;
  assert.deepEqual(
    [judge("", "-A"), judge("etl 1;", "-AA"), judge("etl 1;", "-AAA"), judge("etl 3;", "-A")],
    ["bag-too-low", undefined, "bag-too-low", "bag-too-low"],
  );
});

Deno.test("a whole game has no miscount, and any one changed total is named once", async () => {
  const english = new BoardSolver(englishDictionary());
  const game = new BoardGame(english, { seed: "sums" });
  await Array.fromAsync(playBoardGame(game, [bestMovePlayer(english), bestMovePlayer(english)]));
  const record = recordOf(game);
  assert.deepEqual(miscountsOf(record), []);
  record.events.forEach(({ player, total }, at) => {
    // The slip is in one line, or is carried on to the end.
    for (const isCarried of [false, true]) {
      const events = record.events.map((event, i) =>
        i === at || (isCarried && i > at && event.player === player)
          ? { ...event, total: event.total + 10 }
          : event
      );
      const found = miscountsOf({ ...record, events });
      assert.deepEqual(found.map(({ recorded, right }) => [recorded, right]), [[
        total + 10,
        total,
      ]]);
    }
  });

  // With three tiles in the bag, the exchanges that are listed are those that are legal.
  const exchanges = game.turns.flatMap(({ position }) => {
    const low = parseCgp(`${writeCgp(position)} etl 1;`);
    const listed = solver.moves(low, { sort: "value", limit: Infinity });
    const sizes = listed.flatMap((move) => move.exchange?.length ?? []);
    const legal = [1, 2, 3, 4, 5, 6, 7].filter((size) => solver.judge(low, `-${size}`).legal);
    assert.deepEqual([...new Set(sizes)].sort(), legal);
    return legal.length;
  });
  assert.ok(exchanges.some((most) => most > 0 && most < 7), `${exchanges}`);
});

Deno.test("the last racks count twice for one player, or once for each", () => {
  for (
    const [ending, rights] of [
      [">A: (QI) +22 26", []],
      [">A: (QI) +11 15", [22]],
      [">A: (qi) +20 24", [22]],
      [">A: (QI) +11 15\n>B: QI (QI) -11 -11", []],
      [">A: (QI) +11 15\n>B: QI (QI) +-10 -10", [-11]],
      [">A: E? (E?) -1 3\n>B: QI (QI) +11 11", [-11]],
      [">A: (challenge) +5 9\n>A: E (time) -10 -1\n>B: (TIME) -20 -20", []],
      [">A: AT -- -4 0", []],
      [">A: AT -- +0 0", []],
      [">A: AT -- +0 4", [0]],
      [">A: AT -- -3 1", [-4]],
    ]
  ) {
    const found = miscountsOf(parseGcg(`>A: AT 8H AT +4 4\n${ending}`));
    assert.deepEqual(found.map(({ right }) => right), rights, ending);
  }
});

Deno.test("a rack that cannot be right gets a notice with its line", () => {
  for (const turn of ["ABC H8 .X +9 9", "ZZX H8 .X +9 9", "AB -5 +0 0", "AX H8 .Xe +9 9"]) {
    const { game, notices } = read(`>A: AT 8H AT +4 4\n>B: ${turn}`);
    assert.match(notices[0].message, /^p:2: /);
    const { best, score, recorded } = [...reviewGame(game, solver)][1];
    assert.deepEqual([best, score], [null, recorded]);
  }
});

Deno.test("two players with one nickname are told apart", () => {
  const game = parseGcg(
    "#player1 A Ann\n#player2 A Ben\n>A: AT 8H AT +4 4\n>A: X H8 .X +9 9\n>A: (challenge) +5 14",
  );
  assert.deepEqual(game.events.map(({ player }) => player), ["A", "A_2", "A_2"]);
  assert.deepEqual(miscountsOf(game), []);
});

Deno.test("only a real pragma or a line of play ends a note", () => {
  const { game, position, notices } = read([
    "#description A club game",
    "#player1 A Ann",
    ">A: AT 8H AT +4 4",
    "#note Choices:",
    "#rack2 was not written down",
    "#player1 should have waited",
    "#tile-distribution german would score more",
    "Best: 8G AT +4 4",
    "#rack2 EEE",
    "#incomplete",
  ].join("\n"));
  assert.deepEqual([game.players[0].name, position.rack, position.rules.lang, notices], [
    "Ann",
    "EEE",
    undefined,
    [],
  ]);
});

Deno.test("a grid is the same wherever its rows stop", () => {
  const random = new Random("ragged");
  const rows = HELLO.split("/").map((row) => row.replace(/\d+/g, (gap) => ".".repeat(Number(gap))));
  const forms = [
    (row) => row,
    (row) => [...row].join(" "),
    (row, i) => `${i + 1} ${row.replace(/^\.+$/, "")}`,
    (row, i) => i % 14 === 0 ? row : row.replace(/^\.+$/, ""),
  ];
  for (let i = 0; i < 200; i++) {
    const cut = rows.map((row) =>
      row.slice(0, Math.max(row.replace(/\.+$/, "").length, 1 + random.below(14)))
    );
    const title = ["", "Club night, game 2.\n", "Saturday\n\n"][random.below(3)];
    const text = `${title}${cut.map(forms[i % forms.length]).join("\n")}\nRack: abc\n`;
    const reading = read(text);
    assert.equal(reading.error, undefined, text);
    assert.deepEqual([tilesOf(reading.position), codesOf(reading)], [HELLO, ["short-rows"]], text);
  }
  assert.ok(read(rows.slice(1).map((row) => row.slice(0, 10)).join("\n")).error);
});

Deno.test("a grid's premiums tell its game, in whatever signs", () => {
  const wwf = writeGrid(new BoardPosition(boardRules({ game: "wwf" })).after("8F HELLO"));
  const names = { "'": "DL", '"': "TL", "-": "DW", "=": "TW" };
  for (
    const text of [wwf, wwf.replace(/['"=-]/g, "*"), wwf.replace(/['"=-]/g, (sign) => names[sign])]
  ) {
    const reading = read(text);
    assert.deepEqual([reading.position.rules.bonus, codesOf(reading)], [35, ["stated-rules"]]);
  }
  for (const text of [wwf.replace(/['"=-]/g, "."), writeGrid(new BoardPosition())]) {
    const reading = read(text);
    assert.deepEqual([reading.position.rules.bonus, codesOf(reading)], [50, []]);
  }
});

Deno.test("a file of moves is read however it is typed, or names its line", () => {
  for (
    const text of [
      "8F HELLO\nF8 HAT",
      "\ufeffOur game\r\n\r\n1. 8f hello (16)\r\n2. pass\r\n3. f8 hat 8 points\r\n",
      "Place,Word,Score\n8F,HELLO,16\n,,\nF8,.AT,+8\n",
      "exchange QV\n- HELLO 8F # a start\n-\n-UU\n- (H)AT F8\nRack: abc",
    ]
  ) {
    const { format, position, error } = read(text);
    assert.deepEqual([format, error, position && tilesOf(position)], ["moves", undefined, HELLO]);
  }
  assert.equal(read("8h hi").position.tileAt(7, 7), "H");
  assert.equal(read("8H Hi").position.tileAt(7, 8), "i");
  assert.match(read("8F HELLO\n\n1A HAT").error.message, /^p:3: .*touches no tile/);
  assert.match(read("8F HELLO\nHAT").error.message, /^p:2: "HAT" is not a move/);
  assert.match(read("8F HEL LO\nF8 HAT").error.message, /^p:1: .* is not a move/);
});

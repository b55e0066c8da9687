import assert from "node:assert/strict";
import { toText } from "../../../../lib/base/bytes.ts";
import { Random } from "../../../../lib/base/random.ts";
import {
  BoardPosition,
  boardRules,
  BoardSolver,
  detectBoardFormat,
  Dictionary,
  parseBag,
  parseCgp,
  parseGcg,
  parseGrid,
  parseLayout,
  reviewGame,
  WordlinkError,
  writeCgp,
  writeGcg,
  writeGrid,
} from "../../../../mod.ts";
import { fixture, someOf } from "../../../support.ts";

const ROWS = "15/15/15/15/15/15/15/3CRAAlED5/4E10/15/15/15/15/15/15";
const CGP = `${ROWS} DEENOSW/ 0/0 0`;
const GAME = toText(fixture("games/club-night.gcg"));
const rows = ROWS.split("/").map((row) => row.replace(/\d+/g, (gap) => ".".repeat(Number(gap))));
const typed = (change, before = [], after = ["Rack: DEENOSW"]) =>
  [...before, ...rows.map(change), ...after].join("\n");
const COLUMNS = [..."ABCDEFGHIJKLMNO"];

Deno.test("a grid is read however it is typed or saved", () => {
  const spaced = (row) => [...row].join(" ");
  const cells = (row, sign) => [...row].map((cell) => cell === "." ? "" : cell).join(sign);
  for (
    const text of [
      typed((row) => row),
      typed((row) => row.replaceAll(".", "_"), ["rack = d e e n o s w", ""], []),
      typed((row) => row.replaceAll(".", "-"), ["Club night, game 2", ""]),
      typed((row) => row, ["Saturday evening"]),
      typed((row) => `${row}\r\n\r`, ["\ufeff# a comment"]),
      typed((row, i) => `${i + 1} ${spaced(row)}`, [`  ${COLUMNS.join(" ")}`]),
      typed((row, i) => `${i + 1}. ${row} ${i + 1}`, [COLUMNS.join("").toLowerCase()]),
      typed((row, i) => `${i + 1}${row}`),
      typed((row, i) => `${i + 1}|${spaced(row)}|`, [COLUMNS.join(" "), "-".repeat(31)], [
        "-".repeat(31),
        "Rack: DEENOSW",
      ]),
      typed((row) => cells(row, ","), [], ["Rack,DEENOSW,,,,"]),
      typed((row) => cells(row, "\t"), [`Club night${"\t".repeat(14)}`]),
      typed((row, i) => `${i + 1};${cells(row, ";")}`, [";".repeat(15), `;${COLUMNS.join(";")}`]),
      writeGrid(parseCgp(CGP)),
    ]
  ) assert.equal(writeCgp(parseGrid(text)), CGP, text);
  assert.equal(parseGrid(typed((row) => row.toLowerCase())).tileAt(7, 7), "L");
});

Deno.test("a board of blanks alone, or of letters with no capitals, reads back", () => {
  const blanks = new BoardPosition().withRack("??").after("8H qi");
  assert.equal(parseGrid(writeGrid(blanks)).tileAt(7, 7), "q");
  const rules = boardRules({ bag: parseBag("א 1\nב 2") });
  const hebrew = new BoardPosition(rules).after("8H א[?ב]");
  assert.deepEqual(hebrew.scores, [0, 2]);
  assert.equal(parseGrid(writeGrid(hebrew), { rules }).tileAt(7, 8), "[?ב]");
});

Deno.test("a malformed grid names its line and the cause", () => {
  const changed = (at, text) => typed((row, i) => i === at ? text : row, ["Title"]);
  for (
    const [text, message] of [
      [changed(2, ". . . .       . . . ."), /^p:4: Row 3 has 8 squares, not 15/],
      [changed(0, "................"), /^p:2: Row 1 has 16 squares/],
      [changed(2, "..%............"), /^p:4: "%" is not a tile/],
      [changed(2, "..A............"), /^p:4: The tile at C3 does not join the centre, H8/],
      [changed(8, "....ZZ........."), /^p:10: At F9, the board has one Z too many: the set has 1/],
      [changed(8, "....ab........."), /^p:10: .*one blank too many/],
      [typed((row) => row, [], ["Rack: ??"]), /^p:16: With the rack, .*one blank too many/],
      [typed((row) => row, [], ["Rack: ABCDEFGHIJK"]), /^p:16: .*over the limit of 10/],
      [rows.slice(1).join("\n"), /^p:14: The board has 14 rows, not 15/],
      [[...rows, rows[0]].join("\n"), /^p:16: The board has 16 rows/],
      ["apple\npear\n", /^p:1: This is not a position/],
    ]
  ) assert.throws(() => parseGrid(text, { name: "p" }), { message });
});

Deno.test("CGP is read as programs write it, or refused with the cause", () => {
  for (
    const text of [
      `cgp ${CGP} -lex CSW21`,
      `"${CGP}"`,
      `${ROWS} deenosw`,
      `${CGP} lex NWL23; ld english;`,
    ]
  ) {
    assert.equal(writeCgp(parseCgp(text)), CGP);
  }
  for (
    const [text, message] of [
      [CGP.slice(3), /14 rows, not 15/],
      [CGP.replace("4E10", "4E11"), /Row 9 has 16 squares/],
      [CGP.replace("4E10", "4É[10"), /"\[" is not a tile/],
      [CGP.replace("DEENOSW/", "Q/Q"), /one Q too many/],
      [`${ROWS} 74/0 0`, /not a pair of racks/],
    ]
  ) assert.throws(() => parseCgp(text, { rules: boardRules({ lang: "fr" }) }), { message });
  assert.equal(writeCgp(parseCgp(`${ROWS} A/Q 1/2 3`).withRack("q")), `${ROWS} Q/ 1/2 3`);
  assert.equal(
    writeCgp(parseCgp(`${ROWS} AD/Q 1/2 3`).after("E8 RED")),
    `${ROWS.replace("4E10/15", "4E10/4D10")} Q/A 2/5 0`,
  );
});

Deno.test("a game has its turns, and a withdrawn play leaves the board", () => {
  const game = parseGcg(GAME);
  assert.deepEqual(game.players.map(({ name }) => name), ["Player One", "Player Two"]);
  assert.deepEqual(game.turns.map(({ recorded }) => recorded), [0, 64, 18, 22, 22, 0]);
  assert.deepEqual([game.last.tileAt(4, 4), game.last.rack, game.last.scores], ["", "ACIOSTU", [
    12,
    91,
  ]]);
  assert.deepEqual(parseGcg(writeGcg(game)).events, game.events);
  assert.equal(
    writeCgp(parseGcg(writeGcg(game).replaceAll("\n", "\r\n")).last),
    writeCgp(game.last),
  );

  const turns = [
    ...reviewGame(game, new BoardSolver(new Dictionary(["retains", "ox", "ao", "where", "whore"]))),
  ];
  assert.deepEqual(turns.map(({ score }) => score), [0, 64, 18, 22, 22, 0]);
  assert.deepEqual(turns.map(({ unknown }) => unknown.join()), ["", "", "CHEE", "IX", "WHEER", ""]);
  assert.deepEqual(turns.map(({ best }) => best?.word), [
    undefined,
    "RETAINs",
    "WHERE",
    "AO",
    "WHERE",
    undefined,
  ]);
});

Deno.test("a malformed game names its line and the cause", () => {
  for (
    const [from, to, message] of [
      ["+22 86", "", /^g:10: "9G OX" needs a score/],
      ["9G OX", "1A OX", /^g:10: .*touches no tile/],
      ["9G OX", "9G ZZ", /^g:10: .*one Z too many/],
      ["9G OX", "OX", /^g:10: This line has no move/],
      [">Ben: ABDGOOX", "Ben: ABDGOOX", /^g:10: A line of play starts with ">"/],
      ["-QVW", "--", /^g:4: There is no play here to withdraw/],
      ["ACIOSTU", "QQ", /^g:15: .*one Q too many/],
      ["#rack1", `#note ${"é".repeat(600_000)}\n`, /over the limit of 1 MiB/],
    ]
  ) assert.throws(() => parseGcg(GAME.replace(from, to), { name: "g" }), { message });
});

Deno.test("a layout is read however it is separated, or refused with its line", () => {
  for (const text of ["W..l\n.w.L", "My board\r\nW . . l\r\n\r\n- w - L\r\n", "W,,,l\n,w,,L"]) {
    assert.deepEqual(parseLayout(text), ["W..l", ".w.L"]);
  }
  assert.throws(() => parseLayout("W..\n\n.x."), /layout:3: "x" is not a square/);
  assert.throws(() => parseLayout("W..\n.."), /layout:2: this row has 2 squares/);
  assert.throws(() => parseLayout("..\n".repeat(26)), /layout:26: .*limit of 25 x 25/);
  assert.throws(() => parseLayout(""), /at least two rows/);
});

Deno.test("no change to a position or a game makes a parser crash", () => {
  const random = new Random("fuzz");
  const pieces = [
    ..."/ \n\t,.-?[]()>:#+0159AQZqé𝒜\u0301",
    "--",
    "99999999999999999999",
    "[?",
    "8H",
    "Rack:",
    "#player2 x",
    "#rack2",
  ];
  const solver = new BoardSolver(new Dictionary(["re", "red", "we", "ox"]));
  const solve = (position) => position.rack && solver.moves(position);
  const parsers = [
    [CGP, (text) => solve(parseCgp(text))],
    [writeGrid(parseCgp(CGP)), (text) => solve(parseGrid(text))],
    [GAME, (text) => [...reviewGame(parseGcg(text), solver)]],
  ];
  for (const [sound, read] of parsers) {
    let refused = 0;
    for (let i = 0; i < someOf(1500); i++) {
      let text = sound;
      for (let edits = random.below(4); edits >= 0; edits--) {
        const at = random.below(text.length);
        const cut = random.below(8) === 0 ? random.below(text.length) : random.below(3);
        text = text.slice(0, at) + (pieces[random.below(pieces.length + 8)] ?? "") +
          text.slice(at + cut);
      }
      try {
        read(text);
      } catch (error) {
        assert.ok(error instanceof WordlinkError, `${error.stack}\n${text}`);
        refused++;
      }
    }
    assert.ok(refused > 100 && refused < 1490, `${refused}`);
  }
});

Deno.test("a text's format is told, and CGP has its lines", () => {
  assert.deepEqual(detectBoardFormat(GAME), { format: "gcg" });
  assert.deepEqual(detectBoardFormat(typed((row) => row, ["12/10/2025"])), { format: "grid" });
  assert.deepEqual(detectBoardFormat(`Title\n\n${CGP}\n# one\n#two\nbad`), {
    format: "cgp",
    lines: [{ number: 3, text: CGP }, { number: 6, text: "bad" }],
  });
});

Deno.test("CGP keeps scores below zero, and drops another rack that a move shows to be wrong", () => {
  assert.deepEqual(parseCgp(`${ROWS} A/ -12/-3 0`).scores, [-12, -3]);
  assert.equal(parseCgp(`${ROWS} /XA 0/0 0`).after("9E EX").rack, "");
  assert.equal(parseCgp(`${ROWS} /XA 0/0 0`).after("9E EH").rack, "XA");
});

Deno.test("an exchange by count leaves the rack unknown", () => {
  assert.equal(writeCgp(parseCgp(CGP).after("-3")), `${ROWS} / 0/0 1`);
});

Deno.test("in a game, a stated rack lasts one turn, and only a play can be withdrawn", () => {
  assert.equal(
    parseGcg("#rack2 ABC\n>Ann: AT 8H AT +4 4\n>Ben: ABC - +0 0\n>Ann: - +0 4").last.rack,
    "",
  );
  assert.throws(() => parseGcg(">Ann: QV -QV +0 0\n>Ann: QV -- +0 0"), /game:2: There is no play/);
});

Deno.test("points that are lost may be written with a plus before the minus", () => {
  assert.equal(parseGcg(GAME.replace("(time) -10", "(time) +-10")).events.at(-1).recorded, -10);
});

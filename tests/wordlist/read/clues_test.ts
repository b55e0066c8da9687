import assert from "node:assert/strict";
import * as fc from "fast-check";
import { THEME_NAMES, themeText } from "../../../lib/dictionary/themes.ts";
import { Crossword, makePuzzles, readWordList, solveWordSearch } from "../../../mod.ts";
import { check, cli, filesOf, fixture, jsonLines, ROOT } from "../../support.ts";
import { rowsXml, synopsisOf, wordsOf, workbookOf } from "../support.ts";

const FIVE = ["HONEY", "ELEPHANT", "NEST", "SNOW", "OWL"];
const names = Array.from(Deno.readDirSync(`${ROOT}fixtures/cases/clues`), ({ name }) => name);

function run(line, own = {}) {
  const contents = names.map((name) => [name, fixture(`cases/clues/${name}`)]);
  const files = filesOf({ ...Object.fromEntries(contents), ...own });
  return cli(line.split(" "), { files }).then((result) => ({ ...result, files }));
}

async function crossword(line, own?) {
  const { stdout, stderr } = await run(`crossword ${line} --json --allow-missing --seed 1`, own);
  const puzzles = jsonLines(stdout);
  assert.equal(puzzles.length, 1, stderr);
  const [{ words, title }] = puzzles;
  const [letters, clues] = ["letters", "clue"].map((key) => words.map((word) => word[key]));
  return { letters, clues, title, stderr, json: puzzles[0] };
}

for (
  const name of names.filter((name) => /^(clue|quest|word|mixed|two|tag|across|tabs)/.test(name))
) {
  Deno.test(`${name} gives the five, with clues`, async () => {
    const { letters, clues, title, stderr } = await crossword(name);
    assert.deepEqual(letters, FIVE);
    assert.match(clues[0], /^(bees make it from nectar|what do bees make)/i);
    assert.match(clues[4], /hoots/);
    assert.doesNotMatch(title + stderr, /^Across|may hold a clue/);
  });
}

Deno.test("a level is no clue, unless it is named or there is no other", async () => {
  const { letters, clues, stderr } = await crossword("levels.csv");
  assert.deepEqual([letters, clues[0]], [FIVE, undefined]);
  assert.match(stderr, /fill-in, since the column "Level" was not .*--clue-column NAME\|N/);
  assert.doesNotMatch((await crossword("levels.csv --fill-in")).stderr, /since the column/);
  for (const flags of ["--clues", "--clue-column level", "--clue-column 3"]) {
    assert.equal((await crossword(`levels.csv ${flags}`)).clues[0], "easy");
  }
  assert.match((await run("search levels.csv owl")).stdout, /easy/);
});

Deno.test("--column keeps a puzzle's clues, and adds no definition to a look-up", async () => {
  assert.equal((await crossword("clue-first.txt --column 2")).clues[0], "What do bees make?");
  const { stdout } = await run("search clue-first.txt owl --column 2 --json");
  assert.equal(jsonLines(stdout)[0].definition, undefined);
});

Deno.test("a wrong --clue-column is refused by name", async () => {
  for (
    const [line, said] of [
      ["levels.csv --clue-column hint", /No column is headed "hint"/],
      ["levels.csv --clue-column 9", /no column 9/],
      ["levels.csv --clue-column 2 --column 2", /cannot be one column/],
      ["levels.csv --clue-column 2 --column line", /cannot be used with --column line/],
      ["clue-first.json --clue-column clue", /No record has the field "clue".*"hint"/],
    ]
  ) {
    const { exit, stderr } = await run(`crossword ${line}`);
    assert.equal(exit, 2);
    assert.match(stderr, said);
  }
});

Deno.test("notes are printed, and stay out of the grid", async () => {
  const { letters, json } = await crossword("endings.csv");
  assert.deepEqual(letters, ["DERHUND", "DIEKATZE", "PEQUEÑO", "AMIGO"]);
  assert.equal(Crossword.fromJSON(json).words[0].word, "der Hund, -e");
  assert.match((await run("crossword endings.csv")).stdout, /dog\s\(3,4\)/);
  const entries = {
    "friend (n.)": "FRIEND",
    "(to) run": "RUN",
    "amigo(a)": "AMIGO",
    "alto/-a": "ALTO",
    "Lehrer/in": "LEHRER",
    "das Buch, ¨-er": "DASBUCH",
    "swim v.": "SWIM",
    "AC/DC": "ACDC",
    "and/or": "ANDOR",
    "km/h": "KMH",
    "Paris, Texas": "PARISTEXAS",
    "(aside)": "ASIDE",
  };
  const own = { "a.txt": Object.keys(entries).join("\n") };
  const [puzzle] = jsonLines((await run("wordsearch a.txt --json --column line", own)).stdout);
  assert.deepEqual(Object.fromEntries(puzzle.words.map((w) => [w.word, w.letters])), entries);
  const found = solveWordSearch(puzzle.grid, Object.keys(entries));
  assert.ok(found.every(({ places }) => places.length > 0));
});

Deno.test("a stored crossword that has a note in its grid still opens", () => {
  const word = {
    word: "ox (n.)",
    letters: "OXN",
    row: 0,
    column: 0,
    direction: "E",
    clue: "It pulls",
  };
  const stored = { version: 1, kind: "crossword", grid: [["O", "X", "N"]], words: [word] };
  assert.equal(Crossword.fromJSON(stored).words[0].letters, "OXN");
});

Deno.test("every sign of Burmese stays in the grid", async () => {
  const [{ words }] = jsonLines((await run("wordsearch burmese.txt --json")).stdout);
  assert.equal(words.length, 4);
  for (const { word, letters } of words) assert.equal(letters, word);
});

Deno.test("study programs' exports give their words", async () => {
  for (const name of names.filter((name) => name.startsWith("study-"))) {
    const { stdout } = await run(`save ${name} -o -`);
    assert.deepEqual(stdout.trim().split("\n").sort(), [
      "aneroid",
      "elation",
      "retains",
      "toenail",
    ]);
    const { exit, files } = await run(`save ${name}`);
    assert.deepEqual([exit, files.get(name)], [2, fixture(`cases/clues/${name}`)]);
  }
  assert.deepEqual(await wordsOf("C#\nC++\nJAVA"), ["c#", "c++", "java"]);
  assert.deepEqual(await wordsOf("NOTEPAD++\nDISNEY+\nVIM"), ["notepad++", "disney+", "vim"]);
  assert.deepEqual(await wordsOf("QI#\nZA", { column: "line" }), ["qi#", "za"]);
});

Deno.test("a cell's line break is a space, and a hidden column yields to a visible one", async () => {
  assert.equal((await run("save line-break.xlsx -o -")).stdout, "polar bear\nseal\nsnowy owl\n");
  assert.equal((await run("save hidden-column.xlsx -o -")).stdout, "honey\nnest\nsnow\n");
  assert.match((await run("save hidden-column.xlsx -o - --column 1")).stdout, /^draft\n/);
});

Deno.test("a hidden column is no clue, unless it is named or there is no other", async () => {
  const { letters, clues, stderr } = await crossword("hidden-column.xlsx");
  assert.deepEqual([letters, clues.filter(Boolean)], [["HONEY", "NEST", "SNOW"], []]);
  assert.match(stderr, /fill-in, since column 1 was not .*--clue-column NAME\|N/);
  for (const flags of ["--clues", "--clue-column 1"]) {
    assert.equal((await crossword(`hidden-column.xlsx ${flags}`)).clues[0], "draft");
  }
});

Deno.test("an output that holds one puzzle gets one of all the groups", async () => {
  const { exit, stderr, files } = await run("wordsearch themed.csv -o one.json");
  const { words, title } = JSON.parse(new TextDecoder().decode(files.get("one.json")));
  assert.deepEqual([exit, words.length, title], [0, 4, "themed"]);
  assert.match(stderr, /its 2 groups make one puzzle/);
  assert.equal((await run("wordsearch themed.csv --group-by theme -o one.json")).exit, 2);
  const [clued, ...others] = jsonLines((await run("wordsearch themed.csv --clues --json")).stdout);
  assert.deepEqual([clued.words[0].clue, others], ["pets", []]);
});

Deno.test("other ways of writing words and clues", async () => {
  const BOTH = "cow=It_gives_us_milk hen=It_lays_our_eggs";
  const rows = [
    ["Deutsch;Englisch\nHund;dog\nKatze;cat", "Hund=dog Katze=cat"],
    ["German,Deutsch\nFrench,Französisch", "German=Deutsch French=Französisch"],
    ["answer,Antwort\nbird,Vogel\ncat,Katze", "answer=Antwort bird=Vogel cat=Katze"],
    ["Fragen;Antworten\nmilk;cow\neggs;hen", "cow=milk hen=eggs"],
    ["Вопрос;Ответ\nмолоко;корова\nяйца;курица", "корова=молоко курица=яйца"],
    ["Q,A\nIt gives us milk,cow\nIt lays our eggs,hen", BOTH],
    ["Q: It gives us milk\nA: cow\n\nQ: It lays our eggs\nA: hen", BOTH],
    ["cow,noun,It gives us milk\nhen,noun,It lays our eggs", BOTH],
    ["easy,cow,It gives us milk\nhard,hen,It lays our eggs", BOTH],
    ["It gives us milk COW\nIt lays our eggs (HEN)", BOTH],
    ["It moos;COW\nIt clucks;HEN", "cow=It_moos hen=It_clucks"],
    ['{"It gives us milk": "cow", "It lays our eggs": "hen"}', BOTH],
    [
      '[{"id":"a","q":"It gives us milk","a":"cow","img":"cow.png"},{"q":"It lays our eggs","a":"hen"}]',
      BOTH,
    ],
    ["ACROSS\n1 cow - It gives us milk\nDOWN\n2 hen - It lays our eggs", BOTH],
    ["Across\n1,cow,It gives us milk\nDown\n2,hen,It lays our eggs", BOTH],
    [
      "# Farm\n## Across\n1. cow: It gives us milk\n## Down\n2. hen: It lays our eggs",
      `Farm: ${BOTH}`,
      "a.md",
    ],
    [
      "Unit 3: Farm\ncow - It gives us milk\nhen - It lays our eggs\nox - It pulls\newe - It bleats",
      `Unit 3: Farm: ${BOTH} ox=It_pulls ewe=It_bleats`,
    ],
    [
      "yo-yo - a toy\nx-ray: a picture\nt-shirt -a top",
      "yo-yo=a_toy x-ray=a_picture t-shirt=a_top",
    ],
    [
      "cow,a big, slow farm animal\nhen,it lays our eggs",
      "cow=a_big,_slow_farm_animal hen=it_lays_our_eggs",
    ],
    ["der Hund\ndie Katze\ndas Pferd", "der_Hund die_Katze das_Pferd"],
    ["cow gives us milk\nhen lays our eggs", "cow_gives_us_milk hen_lays_our_eggs"],
    ["cow gives us milk\nhen lays our eggs", "cow=gives_us_milk hen=lays_our_eggs", "a.txt", 1],
    ["ice cream\nJohn Adams", "ice_cream John_Adams", "a.txt", 1],
    ["AEILNOT ELATION TOENAIL\nADEINOR ANEROID", "elation toenail aneroid"],
    ["dgrv ELATION s\nANEROID s\nbc AT e", "elation aneroid at"],
  ];
  for (const [text, expected, name, column] of rows) {
    assert.equal(await synopsisOf(text, { forPuzzle: true, name, column }), expected, text);
  }
});

Deno.test("a change of script or an arrow parts a word from its translation", async () => {
  for (
    const [text, expected] of [
      ["milk 우유\nice cream 아이스크림\nowl 올빼미", "milk=우유 ice_cream=아이스크림 owl=올빼미"],
      ["белый медведь polar bear\nсова owl", "белый_медведь=polar_bear сова=owl"],
      ["dog→Hund\ncat→Katze", "dog=Hund cat=Katze"],
      ["milk / 우유\nowl / 올빼미\nox / 소", "milk=우유 owl=올빼미 ox=소"],
      ["витамин C\nпорт USB\nUSB кабель", "витамин_C порт_USB USB_кабель"],
    ]
  ) assert.equal(await synopsisOf(text), expected);
});

Deno.test("a line that is unlike the rest is still parted in the right place", async () => {
  const others = ["cow", "hen", "ewe", "sow"];
  const last = async (lines) => (await synopsisOf(lines.join("\n"))).split(" ").at(-1);
  const defined = others.map((word) => `${word} It lives on a farm`);
  assert.equal(await last([...defined, "guinea pig A small pet"]), "guinea_pig=A_small_pet");
  const asked = others.map((word) => `It rhymes with br${word} ${word.toUpperCase()}`);
  assert.equal(await last([...asked, "Small pet GUINEA PIG"]), "guinea_pig=Small_pet");
});

Deno.test("lengths, labels and examples are neither words nor clues", async () => {
  const BOTH = "cow=It_gives_us_milk hen=It_lays_our_eggs";
  for (
    const [text, expected] of [
      [
        "1. It gives us milk (3) COW\n2. A very small pet (6, 3) GUINEA PIG",
        "cow=It_gives_us_milk_(3) guinea_pig=A_very_small_pet_(6,_3)",
      ],
      ["(1) cow (3) ewe\n(2) hen (4) sow", "cow hen ewe sow"],
      ["1. It gives us milk\nAnswer: cow\n\n2. It lays our eggs\nAnswer: hen", BOTH],
      ["Word: cow\nClue: It gives us milk\n\nWord: hen\nClue: It lays our eggs", BOTH],
      ["1A clue: It gives us milk Answer: COW\n2D clue: It lays our eggs Answer: HEN", BOTH],
      ["1. It gives us milk - Answer: cow\n2. It lays our eggs - Answer: hen", BOTH],
      ["Question: It gives us milk, Answer: cow\nQuestion: It lays our eggs, Answer: hen", BOTH],
      [
        "Kind,Clue1,Clue2,Answer\nBeast,It gives us milk,Moo,cow\nBird,It lays our eggs,Cluck,hen",
        BOTH,
      ],
      [
        "clueText,Correct Answer,Why\nIt gives us milk,cow,Any child on a farm knows that\n" +
        "It lays our eggs,hen,Any child on a farm knows that too",
        BOTH,
      ],
      ["Kuh;cow;Die Kuh gibt uns Milch.\nHuhn;hen;Das Huhn legt ein Ei.", "Kuh=cow Huhn=hen"],
    ]
  ) {
    for (const forPuzzle of [true, false]) {
      assert.equal(await synopsisOf(text, { forPuzzle }), expected);
    }
  }
});

Deno.test("a number in brackets on its own line does not part a clue from its answer", async () => {
  const words = Array.from("abcdefghijklmnopqrst", (letter) => `${letter}ox`);
  const clueOf = (word) => `It starts with ${word[0]}, and rhymes with socks (3)`;
  const lines = words.flatMap((word, i) =>
    i % 3 ? [clueOf(word), word, "[5]"] : [clueOf(word), "(1, 2)", word]
  );
  for (const count of [4, words.length]) {
    const { entries } = await readWordList(lines.slice(0, count * 3).join("\n"));
    assert.deepEqual(
      Array.from(entries, ({ word, definition }) => [word, definition]),
      words.slice(0, count).map((word) => [word, clueOf(word)]),
    );
  }
});

Deno.test("JSON keys with a short clue or two each are the words", async () => {
  const words = "cow hen ewe sow ram goat duck mare colt".split(" ");
  const json = (texts) => JSON.stringify(Object.fromEntries(words.map((word) => [word, texts])));
  assert.deepEqual(await wordsOf(json(["Farm animal", "Barn dweller"])), words);
  assert.equal((await readWordList(json(["hay", "barn"]))).groups.length, words.length);
});

Deno.test("clues with no answers are announced, and Across is no word", async () => {
  const rows = ["Across,1,What do bees make?", "Across,4,Who hoots?", "Down,1,What falls?"];
  const [doubt] = await doubtsOf(["Direction,Number,Clue", ...rows].join("\n"));
  assert.match(doubt, /"What do bees make\?"/);
});

async function doubtsOf(text, options = {}, pick = undefined) {
  const doubts = [];
  const onNotice = (notice) => notice.code === "doubtful-word" && doubts.push(notice.message);
  const list = await readWordList(text, { forPuzzle: true, ...options });
  const outcomes = await makePuzzles([list], { kinds: ["wordsearch"], seed: "1", pick, onNotice });
  if (pick) await Array.fromAsync(outcomes);
  return doubts;
}

Deno.test("no doubtful word enters a puzzle unannounced", async () => {
  const WORDS = "cat\ndog\nhen\nowl\npig\nram\n";
  for (
    const entry of [
      "bees make it from sweet nectar",
      "who makes it?",
      "bees make it.",
      "ox -beast",
      "ox: beast",
      "Kind of pen (5)",
    ]
  ) {
    for (const pick of [undefined, 7]) {
      const doubts = await doubtsOf(WORDS + entry, {}, pick);
      assert.equal(doubts.length, 1, entry);
      assert.ok(doubts[0].includes(`"${entry}"`));
    }
    assert.deepEqual(await doubtsOf(WORDS + entry, { column: "line" }), []);
  }
  assert.deepEqual(await doubtsOf(`${WORDS}yo-yo\nSt. Louis\namigo, -a\nJack in the box`), []);
  const own = { "a.txt": `# A\n${WORDS}ox: beast\n\n# B\n${WORDS}ewe: sheep` };
  const { stderr } = await run("wordsearch a.txt --count 2", own);
  assert.equal(stderr.match(/may hold a clue.*--clue-column.*--column line/g).length, 1);
  assert.doesNotMatch((await run("summary a.txt", own)).stderr, /may hold/);
});

Deno.test("the built-in themes raise no notice", async () => {
  for (const name of THEME_NAMES) {
    const text = await themeText(name);
    const list = await readWordList(text, { forPuzzle: true });
    assert.deepEqual(list.notices, [], name);
    const parts = [...list.entries].map((entry) => ({ entries: [entry] }));
    const onNotice = ({ message }) => assert.fail(message);
    await makePuzzles([{ groups: parts }], { kinds: ["wordsearch"], onNotice });
  }
});

const ANSWERS = "honey elephant nest snow owl river ladder yo-yo violin pepper castle window".split(
  " ",
)
  .concat("ice cream", "polar bear");
const CLUE_WORDS =
  "small large green thing that lives under water people often carry with them at night".split(" ");
const clue = fc.tuple(
  fc.array(fc.constantFrom(...CLUE_WORDS), { minLength: 4, maxLength: 10 }),
  fc.constantFrom("", "", ", or a pet"),
  fc.constantFrom("", ".", "?"),
).map(([words, aside, end]) => `A ${words.join(" ")}${aside}${end}`);
const glossary = fc.uniqueArray(fc.tuple(fc.constantFrom(...ANSWERS), clue), {
  minLength: 4,
  maxLength: 12,
  selector: ([word]) => word,
});
const paste = fc.record({
  isClueFirst: fc.boolean(),
  isInCapitals: fc.boolean(),
  isNumbered: fc.boolean(),
  hasHeader: fc.boolean(),
  title: fc.constantFrom("", "", "Our words for the week\n\n"),
  padding: fc.constantFrom("", " ", "\u00a0"),
  gap: fc.constantFrom("\n", "\n", "\n\n"),
  lineEnd: fc.constantFrom("\n", "\r\n"),
});

const typed = (lines, { title, padding, gap, lineEnd }) =>
  (title + lines.map((line) => line + padding).join(gap) + gap).replaceAll("\n", lineEnd);
const between = (...separators) => (rows, paste) =>
  typed(
    rows.map((cells, i) =>
      (paste.isNumbered ? `${i + 1}. ` : "") + cells.join(separators[i % separators.length])
    ),
    paste,
  );
const headed = (rows, { hasHeader, isClueFirst }) =>
  hasHeader ? [isClueFirst ? ["Questions", "Answers"] : ["Word", "Meaning"], ...rows] : rows;
const table = (delimiter, quote = "") => (rows, paste) =>
  typed(
    headed(rows, paste).map((cells) => cells.map((cell) => quote + cell + quote).join(delimiter)),
    { ...paste, padding: "" },
  );

const FORMS = {
  "dashes": between(" - "),
  "colons": between(": "),
  "mixed separators": between(" – ", ": ", "- ", " —", " - "),
  "numbered semicolons": between("; "),
  "numbered tabs": between("\t"),
  "tabs": table("\t"),
  "semicolons": table(";"),
  "quoted commas": table(",", '"'),
  "bare commas": table(","),
  "two lines": (rows, paste) =>
    typed(rows.map((cells) => cells.join("\n")), { ...paste, gap: "\n\n" }),
  "a workbook": (rows, paste) => workbookOf({ Sheet1: rowsXml(headed(rows, paste)) }),
  "JSON rows": (rows, paste) => JSON.stringify(headed(rows, paste)),
  "JSON records": (rows) => JSON.stringify(rows.map(([left, right]) => ({ left, right }))),
};

for (const [name, write] of Object.entries(FORMS)) {
  Deno.test(`words and clues come back from ${name}, in either order`, async () => {
    await check(
      fc.asyncProperty(glossary, paste, async (pairs, paste) => {
        const cased = pairs.map((
          [word, clue],
        ) => [paste.isInCapitals ? word.toUpperCase() : word, clue]);
        const source = write(
          cased.map((cells) => paste.isClueFirst ? cells.toReversed() : cells),
          paste,
        );
        const { entries } = await readWordList(source, { forPuzzle: true });
        assert.deepEqual(
          Array.from(entries, ({ word, definition }) => [word, definition]),
          pairs,
          source,
        );
      }),
      100,
    );
  });
}

Deno.test("phrases after articles, or between single words, are no definitions", async () => {
  for (
    const list of [
      "die Katze im Sack|das Haus am See|der Hund im Park",
      "la Tour de France|le Mont Saint Michel|the Statue of Liberty",
      "apple|a piece of cake|pear|once in a while|plum|break a leg|fig|up in the air",
    ]
  ) assert.deepEqual(await wordsOf(list.replaceAll("|", "\n")), list.split("|"));
});

const WHOLE = {
  phrases:
    "ice cream|break a leg|der Hund|once in a while|hot dog|piece of cake|la casa blanca|up|on the ball|sea",
  names:
    "John Adams|Martin Van Buren|Cher|Leonardo da Vinci|Joan of Arc|van Gogh|de la Soul|Henry VIII|Sao Tome and Principe",
  proverbs:
    "A stitch in time saves nine.|Look before you leap.|Haste makes waste|Who dares wins!|" +
    "All that glitters is not gold|Practice makes perfect.|Is the glass half full?|Time is money",
};

for (const [name, entries] of Object.entries(WHOLE)) {
  Deno.test(`a plain list of ${name} still reads whole`, async () => {
    const lists = fc.shuffledSubarray(entries.split("|"), { minLength: 5 });
    await check(fc.asyncProperty(lists, paste, async (lines, paste) => {
      const text = typed(lines, { ...paste, title: "" });
      assert.deepEqual(await wordsOf(text, { forPuzzle: true, header: false }), lines, text);
    }));
  });
}

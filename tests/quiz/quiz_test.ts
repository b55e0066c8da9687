import assert from "node:assert/strict";
import { toText } from "../../lib/base/bytes.ts";
import { Random } from "../../lib/base/random.ts";
import { daysAfter, daysBetween } from "../../lib/quiz/days.ts";
import { Cards, CARDS_HEADER, Quiz, statsOf } from "../../lib/quiz/mod.ts";
import { Alphagrams, Dictionary, RackSolver } from "../../mod.ts";
import { fixture } from "../support.ts";

const FIRST = "2027-01-01";

function madeUpWords(random, count) {
  const word = () => random.shuffle([..."aaeeinorstl"]).slice(0, 3 + random.below(4)).join("");
  return Array.from({ length: count }, word);
}

const dictionary = new Dictionary(madeUpWords(new Random("words"), 900));
const alphagrams = new Alphagrams(dictionary);

function opened(text) {
  const cards = new Cards();
  assert.deepEqual(cards.take(text).notices, []);
  return cards;
}

/** Each card without the order of its file. */
const summary = (cards) =>
  Object.fromEntries(
    ["anagram", "clue"].flatMap((ask) => [...cards.of(ask)]).map((
      [question, { latest: { due, stability }, right, missed }],
    ) => [question, [due, stability, right, missed]]),
  );

/** A sitting in which `recalls` decides each answer. */
async function sit(store, day, recalls, options = {}) {
  const quiz = await Quiz.start(dictionary, { store, today: () => day, ...options });
  const outcomes = [];
  for (let asked; (asked = quiz.question);) {
    if (recalls(asked)) quiz.guess(alphagrams.words(asked.question).join(" "));
    outcomes.push({ ...await quiz.finish(), reason: asked.reason });
  }
  return outcomes;
}

Deno.test("an alphagram's words are a rack's plays, and every word has one row", () => {
  const solver = new RackSolver(dictionary);
  const rows = [...alphagrams.rows(dictionary)];
  for (const { letters, word } of rows) {
    assert.equal(letters, [...word.toUpperCase()].sort().join(""));
    assert.deepEqual(alphagrams.words(letters), solver.plays(letters).map(({ word }) => word));
  }
  assert.deepEqual(
    rows.flatMap(({ letters }) => alphagrams.words(letters)).sort(),
    [...dictionary].sort(),
  );
});

Deno.test("alphagrams follow a language's tiles and alphabet, and leave out names", () => {
  const spanish = new Alphagrams(new Dictionary(["leña", "Lena", "chile", "peña", "sí", "si"]), {
    lang: "es",
  });
  assert.deepEqual(["leña", "chile", "peña", "x-y"].map((word) => spanish.of(word)), [
    "AELÑ",
    "[CH]EIL",
    "AEÑP",
    undefined,
  ]);
  assert.deepEqual(["[CH]EIL", "AELN", "IS"].map((letters) => spanish.words(letters)), [
    ["chile"],
    [],
    ["sí"],
  ]);
});

Deno.test("in a year of forgetting, missed cards come sooner, known ones later, and none is lost", async () => {
  const random = new Random("learner");
  let file = CARDS_HEADER;
  /** By question: when it was last seen, how many days its memory lasts, and what was promised. */
  const minds = new Map();
  const waits = { right: [], missed: [] };
  let store;
  let answers = 0;
  for (let date = 0; date < 365; date++) {
    const day = daysAfter(FIRST, date);
    if (date % 30 === 0) store = { cards: opened(file), append: (line) => void (file += line()) };
    if (date % 7 === 6 || (date > 200 && date < 220)) continue;
    const due = [...minds].filter(([, mind]) => mind.due <= day).map(([question]) => question);
    const outcomes = await sit(store, day, ({ question, reason }) => {
      const { seen = date, lasts = 1 } = minds.get(question) ?? {};
      const chance = reason === "new" ? 0.5 : 0.9 ** ((date - seen) / lasts);
      const isRight = random.below(1000) < 1000 * chance;
      minds.set(question, { seen: date, lasts: isRight ? lasts * 2.5 : Math.max(1, lasts / 4) });
      return isRight;
    }, { new: 1 });
    const asked = (reason) => outcomes.filter((outcome) => outcome.reason === reason);
    assert.deepEqual(asked("due").map(({ question }) => question).sort(), due.sort());
    assert.deepEqual(outcomes, [...asked("due"), ...asked("new"), ...asked("again")]);
    assert.equal(asked("again").length, outcomes.filter(({ right }) => !right).length);
    for (const { question, due, right, reason } of outcomes) {
      minds.get(question).due = due;
      if (right && reason !== "new") {
        waits[reason === "due" ? "right" : "missed"].push(daysBetween(day, due));
      }
    }
    answers += outcomes.length;
  }
  const mean = (all) => all.reduce((sum, each) => sum + each) / all.length;
  assert.ok(
    mean(waits.missed) < 3 && mean(waits.right) > 20,
    `${mean(waits.missed)} ${mean(waits.right)}`,
  );
  const cards = opened(file);
  assert.deepEqual(summary(cards), summary(store.cards));
  assert.equal(cards.size, minds.size);
  assert.equal(
    [...cards.of("anagram").values()].reduce((sum, { right, missed }) => sum + right + missed, 0),
    answers,
  );
  assert.ok(statsOf(cards, daysAfter(FIRST, 365)).known > cards.size / 2);
});

Deno.test("two copies merge alike in any order, with every answer, and only once", async () => {
  const random = new Random("copies");
  const luck = () => random.below(3) > 0;
  const shared = { cards: new Cards() };
  let answers = (await sit(shared, FIRST, luck)).length;
  const copies = [];
  for (const dates of [[2, 3, 9], [2, 9, 10]]) {
    const store = { cards: opened(shared.cards.toText()) };
    for (const date of dates) answers += (await sit(store, daysAfter(FIRST, date), luck)).length;
    copies.push(store.cards.toText());
  }
  const [merged, reversed] = [copies, copies.toReversed()].map(([own, other]) => {
    const cards = opened(own);
    assert.ok(cards.take(other).count > 0);
    assert.deepEqual([cards.take(other).count, cards.take(own).lines], [0, ""]);
    return cards;
  });
  const [header, ...lines] = merged.toText().trimEnd().split("\n");
  assert.equal(lines.length, answers);
  assert.deepEqual(summary(reversed), summary(merged));
  for (
    const text of [
      copies.join(""),
      [header, ...random.shuffle(lines)].join("\n"),
      `\ufeff${[header, ...lines].join("\r\n\r\n")}\r\n`,
    ]
  ) assert.deepEqual(summary(opened(text)), summary(merged));
});

Deno.test("cards of version 1 always open, and a cut anywhere costs only its own line", () => {
  const text = toText(fixture("cards/version-1.jsonl"));
  const cards = opened(text);
  assert.deepEqual(
    Object.entries(summary(cards)).map(([question, [due, , right, missed]]) =>
      `${question} ${due} ${right} ${missed}`
    ),
    [
      "AET 2027-03-03 1 0",
      "OX 2027-03-02 1 2",
      "IQUZ 2027-03-03 1 0",
      "AEINRST 2026-10-03 5 2",
      "ADEINOR 2027-01-15 1 0",
      "QQZ 2026-09-21 0 4",
      "necessary 2027-03-03 1 0",
    ],
  );
  for (let end = 0; end < text.length; end++) {
    const { count, isTorn, notices } = new Cards().take(text.slice(0, end));
    assert.equal(count, Math.max(0, text.slice(0, end).split("}").length - 2));
    assert.equal(isTorn, /[^}\n]$/.test(text.slice(0, end)));
    assert.equal(notices.length, Number(isTorn));
  }
});

Deno.test("a damaged line is named and passed over, and other files are refused whole", () => {
  const [header, first, ...rest] = toText(fixture("cards/version-1.jsonl")).split("\n");
  const entry = JSON.parse(first);
  const faults = [
    { due: "2027-02-30" },
    { stability: 0 },
    { right: "yes" },
    { ask: "constructor" },
    { n: -1 },
  ];
  const damaged = [
    "nonsense",
    "null",
    "[]",
    ...faults.map((fault) => JSON.stringify({ ...entry, ...fault })),
  ];
  const { count, notices } = new Cards().take(
    [header, ...damaged, first, ...rest].join("\n"),
    "mine",
  );
  assert.equal(count, rest.length);
  assert.match(
    notices[0].message,
    /^mine: passed over 8 lines that cannot be read \(2, 3, 4, 5, 6 …\)/,
  );
  const later = header.replace("1", "2");
  for (
    const text of ["cat\ndog\n", first, `${later}\n${first}`, `${header}\n${first}\n${later}\n`]
  ) {
    const cards = new Cards();
    assert.throws(() => cards.take(text), { code: "bad-cards" });
    assert.equal(cards.size, 0);
  }
});

Deno.test("a phony spoils an answer, and a slip or a repeat does not", async () => {
  const words = new Dictionary(["eat", "tea", "seat", "ox"]);
  const outcomeOf = async (line) => {
    const quiz = await Quiz.start(words, { pattern: "t__" });
    const verdicts = quiz.guess(line).map(({ verdict }) => verdict).join(" ");
    const { right, missed, wrong } = await quiz.finish();
    return [verdicts, right, missed, wrong];
  };
  assert.deepEqual(await outcomeOf("TEA, tew tea eat"), ["right slip repeat right", true, [], [
    "tew",
  ]]);
  assert.deepEqual(await outcomeOf("tea aet eat"), ["right wrong right", false, [], ["aet"]]);
  assert.deepEqual(await outcomeOf("tea"), ["right", false, ["eat"], []]);
});

Deno.test("a card outlives its list, and waits for one that can ask it", async () => {
  const store = { cards: new Cards() };
  const start = (words, day) =>
    Quiz.start(new Dictionary(words), { store, today: () => day, new: day === FIRST ? 1 : 0 });
  await (await start(["eat"], FIRST)).finish();
  const without = await start(["ox"], "2027-01-02");
  assert.deepEqual([without.question, without.notices[0].code], [undefined, "left-out"]);
  const { question, answers, reason } = (await start(["eat", "tea"], "2027-01-02")).question;
  assert.deepEqual([question, answers, reason], ["AET", 2, "due"]);
});

Deno.test("a spelling test hides the word in its clue, and counts accents", async () => {
  const list = new Dictionary([
    { word: "élève", definition: "Un élève lit. Les élèves aussi." },
    { word: "chat" },
    { word: "vélo", definition: "Deux roues" },
    { word: "bicyclette", definition: "Deux roues" },
  ]);
  const quiz = await Quiz.start(list, { ask: "clue", lang: "fr" });
  assert.match(quiz.notices[0].message, /1 word with no clue: "chat"/);
  assert.equal(quiz.question.question, "Un ___ lit. Les ___s aussi.");
  assert.deepEqual(["eleve", "ÉLÈVE"].map((word) => quiz.guess(word)[0].verdict), [
    "wrong",
    "right",
  ]);
  assert.equal((await quiz.finish()).right, false);
  assert.deepEqual(["bicyclette", "vélo"].map((word) => quiz.guess(word)[0].verdict), [
    "slip",
    "right",
  ]);
});

Deno.test("an answer that cannot be kept leaves its question standing", async () => {
  const store = { cards: new Cards(), append: () => Promise.reject(new Error("full")) };
  const quiz = await Quiz.start(dictionary, { store });
  const { question } = quiz;
  await assert.rejects(quiz.finish(), /full/);
  assert.deepEqual([quiz.question, store.cards.size], [question, 0]);
});

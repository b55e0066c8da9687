// Made-up kinds of puzzle, to show that the typesetter needs no grid of letters.
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { spellOut } from "../../../../lib/base/wording.ts";
import { sheetOf } from "../../../../lib/puzzle/kinds.ts";
import { estimateWidth, rectanglePath } from "../../../../lib/puzzle/render/marks.ts";
import { printPlansOf } from "../../../../lib/puzzle/render/page/printing.ts";
import { sheetSvg } from "../../../../lib/puzzle/render/svg.ts";
import { layOut, layOutKey } from "../../../../lib/puzzle/render/typeset/document.ts";
import { Forecast } from "../../../../lib/puzzle/render/typeset/forecast.ts";
import { makeCrossword, makeWordSearch } from "../../../../mod.ts";
import { check, theme } from "../../../support.ts";

const WORDS = theme("animals");
const BARE = {
  writing: { tag: "en", isRightToLeft: false },
  instructions: "Have a go.",
  notes: [],
  lists: [],
  seed: "",
  seriesTitle: "Oddments",
  countText: (count) => `${count} oddments`,
  answerNotes: [],
};
const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/** A sheet with no figure. */
const quiz = (count, id = 0) => ({
  ...BARE,
  title: "Quiz",
  kindName: "Quiz",
  notes: ["Name each animal."],
  lists: [{
    items: upTo(count).map((i) => ({ word: i, marker: `${i + 1}.`, text: `Q${id}:${i}; ______` })),
  }],
  answerList: {
    items: upTo(count).map((i) => ({ word: i, text: `A${id}:${i}; ${WORDS[i % WORDS.length]}` })),
  },
});

/** A sheet of rows, some of which are far too long for a line. */
const exercise = (count, id, form) => ({
  ...quiz(count, id),
  lists: [],
  bank: count % 2 ? upTo(count).map((i) => WORDS[i % WORDS.length]) : undefined,
  rows: {
    form,
    items: upTo(count).map((i) => ({
      prompt: `Q${id}:${i};`,
      response: form === "pairs" ? "a clue ".repeat(1 + i ** 3 % 140).trim() : "",
    })),
  },
});

/** A sheet with no lists, whose figure is rows of three words in boxes. */
function card(rows, id = 0) {
  const words = upTo(3 * rows).map((i) => `C${id}:${i};`);
  const largestType = ({ width, height }, { measure }) =>
    Math.min(
      height / rows / 1.5,
      ...words.map((word) => width / 3.5 / measure(word, { size: 1, isBold: true })),
    );
  const draw = (frame, setting) =>
    words.flatMap((text, i) => {
      const [width, height] = [frame.width / 3, frame.height / rows];
      const [x, y] = [frame.x + i % 3 * width, frame.y + Math.floor(i / 3) * height];
      const size = Math.min(20, largestType(frame, setting));
      const at = { x: x + width / 2, y: y + height / 2 + size / 3, align: "middle" };
      return [
        { kind: "path", path: rectanglePath({ x, y, width, height }), stroke: "black" },
        { kind: "text", text, ...at, size, isBold: setting.isSolved },
      ];
    });
  const extentIn = (room) => ({ ...room, height: Math.min(room.height, room.width * rows / 6) });
  const figure = { width: 12, height: 2 * rows, extentIn, largestType, draw };
  return { ...BARE, title: "Card", kindName: "Card", figure };
}

const search = sheetOf(makeWordSearch(WORDS.slice(0, 12), { seed: "1" }), {});
const crossword = sheetOf(makeCrossword(WORDS.slice(0, 8), { seed: "1", attempts: 2 }), {});

const textsOf = ({ draw }) => draw().filter(({ kind }) => kind === "text");
const pageTexts = ({ pages }) =>
  pages.map((page) => textsOf(page).map(({ text }) => text).join(" "));

function boxOf(mark) {
  const width = estimateWidth(mark.text, mark);
  const left = mark.x - width * { left: 0, middle: 0.5, right: 1 }[mark.align ?? "left"];
  return { left, right: left + width, top: mark.y - mark.size * 0.7, bottom: mark.y };
}

function assertClear({ pages, paper }) {
  for (const marks of pages.map(textsOf)) {
    const boxes = marks.map(boxOf);
    boxes.forEach((a, i) => {
      const { text, size } = marks[i];
      assert.ok(size >= 7 && Math.min(a.left, a.top) > 35.9, text);
      assert.ok(a.right < paper.width - 35.9 && a.bottom < paper.height - 35.9, text);
      const hits = (b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      assert.ok(!boxes.slice(0, i).some(hits), text);
    });
  }
}

Deno.test("in any mixture, each question and answer is printed once, in order and in the clear", async () => {
  const kinds = fc.array(fc.tuple(fc.nat(5), fc.integer({ min: 1, max: 150 })), {
    minLength: 1,
    maxLength: 5,
  });
  const options = fc.record({
    page: fc.constantFrom("letter", "6x9", "11x8.5", "a5"),
    largePrint: fc.boolean(),
    worksheet: fc.boolean(),
    answersPerPage: fc.constantFrom(undefined, 1, 6),
  });
  await check(
    fc.property(kinds, options, (kinds, options) => {
      const sheets = kinds.map(([kind, count], id) =>
        [
          quiz(count, id),
          card(1 + count % 8, id),
          search,
          crossword,
          exercise(count, id, "pairs"),
          exercise(count, id, "lines"),
        ][kind]
      );
      const [main, key] = [layOut, layOutKey].map((lay) => lay(sheets, options, estimateWidth));
      const found = (document, letter) =>
        pageTexts(document).join(" ").match(new RegExp(`${letter}\\d:\\d+;`, "g")) ?? [];
      const all = (letter, wanted, countOf = (count) => count) =>
        kinds.flatMap(([kind, count], id) =>
          (kind > 3 ? 0 : kind) === wanted
            ? upTo(countOf(count)).map((i) => `${letter}${id}:${i};`)
            : []
        );
      const cells = all("C", 1, (count) => 3 * (1 + count % 8));
      assert.deepEqual(found(main, "Q"), all("Q", 0));
      assert.deepEqual(found(main, "A"), options.worksheet ? [] : all("A", 0));
      assert.deepEqual(found(main, "C"), options.worksheet ? cells : [...cells, ...cells]);
      assert.deepEqual([found(key, "A"), found(key, "C")], [all("A", 0), cells]);
      assertClear(main);
      assertClear(key);
    }),
    80,
  );
});

Deno.test("with no figure a list starts under the title, and a long one runs on from there", () => {
  const short = layOut([search, quiz(10)], { worksheet: true }, estimateWidth);
  assert.deepEqual([short.pages.length, short.notices], [2, []]);
  assert.ok(textsOf(short.pages[1]).find(({ text }) => text.startsWith("Q0:0;")).y < 220);

  const long = layOut([quiz(200)], { worksheet: true, page: "a5" }, estimateWidth);
  const [first, second] = pageTexts(long);
  assert.match(first, /^Name: Date: Quiz Have a go. Name each animal. 1. Q0:0;/);
  assert.match(second, /^Quiz \(continued\) \d+\. Q/);
  const fewer = Number(
    /(\d+) of its 200 words would fit: use `pick: \1`, or/.exec(long.notices[0].message)[1],
  );
  const pageCount = (count) =>
    layOut([quiz(count)], { worksheet: true, page: "a5" }, estimateWidth).pages.length;
  assert.deepEqual([pageCount(fewer), pageCount(fewer + 1)], [1, 2]);
});

Deno.test("a figure with no lists has the middle of the page, whatever shares its document", () => {
  for (const page of ["letter", "11x8.5"]) {
    const [alone, mixed] = [[], [search, quiz(5)]].map((others) =>
      layOut([card(3), ...others], { page, worksheet: true }, estimateWidth)
    );
    const cellsOf = ({ pages }) => textsOf(pages[0]).filter(({ text }) => /^C0/.test(text));
    assert.deepEqual(cellsOf(mixed).map(({ x }) => x), cellsOf(alone).map(({ x }) => x));
    assert.ok(Math.abs(cellsOf(alone)[1].x - alone.paper.width / 2) < 0.01);
    assert.deepEqual([alone.pages.length, mixed.pages.length], [1, 3]);
  }
});

Deno.test("short answers in words share a page", () => {
  const quizzes = upTo(6).map((id) => quiz(5, id));
  assert.equal(layOutKey(quizzes, {}, estimateWidth).pages.length, 1);
});

Deno.test("a picture is as tall as what is on it, and a browser gets sizes for every sheet", () => {
  for (const sheet of [quiz(10), card(3)]) {
    const svg = sheetSvg(sheet, {});
    const height = Number(/height="(\d+)"/.exec(svg)[1]);
    const lowest = Math.max(...Array.from(svg.matchAll(/ y="([\d.]+)"/g), ([, y]) => Number(y)));
    assert.ok(lowest < height && lowest > height - 100, `${lowest} of ${height}`);
  }
  assert.match(sheetSvg(quiz(2), { solution: true }), /A0:1;/);
  assert.match(sheetSvg(card(1), { solution: true }), /bold">C0:2;/);
  const [text, , words] = printPlansOf([quiz(10), search, card(3)], {}).map(({ sizes }) => sizes);
  assert.deepEqual([text["print-grid"], text["print-list"]], ["540pt", "14pt"]);
  assert.equal(words["print-grid"], "540pt");
});

Deno.test("a forecast plans mixed kinds, and answers what does not fit", () => {
  const forecast = new Forecast(4, { page: "6x9" }, estimateWidth);
  const sizes = forecast.largestGrids([quiz(200), search, card(3), crossword]);
  assert.deepEqual([sizes[0], sizes[2]], [{ width: 0, height: 0 }, { width: 12, height: 6 }]);
  assert.deepEqual([sizes[1], sizes[3]], forecast.largestGrids([search, crossword]));
  assert.ok(sizes[1].width > sizes[3].width && sizes[3].width >= crossword.figure.width);

  assert.deepEqual(forecast.fit([quiz(200), card(3)]), { fits: true });
  const { fits, problem, advice } = forecast.fit([search, card(60)]);
  assert.deepEqual([fits, problem], [false, 'The figure of "Card" would need letters under 7 pt.']);
  assert.equal(spellOut(advice), "Use a larger `page`, or `renderSvg`.");
  const message = `${problem} ${spellOut(advice)}`;
  assert.throws(() => forecast.largestGrids([card(60)]), { code: "no-fit", message });
  assert.throws(() => layOut([card(60)], { page: "6x9" }, estimateWidth), { message });
});

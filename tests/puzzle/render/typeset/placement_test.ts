// Where things stand on a page, which the text of a PDF does not show.
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { sheetOf } from "../../../../lib/puzzle/kinds.ts";
import { estimateWidth } from "../../../../lib/puzzle/render/marks.ts";
import { shareOut } from "../../../../lib/puzzle/render/typeset/answer_sharing.ts";
import { ColumnSetter } from "../../../../lib/puzzle/render/typeset/columns.ts";
import { layOut, layOutKey } from "../../../../lib/puzzle/render/typeset/document.ts";
import { makeWordSearch } from "../../../../mod.ts";
import { check } from "../../../support.ts";

const sheetsOf = (count) =>
  new Array(count).fill(sheetOf(makeWordSearch(["cat", "dog"], { seed: "1", title: "Pets" }), {}));
const textsOn = ({ draw }, pattern) =>
  draw().filter(({ kind, text }) => kind === "text" && pattern.test(text));

Deno.test("answers go across a page the way that its language is read", () => {
  for (const [lang, sign] of [["en", 1], ["he", -1]]) {
    const { pages } = layOutKey(sheetsOf(4), { lang, answersPerPage: 4 }, estimateWidth);
    const [first, second] = textsOn(pages[0], /^[12]\. Pets$/);
    assert.deepEqual([Math.sign(second.x - first.x), second.y], [sign, first.y], lang);
  }
});

Deno.test("long contents on a wide page go down one column and then the next", () => {
  const sheets = sheetsOf(59).map((sheet, i) => ({ ...sheet, title: `Pets ${i}` }));
  const { pages, paper } = layOut(sheets, { page: "letter" }, estimateWidth);
  const entries = textsOn(pages[2], /^(Pets \d+|Answers)$/);
  const [left, right] = [entries.slice(0, 30), entries.slice(30)];
  assert.ok(left.every(({ x }) => x < paper.width / 4));
  assert.ok(right.every(({ x }) => x > paper.width / 2));
  assert.deepEqual(right.map(({ y }) => y), left.map(({ y }) => y));
});

Deno.test("a copyright notice is at the foot of its page, and other front matter at the top", () => {
  const front = "© 2026 Some Press\n---\nFor my mother.";
  const { pages, paper } = layOut(sheetsOf(1), { front }, estimateWidth);
  assert.ok(textsOn(pages[1], /Some Press/)[0].y > paper.height * 0.9);
  assert.ok(textsOn(pages[2], /mother/)[0].y < paper.height * 0.1);
});

Deno.test("a heading at the foot of a column moves on with its first item", () => {
  const list = (heading, count) => ({
    heading,
    items: Array.from({ length: count }, (_, word) => ({ word, text: "word" })),
  });
  const style = { size: 10, leading: 1 };
  const setter = new ColumnSetter([list("One", 3), list("Two", 40)], 100, style, estimateWidth);
  // Four lines, a gap and the heading take 57 pt, so the next item would make 67.
  const columns = setter.paged(60).flatMap(({ columns }) => columns);
  assert.deepEqual([columns[0].length, columns[1][0].lines], [4, ["Two"]]);
});

Deno.test("the largest page has room for more columns than any list takes", () => {
  assert.equal(
    layOut(sheetsOf(1), { page: "48x48", worksheet: true }, estimateWidth).pages.length,
    1,
  );
});

Deno.test("answers are shared out in order, on pages that they fit and that are never half empty", async () => {
  const most = fc.array(fc.constantFrom(1, 2, 4, 6), { minLength: 1, maxLength: 40 });
  await check(fc.property(most, (most) => {
    const left = [...most];
    for (const { count, perPage } of shareOut(most)) {
      assert.ok(left.splice(0, count).every((allowed) => allowed >= perPage));
      assert.ok(count <= perPage && count > perPage / 2);
    }
    assert.deepEqual(left, []);
  }));
  assert.deepEqual(shareOut([4, 2, 4, 4, 4, 4]).map(({ count }) => count), [2, 4]);
  assert.deepEqual(shareOut(new Array(13).fill(6)).map(({ count }) => count), [4, 4, 5]);
  assert.deepEqual(shareOut(new Array(13).fill(6), 6).map(({ count }) => count), [6, 6, 1]);
});

import assert from "node:assert/strict";
import { renderSvg, renderText } from "../../../mod.ts";
import { sheetsOf } from "../../../lib/puzzle/kinds.ts";
import { estimateWidth } from "../../../lib/puzzle/render/marks.ts";
import { layOut } from "../../../lib/puzzle/render/typeset/document.ts";
import { colorsOf, coverOf } from "../render/cover/covers.ts";
import { lacksPoppler } from "../render/poppler.ts";
import { DAILY, denseOf, MINI } from "./grids.ts";
import { prose } from "./page/pages.ts";

Deno.test("a dense grid's gaps are black, even at its edge", () => {
  const lines = renderText(denseOf(MINI), { solution: true }).split("\n");
  assert.deepEqual(lines.slice(2, 4), ["┌───┬───┬───┬───┐", "│███│1  │2  │3  │"]);
  assert.ok(lines.includes("T E E █"));
  for (const solution of [false, true]) {
    const [, path] = /d="([^"]*)" fill="#(?!fff)/.exec(renderSvg(denseOf(MINI), { solution }));
    assert.equal(path.match(/Z/g).length, 2);
  }
});

Deno.test("a daily's clues run round its grid on one page, and none is lost or under it", () => {
  const puzzle = denseOf(DAILY, (_, i) => prose(15 + i % 40));
  assert.ok(puzzle.words.length >= 78);
  for (const page of ["letter", "a4"]) {
    const options = { page, answers: false };
    const { pages, paper, notices } = layOut(sheetsOf(puzzle, options), options, estimateWidth);
    assert.deepEqual([pages.length, notices], [1, []]);
    const marks = pages[0].draw();
    const { path } = marks.find(({ stroke }) => stroke);
    const [left, top, side] = /M (\S+) (\S+) h (\S+)/.exec(path).slice(1).map(Number);
    assert.ok(side / 15 >= 19, `squares of ${side / 15} pt`);
    const lines = marks.filter(({ text, y }) => y > top && /\D/.test(text ?? ""));
    assert.equal(lines.filter(({ text }) => /^\d+\.$/.test(text)).length, puzzle.words.length);
    assert.ok(lines.some(({ y }) => y < top + side) && lines.some(({ x }) => x > left));
    for (const line of lines) {
      const right = line.x + (line.align === "left" ? estimateWidth(line.text, line) : 0);
      assert.ok(right < left || line.y - line.size > top + side, line.text);
      assert.ok(line.y < paper.height - 36 && right < paper.width - 35, line.text);
    }
  }
});

Deno.test("on a small page, long clues start below a dense grid and end on the next page", () => {
  const options = { page: "6x9", answers: false };
  const sheets = sheetsOf(denseOf(DAILY, () => prose(24)), options);
  const { pages, notices: [{ message }] } = layOut(sheets, options, estimateWidth);
  const counts = pages.map(({ draw }) => draw().filter(({ text }) => /^\d+\.$/.test(text)).length);
  assert.deepEqual([counts.length, counts[0] > 0, counts[0] + counts[1]], [2, true, 78]);
  assert.ok(pages.every(({ draw }) => draw().every(({ y = 0 }) => y < 9 * 72 - 36)));
  assert.match(message, /continued on another page\. To keep it with its grid, use a larger/);
});

Deno.test("the grid on a front cover has its black squares", { ignore: lacksPoppler }, async () => {
  const { pdf } = await coverOf({}, Array(30).fill(denseOf(DAILY)));
  const front = colorsOf(pdf)(480, 280, 340, 260);
  assert.ok(front.filter((rgb) => Math.max(...rgb) < 10).length > 4000);
});

import assert from "node:assert/strict";
import { makeWordSearch } from "../../../mod.ts";
import { kdpNotices, type Paper } from "../../../lib/puzzle/render/kdp.ts";
import { paperSize } from "../../../lib/puzzle/render/paper.ts";
import { type PdfOptions, previewPdf } from "../../../lib/puzzle/render/pdf.ts";

async function noticesOf(count: number, options: PdfOptions): Promise<string[]> {
  const puzzle = makeWordSearch(["cat", "dog"], { size: 12, seed: "1" });
  const notices: string[] = [];
  await previewPdf(Array(count).fill(puzzle), {
    ...options,
    onNotice: (message) => notices.push(message),
  });
  return notices;
}

Deno.test("520 puzzles are too many for KDP on letter paper, but not on 6x9", async () => {
  const [notice, ...more] = await noticesOf(520, { page: "letter" });
  assert.match(notice, /^The book has 6\d\d pages\. KDP refuses .* over 590 pages at 8\.5 x 11 in/);
  assert.deepEqual(more, []);
  assert.deepEqual(await noticesOf(520, { page: "6x9" }), []);
});

Deno.test("a book on 11x8.5 is told KDP's sizes, and worksheets are not", async () => {
  assert.deepEqual(await noticesOf(30, { page: "11x8.5" }), [
    "KDP refuses a book of 11 x 8.5 in: its pages are 4 to 8.5 in wide and 6 to 11.69 in high. " +
    'To sell it there, use `page: "8.5x11"`.',
  ]);
  assert.deepEqual(await noticesOf(30, { page: "11x8.5", worksheet: true }), []);
});

Deno.test("each trim size and paper has KDP's own limits", () => {
  const codesOf = (pages: number, page: string, paper?: Paper): string[] =>
    kdpNotices(pages, paperSize(page), paper).map(({ code }) => code);
  const published: [page: string, white: number, cream: number][] = [
    ["5x8", 828, 776],
    ["8x10", 828, 776],
    ["8.25x6", 800, 750],
    ["8.25x8.25", 800, 750],
    ["8.5x8.5", 590, 550],
    ["8.5x11", 590, 550],
    ["a4", 780, 730],
  ];
  for (const [page, white, cream] of published) {
    for (const [paper, most] of [["white", white], ["cream", cream]] as const) {
      const codes = [23, 24, most, most + 1].map((pages) => codesOf(pages, page, paper));
      assert.deepEqual(codes, [["page-count"], [], [], ["page-count"]], `${page} ${paper}`);
    }
  }
  for (const page of ["3.9x6", "4x5.9", "8.6x11", "legal"]) {
    assert.deepEqual(codesOf(100, page), ["trim-size"], page);
  }
  assert.deepEqual(codesOf(100, "4x6"), []);
});

import assert from "node:assert/strict";
import { toText } from "../../../lib/base/bytes.ts";

import { renderPdf } from "../../../lib/puzzle/render/pdf.ts";
import { makeWordSearch } from "../../../mod.ts";
import { theme } from "../../support.ts";
import { fontSizesOf, lacksPoppler, lineWidthsOf, marginsOf, poppler } from "./poppler.ts";

const puzzleOf = (name, options = {}) =>
  makeWordSearch(theme(name), { title: name, seed: "1", ...options });

Deno.test("every word is on a page, inside the margins, and large enough to print", {
  ignore: lacksPoppler,
}, async () => {
  const clued = theme("states").map((word) => ({
    word,
    clue: `A rather long clue that leads to ${word} in the end`,
  }));
  const puzzles = [
    puzzleOf("polish", { title: "A very long title ".repeat(12), message: "Hi" }),
    puzzleOf("elements", { size: 36 }),
    makeWordSearch(clued, { seed: "1" }),
  ];
  for (const page of ["letter", "a4", "6x9"]) {
    for (const options of [{}, { clues: true }, { largePrint: true, clues: true }]) {
      const pdf = await renderPdf(puzzles, { page, ...options });
      const margins = marginsOf(pdf);
      margins.forEach((margin, index) => {
        const where = `${page} ${JSON.stringify(options)}, page ${index + 1}: ${
          JSON.stringify(margin)
        }`;
        assert.ok(Object.values(margin).every((white) => white >= 36), where);
        // A right-hand page is bound on its left.
        assert.ok(margin[index % 2 === 0 ? "left" : "right"] >= 45, where);
      });
      const smallest = Math.min(...fontSizesOf(pdf));
      assert.ok(smallest >= 6.95 && (options.largePrint || smallest < 9), `${smallest} pt`);
      const thinnest = Math.min(
        ...[3, margins.length].flatMap((number) => lineWidthsOf(pdf, number)),
      );
      assert.ok(thinnest >= 0.75 && thinnest <= 1);
      const text = toText(poppler(pdf, "pdftotext", "-raw", "FILE", "-")).replace(/\s+/g, " ");
      for (const word of [...theme("elements"), ...theme("states")]) {
        assert.ok(text.includes(word), word);
      }
    }
  }
});

Deno.test("a missing letter, a broken font and a vast grid are refused", async () => {
  await assert.rejects(renderPdf(makeWordSearch(["ねこ"])), {
    code: "missing-letter",
    option: "font",
  });
  await assert.rejects(
    renderPdf(puzzleOf("polish"), { font: new Uint8Array(99) }),
    /font cannot be read/,
  );
  await assert.rejects(renderPdf(puzzleOf("polish", { size: 100 })), /under 7 pt/);
});

Deno.test("the same puzzle gives the same bytes", async () => {
  assert.deepEqual(await renderPdf(puzzleOf("polish")), await renderPdf(puzzleOf("polish")));
});

Deno.test(
  "a book has its parts, embedded fonts and ink on every page",
  { ignore: lacksPoppler },
  async () => {
    const pdf = await renderPdf(
      ["polish", "russian", "animals", "german", "nato"].map((name) => puzzleOf(name)),
    );
    const pages = toText(poppler(pdf, "pdftotext", "-layout", "FILE", "-")).split("\f").slice(
      0,
      -1,
    );
    assert.equal(pages.length, 12);
    assert.match(pages[0], /5 word search puzzles/);
    assert.match(pages[2], /Contents[^]*2\. russian +6[^]*Answers +11/);
    assert.match(pages[4], /żółw/);
    assert.match(pages[5], /медведь/);
    assert.match(pages[10], /Answers[^]*1\. polish[^]*2\. russian/);
    assert.match(pages[11], /Answers[^]*3\. animals +4\. german[^]*5\. nato/);
    const fonts = toText(poppler(pdf, "pdffonts", "FILE")).trim().split("\n").slice(2);
    assert.ok(
      fonts.length === 3 && fonts.every((font) => /(Atkinson|DejaVu).* yes +yes +yes/.test(font)),
    );
    for (const page of [1, 3, 5, 6, 7, 8, 9, 11, 12]) {
      const pixels = poppler(
        pdf,
        "pdftoppm",
        "-gray",
        "-r",
        "40",
        "-f",
        `${page}`,
        "-l",
        `${page}`,
        "FILE",
      );
      assert.ok(pixels.filter((grey) => grey < 160).length > 150, `page ${page}`);
    }
  },
);

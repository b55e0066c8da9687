import assert from "node:assert/strict";
import { toText } from "../../../lib/base/bytes.ts";
import { Book } from "../../../lib/puzzle/render/book.ts";
import { estimateWidth } from "../../../lib/puzzle/render/drawing.ts";
import { renderPdf } from "../../../lib/puzzle/render/pdf.ts";
import { makeWordSearch } from "../../../mod.ts";
import { findProgram, skipsWithout, theme } from "../../support.ts";

const puzzleOf = (name, options = {}) =>
  makeWordSearch(theme(name), { title: name, seed: "1", ...options });

Deno.test("every word is on a page, inside the margins, and large enough to print", () => {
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
      const book = new Book(puzzles, { page, ...options }, estimateWidth);
      const texts = [];
      book.pages.forEach((_, index) => {
        const { marks, shift } = book.render(index);
        for (const mark of marks) {
          if (mark.kind === "path") {
            assert.ok(mark.lineWidth >= 0.75);
            continue;
          }
          const width = estimateWidth(mark.text, mark.size, mark.isBold);
          const left = shift + mark.x - width * ({ middle: 0.5, end: 1 }[mark.align] ?? 0);
          const where = `${page} ${JSON.stringify(mark)}`;
          assert.ok(mark.size >= 7 && left > 36 && left + width < book.width - 36, where);
          assert.ok(mark.y > 36 && mark.y < book.height - 36, where);
          texts.push(mark.text);
        }
      });
      for (const word of [...theme("elements"), ...theme("states")]) {
        assert.ok(texts.join(" ").includes(word), word);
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

Deno.test("a book has its parts, embedded fonts and ink on every page", {
  ignore: skipsWithout(findProgram("pdftoppm"), "poppler-utils"),
}, async () => {
  const path = Deno.makeTempFileSync();
  Deno.writeFileSync(
    path,
    await renderPdf(
      ["polish", "russian", "animals", "german", "nato"].map((name) => puzzleOf(name)),
    ),
  );
  const poppler = (tool, ...args) => new Deno.Command(tool, { args }).outputSync().stdout;
  const pages = toText(poppler("pdftotext", "-layout", path, "-")).split("\f").slice(0, -1);
  assert.equal(pages.length, 9);
  assert.match(pages[0], /5 word search puzzles/);
  assert.match(pages[1], /Contents[^]*2\. russian +4[^]*Answers +8/);
  assert.match(pages[2], /żółw/);
  assert.match(pages[3], /медведь/);
  assert.match(pages[7], /Answers[^]*1\. polish +2\. russian[^]*3\. animals +4\. german/);
  const fonts = toText(poppler("pdffonts", path)).trim().split("\n").slice(2);
  assert.ok(fonts.length === 2 && fonts.every((font) => /DejaVu.* yes +yes +yes/.test(font)));
  for (let page = 1; page <= 9; page++) {
    const pixels = poppler("pdftoppm", "-gray", "-r", "40", "-f", `${page}`, "-l", `${page}`, path);
    assert.ok(pixels.filter((grey) => grey < 160).length > 150, `page ${page}`);
  }
  Deno.removeSync(path);
});

import assert from "node:assert/strict";
import { toText } from "../../../../lib/base/bytes.ts";
import { Random } from "../../../../lib/base/random.ts";
import { THEME_NAMES, themeText } from "../../../../lib/dictionary/themes.ts";
import { cli, fixture } from "../../../support.ts";
import { rowsXml, workbookOf } from "../../../wordlist/support.ts";
import {
  frameOf,
  lineWidthsOf,
  marginsOf,
  pagesOf,
  paperOf,
  pictureOf,
  poppler,
  runsOf,
} from "../poppler.ts";
import { print, printTest } from "../printing.ts";

/** A publisher's workbook: 100 themes of 16 to 20 words. */
async function themesWorkbook() {
  const texts = await Promise.all(THEME_NAMES.map((name) => themeText(name)));
  const random = new Random("book");
  const rows = Array.from({ length: 100 }, (_, i) => {
    const words = texts[i % texts.length].split("\n")
      .filter((line) => line && line.length <= 18 && !line.startsWith("#"));
    return random.shuffle(words).slice(0, 16 + i % 5).map((word) => [`Theme ${i + 1}`, word]);
  });
  return workbookOf({ Words: rowsXml([["Theme", "Word"], ...rows.flat()]) });
}

/** The least inside margin that KDP accepts, in points, by the number of pages. */
const kdpGutter = (pages) =>
  72 * [[150, 0.375], [300, 0.5], [500, 0.625], [700, 0.75], [828, 0.875]]
    .find(([most]) => pages <= most)[1];
const KDP_OUTSIDE = 18;

/** The rules of KDP's "Paperback Submission Guidelines" and "Set Trim Size, Bleed, and Margins". */
function assertKdpAccepts(pdf, paper, { isBoundOnRight = false, last } = {}) {
  const margins = marginsOf(pdf, last);
  const pages = pagesOf(pdf).length;
  assert.ok(pages >= 24 && pages <= 828);
  const info = toText(poppler(pdf, "pdfinfo", "-f", "1", "-l", "999", "FILE"));
  const sizes = new Set(info.match(/(?<=size: +)[\d.]+ x [\d.]+/g));
  assert.deepEqual([...sizes], [paper]);
  assert.match(info, /Encrypted: +no/);
  const { width } = paperOf(pdf);
  const isBlank = margins.map(({ left }) => left === Math.ceil(width));
  assert.ok(!isBlank.some((blank, i) => blank && isBlank[i + 1] && isBlank[i + 2]));
  margins.forEach((margin, i) => {
    const inside = (i % 2 === 0) !== isBoundOnRight ? margin.left : margin.right;
    assert.ok(inside >= kdpGutter(pages), `page ${i + 1}: ${inside}`);
    assert.ok(Math.min(...Object.values(margin)) >= KDP_OUTSIDE, `page ${i + 1}`);
  });
  const fonts = toText(poppler(pdf, "pdffonts", "FILE")).trim().split("\n").slice(2);
  assert.ok(fonts.length > 0 && fonts.every((font) => / yes +yes +yes /.test(font)));
  assert.ok(runsOf(pdf).flat().every(({ size }) => size >= 7));
  for (const page of [1, 3, 20, pages]) {
    assert.ok(lineWidthsOf(pdf, page).every((line) => line >= 0.75));
  }
  assert.doesNotMatch(new TextDecoder("latin1").decode(pdf), /\/Annots|\/Outlines|\/SMask|\/ca /);
}

printTest("a workbook of 100 themes gives a large-print book that KDP would take", async (test) => {
  const { pdf, puzzles, stderr } = await print(
    "wordsearch t.xlsx --page 6x9 --large-print --front front.txt --book-title Puzzles",
    {
      "t.xlsx": await themesWorkbook(),
      "front.txt": "Copyright © 2026 Example Press\r\nISBN 123\r\n",
    },
    "--subtitle",
    "For quiet afternoons",
    "--author",
    "Example Press",
  );
  const pages = pagesOf(pdf);
  const runs = runsOf(pdf);
  const first = pages.findIndex((page) => /^\s*1\. Theme 1\n/.test(page));
  const answers = pages.findIndex((page) => /^\s*Answers\n/.test(page));

  await test.step("by its published rules", () => assertKdpAccepts(pdf, "432 x 648"));

  await test.step("its parts start on right-hand pages, and the contents lead to them", () => {
    assert.doesNotMatch(stderr, /continued|pt letters|Print-on-demand/);
    assert.match(pages[0], /Puzzles[^]*For quiet afternoons[^]*100 word search[^]*Example Press/);
    assert.match(pages[1], /Copyright © 2026 Example Press\n\s*ISBN 123/);
    assert.match(pages[2], /Contents/);
    assert.deepEqual([first % 2, answers % 2, answers - first, pages.length - answers], [
      0,
      0,
      100,
      50,
    ]);
    const contents = pages.slice(2, first).join("");
    puzzles.forEach((_, i) => {
      assert.match(contents, new RegExp(`\\b${i + 1}\\. +Theme ${i + 1} +${first + i + 1}\n`));
      assert.equal(pages[first + i].trim().split(/\s+/).at(-1), String(first + i + 1));
    });
    assert.match(contents, new RegExp(`Answers +${answers + 1}\n`));
    assert.doesNotMatch(pages.join(""), /Seed|sesame/);
  });

  await test.step("each puzzle has its grid and all its words on one page, at 16 pt", () => {
    puzzles.forEach(({ grid, words }, i) => {
      const onPage = runs[first + i];
      assert.ok(onPage.every(({ size }) => size >= 16), `puzzle ${i + 1}`);
      const text = onPage.map(({ text }) => text).join("").replaceAll(" ", "");
      assert.ok(text.includes(grid.flat().join("")), `puzzle ${i + 1}`);
      for (const { word } of words) assert.ok(text.includes(word.replaceAll(" ", "")), word);
    });
    assert.ok(runs.slice(answers).flat().every(({ size }) => size >= 12));
  });

  await test.step("pages of one kind are alike", () => {
    const letterSizes = new Map();
    const frame = frameOf(pdf, first + 1);
    assert.ok(frame.right - frame.left > 300);
    const places = [new Set(), new Set()];
    puzzles.forEach(({ width, height }, i) => {
      const [title, ...rest] = runs[first + i];
      const list = rest.find(({ text }) => /[a-z]/.test(text));
      places[i % 2].add(JSON.stringify([title.top, list.top, list.left, rest.at(-1).top]));
      if (i % 6 === 0) assert.deepEqual(frameOf(pdf, first + i + 1), frame);
      const size = `${width}x${height}`;
      assert.equal(letterSizes.get(size) ?? rest[0].size, rest[0].size);
      letterSizes.set(size, rest[0].size);
    });
    assert.deepEqual(places.map(({ size }) => size), [1, 1]);
    assert.ok(letterSizes.size > 1);
  });
});

printTest(
  "a thick book gets a wider gutter, and a Hebrew one has it on the other side",
  async () => {
    const files = { "l.txt": "סוס\nפרה\nחתול\n" };
    const { pdf } = await print(
      "wordsearch l.txt --lang he --count 260 --page 4x6 --no-contents --answers-per-page 1",
      files,
    );
    assert.ok(pagesOf(pdf).length > 500);
    assertKdpAccepts(pdf, "288 x 432", { isBoundOnRight: true, last: 40 });
  },
);

printTest(
  "a list that is too long goes on the facing page, and the notice says what fits",
  async () => {
    const files = { "a.txt": fixture("themes/presidents.txt"), "b.txt": "cat\ndog\n" };
    const line = "--page 6x9 --large-print --size 18";
    const { pdf, puzzles, stderr } = await print(
      `wordsearch a.txt b.txt a.txt a.txt ${line}`,
      files,
    );
    const pages = pagesOf(pdf).map((page) => page.replace(/\s+/g, " "));
    for (const i of [0, 2, 3]) {
      const isOwn = (page) => page.trim().startsWith(`${i + 1}. A `);
      const grid = pages.findIndex((page) => isOwn(page) && !page.includes("(continued)")) + 1;
      const list = pages.findIndex((page) => isOwn(page) && page.includes("(continued)")) + 1;
      assert.deepEqual([grid, list], [grid & ~1, grid + 1]);
      assert.match(pages[grid - 1], /on the facing page/);
      for (const { word } of puzzles[i].words) assert.ok(pages[list - 1].includes(word), word);
    }
    const [advice] = /(?<=\(and 2 more\) is continued.* use )--pick \d+[^,]*/.exec(stderr);
    const fewer = (flags) => print(`wordsearch a.txt --count 2 ${line} ${flags}`, files);
    assert.doesNotMatch((await fewer(advice.replace(" with", ""))).stderr, /continued/);
    assert.ok(parseInt(advice.slice(7)) > 20, advice);
  },
);

printTest("answers go as many to a page as is asked, and fill it", async () => {
  for (const perPage of [1, 2, 4, 6]) {
    const { pdf, stderr } = await print(
      `wordsearch --theme farm --pick 12 --count 12 --no-contents --answers-per-page ${perPage}`,
    );
    const pages = pagesOf(pdf);
    assert.doesNotMatch(pages.join(""), /Contents/);
    assert.equal(pages.filter((page) => /^\s*Answers/.test(page)).length, 12 / perPage);
    assert.equal(/Print-on-demand.*under 24/.test(stderr), pages.length < 24);
    const { top, bottom } = frameOf(pdf, pages.length);
    assert.ok(bottom - top > 792 * 0.75, `${perPage}: ${top} to ${bottom}`);
  }
  const asked = "wordsearch --theme farm --pick 12 --count 6 --page 6x9 --answers-per-page 6";
  assert.match((await print(`${asked} --large-print`)).stderr, /as small as \d+ pt/);
  assert.match((await print(`${asked} --size 30`)).stderr, /under 7 pt, and got more room/);
});

printTest("a grid of another order of size does not spoil the rest", async () => {
  const files = { "a.txt": fixture("themes/animals.txt"), "e.txt": fixture("themes/elements.txt") };
  const { pdf, stderr } = await print(
    "wordsearch a.txt a.txt a.txt a.txt e.txt --no-contents",
    files,
  );
  assert.doesNotMatch(stderr, /continued/);
  assert.deepEqual(frameOf(pdf, 3), frameOf(pdf, 5));
  const { pixels } = pictureOf(pdf, 7);
  assert.ok(pixels.filter((grey) => grey < 128).length > 10_000);
});

printTest(
  "front matter keeps its lines and pages, and joins lines that an editor broke",
  async () => {
    const long = "This sentence was broken by an editor at the end of a line, so it\ngoes on here.";
    const front = `© 2026\nSome Press\n---\nHow to Play\n\n${long}\f${"A line.\n".repeat(60)}`;
    const { pdf } = await print("wordsearch --theme farm --pick 9 --front f.txt", {
      "f.txt": front,
    });
    const pages = pagesOf(pdf);
    assert.match(pages[1], /© 2026\n\s*Some Press/);
    assert.match(pages[2], /How to Play[^]*so it goes/);
    assert.equal((pages[3] + pages[4]).match(/A line\./g).length, 60);
    assert.deepEqual([pages[5].trim(), pages[6].trim().split("\n")[0]], ["", "On the Farm"]);
    const { exit, stderr } = await cli([
      "wordsearch",
      "--worksheet",
      "--author",
      "A",
      "-o",
      "a.pdf",
    ]);
    assert.deepEqual([exit, /--author.*--worksheet/.test(stderr)], [2, true]);
  },
);

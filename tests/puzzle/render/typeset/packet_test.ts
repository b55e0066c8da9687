import assert from "node:assert/strict";
import { makeCrossword, makeWordSearch } from "wordlink";
import { previewPdf, renderPdf } from "wordlink/pdf";
import { cli, filesOf, fixture, theme } from "../../../support.ts";
import { fontSizesOf, marginsOf, pagesOf, paperOf } from "../poppler.ts";
import { print, printTest } from "../printing.ts";

const BEES = { "bees.csv": fixture("packets/bees.csv") };
const ALL = "wordsearch,crossword,fill-in,scramble,missing,match,order,bingo";
const flatPages = (pdf) => pagesOf(pdf).map((page) => page.replace(/\s+/g, " ").trim());

printTest("each sheet and its key have their kind, level and version", async () => {
  const line =
    "packet bees.csv --make scramble,order,bingo --level easy,hard --count 2 --worksheet";
  const { pdf, files } = await print(`${line} --key key.pdf --byline Room-4`, BEES);
  const pages = flatPages(pdf);
  assert.deepEqual(
    pages.map((page) =>
      /Date: (.*) Bees Room-4 .* (★+) Version (\d)$/.exec(page).slice(1).join(" ")
    ),
    ["★", "★★★"].flatMap((stars) =>
      [1, 2].flatMap((version) =>
        ["Word Scramble", "Alphabetical Order", "Bingo"].map((kind) =>
          `${kind} ${stars} ${version}`
        )
      )
    ),
  );
  assert.doesNotMatch(pages.join(), /easy|hard/i);
  const key = flatPages(files.read("key.pdf"));
  assert.match(key.join(), /Word Scramble · Hard ★★★ · Version 2/);
  assert.equal(key.join().match(/Caller’s sheet/g).length, 1);
  assert.match(key.at(-1), /☐ drone – A male bee/);
});

printTest("no other sheet of a packet gives away its alphabetical order", async () => {
  const listOn = async (kinds) =>
    flatPages(
      (await print(`packet l.txt --make ${kinds} --worksheet`, { "l.txt": "bear\nantelope\ncow" }))
        .pdf,
    )[0];
  assert.match(await listOn("wordsearch,missing"), /antelope bear cow/);
  assert.match(await listOn("wordsearch,order"), /cow bear antelope/);
});

printTest("a mixed book has its furniture, and every reference in it is right", async () => {
  const { pdf, files, stderr } = await print(
    "packet --theme farm,space,weather,fruit,music,sports --pick 8 --make wordsearch,scramble,missing " +
      "--level easy,hard --page 6x9 --back back.txt --cover cover.pdf --paper cream",
    { "back.txt": "Thank you\n\nPlease tell a friend." },
  );
  const pages = flatPages(pdf);
  assert.match(pages[0], /^Word Puzzles 18 puzzles/);
  const lines = pagesOf(pdf)[2].split("\n").flatMap((line) => {
    const [, marker, title, page] = /^\s*(?:(\d+)–\d+\. +)?(\D+?) +(\d+)$/.exec(line) ?? [];
    return title?.trim() ? { marker, title, page } : [];
  });
  assert.deepEqual(lines.filter(({ marker }) => !marker).map(({ title }) => title), [
    "How to Solve",
    "Easy",
    "Hard",
    "Answers",
  ]);
  assert.deepEqual(lines.flatMap(({ marker }) => marker ?? []), ["1", "4", "7", "10", "13", "16"]);
  for (const { marker, title, page } of lines) {
    assert.ok(pages[page - 1].includes(marker ? `${marker}. ${title}` : title), title);
  }
  assert.match(
    pages[3],
    /^How to Solve Word Search Each .* Word Scramble Put .* Missing Letters Fill/,
  );
  const references = pages.flatMap((page) =>
    /^\D+ (\d+\. \w+).* Answer on page (\d+)/.exec(page)?.slice(1).join("|") ?? []
  );
  assert.equal(references.length, 18);
  for (const [title, page] of references.map((one) => one.split("|"))) {
    assert.ok(
      pages[page - 1].startsWith("Answers") && pages[page - 1].includes(` ${title}`),
      title,
    );
  }
  assert.equal(pages.at(-1), "Thank you Please tell a friend.");
  const spine = (pages.length + pages.length % 2) * 0.0025;
  assert.ok(Math.abs(paperOf(files.read("cover.pdf")).width - (12.25 + spine) * 72) < 0.02);
  assert.doesNotMatch(stderr, /KDP|continued/);
});

printTest(
  "--by kind gives a section for each kind, and --instructions goes with any book",
  async () => {
    const { pdf } = await print(
      "packet --theme farm,space --pick 6 --make order,missing --by kind",
    );
    assert.match(
      flatPages(pdf)[2],
      /Alphabetical Order 5 1\. On the Farm 6 2\. Space 7 Missing Letters 9/,
    );
    const book = (flags) => print(`wordsearch --theme farm --pick 6 --count 3${flags}`);
    assert.match(flatPages((await book("")).pdf)[2], /^Contents 1–3\. On the Farm 5 Answers 9 3$/);
    assert.match(flatPages((await book(" --instructions")).pdf)[3], /^How to Solve Word Search/);
  },
);

printTest("every kind keeps to large print and to the margins, in either direction", async () => {
  for (const flags of ["--page 6x9 --lang es", "--page 11x8.5 --lang he"]) {
    const { pdf } = await print(
      `packet bees.csv --pick 9 --make ${ALL} --level easy --large-print ${flags}`,
      BEES,
    );
    // The numbers in a crossword's squares are the smallest.
    assert.ok(Math.min(...fontSizesOf(pdf)) >= 7);
    for (const margins of marginsOf(pdf)) {
      assert.ok(Math.min(...Object.values(margins ?? {})) >= 34);
    }
  }
  const { pdf } = await print(
    "packet bees.csv --make scramble,missing,match,order,bingo --large-print --worksheet",
    BEES,
  );
  assert.ok(Math.min(...fontSizesOf(pdf)) >= 15.9);
});

printTest("a message has a blank for each letter", async () => {
  const blanksOf = async (message) => {
    const preview = await previewPdf(makeWordSearch(["cat"], { size: 8, message }));
    return (await preview.svgOf(0)).match(/d="M [\d.]+ [\d.]+ H/g)?.length ?? 0;
  };
  assert.deepEqual([await blanksOf(undefined), await blanksOf("Well done, you!")], [0, 11]);
});

printTest("answer pages of grids of mixed sizes are evenly filled", async () => {
  const words = theme("states");
  const sized = [6, 24].map((count) =>
    makeCrossword(words.slice(0, count), { seed: "1", attempts: 2 })
  );
  const puzzles = [..."0100101101000100010110"].map((size) => sized[size]);
  const pdf = await renderPdf(puzzles, { page: "8.5x11", largePrint: true });
  const margins = marginsOf(pdf);
  const counts = flatPages(pdf).flatMap((page, i) => {
    if (!page.startsWith("Answers")) return [];
    assert.ok(Math.abs(margins[i].left - margins[i].right) < 60, `page ${i + 1}`);
    return page.match(/\d+\. Fill-In/g).length;
  });
  assert.deepEqual([Math.min(...counts), counts.reduce((a, b) => a + b)], [2, 22]);
});

printTest("a clue is printed whole up to the limit, and refused past it", async () => {
  const clueOf = (length) => `${"so many words ".repeat(80).slice(0, length - 4)} END`;
  const listOf = (length) => ({ "l.txt": `cat\t${clueOf(length)}\ncow\tIt moos\n` });
  for (const make of ["crossword l.txt", "wordsearch l.txt --clues", "packet l.txt --make match"]) {
    for (const [length, flags] of [[650, ""], [1000, " --page 4x6 --large-print"]]) {
      const { pdf } = await print(`${make} --worksheet${flags}`, listOf(length));
      const text = pagesOf(pdf).join("");
      assert.equal(text.match(/many/g).length, clueOf(length).match(/many/g).length);
      assert.match(text, /END/);
    }
    const { exit, stderr } = await cli([...make.split(" "), "-o", "o.pdf"], {
      files: filesOf(listOf(1002)),
    });
    assert.deepEqual([exit, /over the limit of 1,000 characters.*Shorten/.test(stderr)], [2, true]);
  }
});

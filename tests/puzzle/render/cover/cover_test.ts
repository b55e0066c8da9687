import assert from "node:assert/strict";
import { toText } from "../../../../lib/base/bytes.ts";
import { sheetOf } from "../../../../lib/puzzle/kinds.ts";
import { coverLayout } from "../../../../lib/puzzle/render/cover/cover.ts";
import { paletteOf } from "../../../../lib/puzzle/render/cover/palette.ts";
import { estimateWidth } from "../../../../lib/puzzle/render/marks.ts";
import { previewCover, renderPdf } from "../../../../lib/puzzle/render/pdf.ts";
import { pageSvg } from "../../../../lib/puzzle/render/svg.ts";
import { LANGUAGE_CODES } from "../../../../lib/text/languages.ts";
import { makeCrossword } from "../../../../mod.ts";
import { pagesOf, paperOf, poppler, wordsOf } from "../poppler.ts";
import { printTest } from "../printing.ts";
import { colorsOf, coverOf, isNear, type Options, puzzlesOf, WORDS } from "./covers.ts";

// KDP's figures, in points, from "Create a Paperback Cover" and "Barcodes".
const BLEED = 9;
const SAFE = 9;
const FOLD = 4.5;
const THICKNESS = { white: 0.002252 * 72, cream: 0.0025 * 72 };

const LONG = "The Enormous and Entertaining Book of Puzzles for Long Winter Evenings by the Fire";
const BLURB = "Put the kettle on and lose an hour among the letters.\n\n- One puzzle to a page\n";

const textOf = (pdf: Uint8Array): string =>
  toText(poppler(pdf, "pdftotext", "-raw", "FILE", "-")).replace(/\s+/g, " ");

const svgOf = async (options: Options, puzzles = puzzlesOf(30)): Promise<string> =>
  (await previewCover(puzzles, { page: "6x9", ...options })).svgOf(0);

const BOOKS: [inches: number[], options: Options & { pageCount: number }, hasSpineText: boolean][] =
  [
    [[6, 9], { pageCount: 78, author: "Example Press", largePrint: true }, false],
    [[6, 9], { pageCount: 114, title: "Jägy Équipe", author: "Example Press" }, true],
    [[5, 8], { pageCount: 776, paper: "cream", title: LONG, subtitle: LONG, author: LONG }, true],
    [[4, 6], { pageCount: 24, title: "W".repeat(300), blurb: BLURB.repeat(3) }, false],
    [[8.5, 11], { pageCount: 590, title: "Go", blurb: BLURB.repeat(8) }, true],
    [[8.25, 6], { pageCount: 200, lang: "ru", title: "Весёлый зоопарк", largePrint: true }, true],
    [[6, 9], { pageCount: 150, lang: "he", title: "עולם החיות", author: "דנה לוי" }, true],
  ];

for (const [inches, options, hasSpineText] of BOOKS) {
  const page = `${inches[0]}x${inches[1]}` as const;
  printTest(`the cover of ${options.pageCount} pages of ${page} keeps to KDP's rules`, async () => {
    const { pdf, notices } = await coverOf({ ...options, page });
    assert.deepEqual(notices, []);
    assert.equal(pagesOf(pdf).length, 1);
    const [trimWidth, trimHeight] = inches.map((side) => side * 72);
    const spine = options.pageCount * THICKNESS[options.paper ?? "white"];
    const { width, height } = paperOf(pdf);
    assert.ok(Math.abs(width - (2 * trimWidth + spine + 2 * BLEED)) < 0.02, `${width}`);
    assert.equal(height, trimHeight + 2 * BLEED);

    const folds = [BLEED + trimWidth, BLEED + trimWidth + spine];
    const words = wordsOf(pdf, 1);
    const between = (from: number, to: number): typeof words =>
      words.filter(({ left, right }) => left >= from && right <= to);
    const onLeft = between(BLEED + SAFE, folds[0] - SAFE);
    const onSpine = between(folds[0] + FOLD, folds[1] - FOLD);
    const onRight = between(folds[1] + SAFE, width - BLEED - SAFE);
    const safe = new Set(
      [...onLeft, ...onSpine, ...onRight]
        .filter(({ top, bottom }) => top >= BLEED + SAFE && bottom <= height - BLEED - SAFE),
    );
    assert.deepEqual(words.filter((word) => !safe.has(word)), []);
    assert.equal(onSpine.length > 0, hasSpineText);

    const isBoundOnRight = options.lang === "he";
    const tallest = (some: typeof words): number => Math.max(...some.map((w) => w.bottom - w.top));
    assert.equal(tallest(onLeft) > tallest(onRight), isBoundOnRight, "the title is on the front");

    const colorsIn = colorsOf(pdf);
    const isWhite = (color: number[]): boolean => isNear(color, [255, 255, 255]);
    const barcodeX = isBoundOnRight ? folds[1] + 18 : folds[0] - 18 - 144;
    assert.ok(colorsIn(barcodeX, height - BLEED - 18 - 86.4, 145, 87).every(isWhite));
    const edges = [
      ...[0, height - 1].flatMap((y) => colorsIn(0, y, Math.ceil(width), 1)),
      ...[0, Math.ceil(width) - 1].flatMap((x) => colorsIn(x, 0, 1, height)),
    ];
    assert.ok(!edges.some(isWhite));

    const fonts = toText(poppler(pdf, "pdffonts", "FILE")).trim().split("\n").slice(2);
    assert.ok(fonts.length > 0 && fonts.every((font) => / yes +yes +yes /.test(font)));
    assert.doesNotMatch(new TextDecoder("latin1").decode(pdf), /\/Annots|\/SMask|\/ca /);
  });
}

printTest("the spine is that of the printed book, with an odd count rounded up", async () => {
  const counts = [];
  for (const puzzles of [puzzlesOf(24), puzzlesOf(25)]) {
    let told = 0;
    const book = await renderPdf(puzzles, {
      page: "6x9",
      answers: false,
      onPageCount: (n) => told = n,
    });
    const count = pagesOf(book).length;
    assert.equal(told, count);
    const wanted = 882 + 2 * Math.ceil(count / 2) * THICKNESS.white;
    for (const pageCount of [undefined, told]) {
      const { pdf } = await coverOf({ answers: false, pageCount }, puzzles);
      assert.ok(Math.abs(paperOf(pdf).width - wanted) < 0.02);
    }
    counts.push(count % 2);
  }
  assert.deepEqual(counts.toSorted(), [0, 1]);
});

printTest("it says what is true of the book, or else the blurb", async () => {
  const options = { title: "Quiet Days", subtitle: "For tea time", author: "Example Press" };
  const { pdf } = await coverOf({ ...options, largePrint: true });
  for (
    const said of [
      ...Object.values(options),
      "LARGE PRINT",
      "30 word search puzzles",
      "All the answers at the back",
      "1. Farm",
    ]
  ) assert.ok(textOf(pdf).includes(said), said);
  assert.deepEqual((await coverOf({ ...options, largePrint: true })).pdf, pdf);
  assert.doesNotMatch(textOf((await coverOf({ answers: false })).pdf), /answers|large print/i);
  const blurbed = textOf((await coverOf({ blurb: BLURB })).pdf);
  assert.match(blurbed, /Put the kettle on and lose an hour among the letters\. One puzzle to a/);
  assert.doesNotMatch(blurbed, /at the back/);
});

Deno.test("each language has its own words, and no English", () => {
  const backs = LANGUAGE_CODES.map((lang) => {
    const sheets = puzzlesOf(32).map((puzzle) => sheetOf(puzzle, { lang }));
    const svg = pageSvg(coverLayout({})(sheets, { lang, largePrint: true }, estimateWidth), 0);
    assert.equal(/puzzles|answers|print|pencil/i.test(svg), lang === "en", lang);
    return svg;
  });
  assert.match(backs[LANGUAGE_CODES.indexOf("ru")], />головоломки</);
});

Deno.test("the picture is a puzzle of the book, with some of its answers in colour", async () => {
  const PEN = /<path d="[^"]*" fill="#(?:ff8fa3|6fdcc0|7cc6fe)"\/>/g;
  const boldLetters = (svg: string): string =>
    Array.from(svg.matchAll(/font-weight="bold" fill="#\w+">(\w)</g), ([, one]) => one).join("");
  const [search] = puzzlesOf(1);
  const found = await svgOf({});
  assert.ok(boldLetters(found).includes(search.grid.flat().join("")));
  assert.ok(found.match(PEN)!.length > 2);

  const crossword = makeCrossword(WORDS.map((word) => ({ word, clue: "On a farm" })), {
    seed: "1",
  });
  const written = boldLetters(await svgOf({ author: "Ann" }, [crossword])).length;
  assert.ok(written >= 8 && written < crossword.grid.flat().join("").length * 0.75, `${written}`);
});

Deno.test("a book with no letter grid shows its pages on the front", () => {
  const sheets = puzzlesOf(30).map((puzzle) => ({ ...sheetOf(puzzle, {}), figure: undefined }));
  const count = (some: typeof sheets): number =>
    pageSvg(coverLayout({})(some, {}, estimateWidth), 0).match(/>1\. Farm</g)!.length;
  assert.equal(count(sheets), 2);
  assert.equal(count([...sheets, { ...sheetOf(puzzlesOf(1)[0], {}), seriesTitle: "Grids" }]), 1);
});

Deno.test("the back of a mixed book names its kinds, levels and themes", () => {
  const sheets = (["easy", "hard"] as const).flatMap((level, kind) =>
    ["Farm", "Birds", "Space", "Fruit"].map((title) => (
      { ...sheetOf(puzzlesOf(1)[0], {}), title, level, seriesTitle: ["Mazes", "Riddles"][kind] }
    ))
  );
  const svg = pageSvg(coverLayout({})(sheets, {}, estimateWidth), 0);
  for (const said of ["8 puzzles", "Mazes, Riddles", "Easy, Hard", "Themes: Farm, Birds, Space…"]) {
    assert.ok(svg.replace(/(<[^>]*>\s*)+/g, " ").includes(said), said);
  }
});

Deno.test("a user's text stays text in the preview", async () => {
  const text = '<script>"&';
  const svg = await svgOf({ title: text, subtitle: text, author: text, blurb: text });
  assert.ok(svg.includes("&lt;script&gt;&quot;&amp;") && !svg.includes("<script"));
});

Deno.test("text keeps WCAG's contrast on every colour", () => {
  const luminance = (hex: string): number =>
    hex.match(/\w\w/g)!.map((digits) => parseInt(digits, 16) / 255)
      .map((part) => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
      .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0.05);
  const contrast = (a: string, b: string): number =>
    Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
  for (let rgb = 0; rgb < 0x1000; rgb++) {
    const color = `#${rgb.toString(16).padStart(3, "0")}`;
    const { ground, shade, ray, ink, accent, onAccent } = paletteOf(color);
    for (const behind of [ground, shade, ray]) {
      assert.ok(contrast(ink, behind) >= 4.5 && contrast(accent, behind) >= 3, color);
    }
    assert.ok(contrast(onAccent, accent) >= 4.5, color);
  }
});

Deno.test("a colour is a name or hex digits, in any case", () => {
  for (const teal of ["teal", "TEAL", "#008080", "008080"]) {
    assert.equal(paletteOf(teal).ground, "#008080");
  }
  assert.equal(paletteOf("Sky Blue").ground, "#87ceeb");
  assert.equal(paletteOf("#FA0").ground, "#ffaa00");
});

Deno.test("what cannot make a cover is refused, with what to change", async () => {
  const refused: [Options, option: string, message: RegExp][] = [
    [
      { coverColor: "blurple" },
      "coverColor",
      /^Unknown colour "blurple"\. Give `coverColor` a name/,
    ],
    [{ coverColor: "#00808080" }, "coverColor", /^Unknown colour/],
    [{ coverColor: "constructor" }, "coverColor", /^Unknown colour/],
    [{ paper: "ivory" as "cream" }, "paper", /Use white, cream\.$/],
    [{ worksheet: true }, "worksheet", /Leave out `worksheet`/],
    [{ page: "3x5" }, "page", /at least `page: "4x6"`/],
    [{ pageCount: 1.5 }, "pageCount", /whole number/],
    [{ pageCount: Infinity }, "pageCount", /finite/],
    [{ blurb: "word ".repeat(1e6) }, "blurb", /limit is 20,000 characters\. Shorten `blurb`/],
  ];
  for (const [options, option, message] of refused) {
    await assert.rejects(coverOf(options), { name: "WordlinkError", option, message });
  }
  await assert.rejects(coverOf({}, puzzlesOf(1)), /not one puzzle\. Make more/);
});

Deno.test("a blurb that is too long is told how much of it would fit", async () => {
  const blurb = "Lose an hour among the letters. ".repeat(200);
  const { message } = await coverOf({ blurb }).catch((error) => error);
  const fitting = Number(/([\d,]+) of its 6,399 characters/.exec(message)![1].replace(",", ""));
  await coverOf({ blurb: blurb.slice(0, fitting) });
  await assert.rejects(coverOf({ blurb: blurb.slice(0, fitting + 20) }), { code: "no-fit" });
});

Deno.test("a book that KDP would refuse gets its cover, and a notice", async () => {
  const noticed: [Options, RegExp][] = [
    [{ pageCount: 23 }, /under 24 pages\. Add puzzles\.$/],
    [{ pageCount: 560, page: "letter", paper: "cream" }, /over 550 pages.*cream paper\. Divide/],
    [{ page: "11x8.5" }, /^KDP refuses a book of 11 x 8\.5 in/],
  ];
  for (const [options, message] of noticed) {
    const { notices } = await coverOf(options);
    assert.equal(notices.length, 1);
    assert.match(notices[0].message, message);
  }
});

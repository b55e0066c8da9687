import * as fc from "fast-check";
import assert from "node:assert/strict";
import { toText } from "../../../../lib/base/bytes.ts";
import { layOut } from "../../../../lib/puzzle/render/typeset/document.ts";
import { estimateWidth } from "../../../../lib/puzzle/render/marks.ts";
import { sheetOf } from "../../../../lib/puzzle/kinds.ts";
import { makeWordSearch } from "../../../../mod.ts";
import { check, cli, filesOf, theme } from "../../../support.ts";
import { pagesOf, paperOf, runsOf, wordsOf } from "../poppler.ts";
import { print, printTest } from "../printing.ts";

const FARM = { "farm_animals-of-note.txt": "sheep\ncow\nhorse\ngoat\n" };
const CLUES = {
  "c.csv": "word,clue\nrain cloud,A dark shape in the sky that is about to burst over " +
    "the town and soak everyone\nrun-off,After a storm\ndew,Morning drops\n",
};

printTest("a class set has names, instructions and versions, and its key the answers", async () => {
  const line =
    "wordsearch farm_animals-of-note.txt --worksheet --count 5 --level easy --case lower";
  const { pdf, puzzles, files } = await print(`${line} --key key.pdf`, FARM);
  const pages = pagesOf(pdf);
  assert.equal(pages.length, 5);
  pages.forEach((page, i) => {
    assert.match(page, /Name: +Date:\s+Farm Animals of Note\s+Find .* run across and down\./);
    assert.match(page, new RegExp(`cow +horse\\s+goat +sheep\\s+Version ${i + 1}\\s*$`));
    assert.ok(page.replace(/\s/g, "").includes(puzzles[i].grid.flat().join("").toLowerCase()));
  });
  assert.equal(puzzles[0].title, "farm_animals-of-note");
  const key = pagesOf(files.get("key.pdf")).join("");
  assert.deepEqual(key.match(/(?<=Version )\d/g), ["1", "2", "3", "4", "5"]);
  const [one] = pagesOf(
    (await print("wordsearch farm_animals-of-note.txt --worksheet --keep-order", FARM)).pdf,
  );
  assert.match(one, /sheep +horse\s+cow +goat\s*$/);
});

printTest("a book with a key has no answers of its own, and both number alike", async () => {
  const { pdf, files } = await print("wordsearch --theme farm,space --pick 9 --key k.pdf");
  assert.doesNotMatch(pagesOf(pdf).join(""), /answers/i);
  assert.match(pagesOf(files.get("k.pdf"))[0], /Answer key[^]*1\. On the Farm[^]*2\. Space/);
});

printTest("worksheets in a folder are numbered on, and leave the key's name alone", async () => {
  const files = filesOf({ "farm.txt": "cow\ngoat\n" });
  const args =
    "wordsearch farm.txt --worksheet --count 2 --format pdf --out-dir D --key D/farm.pdf";
  const { stderr } = await cli(args.split(" "), { files });
  assert.match(stderr, /add --seed \w+/);
  assert.match(pagesOf(files.get("D/farm-3.pdf"))[0], /Version 2/);
  assert.match(pagesOf(files.get("D/farm.pdf"))[0], /Answer key[^]*Version 2/);
});

printTest("clues hang beside their numbers, with the lengths of their parts", async () => {
  const { pdf } = await print("wordsearch c.csv --clues --worksheet", CLUES);
  assert.match(pagesOf(pdf)[0], /Solve each clue/);
  const words = wordsOf(pdf, 1);
  const texts = words.map(({ text }) => text);
  assert.ok(["(4,5)", "(3-3)", "(3)"].every((lengths) => texts.includes(lengths)));
  const start = words[texts.indexOf("dark") - 1];
  const below = words.slice(texts.indexOf("dark")).find(({ top }) => top > start.top);
  assert.equal(below.left, start.left);
  assert.ok(words[texts.indexOf("1.")].right < start.left);
});

printTest("labels and the order of words follow the language", async () => {
  const cases = [
    ["de", "Zebra\nÄffchen\nBär\n", /Datum[^]*nach unten[^]*Äffchen +Bär +Zebra/, /Lösungsblatt/],
    ["es", "ñu\noso\nnutria\n", /Nombre[^]*nutria +ñu +oso/, /Solucionario/],
    ["pl", "łoś\nmysz\nlis\n", /Data[^]*lis +łoś +mysz/, /Klucz/],
    ["ru", "жук\nёж\nволк\n", /Имя[^]*волк +ёж +жук[^]*Вариант 1/, /Ответы/],
    ["fr", "zèbre\nâne\nbœuf\n", /Nom[^]*âne +bœuf +zèbre/, /Corrigé/],
    ["tr", "inek\nısırgan\nçita\n", /Tarih[^]*çita +ısırgan +inek/, /Cevap/],
    ["el", "γάτα\nάλογο\nβόδι\n", /Όνομα[^]*άλογο +βόδι +γάτα/, /Απαντήσεις/],
  ];
  for (const [lang, list, sheet, key] of cases) {
    const line = `wordsearch l.txt --lang ${lang} --worksheet --count 2 --level easy --key k.pdf`;
    const { pdf, files } = await print(line, { "l.txt": list });
    assert.match(pagesOf(pdf)[0], sheet);
    assert.doesNotMatch(pagesOf(pdf)[0], /Find |Words/);
    assert.match(pagesOf(files.get("k.pdf"))[0], key);
  }
});

printTest("any trim size is taken, and on its side the list stands beside the grid", async () => {
  const sizes = {
    "8x10": [576, 720],
    "8.5x11": [612, 792],
    "170x240mm": [481.89, 680.31],
    A5: [419.53, 595.28],
    "11x8.5": [792, 612],
  };
  for (const [page, [width, height]] of Object.entries(sizes)) {
    const { pdf } = await print(`wordsearch farm_animals-of-note.txt --page ${page}`, FARM);
    assert.deepEqual(paperOf(pdf), { width, height });
    const [runs] = runsOf(pdf);
    assert.equal(runs.find(({ text }) => /cow/.test(text)).top < height / 3, width > height);
  }
});

Deno.test("what cannot be printed is refused before any list is read or puzzle made", async () => {
  const refusal = async (line, contents = {}) => {
    const files = filesOf(contents);
    const { exit, stdout, stderr } = await cli(`wordsearch ${line} --json -o a.pdf`.split(" "), {
      files,
    });
    assert.deepEqual([exit, stdout, files.kind("a.pdf")], [2, "", undefined]);
    return stderr;
  };
  assert.match(
    await refusal("absent.txt --size 100 --page 6x9"),
    /under 7 pt.*at most --size 43\b/,
  );
  assert.match(await refusal("absent.txt --page 170x240"), /write 170x240mm/);
  assert.match(await refusal("absent.txt --page huge"), /a5.*170x240mm/);
  assert.match(await refusal("absent.txt --answers-per-page 3"), /1, 2, 4 or 6/);
  assert.match(await refusal("--pick 2000 --count 3"), /under 7 pt/);
  assert.match(
    await refusal("a.txt b.txt", { "a.txt": "cat\n", "b.txt": "ねこ\n" }),
    /"ね" \(U\+306D\).*--font/,
  );
  assert.match(await refusal("--author 猫"), /"猫"/);
});

Deno.test("a flag that has no effect on a format gets a notice", async () => {
  const { stdout, stderr } = await cli(["wordsearch", "--worksheet", "--case", "lower"]);
  assert.match(stderr, /--worksheet has no effect on text/);
  assert.match(stdout, /^([a-z] )+[a-z]$/m);
});

Deno.test("an SVG worksheet has the same parts", async () => {
  const files = filesOf(CLUES);
  await cli("wordsearch c.csv --clues --worksheet --lang de -o a.svg".split(" "), { files });
  assert.match(toText(files.get("a.svg")), /Datum[^]*>C<[^]*Hinweise[^]*\(4,5\)/);
});

Deno.test("on any page, every word is printed once, inside the margins and clear of the rest", async () => {
  const words = [...theme("states"), ...theme("elements")];
  const sizes = fc.record({
    count: fc.integer({ min: 1, max: 60 }),
    from: fc.nat(100),
    clue: fc.nat(12),
  });
  const options = fc.record({
    page: fc.constantFrom("letter", "6x9", "a5", "11x8.5", "5x8", "8.5x8.5"),
    largePrint: fc.boolean(),
    worksheet: fc.boolean(),
    clues: fc.boolean(),
    answersPerPage: fc.constantFrom(undefined, 2, 6),
  });
  await check(
    fc.property(fc.array(sizes, { minLength: 1, maxLength: 4 }), options, (lists, options) => {
      const puzzles = lists.map(({ count, from, clue }, i) =>
        makeWordSearch(
          words.slice(from, from + count).map((word, n) => ({
            word,
            clue: `#${i}:${n};${" some words".repeat(clue)}`,
          })),
          {
            seed: "1",
            message: clue > 9 ? "Well done" : undefined,
            title: "Long title ".repeat(clue),
          },
        )
      );
      const { pages, paper } = layOut(
        puzzles.map((puzzle) => sheetOf(puzzle, options)),
        options,
        estimateWidth,
      );
      const texts = pages.flatMap(({ draw }) => {
        const boxes = draw().flatMap(boxOf);
        boxes.forEach((box, i) => {
          assert.ok(box.left > 35.9 && box.right < paper.width - 35.9, box.text);
          assert.ok(box.top > 35.9 && box.bottom < paper.height - 35.9, box.text);
          const hit = boxes.slice(0, i).find((other) =>
            overlap(box, other) && (box.text || other.text)
          );
          assert.equal(hit, undefined, box.text);
        });
        return boxes.map(({ text }) => text);
      }).join(" ").replace(/\s+/g, " ");
      puzzles.forEach((puzzle, i) =>
        puzzle.words.forEach(({ word }, n) => {
          if (options.clues) assert.equal(texts.split(`#${i}:${n};`).length, 2);
          if (!options.clues || !options.worksheet) {
            assert.ok(word.split(" ").every((part) => texts.includes(part)), word);
          }
        })
      );
    }),
    80,
  );
});

function boxOf(mark) {
  const { x, y, size } = mark;
  if (mark.kind === "path") return [];
  if (mark.kind === "letters") {
    const { rows, pitch } = mark;
    const right = x + (rows[0].length - 0.5) * pitch.width;
    return [{
      text: "",
      left: x - pitch.width / 2,
      right,
      top: y - size * 0.7,
      bottom: y + (rows.length - 1) * pitch.height,
    }];
  }
  const width = estimateWidth(mark.text, mark);
  const left = x - width * { left: 0, middle: 0.5, right: 1 }[mark.align];
  return [{
    text: mark.text,
    left,
    right: left + width,
    top: y - size * 0.7,
    bottom: y + size * 0.2,
  }];
}

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { crosswordIn, renderPuz } from "../../mod.ts";
import { denseOf, MINI } from "../puzzle/crossword/grids.ts";
import { phone } from "../puzzle/render/page/browser.ts";
import { fixture } from "../support.ts";
import { workbookOf } from "../wordlist/support.ts";
import { assertSameAsCommand, BEES, DESK, inApp, pdfText, PHONE } from "./support.ts";

const MAKE = { ...DESK, screen: "#/make" };
const MARKUP = `<img src=x onerror="console.error(1)">`;
const textOf = ({ bytes }) => new TextDecoder().decode(bytes);

async function teach({ page, field, see, tap, download, assertSound }) {
  await assertSound();
  await tap("Make a puzzle");
  await see("Your page appears here");
  await assertSound();
  await field("Your words").fill(BEES);
  await see("15 words");
  assert.equal(await field("Clue 13").inputValue(), "Where bees live");
  await field("Word 5").fill("worker");
  await field("Title").fill("Bees");
  await see("Bees", ".sheet svg");
  await assertSound();
  const [sheet, key] = [await download("Download PDF"), await download("Answer key")];
  assert.deepEqual([sheet.name, key.name], ["bees.pdf", "bees-key.pdf"]);
  const printed = pdfText(sheet.bytes);
  assert.match(printed.replace(/\s+/g, " "), /Name:.*A bee that gathers food \(6\)/);
  assert.equal(printed.split("\f").length - 1, 1);
  const shown = await page.locator(".sheet text").allTextContents();
  assert.deepEqual(shown.filter((text) => !printed.includes(text.trim())), []);
  assert.match(pdfText(key.bytes), /Bees/);
  await tap("Answers");
  await page.locator(".sheet text", { hasText: /^Q$/ }).waitFor();
}

inApp("Make", (test) => {
  test("a teacher makes a worksheet and its key at a desk", DESK, teach);

  test("and on a dark phone, with no signal", { ...PHONE, colorScheme: "dark" }, async (tab) => {
    await tab.goOffline();
    await teach(tab);
  });

  test(
    "a publisher drops a workbook of 100 themes, and pages through the book, offline",
    DESK,
    async (tab) => {
      const { page, field, see, press, tap } = tab;
      const animals = new TextDecoder().decode(fixture("themes/animals.txt")).trim().split("\n");
      const cells = (i) =>
        animals.slice(i % 8, i % 8 + 10).map((word) =>
          `<row><c t="inlineStr"><is><t>${word}</t></is></c></row>`
        ).join("");
      const bytes = workbookOf(
        Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`Zoo ${i + 1}`, cells(i)])),
      );
      await tab.goOffline();
      await tap("Make a puzzle");
      await see("Your page appears here");
      await page.evaluate((bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "big zoo.xlsx"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }, [...bytes]);
      await see("1,000 words in 100 groups");
      await field("Book title").fill("A Day at the Zoo");
      await field("Paper").selectOption("6x9");
      await tab.settled();
      await see(/Zoo 1$/, ".sheet svg");
      await press("Next page");
      await see(/Zoo 2$/, ".sheet svg");
      await field("Page").fill("1");
      await field("Page").press("Enter");
      await see("A Day at the Zoo", ".sheet svg");
      await tab.assertSound();
      const { files: [{ bytes: pdf }] } = await assertSameAsCommand(tab, {
        given: { "big zoo.xlsx": bytes },
      });
      const printed = pdfText(pdf);
      assert.match(printed, /Zoo 100/);
      assert.equal(printed.split("\f").length - 1, Number(await field("Page").getAttribute("max")));
    },
  );

  test(
    "the command makes the same from a paste, a corrected table and a theme",
    MAKE,
    async (tab) => {
      const { page, field, tap, press, see } = tab;
      await field("Your words").fill(`${BEES}16. end – $(touch x) it's\n`);
      await see("16 words");
      await assertSameAsCommand(tab);
      await press("Drop wax");
      await page.getByRole("checkbox", { name: /^Word search/ }).check();
      await field("Shape").selectOption("heart");
      await tap("Hard");
      await field("Versions").fill("2");
      await field("Title").fill("-It's `here`");
      await assertSameAsCommand(tab);
      await press("New");
      await tap("Themes");
      await tap("Space");
      await field("Large print").check();
      await assertSameAsCommand(tab);
      await page.getByRole("checkbox", { name: /^Crossword/ }).check();
      await page.getByRole("checkbox", { name: /^Word search/ }).uncheck();
      await see("Across", ".sheet svg");
      await assertSameAsCommand(tab);
    },
  );

  test(
    "corrections can be undone, and outlive a reload",
    MAKE,
    async ({ page, field, press, see }) => {
      await field("Your words").fill("cat - chat\ndog - chien\ncow - vache");
      await press("Swap columns");
      await press("Drop chien");
      await see("2 words");
      await press("Undo");
      await see("3 words");
      await page.reload();
      assert.equal(await field("Word 2").inputValue(), "chien");
      await press("Discard corrections");
      await page.waitForFunction(() => document.getElementById("word-1")?.value === "dog");
    },
  );

  test("the focus stays in a long table", MAKE, async ({ page, field, press }) => {
    await field("Your words").fill(Array.from({ length: 51 }, (_, i) => `cat${i}`).join("\n"));
    await field("Word 50").press("Enter");
    await page.locator("#word-50:focus").waitFor();
    await press("Drop cat50");
    await page.locator("#drop-49:focus").waitFor();
  });

  test(
    "a list that does not fit is mended beside its control",
    MAKE,
    async ({ field, see, page, assertSound }) => {
      await field("Your words").fill("elephant\ncat");
      await field("Grid size").selectOption({ label: "Set a size…" });
      await field("Grid width").fill("5");
      await field("Grid height").fill("5");
      await see('There is no room for "elephant" in 5 x 5', ".size-field");
      await assertSound();
      await page.locator(".size-field").getByRole("button", { name: "Grid size: 8 × 8" }).click();
      await page.locator(".alert").first().waitFor({ state: "detached" });
      assert.equal(await field("Grid width").inputValue(), "8");
    },
  );

  test(
    "a file that cannot be read gets a sentence, and what was typed stays",
    MAKE,
    async ({ field, tap, open, see }) => {
      await field("Your words").fill("cat dog");
      await tap("Files");
      await open("Open files", "archive.zip", fixture("lists/archive.zip"));
      await see(/archive\.zip/, "#list-problem");
      await tap("Paste");
      assert.equal(await field("Your words").inputValue(), "cat dog");
    },
  );

  test("markup stays text, in the preview, the files and the link", MAKE, async (tab) => {
    const { page, field, see, press, download } = tab;
    await field("Your words").fill(
      `word\tclue\ncat\tIt purrs ${MARKUP}\ncow\tIt moos </script> & more`,
    );
    await field("Title").fill(MARKUP);
    await see(MARKUP, ".sheet svg");
    await press("Share");
    await page.getByRole("link", { name: "Play it" }).waitFor();
    await tab.assertSound();
    assert.doesNotMatch(textOf(await download(/^SVG/)), /<img/);
    assert.doesNotMatch(textOf(await download(/^Page to play on/)), /<img/);
    assert.equal(JSON.parse(textOf(await download(/^\.ipuz/))).kind.length, 1);
    const { bytes: png } = await download(/^PNG/);
    assert.ok(new DataView(png.buffer).getUint32(16) > 1000);
    const json = await download(/^JSON/);
    await page.goto(await page.locator("#play-link").inputValue());
    await page.getByRole("heading", { name: MARKUP }).waitFor();
    assert.equal(await page.locator("img").count(), 0);

    const again = await tab.another("#/make");
    await again.press("New");
    await again.tap("Files");
    await again.open("Open files", json.name, json.bytes);
    await again.see("This is 1 finished puzzle");
    await again.see(MARKUP, ".sheet svg");
  });

  test("a .puz file opens as a puzzle, and goes out again with its author", MAKE, async (tab) => {
    const bytes = renderPuz(denseOf(MINI), { byline: "By Zoë" });
    await tab.tap("Files");
    await tab.open("Open files", "mini.puz", bytes);
    await tab.see("This is 1 finished puzzle");
    await tab.see("By Zoë", ".sheet svg");
    await tab.press("Share");
    assert.deepEqual(new Uint8Array((await tab.download(/^\.puz/)).bytes), bytes);
  });

  test("Print gives the pages and nothing of the app", {
    ...MAKE,
    before: "print = () => globalThis.isPrinting = true",
  }, async ({ page, field, press }) => {
    await press("Try an example");
    await field("Versions").fill("3");
    await field("Paper").selectOption("a5");
    await press("Print");
    await page.waitForFunction("globalThis.isPrinting");
    const printed = pdfText(await page.pdf({ preferCSSPageSize: true }));
    assert.deepEqual(printed.split("\f").map((text) => text.includes("In the Hive")), [
      true,
      true,
      true,
      false,
    ]);
    assert.doesNotMatch(printed, /Download|Make/);
  });

  test("long work can be cancelled, and taken up again", MAKE, async ({ field, press, see }) => {
    await press("Try an example");
    await see("In the Hive", ".sheet svg");
    await field("Versions").fill("2000");
    await press("Cancel");
    await see("Stopped.");
    await field("Versions").fill("2");
    await see("of 2");
  });

  test(
    "letters that no font has are shown, and only the PDF waits for one",
    MAKE,
    async ({ field, see }) => {
      await field("Your words").fill("ねこ\nいぬ\nうさぎ");
      await see("うさぎ", ".sheet svg");
      await see("No font here has");
    },
  );

  test(
    "a newspaper fill-in needs no words, and the command fills it from the same list",
    MAKE,
    async (tab) => {
      const { page, field, see, open } = tab;
      const scored = [
        "AREA",
        "CARD",
        "DART",
        "REAR",
        "LACK",
        "IRON",
        "MERE",
        "BAKE",
        "LIMB",
        "CORK",
        "KNEE",
      ]
        .map((word) => `${word};50\n`).join("");
      await page.getByRole("checkbox", { name: "Fill-in" }).click();
      await field("Newspaper grid").click();
      await field("Size").selectOption("4");
      await open("Open a list", "mine.txt", scored);
      await see("limb", ".sheet svg");
      const { command } = await assertSameAsCommand(tab, {
        given: { "mine.txt": Buffer.from(scored) },
      });
      assert.match(command, /^wordlink crossword --dense --size 4 --dict mine.txt --fill-in /);
    },
  );

  test(
    "a mini is set by touch and keys, offline, and keeps its clues and its work",
    phone(320, 640),
    async (tab) => {
      const { page, press, tap, see, field, download } = tab;
      const rows = async () =>
        (await page.locator(".lattice > div > div").evaluateAll((squares) =>
          squares.map((one) => one.matches(".black") ? "#" : one.textContent || ".").join("")
        )).match(/.{5}/g).join(" ");
      await tab.goOffline();
      await tap("Set a crossword");
      await field("Size").selectOption("5");
      await tap("Black squares");
      await page.locator("#set-0-0").tap();
      await tap("Letters");
      await page.locator("#set-2-0").tap();
      await page.keyboard.type("piano");
      await page.keyboard.press("ArrowUp");
      await page.keyboard.type(" qx");
      await page.keyboard.press("Control+Enter");
      await see("It is proved that there is no fill");
      assert.ok(await page.locator("#set-1-4.resisting").isVisible());
      await tab.assertSound();
      for (let i = 0; i < 2; i++) await press("Undo");
      assert.equal(await rows(), "#.... ..... PIANO ..... ....#");

      await field("6 Across: PIANO").fill("It has 88 keys");
      await press("Fill");
      await see("Filled, with 9 new words.");
      await page.locator("#clue-1-Across").tap();
      await press("Keep");
      const [first] = (await rows()).split(" ");
      await press("Clear fill");
      await page.reload();
      assert.equal(await field("6 Across: PIANO").inputValue(), "It has 88 keys");
      assert.equal(await rows(), `${first} ..... PIANO ..... ....#`);
      await press("Fill");
      await see("Filled, with 8 new words.");
      const filled = await rows();
      await tap("Print and share");
      await see("There is no clue yet for 9 words");
      await press("Share");
      const { puzzle } = await crosswordIn((await download(/^\.puz/)).bytes);
      assert.equal(
        puzzle.grid.map((row) => row.map((one) => one || "#").join("")).join(" "),
        filled,
      );
      assert.deepEqual(puzzle.words.flatMap(({ clue }) => clue ?? []), ["It has 88 keys"]);
    },
  );

  test("Fill on an untouched grid draws a pattern round the theme words", {
    ...DESK,
    screen: "#/set",
  }, async ({ page, see, field, press }) => {
    await field("Theme words").fill("mince pie – A Christmas tart");
    await press("Fill");
    await see(/Filled, with \d\d new words/);
    assert.equal(await page.getByLabel(/: MINCEPIE$/).inputValue(), "A Christmas tart");
  });

  test("a grid of version 1 opens, is offered meanings, and gives way to a file", {
    ...DESK,
    screen: "#/saved",
  }, async ({ page, open, see, field, press }) => {
    await open("Open a saved file", "saved.json", fixture("app/saved-1-grid.json"));
    await page.getByRole("button", { name: /^Monday mini/ }).click();
    await press("Use meanings");
    await see("10 of 10");
    assert.equal(await field("6 Across: PIANO").inputValue(), "It has 88 keys");
    const puzzle = denseOf(MINI);
    await open("Open", "cut.puz", renderPuz(puzzle).slice(0, 70));
    await page.getByRole("alert").waitFor();
    await open("Open", "mini.puz", renderPuz(puzzle));
    const { number, letters, clue } = puzzle.words.find(({ direction }) => direction.name === "S");
    assert.equal(await field(`${number} Down: ${letters}`).inputValue(), clue);
  });
});

import assert from "node:assert/strict";
import { toText } from "../../lib/base/bytes.ts";
import { choicesOf } from "../../lib/web/make/choices.ts";
import { fixture } from "../support.ts";
import { assertSameAsCommand, BEES, DESK, inApp, pdfText, PHONE } from "./support.ts";

const MAKE = { ...DESK, screen: "#/make" };
const SHEETS_AND_KEY = ["Download PDF", "Answer key"];

const ticked = async (page) =>
  (await page.locator(".kinds label:not(.packet):has(:checked)").allInnerTexts()).join(", ");

Deno.test("word searches are a packet if they have several levels, or were stored with any", () => {
  const draft = {
    kinds: ["wordsearch"],
    source: "text",
    text: "cat",
    kindOptions: { wordsearch: { level: "medium" } },
  };
  const chosen = (levels, reading?) => {
    const { product, ...choices } = choicesOf({ ...draft, options: { levels } }, reading);
    return [product, choices.levels, choices.settings.wordsearch.level];
  };
  assert.deepEqual(chosen(undefined), ["wordsearch", undefined, "medium"]);
  assert.deepEqual(chosen(["hard"]), ["wordsearch", undefined, "hard"]);
  assert.deepEqual(chosen(["hard", "easy"]), ["packet", ["easy", "hard"], undefined]);
  const stored = { table: [], storedCount: 2, storedKinds: ["wordsearch"] };
  assert.equal(chosen(undefined, stored)[0], "wordsearch");
  assert.equal(chosen(undefined, { ...stored, hasStoredLevels: true })[0], "packet");
});

inApp("Packets and covers", (test) => {
  test(
    "one click gives a teacher the packet and the key that the command writes",
    MAKE,
    async (tab) => {
      const { page, field, see, tap, press, download } = tab;
      await field("Your words").fill(BEES);
      await tap("A whole packet");
      await see("of 6");
      assert.equal(
        await ticked(page),
        "Word search, Crossword, Word scramble, Missing letters, Matching, Alphabetical order",
      );
      assert.equal(await field("Order").count() + await field("Level").count(), 0);
      await tap("Hard");
      await tap("Easy");
      await field("Word bank").check();
      await tap("More page options");
      await field("Byline").fill("Ms O'Neil's $class");
      await see("Ms O'Neil's $class", ".sheet svg");
      await see("of 12");
      const { command } = await assertSameAsCommand(tab, { buttons: SHEETS_AND_KEY });
      assert.match(command, /^wordlink packet - --level easy,hard /);

      await field("Page").fill("3");
      await field("Page").press("Enter");
      await tab.settled();
      await press("Share");
      await see("Word scramble is only for paper", "dialog");
      assert.equal(await page.locator("#play-link").count(), 0);
      assert.equal(toText((await download(/^HTML to print/)).bytes).match(/<svg/g).length, 12);
      assert.doesNotMatch(toText((await download(/^Page to play on/)).bytes), /scramble/i);
    },
  );

  test("on a phone, a kind that cannot be made says why, and the rest are shown", {
    ...MAKE,
    ...PHONE,
    colorScheme: "dark",
  }, async (tab) => {
    const { page, field, see, tap } = tab;
    await field("Your words").fill(
      "word,clue\nelephant,It has a trunk\nplanet,\ntable,It has legs",
    );
    await tap("A whole packet");
    await see('Add a clue for "planet"', ".left-out");
    assert.equal(
      await ticked(page),
      "Word search, Word scramble, Missing letters, Matching, Alphabetical order",
    );
    await tap("Bingo");
    await see("Bingo needs 8 words or more", ".left-out");
    await field("Grid size").selectOption({ label: "Set a size…" });
    await field("Grid width").fill("5");
    await field("Grid height").fill("5");
    await see('There is no room for "elephant"', ".size-field");
    await see("of 4");
    await tab.assertSound();
    await tap("Crossword");
    await page.locator(".preview").getByRole("button", { name: "Fill-in" }).click();
    await page.getByRole("checkbox", { name: "Fill-in", checked: true }).waitFor();
    assert.doesNotMatch(await ticked(page), /Crossword/);
  });

  test(
    "a setting that packet has no flag for is printed from JSON Lines, which open again",
    MAKE,
    async (tab) => {
      const { page, field, see, tap, press, open, download } = tab;
      await tap("Files");
      await open("Open files", "busy_bees.txt", BEES.replace(/^.*\n\n/, ""));
      await tap("A whole packet");
      await see("of 6");
      await tap("Bingo");
      await tap("Medium");
      await tap("More crossword options");
      await field("Largest grid").selectOption({ label: "Set a size…" });
      await see("of 7");
      await tab.settled();
      await press("Share");
      await tap("The command that makes the same");
      const { name, bytes } = await download("busy-bees.jsonl");
      await press("Close");
      const given = { [name]: bytes };
      const { command, files: [made] } = await assertSameAsCommand(tab, {
        buttons: SHEETS_AND_KEY,
        given,
      });
      assert.match(command, /^wordlink packet --from busy-bees.jsonl /);

      await press("New");
      await tap("Files");
      await open("Open files", name, bytes);
      await see("This is 7 finished puzzles");
      await tap("Worksheets");
      await page.getByRole("button", { name: "Answer key" }).waitFor();
      assert.deepEqual((await download("Download PDF")).bytes, made.bytes);
    },
  );

  test("a saved book opens offline, with the cover that the command writes", {
    ...DESK,
    screen: "#/saved",
  }, async (tab) => {
    const { page, field, see, tap, open } = tab;
    const saved = fixture("app/saved-1-book.json");
    const { records } = JSON.parse(toText(saved));
    await open("Open a saved file", "saved.json", saved);
    await see("Added 2 items.");
    await tab.goOffline();
    await tap("Saved");
    assert.deepEqual(
      JSON.parse(toText((await tab.download("Save all to a file")).bytes)).records,
      records,
    );
    const picture = await tab.download(/^sunset.png/);
    await page.getByRole("button", { name: /^Quiet Afternoons/ }).click();
    assert.equal(await field("Order").inputValue(), "turn");
    await field("Cover colour").fill("#7a1f3d");
    await page.locator('.sheet [fill="#7a1f3d"]').first().waitFor({ state: "attached" });
    await page.locator(".sheet image").waitFor();
    assert.equal(
      (await page.locator(".preview .notices").innerText()).match(/The book has/g).length,
      1,
    );
    await page.locator(".preview").getByRole("button", { name: "Cover picture" }).click();
    await page.locator("#cover-coverImage:focus").waitFor({ state: "attached" });
    await tab.assertSound();
    const { files: [book, cover] } = await assertSameAsCommand(tab, {
      buttons: ["Download PDF", "Cover PDF"],
      given: { [picture.name]: picture.bytes },
    });
    assert.match(pdfText(book.bytes), /Also from Example Press/);
    assert.match(pdfText(cover.bytes), /Put the kettle on/);
    await open("Cover picture", "broken.png", picture.bytes.slice(0, 200));
    await see("The picture is damaged", ".file-field:has(#cover-coverImage)");
  });

  test("the cover's code is fetched only when a cover is wanted", {
    ...MAKE,
    before: "delete Navigator.prototype.serviceWorker",
  }, async ({ page, site, field, see, press, tap, download }) => {
    let isFetched = false;
    site.edit = (path, bytes) => {
      isFetched ||= path.endsWith(".js") && toText(bytes).includes("A cover is for a book");
      return bytes;
    };
    await press("Farm");
    await field("Versions").fill("2");
    await tap("Book");
    await download("Download PDF");
    assert.equal(isFetched, false);
    await tap("Cover");
    await see("Add puzzles.");
    assert.equal(isFetched, true);
    await press("Change the cover");
    await page.locator("#cover-coverColor:focus").waitFor();
  });
});

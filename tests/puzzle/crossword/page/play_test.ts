import assert from "node:assert/strict";
import { Direction, makeCrossword, makeWordSearch, renderHtml } from "../../../../mod.ts";
import { theme } from "../../../support.ts";
import { inChromium, phone } from "../../render/page/browser.ts";
import { clued, lettersIn, SMALL } from "./pages.ts";

const STATES = clued(theme("states").slice(0, 16));
const html = renderHtml(STATES);

/** Across and then down, as Tab goes. */
const inOrder = ({ words }) =>
  words.toSorted((a, b) =>
    (a.direction === Direction.S) - (b.direction === Direction.S) || a.number - b.number
  );

async function type({ page }, ...keys) {
  for (const key of keys) {
    await (/^[A-Z]\w/.test(key) ? page.keyboard.press(key) : page.keyboard.type(key));
  }
}

inChromium("playing a crossword", (step) => {
  step("to the finish at a desk, through a reload", { html }, async (tab) => {
    const { page, status } = tab;
    await page.locator("li").first().click();
    for (const [i, { word, clue, number }] of inOrder(STATES).entries()) {
      if (i === 5) {
        await page.reload();
        await page.locator("li").nth(i).click();
      }
      if ((await status()).startsWith("Well done")) break;
      assert.match(await status(), new RegExp(`^${number} (Across|Down): ${clue}\\s`));
      await type(tab, word.toLowerCase(), "Tab");
    }
    assert.match(await status(), /^Well done/);
  });

  step(
    "to the finish on a phone, above its keyboard",
    { html, ...phone(320, 568) },
    async (tab) => {
      const { page, isInView, status, settle } = tab;
      await tab.press("Next word");
      await page.setViewportSize({ width: 320, height: 250 });
      await page.locator(".typing").waitFor();
      for (const { letters } of inOrder(STATES)) {
        const cursor = page.locator("td.cursor");
        assert.ok(await isInView(cursor) && await isInView(page.getByRole("status")));
        assert.ok((await cursor.boundingBox()).width >= 24);
        // As a phone's keyboard does, with no key events.
        for (const letter of letters) await page.keyboard.insertText(letter.toLowerCase());
        if (/^Well done/.test(await status())) break;
        await page.getByRole("button", { name: "Next word" }).tap();
        await settle();
      }
      assert.match(await status(), /^Well done/);
      await page.setViewportSize({ width: 320, height: 568 });
      await page.getByRole("button", { name: "Start over" }).waitFor();
    },
  );

  step("keys move as in a newspaper", { html: SMALL }, async (tab) => {
    const { page, status } = tab;
    await page.getByRole("textbox").focus();
    await type(tab, "ArrowDown", "x", "ArrowRight", "y");
    assert.equal(await lettersIn(page), "X___Y__");
    assert.match(await status(), /^2 Down/);
    await type(
      tab,
      "Backspace",
      "Tab",
      "ab",
      "Shift+Tab",
      "End",
      "z",
      "Home",
      "q",
      "ArrowUp",
      "Delete",
    );
    assert.equal(await lettersIn(page), "AB____Z");
    await type(tab, "Escape");
    assert.equal(await page.locator(":focus").textContent(), "Check");
  });

  step(
    "a second tap turns, and a phone's Backspace erases",
    { html: SMALL, ...phone(360, 700) },
    async (tab) => {
      const { page, tap, status } = tab;
      await tap({ row: 0, column: 0 });
      assert.match(await status(), /^1 Across/);
      await tap({ row: 0, column: 0 });
      assert.match(await status(), /^1 Down/);
      await page.keyboard.insertText("co");
      await page.evaluate(() => document.execCommand("delete"));
      assert.equal(await lettersIn(page), "C______");
    },
  );

  step("check, reveal, start over and undo, in two tabs", { html: SMALL }, async (tab) => {
    const { page, press, status } = tab;
    await press("Next word");
    await type(tab, "cut", "Tab", "cow", "Tab", "toe");
    assert.match(await status(), /full, but not yet right/);
    await press("Check");
    assert.deepEqual(await page.locator("td.wrong").allTextContents(), ["U"]);
    const other = await tab.another();
    await other.reveal();
    await page.getByText("Well done").waitFor();
    await press("Start over");
    assert.equal(await lettersIn(page), "_______");
    await press("Undo");
    assert.equal(await lettersIn(page), "CATOOWE");
  });

  for (
    const [name, words, lang, typed] of [
      ["accents that count", ["żółw", "wąż"], undefined, { żółw: "żółw", wąż: "wa\u0328ż" }],
      ["accents that fold", ["été", "cœur"], "fr", { été: "été", cœur: "cœur" }],
      ["Turkish capitals", ["İzmir", "Iğdır"], "tr", { İzmir: "izmir", Iğdır: "Iğdır" }],
      ["Hebrew final letters", ["תנין", "יען"], "he", { תנין: "תנין", יען: "יען" }],
    ]
  ) {
    const puzzle = clued(words, { lang });
    step(`${name} can be typed`, { html: renderHtml(puzzle, { lang }) }, async ({ page }) => {
      await page.getByRole("textbox").focus();
      for (const { word } of inOrder(puzzle)) {
        for (const letter of typed[word]) await page.keyboard.insertText(letter);
        await page.keyboard.press("Tab");
      }
      assert.equal(await page.locator(".finished").count(), 1);
    });
  }

  const kana = clued(["さくら", "らくだ"], { lang: "ja" });
  step(
    "an input method composes in the squares",
    { html: renderHtml(kana) },
    async ({ page, compose }) => {
      await page.getByRole("textbox").focus();
      for (const text of ["s", "さ", "さk", "さく"]) await compose(text);
      assert.match((await lettersIn(page)).replaceAll("_", ""), /^さく$/);
      await compose("");
      assert.doesNotMatch(await lettersIn(page), /[^_]/);
      for (const { word } of inOrder(kana)) {
        await compose(word);
        await page.keyboard.insertText(word === "さくら" ? "サクラ" : word);
        await page.keyboard.press("Tab");
      }
      assert.equal(await page.locator(".finished").count(), 1);
    },
  );

  const fillIn = makeCrossword(["bake", "cake", "lake", "clack"], { seed: "1" });
  step(
    "a fill-in keeps its written words, and points at no answer",
    { html: renderHtml(fillIn) },
    async (tab) => {
      const { page } = tab;
      const given = await page.locator("td.given").allTextContents();
      assert.ok(given.length > 0);
      await page.getByRole("textbox").focus();
      for (const _ of fillIn.words) await type(tab, "zzzzz", "Tab");
      assert.deepEqual(await page.locator("td.given").allTextContents(), given);
      assert.equal(await page.locator("li.current").count(), 0);
      for (const { word } of inOrder(fillIn)) await type(tab, word, "Tab");
      assert.match(await tab.status(), /^Well done/);
    },
  );

  for (const colorScheme of ["light", "dark"]) {
    const mixed = renderHtml([STATES, fillIn, makeWordSearch(["cat"], { title: "Search" })]);
    step(`axe finds nothing in ${colorScheme} mode`, { html: mixed, colorScheme }, async (tab) => {
      await tab.page.getByRole("button", { name: "Reveal" }).first().click();
      await tab.assertAccessible();
    });
  }

  step("it prints one page, without what was typed", { html }, async ({ page, reveal }) => {
    await reveal();
    await page.emulateMedia({ media: "print" });
    assert.equal(
      await page.locator("td.cursor").evaluate((cell) => getComputedStyle(cell).fontSize),
      "0px",
    );
    const pdf = await page.pdf({ preferCSSPageSize: true });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  });
});

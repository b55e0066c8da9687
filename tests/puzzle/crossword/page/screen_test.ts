import assert from "node:assert/strict";
import { makeCrossword, renderHtml } from "../../../../mod.ts";
import { theme } from "../../../support.ts";
import { inChromium, phone } from "../../render/page/browser.ts";
import { clued, lettersIn, SMALL, withCluesOf } from "./pages.ts";

const CORNER = { row: 0, column: 0 };
const twelve = theme("states").slice(0, 12);

inChromium("the screen of a crossword", (step) => {
  step(
    "the list and buttons return when the keyboard closes, on a short screen and a turned one",
    { html: SMALL, ...phone(640, 280) },
    async ({ page, tap, isInView }) => {
      const resize = async (width, height, state) => {
        await page.setViewportSize({ width, height });
        await page.waitForFunction((width) => innerWidth === width, width);
        await page.locator(".controls").waitFor({ state });
      };
      await tap(CORNER);
      await resize(640, 150, "hidden");
      await resize(640, 280, "visible");
      for (const part of ["li", "[data-action=print]"]) {
        assert.ok(await isInView(page.locator(part).first()));
      }
      await tap(CORNER);
      await resize(640, 150, "hidden");
      await resize(360, 300, "hidden");
      await resize(360, 560, "visible");
    },
  );

  step(
    "above an iPhone's keyboard, the clue and its squares stay in view",
    { html: renderHtml(withCluesOf(135, twelve)), ...phone(375, 630) },
    async ({ page, cover, isInView, tapOn }) => {
      const button = (name) => page.getByRole("button", { name });
      await button("Next word").tap();
      for (const pan of [0, 120, 300]) {
        await cover(300, pan);
        await tapOn(button("Previous word"));
        for (const part of [page.locator("td.cursor"), page.getByRole("status")]) {
          assert.ok(await isInView(part), `panned by ${pan}`);
        }
      }
      assert.equal(await button("Check").isVisible(), false);
      await tapOn(button("Close the keyboard"));
      assert.equal(await page.locator("input:focus").count(), 0);
      assert.ok(await button("Check").isVisible());
    },
  );

  step(
    "once the keyboard is closed, a tap on the lit square carries on",
    { html: SMALL, ...phone(375, 630) },
    async ({ page, tap, cover, status }) => {
      await tap(CORNER);
      await cover(300);
      await cover(0);
      await tap(CORNER);
      assert.match(await status(), /^1 Across/);
      assert.equal(await page.locator("input:focus").count(), 1);
      await tap(CORNER);
      assert.match(await status(), /^1 Down/);
    },
  );

  const fillIn = makeCrossword(theme("states"), { seed: "1" });
  step(
    "every unused word of the length can be read in a zoomed fill-in",
    { html: renderHtml(fillIn), ...phone(568, 320) },
    async ({ page, press, tap, status, isInView }) => {
      const eights = fillIn.words.filter(({ letters, given }) => letters.length === 8 && !given);
      const { row, column } = eights.map((word) => fillIn.cellsOf(word)).flat().find((cell) =>
        fillIn.words.filter((word) =>
          fillIn.cellsOf(word).some((one) => one.row === cell.row && one.column === cell.column)
        ).length === 1
      );
      await tap({ row, column });
      await press("Zoom in");
      assert.ok(eights.length > 8);
      for (const { word } of eights) {
        assert.ok((await status()).includes(word), word);
        const item = page.locator("li").filter({ hasText: new RegExp(`^${word}$`) });
        await item.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
        assert.ok(await isInView(item), word);
      }
    },
  );

  for (
    const [lang, words, keys] of [
      ["es", ["niño", "año"], ["Ñ"]],
      ["de", ["Käse", "Söhne"], ["Ä", "Ö"]],
    ]
  ) {
    const puzzle = clued(words, { lang });
    step(
      `${keys} can be entered with an English keyboard`,
      { html: renderHtml(puzzle, { lang }), ...phone(320, 568) },
      async ({ page, cover, tapOn }) => {
        assert.deepEqual(await page.locator(".keys button").allTextContents(), keys);
        await page.getByRole("textbox").focus();
        await cover(260);
        for (const _ of words) {
          const word = await page.locator("li.current").getAttribute("data-word");
          for (const letter of puzzle.words[word].letters) {
            if (/[A-Z]/.test(letter)) await page.keyboard.insertText(letter);
            else await tapOn(page.getByRole("button", { name: letter, exact: true }));
          }
          await page.keyboard.press("Enter");
        }
        assert.equal(await page.locator(".finished:not(.typing)").count(), 1);
      },
    );
  }

  step(
    "after a click on Zoom or Undo, letters go to the lit square",
    { html: renderHtml(withCluesOf(20, twelve)), viewport: { width: 400, height: 460 } },
    async ({ page, press }) => {
      const typed = async (text) => {
        await page.keyboard.type(text);
        return (await page.locator("td.along").allTextContents()).join("");
      };
      await press("Next word");
      await press("Zoom in");
      assert.equal(await typed(" ab"), "AB");
      assert.equal(await page.locator(".zoomed").count(), 1);
      await press("Start over");
      await press("Undo");
      assert.equal(await typed(" c"), "ABC");
      await page.locator("h1").click();
      assert.equal(await typed("d"), "ABCD");
      await page.keyboard.press("Escape");
      assert.equal(await typed("e"), "ABCDE");
    },
  );

  const easy = clued(["planet", "star"], { level: "easy" });
  step(
    "an easy one has its byline, its word bank, and given letters that need not be typed",
    { html: renderHtml(easy, { byline: "<b>Ann</b>" }) },
    async ({ page, status }) => {
      assert.ok(await page.getByText("<b>Ann</b>").isVisible());
      assert.equal(await page.locator(".bank").textContent(), "Word bank planet star");
      assert.deepEqual((await page.locator("td.given").allTextContents()).sort(), ["P", "S"]);
      for (const [clue, typed] of [["0", "planet"], ["1", "tar"]]) {
        await page.locator(`li[data-word="${clue}"]`).click();
        await page.keyboard.type(typed);
      }
      assert.match(await status(), /^Well done/);
    },
  );

  step("Undo outlasts Backspace, Reveal and a stray key", { html: SMALL }, async (tab) => {
    const { page, press, reveal } = tab;
    await press("Previous word");
    await page.keyboard.type("tie");
    await press("Start over");
    await page.keyboard.press("Backspace");
    await page.keyboard.type("x");
    await press("Next word");
    await reveal();
    await press("Start over");
    await press("Undo");
    assert.equal(await lettersIn(page), "CAT_I_E");
    await press("Start over");
    await page.keyboard.type("cat");
    assert.equal(await page.getByRole("button", { name: "Undo" }).count(), 0);
  });

  step("Reveal asks, and no key undoes the finish", { html: SMALL }, async (tab) => {
    const { page, press, reveal, status } = tab;
    await page.getByRole("button", { name: "Reveal" }).dblclick();
    assert.equal(await status(), "Reveal this word?");
    await press("No");
    assert.equal(await lettersIn(page), "_______");
    await reveal();
    assert.equal(await lettersIn(page), "CAT____");
    await reveal();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.insertText("toes");
    for (const key of ["x", "Backspace", "Delete"]) await page.keyboard.press(key);
    assert.equal(await lettersIn(page), "CATOOWE");
    assert.match(await status(), /^Well done/);
  });
});

import assert from "node:assert/strict";
import { renderHtml } from "../../../../mod.ts";
import { inChromium, phone } from "../../render/page/browser.ts";
import { DAILY, denseOf, MINI } from "../grids.ts";
import { lettersIn, prose } from "./pages.ts";

const html = renderHtml(denseOf(MINI));

/** The squares as rows, with brackets round the one that has the cursor. */
const gridIn = (page) =>
  page.$$eval(
    "tr",
    (rows) =>
      rows.map(({ cells }) =>
        Array.from(cells, ({ classList, textContent }) => {
          const shown = classList.contains("outside") ? "#" : textContent || "_";
          return classList.contains("cursor") ? `[${shown}]` : shown;
        }).join("")
      ).join(" "),
  );

inChromium("playing a dense grid", (step) => {
  step("keys move as in a newspaper's app", { html }, async ({ page, status }) => {
    await page.getByRole("textbox").focus();
    for (
      const [keys, grid, clue] of [
        ["ArrowRight Space", "#_[_]_ ____ ____ ___#", "2 Down"],
        ["a l e e", "#_A[_] __L_ __E_ __E#", "3 Down"],
        ["Backspace", "#_A_ __L_ __E_ __[_]#", "2 Down"],
        ["e Space Home h", "#HA[_] __L_ __E_ __E#", "1 Across"],
        ["Shift+Tab", "#HA_ [_]_L_ __E_ __E#", "4 Down"],
        ["Tab", "#HA[_] __L_ __E_ __E#", "1 Across"],
        ["t ArrowRight a e", "#HAT [_]ALE __E_ __E#", "4 Across"],
        ["Backspace Backspace Home Backspace", "#HA[_] __L_ __E_ __E#", "1 Across"],
        // A word that is full is typed over, square by square.
        ["x Shift+Tab h a t", "#HA[T] __L_ __E_ __E#", "1 Across"],
      ]
    ) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      assert.deepEqual([await gridIn(page), (await status()).split(":")[0]], [grid, clue], keys);
    }
    assert.match(await page.locator("li.current").textContent(), /Not HAT/);
    assert.match(await page.locator("li.crossing").textContent(), /Not TEN/);
    await page.keyboard.press("Tab");
    await page.keyboard.type("saeevnte");
    assert.match(await status(), /^Well done/);
  });

  step("an input method may run on into the next word", { html }, async ({ page, compose }) => {
    await page.getByRole("textbox").focus();
    for (const text of ["ho", "hots", "hats"]) await compose(text);
    await page.keyboard.insertText("hats");
    assert.equal(await lettersIn(page), "HATS__________");
  });

  const daily = denseOf(DAILY, (_, i) => prose(20 + i));
  step("on a phone", { html: renderHtml(daily), ...phone(360, 640) }, async (tab) => {
    const { page, status, isInView } = tab;
    const black = page.locator("td.outside").first();
    assert.equal(
      await black.evaluate((cell) => getComputedStyle(cell).backgroundColor),
      "rgb(0, 0, 0)",
    );
    await tab.assertAccessible();
    await tab.tap({ row: 0, column: 3 });
    assert.match(await status(), /^1 Across/);
    await page.keyboard.press("ArrowRight");
    assert.match(await status(), /^5 Across/);
    await tab.tap({ row: 0, column: 5 });
    assert.match(await status(), /^5 Down/);
    // As a phone's keyboard does, with no key events.
    await page.keyboard.insertText(" ");
    assert.match(await status(), /^5 Across/);
    await page.setViewportSize({ width: 360, height: 320 });
    await page.locator(".typing").waitFor();
    for (const letters of DAILY.join("").replaceAll("#", "").match(/.{1,40}/g)) {
      assert.ok(
        await isInView(page.locator("td.cursor")) && await isInView(page.getByRole("status")),
      );
      await page.keyboard.insertText(letters.slice(4));
      await tab.settle();
    }
  });
});

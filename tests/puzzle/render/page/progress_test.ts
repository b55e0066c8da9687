import assert from "node:assert/strict";
import { puzzleFromJSON, renderHtml } from "../../../../mod.ts";
import { ROOT } from "../../../support.ts";
import { CAT, lettersIn, SMALL } from "../../crossword/page/pages.ts";
import { endsIn, ROWS } from "../../wordsearch/page/pages.ts";
import { inChromium, phone } from "./browser.ts";

const fixture = (name) => JSON.parse(Deno.readTextFileSync(`${ROOT}fixtures/${name}.json`));

const search = puzzleFromJSON(fixture("release-1.0.0/puzzles/clues-and-message"));
const crossword = puzzleFromJSON(fixture("release-1.1.0/puzzles/clued"));

inChromium("stored progress", (step) => {
  step(
    "words and clues have their own",
    { html: renderHtml(ROWS), ...phone(360, 640) },
    async ({ page, tap, status, another }) => {
      for (const cell of endsIn(ROWS).slice(0, 2).flat()) await tap(cell);
      const clues = await another(renderHtml(ROWS, { clues: true }));
      assert.match(await clues.status(), /^0 of 4/);
      for (const cell of endsIn(ROWS)[2]) await clues.tap(cell);
      await Promise.all([page.reload(), clues.page.reload()]);
      assert.deepEqual([await status(), await clues.status()], ["2 of 4 found.", "1 of 4 found."]);
    },
  );

  step("capitals open as small letters", { html: SMALL }, async ({ reveal, another }) => {
    await reveal();
    const small = await another(renderHtml(CAT, { case: "lower" }));
    assert.equal(await lettersIn(small.page), "cat____");
  });

  for (const [version, withWords] of [[1, 2], [2, 0]]) {
    const html = renderHtml([search, crossword], { clues: true });
    step(`version ${version} opens`, { html }, async ({ page, another }) => {
      const stored = fixture(`page/progress-${version}`);
      await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
      await page.reload();
      const press = (name) => page.getByRole("button", { name }).first().click();
      const found = (page) => page.locator(".wordsearch li.found").count();
      assert.equal(await found(page), 2);
      await press("Undo");
      assert.equal((await lettersIn(page.locator(".crossword"))).replaceAll("_", ""), "XY");
      await press("Start over");
      await page.reload();
      assert.equal(await found(page), 0);
      assert.equal(await found((await another(renderHtml(search))).page), withWords);
    });
  }
});

import assert from "node:assert/strict";
import { makeCrossword, makeWordSearch, renderHtml } from "../../../../mod.ts";
import { pageScripts } from "../../../../scripts/page_scripts.ts";
import { ROOT } from "../../../support.ts";
import { inChromium } from "./browser.ts";

const puzzles = {
  wordsearch: makeWordSearch(["cat", "dog"], { seed: "1" }),
  crossword: makeCrossword(["cat", "cow"], { seed: "1" }),
};

Deno.test("the committed scripts are fresh", async () => {
  const scripts = await pageScripts();
  assert.ok(scripts.size >= 2);
  for (const [path, script] of scripts) {
    assert.ok(Deno.readTextFileSync(path) === script, `${path} is stale: deno task scripts`);
  }
});

Deno.test("a page carries the script of each of its kinds once, and no other", () => {
  const scripts = Object.keys(puzzles).map((kind) =>
    Deno.readTextFileSync(`${ROOT}lib/puzzle/${kind}/page/script.min.js`)
  );
  const copiesIn = (...some) => scripts.map((script) => renderHtml(some).split(script).length - 1);
  const { wordsearch, crossword } = puzzles;
  assert.deepEqual(copiesIn(wordsearch, wordsearch), [1, 0]);
  assert.deepEqual(copiesIn(crossword), [0, 1]);
  assert.deepEqual(copiesIn(crossword, wordsearch, crossword), [1, 1]);
});

inChromium("a page with two kinds", (step) => {
  step("each can be played", { html: renderHtml(Object.values(puzzles)) }, async (tab) => {
    const { page, reveal } = tab;
    await reveal(page.locator(".wordsearch"));
    assert.equal(await page.locator(".wordsearch .answer").count(), 2);
    await reveal(page.locator(".crossword"));
    assert.equal(await page.locator(".crossword.finished").count(), 1);
  });
});

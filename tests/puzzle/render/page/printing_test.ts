import assert from "node:assert/strict";
import { makeCrossword, makeWordSearch, renderHtml } from "../../../../mod.ts";
import { theme } from "../../../support.ts";
import { withCluesOf } from "../../crossword/page/pages.ts";
import { frameOf, lacksPoppler, marginsOf, pagesOf, wordsOf } from "../poppler.ts";
import { inChromium, onFirefoxPage, withFirefox } from "./browser.ts";

const states = theme("states");
const search = makeWordSearch(states, { seed: "1" });
const html = renderHtml([
  search,
  makeCrossword(states, { seed: "1" }),
  withCluesOf(80, states.slice(0, 30)),
]);

/** A sheet each for the word search and the fill-in, and at most two for the long clues. */
async function checkPrint({ page }) {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  const pages = pagesOf(pdf);
  assert.ok(pages.length <= 4, `${pages.length} sheets`);
  for (const margins of marginsOf(pdf)) assert.ok(Math.min(...Object.values(margins)) >= 34);

  const words = wordsOf(pdf, 1);
  const frame = frameOf(pdf, 1);
  const letters = words.filter(({ text }) => /^[A-Z]$/.test(text));
  assert.equal(letters.length, search.width * search.height);
  assert.ok(frame.right - frame.left > 400);
  assert.ok(letters.every(({ bottom }) => bottom < frame.bottom + 2));
  assert.ok(words.find(({ text }) => text === "Alabama").top > frame.bottom);

  for (const [sheet, heading] of [[2, "letters"], [3, "Across"]]) {
    assert.ok(
      wordsOf(pdf, sheet).find(({ text }) => text === heading).top > frameOf(pdf, sheet).bottom,
    );
  }
  // In a narrow column, so much would not stand on one line.
  assert.equal(pages.join("").match(/A place that is known for its wide/g).length, 30);
  assert.doesNotMatch(pages.join(""), /1 of 3|Reveal/);
}

if (!lacksPoppler) {
  inChromium("printing from Chromium", (step) => step("lists follow grids", { html }, checkPrint));
  withFirefox(
    "printing from Firefox",
    (browser, step) => step("lists follow grids", () => onFirefoxPage(browser, html, checkPrint)),
  );
}

import assert from "node:assert/strict";
import { makeWordSearch, renderHtml } from "../../../../mod.ts";
import { inChromium, phone } from "../../render/page/browser.ts";
import { at, endsIn, ROWS, STATES, TRICKY } from "./pages.ts";

const html = renderHtml(TRICKY);
const states = renderHtml(STATES);

/** Swipes over a box, toward its top left, until an element is in view. */
async function swipeTo({ page, swipe, isInView }, selector, target) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const from = { x: x + width * 0.9, y: y + height * 0.9 };
  for (let swipes = 0; !await isInView(target); swipes++) {
    assert.ok(swipes < 30, `One finger does not scroll ${selector}.`);
    await swipe(from, swipes % 2 ? { ...from, x: x + 2 } : { ...from, y: y + 2 });
  }
}

inChromium("the screen of a word search", (step) => {
  for (const [width, height] of [[800, 360], [320, 454], [454, 320]]) {
    step(
      `all can be reached at ${width} x ${height}`,
      { html: states, ...phone(width, height) },
      async (tab) => {
        const { page, isInView } = tab;
        const cells = page.locator("td");
        const items = page.locator("li");
        for (const part of [cells.first(), cells.last(), items.first(), page.getByRole("status")]) {
          assert.ok(await isInView(part));
        }
        await swipeTo(tab, ".lists", items.nth(16));
        await tab.press("Zoom in");
        assert.ok((await cells.first().boundingBox()).width >= 24);
        await swipeTo(tab, ".pane", cells.last());
        await tab.tap(at(STATES.height - 1, STATES.width - 1));
        assert.match(await tab.status(), /Started at/);
      },
    );
  }

  step(
    "the finish is in view on the smallest screen",
    { html, ...phone(320, 454) },
    async (tab) => {
      for (const cell of endsIn(TRICKY).flat()) await tab.tap(cell);
      assert.match(await tab.status(), /Well done/);
      assert.ok(await tab.isInView(tab.page.getByRole("status")));
    },
  );

  const german = [
    "Geschwindigkeitsbegrenzung",
    "Donaudampfschifffahrtsgesellschaft",
    "Straße",
    "Übung",
  ];
  step("long German words stay whole", {
    html: renderHtml(makeWordSearch(german)),
    ...phone(320, 568),
  }, async ({ page }) => {
    assert.equal(await page.locator("html").getAttribute("lang"), "de");
    const lines = await page.locator("li span").evaluateAll((spans) =>
      spans.map((span) => Array.from(span.getClientRects(), ({ right }) => right <= innerWidth))
    );
    assert.deepEqual(lines, german.map(() => [true]));
  });

  const hebrew = renderHtml(makeWordSearch(["אריה", "נמר", "שועל"]), { lang: "he" });
  step("Hebrew runs from the right", { html: hebrew }, async ({ page, assertAccessible }) => {
    assert.equal(await page.locator("html[lang=he][dir=rtl]").count(), 1);
    await assertAccessible();
  });

  const before = () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  step(
    "blocked storage is told, and play goes on",
    { html, before, ...phone(360, 700) },
    async (tab) => {
      assert.ok(await tab.page.getByText("will not be saved").isVisible());
      for (const cell of endsIn(TRICKY).slice(0, 2).flat()) await tab.tap(cell);
      assert.match(await tab.status(), /^2 of 11/);
    },
  );

  step("no JavaScript is told", { html, javaScriptEnabled: false }, async ({ page }) => {
    assert.ok(await page.locator("noscript p").isVisible());
    assert.ok(await page.locator("table").isVisible());
    assert.equal(await page.getByRole("button").count(), 0);
  });

  for (const colorScheme of ["light", "dark"]) {
    const both = renderHtml([TRICKY, ROWS], { clues: true });
    step(`axe finds nothing in ${colorScheme} mode`, { html: both, colorScheme }, async (tab) => {
      await tab.assertAccessible();
      await tab.page.getByRole("button", { name: "Hint" }).first().click();
      await tab.reveal();
      await tab.assertAccessible();
    });
  }

  step(
    "hints and answers do not print",
    { html, colorScheme: "dark" },
    async ({ page, press, reveal, status }) => {
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(await background(), "rgb(20, 23, 29)");
      await press("Hint");
      const first = await page.locator("li").first().innerText();
      assert.equal(await page.locator("td.hinted").textContent(), first[0].toUpperCase());
      await reveal();
      assert.equal(await page.locator("rect.revealed").count(), 11);
      assert.match(await status(), /Bravo/);
      await page.emulateMedia({ media: "print" });
      assert.equal(await background(), "rgb(255, 255, 255)");
      for (const part of ["svg", ".controls", ".status"]) {
        assert.equal(await page.locator(part).isVisible(), false);
      }
      const pdf = await page.pdf({ preferCSSPageSize: true });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    },
  );
});

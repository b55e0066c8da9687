import assert from "node:assert/strict";
import { makeWordSearch, renderHtml } from "../../../../mod.ts";
import { theme } from "../../../support.ts";
import { CAT, prose, SMALL, withCluesOf } from "../../crossword/page/pages.ts";
import { at, endsIn, ROWS, TRICKY } from "../../wordsearch/page/pages.ts";
import { inChromium, phone } from "./browser.ts";

/** The buttons of which some part is off the screen or under something else. */
const coveredButtons = (page) =>
  page.getByRole("button").evaluateAll((buttons) =>
    buttons.filter((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return [2, height / 2, height - 2].some((down) =>
        document.elementFromPoint(x + width / 2, y + down) !== button
      );
    }).map(({ textContent }) => textContent)
  );

const hiddenHeight = (locator) =>
  locator.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);

/** The share of an element's pixels that an action changes beyond doubt. */
async function changeIn(page, locator, action) {
  const clip = await locator.boundingBox();
  const before = await page.screenshot({ clip });
  await action();
  const after = await page.screenshot({ clip });
  return await page.evaluate(async (files) => {
    const [a, b] = await Promise.all(files.map(async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    }));
    return a.filter((red, i) => i % 4 === 0 && Math.abs(red - b[i]) > 80).length / (a.length / 4);
  }, [[...before], [...after]]);
}

inChromium("around any puzzle", (step) => {
  const wordy = renderHtml(withCluesOf(135, theme("states").slice(0, 12)));
  step("a long clue covers no button", { html: wordy, ...phone(320, 454) }, async (tab) => {
    for (const name of ["Next word", "Check"]) await tab.press(name);
    assert.deepEqual(await coveredButtons(tab.page), []);
    assert.ok(await hiddenHeight(tab.page.getByRole("status")) <= 1);
    await tab.page.setViewportSize({ width: 454, height: 320 });
    assert.deepEqual(await coveredButtons(tab.page), []);
  });

  const secret = makeWordSearch(["cat", "dog"], { seed: "1", message: prose(140) });
  step(
    "a long message covers no button",
    { html: renderHtml(secret), ...phone(454, 320) },
    async ({ page, tap, status }) => {
      for (const cell of endsIn(secret).flat()) await tap(cell);
      assert.ok((await status()).endsWith(prose(140)));
      assert.deepEqual(await coveredButtons(page), []);
      assert.ok(await hiddenHeight(page.getByRole("status")) <= 1);
    },
  );

  for (const forcedColors of ["none", "active"]) {
    step(
      `a hint, the focus on it and a lit square can be seen, with forced colours ${forcedColors}`,
      { html: renderHtml(ROWS), forcedColors },
      async ({ page, press, another }) => {
        const letter = page.locator("td").first();
        assert.ok(await changeIn(page, letter, () => press("Hint")) > 0.4);
        await page.keyboard.press("ArrowRight");
        await page.keyboard.press("ArrowRight");
        const back = async () => {
          for (const _ of [1, 2]) await page.keyboard.press("ArrowLeft");
        };
        assert.ok(await changeIn(page, letter, back) > 0.1);
        if (forcedColors === "none") return;
        const other = await another(SMALL);
        const square = other.page.locator("td").first();
        assert.ok(await changeIn(other.page, square, () => other.press("Next word")) > 0.4);
      },
    );
  }

  step("Reveal asks before it shows a word search", { html: renderHtml(TRICKY) }, async (tab) => {
    const { page, status, isFocused } = tab;
    const reveal = page.getByRole("button", { name: "Reveal" });
    await reveal.dblclick();
    assert.equal(await status(), "Show all the answers?");
    await page.keyboard.press("Escape");
    await reveal.focus();
    for (const _ of [1, 2]) await page.keyboard.press("Enter");
    assert.equal(await status(), "0 of 11 found.");
    assert.equal(await page.locator("rect, td.message").count(), 0);
    assert.ok(await isFocused(reveal));
  });

  const huge = makeWordSearch(["cat", "dog"], { seed: "1", size: { width: 60, height: 12 } });
  step(
    "a touch that stops a glide keeps the selection",
    { html: renderHtml(huge), ...phone(360, 640) },
    async ({ page, press, tap, centre, flick, touch, settle, status }) => {
      await press("Zoom in");
      await page.evaluate(() => addEventListener("click", () => globalThis.wasTap = true));
      // On a busy machine a glide may end before the touch comes, which is then a true tap.
      for (let tries = 1;; tries++) {
        await page.locator(".pane").evaluate((pane) => pane.scrollTo(0, 0));
        await tap(at(1, 1));
        await page.getByText("Started at").waitFor();
        await page.evaluate(() => globalThis.wasTap = false);
        const [from, to] = [await centre(at(5, 9)), await centre(at(5, 5))];
        await flick(from, to);
        await page.waitForFunction(() => document.querySelector(".pane").scrollLeft > 130);
        await touch("touchStart", to);
        await touch("touchEnd");
        await settle();
        if (!await page.evaluate(() => globalThis.wasTap)) break;
        assert.ok(tries < 5, "The grid never glided.");
      }
      assert.match(await status(), /Started at/);
      assert.equal(await page.locator("tr:nth-child(2) td:nth-child(2).selected").count(), 1);
    },
  );

  step(
    "Hint works once, just after a quick drag",
    { html: renderHtml(TRICKY), ...phone(360, 640) },
    async ({ page, centre, flick, touch }) => {
      const { x, y } = await page.getByRole("button", { name: "Hint" }).boundingBox();
      await flick(await centre(at(0, 0)), await centre(at(0, 8)));
      await touch("touchStart", { x: x + 20, y: y + 20 });
      await touch("touchEnd");
      await page.locator("li:first-child.current").waitFor();
      await page.getByRole("button", { name: "Hint" }).tap();
      await page.locator("li:nth-child(2).current").waitFor();
    },
  );

  step(
    "several puzzles are numbered and linked, and the cursor stays in view",
    { html: renderHtml([ROWS, CAT, TRICKY]), ...phone(320, 454) },
    async ({ page, tap, isInView }) => {
      const next = page.getByRole("link", { name: "Next puzzle" });
      assert.ok(await isInView(page.getByText("1 of 3")) && await isInView(next.first()));
      for (const cell of endsIn(ROWS).flat()) await tap(cell);
      await page.locator(".finished .report").getByRole("link", { name: "Next puzzle" }).tap();
      assert.ok(await isInView(page.getByText("2 of 3")));
      await page.getByRole("textbox").focus();
      await page.evaluate(() => scrollTo(0, 0));
      await page.keyboard.type("c");
      for (const part of ["td.cursor", ".crossword .status"]) {
        assert.ok(await isInView(page.locator(part)), part);
      }
      await next.last().tap();
      assert.ok(await isInView(page.getByText("3 of 3")));
    },
  );
});

import assert from "node:assert/strict";
import { renderHtml } from "../../../../mod.ts";
import { inChromium, phone } from "../../render/page/browser.ts";
import { at, endsIn, ROWS, TRICKY } from "./pages.ts";

const html = renderHtml(TRICKY);
const ends = endsIn(TRICKY);
const onPhone = { html: renderHtml(ROWS), ...phone(360, 700) };

async function drag({ page, centre }, from, to) {
  const [a, b] = [await centre(from), await centre(to)];
  await page.mouse.move(a.x, a.y);
  await page.mouse.down();
  await page.mouse.move(b.x, b.y, { steps: 3 });
  await page.mouse.up();
}

inChromium("playing a word search", (step) => {
  step("to the finish by mouse, through a reload", { html }, async (tab) => {
    const { page, status } = tab;
    assert.equal(await page.locator("h1").textContent(), "<b>R&D</b>");
    await drag(tab, at(0, 0), at(0, 1));
    assert.match(await status(), /^0 of 11 found.*not on the list/);
    for (const [i, [from, to]] of ends.entries()) {
      await (i % 2 ? drag(tab, from, to) : drag(tab, to, from));
      if (i === 4) await page.reload();
      assert.equal(await page.locator("li.found").count(), i + 1);
    }
    assert.match(await status(), /Well done.*Bravo/);
    assert.equal(await page.locator("rect.found").count(), 11);
  });

  step("to the finish by keyboard", { html }, async ({ page, status }) => {
    const move = async (by, back, on) => {
      for (let n = 0; n < Math.abs(by); n++) await page.keyboard.press(by < 0 ? back : on);
    };
    await page.keyboard.press("Tab");
    let cursor = at(0, 0);
    for (const cell of ends.flat()) {
      await move(cell.row - cursor.row, "ArrowUp", "ArrowDown");
      await move(cell.column - cursor.column, "ArrowLeft", "ArrowRight");
      await page.keyboard.press("Enter");
      cursor = cell;
    }
    assert.match(await status(), /Well done/);
  });

  step("two tabs merge their progress", { html }, async (first) => {
    const second = await first.another();
    for (const [from, to] of ends.slice(0, 5)) await drag(first, from, to);
    await drag(second, ...ends[5]);
    await first.page.getByText("6 of 11 found").waitFor();
    await first.page.reload();
    assert.match(await first.status(), /^6 of 11/);
  });

  step("Start over can be undone, even after a reload", { html }, async (tab) => {
    for (const [from, to] of ends.slice(0, 3)) await drag(tab, from, to);
    await tab.press("Start over");
    await tab.press("Start over");
    await tab.page.reload();
    assert.match(await tab.status(), /^0 of 11/);
    await tab.press("Undo");
    assert.match(await tab.status(), /^3 of 11/);
  });

  step("a drag from the selected letter finds a word", onPhone, async (tab) => {
    await tab.tap(at(0, 0));
    await tab.swipe(await tab.centre(at(0, 0)), await tab.centre(at(0, 7)));
    assert.match(await tab.status(), /^1 of 4 found. Found Arkansas/);
  });

  step("a second finger does not end a drag", onPhone, async ({ touch, centre, status }) => {
    const finger = async (cell, id) => ({ ...await centre(cell), id });
    const [start, middle, end] = await Promise.all([0, 3, 7].map((n) => finger(at(0, n), 1)));
    const palm = await finger(at(3, 0), 2);
    await touch("touchStart", start);
    await touch("touchMove", middle);
    await touch("touchStart", middle, palm);
    await touch("touchEnd", palm);
    await touch("touchMove", end);
    await touch("touchEnd");
    assert.match(await status(), /Found Arkansas/);
  });

  step("a missed second tap starts afresh", onPhone, async ({ tap, status }) => {
    for (const cell of [at(0, 0), at(0, 6), at(1, 0), at(1, 5)]) await tap(cell);
    assert.match(await status(), /^1 of 4 found. Found Kansas/);
    for (const cell of [at(0, 0), at(3, 1), at(2, 0), at(2, 2)]) await tap(cell);
    assert.match(await status(), /^2 of 4 found. Found bat/);
  });

  step("a word inside another gets one message, either way", onPhone, async (tab) => {
    await drag(tab, at(0, 2), at(0, 7));
    const forward = await tab.status();
    await drag(tab, at(0, 7), at(0, 2));
    assert.equal(await tab.status(), forward);
    assert.match(forward, /part of a longer word.*Kansas/);
  });

  step("a word and its reverse are found in either place", onPhone, async (tab) => {
    await drag(tab, at(3, 6), at(3, 4));
    assert.match(await tab.status(), /Found bat/);
    await drag(tab, at(2, 2), at(2, 0));
    assert.match(await tab.status(), /^2 of 4 found. Found tab/);
  });

  step(
    "no message gives a clue's answer away",
    { html: renderHtml(ROWS, { clues: true }) },
    async (tab) => {
      await drag(tab, at(2, 3), at(2, 7));
      const miss = await tab.status();
      await drag(tab, at(0, 2), at(0, 7));
      assert.equal(await tab.status(), miss);
      await tab.press("Hint");
      assert.doesNotMatch(await tab.page.locator(".side").innerText(), /kansas/i);
    },
  );
});

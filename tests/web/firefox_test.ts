// Firefox is slow to start, so the pages and the app share one.
import assert from "node:assert/strict";
import { toText } from "../../lib/base/bytes.ts";
import { renderHtml } from "../../mod.ts";
import { SMALL } from "../puzzle/crossword/page/pages.ts";
import { onFirefoxPage, withFirefox } from "../puzzle/render/page/browser.ts";
import { endsIn, TRICKY } from "../puzzle/wordsearch/page/pages.ts";
import { fixture } from "../support.ts";
import { BEES, pdfText, withSite } from "./support.ts";

const [LINK] = toText(fixture("app/links-1.txt")).split("\n");

async function playWordSearch({ page, centre, status }) {
  for (const [i, [from, to]] of endsIn(TRICKY).entries()) {
    if (i % 2 === 0) {
      for (const cell of [from, to]) await page.mouse.click(...await centre(cell));
    } else {
      await page.mouse.move(...await centre(from));
      await page.mouse.down();
      await page.mouse.move(...await centre(to), { steps: 3 });
      await page.mouse.up();
    }
    if (i === 4) await page.reload();
    assert.equal((await page.$$("li.found")).length, i + 1);
  }
  assert.match(await status(), /Well done.*Bravo/);
}

async function playCrossword({ page, centre, status }) {
  await page.mouse.click(...await centre({ row: 0, column: 0 }));
  for (const word of ["cat", "cow", "toe"]) {
    await page.keyboard.type(word);
    await page.keyboard.press("Tab");
  }
  assert.match(await status(), /^Well done/);
}

async function useApp(browser, url) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      /^(blob|data):/.test(request.url()) || request.url().startsWith(url) ||
      faults.push(request.url()),
  );
  const see = (words) =>
    page.waitForFunction(
      (words) => document.body.textContent.includes(words),
      {},
      words,
    );
  await page.goto(`${url}#/make`);
  await page.locator("textarea").fill(BEES);
  await page.waitForSelector(".sheet svg");
  await see("15 words");
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL(globalThis.file = blob);
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.locator(".actions .primary").click();
  await page.waitForFunction(() => globalThis.file);
  const bytes = await page.evaluate(
    async () => [...new Uint8Array(await globalThis.file.arrayBuffer())],
  );
  assert.match(pdfText(new Uint8Array(bytes)), /Where\s+bees\s+live\s+\(4\)/);

  await page.locator("a[href='#/link']").click();
  await page.locator(".large").click();
  await page.locator("#word").fill("cat");
  await page.keyboard.press("Enter");
  await see("The computer played “t");
  await page.goto(url + LINK);
  await see("Where bees live");
  assert.deepEqual(faults, []);
}

withFirefox("In Firefox", async (browser, step) => {
  await step("a word search", () => onFirefoxPage(browser, renderHtml(TRICKY), playWordSearch));
  await step("a crossword", () => onFirefoxPage(browser, SMALL, playCrossword));
  await step("a worksheet, a game and a link", () => withSite(({ url }) => useApp(browser, url)));
});

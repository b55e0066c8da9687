import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { findProgram, skipsWithout, withDeadline } from "../../../support.ts";

/** To draw with a GPU that is only software would only slow the tests. */
const CHROMIUM_FLAGS = ["--disable-quic", "--disable-gpu", "--disable-software-rasterizer"];
const UNSANITIZED = { sanitizeOps: false, sanitizeResources: false };

export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

/** A script in a page may never answer. Each driver kills its browser when the tests end. */
const inTime = (what, work) => withDeadline(work(), what);

/** Serves each page from a file of its own, as a player would open it. */
async function withPageFiles(body) {
  const folder = Deno.makeTempDirSync();
  let count = 0;
  try {
    await body((html) => {
      const path = `${folder}/${count++}.html`;
      Deno.writeTextFileSync(path, html);
      return pathToFileURL(path).href;
    });
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

export async function assertAccessible(page) {
  if (await page.evaluate("!globalThis.axe")) {
    await page.evaluate((await import("axe-core")).default.source);
  }
  // To describe all that passed, and send it here, would take as long as the checks do.
  const [violations, passes] = await page.evaluate(
    'axe.run({ resultTypes: ["violations"] }).then((all) => [all.violations, all.passes.length])',
  );
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(passes > 10);
}

const between = (from, to, part) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

/** One tab, and what a player does with it. */
async function openTab(context, url, urlOf, faults) {
  const page = await context.newPage();
  page.setDefaultTimeout(10_000);
  page.on(
    "request",
    (request) => request.url().split("#")[0] !== url && faults.push(request.url()),
  );
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error));
  await page.goto(url);
  const session = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const settle = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const centre = async ({ row, column }) => {
    const box = await page.locator("tr").nth(row).locator("td").nth(column).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  /** One finger, which rests before it lifts so that nothing is flung. */
  const swipe = async (from, to) => {
    await touch("touchStart", from);
    for (const part of [0.2, 0.4, 0.6, 0.8, 1]) await touch("touchMove", between(from, to, part));
    await page.waitForTimeout(120);
    await touch("touchEnd");
    await settle();
  };
  /** One finger, which lifts at speed. The times are given, so a busy machine flicks as fast. */
  const flick = async (from, to) => {
    const start = Date.now() / 1000;
    const send = (type, part, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + part / 25 });
    await send("touchStart", 0, from);
    for (const part of [0.2, 0.4, 0.6, 0.8, 1]) {
      await send("touchMove", part, between(from, to, part));
    }
    await send("touchEnd", 1);
  };
  return {
    page,
    touch,
    settle,
    centre,
    swipe,
    flick,
    /** An iPhone's keyboard: the visual viewport shrinks and pans, and the layout stays as it is. */
    async cover(covered, offsetTop = 0) {
      await page.evaluate(([covered, offsetTop]) => {
        for (const [name, value] of Object.entries({ height: innerHeight - covered, offsetTop })) {
          Object.defineProperty(visualViewport, name, { value, configurable: true });
        }
        visualViewport.dispatchEvent(new Event("resize"));
      }, [covered, offsetTop]);
      await settle();
    },
    /** Unfinished text from an input method. */
    compose: (text) =>
      session.send("Input.imeSetComposition", {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    /** A second tab, on this page or another. */
    another: (html) => openTab(context, html ? urlOf(html) : url, urlOf, faults),
    status: () => page.getByRole("status").textContent(),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    /** Presses Reveal, and agrees. */
    async reveal(within = page) {
      for (const name of ["Reveal", "Yes"]) {
        await within.getByRole("button", { name }).first().click();
      }
    },
    /** A finger on the middle of an element, whatever lies over it. */
    async tapOn(locator) {
      const { x, y, width, height } = await locator.boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
    },
    async tap(cell) {
      const { x, y } = await centre(cell);
      await page.touchscreen.tap(x, y);
    },
    isFocused: (locator) => locator.evaluate((element) => element === document.activeElement),
    /** Whether the middle of an element is on the screen, with nothing over it. */
    isInView: (locator) =>
      locator.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const found = document.elementsFromPoint(x + width / 2, y + height / 2);
        const below = y + height / 2 - visualViewport.offsetTop;
        return found.includes(element) && below > 0 && below < visualViewport.height;
      }),
    assertAccessible: () => assertAccessible(page),
  };
}

/** A test that is given a Chromium, and a way to take steps in it that each have a deadline. */
export function withChromium(name, body) {
  const executablePath = Deno.env.get("CHROMIUM") ??
    findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
  const ignore = skipsWithout(executablePath, `Chromium (${name})`);
  Deno.test(name, { ignore, ...UNSANITIZED }, async (test) => {
    const { chromium } = await import("playwright-core");
    const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
    const step = (name, work) => test.step(name, () => inTime(`"${name}" in Chromium`, work));
    await body(browser, step).finally(() => withDeadline(browser.close(), "Chromium to close"));
  });
}

export function withFirefox(name, body) {
  const executablePath = Deno.env.get("FIREFOX") ?? findProgram("firefox-esr", "firefox");
  const ignore = skipsWithout(executablePath, `Firefox (${name})`);
  Deno.test(name, { ignore, ...UNSANITIZED }, async (test) => {
    const { launch } = await import("puppeteer-core");
    const browser = await launch({ browser: "firefox", executablePath });
    const step = (name, work) => test.step(name, () => inTime(`"${name}" in Firefox`, work));
    await body(browser, step).finally(() => withDeadline(browser.close(), "Firefox to close"));
  });
}

/** Tests in one Chromium. Each gets a fresh profile, and fails on any request or console line. */
export function inChromium(name, define) {
  const steps = [];
  withChromium(name, (browser, step) =>
    withPageFiles(async (urlOf) => {
      define((...step) => steps.push(step));
      for (const [name, { html, before, ...options }, body] of steps) {
        await step(name, async () => {
          const context = await browser.newContext(options);
          const faults = [];
          if (before) await context.addInitScript(before);
          await body(await openTab(context, urlOf(html), urlOf, faults));
          assert.deepEqual(faults, []);
          await context.close();
        });
      }
    }));
}

/** Opens one page in that Firefox. */
export function onFirefoxPage(browser, html, body) {
  return withPageFiles(async (urlOf) => {
    const page = await browser.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    await page.goto(urlOf(html));
    const centre = ({ row, column }) =>
      page.$eval(`tr:nth-child(${row + 1}) td:nth-child(${column + 1})`, (cell) => {
        const { x, y, width, height } = cell.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });
    const status = () => page.$eval("[role=status]", (line) => line.textContent);
    await body({ page, centre, status });
    assert.deepEqual(faults, []);
    await page.close();
  });
}

// The app in Chromium, as `deno task web --out` builds it.
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { THEME_NAMES, themeText } from "wordlink/themes";
import { shell } from "../shell.ts";
import { serveSite } from "../web_server.ts";
import {
  commandWork,
  debian,
  median,
  ms,
  race,
  raceOnlyBaseline,
  report,
  ROOT,
  SCRATCH,
  scratchFile,
  wordlink,
} from "./measure.ts";

const SITE = `${SCRATCH}/site`;
const CHANGES = 21;

async function wordsOf(theme: string): Promise<string[]> {
  return (await themeText(theme)).split("\n").filter((line) => /^[a-z]{4,9}$/.test(line));
}

/** Everything that the page has asked for by the time that Home has settled, its fonts too. */
async function home(page: Page, url: string): Promise<void> {
  const paths = new Set<string>();
  page.on("request", (request) => paths.add(request.url().slice(url.length) || "index.html"));
  await page.goto(url, { waitUntil: "networkidle" });
  const bytes = [...paths].reduce(
    (sum, path) => sum + gzipSync(Deno.readFileSync(`${SITE}/${path}`)).length,
    0,
  );
  report("Fetched before Home can be used, gzipped", `${paths.size} files`, bytes / 1000, {
    most: 100,
    unit: " KB",
  });
}

/** What the first meaning adds to a look-up, as it is served, with no compression. */
async function meaning(page: Page, url: string): Promise<void> {
  await page.goto(`${url}#/words`);
  const query = page.getByLabel("A word or a pattern");
  await query.fill("elefant");
  await page.getByText("is not in the list").waitFor();
  const paths = new Set<string>();
  page.on("request", (request) => paths.add(request.url().slice(url.length)));
  await query.fill("elephants");
  await page.getByText("plural of elephant").waitFor();
  const bytes = [...paths].reduce((sum, path) => sum + Deno.statSync(`${SITE}/${path}`).size, 0);
  report("Fetched for the first meaning, not compressed", `${paths.size} files`, bytes / 1000, {
    least: 1,
    most: 200,
    unit: " KB",
  });
}

/** From the input event to the first frame after the new page is in place. */
const changeScript = (text: string): string =>
  `new Promise((done) => {
  const box = document.querySelector("textarea");
  const start = performance.now();
  new MutationObserver((_, watcher) => {
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
  }).observe(document.querySelector(".sheet"), { childList: true });
  box.value = ${JSON.stringify(text)};
  box.dispatchEvent(new Event("input"));
})`;

async function previews(page: Page, url: string): Promise<void> {
  const words = (await wordsOf("animals")).filter((_, i) => i % 5 === 0);
  await page.goto(`${url}#/make`);
  await page.getByRole("button", { name: "Try an example" }).click();
  await page.locator(".sheet svg").waitFor();
  const kinds = { "a word search": "", "a crossword": " - A clue of about the usual length" };
  for (const [kind, clue] of Object.entries(kinds)) {
    const times: number[] = [];
    for (let change = 0; change < CHANGES; change++) {
      const list = words.slice(change, change + 20).map((word) => word + clue).join("\n");
      times.push(await page.evaluate(changeScript(list)));
    }
    const warm = times.slice(1);
    report(
      `From a change in 20 words to the preview of ${kind}`,
      `the slowest ${ms(Math.max(...warm))}`,
      median(warm),
      { most: 300, unit: " ms" },
    );
  }
}

/** Each round starts a new page and worker, as each run of the command starts a process. */
async function book(page: Page, url: string): Promise<void> {
  const themes = (await Promise.all(THEME_NAMES.map(wordsOf))).filter(({ length }) => length >= 25);
  const groups = Array.from(
    { length: 100 },
    (_, i) =>
      `# Theme ${i + 1}\n${themes[i % themes.length].slice(i % 5, i % 5 + 20).join("\n")}\n`,
  );
  const path = scratchFile("hundred.txt", groups.join("\n"));
  let longest = 0;
  const inApp = async (): Promise<void> => {
    await page.goto("about:blank");
    await page.goto(`${url}#/make`);
    await page.evaluate(`globalThis.longest = 0;
      new PerformanceObserver((list) => longest = Math.max(longest, ...list.getEntries().map((task) => task.duration)))
        .observe({ type: "longtask" })`);
    await page.getByText("Files", { exact: true }).click();
    await page.getByLabel("Open files").setInputFiles(path);
    await page.getByText("in 100 groups").waitFor();
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download PDF" }).click(),
    ]);
    await file.path();
    longest = Math.max(longest, await page.evaluate<number>("longest"));
    await page.getByRole("button", { name: "New", exact: true }).click();
  };
  await page.getByRole("button", { name: "New", exact: true }).click();
  const [ours, command] = await race(
    5,
    inApp,
    commandWork(wordlink("wordsearch", path, "-o", `${SCRATCH}/hundred.pdf`)),
  );
  report(
    "A book of 100 word searches, against the command",
    `${ms(ours)}, ${ms(command)}`,
    ours / command,
    { most: 3 },
  );
  report(
    "Its longest task on the page's thread",
    "a browser tells of none under 50 ms",
    Math.max(50, longest),
    { most: 200, unit: " ms" },
  );
}

export async function app(): Promise<void> {
  const executablePath = Deno.env.get("CHROMIUM") ?? debian("chromium", "/usr/bin/chromium");
  await shell(ROOT, [Deno.execPath(), "task", "web", "--out", SITE]);
  const server = serveSite((path) => Deno.readFileSync(`${SITE}/${path}`), 0);
  const browser = await (await import("playwright-core")).chromium.launch({ executablePath });
  try {
    // The service worker fetches the rest of the app only after Home is up.
    const context = await browser.newContext({ serviceWorkers: "block", locale: "en-US" });
    const page = await context.newPage();
    for (const measure of [home, meaning, previews, book]) {
      await measure(page, `http://127.0.0.1:${server.addr.port}/`);
    }
  } finally {
    await browser.close();
    await server.shutdown();
  }
  await raceOnlyBaseline(commandWork(wordlink("--version")));
}

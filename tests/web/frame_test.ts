import assert from "node:assert/strict";
import { finish, fixture, ROOT, spawn, testInFolder } from "../support.ts";
import { DESK, inApp } from "./support.ts";

const MAKE = { ...DESK, screen: "#/make" };
const text = (bytes) => new TextDecoder().decode(bytes);
const LINKS = text(fixture("app/links-1.txt")).trim().split("\n");

inApp("The app's frame", (test) => {
  test("what version 1 saved still opens, and opens once", {
    viewport: { width: 320, height: 600 },
    screen: "#/saved",
  }, async (tab) => {
    const { page, open, see, field } = tab;
    await open("Open a saved file", "saved.json", fixture("app/saved-1.json"));
    await see(/^Added \d+ items/);
    await open("Open a saved file", "saved.json", fixture("app/saved-1.json"));
    await see("All of that is here already.");
    await tab.assertSound();
    const { records } = JSON.parse(text((await tab.download("Save all to a file")).bytes));
    assert.deepEqual(records, JSON.parse(text(fixture("app/saved-1.json"))).records);
    await page.getByRole("button", { name: /^Bees/ }).click();
    assert.equal(await field("Word 5").inputValue(), "worker");
    await see("A bee that gathers food", ".sheet svg");
    await tab.assertSound();
    await tab.tap("Saved");
    await page.getByRole("button", { name: /^Space/ }).click();
    assert.equal(await field("Level").inputValue(), "easy");
    await tab.tap("Word Link");
    await see("Ann: start with T");
    await tab.assertSound();
    await tab.tap("Words");
    await see("2 words");
    await tab.assertSound();
  });

  test(
    "a file that is not a saved one changes nothing",
    { ...DESK, screen: "#/saved" },
    async ({ open, see }) => {
      await open("Open a saved file", "a.json", fixture("app/saved-1.json").slice(0, 900));
      await see("cut short. Nothing was changed.");
      await open(
        "Open a saved file",
        "b.json",
        text(fixture("app/saved-1.json")).replace('"version":1', '"version":2'),
      );
      await see("saved by a later version");
      await see("Each puzzle that you start is kept here.");
    },
  );

  test("the links of version 1 still play, and a broken one can be mended", DESK, async (tab) => {
    const { page, site, see, field } = tab;
    for (const [i, title] of ["Bees", "Space"].entries()) {
      await page.goto("about:blank");
      await page.goto(site.url + LINKS[i]);
      await page.getByRole("heading", { name: title }).waitFor();
      await page.locator("[data-action=hint], [data-action=check]").first().click();
      await page.waitForFunction(() => document.querySelector("[role=status]").textContent);
    }
    await page.goto(site.url + LINKS[0].slice(0, -30));
    await see("This link is damaged or cut short.");
    await tab.assertSound();
    await field("The link").fill(site.url + LINKS[0].replace(/.{70}/g, "$&\n"));
    await tab.tap("Play the puzzle");
    await page.getByRole("heading", { name: "Bees" }).waitFor();
  });

  test("two tabs keep each other's work, and a closed one loses nothing", MAKE, async (first) => {
    await first.field("Your words").fill("shared");
    await first.see("1 word");
    const second = await first.another("#/make");
    assert.equal(await second.field("Your words").inputValue(), "shared");
    await second.field("Your words").fill("second");
    await first.field("Your words").fill("first");
    await first.page.close();
    await second.tap("Saved");
    await second.see(/^first$/);
    await second.see(/^second$/);
  });

  const before = () => {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["indexedDB", "sessionStorage"]) {
      Object.defineProperty(globalThis, name, { get: refuse });
    }
  };
  test(
    "with storage blocked, a line says so and the work goes on",
    { ...MAKE, before },
    async ({ press, see, tap, download }) => {
      await see("storage is blocked or full");
      await press("Try an example");
      await see("In the Hive", ".sheet svg");
      await tap("Save it to a file");
      assert.match(text((await download("Save all to a file")).bytes), /In the Hive/);
    },
  );

  test("a new version waits, and reloads nothing", MAKE, async ({ page, site, press, see }) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.edit = (path, bytes) =>
      path.endsWith("service_worker.js") ? text(bytes).replace('"version":"', "$&next") : bytes;
    const state = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.onstatechange = done);
      return globalThis.next = installing;
    }).then(async () => {
      await press("Try an example");
      await see("In the Hive", ".sheet svg");
      return await page.evaluate("next.state");
    });
    assert.equal(state, "installed");
  });
});

const web = (...args) =>
  spawn(
    Deno.execPath(),
    ["run", "-A", "--config", "lib/web/deno.json", "scripts/web.ts", ...args],
    { cwd: ROOT },
  );

Deno.test("the task serves the app, and prints its address", async () => {
  const server = web("--port", "0");
  const reader = server.stdout.getReader();
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(text((await reader.read()).value));
    assert.match(await (await fetch(address)).text(), /Content-Security-Policy/);
    assert.match(await (await fetch(`${address}notices.txt`)).text(), /## preact [^]*Permission/);
  } finally {
    server.kill("SIGKILL");
    await Promise.all([
      server.status,
      reader.cancel(),
      server.stderr.cancel(),
      server.stdin.close(),
    ]);
  }
});

testInFolder("the task does not write over another site", async (folder) => {
  Deno.writeTextFileSync(`${folder}/index.html`, "mine");
  const { exit, stderr } = await finish(web("--out", folder));
  assert.deepEqual([exit, Deno.readTextFileSync(`${folder}/index.html`)], [2, "mine"]);
  assert.match(stderr, /Name another folder/);
});

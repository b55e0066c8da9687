import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import { toText } from "../../lib/base/bytes.ts";
import { shell } from "../../scripts/shell.ts";
import { serveSite } from "../../scripts/web_server.ts";
import { assertAccessible, phone, withChromium } from "../puzzle/render/page/browser.ts";
import { poppler } from "../puzzle/render/poppler.ts";
import { MAIN, ROOT } from "../support.ts";

export const PHONE = phone(360, 740);
export const DESK = { viewport: { width: 1280, height: 800 } };
/** Each tap would otherwise wait for an animation to end. */
const USUAL = { locale: "en-US", reducedMotion: "reduce" };
const BELOW = "school/games/";

export const BEES = `Week 6 spellings

1. honey – The sweet food that bees make
2. queen – She lays all the eggs
3. pollen – Yellow dust from a flower
4. nectar – The sugary juice of a flower
5. wroker – A bee that gathers food
6. drone – A male bee
7. swarm – Many bees on the move
8. sting – A sharp defence
9. wax – What the comb is built from
10. larva – A bee that has just hatched
11. dance – How a bee shows the way
12. colony – All the bees of one home
13. hive – Where bees live
14. petal – Part of a flower
15. meadow – A field of wild flowers
`;

/** Serves the app below a path. It is built afresh, unless `WORDLINK_SITE` is a folder that has it. */
export async function withSite(body) {
  const scratch = Deno.makeTempDirSync();
  const folder = Deno.env.get("WORDLINK_SITE") ?? scratch;
  if (folder === scratch) await shell(ROOT, [Deno.execPath(), "task", "web", "--out", folder]);
  const site = { isDown: false, edit: (_path, bytes) => bytes };
  const server = serveSite((path) => {
    try {
      if (site.isDown || !path.startsWith(BELOW)) return undefined;
      return site.edit(path, Deno.readFileSync(`${folder}/${path.slice(BELOW.length)}`));
    } catch {
      return undefined;
    }
  }, 0);
  try {
    await body(Object.assign(site, { url: `http://127.0.0.1:${server.addr.port}/${BELOW}` }));
  } finally {
    await server.shutdown();
    Deno.removeSync(scratch, { recursive: true });
  }
}

export const pdfText = (bytes) => toText(poppler(bytes, "pdftotext", "FILE", "-"));

/** A PDF's bytes up to its table of offsets, inflated: PDFKit deflates in another way in a browser. */
function objectsOf(pdf) {
  const text = Buffer.from(pdf).toString("latin1");
  return text.slice(0, text.lastIndexOf("\nxref\n")).replace(
    /\/Length \d+\n((?:.+\n)*?>>\nstream\n)([^]*?)\nendstream/g,
    (_, head, stream) =>
      head +
      (stream.startsWith("x")
        ? inflateSync(Buffer.from(stream, "latin1")).toString("latin1")
        : stream),
  );
}

/** Runs the command that the page gives, beside the `given` files, and holds what it writes against the downloads. */
export async function assertSameAsCommand(
  { page, press, tap, download },
  { buttons = ["Download PDF"], given = {} } = {},
) {
  const files = [];
  for (const button of buttons) files.push(await download(button));
  await press("Share");
  await tap("The command that makes the same");
  await page.waitForFunction(() => document.getElementById("command").value);
  const command = await page.locator("#command").inputValue();
  await press("Close");
  const folder = Deno.makeTempDirSync();
  try {
    for (const [name, bytes] of Object.entries(given)) {
      Deno.writeFileSync(`${folder}/${name}`, bytes);
    }
    const script = `wordlink() { "$DENO" run -RW "$MAIN" "$@"; }\n${command}`;
    await shell(folder, ["bash", "-ec", script], "", { DENO: Deno.execPath(), MAIN });
    for (const { name, bytes } of files) {
      const written = Deno.readFileSync(`${folder}/${name}`);
      assert.ok(objectsOf(written) === objectsOf(bytes), `${name} is not that of: ${command}`);
    }
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
  return { files, command };
}

async function openTab(context, site, screen) {
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(site.url + screen);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  return {
    page,
    site,
    context,
    press,
    another: (screen) => openTab(context, site, screen),
    field: (name) => page.getByLabel(name, { exact: true }),
    /** A choice, a fold or a link, by its words. */
    tap: (text) => page.getByText(text, { exact: true }).first().click(),
    see: (text, within = "main") => page.locator(within).getByText(text).first().waitFor(),
    settled: () => page.locator("[aria-busy=false]").waitFor(),
    open: (label, name, content) =>
      page.getByLabel(label, { exact: true }).setInputFiles({
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(content),
      }),
    async download(name) {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name }).last().click(),
      ]);
      return { name: file.suggestedFilename(), bytes: Deno.readFileSync(await file.path()) };
    },
    /** Accessible, no wider than the window, and with no word of a flag. */
    async assertSound() {
      await page.evaluate(() =>
        Promise.allSettled(
          document.getAnimations().map((one) =>
            one.effect.getTiming().iterations < 9 && one.finished
          ),
        )
      );
      await assertAccessible(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      assert.doesNotMatch(await page.locator("main").innerText(), /(^|\s)--[a-z]/);
    },
    async goOffline() {
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      site.isDown = true;
      await context.setOffline(true);
      await page.goto("about:blank");
      await page.goto(site.url);
    },
  };
}

/** Tests of the built app. Each gets a fresh profile, and fails on a console error or a request to another origin. */
export function inApp(name, define) {
  const steps = [];
  define((...step) => steps.push(step));
  withChromium(name, (browser, step) =>
    withSite(async (site) => {
      for (const [name, { screen = "", before, ...options }, body] of steps) {
        await step(name, async () => {
          Object.assign(site, { isDown: false, edit: (_, bytes) => bytes });
          // The service worker stores the whole app, which takes longer than most steps do.
          const serviceWorkers = /goOffline|serviceWorker/.test(`${body}`) ? "allow" : "block";
          const context = await browser.newContext({ ...USUAL, serviceWorkers, ...options });
          const faults = [];
          context.on("request", (request) =>
            request.url().replace(/^blob:/, "").startsWith(new URL(site.url).origin) ||
            faults.push(request.url()));
          context.on("console", (message) =>
            message.type() === "error" && faults.push(message.text()));
          context.on("weberror", (error) =>
            faults.push(error.error()));
          if (before) {
            await context.addInitScript(before);
          }
          try {
            await body(await openTab(context, site, screen));
            assert.deepEqual(faults, []);
          } finally {
            await context.close();
          }
        });
      }
    }));
}

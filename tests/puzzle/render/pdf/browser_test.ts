import assert from "node:assert/strict";
import { bundleModules, copyFonts } from "../../../../scripts/browser_bundle.ts";
import { cutOutPng } from "../cover/covers.ts";
import { withChromium } from "../page/browser.ts";
import { lacksPoppler, pagesOf, pictureOf } from "../poppler.ts";
import { makeBook } from "./book_program.ts";

const DEADLINE = 60_000;

/** Serves a folder below a path, and notes the name of each font that is fetched. */
function serve(folder, fonts) {
  return Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
    const path = new URL(url).pathname.replace("/app/", "");
    const headers = { "content-type": path.endsWith(".js") ? "text/javascript" : "text/html" };
    if (path.startsWith("fonts/")) fonts.push(path.replace("fonts/", ""));
    if (path === "") return new Response('<link rel="icon" href="data:,">', { headers });
    return new Response(await Deno.readFile(`${folder}/${path}`), { headers });
  });
}

/** Runs in the page. */
function askWorker({ request, deadline }) {
  return new Promise((resolve, reject) => {
    const worker = new Worker("book_program.js", { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message ?? "The worker did not load."));
    setTimeout(() => reject(new Error("The worker did not answer.")), deadline);
    worker.postMessage(request);
  });
}

/** The bytes differ, since PDFKit compresses with another library in a browser. */
function assertSamePages(actual, expected) {
  const pages = pagesOf(expected);
  assert.deepEqual(pagesOf(actual), pages);
  for (let page = 1; page <= pages.length; page++) {
    const [ours, theirs] = [actual, expected].map((pdf) => pictureOf(pdf, page, 50).pixels);
    assert.ok(ours.length > 0 && ours.every((grey, i) => grey === theirs[i]), `page ${page}`);
  }
}

async function checkBook(browser, step) {
  const folder = Deno.makeTempDirSync();
  const fonts = [];
  const server = serve(folder, fonts);
  let page;
  try {
    await bundleModules([`${import.meta.dirname}/book_program.ts`], folder);
    await copyFonts(`${folder}/fonts`);
    page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.addr.port}/app/`, { timeout: DEADLINE });
    const ask = (request) => page.evaluate(askWorker, { request, deadline: DEADLINE });

    await step("no part of the bundle imports a module of Node's", async () => {
      for await (const { name, isFile } of Deno.readDir(folder)) {
        if (isFile) {
          assert.ok(
            !/["']node:\w/.test(Deno.readTextFileSync(`${folder}/${name}`)),
            name,
          );
        }
      }
    });

    const atkinson = ["Atkinson-Bold.ttf", "Atkinson.ttf"];
    for (const [title, needsDejaVu] of [["Out of Doors", false], ["Загадки", true]]) {
      await step(`"${title}" has the pages that Deno makes`, async () => {
        fonts.length = 0;
        const request = { title, seed: "7", hasFonts: true, picture: [...cutOutPng(600)] };
        const { book, key, cover, error } = await ask(request);
        assert.equal(error, undefined);
        const expected = await makeBook(request);
        assert.match(
          pagesOf(Uint8Array.from(book)).join(),
          new RegExp(`${title}[^]*Farm[^]*Weather`),
        );
        assertSamePages(Uint8Array.from(book), expected.book);
        assertSamePages(Uint8Array.from(key), expected.key);
        assertSamePages(Uint8Array.from(cover), expected.cover);
        assert.equal(fonts.some((name) => !atkinson.includes(name)), needsDejaVu);
      });
    }

    await step("with no fonts it says how to hand them in", async () => {
      assert.deepEqual(await ask({ title: "Out of Doors", seed: "7" }), {
        error: "A browser has no fonts for a PDF. Hand them in with `loadFont`.",
        isOurs: true,
      });
    });
  } finally {
    await page?.close();
    await server.shutdown();
    Deno.removeSync(folder, { recursive: true });
  }
}

if (!lacksPoppler) withChromium("a PDF book in Chromium", checkBook);

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { makeWordSearch, renderHtml } from "../../../mod.ts";
import { findProgram, skipsWithout, theme } from "../../support.ts";

const executablePath = Deno.env.get("CHROMIUM") ??
  findProgram("chromium", "chromium-browser", "google-chrome");
const ignore = skipsWithout(executablePath, "Chromium (the browser test)");

Deno.test(
  "the page in a browser",
  { ignore, sanitizeOps: false, sanitizeResources: false },
  async (test) => {
    const { chromium } = await import("playwright-core");
    const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
    const puzzle = makeWordSearch(theme("tricky"), {
      title: "<b>R&D</b>",
      message: "Bravo",
      seed: "1",
    });
    const path = Deno.makeTempFileSync({ suffix: ".html" });
    const url = pathToFileURL(path).href;
    Deno.writeTextFileSync(path, renderHtml(puzzle));
    const ends = puzzle.words.map((word) => [puzzle.cellsOf(word)[0], puzzle.cellsOf(word).at(-1)]);

    const step = (name, options, body) =>
      test.step(name, async () => {
        const context = await browser.newContext(options);
        const page = await context.newPage();
        const faults = [];
        page.on("request", (request) => request.url() !== url && faults.push(request.url()));
        page.on("console", (message) => faults.push(message.text()));
        page.on("pageerror", (error) => faults.push(error));
        await page.goto(url);
        const centre = async ({ row, column }) => {
          const box = await page.locator("td").nth(row * puzzle.width + column).boundingBox();
          return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        };
        await body({ page, context, centre, status: () => page.getByRole("status").textContent() });
        assert.deepEqual(faults, []);
        await context.close();
      });

    await step(
      "is played to the finish by mouse, and survives a reload",
      {},
      async ({ page, centre, status }) => {
        assert.equal(await page.locator("h1").textContent(), "<b>R&D</b>");
        const drag = async (from, to) => {
          const [a, b] = [await centre(from), await centre(to)];
          await page.mouse.move(a.x, a.y);
          await page.mouse.down();
          await page.mouse.move(b.x, b.y, { steps: 3 });
          await page.mouse.up();
        };
        await drag({ row: 0, column: 0 }, { row: 0, column: 1 });
        assert.match(await status(), /^0 of 11 found.*not on the list/);
        for (const [i, [from, to]] of ends.entries()) {
          await (i % 2 ? drag(from, to) : drag(to, from));
          if (i === 4) await page.reload();
          assert.equal(await page.locator("li.found").count(), i + 1);
        }
        assert.match(await status(), /Well done.*Bravo/);
        assert.equal(await page.locator("rect.found").count(), 11);
        await page.getByRole("button", { name: "Start over" }).click();
        await page.reload();
        assert.match(await status(), /^0 of 11/);
      },
    );

    await step("is played to the finish by keyboard", {}, async ({ page, status }) => {
      await page.keyboard.press("Tab");
      let at = { row: 0, column: 0 };
      for (const cell of ends.flat()) {
        for (
          const [by, less, more] of [[cell.row - at.row, "Up", "Down"], [
            cell.column - at.column,
            "Left",
            "Right",
          ]]
        ) {
          for (let n = 0; n < Math.abs(by); n++) {
            await page.keyboard.press(`Arrow${by < 0 ? less : more}`);
          }
        }
        await page.keyboard.press("Enter");
        at = cell;
      }
      assert.match(await status(), /Well done/);
    });

    const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
    await step(
      "fits a phone, and takes a drag or two taps",
      phone,
      async ({ page, context, centre, status }) => {
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
        const touch = await context.newCDPSession(page);
        const [a, b] = [await centre(ends[0][0]), await centre(ends[0][1])];
        const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
        for (
          const [type, ...touchPoints] of [["touchStart", a], ["touchMove", middle], [
            "touchMove",
            b,
          ], ["touchEnd"]]
        ) {
          await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
        }
        assert.match(await status(), /^1 of 11 found. Found ice cream/);
        for (const cell of ends[1]) {
          await page.touchscreen.tap(
            ...Object.values(await centre(cell)),
          );
        }
        assert.match(await status(), /^2 of 11/);
      },
    );

    await step("hints, reveals, follows dark mode and prints one clean page", {
      colorScheme: "dark",
    }, async ({ page, status }) => {
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(await background(), "rgb(20, 23, 29)");
      await page.getByRole("button", { name: "Hint" }).click();
      assert.equal(await page.locator("td.hinted").textContent(), "I");
      await page.getByRole("button", { name: "Reveal" }).click();
      assert.equal(await page.locator("rect.revealed").count(), 11);
      assert.match(await status(), /Bravo/);
      await page.emulateMedia({ media: "print" });
      assert.equal(await background(), "rgb(255, 255, 255)");
      for (const part of ["svg", ".controls", ".status"]) {
        assert.equal(await page.locator(part).isVisible(), false);
      }
      const pdf = await page.pdf({ preferCSSPageSize: true });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1);
    });

    await browser.close();
    Deno.removeSync(path);
  },
);

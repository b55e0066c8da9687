import assert from "node:assert/strict";
import { englishDictionary } from "../../lib/dictionary/english.ts";
import { BoardSolver, lookAhead, parseCgp, Practice, writeMove } from "../../mod.ts";
import { fixture } from "../support.ts";
import { DESK, inApp, PHONE } from "./support.ts";

const text = (bytes) => new TextDecoder().decode(bytes);
const SAVED = fixture("app/saved-1-board.json");
const savedAs = (kind) =>
  JSON.parse(text(SAVED)).records.find(({ key }) => key.startsWith(`${kind}/`)).value;

const square = (page, name) => page.locator(`#square-${name}`);
const tile = (page, name) =>
  page.locator(".rack").getByRole("button", { name, exact: true }).first();
const listed = (page) => page.getByLabel("Best moves").locator("b").allInnerTexts();

inApp("The Board screen", (test) => {
  test(
    "a position and a game are tapped in offline, and Cancel ends the workers",
    PHONE,
    async (tab) => {
      const { page, press, tap, see, field } = tab;
      await tab.goOffline();
      await tap("Board");
      await tap("Words With Friends");
      await square(page, "H6").tap();
      await press("Go down");
      for (const key of ["Blank", ..."HELLO"]) await press(key);
      await press("Theirs: add 6");
      await field("Your rack").fill("retains");
      await see(/Over [\d,]+ trials/);
      const searchers = page.workers().filter((worker) => worker.url().endsWith("searcher.js"));
      assert.ok(searchers.length > 0);
      const ended = searchers.map((worker) => worker.waitForEvent("close"));
      await press("Cancel");
      await Promise.all(ended);
      await tab.assertSound();

      await press("Play it");
      await see("Enter the reply");
      await page.reload();
      assert.ok(Number(await field("Your score").inputValue()) > 35);
      assert.equal(await field("Their score").inputValue(), "6");
      assert.equal(await square(page, "H6").getAttribute("aria-label"), "H6, blank H");

      await tap("Practice");
      await tap("More options");
      await field("Deal").fill("pear");
      await press("Start");
      await square(page, "H8").tap();
      for (const name of ["O", "D", "D", "blank"]) await tile(page, name).tap();
      await page.getByRole("dialog").getByRole("button", { name: "S", exact: true }).tap();
      await press("Play 10");
      await see("You played ODDS for 10. The computer");
    },
  );

  test("what version 1 saved opens, and its game is played out", {
    ...DESK,
    colorScheme: "dark",
    screen: "#/saved",
    serviceWorkers: "block",
  }, async (tab) => {
    const { page, press, tap, see } = tab;
    const resume = async (name) => {
      await tap("Saved");
      await page.getByRole("button", { name }).click();
    };
    await tab.open("Open a saved file", "saved.json", SAVED);

    await resume(/^Scrabble: \d+ tiles/);
    const solver = new BoardSolver(englishDictionary());
    const { moves } = await lookAhead(solver, parseCgp(savedAs("position").cgp));
    await see("Solved");
    assert.deepEqual((await listed(page)).slice(0, moves.length), moves.map(writeMove));

    await resume(/^Reds and Blues/);
    await see("Turn 3: the record has 43 as Reds’s total. It should be 33.");
    await see(/It cost \d+% of the chance to win/);
    await press("Cancel");
    await page.keyboard.press("ArrowRight");
    await see("E7 COAT", ".compared");
    await tab.assertSound();

    await resume(/^Scrabble, medium: 332 to 248/);
    await tile(page, "V").dragTo(square(page, "A1"));
    await tile(page, "A").click();
    await square(page, "B2").click();
    await see("one row or one column");
    await tab.assertSound();
    await page.keyboard.press("Escape");
    // Spelled through the E that is there.
    await square(page, "G13").click();
    await page.keyboard.type("sea");
    await page.keyboard.press("Enter");
    await see(/You played SEA for 5. The computer/);
    await page.reload();
    await press("Undo");
    await page.locator(".scoreline").getByText("332").waitFor();
    const twin = Practice.fromGcg(savedAs("practice").gcg, englishDictionary());
    while (twin.toMove) {
      twin.play("-");
      await page.locator(".turns li").nth(twin.turns.length - 2).waitFor();
      await press("Exchange");
      await press("Pass");
      if (twin.toMove) await twin.reply();
    }
    await see("Your costliest turns");
    assert.equal(text((await tab.download("Download GCG")).bytes), twin.toGcg());
  });
});

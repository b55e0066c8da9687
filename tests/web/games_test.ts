import assert from "node:assert/strict";
import { readTheme } from "../../lib/dictionary/themes.ts";
import { Dictionary } from "../../mod.ts";
import { cli, fixture, jsonLines } from "../support.ts";
import { DESK, inApp, PHONE } from "./support.ts";

const LINK = { ...DESK, screen: "#/link" };

async function say({ page }, word) {
  await page.locator("[type=submit][aria-disabled=false]").waitFor();
  await page.locator("#word").fill(word);
  await page.keyboard.press("Enter");
}

const chainOf = (page) =>
  page.locator(".chain li .tiles").evaluateAll((all) => all.map((one) => one.ariaLabel));

const numbers = (texts) => texts.map((text) => parseInt(text));
const focusOf = (page) => page.evaluate(() => document.activeElement.id);

inApp("Word Link and Words", (test) => {
  test(
    "a family plays on one phone with no signal, and comes back to the game",
    PHONE,
    async (tab) => {
      const { page, field, tap, press, see } = tab;
      await tab.goOffline();
      await tap("Play Word Link");
      await tap("Pass it round");
      await field("Name of player 1").fill("<b>Ann</b>");
      await field("Name of player 2").fill("Ben");
      await tap("Head starts");
      await field("Ben").fill("1");
      await page.getByText("House rules").click();
      await field("Points to win").fill("13");
      await tab.assertSound();
      await press("Play");
      await say(tab, "Apple");
      await see("Ben: start with E");
      await say(tab, "elefant");
      await see('"elefant" is not in the dictionary. Ben has 2 lives left.');
      await tab.assertSound();
      await page.reload();
      await press("elephant");
      await see(/elephant: (?!Looking|No meaning)/);
      await press("Play");
      await see("<b>Ann</b>: start with T");
      await press("New game");
      await page.locator("main:focus").waitFor();
      await page.getByRole("button", { name: /Ben: 2 words/ }).click();
      await say(tab, "triceratops");
      await see("This is the last round.");
      await say(tab, "sun");
      await see("<b>Ann</b> wins!");
      assert.deepEqual(await chainOf(page), ["apple", "elephant", "triceratops", "sun"]);
      assert.deepEqual(await page.locator(".score").allInnerTexts().then(numbers), [16, 12]);
      await tab.assertSound();
      await press("Play again");
      await see("<b>Ann</b>: any word will do");
    },
  );

  test(
    "two taps start a game against the computer, with hints",
    { ...DESK, colorScheme: "dark" },
    async (tab) => {
      const { page, tap, press, see } = tab;
      await tap("Play Word Link");
      await press("Play");
      await say(tab, "cat");
      await see("The computer played “t");
      await press("Hint");
      await page.locator(".news .chip").click();
      await press("Play");
      await page.locator(".chain li").nth(3).waitFor();
      const chain = await chainOf(page);
      assert.deepEqual(
        chain.slice(1).map((word) => word[0]),
        chain.slice(0, -1).map((word) => word.at(-1)),
      );
      await tab.assertSound();
      await press("Give up");
      await see("Computer wins!");
    },
  );

  test(
    "a parent mends a child's game, and asks what words mean",
    { ...LINK, ...PHONE, serviceWorkers: "block" },
    async (tab) => {
      const { page, site, field, tap, press, see } = tab;
      await page.setViewportSize({ width: 320, height: 568 });
      await tap("Pass it round");
      await field("The computer plays too").check();
      await page.getByText("House rules").click();
      await field("Lives").fill("1");
      await press("Play");
      await see("A game for 3 players");
      for (
        const [free, answer] of [["/undo", "no turn to take back"], ["/help", "Use the buttons"], [
          "shit",
          "not for a family game",
        ]]
      ) {
        await say(tab, free);
        await see(answer);
      }
      await say(tab, "x-ray");
      await say(tab, "yeeet");
      await see("Player 2 is out.");
      // The computer's reply is on its way, or has come. Either way it is dropped.
      await press("Allow “yeeet”");
      await see("The computer played “t");
      await press("Undo");
      await see("Player 2: start with Y");
      await press("Pass");
      await see("The computer played “y");
      await page.reload();
      await say(tab, "qqq");
      await see("Player 1 is out.");
      assert.equal(await page.getByRole("button", { name: /^Allow/ }).count(), 0);
      await press("Undo");
      await see("Player 1: start with");
      await press("Undo");
      await see("Player 2: start with Y");
      await say(tab, "yeeet");
      await press("Allow “yeeet”");
      await see("Player 1: start with");

      await page.setViewportSize({ width: 320, height: 300 });
      let fetched = 0;
      site.edit = (_, bytes) => (fetched += bytes.length, bytes);
      await page.getByRole("button", { name: "x-ray" }).tap();
      await see(/x-ray: (?!Looking|No meaning)/);
      assert.ok(fetched > 0 && fetched <= 200_000, `A meaning fetched ${fetched} bytes.`);
      assert.equal(await focusOf(page), "word");
      assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
      await tab.assertSound();
      await page.locator(".chain li:last-child button").press("ArrowUp");
      await page.keyboard.press("Enter");
      await see("yeeet: No meaning is known");
      await page.keyboard.press("Escape");
      assert.equal(await focusOf(page), "word");
    },
  );

  test(
    "on a theme, a half word costs one life, and the last can be given back",
    LINK,
    async (tab) => {
      const { page, field, press, see } = tab;
      await page.clock.install();
      await page.getByRole("combobox").first().selectOption("animals");
      await page.getByText("House rules").click();
      await field("Lives").fill("2");
      await field("Seconds for a turn").fill("60");
      await press("Play");
      await page.locator("[type=submit][aria-disabled=false]").waitFor();
      await page.locator("#word").fill("elep");
      await page.waitForFunction(() => document.querySelector(".clock").textContent < 60);
      await page.clock.fastForward(60_000);
      await see("Time is up. You have 1 life left.");
      assert.equal(await page.locator("#word").inputValue(), "");
      await say(tab, "hant");
      await see("Time ran out on that word.");
      await page.keyboard.press("Enter");
      await say(tab, "gruffalo");
      await see('"gruffalo" is not in Animals. You are out.');
      await tab.assertSound();
      await press("Undo");
      await say(tab, "lions");
      await see("The computer played “s");
      await press("lions");
      const { entries } = await readTheme("animals", { clues: true });
      await see(`lions: ${new Dictionary(entries).definition("lion")}`);
      await say(tab, "/undo");
      await see("“lions” was taken back.");
      await say(tab, "gruffalo");
      await see("Computer wins!");
      await press("Allow “gruffalo”");
      await see("The computer played “o");
      assert.equal(await focusOf(page), "word");
    },
  );

  test("stored games keep their seats and turns", { ...DESK, screen: "#/saved" }, async (tab) => {
    const { page, tap, press, see, open } = tab;
    await open("Open a saved file", "saved.json", fixture("app/saved-1-game.json"));
    await page.getByRole("button", { name: /^Reds, Blues, and Computer: 3 words/ }).click();
    await see("Reds has 2 lives left.");
    assert.deepEqual(await chainOf(page), ["lion", "newt", "tabby"]);
    await press("Undo");
    await see("“gruffalo” was taken back.");
    await say(tab, "/undo");
    await see("Blues: start with N");
    assert.equal(await focusOf(page), "word");
    await say(tab, "newt");
    await see("The computer played “t");

    await tap("Saved");
    await open("Open a saved file", "saved.json", fixture("app/saved-1-family.json"));
    await page.getByRole("button", { name: /^Computer, Reds, and Robot: 2 words/ }).click();
    await see("computer: start with");
    assert.deepEqual(await page.locator(".score").allInnerTexts().then(numbers), [8, 20, 5]);
  });

  test("house rules hold on a person's own list, and the clock ends a turn", LINK, async (tab) => {
    const { page, field, tap, press, see, open } = tab;
    await open("Open", "mine.txt", "table\nlemon\nonion\nonly\n");
    await tap("Sudden death");
    await page.getByText("House rules").click();
    await field("Letters that link").fill("2");
    await field("Seconds for a turn").fill("1");
    await field("Carry on from these words").fill("table, onion");
    await press("Play");
    await see('"onion" does not start with "le".', "#rules-after-problem");
    await field("Carry on from these words").fill("table");
    await press("Play");
    await see("Time is up. You are out.");
    assert.deepEqual(await chainOf(page), ["table", "lemon"]);
  });

  test("eight players fit a small phone, and its keyboard", { ...LINK, ...PHONE }, async (tab) => {
    const { page, field, tap, press, see } = tab;
    await page.setViewportSize({ width: 320, height: 568 });
    await tap("Pass it round");
    for (let seat = 3; seat <= 8; seat++) {
      await press("Add a player");
      await page.locator(`[aria-label="Name of player ${seat}"]:focus`).waitFor();
    }
    await field("Name of player 1").fill("Player 2");
    await press("Play");
    await see('The list of players has "Player 2" twice.');
    await field("Name of player 1").fill("computer");
    await press("Play");
    await say(tab, "xyzzyx".repeat(9));
    await see("computer has 2 lives left");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const isCut = (all) => all.some((name) => name.scrollWidth > name.clientWidth);
    assert.ok(!await page.locator(".players bdi").evaluateAll(isCut));
    await page.setViewportSize({ width: 320, height: 300 });
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  });

  test(
    "a Hebrew chain steps to the left, and its list is missed once deleted",
    LINK,
    async (tab) => {
      const { page, tap, press, see, open } = tab;
      await open("Open", "mine.txt", "כלב\nבית\nתפוח\n");
      await see("This list looks Hebrew");
      await tap("Pass it round");
      await press("Play");
      await see("any word in mine.txt will do");
      await say(tab, "כלב");
      await say(tab, "בית");
      const left = (place) =>
        page.locator(".chain li .tile").nth(place).evaluate(async (tile) => {
          await Promise.all(tile.getAnimations().map(({ finished }) => finished));
          return Math.round(tile.getBoundingClientRect().left);
        });
      assert.equal(await left(3), await left(2));
      await press("Give up");
      await page.locator(".result h2:focus").waitFor();
      await tap("Saved");
      await page.getByRole("button", { name: /^Delete mine/ }).click();
      await tap("Word Link");
      await press("Change the game");
      await see("That list is no longer in this browser.");
    },
  );

  test("a move that comes late does not bring back a game that was left", LINK, async (tab) => {
    await tab.press("Play");
    await tab.page.locator("#word").fill("cat");
    await tab.page.evaluate(() => {
      document.querySelector("form").requestSubmit();
      document.querySelector(".tools > :last-child").click();
    });
    await tab.see("Carry on");
    await tab.page.waitForTimeout(500);
    assert.equal(await tab.page.locator(".match").count(), 0);
  });

  test("a number can be changed a digit at a time", LINK, async ({ page, field }) => {
    await page.getByText("House rules").click();
    for (const key of ["Home", "Delete", "2"]) await field("Points to win").press(key);
    assert.equal(await field("Points to win").inputValue(), "200");
  });

  for (const [size, options] of Object.entries({ DESK, PHONE })) {
    test(`Words answers as the commands do, offline: ${size}`, options, async (tab) => {
      const { page, field, tap, see, settled } = tab;
      const found =
        async () => (await settled(), await page.locator(".found b, .found bdi").allTextContents());
      const json = async (...args) => jsonLines((await cli([...args, "--json"])).stdout);
      await tab.goOffline();
      await tap("Find words");
      await see("Answers appear as you type");
      await tab.assertSound();
      await field("A word or a pattern").fill("elefant");
      await see("is not in the list");
      await tab.press("elephant");
      await see("is in the list");
      await see((await json("search", "elephant", "--define"))[0].definition);
      await tab.assertSound();
      await field("A word or a pattern").fill("q???");
      await field("Without the letters").fill("u");
      await field("Order").selectOption("probability");
      assert.deepEqual(
        await found(),
        (await json("search", "q???", "--lacks", "u", "--sort", "probability"))[0].matches,
      );
      await field("Without the letters").fill("");
      await field("Order").selectOption("");

      await tap("Rack");
      await field("Your tiles").fill("satine?");
      await field("Use every tile").check();
      await field("Show hooks").check();
      await field("Show meanings").check();
      const [{ plays, definitions }] = await json("anagram", "satine?", "--limit=120", "--define");
      assert.deepEqual(await found(), plays.map(({ word }) => word));
      assert.deepEqual(
        await page.locator(".found .meaning").allTextContents(),
        plays.flatMap(({ word }) => definitions[word] ?? []),
      );
      await tab.assertSound();
      await field("Your tiles").fill("sat1ne");
      await see(/"1"/, "#query-problem");

      await tap("Phrase");
      await field("A name or a phrase").fill("dormitory");
      await field("Most words").fill("2");
      assert.deepEqual(
        await found(),
        (await json("anagram", "--phrase", "dormitory", "--max-words", "2")).map(({ words }) =>
          words.join(" ")
        ),
      );
    });
  }
});

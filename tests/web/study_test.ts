import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { toText } from "../../lib/base/bytes.ts";
import { phone } from "../puzzle/render/page/browser.ts";
import { cli, filesOf, fixture, jsonLines } from "../support.ts";
import { DESK, inApp } from "./support.ts";

const WORDS = "ate\neat\ntea\nact\ncat\ndog\ngod\nowl\nlow\n";
const STUDY = { screen: "#/study", serviceWorkers: "block" };

async function say({ page }, line) {
  await page.keyboard.type(line);
  await page.keyboard.press("Enter");
}

async function savedCards({ download }) {
  return jsonLines(toText((await download("Save cards")).bytes)).slice(1);
}

function zyzzyvaDatabase() {
  const path = Deno.makeTempFileSync();
  const database = new DatabaseSync(path);
  database.exec(`CREATE TABLE questions (question, correct, incorrect, streak, last_correct,
    difficulty, cardbox, next_scheduled);
    INSERT INTO questions VALUES ('AEINRST', 4, 1, 2, 1600000000, 0, 2, 1600600000)`);
  database.close();
  const bytes = Deno.readFileSync(path);
  Deno.removeSync(path);
  return bytes;
}

inApp("Study and the judge", (test) => {
  test("cards go from the command to a phone, offline, and back", phone(360, 640), async (tab) => {
    const { page, see, open, press } = tab;
    const files = filesOf({ "words.txt": WORDS });
    const quiz = (args, stdin) =>
      cli(["quiz", "words.txt", "--cards", "cards.jsonl", "--json", ...args], { files, stdin });
    await quiz(["--today", "2020-03-01", "--new", "2"], "ate eat tea\nact cat\n");
    const before = toText(files.read("cards.jsonl"));

    await tab.goOffline();
    await tab.tap("Study");
    await open("Open", "words.txt", WORDS);
    await tab.tap("Threes");
    await open("Open cards", "cards.jsonl", before);
    await see("2 due, and 2 new");
    await press("Start the quiz");
    await see("3 words left");
    // What a keyboard leaves.
    await page.setViewportSize({ width: 360, height: 300 });
    const tiles = page.getByRole("group", { name: "The tiles" });
    const letters = async () => (await tiles.getByRole("button").allTextContents()).join("");
    assert.equal(await letters(), "AET");
    await page.getByRole("button", { name: "Shuffle" }).tap();
    assert.match(await letters(), /^(?!AET)[AET]{3}$/);
    for (const name of "TEA") await tiles.getByRole("button", { name }).tap();
    await page.getByRole("button", { name: "Enter" }).tap();
    await see("2 words left");
    // Typed without a pause, and with the focus never put back.
    for (const line of ["eat ate", "", "cat", "", ""]) await say(tab, line);
    await see("Missed. It will come back.");
    assert.match(await page.getByRole("list", { name: "Answers" }).innerText(), /act\s+\(missed\)/);
    for (const part of [tiles, tab.field("Your answer"), page.locator(".answers .missed")]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= 300);
    }
    await tab.assertSound();

    await page.reload();
    await see("1 due, and 2 new");
    const { bytes } = await tab.download("Save cards");
    assert.ok(toText(bytes).startsWith(before));
    files.set("phone.jsonl", bytes);
    await cli(["quiz", "--cards", "cards.jsonl", "--import", "phone.jsonl"], { files });
    assert.equal(toText(files.read("cards.jsonl")), toText(bytes));
    const [{ question, reason, left }] = jsonLines((await quiz(["--new", "0"], "")).stdout);
    assert.deepEqual([question, reason, left], ["ACT", "due", 1]);
  });

  test("saved cards merge, and two tabs keep each other's answers", {
    ...DESK,
    ...STUDY,
    screen: "#/saved",
  }, async (first) => {
    await first.open("Open a saved file", "saved.json", fixture("app/saved-1-study.json"));
    await first.see(/^Added/);
    await first.open("Open a saved file", "saved.json", fixture("app/saved-1-study.json"));
    await first.see("All of that is here already.");
    await first.tap("Study");
    await first.open("Open cards", "Anagrams.db", zyzzyvaDatabase());
    await first.see("Took 1 entry from Anagrams.db, with 1 new card.");
    await first.open("Open cards", "words.txt", WORDS);
    await first.see("words.txt is not a cards file");
    const before = await savedCards(first);
    assert.deepEqual(before.map(({ question }) => question), ["AET", "ACT", "aardvark", "AEINRST"]);

    // So many loose answers that the next one binds them.
    await first.page.evaluate((entry) =>
      new Promise((done) => {
        indexedDB.open("wordlink").onsuccess = ({ target: { result } }) => {
          const records = result.transaction("records", "readwrite").objectStore("records");
          for (let n = 0; n < 500; n++) {
            const key = `cards/${n}-answer`;
            const lines = `${JSON.stringify({ ...entry, n, by: "earlier" })}\n`;
            records.put({ key, version: 1, savedAt: n, value: { lines } }, key);
          }
          records.transaction.oncomplete = done;
        };
      }), before[2]);
    const second = await first.another("#/study");
    const tabs = [first, second];
    await Promise.all(tabs.map((tab) => tab.press("Start the quiz")));
    await Promise.all(tabs.map((tab) => tab.press("Give up").then(() => tab.see("Missed."))));
    await first.page.close();
    await second.press("Stop");
    assert.equal((await savedCards(second)).length, before.length + 502);
    await second.tap("Saved");
    const { records } = JSON.parse(toText((await second.download("Save all to a file")).bytes));
    assert.ok(records.length < 20);
    assert.equal(
      new Set(records.flatMap(({ value }) => value.lines?.trim().split("\n") ?? [])).size,
      before.length + 502,
    );
  });

  const before = () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  };
  test("with storage full, a pupil's spelling test goes on", {
    ...phone(320, 600),
    ...STUDY,
    colorScheme: "dark",
    before,
  }, async (tab) => {
    const { see, press } = tab;
    await tab.tap("Spelling");
    await see("storage is blocked or full");
    await tab.open("Open", "week.txt", "honey – Bees make honey\nqueen – She lays the eggs\n");
    await see("0 due, and 2 new");
    await press("Start the quiz");
    await see("Bees make ___");
    for (const line of ["hunny", "honey", "", "queen", "", "honey", ""]) await say(tab, line);
    await see("1 of 2 right at the first try.");
    await see("Nothing to ask now");
    await tab.assertSound();
    await press("Just practise");
    await press("Give up");
    await press("Stop");
    assert.deepEqual((await savedCards(tab)).map(({ right }) => right), [false, true, true]);
  });

  test("Words groups anagrams, and judges a play as a whole", {
    ...phone(320, 600),
    ...STUDY,
    screen: "#/words",
  }, async (tab) => {
    const { page, see, field } = tab;
    await tab.open("Open", "club.txt", WORDS);
    await field("Order").selectOption("alpha");
    await page.getByText("How the file is read").first().waitFor({ state: "attached" });
    await field("Ranks").fill("2-3");
    await tab.tap("Group anagrams");
    await see("2 alphagrams");
    assert.match(
      await page.locator(".found").innerText(),
      /^AET\s+ate\s+eat\s+tea\s+DGO\s+dog\s+god$/,
    );

    await field("Phrase").focus();
    await field("Phrase").press("ArrowRight");
    await page.keyboard.press("Tab");
    const verdictOn = async (play) => {
      await say(tab, play);
      return (await page.locator(".ruling").innerText()).replace(/\s+/g, " ");
    };
    assert.equal(await verdictOn("cat dog"), "Valid CAT, DOG By club.txt");
    assert.equal(await verdictOn("cat ox"), "Not valid CAT, OX By club.txt");
    assert.equal(await field("The words that are challenged").inputValue(), "");
    await tab.assertSound();
    await tab.press("Clear");
    await page.locator(".ruling").waitFor({ state: "detached" });
  });
});

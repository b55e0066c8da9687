import assert from "node:assert/strict";
import { THEME_NAMES } from "../../lib/dictionary/themes.ts";
import { ms, outputOf, peakMemory, race, report, ROOT, wordlink } from "./measure.ts";

/** The grids alone are made in one run too, which spares them a second start. */
export async function classSet(): Promise<void> {
  const list = `${ROOT}fixtures/packets/bees.csv`;
  const flags = "--count 30 --worksheet --seed 1 -o class.pdf --key key.pdf --json".split(" ");
  const whole = wordlink("packet", list, ...flags);
  const grids = wordlink("packet", list, ...flags, "--make", "wordsearch,crossword");
  const [all, some] = [whole, grids].map((command) => outputOf(command).trim().split("\n"));
  assert.equal(all.length, 180);
  assert.deepEqual(all.filter((line) => line.includes('"grid"')), some);
  const times = await race(9, ...[whole, grids].map((command) => () => outputOf(command)));
  const work = "A class set of 30 packets, against their word searches and crosswords";
  report(work, times.map(ms).join(", "), times[0] / times[1], { most: 2 });
}

export async function mixedBook(): Promise<void> {
  const themes = THEME_NAMES.slice(0, 25).join();
  const command = wordlink(
    ...["packet", "--theme", themes, "--pick", "15", "--count", "40", "--by", "turn"],
    ..."--make wordsearch,fill-in,scramble,missing,order --level easy,medium,hard".split(" "),
    ..."--page 6x9 --seed 1 -o book.pdf --cover cover.pdf".split(" "),
  );
  const [time] = await race(1, () => outputOf(command));
  const work = "Peak memory for a mixed book of 1,000 puzzles, with its cover";
  report(work, ms(time), peakMemory(command), { most: 500, unit: " MB" });
}

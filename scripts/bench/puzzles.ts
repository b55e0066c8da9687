import assert from "node:assert/strict";
import { Random } from "../../lib/base/random.ts";
import { makeWordSearch, solveWordSearch } from "../../mod.ts";
import {
  commandWork,
  libraryWork,
  mb,
  ms,
  npmPeer,
  outputOf,
  peakMemory,
  perSecond,
  plainList,
  race,
  raceOnlyBaseline,
  report,
  ROOT,
  wordlink,
} from "./measure.ts";

export const theme = (name: string): string => `${ROOT}fixtures/themes/${name}.txt`;

export async function puzzles(): Promise<void> {
  const { default: Peer } = await npmPeer(
    "@blex41/word-search",
    () => import("@blex41/word-search"),
  );
  const words = Deno.readTextFileSync(theme("animals")).trim().split("\n");
  const COUNT = 500;
  const theirs = () => new Peer({ cols: 15, rows: 15, dictionary: words, maxWords: words.length });
  // The grids are random, so what can agree is that they hold the same words.
  const { grid } = makeWordSearch(words, { size: 15 });
  const peer = theirs();
  assert.ok(solveWordSearch(grid, words).every(({ places }) => places.length === 1));
  const placed = peer.words.map(({ word }: { word: string }) => word);
  assert.ok(solveWordSearch(peer.grid, placed).every(({ places }) => places.length > 0));
  const ours = libraryWork("checked puzzles", ({ WordSearchMaker }) => {
    let seed = 0;
    return () => {
      const maker = new WordSearchMaker(words, { size: 15 });
      for (let i = 0; i < COUNT; i++) maker.make(String(seed++));
    };
  });
  const times = await race(21, ours, () => {
    for (let i = 0; i < COUNT; i++) theirs();
  });
  const rates = times.map((time) => perSecond(COUNT, time));
  const work = "500 puzzles from one maker, against `@blex41/word-search` starting afresh";
  report(work, rates.join(", "), times[1] / times[0]);
}

/** A publisher's book has a new list on every page, so nothing that a maker prepares is used twice. */
export async function puzzlesFromLists(): Promise<void> {
  const { default: Peer } = await npmPeer(
    "@blex41/word-search",
    () => import("@blex41/word-search"),
  );
  const random = new Random("lists");
  const words = plainList("wamerican").words.filter(({ length }) => length >= 4 && length <= 9);
  const lists = Array.from(
    { length: 500 },
    () => [...new Set(Array.from({ length: 20 }, () => words[random.below(words.length)]))],
  );
  for (const list of lists.slice(0, 20)) {
    const { grid } = makeWordSearch(list, { size: 15 });
    assert.ok(solveWordSearch(grid, list).every(({ places }) => places.length > 0));
  }
  const ours = libraryWork(
    "puzzles from new lists",
    ({ makeWordSearch }) => () =>
      lists.forEach((list, i) => makeWordSearch(list, { size: 15, seed: String(i) })),
  );
  const times = await race(
    21,
    ours,
    () =>
      lists.forEach((list) =>
        new Peer({ cols: 15, rows: 15, dictionary: list, maxWords: list.length })
      ),
  );
  const rates = times.map((time) => perSecond(lists.length, time));
  report(
    "A puzzle from each of 500 lists, against `@blex41/word-search`",
    rates.join(", "),
    times[1] / times[0],
    { least: 15 },
  );
}

export function puzzleMemory(): void {
  const [few, many] = ["5000", "50000"].map((count) =>
    peakMemory(wordlink("wordsearch", theme("animals"), "--size", "15", "--count", count, "--json"))
  );
  report("Memory of 50,000 puzzles, against 5,000", `${mb(many)}, ${mb(few)}`, many / few, {
    most: 2,
  });
}

export async function packing(): Promise<void> {
  const targets = [["nato", 1, 11], ["presidents", 1, 15], ["states", 1, 20], ["elements", 1, 29], [
    "states",
    5,
    19,
  ], ["elements", 5, 28]] as const;
  for (const [name, effort, most] of targets) {
    const flags = ["--size", "min", "--effort", `${effort}`];
    const sides: number[] = [];
    const [time] = await race(5, () => {
      const command = wordlink(
        "wordsearch",
        theme(name),
        ...flags,
        "--json",
        "--seed",
        `${sides.length}`,
      );
      sides.push(JSON.parse(outputOf(command)).width);
    });
    await raceOnlyBaseline(
      commandWork(wordlink("wordsearch", theme(name), ...flags, "--seed", "0")),
    );
    const work = `\`${flags.join(" ")}\` on ${name}: the worst of 5 seeds`;
    report(work, `${sides.join(" ")}; ${ms(time)}`, Math.max(...sides), { most, unit: "" });
  }
}

export async function book(): Promise<void> {
  const command = wordlink(
    "wordsearch",
    theme("animals"),
    "--count",
    "1000",
    "--seed",
    "1",
    "-o",
    "book.pdf",
  );
  const [time] = await race(5, commandWork(command));
  const memory = peakMemory(command);
  report("Memory of a PDF book of 1,000 puzzles", ms(time), memory, { most: 400, unit: " MB" });
}

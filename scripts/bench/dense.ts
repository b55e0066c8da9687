import assert from "node:assert/strict";
import { Random } from "../../lib/base/random.ts";
import { lexiconOf } from "../../lib/dictionary/dictionary.ts";
import { englishDictionary } from "../../lib/dictionary/english.ts";
import { readTheme, THEME_NAMES } from "../../lib/dictionary/themes.ts";
import { slotsIn } from "../../lib/puzzle/crossword/dense/pattern.ts";
import { puzzleWords } from "../../lib/puzzle/make/puzzle_words.ts";
import { Crossword, DenseMaker, Direction, FillList, NoFitError, parsePattern } from "../../mod.ts";
import { SIZES, wordsOfSize } from "../scowl.ts";
import {
  debian,
  median,
  ms,
  outputOf,
  publicList,
  raceCommands,
  report,
  ROOT,
  scratchFile,
  wordlink,
} from "./measure.ts";

const QXW_SECONDS = 20;
const SEEDS = ["1", "2", "3"];
const BOOK = ["--count", "100", "--seed", "1", "-o", "book.pdf"];

/** Qxw's own search has no luck in it, and it is stopped if it takes too long. */
function qxw(list: string, pattern: string): string[] {
  const slots = slotsIn(parsePattern(pattern), Direction.E);
  const deck = slots.map(({ cells }) =>
    cells.map(({ row, column }) => `${row}_${column}`).join(" ")
  );
  const program = debian("qxw", "/usr/games/qxw");
  return [
    "timeout",
    String(QXW_SECONDS),
    program,
    "-b",
    "-d",
    list,
    scratchFile("deck.qxd", `${deck.join("\n")}\n`),
  ];
}

/** Ours, as the median of some seeds that must each give a sound fill, and then Qxw's. */
async function timesFor(list: string, pattern: string): Promise<[number, number]> {
  const listed = new Set(Deno.readTextFileSync(list).split(/\s+/));
  const grid = scratchFile("grid.txt", pattern);
  const ours = SEEDS.map((seed) =>
    wordlink("crossword", "--grid", grid, "--dict", list, "--seed", seed, "--json")
  );
  for (const command of ours) {
    assert.ok(
      Crossword.fromJSON(JSON.parse(outputOf(command))).words.every(({ word }) => listed.has(word)),
    );
  }
  const [theirs, ...own] = await raceCommands(1, qxw(list, pattern), ...ours);
  return [median(own), theirs];
}

export async function denseGrids(): Promise<void> {
  const list = publicList("ENABLE1", "enable1.txt");
  const times: [number, number][] = [];
  for (const { name } of Deno.readDirSync(`${ROOT}fixtures/grids`)) {
    times.push(await timesFor(list, Deno.readTextFileSync(`${ROOT}fixtures/grids/${name}`)));
  }
  const [ours, theirs] = [0, 1].map((side) =>
    Math.exp(times.reduce((sum, both) => sum + Math.log(both[side]), 0) / times.length)
  );
  report(
    `Filling ${times.length} patterns of 15 × 15, against Qxw`,
    `${ms(ours)}, ${ms(theirs)}`,
    theirs / ours,
    { least: 6 },
  );
}

export async function openSquare(): Promise<void> {
  debian("scowl", "/usr/share/dict/scowl");
  const words = SIZES.filter((size) => size <= 50).flatMap(wordsOfSize).filter((word) =>
    /^[a-z]+$/.test(word)
  );
  const [ours, theirs] = await timesFor(
    scratchFile("scowl-50.txt", words.sort().join("\n")),
    "......\n".repeat(6),
  );
  report(
    "The time for an open 6 × 6 from SCOWL up to size 50, against Qxw's",
    `${ms(ours)}, ${ms(theirs)}`,
    ours / theirs,
    { most: 3 },
  );
}

export async function denseBook(): Promise<void> {
  const books = [["--dense"], ["--theme", "animals", "--pick", "20"]].map((flags) =>
    wordlink("crossword", ...flags, ...BOOK)
  );
  for (const book of books) outputOf(book);
  const [dense, sparse] = await raceCommands(1, ...books);
  report(
    "The time for a PDF book of 100 dense fill-ins, against 100 of 20 words",
    `${ms(dense)}, ${ms(sparse)}`,
    dense / sparse,
    { most: 15 },
  );
}

/** Four words of 7 to 12 letters, drawn from each theme. Few are pairs of one length. */
export async function themedGrids(): Promise<void> {
  const english = englishDictionary();
  const maker = new DenseMaker(new FillList(english));
  const lexicon = lexiconOf(english);
  const times: number[] = [];
  const shares: number[] = [];
  for (const name of THEME_NAMES) {
    const long = puzzleWords((await readTheme(name)).entries).words
      .filter(({ letters }) => letters.length >= 7 && letters.length <= 12);
    const words = new Random(name).shuffle(long).slice(0, 4);
    const start = performance.now();
    try {
      const filled = maker.make("1", { words }).words
        .filter(({ letters }) => !words.some(({ text }) => text === letters));
      const common = filled.filter(({ letters }) =>
        lexicon.entries.isCommon(lexicon.find(letters)[0])
      );
      shares.push(100 * common.length / filled.length);
    } catch (error) {
      if (!(error instanceof NoFitError)) throw error;
    }
    times.push(performance.now() - start);
  }
  report(
    "American 15 × 15 grids that take all of four long theme words",
    `${shares.length} of ${times.length}; the median ${ms(median(times))}, the slowest ${
      ms(Math.max(...times))
    }`,
    100 * shares.length / times.length,
    { unit: "%" },
  );
  report(
    "Their other words within SCOWL's size 35, in the median grid",
    `${shares.filter((share) => share < 85).length} under 85%, the least ${
      Math.min(...shares).toFixed(0)
    }%`,
    median(shares),
    { least: 85, unit: "%" },
  );
}

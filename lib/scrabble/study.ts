import { once } from "../base/caching.ts";
import { addTo, splitHead } from "../base/collections.ts";
import { refusal } from "../base/errors.ts";
import { mention, worded } from "../base/wording.ts";
import type { Hooks } from "../dictionary/hooks.ts";
import { quote } from "../text/display.ts";
import type { LanguageOptions } from "../text/languages.ts";
import { Speller } from "../text/speller.ts";
import type { PlayOptions, RackSolver } from "./rack/rack_solver.ts";
import type { Play } from "./rack/tile_words.ts";
import { type Bag, isCounted, languageBag } from "./tiles/tile_set.ts";
import { Tiler } from "./tiles/tiler.ts";

/** The orders of a study list. The longest, the highest or the likeliest come first. */
export const STUDY_ORDERS = ["alpha", "length", "score", "probability"] as const;
/** One of `STUDY_ORDERS`. */
export type StudyOrder = typeof STUDY_ORDERS[number];

/** A word of a study list, with what was asked for beside it. */
export interface StudyRow {
  /** In the list's own spelling. */
  word: string;
  /** The sum of its tiles. */
  score?: number;
  /** Its place in the order of probability, from 1. */
  rank?: number;
  /** How many draws from a full bag can spell it. */
  draws?: number;
  /** The letters that extend it. */
  hooks?: Hooks;
}

/** The first and the last place that is wanted, from 1. */
export type Ranks = readonly [first: number, last: number];

/** Which rows of a study list to take. */
export interface StudyChoice {
  /** Default: the order in which they come. */
  sort?: StudyOrder;
  /** Their places in that order. */
  ranks?: Ranks;
  /** The most of those. */
  limit?: number;
}

/**
 * Reads `101-200`, `101-` for all from there on, or `7` for one.
 *
 * @throws {WordlinkError} If it is none of these.
 */
export function parseRanks(text: string): Ranks {
  const [, first, dash, last] =
    /^(\d+)\s*(?:([-–]|\.\.|to)\s*(\d*))?$/.exec(text.replaceAll(",", "").trim()) ?? [];
  const ranks: Ranks = [Number(first), dash ? Number(last || Infinity) : Number(first)];
  if (ranks[0] >= 1 && ranks[1] >= ranks[0]) return ranks;
  const said = worded`${mention("ranks")} takes a range from 1 up, such as 101-200, not ${
    quote(text)
  }.`;
  throw refusal("bad-option", said, "ranks");
}

/** An alphagram's row goes by its letters. */
const nameOf = (row: StudyRow & { letters?: string }): string => row.letters ?? row.word;

interface Measured<T> {
  row: T;
  /** Its length, score or draws. */
  measure: number;
  /** Its tiles in order, a character each, where they break ties. */
  alphagram: string;
}

/**
 * Orders words and plays as study lists do.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Study } from "wordlink";
 *
 * const [first] = new Study().ordered([{ word: "at" }, { word: "quiz" }], "score");
 * assert.deepEqual(first, { word: "quiz", score: 22 });
 * ```
 */
export class Study {
  readonly #bag: () => Bag;
  readonly #tiler: () => Tiler;
  readonly #speller: Speller;
  readonly #compare: (a: string, b: string) => number;

  /** The bag is by default that of `lang`. The orders `alpha` and `length` need none. */
  constructor({ bag, lang }: { bag?: Bag } & LanguageOptions = {}) {
    this.#bag = once(() => bag ?? languageBag(lang));
    this.#tiler = once(() => new Tiler(this.#bag().tiles, lang));
    this.#speller = new Speller(lang);
    this.#compare = new Intl.Collator(lang ?? "en").compare;
  }

  /**
   * The first `limit` rows in an order, each with its `score`, or its `rank` and `draws`, if that is
   * what placed it. Ties go alphabetically, but equally likely anagrams stay together.
   */
  ordered<T extends StudyRow>(
    rows: Iterable<T>,
    order: StudyOrder,
    limit = Infinity,
  ): (T & StudyRow)[] {
    if (order === "probability" && !isCounted(this.#bag())) {
      const how = worded`In ${mention("tiles")}, write it after the value, like "q 10 1".`;
      throw refusal("bad-tiles", ["Probability needs the count of each tile. ", ...how], "tiles");
    }
    const inOrder = (a: Measured<T>, b: Measured<T>): number =>
      b.measure - a.measure ||
      Number(a.alphagram > b.alphagram) - Number(a.alphagram < b.alphagram) ||
      this.#compare(nameOf(a.row), nameOf(b.row));
    let kept: Measured<T>[] = [];
    let last: Measured<T> | undefined;
    for (const row of rows) {
      const measured = this.#measured(row, order);
      if (last && inOrder(measured, last) > 0) continue;
      // Trim now and then, so that the first few of millions take little memory.
      if (kept.push(measured) < 2 * limit + 1000) continue;
      kept = kept.sort(inOrder).slice(0, limit);
      last = kept.at(-1);
    }
    return kept.sort(inOrder).slice(0, limit).map(({ row, measure }, i) => {
      if (order === "probability") return { ...row, rank: i + 1, draws: measure };
      return order === "score" ? { ...row, score: measure } : row;
    });
  }

  /** The rows that a choice takes: first in order, then by their ranks, then up to the limit. */
  chosen<T extends StudyRow>(
    rows: Iterable<T>,
    { sort, ranks: [first, last] = [1, Infinity], limit = Infinity }: StudyChoice,
  ): (T & StudyRow)[] {
    const end = Math.min(last, first - 1 + limit);
    return (sort ? this.ordered(rows, sort, end) : splitHead(rows, end)[0]).slice(first - 1);
  }

  /** A rack's plays in an order, which comes before the limit. `blank` is the order of `stems`. */
  plays(
    solver: RackSolver,
    rack: string,
    { sort = "score", ...options }: PlayOptions & { sort?: StudyOrder | "blank" } = {},
  ): Iterable<Play & StudyRow> {
    if (sort === "score") return solver.eachPlay(rack, options);
    const all = solver.eachPlay(rack, { ...options, limit: undefined });
    if (sort !== "blank") return this.ordered(all, sort, options.limit);
    return this.stems(this.ordered(all, "alpha")).flatMap(({ plays }) => plays).slice(
      0,
      options.limit,
    );
  }

  /** A table of stems: plays by the tiles that their `blanks` stand for, the fewest first. */
  stems(plays: Iterable<Play>): { blanks: string[]; plays: Play[] }[] {
    const names = this.#bag().tiles.map(({ letters }) => letters);
    const groups = new Map<string, Play[]>();
    for (const play of plays) {
      const tiles = play.blanks.map((at) => names.indexOf(play.tiles[at])).sort((a, b) => a - b);
      addTo(groups, String.fromCharCode(tiles.length, ...tiles), play);
    }
    return [...groups.keys()].sort().map((key) => ({
      blanks: Array.from(key.slice(1), (tile) => names[tile.charCodeAt(0)]),
      plays: groups.get(key)!,
    }));
  }

  #measured<T extends StudyRow>(row: T, order: StudyOrder): Measured<T> {
    if (order === "alpha") return { row, measure: 0, alphagram: "" };
    if (order === "length") {
      return { row, measure: this.#speller.spellText(row.word), alphagram: "" };
    }
    const tiler = this.#tiler();
    // A word that tiles cannot spell has none.
    const count = Math.max(0, tiler.tile(tiler.speller.spellText(row.word), 1));
    const tiles = tiler.tiles.subarray(0, count);
    if (order === "score") {
      const measure = row.score ?? tiles.reduce((sum, tile) => sum + tiler.set[tile].value, 0);
      return { row, measure, alphagram: "" };
    }
    const alphagram = Reflect.apply(String.fromCharCode, null, tiles.sort());
    return { row, measure: this.#draws(tiles), alphagram };
  }

  /** The number of draws of as many tiles from the full bag that can spell these, which are in order. */
  #draws(tiles: Uint8Array): number {
    const bag = this.#bag();
    const blanks = Math.min(bag.blanks, tiles.length);
    if (tiles.length === 0) return 0;
    // For each number of letters that are left to blanks, the ways to draw all the others so far.
    let ways = [1];
    for (let at = 0, end = 0; at < tiles.length; at = end) {
      while (tiles[end] === tiles[at] && end < tiles.length) end++;
      const { count } = bag.tiles[tiles[at]];
      const next = new Array<number>(blanks + 1).fill(0);
      ways.forEach((way, left) => {
        for (let more = 0; more <= end - at && left + more <= blanks; more++) {
          next[left + more] += way * choices(count!, end - at - more);
        }
      });
      ways = next;
    }
    return ways.reduce((sum, way, left) => sum + way * choices(bag.blanks, left), 0);
  }
}

/** The ways to choose `taken` things from `count`. */
function choices(count: number, taken: number): number {
  let ways = 1;
  for (let i = 0; i < taken; i++) ways = ways * Math.max(0, count - i) / (i + 1);
  return ways;
}

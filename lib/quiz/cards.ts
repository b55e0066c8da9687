// A learner's cards, and their file.
//
// The file is a header and then an *entry* a line: one answer, or one card that was imported. Each
// entry has the whole memory that followed it, so a *card* is just the latest entry of its question,
// with the totals of them all. Entries are never changed, their order in the file does not matter,
// and one that is there twice counts once. So two copies merge by taking each other's lines.

import { mapped } from "../base/collections.ts";
import { newNotice, type Notice } from "../base/notices.ts";
import { counted, withCommas } from "../text/display.ts";
import { compareDays, type Day } from "./days.ts";
import {
  type Ask,
  type CardEntry,
  CARDS_HEADER,
  checkCards,
  checkHeader,
  type Gist,
  gistOf,
  jsonIn,
} from "./lines.ts";
import { Log, NO_LINE } from "./log.ts";

/** One question, and how it has gone. */
export interface Card {
  /** The entry that decides when it is due. */
  readonly latest: CardEntry;
  /** The number of answers that were right, with those that were imported. */
  readonly right: number;
  /** The number that were not. */
  readonly missed: number;
}

/** What `Cards.take` made of a text. */
export interface Taken {
  /** The lines that were new, each with its line end. */
  readonly lines: string;
  /** How many lines those are. */
  count: number;
  /** Whether the last line had no end, and could not be read. */
  isTorn: boolean;
  /** Of lines that were passed over. */
  notices: Notice[];
}

class Tracked implements Card {
  right = 0;
  missed = 0;
  /** The fullest totals that were imported. A later import has counted the same answers again. */
  imported?: readonly [number, number];
  /** The number of its last line. */
  last: number = NO_LINE;
  /** What tells its entries apart, once one has come out of order. */
  known?: Set<string>;
  readonly #log: Log;
  /** Of its latest entry, which is parsed only if it is wanted. */
  #line = NO_LINE;
  #day = "";
  #n = 0;
  #latest?: CardEntry;

  constructor(log: Log) {
    this.#log = log;
  }

  get latest(): CardEntry {
    return this.#latest ??= JSON.parse(this.#log.line(this.#line));
  }

  /** Whether an entry is later than its latest. Of two copies' answers at once, that which asks sooner is. */
  isOutdatedBy({ day, n }: Gist, line: string): boolean {
    const lateness = compareDays(day, this.#day) || n - this.#n;
    if (lateness !== 0) return lateness > 0;
    const [a, b]: CardEntry[] = [JSON.parse(line), this.latest];
    return (compareDays(b.due, a.due) || b.stability - a.stability || a.difficulty - b.difficulty) >
      0;
  }

  /** Makes its last line the latest. */
  advance({ day, n }: Gist): void {
    this.#line = this.last;
    this.#day = day;
    this.#n = n;
    this.#latest = undefined;
  }
}

const MOST_LINES_NAMED = 5;

function identityOf(line: string): string {
  const { day, n, right, imported, by, due }: CardEntry = JSON.parse(line);
  return `${day} ${n} ${right} ${imported} ${by} ${due}`;
}

/**
 * Every card of one learner.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Cards } from "wordlink/quiz";
 *
 * const cards = new Cards();
 * assert.throws(() => cards.take("cat\ndog\n", "pets.txt"), /pets.txt is not a cards file/);
 * assert.equal(cards.take(cards.toText()).count, 0);
 * ```
 */
export class Cards {
  readonly #cards: Record<Ask, Map<string, Tracked>> = { anagram: new Map(), clue: new Map() };
  readonly #log = new Log();
  readonly #answers = new Map<Day, { right: number; missed: number }>();

  /** The number of cards. */
  get size(): number {
    return this.#cards.anagram.size + this.#cards.clue.size;
  }

  /** The answers that were given on each day that had any. */
  get answers(): ReadonlyMap<Day, { readonly right: number; readonly missed: number }> {
    return this.#answers;
  }

  /** The cards of one kind, by their questions. */
  of(ask: Ask): ReadonlyMap<string, Card> {
    return this.#cards[ask];
  }

  /** The whole file. */
  toText(): string {
    return CARDS_HEADER + this.#log.text();
  }

  /**
   * Opens a cards file, or merges another copy. A line that cannot be read is passed over.
   *
   * @throws {WordlinkError} If it is not a cards file, or is of a later version. Nothing is taken.
   */
  take(text: string, name = "The file"): Taken {
    checkCards(text, name);
    return this.takeLines(text, name);
  }

  /** As `take`, for lines that have been added to a file since it was taken. */
  takeLines(text: string, name = "The file"): Taken {
    // Files that were joined have a header in the middle, which may be a later release's.
    for (const [header] of text.matchAll(/\{\s*"wordlink".*/g)) checkHeader(header, name);
    const before = this.#log.open(text);
    const damaged: number[] = [];
    let isTorn = false;
    for (let start = 0, number = 1; start < text.length; number++) {
      const end = text.indexOf("\n", start);
      const line = text.slice(start, end < 0 ? undefined : end).trim();
      const entry = line === "" ? undefined : gistOf(line);
      if (entry) this.#add(entry, line, start);
      else if (line !== "" && !checkHeader(line, name)) {
        if (end < 0 && !jsonIn(line)) isTorn = true;
        else damaged.push(number);
      }
      start = end < 0 ? text.length : end + 1;
    }
    const after = this.#log.close();
    const lines = (): string => this.#log.text(before, after);
    return {
      get lines(): string {
        return lines();
      },
      count: after - before,
      isTorn,
      notices: noticesOf(name, damaged, isTorn),
    };
  }

  #add(entry: Gist, line: string, start: number): void {
    const cards = this.#cards[entry.ask ?? "anagram"];
    let card = cards.get(entry.question);
    if (!card) cards.set(entry.question, card = new Tracked(this.#log));
    const isLatest = card.isOutdatedBy(entry, line);
    if (!isLatest) card.known ??= new Set(mapped(this.#log.chain(card.last), identityOf));
    if (card.known) {
      const identity = identityOf(line);
      if (!isLatest && card.known.has(identity)) return;
      card.known.add(identity);
    }
    card.last = this.#log.add(start, card.last);
    if (isLatest) card.advance(entry);
    this.#count(entry, card);
  }

  #count({ day, right, imported }: Gist, card: Tracked): void {
    if (imported) {
      const [oldRight, oldMissed] = card.imported ?? [0, 0];
      card.imported = [Math.max(oldRight, imported[0]), Math.max(oldMissed, imported[1])];
      card.right += card.imported[0] - oldRight;
      card.missed += card.imported[1] - oldMissed;
      return;
    }
    let answers = this.#answers.get(day);
    if (!answers) this.#answers.set(day, answers = { right: 0, missed: 0 });
    card.right += Number(right);
    card.missed += Number(!right);
    answers.right += Number(right);
    answers.missed += Number(!right);
  }
}

function noticesOf(name: string, damaged: number[], isTorn: boolean): Notice[] {
  const named = damaged.slice(0, MOST_LINES_NAMED).map(withCommas).join(", ") +
    (damaged.length > MOST_LINES_NAMED ? " …" : "");
  return [
    damaged.length > 0 &&
    `${name}: passed over ${counted(damaged.length, "line")} that cannot be read (${named}).`,
    isTorn && `${name}: passed over the last line, which is torn. No other card is affected.`,
  ].flatMap((said) => said ? newNotice("skipped-lines", said) : []);
}

// A learner's cards, and their file.
//
// The file is a header and then an *entry* a line: one answer, or one card that was imported. Each
// entry has the whole memory that followed it, so a *card* is just the latest entry of its question,
// with the totals of them all. Entries are never changed, their order in the file does not matter,
// and one that is there twice counts once. So two copies merge by taking each other's lines.

import { newNotice, type Notice } from "../base/notices.ts";
import { counted, withCommas } from "../text/display.ts";
import { compareDays, type Day } from "./days.ts";
import {
  type Ask,
  type CardEntry,
  CARDS_HEADER,
  checkCards,
  checkHeader,
  EntryReader,
  jsonIn,
} from "./lines.ts";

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

interface Tracked extends Card {
  latest: CardEntry;
  right: number;
  missed: number;
  /** The fullest totals that were imported. A later import has counted the same answers again. */
  imported?: readonly [number, number];
  /** The place of its last line. */
  last: number;
  /** What tells its entries apart, once one has come out of order. */
  known?: Set<string>;
}

const NO_LINE = -1;
const MOST_LINES_NAMED = 5;

const identityOf = ({ day, n, right, imported, by, due }: CardEntry): string =>
  `${day} ${n} ${right} ${imported} ${by} ${due}`;

/** Above 0 if `a` is the later. Of two copies' answers at once, that which asks sooner counts. */
function lateness(a: CardEntry, b: CardEntry): number {
  return compareDays(a.day, b.day) || a.n - b.n || compareDays(b.due, a.due) ||
    b.stability - a.stability || a.difficulty - b.difficulty;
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
  readonly #lines: string[] = [];
  /** For each line, the place of the one before it of the same card. */
  readonly #earlier: number[] = [];
  readonly #answers = new Map<Day, { right: number; missed: number }>();
  readonly #reader = new EntryReader();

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
    return CARDS_HEADER + this.#linesFrom(0);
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
    const before = this.#lines.length;
    const damaged: number[] = [];
    let isTorn = false;
    for (let start = 0, number = 1; start < text.length; number++) {
      const end = text.indexOf("\n", start);
      const line = text.slice(start, end < 0 ? undefined : end).trim();
      const entry = line === "" ? undefined : this.#reader.entryIn(line);
      if (entry) this.#add(entry, line);
      else if (line !== "" && !checkHeader(line, name)) {
        if (end < 0 && !jsonIn(line)) isTorn = true;
        else damaged.push(number);
      }
      start = end < 0 ? text.length : end + 1;
    }
    const after = this.#lines.length;
    const lines = (): string => this.#linesFrom(before, after);
    return {
      get lines(): string {
        return lines();
      },
      count: after - before,
      isTorn,
      notices: noticesOf(name, damaged, isTorn),
    };
  }

  #linesFrom(start: number, end: number = this.#lines.length): string {
    return start === end ? "" : `${this.#lines.slice(start, end).join("\n")}\n`;
  }

  #add(entry: CardEntry, line: string): void {
    const cards = this.#cards[entry.ask ?? "anagram"];
    let card = cards.get(entry.question);
    if (!card) {
      card = {
        latest: entry,
        right: 0,
        missed: 0,
        last: NO_LINE,
        imported: undefined,
        known: undefined,
      };
      cards.set(entry.question, card);
    } else if (lateness(entry, card.latest) > 0) card.latest = entry;
    else if (this.#knownOf(card).has(identityOf(entry))) return;
    card.known?.add(identityOf(entry));
    this.#earlier.push(card.last);
    card.last = this.#lines.push(line) - 1;
    this.#count(entry, card);
  }

  #knownOf(card: Tracked): Set<string> {
    if (card.known) return card.known;
    card.known = new Set();
    for (let at = card.last; at !== NO_LINE; at = this.#earlier[at]) {
      card.known.add(identityOf(JSON.parse(this.#lines[at])));
    }
    return card.known;
  }

  #count({ day, right, imported }: CardEntry, card: Tracked): void {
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

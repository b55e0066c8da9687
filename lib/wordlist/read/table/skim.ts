import { CR, LF, startsWith, toBytes, toText } from "../../../base/bytes.ts";
import { MAX_ENTRY_LETTERS } from "../../../base/limits.ts";
import type { Ledger } from "../../ledger.ts";
import type { Place } from "../lines.ts";
import { looksLikeWord } from "../names.ts";
import { ordinaryLetterSize, STARTS_ENTRY } from "../ordinary.ts";

const SPACE = 0x20;
const QUOTE = 0x22;
const MOST_CELLS = 64;

// What a cell has in it, as bits.
const LETTER = 1;
const DIGIT = 2;
const GAP = 4;
const COMMA = 8;
const OTHER = 16;
/** Anything that may give a line another meaning, or that is not plain text. */
const ODD = 32;

const KINDS = Uint8Array.from({ length: 256 }, (_, byte) => {
  const kinds = [/[a-zA-Z]/, /\d/, / /, /[,;]/, /(?!["#_])[!-~]/, /[^]/];
  return 1 << kinds.findIndex((kind) => kind.test(String.fromCharCode(byte)));
});

/** Which cells of a row are taken, where that is the same for every row. */
export interface SkimPlan {
  word: number;
  clue?: number;
  /** The name of the word's column. A row that repeats it may be a header. */
  name?: string;
  isLeftOut(column: number): boolean;
}

/**
 * Takes the ordinary rows of a long table straight from its bytes, several times faster than as
 * strings. It stops at any row that needs more thought, which its form then reads in the usual way.
 */
export class Skim {
  /** How many cells that look like words it has left out. */
  leftOut = 0;
  readonly #bytes: Uint8Array;
  readonly #delimiter: number;
  readonly #numberColumn?: number;
  #ledger?: Ledger;
  #word = 0;
  #clue = MOST_CELLS;
  #name = toBytes("");
  readonly #isLeftOut = new Uint8Array(MOST_CELLS);
  // The cells of the row in hand.
  readonly #starts = new Int32Array(MOST_CELLS);
  readonly #ends = new Int32Array(MOST_CELLS);
  readonly #kinds = new Uint8Array(MOST_CELLS);
  #width = 0;

  /** With a `numberColumn`, the rows are of just a word and a number, and are never quoted. */
  constructor(bytes: Uint8Array, delimiter: string, numberColumn?: number) {
    this.#bytes = bytes;
    this.#delimiter = delimiter.charCodeAt(0);
    this.#numberColumn = numberColumn;
  }

  /** It takes nothing until the head of the table has been judged and read. */
  begin(ledger: Ledger, plan: SkimPlan): void {
    if (this.#delimiter >= 0x80) return;
    this.#ledger = ledger;
    this.#word = plan.word;
    this.#clue = plan.clue ?? MOST_CELLS;
    this.#name = toBytes(plan.name ?? "");
    for (let i = 0; i < MOST_CELLS; i++) this.#isLeftOut[i] = Number(plan.isLeftOut(i));
  }

  /** Takes rows from a place, and moves it past them. Returns whether there were any. */
  pass(place: Place): boolean {
    const first = place.line;
    while (this.#ledger && place.at < this.#bytes.length) {
      const next = this.#split(place.at);
      if (next < 0 || !this.#isOrdinary()) break;
      this.#take(this.#ledger);
      place.at = next;
      place.line++;
    }
    if (place.line > first) this.#ledger!.passEntries(first, place.line - 1);
    return place.line > first;
  }

  /** Finds the cells of a row. Returns where the next starts, or -1 if it has anything odd. */
  #split(at: number): number {
    const bytes = this.#bytes;
    const length = bytes.length;
    const delimiter = this.#delimiter;
    for (let column = 0; column < MOST_CELLS; column++) {
      const isQuoted = at < length && bytes[at] === QUOTE && this.#numberColumn === undefined;
      const closer = isQuoted ? QUOTE : delimiter;
      let kinds = 0;
      this.#starts[column] = isQuoted ? ++at : at;
      for (; at < length; at++) {
        const byte = bytes[at];
        if (byte === closer || byte === LF || byte === CR) break;
        const size = byte < 0x80 ? 0 : ordinaryLetterSize(bytes, at);
        kinds |= size > 0 ? OTHER : KINDS[byte];
        if (size > 0) at += size - 1;
      }
      this.#ends[column] = at;
      this.#kinds[column] = kinds;
      if (kinds & ODD || (isQuoted && bytes[at++] !== QUOTE) || at >= length) return -1;
      if (bytes[at++] === delimiter) continue;
      this.#width = column + 1;
      if (bytes[at - 1] === LF) return at;
      return bytes[at - 1] !== CR ? -1 : bytes[at] === LF ? at + 1 : at;
    }
    return -1;
  }

  #isOrdinary(): boolean {
    const word = this.#word;
    const number = this.#numberColumn;
    if (word >= this.#width || this.#kinds[word] & COMMA) return false;
    const start = this.#starts[word];
    const size = this.#ends[word] - start;
    if (size === 0 || size > MAX_ENTRY_LETTERS || !STARTS_ENTRY[this.#bytes[start]]) return false;
    if (size === this.#name.length && this.#repeatsName(start)) return false;
    if (!this.#isTidy(word) || (this.#clue < this.#width && !this.#isTidy(this.#clue))) {
      return false;
    }
    return number === undefined ||
      (this.#width === 2 && this.#kinds[number] === DIGIT && this.#bytes[start] > 0x39);
  }

  #repeatsName(start: number): boolean {
    return this.#bytes[start] === this.#name[0] &&
      startsWith(this.#bytes.subarray(start), this.#name);
  }

  /** Whether a cell has no padding, and no two spaces together. */
  #isTidy(column: number): boolean {
    if (!(this.#kinds[column] & GAP)) return true;
    const bytes = this.#bytes;
    const last = this.#ends[column] - 1;
    for (let at = this.#starts[column]; at < last; at++) {
      if (bytes[at] === SPACE && bytes[at + 1] === SPACE) return false;
    }
    return bytes[this.#starts[column]] !== SPACE && bytes[last] !== SPACE;
  }

  #take({ entries }: Ledger): void {
    const clue = this.#clue;
    entries.pushCopy(this.#bytes, this.#starts[this.#word], this.#ends[this.#word]);
    if (clue < this.#width && this.#kinds[clue] !== 0) {
      entries.defineLastByCopy(this.#bytes, this.#starts[clue], this.#ends[clue]);
    }
    for (let i = 0; i < this.#width; i++) {
      if (this.#isLeftOut[i] && this.#looksLikeWord(i)) this.leftOut++;
    }
  }

  #looksLikeWord(column: number): boolean {
    const kinds = this.#kinds[column];
    const start = this.#starts[column];
    const end = this.#ends[column];
    if (kinds === 0 || kinds & DIGIT) return false;
    if (kinds === LETTER) return end - start <= MAX_ENTRY_LETTERS;
    return looksLikeWord(toText(this.#bytes.subarray(start, end)).trim());
  }
}

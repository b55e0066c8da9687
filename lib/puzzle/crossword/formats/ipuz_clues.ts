import { MAX_CROSSWORD_WORDS } from "../../../base/limits.ts";
import { quote } from "../../../text/display.ts";
import { Direction } from "../../direction.ts";
import type { Grid } from "../../letter_puzzle.ts";
import { checkWordCount } from "../../make/puzzle_words.ts";
import { cellKey, type Slot, slotsOf } from "../solve/slots.ts";
import type { Entry } from "./incoming.ts";
import {
  damagedIpuz,
  type Fields,
  fieldsOf,
  isObject,
  listOf,
  textOf,
  withoutHtml,
} from "./ipuz_values.ts";

/** A list's name is its direction, and then perhaps a colon and a heading. */
function directionNamed(name: string): Direction | undefined {
  return /^across(:|$)/i.test(name)
    ? Direction.E
    : /^down(:|$)/i.test(name)
    ? Direction.S
    : undefined;
}

/** A clue is a text, a number and a text, or an object. */
function clueFields(written: unknown): Fields {
  if (Array.isArray(written)) return { number: written[0], clue: written[1] };
  return isObject(written) ? written : { clue: written };
}

/** The numbers of the words that a clue is for. One that is written as `3, 12` has two. */
function numbersOf({ number, numbers, label }: Fields): string[] {
  return [number ?? numbers ?? label].flat().flatMap((one) => textOf(one).split(/[,/&]/))
    .map((one) => one.trim()).filter(Boolean);
}

/** Programs count a clue's cells from 0 or from 1. */
function liesOn({ cells }: Slot, written: readonly unknown[]): boolean {
  return written.length === cells.length &&
    [0, 1].some((first) =>
      cells.every(({ row, column }, i) => {
        const [x, y] = listOf(written[i]);
        return x === column + first && y === row + first;
      })
    );
}

/** Gives the clues of a file to the words of its grid. */
export class ClueMatcher {
  readonly entries: Entry[];
  /** What the clues have that a crossword cannot keep. */
  readonly lost: string[] = [];
  /** By their direction, and their number in the file. */
  readonly #named = new Map<string, Entry>();

  /** `labels` has what is written in the corner of each square. */
  constructor(grid: Grid, labels: ReadonlyMap<string, string>) {
    this.entries = slotsOf(grid, Direction.E).map((slot) => ({ slot, clue: "" }));
    checkWordCount(this.entries.length, MAX_CROSSWORD_WORDS);
    const usual = new Map<string, string>();
    let isUsual = true;
    for (const entry of this.entries) {
      const start = cellKey(entry.slot.cells[0]);
      if (!usual.has(start)) usual.set(start, String(usual.size + 1));
      const label = labels.get(start) || usual.get(start)!;
      this.#named.set(`${label} ${entry.slot.direction}`, entry);
      isUsual &&= label === usual.get(start);
    }
    if (!isUsual) this.lost.push("its own numbering");
  }

  read(clues: unknown): this {
    if (clues !== undefined && !isObject(clues)) {
      throw damagedIpuz('"clues" must have the lists "Across" and "Down"');
    }
    for (const [name, list] of Object.entries(fieldsOf(clues))) {
      if (!Array.isArray(list)) throw damagedIpuz(`the clues ${quote(name)} must be a list`);
      const direction = directionNamed(name);
      if (direction) list.forEach((one, i) => this.#give(clueFields(one), direction, name, i));
      else if (list.length > 0) this.lost.push(`the clues ${quote(name)}`);
    }
    return this;
  }

  #numbered(number: string, direction: Direction): Entry | undefined {
    return this.#named.get(`${number} ${direction}`);
  }

  #give(clue: Fields, direction: Direction, list: string, place: number): void {
    const [number, ...further] = numbersOf(clue);
    const cells = listOf(clue.cells);
    const running = this.entries.filter(({ slot }) => slot.direction === direction);
    const entry = this.#numbered(number, direction) ??
      running.find(({ slot }) => liesOn(slot, cells)) ??
      (number === undefined && cells.length === 0 ? running[place] : undefined);
    const name = `clue ${number === undefined ? place + 1 : quote(number)} of ${quote(list)}`;
    if (!entry) throw damagedIpuz(`${name} is for no word of the grid`);
    if (typeof (clue.clue ?? "") === "object") throw damagedIpuz(`${name} is not text`);
    if (entry.lengths !== undefined) throw damagedIpuz(`${name} is there twice`);
    entry.clue = withoutHtml(clue.clue) || entry.clue;
    entry.lengths = textOf(clue.enumeration);

    // An answer that runs on through other words may have no clue for those.
    const other = direction === Direction.S ? Direction.E : Direction.S;
    const rest = [
      ...further.map((one) => this.#numbered(one, direction) ?? this.#numbered(one, other)),
      ...[clue.continued].flat().map(fieldsOf).map((one) =>
        this.#numbered(textOf(one.number), directionNamed(textOf(one.direction)) ?? direction)
      ),
    ];
    for (const part of rest) {
      if (part && number) part.clue ||= `See ${number} ${list.split(":").at(-1)}`;
    }
  }
}

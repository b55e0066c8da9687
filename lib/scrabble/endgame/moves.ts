import { bitCount, lowestBit } from "../../base/bits.ts";
import { EMPTY } from "../board/notation.ts";
import { FULL_RACK } from "../board/rules.ts";
import { type Gaddag, ROOT } from "./gaddag.ts";
import { crossing, FIRST_COLUMN, type Grid, NO_CROSS } from "./grid.ts";
import { type Alphabet, type Rack, RARE } from "./racks.ts";

/** A move is five numbers, and is known by where they start. */
export const MOVE = 5;
/** The places in its line on which it lays tiles, and those of them that are blanks. */
export const PLACES = 0;
export const BLANKS = 1;
/** Its line, the part that it spends, and that part's bits. */
export const TAG = 2;
export const SCORE = 3;
/** Where place 0 of its line would be in the GADDAG's text, if its word were laid over it. */
export const WORD = 4;
/** The move that is all zeros. It is in no list. */
export const PASS = 0;

export const lineOf = (tag: number): number => tag & 63;
export const partOf = (tag: number): number => tag >> 6 & 1023;
const BITS_SHIFT = 16;

/** Only a rack of many blanks has so many. */
const MOST_MOVES = 1 << 21;

/** A stack of lists of moves. Each list is made from an earlier one, and the grid's zone. */
export class Moves {
  data = new Int32Array(MOVE << 12);
  /** Where the next list will start. Lower it to drop lists. */
  end = MOVE;
  /** Whether a move was ever left out for want of room. */
  isShort = false;
  /** The work done so far. */
  steps = 0;
  readonly #grid: Grid;
  readonly #gaddag: Gaddag;
  readonly #points: Int32Array;
  readonly #bonus: number;
  /** What the moves being found have in common: the tiles, and the spot after their pivot. */
  #rack: Rack;
  #held = 0;
  #afterPivot = 0;

  constructor(grid: Grid, gaddag: Gaddag, alphabet: Alphabet, rack: Rack, bonus: number) {
    this.#grid = grid;
    this.#gaddag = gaddag;
    this.#points = alphabet.points;
    this.#rack = rack;
    this.#bonus = bonus;
  }

  /** Copies those of a list that lay no tile in the zone, and spend only what is still held. */
  inherit(from: number, to: number, rack: Rack, held: number): void {
    if (!this.#hasRoom(to - from)) return;
    const { data } = this;
    const { zone } = this.#grid;
    const lacking = ~rack.bits[held] << BITS_SHIFT;
    let { end } = this;
    for (let move = from; move < to; move += MOVE) {
      const tag = data[move + TAG];
      if ((tag & lacking | data[move + PLACES] & zone[lineOf(tag)]) !== 0) continue;
      data[end + PLACES] = data[move + PLACES];
      data[end + BLANKS] = data[move + BLANKS];
      data[end + TAG] = tag;
      data[end + SCORE] = data[move + SCORE];
      data[end + WORD] = data[move + WORD];
      end += MOVE;
    }
    this.end = end;
    this.steps += to - from >> 5;
  }

  /** Adds the moves that lay a tile in the zone. */
  generate(rack: Rack, held: number): void {
    const { hooks, hookCount, allowed } = this.#grid;
    const playable = rack.playable[held];
    const isOneTile = rack.sizes[held] === 1;
    this.#rack = rack;
    this.#held = held;
    for (let i = 0; i < hookCount; i++) {
      const spot = hooks[i];
      const other = crossing(spot);
      if (isOneTile && (allowed[spot] & allowed[other] & playable) === 0) continue;
      if (allowed[spot] & playable) this.#startAt(spot);
      if (allowed[other] & playable) this.#startAt(other);
    }
  }

  /** Finds the moves whose first tile in the zone is on this spot. */
  #startAt(hook: number): void {
    const { letters, points } = this.#grid;
    const afterPivot = this.#afterPivot = this.#grid.gapFrom(hook, 1);
    let node = ROOT;
    let sum = 0;
    for (let spot = afterPivot - 1; spot > hook; spot--) {
      node = this.#gaddag.child(node, letters[spot]);
      sum += points[spot];
    }
    this.#extend(node, hook, -1, this.#held, sum, 1, 0, 0, 0);
  }

  /**
   * Lays each tile that fits on an empty spot, and carries on by `step`. The word so far has the
   * points `sum`, to be multiplied by `times`, and its cross-words score `crossSum`.
   */
  #extend(
    node: number,
    spot: number,
    step: number,
    left: number,
    sum: number,
    times: number,
    crossSum: number,
    places: number,
    blanks: number,
  ): void {
    const grid = this.#grid;
    const gaddag = this.#gaddag;
    const rack = this.#rack;
    const { letters, allowed } = grid;
    const fitting = gaddag.lettersAfter(node) & allowed[spot];
    let tiles = fitting & rack.letters[left];
    let asBlank = left >= rack.blank ? fitting & ~(1 << RARE) : 0;
    const rare = left >= rack.blank && fitting >> RARE ? this.#rareFor(node, spot) : undefined;
    const wordTimes = grid.wordTimes[spot];
    const crossScore = grid.crossScores[spot];
    places |= 1 << spot;
    times *= wordTimes;
    for (;;) {
      let next: number;
      let rest = left - rack.blank;
      let points = 0;
      if (tiles !== 0) {
        const letter = lowestBit(tiles);
        next = gaddag.childBy(node, tiles & -tiles);
        tiles &= tiles - 1;
        rest = left - rack.units[letter];
        points = this.#points[letter] * grid.letterTimes[spot];
      } else {
        if (asBlank !== 0) next = gaddag.childBy(node, asBlank & -asBlank);
        else if (rare?.length) next = gaddag.child(node, rare.pop()!);
        else return;
        if (this.isShort) return;
        asBlank &= asBlank - 1;
        blanks |= 1 << spot;
      }
      this.steps++;
      let total = sum + points;
      let gap = spot + step;
      for (; letters[gap] !== EMPTY && next !== 0; gap += step) {
        next = gaddag.child(next, letters[gap]);
        total += grid.points[gap];
      }
      if (next === 0) continue;
      const crosses = crossSum + (crossScore === NO_CROSS ? 0 : (crossScore + points) * wordTimes);
      const playable = rack.playable[rest];
      if (step < 0) {
        const isFree = (grid.zone[gap >> 5] >> gap & 1) === 0;
        if (isFree && gaddag.lettersAfter(next) & allowed[gap] & playable) {
          this.#extend(next, gap, -1, rest, total, times, crosses, places, blanks);
        }
        next = gaddag.turn(next);
        gap = this.#afterPivot;
      }
      const word = gaddag.wordAt(next);
      if (word !== 0) this.#add(word, rest, total * times + crosses, places, blanks);
      if (gaddag.lettersAfter(next) & allowed[gap] & playable) {
        this.#extend(next, gap, 1, rest, total, times, crosses, places, blanks);
      }
    }
  }

  /** The rare letters that a blank may be. They share a bit, so each is checked here. */
  #rareFor(node: number, spot: number): number[] {
    const grid = this.#grid;
    return this.#gaddag.rareLettersAfter(node).filter((letter) =>
      grid.crossScores[spot] === NO_CROSS || grid.spells(crossing(spot), letter)
    );
  }

  #add(pivot: number, left: number, score: number, places: number, blanks: number): void {
    const line = this.#afterPivot >> 5;
    // One tile that makes a word each way is a move across.
    if (line >= FIRST_COLUMN && (places & places - 1) === 0) {
      if (this.#grid.crossScores[32 * line + lowestBit(places)] !== NO_CROSS) return;
    }
    if (!this.#hasRoom(MOVE)) return;
    const { data, end } = this;
    const part = this.#held - left;
    data[end + PLACES] = places;
    data[end + BLANKS] = blanks;
    data[end + TAG] = line | part << 6 | this.#rack.bits[part] << BITS_SHIFT;
    data[end + SCORE] = bitCount(places) >= FULL_RACK ? score + this.#bonus : score;
    data[end + WORD] = pivot - (this.#afterPivot - 1 & 31);
    this.end += MOVE;
  }

  #hasRoom(size: number): boolean {
    return this.end + size <= this.data.length || this.#grow(this.end + size);
  }

  #grow(size: number): boolean {
    if (size > MOVE * MOST_MOVES) return !(this.isShort = true);
    const full = this.data;
    this.data = new Int32Array(Math.min(2 * size, MOVE * MOST_MOVES));
    this.data.set(full);
    return true;
  }
}

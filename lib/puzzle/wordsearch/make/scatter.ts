import type { Random } from "../../../base/random.ts";
import { type DraftGrid, EMPTY, UNPLACED } from "./draft_grid.ts";

/** What both ways of placing words must respect. */
export interface Placing {
  /** The steps of the allowed directions. */
  steps: number[];
  /** How many words should cross another. */
  crossings: number;
  mayCross: boolean;
}

/** Places words at random, with the directions evenly mixed. It suits a grid with room to spare. */
export class Scatterer {
  readonly #draft: DraftGrid;
  readonly #placing: Placing;
  readonly #longestFirst: number[];
  /** Directions are dealt from a deck that holds each equally often. */
  readonly #deck: number[];
  readonly #crosses: number[];
  /** For each word, a bit for each of its letters, modulo 32. */
  readonly #letterBits: number[];
  #crossing = 0;

  constructor(draft: DraftGrid, placing: Placing) {
    const { words } = draft;
    this.#draft = draft;
    this.#placing = placing;
    this.#longestFirst = [...words.keys()].sort((a, b) => words[b].length - words[a].length);
    this.#deck = words.map(() => 0);
    this.#letterBits = words.map((word) => word.reduce((bits, letter) => bits | 1 << letter, 0));
    this.#crosses = words.map(() => 0);
  }

  /** Clears the grid and places the words. Returns whether they all found room. */
  scatter(random: Random): boolean {
    const order = this.#longestFirst;
    const deck = this.#deck;
    const { crossings } = this.#placing;
    const steps = random.shuffle(this.#placing.steps.slice());
    for (let i = 0; i < deck.length; i++) deck[i] = steps[i % steps.length];
    random.shuffle(deck);
    this.#draft.clear();
    this.#crosses.fill(0);
    this.#crossing = 0;
    let leftOut = 0;
    for (let i = 0; i < order.length; i++) {
      // Crossings come early, while there is room for them.
      const wanted = crossings - this.#crossing;
      const shouldCross = i > 0 && wanted > 0 && random.below(order.length - i) < 3 * wanted;
      if (shouldCross && this.#placeCrossing(i, random)) continue;
      if (this.#placeApart(order[i], deck[i], random)) continue;
      // A grid this crowded is one for the packer, so the long search is spared.
      if (leftOut > 10 || !this.#placeAnywhere(i, random)) leftOut++;
    }
    return leftOut === 0;
  }

  /** Moves a placed word to another free place. Returns whether there was one. */
  move(word: number, random: Random, keepsCrossing: boolean): boolean {
    const draft = this.#draft;
    const index = this.#longestFirst.indexOf(word);
    const start = draft.starts[word];
    const step = this.#deck[index] = draft.steps[word];
    const wasCrossing = keepsCrossing && this.#crosses[word] === 1 && index > 0;
    draft.remove(word);
    const isPlaced = (wasCrossing && this.#placeCrossing(index, random)) ||
      this.#placeApart(word, step, random);
    if (isPlaced && draft.starts[word] !== start) return true;
    // In a full grid, the only room in its direction is often the room that it just left.
    if (isPlaced) draft.remove(word);
    return this.#placeAnywhere(index, random);
  }

  /** Moves some word so that it covers an empty cell. Returns whether one would. */
  cover(cell: number, random: Random): boolean {
    const draft = this.#draft;
    for (const word of random.shuffle(this.#longestFirst.slice())) {
      for (let i = 0; i < draft.words[word].length; i++) {
        const step = draft.steps[word];
        const start = cell - i * step;
        if (start < 0 || draft.sharedAt(word, start, step) !== 0) continue;
        draft.remove(word);
        draft.place(word, start, step);
        return true;
      }
    }
    return false;
  }

  #placeApart(word: number, step: number, random: Random): boolean {
    const start = this.#draft.freeStart(word, step, random);
    if (start !== UNPLACED) this.#draft.place(word, start, step);
    return start !== UNPLACED;
  }

  /** Lays the word across an earlier one, preferring one that crosses nothing yet. */
  #placeCrossing(index: number, random: Random): boolean {
    const draft = this.#draft;
    const word = this.#longestFirst[index];
    const step = this.#deck[index];
    const letters = draft.words[word];
    const first = random.below(index);
    const wantsFresh = this.#placing.crossings - this.#crossing > 1 ? 0 : 1;
    for (let n = 0, at = first; n < 2 * index; n++) {
      const other = this.#longestFirst[at = at + 1 < index ? at + 1 : 0];
      if ((this.#crosses[other] === wantsFresh) !== n < index) continue;
      if (draft.starts[other] === UNPLACED || Math.abs(draft.steps[other]) === Math.abs(step)) {
        continue;
      }
      const theirs = draft.words[other];
      draft.work.spend(theirs.length);
      for (let j = 0; j < theirs.length; j++) {
        if ((this.#letterBits[word] & 1 << theirs[j]) === 0) continue;
        for (let i = 0; i < letters.length; i++) {
          if (letters[i] !== theirs[j]) continue;
          const start = draft.starts[other] + j * draft.steps[other] - i * step;
          if (start < 0 || letters.length === 1 || theirs.length === 1) continue;
          if (draft.sharedAt(word, start, step) !== 1) continue;
          draft.place(word, start, step);
          this.#crossing += 2 - this.#crosses[other];
          this.#crosses[word] = this.#crosses[other] = 1;
          return true;
        }
      }
    }
    return false;
  }

  /** With no room in its own direction: tries the others, then every way of crossing. */
  #placeAnywhere(index: number, random: Random): boolean {
    const draft = this.#draft;
    const { inside } = draft;
    const { steps, mayCross } = this.#placing;
    const word = this.#longestFirst[index];
    const deck = this.#deck;
    // If it can, it swaps directions with a later word, which keeps the mix even.
    for (let later = index + 1; later < Math.min(deck.length, index + 9); later++) {
      if (draft.starts[this.#longestFirst[later]] !== UNPLACED) break;
      if (!this.#placeApart(word, deck[later], random)) continue;
      [deck[index], deck[later]] = [deck[later], deck[index]];
      return true;
    }
    const first = random.below(steps.length);
    const stepAt = (n: number) => steps[(first + n) % steps.length];
    for (let n = 0; n < steps.length; n++) {
      if (this.#placeApart(word, stepAt(n), random)) return true;
    }
    const meetings = mayCross ? this.#meetingsOf(word) : [];
    for (let n = 0; mayCross && n < steps.length; n++) {
      draft.work.spend(inside.length);
      const step = stepAt(n);
      const start = this.#firstCrossing(word, step, meetings, inside[random.below(inside.length)]);
      if (start === UNPLACED) continue;
      draft.place(word, start, step);
      this.#crossing += this.#crosses[word] = 1;
      return true;
    }
    return false;
  }

  /** Each cell that has a letter of the word, followed by that letter's place in it. */
  #meetingsOf(word: number): number[] {
    const { cells, inside, words } = this.#draft;
    const letters = words[word];
    const bits = this.#letterBits[word];
    const meetings: number[] = [];
    for (let at = 0; at < inside.length; at++) {
      const letter = cells[inside[at]];
      if ((bits & 1 << letter) === 0) continue;
      for (let i = 0; i < letters.length; i++) {
        if (letters[i] === letter) meetings.push(inside[at], i);
      }
    }
    return meetings;
  }

  /** The first start, going round from a cell, at which the word crosses and is not wholly covered. */
  #firstCrossing(word: number, step: number, meetings: number[], from: number): number {
    const draft = this.#draft;
    const { cells } = draft;
    const size = cells.length;
    const letters = draft.words[word];
    const last = letters.length - 1;
    /** Not zero if a cell cannot take a letter. One that is off the grid counts as the first, a wall. */
    const clash = (start: number, place: number): number => {
      const cell = start + place * step;
      const held = cells[cell & ~cell >> 31 & cell - size >> 31];
      return Math.imul(held ^ EMPTY, held ^ letters[place]);
    };
    let nearest = size;
    for (let at = 0; at < meetings.length; at += 2) {
      const start = meetings[at] - meetings[at + 1] * step;
      // Three letters rule out nearly every start, in one branch that the processor can guess.
      if (clash(start, 0) | clash(start, last >> 1) | clash(start, last)) continue;
      const distance = start < from ? start - from + size : start - from;
      const shared = distance < nearest ? draft.sharedAt(word, start, step) : 0;
      if (shared > 0 && shared < letters.length) nearest = distance;
    }
    return nearest === size ? UNPLACED : (from + nearest) % size;
  }
}

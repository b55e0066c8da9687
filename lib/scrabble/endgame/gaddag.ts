import { bitCount } from "../../base/bits.ts";
import { bitOf, RARE } from "./racks.ts";
import { STOP } from "./words.ts";

/** A node is four numbers. Node 0 is a dead end. */
const NODE = 4;
/** The set of its children's letters. */
const LETTERS = 0;
/** Its first child. The others follow in order, and a dead end follows any rare ones. */
const FIRST = 1;
/** Where a STOP leads: on the way back, to a node; on the way forward, to the pivot in `text`. */
const STOPPED = 2;
/** The letter that led to it. */
const LETTER = 3;
/** Until a node is opened it has its range of pivots, the end negated, and how far it is from them. */
const [FROM, TO, OFFSET] = [LETTERS, FIRST, STOPPED];

export const ROOT = NODE;

/**
 * Gordon's GADDAG: a trie that reads each word from any of its letters, the *pivot*, back to its
 * start, and then forward to its end. CAT from A is A, C, STOP, T, STOP. A node is given its children
 * only when it is first reached, by sorting its pivots, so a short search builds little of it.
 */
export class Gaddag {
  readonly text: Uint8Array;
  #nodes = new Int32Array(1 << 16);
  #end = ROOT + NODE;
  /** Places in `text`. Those of a node are together. */
  readonly #pivots: Int32Array;
  readonly #sorted: Int32Array;
  readonly #counts = new Int32Array(STOP + 1);
  readonly #letters = new Uint8Array(STOP + 1);

  /** `text` has the words, between STOPs. */
  constructor(text: Uint8Array) {
    this.text = text;
    this.#pivots = new Int32Array(text.length);
    this.#sorted = new Int32Array(text.length);
    let count = 0;
    for (let at = 0; at < text.length; at++) if (text[at] !== STOP) this.#pivots[count++] = at;
    this.#nodes[ROOT + TO] = -count;
    this.#open(ROOT);
  }

  lettersAfter(node: number): number {
    return this.#nodes[node + LETTERS];
  }

  /** The child by a letter, or 0. */
  child(node: number, letter: number): number {
    if (letter >= RARE) return this.#rareChild(node, letter);
    return this.#nodes[node + LETTERS] >> letter & 1 ? this.childBy(node, 1 << letter) : 0;
  }

  /** The child by a letter that it is known to have, as a bit. */
  childBy(node: number, bit: number): number {
    const nodes = this.#nodes;
    const child = nodes[node + FIRST] + NODE * bitCount(nodes[node + LETTERS] & bit - 1);
    if (nodes[child + FIRST] < 0) this.#open(child);
    return child;
  }

  /** The node that reads forward from the pivot, if a word starts here, or 0. */
  turn(node: number): number {
    const turn = this.#nodes[node + STOPPED];
    if (this.#nodes[turn + FIRST] < 0) this.#open(turn);
    return turn;
  }

  /** If a word ends at a node that reads forward, the place of its pivot in `text`, or 0. */
  wordAt(node: number): number {
    return this.#nodes[node + STOPPED];
  }

  rareLettersAfter(node: number): number[] {
    const letters: number[] = [];
    for (let child = this.#firstRare(node); this.#nodes[child + LETTER] >= RARE; child += NODE) {
      letters.push(this.#nodes[child + LETTER]);
    }
    return letters;
  }

  #firstRare(node: number): number {
    const letters = this.#nodes[node + LETTERS];
    return letters >> RARE ? this.#nodes[node + FIRST] + NODE * (bitCount(letters) - 1) : 0;
  }

  #rareChild(node: number, letter: number): number {
    for (let child = this.#firstRare(node); this.#nodes[child + LETTER] >= RARE; child += NODE) {
      if (this.#nodes[child + LETTER] !== letter) continue;
      if (this.#nodes[child + FIRST] < 0) this.#open(child);
      return child;
    }
    return 0;
  }

  #open(node: number): void {
    if (this.#end + NODE * (STOP + 2) > this.#nodes.length) {
      const full = this.#nodes;
      this.#nodes = new Int32Array(2 * full.length);
      this.#nodes.set(full);
    }
    const nodes = this.#nodes;
    const counts = this.#counts;
    const from = nodes[node + FROM];
    const offset = nodes[node + OFFSET];
    const kinds = this.#sort(from, -nodes[node + TO], offset);
    nodes[node + LETTERS] = nodes[node + STOPPED] = 0;
    nodes[node + FIRST] = this.#end;
    for (let kind = 0, start = from; kind < kinds; kind++) {
      const letter = this.#letters[kind];
      const end = counts[letter];
      counts[letter] = 0;
      if (letter !== STOP) {
        nodes[node + LETTERS] |= bitOf(letter);
        this.#add(letter, start, end, offset > 0 ? offset + 1 : offset - 1);
      } else {
        nodes[node + STOPPED] = offset > 0 ? this.#pivots[start] : this.#add(0, start, end, 1);
      }
      start = end;
    }
    if (nodes[node + LETTERS] >> RARE) this.#end += NODE;
  }

  #add(letter: number, from: number, to: number, offset: number): number {
    const nodes = this.#nodes;
    const node = this.#end;
    nodes[node + FROM] = from;
    nodes[node + TO] = -to;
    nodes[node + OFFSET] = offset;
    nodes[node + LETTER] = letter;
    this.#end += NODE;
    return node;
  }

  /**
   * A counting sort of pivots by the letter at an offset. It returns the number of different ones,
   * which are then in order in `#letters`, with the end of each one's range in `#counts`.
   */
  #sort(from: number, to: number, offset: number): number {
    const { text } = this;
    const pivots = this.#pivots;
    const sorted = this.#sorted;
    const counts = this.#counts;
    const letters = this.#letters;
    let kinds = 0;
    for (let i = from; i < to; i++) {
      const letter = text[(sorted[i] = pivots[i]) + offset];
      if (counts[letter]++ > 0) continue;
      let place = kinds++;
      for (; place > 0 && letters[place - 1] > letter; place--) letters[place] = letters[place - 1];
      letters[place] = letter;
    }
    for (let kind = 0, start = from; kind < kinds; kind++) {
      const count = counts[letters[kind]];
      counts[letters[kind]] = start;
      start += count;
    }
    for (let i = from; i < to; i++) pivots[counts[text[sorted[i] + offset]]++] = sorted[i];
    return kinds;
  }
}

import { bitCount, isNonZero, lowestBit, zeroBytes } from "../../base/bits.ts";
import type { Rack } from "../tiles/rack_reader.ts";
import { Marks } from "./marks.ts";
import type { Rows } from "./rows.ts";

/** A node's fields: a bit for the rank of each child, the first child, the first word, and `words << 8 | rank`. */
const CHILD_BITS = 0;
const FIRST_CHILD = 1;
const FIRST_WORD = 2;
const LABEL = 3;
const NODE_FIELDS = 4;

/** A word's fields: its number, and its first eight tiles, a byte each. */
const NUMBER = 0;
const FIRST_FOUR = 1;
const NEXT_FOUR = 2;
const WORD_FIELDS = 3;
const NO_TILE = 0xff;

/**
 * A trie of each word's tiles in a fixed order, the rarest first, so that anagrams share a node and
 * most branches fail at once. Nodes lie level by level in one array, and are known by their places.
 */
export class TileTrie {
  readonly nodes: Int32Array;
  readonly words: Int32Array;
  /** The first node of each depth. */
  readonly levels: number[] = [0];
  readonly tileOfRank: number[];
  readonly wordCount: number;

  constructor(words: Rows, kinds: number) {
    const uses = words.tally(kinds);
    const tileOfRank = this.tileOfRank = [...uses.keys()].sort((a, b) => uses[a] - uses[b]);
    const sorted = words.ranked(uses.map((_, tile) => tileOfRank.indexOf(tile)));
    const order = sorted.sorted(kinds);
    this.wordCount = words.count;
    this.words = wordsOf(words, order);
    this.nodes = nodesOf(sorted, order, this.levels);
  }
}

/** The words in the trie's order, so that all that the walk needs of one lies together. */
function wordsOf(rows: Rows, order: Int32Array): Int32Array {
  const words = new Int32Array(order.length * WORD_FIELDS);
  for (let i = 0; i < order.length; i++) {
    const row = words[i * WORD_FIELDS + NUMBER] = order[i];
    const length = rows.length(row);
    for (let place = 0; place < 8; place++) {
      const tile = place < length ? rows.at(row, place) : NO_TILE;
      words[i * WORD_FIELDS + FIRST_FOUR + (place >> 2)] |= tile << 8 * place;
    }
  }
  return words;
}

/** `order` has the rows of `sorted` in dictionary order. It fills in `levels` too. */
function nodesOf(sorted: Rows, order: Int32Array, levels: number[]): Int32Array {
  const nodes = new Int32Array((sorted.cellCount + 2) * NODE_FIELDS);
  // Until a node is reached, its first child is the end of all the words at or below it.
  nodes[FIRST_CHILD] = order.length;
  let free = NODE_FIELDS;
  let depth = 0;
  let levelEnd = free;
  for (let node = 0; node < free; node += NODE_FIELDS) {
    if (node === levelEnd) [depth, levelEnd] = [levels.push(node) - 1, free];
    const end = nodes[node + FIRST_CHILD];
    let at = nodes[node + FIRST_WORD];
    for (; at < end && sorted.length(order[at]) === depth; at++) nodes[node + LABEL] += 1 << 8;
    nodes[node + FIRST_CHILD] = free;
    for (; at < end; free += NODE_FIELDS) {
      const rank = sorted.at(order[at], depth);
      nodes[node + CHILD_BITS] |= 1 << rank;
      nodes[free + LABEL] = rank;
      nodes[free + FIRST_WORD] = at;
      while (at < end && sorted.at(order[at], depth) === rank) at++;
      nodes[free + FIRST_CHILD] = at;
    }
  }
  nodes[free + FIRST_CHILD] = free;
  return nodes.slice(0, free + NODE_FIELDS);
}

/**
 * A note packs a word's score, in its low bits, with a bit for the place of each blank. Until the walk
 * ends, the high bits hold instead the tiles that the first two blanks stand for, each plus one.
 */
const SCORE_BITS = 15;
const SCORE_MASK = (1 << SCORE_BITS) - 1;
export const scoreIn = (note: number): number => note & SCORE_MASK;
export const blanksIn = (note: number): number => note >>> SCORE_BITS;

/** Whether notes can score the rack's words: they hold two blanks, among eight tiles. */
export function fitsInNotes({ blanks, size, through }: Rack): boolean {
  return through.length === 0 && (blanks === 0 || (blanks <= 2 && size <= 8));
}

/** A bit for the last place, not yet `taken`, at which a word's eight tiles have a blank's tile. */
function lastPlace(first: number, next: number, standIn: number, taken: number): number {
  // No tile is 0xfe, so where no blank was needed there is no place.
  const four = Math.imul((standIn || 0xff) - 1, 0x01010101);
  const places = (zeroBytes(first ^ four) | zeroBytes(next ^ four) << 4) & ~taken;
  return places & 1 << 31 - Math.clz32(places);
}

/** A visit's fields: the node, the children still to be tried or else the blanks left, the place in the rack, and the note. */
const NODE = 0;
const OPEN = 1;
const PLACE = 2;
const NOTE = 3;
const VISIT_FIELDS = 4;

/**
 * Finds a rack's words in a trie. The rack is put in the trie's order, so what is left of it is
 * known by one place. The walk is breadth first and almost without branches, because which way
 * each would go is too random for the processor to guess.
 */
export class TrieWalk {
  /** The words found by the last `collect`, in order. */
  readonly found: Int32Array;
  /** The note of each word that it found, by the word's number. */
  readonly notes: Int32Array;
  readonly #trie: TileTrie;
  readonly #marks: Marks;
  /** The queues of visits with a blank left (free) and with none (held). Each could hold every node. */
  readonly #freeVisits: Int32Array;
  readonly #heldVisits: Int32Array;
  #heldEnd = 0;
  /** The nodes that have words, each followed by its note. */
  readonly #reached: Int32Array;
  #reachedEnd = 0;
  #firstWanted = 0;
  /** By rank: its points, and where it starts and ends in the rack. */
  readonly #points: Int32Array;
  readonly #starts: Int32Array;
  readonly #ends: Int32Array;
  /** By place in the rack, a bit for each rank from there on. */
  readonly #held = new Int32Array(64);

  constructor(trie: TileTrie) {
    const { length: kinds } = trie.tileOfRank;
    this.#trie = trie;
    this.#marks = new Marks(trie.wordCount);
    this.found = new Int32Array(trie.wordCount);
    this.notes = new Int32Array(trie.wordCount);
    this.#freeVisits = new Int32Array(trie.nodes.length + VISIT_FIELDS);
    this.#heldVisits = new Int32Array(trie.nodes.length + VISIT_FIELDS);
    this.#reached = new Int32Array(trie.nodes.length);
    this.#points = new Int32Array(kinds);
    this.#starts = new Int32Array(kinds);
    this.#ends = new Int32Array(kinds);
  }

  /** Finds the words of at least `least` tiles that the rack can spell, and returns how many. */
  collect(rack: Rack, values: Int32Array, least: number): number {
    const { levels, nodes } = this.#trie;
    this.#firstWanted = least < levels.length ? levels[least] : nodes.length;
    this.#heldEnd = this.#reachedEnd = 0;
    this.#takeRack(rack.counts, values);
    // With over 32 kinds of tile, ranks share bits, and every child must be looked at.
    const hasOwnBits = values.length <= 32;
    if (rack.blanks > 0 || !hasOwnBits) this.#walkFreely(rack.blanks, hasOwnBits);
    else this.#hold(0, 0, 0);
    this.#walkHeld();
    this.#noteWords(rack.blanks);
    return this.#marks.takeAll(this.found);
  }

  #takeRack(counts: Int32Array, values: Int32Array): void {
    const { tileOfRank } = this.#trie;
    const held = this.#held;
    let size = 0;
    for (let rank = 0; rank < tileOfRank.length; rank++) {
      const count = counts[tileOfRank[rank]];

      this.#points[rank] = values[tileOfRank[rank]];
      this.#starts[rank] = size;
      for (let i = 0; i < count; i++) held[size++] = 1 << rank;
      this.#ends[rank] = size;
    }
    held[size] = 0;
    for (let place = size - 1; place > 0; place--) held[place - 1] |= held[place];
  }

  /** Keeps a node if it has words that are long enough. */
  #reach(node: number, note: number): void {
    const end = this.#reachedEnd;
    this.#reached[end] = node;
    this.#reached[end + 1] = note;
    const isWanted = isNonZero(this.#trie.nodes[node + LABEL] >> 8) &
      this.#firstWanted - node - 1 >>> 31;
    this.#reachedEnd = end + 2 * isWanted;
  }

  /** Queues a node for the walk with no blank, if the rack reaches any of its children. */
  #hold(node: number, place: number, note: number): void {
    const visits = this.#heldVisits;
    const end = this.#heldEnd;
    const open = this.#trie.nodes[node + CHILD_BITS] & this.#held[place];
    visits[end + NODE] = node;
    visits[end + OPEN] = open;
    visits[end + PLACE] = place;
    visits[end + NOTE] = note;
    this.#heldEnd = end + VISIT_FIELDS * isNonZero(open);
  }

  /** Tries every child, for as long as a blank is left. Real tiles are spent first. */
  #walkFreely(allBlanks: number, hasOwnBits: boolean): void {
    const { nodes, tileOfRank } = this.#trie;
    const visits = this.#freeVisits;
    visits[OPEN] = allBlanks;
    for (let at = 0, end = VISIT_FIELDS; at < end; at += VISIT_FIELDS) {
      const node = visits[at + NODE];
      const note = visits[at + NOTE];
      const standInShift = blanksIn(note) === 0 ? SCORE_BITS : SCORE_BITS + 8;
      const last = nodes[node + NODE_FIELDS + FIRST_CHILD];
      for (let child = nodes[node + FIRST_CHILD]; child < last; child += NODE_FIELDS) {
        const rank = nodes[child + LABEL] & 0xff;
        const from = Math.max(visits[at + PLACE], this.#starts[rank]);
        const real = from - this.#ends[rank] >>> 31;
        const blanks = visits[at + OPEN] - 1 + real;
        if (blanks < 0) continue;
        const next = note + (this.#points[rank] & -real) |
          tileOfRank[rank] + 1 << standInShift & real - 1;
        this.#reach(child, next);
        if (blanks === 0 && hasOwnBits) this.#hold(child, from + real, next);
        else {
          visits[end + NODE] = child;
          visits[end + OPEN] = blanks;
          visits[end + PLACE] = from + real;
          visits[end + NOTE] = next;
          end += VISIT_FIELDS;
        }
      }
    }
  }

  /** With no blank left, the bits lead straight to the children that the rack can reach. */
  #walkHeld(): void {
    const { nodes } = this.#trie;
    const visits = this.#heldVisits;
    const reached = this.#reached;
    const starts = this.#starts;
    const points = this.#points;
    const held = this.#held;
    const firstWanted = this.#firstWanted;
    let reachedEnd = this.#reachedEnd;
    for (let at = 0, end = this.#heldEnd; at < end; at += VISIT_FIELDS) {
      const node = visits[at + NODE];
      const bits = nodes[node + CHILD_BITS];
      const first = nodes[node + FIRST_CHILD];
      const place = visits[at + PLACE];
      const note = visits[at + NOTE];
      for (let open = visits[at + OPEN]; open !== 0; open &= open - 1 | 0) {
        const rank = lowestBit(open);
        const child = first + NODE_FIELDS * bitCount(bits & ~open & (open - 1 | 0)) | 0;
        const next = Math.max(place, starts[rank]) + 1 | 0;
        reached[reachedEnd] = visits[end + NODE] = child;
        reached[reachedEnd + 1] = visits[end + NOTE] = note + points[rank] | 0;
        reachedEnd += isNonZero(nodes[child + LABEL] >> 8) << 1 & firstWanted - child - 1 >> 31;
        visits[end + PLACE] = next;
        end += VISIT_FIELDS *
          isNonZero(visits[end + OPEN] = nodes[child + CHILD_BITS] & held[next]);
      }
    }
    this.#reachedEnd = reachedEnd;
  }

  #noteWords(blanks: number): void {
    const { nodes, words } = this.#trie;
    const reached = this.#reached;
    const { notes } = this;
    const marks = this.#marks;
    // This pass has no branch, so its loads overlap. The load from `words` is only a prefetch.
    const ranges = this.#heldVisits;
    const count = this.#reachedEnd;
    for (let at = 0; at < count; at += 2) {
      const first = ranges[at] = nodes[reached[at] + FIRST_WORD] * WORD_FIELDS;
      ranges[at + 1] = first + (nodes[reached[at] + LABEL] >> 8) * WORD_FIELDS;
      reached[at] = words[first + NUMBER];
    }
    for (let at = 0; at < count; at += 2) {
      const note = reached[at + 1];
      for (let word = ranges[at]; word < ranges[at + 1]; word += WORD_FIELDS) {
        const first = words[word + FIRST_FOUR];
        const next = words[word + NEXT_FOUR];
        let places = blanks > 0 ? lastPlace(first, next, note >> SCORE_BITS & 0xff, 0) : 0;
        if (blanks > 1) places |= lastPlace(first, next, note >> SCORE_BITS + 8 & 0xff, places);
        notes[words[word + NUMBER]] = note & SCORE_MASK | places << SCORE_BITS;
        marks.add(words[word + NUMBER]);
      }
    }
  }
}

// Move generation by anagram hashing, best bound first. No word graph is built.
//
// The *strip* is the board's rows and columns in one line, and a *gap* an empty square of it. A
// gap's *cross-check* is the tiles that make a word the other way. An *anchor* is a place at which
// a word joins the board, and a *span* a stretch over an anchor that one word could fill. The
// *hand* is the rack with each *part* of it that could be spent; the rest is the *leave*.
//
// Each span gets a *bound* on its score plus the worth of a leave. From the highest bound down, each
// part that could reach the worst move on the *shortlist* is looked up with the span's tiles, and
// its anagrams are held to the cross-checks and scored, until no bound reaches that move. Always: no
// move beats its span's bound, a move has just one span and one part, values are whole tenths, and
// the word table is only read.
//
// With CAT at 8G and the rack ESX, the span 8G-8J has one gap and the key C+A+T. Its bound is 13,
// for the X. Adding the key of S finds ACTS, CAST, CATS and SCAT, and only CATS agrees with the
// board, for 6. If one move is wanted, no span with a bound below 6 is tried after that.

import type { Board } from "../board.ts";
import { type Squares, squaresOf } from "../layout.ts";
import type { ScoredAction } from "../move.ts";
import { BLANK, EMPTY } from "../notation.ts";
import type { BoardRules } from "../rules.ts";
import { Anagrams } from "./anagrams.ts";
import { type Appraiser, Hand, HOPELESS, TENTHS } from "./hand.ts";
import { Placer } from "./placer.ts";
import { type Found, NO_WORD, Shortlist } from "./shortlist.ts";
import { Sieve } from "./sieve.ts";
import { NO_SPAN, shelfOf, SHELVES, Spans } from "./spans.ts";
import { Strip } from "./strip.ts";
import type { WordTable } from "./word_table.ts";

/** A sieve takes as long to make as this many searches. */
const SEARCHES_UNSIEVED = 500;

/** How moves are valued, beyond their scores. */
export interface Valuation {
  appraise: Appraiser;
  /** The most tiles in an exchange, or 0 for no exchanges. */
  mostExchanged: number;
}

/** The strip after one of several moves from the same board. */
export interface Fork {
  state: Int32Array;
  /** The lines that the move has changed, and the rest. */
  changed: number[];
  unchanged: number[];
  /** For the reply. */
  mostExchanged: number;
}

/** One searcher's scratch space. Many may share a word table. */
export class MoveGenerator {
  readonly words: WordTable;
  readonly strip: Strip;
  readonly #squares: Squares;
  readonly #hand: Hand;
  readonly #spans: Spans;
  readonly #anagrams: Anagrams;
  readonly #placer: Placer;
  /** By line, among forks: every move there of at least this value is known. */
  readonly #floors: Int32Array;
  #searches = 0;

  constructor(rules: BoardRules, words: WordTable) {
    const hand = this.#hand = new Hand(rules.bag.tiles, words);
    const strip = this.strip = new Strip(rules, words);
    this.words = words;
    this.#floors = new Int32Array(strip.length);
    this.#squares = squaresOf(rules);
    this.#spans = new Spans(strip, hand, rules.bonus);
    this.#anagrams = new Anagrams(words, rules.bag.tiles.length);
    this.#placer = new Placer(strip, hand, this.#spans.bestFit, this.#anagrams, rules);
  }

  best(board: Board, limit: number, valuation?: Valuation): ScoredAction[] {
    this.strip.take(board.cells);
    return this.bestOnStrip(board.rack, limit, valuation);
  }

  /** The best moves on the strip as it stands. */
  bestOnStrip(rack: readonly number[], limit: number, valuation?: Valuation): ScoredAction[] {
    this.#take(rack, valuation?.appraise);
    const shortlist = this.#startList(limit, valuation?.mostExchanged ?? 0);
    this.#search(this.strip.lines, shortlist);
    return shortlist.best(this.words).map((found) => this.#actionOf(found, Boolean(valuation)));
  }

  /** The best move of one rack on each fork. What is found in an unchanged line serves them all. */
  bestOnEach(
    forks: readonly Fork[],
    rack: readonly number[],
    appraise: Appraiser,
  ): (ScoredAction | undefined)[] {
    const { strip } = this;
    const floors = this.#floors;
    const known: [line: number, found: Found][] = [];
    for (const line of strip.lines) floors[line] = -HOPELESS;
    this.#take(rack, appraise);
    return forks.map(({ state, changed, unchanged, mostExchanged }) => {
      strip.state.set(state);
      const shortlist = this.#startList(1, mostExchanged);
      for (const [line, found] of known) {
        if (found.value >= shortlist.least && !changed.includes(line)) shortlist.add(found);
      }
      this.#search(changed, shortlist);
      const unknown = unchanged.filter((line) => floors[line] > shortlist.least);
      if (unknown.length > 0) this.#search(unknown, shortlist);
      for (const line of unknown) floors[line] = shortlist.least;
      for (const found of shortlist.wanted) {
        const line = strip.lineOf(found.start);
        if (unknown.includes(line)) known.push([line, found]);
      }
      const [best] = shortlist.best(this.words);
      return best && this.#actionOf(best, true);
    });
  }

  /** In tenths, what it is worth to keep some tiles. */
  worthOf(kept: readonly number[], { appraise }: Valuation): number {
    this.#hand.take(kept, appraise);
    return this.#hand.worths[0];
  }

  #take(rack: readonly number[], appraise?: Appraiser): void {
    if (++this.#searches === SEARCHES_UNSIEVED && this.strip.hasExactFits) {
      this.strip.use(this.#hand.sieve = this.#anagrams.sieve = new Sieve(this.words));
    }
    this.#hand.take(rack, appraise);
  }

  /** A shortlist with the exchanges in it. */
  #startList(limit: number, mostExchanged: number): Shortlist {
    const { parts, worths, sizes } = this.#hand;
    const shortlist = this.#placer.shortlist = new Shortlist(limit);
    for (let part = 1; mostExchanged > 0 && part < parts; part++) {
      const value = worths[part];
      if (value < shortlist.least || sizes[part] > mostExchanged) continue;
      shortlist.add({ value, score: 0, part, word: NO_WORD, start: 0, blanks: 0 });
    }
    return shortlist;
  }

  #search(lines: readonly number[], shortlist: Shortlist): void {
    const { centre, isSymmetric } = this.#squares;
    const { codes, placeOf, firstDown } = this.strip;
    const isEmpty = codes[placeOf[centre]] === EMPTY;
    if (isEmpty && isSymmetric) lines = lines.filter((line) => line < firstDown);
    this.#spans.list(lines, isEmpty ? centre : -1, shortlist.least);
    const { firstOnShelf, nextOnShelf, bounds, starts, lengths } = this.#spans;
    for (let shelf = SHELVES - 1; shelf >= 0; shelf--) {
      if (firstOnShelf[shelf] === NO_SPAN) continue;
      if (shelf < shelfOf(shortlist.least)) return;
      for (let span = firstOnShelf[shelf]; span !== NO_SPAN; span = nextOnShelf[span]) {
        if (bounds[span] >= shortlist.least) this.#placer.fill(starts[span], lengths[span]);
      }
    }
  }

  #actionOf(found: Found, isValued: boolean): ScoredAction {
    const action = this.#unvalued(found);
    if (isValued) action.value = found.value / TENTHS;
    return action;
  }

  #unvalued({ score, part, word, start, blanks }: Found): ScoredAction {
    const hand = this.#hand;
    const kept = hand.tilesOf(hand.parts - 1 - part);
    if (word === NO_WORD) return { exchange: hand.tilesOf(part), score, kept };
    const { letters } = this.words;
    const { squareAt, firstDown } = this.strip;
    const codes: number[] = [];
    for (let i = 0; i < letters[word]; i++) {
      codes.push(letters[word + 1 + i] + (blanks >> i & 1) * BLANK);
    }
    return { square: squareAt[start], isDown: start >= firstDown, codes, score, kept };
  }
}

// The anagrams and subanagrams of a rack, from a trie of alphagrams.
//
// A tile's *rank* is its place by rarity in the list, and a word's *alphagram* is its tiles by rank,
// so anagrams share a node. The *walk* follows only the children that the rack, or a blank, can pay
// for, and carries a *note* of the score so far. The first few racks scan the list instead, which
// is cheaper than building the trie. Always: words are numbered alphabetically, so a bit set of
// *marks* and one counting pass by score put plays in order; and real tiles are spent before blanks.
//
// If C is rarer than T, and T than A, then ACT and CAT lie at C-T-A and AT at T-A. The rack TA?
// pays for T-A with its own tiles, scoring 2, and for C-T-A with the blank as C, also scoring 2.

import { refusal, wholeNumber } from "../../base/errors.ts";
import { type Dictionary, lexiconOf } from "../../dictionary/dictionary.ts";
import { findHooks, type Hooks } from "../../dictionary/hooks.ts";
import { letterFilter, type LetterOptions } from "../../dictionary/letter_filter.ts";
import type { Lexicon } from "../../dictionary/lexicon.ts";
import { Pattern } from "../../dictionary/pattern.ts";
import type { LanguageOptions } from "../../text/languages.ts";
import { trimPadding } from "../../text/letters.ts";
import { allowsEntry, allowsNames, missingLetters, wordsIn } from "../playable.ts";
import { type Rack, RackReader } from "../tiles/rack_reader.ts";
import { checkTileSet, type TileSet, tileSet } from "../tiles/tile_set.ts";
import { NOT_TILES, Tiler } from "../tiles/tiler.ts";
import { Ranking, Scorer } from "./ranking.ts";
import { fitsInNotes, TileTrie, TrieWalk } from "./tile_trie.ts";
import { type Play, PlayMaker, type TileWords, wordsUpTo, wordsWithin } from "./tile_words.ts";

/** What a solver plays with. */
export interface RackSolverOptions extends LanguageOptions {
  /** Default: the tiles of `lang`, or else English. */
  tiles?: TileSet;
  /** Allows entries that a lower-case list has only with capitals. */
  names?: boolean;
}

/** Which plays to list. */
export interface PlayOptions extends LetterOptions {
  /** Words of any length, not only those that use every tile. */
  all?: boolean;
  /** Letters on the board that the word must run through, side by side. */
  through?: string;
  /** A pattern of `?`, `*` and `[abc]` that the word must fit. */
  pattern?: string;
  /** The fewest letters. */
  minLength?: number;
  /** The most letters. */
  maxLength?: number;
  /** The most plays. */
  limit?: number;
}

/** Building the index costs about as much as this many scans of the list. */
const SCANS_BEFORE_INDEX = 3;

interface Index {
  walk: TrieWalk;
  maker: PlayMaker;
}

/** What solvers with the same settings share, until a word is added. */
interface Shared {
  scans: number;
  /** The longest word in the trie, in tiles. */
  reach: number;
  index?: Index;
}

const newShared = (): Shared => ({ scans: 0, reach: 0, index: undefined });

/**
 * Finds and scores the words that a rack can make. The first few racks scan the list; after that
 * an index is built. It follows the dictionary as words are added.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary, RackSolver } from "wordlink";
 *
 * const solver = new RackSolver(new Dictionary(["zzz", "quiz", "it"]));
 * assert.deepEqual(solver.plays("z??"), [
 *   { word: "zzz", score: 10, tiles: ["z", "z", "z"], blanks: [1, 2] },
 * ]);
 * assert.equal(solver.plays("zit", { through: "qu", all: true })[0].word, "quiz");
 * ```
 */
export class RackSolver {
  readonly #dictionary: Dictionary;
  readonly #tiler: Tiler;
  readonly #reader: RackReader;
  readonly #names: boolean;
  readonly #ranking = new Ranking();
  readonly #scorer: Scorer;
  readonly #indexKey: string;

  /** Prepares to solve racks with the dictionary's words. */
  constructor(dictionary: Dictionary, { lang, tiles, names }: RackSolverOptions = {}) {
    const set = tiles ?? tileSet(lang);
    if (tiles) checkTileSet(tiles, lang);
    this.#dictionary = dictionary;
    this.#tiler = new Tiler(set, lang);
    this.#reader = new RackReader(this.#tiler);
    this.#names = allowsNames({ lang, names });
    this.#scorer = new Scorer(set, this.#ranking);
    this.#indexKey = `racks ${lang} ${this.#names} ${set.map((tile) => tile.letters).join(" ")}`;
  }

  /**
   * The plays of a rack such as `retin??`, by falling score and then alphabetically.
   *
   * @throws {WordlinkError} If the rack is empty, has an unknown tile, or has over 21.
   */
  plays(rack: string, options: PlayOptions = {}): Play[] {
    const { maker, limit } = this.#rank(rack, options);
    return this.#ranking.plays(maker, limit);
  }

  /** As `plays`, but made one at a time, for racks that have millions. */
  eachPlay(rack: string, options: PlayOptions = {}): Iterable<Play> {
    const { maker, limit } = this.#rank(rack, options);
    return this.#ranking.eachPlay(maker, limit);
  }

  /** Whether the word is a legal play, given the right tiles. */
  isPlay(word: string): boolean {
    const lexicon = lexiconOf(this.#dictionary);
    const tiler = this.#tiler;
    return lexicon.find(trimPadding(word), tiler.lang).some((id) =>
      tiler.tile(lexicon.entries.spell(id, tiler.speller)) !== NOT_TILES &&
      allowsEntry(lexicon, id, this.#names)
    );
  }

  /**
   * The verdict on a challenged play: whether all of its words, parted by spaces or commas, are
   * legal. It does not tell which one failed.
   *
   * @throws {WordlinkError} If there is no word.
   */
  judge(play: string): { words: string[]; valid: boolean } {
    const words = wordsIn(play);
    if (words.length === 0) throw refusal("bad-word", "Give the words that were challenged.");
    return { words, valid: words.every((word) => this.isPlay(word)) };
  }

  /** The letters that extend a word at either end, leaving out names as `plays` does. */
  hooks(word: string): Hooks {
    const lexicon = lexiconOf(this.#dictionary);
    const counts = (id: number): boolean => allowsEntry(lexicon, id, this.#names);
    return findHooks(lexicon, word, { lang: this.#tiler.lang, counts });
  }

  /** The letters that many entries have and no tile has: a sign of the wrong `lang`. */
  missingLetters(): string[] {
    return missingLetters(lexiconOf(this.#dictionary), this.#tiler);
  }

  /** Fills the ranking with the rack's plays. */
  #rank(text: string, options: PlayOptions): { maker: PlayMaker; limit: number } {
    const rack = this.#reader.read(text, options.through);
    const limit = wholeNumber("limit", options.limit ?? Infinity, { least: 0 });
    const lexicon = lexiconOf(this.#dictionary);
    const least = options.all ? rack.through.length + 1 : rack.size;
    const index = this.#indexFor(lexicon, rack);
    const tiler = this.#tiler;
    const maker = index?.maker ??
      new PlayMaker(wordsWithin(lexicon, tiler, this.#names, rack), lexicon.entries, tiler);
    const passes = this.#filter(lexicon, maker.words, options);
    const { rows } = maker.words;
    const scorer = this.#scorer;
    if (!index) {
      this.#ranking.reset(rows.count);
      for (let word = 0; word < rows.count; word++) {
        if (rows.length(word) >= least && (!passes || passes(word))) scorer.rank(rows, word, rack);
      }
      return { maker, limit };
    }
    const { found } = index.walk;
    const count = index.walk.collect(rack, scorer.values, least);
    this.#ranking.reset(count);
    if (!passes && fitsInNotes(rack)) this.#ranking.takeNoted(index.walk, count);
    else {
      for (const word of found.subarray(0, count)) {
        if (!passes || passes(word)) scorer.rank(rows, word, rack);
      }
    }
    return { maker, limit };
  }

  /** An index that reaches the rack's size, unless a scan is still the cheaper. */
  #indexFor(lexicon: Lexicon, rack: Rack): Index | undefined {
    const shared = lexicon.derived<Shared>(this.#indexKey, newShared);
    if (rack.size <= shared.reach) return shared.index;
    if (shared.scans++ < SCANS_BEFORE_INDEX) return undefined;
    const tiler = this.#tiler;
    shared.scans = 0;
    shared.reach = Math.max(rack.size, 7);
    const words = wordsUpTo(lexicon, tiler, this.#names, shared.reach);
    return shared.index = {
      walk: new TrieWalk(new TileTrie(words.rows, tiler.set.length)),
      maker: new PlayMaker(words, lexicon.entries, tiler),
    };
  }

  #filter(
    { entries }: Lexicon,
    words: TileWords,
    options: PlayOptions,
  ): ((word: number) => boolean) | undefined {
    const { pattern, minLength = 0, maxLength = Infinity } = options;
    const { speller } = this.#tiler;
    const passes = letterFilter(options, speller);
    if (pattern === undefined && minLength === 0 && maxLength === Infinity && !passes) {
      return undefined;
    }
    const shape = new Pattern(pattern ?? "*", speller);
    return (word) => {
      const length = entries.spell(words.entryOf[word], speller);
      return length >= minLength && length <= maxLength && shape.matches(speller.letters, length) &&
        (!passes || passes(speller.letters, length));
    };
  }
}

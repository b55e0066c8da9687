import { splitHead } from "../../base/collections.ts";
import { Random } from "../../base/random.ts";
import { oneLine } from "../../text/display.ts";
import { fold, type LanguageCode, type LanguageOptions } from "../../text/languages.ts";
import { isPossessive } from "../../text/letters.ts";
import { isOffensive, unwelcomeWords } from "../../text/offensive.ts";
import type { Entries, Entry } from "../../wordlist/entries.ts";
import type { EntryGroup } from "../../wordlist/group.ts";
import { type Card, Deal } from "./deal.ts";
import { answerOf, gridLetters } from "../grid_letters.ts";
import { cluedEntry, type Clues, senseOf } from "./lending.ts";
import { type Copy, laterCopyOf } from "./seeds.ts";

/** Words outside these lengths make poor puzzles. */
const SHORTEST_GOOD = 3;
const LONGEST_GOOD = 12;
/** So many words tell how long a list's words are. */
const SAMPLE_SIZE = 500;
/** A mix of lengths leans on the few short words, so it takes a larger sample. */
const SAMPLE_SIZE_FOR_MIX = 5000;
/** A list is thinned only if that leaves words for so many puzzles. */
const LEAST_PUZZLES_FOR_MIX = 10;

/** What a grid can hold. */
export interface Room {
  /** The most letters in one word. */
  longest: number;
  /** The letters of all the words, above which it is hard to fill. */
  letters: number;
  /** So many are put up with, if that lets every word of somebody's list have its turn. */
  mostLetters: number;
  /** Whether some long words should come too, where it has room mostly for short ones. */
  wantsMix?: boolean;
}

const UNLIMITED: Room = { longest: Infinity, letters: Infinity, mostLetters: Infinity };

export interface PickOptions extends LanguageOptions {
  /** The words in a puzzle. */
  count: number;
  /** Words never to draw. */
  avoid?: readonly string[];
  /** Absent if the grid is sized to suit the words. */
  room?: Room;
  /** In place of the entries' own. Only words that have one are drawn, and no two with the same. */
  clues?: Clues;
}

/** Synonyms have one key, so a deal has only one of them. */
interface WordCard extends Card {
  entry: Entry;
  /** As it stands in a grid. */
  text: string;
}

/**
 * Draws words for puzzles from a group of a list's entries. The copies of a run repeat no word
 * until all are used, yet a copy's words depend on its seed alone: `s-3` gets the third hand of a
 * deal that opens with the words of `s`, whatever `s` itself ends in.
 */
export class WordPicker {
  readonly #entries: Entries;
  readonly #ids: Int32Array;
  readonly #lang?: LanguageCode;
  readonly #avoid: Set<string>;
  readonly #count: number;
  readonly #clues?: Clues;
  /** The key of each word that was seen and may have synonyms. */
  readonly #senses = new Map<string, string>();
  readonly #skipsRare: boolean = true;
  /** Whether some choice of words could crowd the grid. */
  readonly #isTight: boolean;
  /** Set if words that would fit alone are left out, since full puzzles could not use them up. */
  readonly lengthLimit?: number;
  readonly #longest: number;
  /** Of the words of each length, this share of as many are drawn as of those a letter shorter. */
  readonly #keptPerLetter: number = 1;
  #latest?: { first: string; deal: Deal<WordCard> };

  constructor(entries: Entries, group: EntryGroup, options: PickOptions) {
    const { lang, count, avoid = [], room = UNLIMITED, clues } = options;
    this.#entries = entries;
    this.#ids = group.ids();
    this.#lang = lang;
    this.#count = count;
    this.#clues = clues;
    // Nobody chose the built-in list's words, so the mildly rude and the poor ones stay out too.
    const mild = entries.isBuiltIn ? unwelcomeWords() : [];
    this.#avoid = new Set([...mild, ...avoid].map((word) => fold(word, "en")));
    this.#longest = Math.min(room.longest, entries.isBuiltIn ? LONGEST_GOOD : Infinity);
    this.#isTight = count * this.#longest > room.letters;
    if (entries.isTheme) this.#skipsRare = this.#sample(count).lengths.length === count;
    if (this.#isTight && room.wantsMix) this.#keptPerLetter = this.#thinningFor(room);
    const isCut = this.#isTight && this.#keptPerLetter === 1;
    this.lengthLimit = isCut ? this.#lengthLimitFor(room) : undefined;
    this.#longest = this.lengthLimit ?? this.#longest;
  }

  /** Up to `count` words that fit the grid and are neither possessive nor offensive, sorted. */
  pick(seed: string): Entry[] {
    const copies: Copy[] = [];
    let first = seed;
    while (first !== this.#latest?.first) {
      const later = laterCopyOf(first);
      if (!later) break;
      copies.push(later);
      first = later.first;
    }
    let hand = this.#dealOf(first).hand(0);
    for (const { first, copy } of copies.reverse()) hand = this.#dealOf(first, hand).hand(copy);
    return hand.toSorted((a, b) => a.text < b.text ? -1 : 1).map(({ entry }) => entry);
  }

  /** Some more words, to stand in for any of a seed's that will not do, but no synonyms of those. */
  spares(seed: string, round: number, beside: readonly Entry[]): Entry[] {
    const [cards] = splitHead(this.#shuffledCards(`${seed} spares ${round}`), 2 * this.#count);
    const senseIn = ({ word }: Entry): string | undefined => this.#senses.get(oneLine(word));
    const taken = new Set(beside.map(senseIn));
    return cards.map(({ entry }) => entry).filter((entry) => {
      const sense = senseIn(entry);
      return !sense || (!taken.has(sense) && taken.add(sense));
    });
  }

  #dealOf(first: string, opening?: readonly WordCard[]): Deal<WordCard> {
    if (this.#latest?.first !== first) {
      const options = { seed: first, size: this.#count, isBalanced: this.#isTight, opening };
      this.#latest = { first, deal: new Deal(this.#shuffledCards(first), options) };
    }
    return this.#latest.deal;
  }

  /** The lengths of some words, from the shortest, and the share of the list that was seen for them. */
  #sample(size: number): { lengths: number[]; share: number } {
    const sample = new Map<string, number>();
    let seen = 0;
    for (const id of this.#shuffledIds(new Random("sample"))) {
      seen++;
      const card = this.#cardOf(id);
      if (card && !card.isLate && sample.set(card.key, card.length).size === size) break;
    }
    return { lengths: [...sample.values()].sort((a, b) => a - b), share: seen / this.#ids.length };
  }

  /** The least thinning of the longer words that suits the grid, or 1 if the list is too short for any. */
  #thinningFor(room: Room): number {
    const { lengths, share } = this.#sample(SAMPLE_SIZE_FOR_MIX);
    for (let kept = 1; kept > 0; kept -= 0.02) {
      const weights = lengths.map((length) => kept ** (length - SHORTEST_GOOD));
      const words = weights.reduce((a, b) => a + b, 0);
      if (words < share * this.#count * LEAST_PUZZLES_FOR_MIX) break;
      const letters = weights.reduce((sum, weight, i) => sum + weight * lengths[i], 0);
      if (letters / words * this.#count <= room.letters) return kept;
    }
    return 1;
  }

  /** If the list's words are on average too long for the grid, the length up to which they suit. */
  #lengthLimitFor(room: Room): number | undefined {
    const { lengths, share } = this.#sample(SAMPLE_SIZE);
    let letters = lengths.reduce((a, b) => a + b, 0);
    const exceeds = (most: number): boolean => letters * this.#count > most * lengths.length;
    if (!exceeds(this.#entries.isBuiltIn ? room.letters : room.mostLetters)) return undefined;
    // Enough must be left for a puzzle, with some to spare if the sample could mislead.
    const fewest = Math.min(this.#count, 3 + 2 * this.#count * share);
    let limit: number | undefined;
    while (exceeds(room.letters)) {
      const shorter = lengths.indexOf(lengths.at(-1)!);
      if (shorter < fewest) break;
      for (const length of lengths.splice(shorter)) letters -= length;
      limit = lengths.at(-1);
    }
    return limit;
  }

  *#shuffledCards(seed: string): Generator<WordCard> {
    for (const id of this.#shuffledIds(new Random(`${seed} pick`))) {
      const card = this.#cardOf(id);
      if (card) yield card;
    }
  }

  /** Undefined if the entry is never drawn. */
  #cardOf(id: number): WordCard | undefined {
    const entries = this.#entries;
    const lang = this.#lang;
    const clue = this.#clues?.get(id);
    const isRare = !entries.isCommon(id);
    if ((isRare && this.#skipsRare) || (this.#clues && !clue)) return undefined;
    if (entries.isSecondName(id)) return undefined;
    const entry = cluedEntry(entries, id, lang, this.#clues);
    const { word } = entry;
    const letters = gridLetters(answerOf(word), lang);
    const { length } = letters;
    const shortest = entries.isBuiltIn ? SHORTEST_GOOD : 1;
    if (length < shortest || length > this.#longest || isPossessive(word)) return undefined;
    if (isOffensive(word, lang) || this.#avoid.has(fold(word, "en"))) return undefined;
    const kept = this.#keptPerLetter ** (length - SHORTEST_GOOD);
    if (kept < 1 && new Random(word).fraction() >= kept) return undefined;
    // Poor words come last, but in a tight grid the long ones could not all come together.
    const isLate = isRare || length < SHORTEST_GOOD || (length > LONGEST_GOOD && !this.#isTight);
    const text = letters.join("");
    const sense = clue && senseOf(clue);
    if (sense) this.#senses.set(oneLine(word), sense);
    return { entry, text, key: sense ?? text, length, isLate };
  }

  /** A shuffle that is worked out only as far as it is read. */
  *#shuffledIds(random: Random): Generator<number> {
    const ids = this.#ids;
    const moved = new Map<number, number>();
    for (let next = 0; next < ids.length; next++) {
      const chosen = next + random.below(ids.length - next);
      yield ids[moved.get(chosen) ?? chosen];
      moved.set(chosen, moved.get(next) ?? next);
      moved.delete(next);
    }
  }
}

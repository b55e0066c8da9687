// Decides what each word means: an override, a sense of its own, or its stem's.
import { memoize } from "../../lib/base/caching.ts";
import {
  closedUp,
  FORMS,
  inflected,
  keyOf,
  stemKey,
} from "../../lib/dictionary/definitions/records.ts";
import { pluralsOf } from "../../lib/dictionary/plurals.ts";
import { isOffensive } from "../../lib/text/offensive.ts";
import { clueFor, isSpoilt } from "./clues.ts";
import { isRude } from "./decency.ts";
import { linesOf } from "./glosses.ts";
import { readOverrides } from "./overrides.ts";
import { COMMON, type Listing, rankedSenses } from "./senses.ts";
import type { Entry } from "./shards.ts";
import { type Stem, stemFinder } from "./stems.ts";
import type { Vocabulary } from "./vocabulary.ts";
import type { Part, Sense } from "./wordnet.ts";

/** One sense of a word, and the others that its clue may fall back on. */
interface Reading {
  part?: Part;
  text: string;
  /** The text without any synonyms that were added to it. */
  line?: string;
  senses: Sense[];
}

const UNLISTED = 9;
/** SCOWL's size 50. */
const FAMILIAR = 4;
const SHORT_LINE = 50;
/** A clue that is a sentence, or has a gap, does not read as a definition. */
const RIDDLE =
  /^(it|its|they|you|your|what|where|this|these)\b|\b(it|this|these|them)\b|[_?!]|\bname (also means|sounds|starts)\b/i;

export class Definer {
  /** Each word's entry, and those of stems in a part of speech that is not their main one. */
  readonly entries = new Map<string, Entry>();
  readonly #senses: Map<string, Sense[]>;
  readonly #vocabulary: Vocabulary;
  readonly #overrides = readOverrides();
  readonly #stemsOf = stemFinder();
  /** WordNet's "back seat", under "backseat". */
  readonly #compounds: Map<string, string>;
  readonly #tried = new Set<string>();

  constructor(senses: Map<string, Sense[]>, vocabulary: Vocabulary) {
    this.#senses = senses;
    this.#vocabulary = vocabulary;
    const compounds = [...senses.keys()].filter((key) => /^\w{3,} \w{2,}$/.test(key));
    this.#compounds = new Map(compounds.map((key) => [closedUp(key), key]));
    for (const key of [...vocabulary.keys(), ...this.#overrides.keys()]) this.#define(key);
  }

  #rarity(key: string): number {
    return this.#vocabulary.get(key)?.rarity ?? UNLISTED;
  }

  #allSenses(key: string): Sense[] {
    return this.#senses.get(key) ?? this.#senses.get(closedUp(key)) ??
      this.#senses.get(this.#compounds.get(key) ?? "")?.filter(({ synset }) =>
        /noun|adj/.test(synset.part)
      ) ?? [];
  }

  /** What a word means in its own right, best first. */
  readonly #readings = memoize((key: string): Reading[] => {
    const overrides = this.#overrides.get(key) ?? [];
    if (isOffensive(key) || overrides[0]?.kind === "none") return [];
    const listing = this.#vocabulary.get(key) ?? { written: key, rarity: UNLISTED };
    // A theme's "black panther" is not WordNet's "Black Panther".
    const isThemesOwn = listing.clue && key.includes(" ") && !/[A-Z]/.test(listing.written);
    const senses = this.#allSenses(key).filter(({ written }) =>
      !(isThemesOwn && /[A-Z]\w* [A-Z]/.test(written))
    );
    const ranked = rankedSenses(senses, listing);
    const found = ranked.map((sense, i): Reading => {
      const { part } = sense.synset;
      const line = this.#plainLine(sense, listing);
      const rest = ranked.slice(i).filter(({ synset }) => synset.part === part);
      return { part, text: this.#withSynonyms(line, key, sense), line, senses: rest };
    });
    const written = overrides.flatMap((one) => one.kind === "text" ? [{ ...one, senses: [] }] : []);
    const readings = found.toSpliced(overrides[0]?.kind === "own" ? 1 : 0, 0, ...written);
    if (readings.length > 0 || !listing.clue) return readings;
    return [{ part: "noun", text: listing.clue, senses: [] }];
  });

  /** A gloss such as "five-toed pachyderm" gives way to a theme's clue in its topic. */
  #plainLine({ synset }: Sense, { topics }: Listing): string {
    const clue = topics?.get(synset.topic);
    return clue && !RIDDLE.test(clue) ? clue : linesOf(synset.gloss)[0];
  }

  /** "Be teeming" does not explain "teem", so a short line of that kind gains plainer words. */
  #withSynonyms(line: string, key: string, { synset }: Sense): string {
    const isCircular = line.length <= SHORT_LINE &&
      line.split("; ").every((clause) => isSpoilt(clause, [key]));
    if (!isCircular) return line;
    const meansMainlyThis = (senses: Sense[]): boolean =>
      senses.some((sense) => sense.synset === synset && sense.order === 0) && !senses.some(isRude);
    const synonyms = synset.words.filter((word) =>
      this.#rarity(word) <= COMMON && !isOffensive(word) && !isSpoilt(word, [key]) &&
      !isSpoilt(line, [word]) && meansMainlyThis(this.#allSenses(word)) &&
      this.#count(word, synset.part) * 2 >= this.#count(word)
    );
    return synonyms.length > 0 ? `${line}; ${synonyms.slice(0, 2).join(", ")}` : line;
  }

  #count(key: string, part?: Part): number {
    return this.#allSenses(key)
      .filter(({ synset, written }) =>
        (part ?? synset.part) === synset.part && !/[A-Z]/.test(written)
      )
      .reduce((sum, { count }) => sum + count, 0);
  }

  #readingFor({ form, stem }: Stem): Reading | undefined {
    return this.#readings(keyOf(stem)).find(({ part }) => part === (FORMS[form].part ?? part));
  }

  /** The stem that a word is most likely a form of. */
  #bestStem(key: string): Stem | undefined {
    const stems = this.#stemsOf(key);
    const usable = stems.filter((one) => this.#readingFor(one));
    const rank = (one: Stem): number =>
      2 * this.#rarity(one.stem) + (this.#readingFor(one) === this.#readings(one.stem)[0] ? 0 : 1) +
      (this.#isForm(one.stem) ? 2 * UNLISTED : 0) + (one.form === "v" ? 4 * UNLISTED : 0);
    return usable.toSorted((a, b) => rank(a) - rank(b))[0];
  }

  /** Whether a word that has senses of its own is still best known as a form of another. */
  readonly #isForm = memoize((key: string): boolean => {
    const override = this.#overrides.get(key)?.[0];
    if (override) return override.kind === "form";
    const [own] = this.#readings(key);
    const of = this.#bestStem(key);
    if (!own || !of) return !!of;
    // A theme's "scissors" and "fries" are things.
    if (of.form === "s" && this.#vocabulary.get(key)?.clue) return false;
    // "In a haughty manner" tells nothing to one who does not know "haughty".
    if ("lq".includes(of.form)) {
      return !!own.line && own.line.length < 45 && own.line.split(" ").includes(of.stem);
    }
    if (of.form === "v" || this.#rarity(of.stem) > this.#rarity(key) + 1) return false;
    const [count, stemCount] = [this.#count(key), this.#count(of.stem, FORMS[of.form].part)];
    if (own.senses.length === 0) return true;
    const { synset, written } = own.senses[0];
    if (/[A-Z]/.test(written)) return !/[A-Z]/.test(this.#vocabulary.get(key)?.written ?? "");
    if ("ps".includes(of.form)) return count < 3 || count < stemCount / 2;
    if ("ct".includes(of.form)) {
      return own.part !== "noun" ? count < 5 : count === 0 && stemCount > 20;
    }
    if (own.part === "verb") return count < stemCount / 10;
    // The tagged texts count "running" under "run", unless it is used as a noun or an adjective.
    const isThing = own.part === "noun" && [5, 6, 13, 20, 27].includes(synset.topic);
    return count < Math.max(isThing ? 0 : 1, stemCount / (isThing ? 40 : 12)) && stemCount > 0;
  });

  /** For a word such as "baked bean", of which a theme has only the plural. */
  #asSingular(key: string): Stem | undefined {
    if (this.#readings(key).length > 0 || this.#rarity(key) !== COMMON + 1) return undefined;
    const plurals = [...pluralsOf(key), `${key}s`];
    const stem = plurals.find((plural) => this.#vocabulary.get(plural)?.clue);
    return stem ? { form: "o", stem } : undefined;
  }

  #entryOf(answers: string[], { text, line, senses }: Reading): Entry {
    const isFamiliar = (word: string): boolean => this.#rarity(word) <= FAMILIAR;
    return { definition: text, clue: clueFor(answers, line ?? text, senses, isFamiliar) };
  }

  #formEntry(key: string, { form, stem }: Stem): Entry | undefined {
    const base = keyOf(stem);
    const reading = this.#readingFor({ form, stem });
    if (!reading) throw new Error(`"${key}" cannot be a form of "${stem}".`);
    const main = this.#define(base);
    const own = this.#entryOf([base], reading);
    const at = main?.definition === own.definition ? base : stemKey(form, base);
    if (at !== base) this.entries.set(at, own);
    const written = this.#vocabulary.get(base)?.written ?? stem;
    const entry = inflected(form, written, this.entries.get(at)!);
    if (entry.clue && isSpoilt(entry.clue, [key, base])) {
      const { clue } = inflected(form, written, this.#entryOf([key, base], reading));
      entry.clue = clue && !isSpoilt(clue, [key, base]) ? clue : undefined;
    }
    return { ...entry, of: { form, stem: written, at } };
  }

  #define(key: string): Entry | undefined {
    if (this.#tried.has(key)) return this.entries.get(key);
    this.#tried.add(key);
    const override = this.#overrides.get(key)?.[0];
    if (isOffensive(key) || override?.kind === "none") return undefined;
    const [own] = this.#readings(key);
    const of = override?.kind === "form"
      ? override.of
      : this.#isForm(key)
      ? this.#bestStem(key)
      : this.#asSingular(key);
    // A rude word is not to be explained as the form of a polite one.
    const all = this.#allSenses(key);
    if (!own && !override && all.length > 0 && all.every(isRude) && this.#rarity(key) > 1) {
      return undefined;
    }
    const entry = of ? this.#formEntry(key, of) : own && this.#entryOf([key], own);
    if (entry) this.entries.set(key, entry);
    return entry;
  }
}

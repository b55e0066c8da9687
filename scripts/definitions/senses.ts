// Ranks a word's senses by how likely a person is to mean each, with no sentence to go by.
import { SIZES } from "../scowl.ts";
import { decentSenses } from "./decency.ts";
import { linesOf } from "./glosses.ts";
import { linked, type Part, type Sense } from "./wordnet.ts";

export const COMMON = SIZES.indexOf(35);

/** WordNet's topic files. */
export const TOPICS = {
  act: 4,
  animal: 5,
  artifact: 6,
  body: 8,
  food: 13,
  location: 15,
  object: 17,
  person: 18,
  phenomenon: 19,
  plant: 20,
  time: 28,
};

/** The tagged texts are for adults, and have far more bearing than bears. */
const TOPIC_WEIGHTS: Record<number, number> = {
  [TOPICS.animal]: 5,
  [TOPICS.food]: 4,
  [TOPICS.plant]: 2,
  [TOPICS.body]: 2,
  [TOPICS.artifact]: 2,
  [TOPICS.object]: 2,
  [TOPICS.act]: 0.7,
};
const PART_WEIGHTS: Record<Part, number> = { noun: 1.5, adj: 1.5, verb: 1, adv: 0.8 };

/** How much likelier a sense is if a theme lists the word in that topic. */
const THEME_WEIGHT = 6;

/** What is known of a word apart from WordNet. */
export interface Listing {
  written: string;
  /** Its place among SCOWL's sizes. */
  rarity: number;
  /** The topics of the themes that a child would know it from, each with its clue there. */
  topics?: Map<number, string | undefined>;
  /** A theme's clue, for want of anything else. */
  clue?: string;
}

export function isName({ synset }: Sense): boolean {
  return linked(synset, "@i").length > 0;
}

function hasCapital({ written }: Sense): boolean {
  return /[A-Z]/.test(written);
}

/** Such as "He" for helium, and "OR" for Oregon. */
function isSymbol({ written }: Sense): boolean {
  return /^([A-Z]..?|\w*[A-Z]\w*[A-Z]\w*)$/.test(written);
}

/** What is made of a thing, or named for it, is seldom what its name first brings to mind. */
const SECONDARY =
  /^(the )?([\w-]+ ){0,5}(wood|flesh|fur|pelt) of\b|^the quantity|^(of|having) (a|the) .*\bcolor\b|\bresembl(es|ing) an? \w+$|^the syllable/;

/** An everyday word does not owe that to a species that neither a text nor a theme has. */
function topicWeight({ synset: { topic }, count }: Sense, { rarity, topics }: Listing): number {
  const weight = TOPIC_WEIGHTS[topic] ?? 1;
  if (rarity > COMMON + 1 || count > 0 || topics?.has(topic)) return weight;
  return topic === TOPICS.animal || topic === TOPICS.plant ? 0.8 : Math.min(weight, 1.4);
}

function weightOf(sense: Sense, listing: Listing, isTagged: boolean): number {
  const { synset, written, order, count } = sense;
  // WordNet orders only tagged senses. Among others, the better known have more links.
  const prior = Math.log(3 + synset.pointers.length) / 1.5 / (1 + order / (isTagged ? 2 : 8));
  const topic = topicWeight(sense, listing) ** (order === 0 || !isTagged ? 1 : 0.6);
  // A synset is most at home under its first word.
  const home = synset.words[0] === written ? 1 : count > 0 ? 0.7 : 0.4;
  const isNarrow = linked(synset, ";c").length > 0 && count === 0 ||
    linked(synset, ";u").some(({ words }) => /slang|archaism/.test(words[0]));
  const [line] = linesOf(synset.gloss);
  const isSecondary = SECONDARY.test(line) || line === `cause to ${written}`;
  const doubt = (isNarrow ? 0.6 : 1) * (isSecondary ? 0.2 : 1);
  return (count + prior) * topic * home * doubt * PART_WEIGHTS[synset.part];
}

/** The senses that may be given, best first. Names come only for a word that is one. */
export function rankedSenses(all: readonly Sense[], listing: Listing): Sense[] {
  const { written, topics } = listing;
  const isProper = /[A-Z]/.test(written);
  const usable = decentSenses(all).filter((sense) => linesOf(sense.synset.gloss).length > 0);
  const capitals = usable.filter(hasCapital);
  const senses = isProper && capitals.length > 0
    ? capitals
    : all.every(hasCapital)
    ? capitals.filter((sense) => !isName(sense) && !isSymbol(sense))
    : usable.filter((sense) => !hasCapital(sense));
  const parts = Map.groupBy(senses, ({ synset }) => synset.part);
  const score = (sense: Sense): number => {
    const total = parts.get(sense.synset.part)!.reduce((sum, { count }) => sum + count, 0);
    const theme = topics?.has(sense.synset.topic) ? THEME_WEIGHT : 1;
    // The other senses of a part of speech speak for its best one.
    return weightOf(sense, listing, total > 0) * theme + total / 2;
  };
  return senses.toSorted((a, b) => score(b) - score(a));
}

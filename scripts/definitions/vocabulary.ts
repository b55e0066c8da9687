// Gathers the words to define: the built-in list, the themes, and some names and compounds.
import { keyOf } from "../../lib/dictionary/definitions/records.ts";
import { namesOfSize, SIZES } from "../scowl.ts";
import { COMMON, isName, type Listing, TOPICS } from "./senses.ts";
import type { Sense } from "./wordnet.ts";

/** By key. */
export type Vocabulary = Map<string, Listing>;

const RARE = SIZES.indexOf(70);
const { animal, artifact, body, food, location, object, person, phenomenon, plant } = TOPICS;
const FOLDER = new URL("../../lib/dictionary/", import.meta.url);

/** The topic in which each of these themes means its words. */
const THEMES_OF_TOPICS: [number, string[]][] = [
  [animal, ["animals", "birds", "dinosaurs", "insects", "sea-life"]],
  [food, ["foods", "fruit", "vegetables"]],
  [plant, ["flowers", "trees"]],
  [body, ["body"]],
  [artifact, ["clothes", "house", "kitchen", "transport"]],
  [person, ["jobs"]],
  [object, ["geography", "space"]],
];

function linesIn(path: string): string[] {
  return Deno.readTextFileSync(new URL(path, FOLDER)).trim().split("\n");
}

/** Places and peoples, which a teacher's list may have. People's names are too ambiguous. */
function names(senses: Map<string, Sense[]>): string[] {
  return SIZES.filter((size) => size <= 50).flatMap(namesOfSize).filter((name) => {
    const first = senses.get(keyOf(name))?.find(({ written }) => written === name);
    return first && name.length > 3 &&
      (!isName(first) || [location, object].includes(first.synset.topic));
  });
}

/** Nouns of two words that are in the tagged texts, or are plain names for things in nature. */
function compounds(senses: Map<string, Sense[]>, isCommon: (key: string) => boolean): string[] {
  return [...senses].filter(([key, [{ synset, written, count }]]) => {
    if (synset.part !== "noun" || !/^[a-z]+ [a-z]+$/.test(key)) return false;
    return count > 0 || [animal, body, food, object, phenomenon].includes(synset.topic) &&
        synset.words[0] === key && written === key && key.split(" ").every(isCommon);
  }).map(([, [{ written }]]) => written);
}

export function readVocabulary(senses: Map<string, Sense[]>): Vocabulary {
  const [rarities] = linesIn("english/rarities.txt");
  const vocabulary: Vocabulary = new Map(
    linesIn("english/words.txt").map((written, i) => [written, { written, rarity: +rarities[i] }]),
  );
  const rarityOf = (key: string): number => vocabulary.get(key)?.rarity ?? Infinity;
  const isPlain = (key: string): boolean =>
    rarityOf(key) <= COMMON ||
    vocabulary.get(key)?.written === key &&
      !senses.get(key)?.some(({ written }) => written !== key);
  /** A name takes the place of a word that is spelt the same only if that is as rare as `least`. */
  function add(written: string, least: number): Listing {
    const key = keyOf(written);
    if (rarityOf(key) >= least) vocabulary.set(key, { written, rarity: COMMON + 1 });
    return vocabulary.get(key)!;
  }
  for (const word of names(senses)) add(word, RARE);
  for (const word of compounds(senses, (key) => rarityOf(key) <= COMMON)) add(word, RARE);
  for (const word of linesIn("english/everyday.txt")) add(word, COMMON + 1);
  for (
    const file of Array.from(Deno.readDirSync(new URL("themes", FOLDER)), ({ name }) => name).sort()
  ) {
    const topic = THEMES_OF_TOPICS.find(([, themes]) =>
      themes.includes(file.slice(0, -".txt".length))
    )?.[0];
    for (
      const [word, clue, mark] of linesIn(`themes/${file}`).slice(1).map((line) => line.split("\t"))
    ) {
      const listing = add(word, /[A-Z]/.test(word) ? COMMON + 2 : Infinity);
      const line = clue?.replace(
        /^(?!(North|South|East|West|Central|New) [A-Z])[A-Z][a-z]*\b/,
        (first) => isPlain(first.toLowerCase()) ? first.toLowerCase() : first,
      );
      if (topic && (mark !== "rare" || listing.rarity > COMMON)) {
        listing.topics = new Map([[topic, line], ...listing.topics ?? []]);
      }
      listing.clue ||= line;
    }
  }
  return vocabulary;
}

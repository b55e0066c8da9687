// Builds the built-in list from Debian's `scowl`: deno run -RW scripts/build_english.ts
import { otherNumberOf, pluralsOf } from "../lib/dictionary/plurals.ts";
import { THEME_NAMES, themeText } from "../lib/dictionary/themes.ts";
import { isOffensive } from "../lib/text/offensive.ts";
import { scowlFile, SIZES, wordsOfKinds } from "./scowl.ts";

/** The kinds of SCOWL's files, and the least rarity of each. The computer says only those up to 2. */
const SOURCES: [kinds: string[], leastRarity: number][] = [
  [["english", "american"], 0],
  [["british", "british_z", "canadian", "variant_1", "british_variant_1", "canadian_variant_1"], 3],
  [["variant_2", "variant_3", "british_variant_2", "canadian_variant_2"], 5],
];

/** Words that SCOWL files under abbreviations or with capitals, or lacks. Model-labelled. */
const EVERYDAY = `
  aa ab ae al ar aw bo ed el hm li mm mo oe op os
  abs alt app bio bot bro bros comp cos cosec dev gen guar hon intro lav mag maths max med morph nan
  ok para pend prelim psi rad rec stat tech therm trans tv vlog wifi`.trim().split(/\s+/);
const EVERYDAY_RARITY = 4;

const UNIT_SYMBOLS = new Set("csc csch dkl hhd kb lm ln lx mb mf".split(" "));
/** Words in their own right, though they look like the plural of a letter. */
const NOT_LETTER_PLURALS = new Set(["as", "is", "us", "es", "os"]);
const ONE_LETTER_WORDS = new Set(["a", "i", "o"]);

/** SCOWL gives nearly every name a plural, such as `Englishes`. Some names are no longer polite. */
const UNWANTED_NAMES = [
  /(ses|xes|hes|ies|isms)$/,
  /^(Christ|Islam|Lent|Talmud|Styrofoam|Mediterranean|Caribbean)s$/,
  /^(Negro|Eskimo|Nazi|Chicano|Britisher|Mons)/,
];

/** Themes in which even a name is counted, as in `Great Danes`, and those in which nothing is. */
const COUNTED_THEMES = ["animals", "dinosaurs", "foods"];
const UNCOUNTED_THEMES = ["capitals", "colors", "countries", "sports", "us-states"];
const SAYINGS = ["happily ever after", "once upon a time", "trick or treat", "first aid"];

function isPlainWord(word: string): boolean {
  if (!/^[a-z]+$/.test(word) || UNIT_SYMBOLS.has(word)) return false;
  if (word.length === 1) return ONE_LETTER_WORDS.has(word);
  return !/^.s$/.test(word) || NOT_LETTER_PLURALS.has(word);
}

const rarities = new Map<string, number>();
function add(entry: string, rarity: number): void {
  // English tiles and keyboards have no accents: "café" is played as "cafe".
  const word = entry.normalize("NFD").replace(/\p{M}/gu, "");
  if (isPlainWord(word)) rarities.set(word, Math.min(rarity, rarities.get(word) ?? rarity));
}

for (const [kinds, leastRarity] of SOURCES) {
  SIZES.forEach((size, rarity) => {
    for (const entry of wordsOfKinds(kinds, size)) add(entry, Math.max(rarity, leastRarity));
  });
}
for (const word of EVERYDAY) add(word, EVERYDAY_RARITY);

const words = [...rarities.keys()].sort();
const folder = new URL("../lib/dictionary/english/", import.meta.url);
Deno.mkdirSync(folder, { recursive: true });
Deno.writeTextFileSync(new URL("words.txt", folder), words.join("\n") + "\n");
Deno.writeTextFileSync(new URL("rarities.txt", folder), words.map((w) => rarities.get(w)).join(""));
// Shipping the lengths spares each run a scan of the list.
Deno.writeTextFileSync(
  new URL("lengths.txt", folder),
  words.map((word) => String.fromCharCode(0x30 + word.length)).join(""),
);

/** A theme's words, and the plurals or singulars of those that SCOWL cannot inflect. */
async function themeWords(theme: string): Promise<string[]> {
  const isCounted = (word: string): boolean =>
    COUNTED_THEMES.includes(theme)
      ? !rarities.has(word.toLowerCase()) && (word.includes(" ") || !/(s|sh|x)$/.test(word))
      : !UNCOUNTED_THEMES.includes(theme) && !SAYINGS.includes(word) &&
        /[ -][a-z]*[a-rt-z]$/.test(word);
  return (await themeText(theme)).trim().split("\n").slice(1)
    .flatMap((word) => isCounted(word) ? [word, ...otherNumberOf(word)] : [word]);
}

/** The compounds and names that only Word Link takes. */
async function everydayWords(): Promise<string[]> {
  const written = Deno.readTextFileSync(new URL("everyday_words.txt", import.meta.url)).split("\n")
    .filter((line) => /^[^#]/.test(line)).flatMap((line) => {
      const items = line.replace(/^\+ /, "").split(", ");
      return line.startsWith("+") ? items.flatMap((item) => [item, ...pluralsOf(item)]) : items;
    });
  const themed = (await Promise.all(THEME_NAMES.map(themeWords))).flat();
  const names = [10, 35, 40].flatMap((size) => scowlFile(`english-upper.${size}`))
    .filter((name) =>
      /^[A-Z][a-z]{3,}$/.test(name) && !UNWANTED_NAMES.some((unwanted) => unwanted.test(name))
    );
  const byKey = new Map<string, string>();
  for (const word of [...written, ...themed, ...names]) {
    const key = word.toLowerCase().replace(/[^a-z]/g, "");
    const isKnown = rarities.has(word.toLowerCase()) || byKey.has(key);
    if (!isKnown && !isOffensive(word)) byKey.set(key, word);
  }
  return [...byKey.keys()].sort().map((key) => byKey.get(key)!);
}

const everyday = await everydayWords();
Deno.writeTextFileSync(new URL("everyday.txt", folder), everyday.join("\n") + "\n");
console.log(`${words.length} words, and ${everyday.length} compounds and names`);

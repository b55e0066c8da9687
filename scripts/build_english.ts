// Builds the built-in list from Debian's `scowl`: deno run -RW scripts/build_english.ts
import { SIZES, wordsOfKinds } from "./scowl.ts";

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
console.log(`${words.length} words`);

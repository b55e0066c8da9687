// Builds the built-in list from Debian's `scowl`: deno run -RW scripts/build_english.ts
import { SIZES, wordsOfSize } from "./scowl.ts";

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
SIZES.forEach((size, rarity) => {
  for (const entry of wordsOfSize(size)) {
    // English tiles and keyboards have no accents: "café" is played as "cafe".
    const word = entry.normalize("NFD").replace(/\p{M}/gu, "");
    if (isPlainWord(word) && !rarities.has(word)) rarities.set(word, rarity);
  }
});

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

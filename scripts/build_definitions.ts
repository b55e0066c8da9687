// Builds the definitions from Debian's `wordnet-base`: deno run -RW scripts/build_definitions.ts
import { capitalised, type Form, inflected } from "../lib/dictionary/definitions/records.ts";
import { isOffensive } from "../lib/text/offensive.ts";
import { type Entry, writeShards } from "./definitions/shards.ts";
import { type Part, readIrregulars, readSenses } from "./definitions/wordnet.ts";

const words = Deno.readTextFileSync(new URL("../lib/dictionary/english/words.txt", import.meta.url))
  .trim().split("\n").filter((word) => !isOffensive(word));
const senses = readSenses();
const entries = new Map<string, Entry>();
for (const word of words) {
  const [best] = (senses.get(word) ?? [])
    .filter(({ written, synset }) => written === word && !isOffensive(synset.gloss))
    .sort((a, b) => b.count - a.count);
  if (!best) continue;
  const definition = best.synset.gloss.split(";")[0].replace(/\([^)]*\) ?/g, "").trim();
  if (!definition) continue;
  const clue = definition.toLowerCase().includes(word) ? undefined : capitalised(definition);
  entries.set(word, { definition, clue });
}
const ENDINGS: [Form, Part, RegExp, string[]][] = [
  ["p", "noun", /i?e?s$/, ["", "e", "y", "ie"]],
  ["s", "verb", /i?e?s$/, ["", "e", "y"]],
  ["g", "verb", /ing$/, ["e", ""]],
  ["d", "verb", /ed$/, ["e", ""]],
];
for (const [form, part, ending, tails] of ENDINGS) {
  const irregulars = readIrregulars(part);
  for (const word of words.filter((word) => !entries.has(word))) {
    const regular = ending.test(word) ? tails.map((tail) => word.replace(ending, tail)) : [];
    const irregular = ending.test(word) || "pd".includes(form) ? irregulars.get(word) ?? [] : [];
    const stem = [...irregular, ...regular].find((stem) =>
      entries.has(stem) && !entries.get(stem)!.of &&
      senses.get(stem)!.some(({ synset }) => synset.part === part)
    );
    if (stem) {
      entries.set(word, { ...inflected(form, stem, entries.get(stem)!), of: { form, stem } });
    }
  }
}
writeShards(entries);
console.log(`${entries.size} definitions`);

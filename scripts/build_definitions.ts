// Builds the definitions from Debian's `wordnet-base` and `scowl`:
// deno run -RW scripts/build_definitions.ts
import { Definer } from "./definitions/definer.ts";
import { writeShards } from "./definitions/shards.ts";
import { readVocabulary } from "./definitions/vocabulary.ts";
import { readSenses } from "./definitions/wordnet.ts";

const senses = readSenses();
const { entries } = new Definer(senses, readVocabulary(senses));
writeShards(entries);
console.log(`${[...entries.keys()].filter((key) => !key.includes("/")).length} definitions`);

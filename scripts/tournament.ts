// The computer's levels against each other, and against a stand-in for a person:
// EFF_WORDS=path/to/eff_large_wordlist.txt deno run -A scripts/tournament.ts
import { familyGames } from "./bench/family.ts";
import { tournament } from "./bench/link.ts";
import { tally } from "./bench/measure.ts";

await tournament();
await familyGames();
Deno.exitCode = tally.missed > 0 ? 1 : 0;

// The computer levels against each other: deno run -A scripts/tournament.ts
import { tournament } from "./bench/link.ts";
import { tally } from "./bench/measure.ts";

await tournament();
Deno.exitCode = tally.missed > 0 ? 1 : 0;

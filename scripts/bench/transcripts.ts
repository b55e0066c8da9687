import assert from "node:assert/strict";
import {
  ms,
  outputOf,
  race,
  raceCommands,
  report,
  SCRATCH,
  scratchFile,
  wordlink,
} from "./measure.ts";

/** A folder of small games, each with a list of its own. */
export function writeTranscripts(count: number): string {
  const folder = `transcripts-${count}`;
  Deno.mkdirSync(`${SCRATCH}/${folder}`, { recursive: true });
  for (let i = 0; i < count; i++) {
    const prompt = "| Player: Enter a word (1-20 char, blank line to quit):";
    scratchFile(
      `${folder}/${i}.transcript`,
      `@ transcript 1
@ file dict.txt
: apple
: elephant${i}t
$ wordlink play dict.txt --players 1 --seed ${i}
| 1 Player Game
| -------------
${prompt}
> apple
| Computer selects word "elephant${i}t".
${prompt}
> zzzzz
| "zzzzz" is not in the dictionary.
| Computer wins!
`,
    );
  }
  return folder;
}

export async function transcripts(): Promise<void> {
  const COUNT = 2000;
  const folder = writeTranscripts(COUNT);
  const all = wordlink("replay", folder);
  assert.equal(outputOf(all), `${COUNT} passed, 0 failed\n`);
  const [together] = await raceCommands(5, all);
  const [apart] = await race(1, () => {
    for (let i = 0; i < COUNT; i++) outputOf(wordlink("replay", `${folder}/${i}.transcript`));
  });
  report(
    "2,000 transcripts, against a process each",
    `${ms(together)}, ${ms(apart)}`,
    apart / together,
    { least: 50 },
  );
}

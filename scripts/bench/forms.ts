import assert from "node:assert/strict";

import {
  mb,
  ms,
  outputOf,
  peakMemory,
  plainList,
  raceCommands,
  report,
  scratchFile,
  wordlink,
} from "./measure.ts";

const MIB = 1024 * 1024;

/** Different words without end: the list, then each of it with one suffix after another. */
function wordSource(): (index: number) => string {
  const { words } = plainList("wamerican-huge");
  const suffix = (round: number) =>
    round.toString(16).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]);
  return (index) => words[index % words.length] + suffix(Math.floor(index / words.length));
}

export async function forms(): Promise<void> {
  const wordAt = wordSource();
  const words = Array.from({ length: 1_000_000 }, (_, i) => wordAt(i));
  const linesOf = (line: (word: string, index: number) => string) =>
    words.map(line).join("\n") + "\n";
  const plain = scratchFile("forms.txt", linesOf((word) => word));
  const others = {
    "`word 123` lines": scratchFile("counts.txt", linesOf((word, i) => `${word} ${i % 9973}`)),
    "CSV of counts": scratchFile(
      "counts.csv",
      `word,count\n${linesOf((word, i) => `${word},${i % 9973}`)}`,
    ),
    "CSV of clues": scratchFile(
      "clues.csv",
      `word,clue\n${linesOf((word, i) => `${word},like ${words.at(-i)}`)}`,
    ),
    "a JSON array": scratchFile("array.json", JSON.stringify(words)),
  };
  for (const [command, ...rest] of [["search", words[500_000]], ["summary"]]) {
    const commands = [plain, ...Object.values(others)].map((path) =>
      wordlink(command, path, ...rest)
    );
    const [expected, ...answers] = commands.map((line) => outputOf(line).split("\n"));
    // `search` prints a clue below the verdict.
    for (const answer of answers) assert.ok(expected.every((line) => answer.includes(line)));
    const [plainTime, ...times] = await raceCommands(5, ...commands);
    const [plainPeak, ...peaks] = commands.map(peakMemory);
    Object.keys(others).forEach((form, i) => {
      const work = `\`${command}\` on a million words as ${form}, against the plain list`;
      report(work, `${ms(times[i])}, ${ms(plainTime)}`, times[i] / plainTime, { most: 4 });
      report("Its peak memory", `${mb(peaks[i])}, ${mb(plainPeak)}`, peaks[i] / plainPeak, {
        most: 3,
      });
    });
  }
}

export function longJson(): void {
  const wordAt = wordSource();
  const shapes: Record<string, (word: string) => unknown> = {
    words: (word) => word,
    records: (word) => ({ word, definition: `like ${word}` }),
  };
  for (const [shape, itemOf] of Object.entries(shapes)) {
    const path = scratchFile("long.json", '["first"');
    for (let size = 0, next = 0; size < 209 * MIB;) {
      const items = Array.from({ length: 10_000 }, () => itemOf(wordAt(next++)));
      const text = `,${JSON.stringify(items).slice(1, -1)}`;
      Deno.writeTextFileSync(path, text, { append: true });
      size += text.length;
    }
    Deno.writeTextFileSync(path, ',"last"]', { append: true });
    const command = wordlink("search", path, "last");
    const start = performance.now();
    assert.match(outputOf(command), /is in the dictionary/);
    const time = ms(performance.now() - start);
    report(`Peak memory for 209 MiB of JSON ${shape}`, time, peakMemory(command), {
      most: 1000,
      unit: " MB",
    });
  }
}

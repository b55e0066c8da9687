import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import {
  mb,
  ms,
  outputOf,
  peakMemory,
  plainList,
  raceCommands,
  report,
  scratchFile,
  withInput,
  wordlink,
} from "./measure.ts";
import { theme } from "./puzzles.ts";
import { drawRacks } from "./racks.ts";
import { writeTranscripts } from "./transcripts.ts";

/** Each job at its usual size and at ten times that. */
export async function scale(): Promise<void> {
  const { path, words } = plainList("wamerican-huge");
  const listOf = (times: number) =>
    scratchFile(
      `list-${times}.txt`,
      [..."abcdefghij".slice(0, times)].map((end) => words.join(`${end}\n`) + `${end}\n`).join(""),
    );
  const jobs: Record<string, (times: number) => string[]> = {
    "`summary` of 250,000 words": (times) => wordlink("summary", listOf(times)),
    "One rack on 250,000 words": (times) => wordlink("anagram", listOf(times), "retina?", "--all"),
    // "at" makes sure that each has a play.
    "5,000 racks": (times) =>
      withInput(
        wordlink("anagram", path, "--all"),
        scratchFile(
          `racks-${times}`,
          drawRacks(5000 * times, 0).map((rack) => `${rack.slice(2)}at`).join("\n"),
        ),
      ),
    "5,000 puzzles": (times) =>
      wordlink("wordsearch", theme("animals"), "--count", `${5000 * times}`, "--json"),
    "2,000 transcripts": (times) => wordlink("replay", writeTranscripts(2000 * times)),
  };
  for (const [name, commandFor] of Object.entries(jobs)) {
    const commands = [commandFor(1), commandFor(10)];
    outputOf(commands[0]);
    const [usual, large] = await raceCommands(3, ...commands);
    const [low, high] = commands.map(peakMemory);
    const detail = `${ms(large)}, ${ms(usual)}; ${mb(high)}, ${mb(low)}`;
    report(`${name}, times ten`, detail, Math.max(large / usual, high / low), { most: 10 });
  }
}

/** Each refusal, with the heap capped. The figure is its peak memory. */
export async function limits(): Promise<void> {
  const OVER = 257 * 1024 * 1024;
  const huge = scratchFile("huge.txt", "");
  const animals = theme("animals");
  Deno.truncateSync(huge, OVER);
  const bomb = scratchFile("bomb.gz", gzipSync(new Uint8Array(2 * OVER).fill(0x61)));
  const long = scratchFile("long.txt", "a".repeat(1_000_000));
  const crowded = scratchFile(
    "crowded.wasp",
    `Crowded\n200\n2001\n${plainList("wamerican").words.slice(0, 2001).join("\n")}`,
  );
  const capped = (...args: string[]) =>
    wordlink(...args).toSpliced(2, 0, "--v8-flags=--max-old-space-size=64");
  const calls: [string, string[], RegExp][] = [
    ["a list of 257 MiB", capped("summary", huge), /256 MiB/],
    ["a small gzip file of 514 MiB", capped("summary", bomb), /256 MiB/],
    ["a typed line of 1 MB", withInput(capped("search", animals), long), /64 KiB/],
    ["a rack of 22 tiles", capped("anagram", "a".repeat(22)), /limit of 21/],
    ["a phrase of 61 letters", capped("anagram", "--phrase", "a".repeat(61)), /limit of 60/],
    ["a side of 201", capped("wordsearch", animals, "--size", "201"), /limit of 200/],
    ["2,001 words", capped("wordsearch", crowded), /limit of 2,000/],
    ["1,000,001 puzzles", capped("wordsearch", animals, "--count", "1000001"), /1,000,000/],
    [
      "2,001 puzzles in a PDF",
      capped("wordsearch", animals, "--count", "2001", "-o", "x.pdf"),
      /2,000/,
    ],
  ];
  for (const [name, command, refusal] of calls) {
    assert.match(outputOf(command, 2), refusal);
    const [time] = await raceCommands(3, command);
    report(`Refusing ${name}`, ms(time), peakMemory(command), { most: 200, unit: " MB" });
  }
}

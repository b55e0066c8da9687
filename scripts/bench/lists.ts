import assert from "node:assert/strict";
import { Random } from "../../lib/base/random.ts";
import { counted } from "../../lib/text/display.ts";
import {
  baselineStarts,
  debian,
  installed,
  mb,
  ms,
  outputOf,
  peakMemory,
  plainList,
  race,
  raceBaseline,
  raceCommands,
  report,
  ROOT,
  scratchFile,
  script,
  withInput,
  wordlink,
} from "./measure.ts";

export async function startUp(): Promise<void> {
  const empty = script("empty.ts", "");
  for (const [args, most] of [[["--version"], 2], [["search", "elephant"], 4]] as const) {
    const bundled = await installed(...args);
    const unbundled = wordlink(...args).toSpliced(2, 0, "--unstable-lazy-dynamic-imports");
    const commands = [bundled, unbundled, wordlink(...args), empty];
    commands.forEach((command) => outputOf(command));
    const times = await race(41, ...commands.map((command) => () => outputOf(command)));
    report(
      `\`${
        args.join(" ")
      }\` installed, the same unbundled, and from a clone, against an empty script`,
      times.map(ms).join(", "),
      times[0] / times[3],
      { most },
    );
  }
}

/** What people ask most, each over in a moment. LIST is 60,000 words, and CLUES a week's spellings. */
const SHORT_COMMANDS = [
  "--version",
  "search elephant",
  "search LIST elephant",
  "summary",
  "anagram retains",
  "board --rack retains",
  "play --move apple --seed 1",
  "play LIST --move apple --seed 1",
  "wordsearch --theme farm --seed 1",
  "wordsearch CLUES --seed 1",
  "crossword --theme farm --pick 8 --seed 1",
  "crossword CLUES --seed 1",
];

export async function shortCommands(): Promise<void> {
  const theirs = await baselineStarts();
  const paths: Record<string, string> = {
    LIST: plainList("wamerican").path,
    CLUES: `${ROOT}fixtures/packets/bees.csv`,
  };
  for (const line of SHORT_COMMANDS) {
    const args = line.split(" ").map((word) => paths[word] ?? word);
    const ways = [
      ["installed", await installed(...args), theirs.installed, 100],
      ["in a clone", wordlink(...args), theirs.clone, 120],
    ] as const;
    for (const [way, ours, start, most] of ways) {
      const work = Object.assign(() => outputOf(ours), { label: `\`${line}\`, ${way}` });
      work();
      await raceBaseline(work, () => outputOf([...start, ...args]), most);
    }
  }
}

/** What one would write for the job, reading all and writing once. It suggests no spellings. */
const SET_SCRIPT = `
const words = new Set(Deno.readTextFileSync(Deno.args[0]).split("\\n"));
const queries = (await new Response(Deno.stdin.readable).text()).trim().split("\\n");
console.log(queries.map((word) => \`"\${word}" is \${words.has(word) ? "" : "NOT "}in the dictionary.\`).join("\\n"));
`;

export async function lookUps(): Promise<void> {
  const { words } = plainList("wamerican-huge");
  const listed = [...words, ...words.slice(0, 250_000 - words.length).map((word) => `${word}qx`)];
  const path = scratchFile("load.txt", listed.join("\n") + "\n");
  const random = new Random("look-ups");
  const jobs = [[1, 0, undefined], [1000, 0, undefined], [100_000, 0, 1], [
    1000,
    100,
    undefined,
  ]] as const;
  for (const [count, misses, least] of jobs) {
    const queries = Array.from(
      { length: count },
      (_, i) => listed[random.below(listed.length)] + (i < misses ? "zq" : ""),
    );
    const input = scratchFile("queries.txt", queries.join("\n") + "\n");
    const commands = [await installed("search", path), wordlink("search", path), [
      ...script("set.js", SET_SCRIPT),
      path,
    ]]
      .map((command) => withInput(command, input));
    const ours = outputOf(commands[0], Number(misses > 0)).replace(/^Did you mean.*\n/gm, "");
    assert.equal(ours, outputOf(commands[2]));
    const times = await raceCommands(15, ...commands);
    const missed = misses > 0 ? `, of which ${misses} miss` : "";
    report(
      `Load 250,000 words and make ${counted(count, "look-up")}${missed}`,
      times.map(ms).join(", "),
      times[2] / times[0],
      { least },
    );
  }
}

export async function polish(): Promise<void> {
  const path = debian("wpolish", "/usr/share/dict/polish");
  const ours = wordlink("search", path, "żółw");
  const code = `console.log(new Set(Deno.readTextFileSync("${path}").split("\\n")).has("żółw"))`;
  const theirs = script("set.js", code);
  assert.match(outputOf(ours), /is in the dictionary/);
  assert.match(outputOf(theirs), /true/);
  const [own, peer] = await raceCommands(3, ours, theirs);
  report(
    "`search` on 4.3 million Polish words, against `Set`",
    `${ms(own)}, ${ms(peer)}`,
    peer / own,
    { least: 5 },
  );
  report("Its peak memory", `\`Set\`: ${mb(peakMemory(theirs))}`, peakMemory(ours), {
    most: 300,
    unit: " MB",
  });
}

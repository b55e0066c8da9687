import assert from "node:assert/strict";

import {
  debian,
  libraryWork,
  mb,
  ms,
  outputOf,
  peakMemory,
  plainList,
  race,
  raceCommands,
  report,
  scratchFile,
  script,
  wordlink,
} from "./measure.ts";

export async function startUp(): Promise<void> {
  const commands = [script("empty.ts", ""), wordlink("--version"), wordlink("search", "elephant")];
  commands.forEach((command) => outputOf(command));
  const [empty, version, search] = await raceCommands(41, ...commands);
  report("`--version`, against an empty script", `${ms(version)}, ${ms(empty)}`, version / empty, {
    most: 2,
  });
  const detail = `${ms(search)}, ${ms(empty)}; ${mb(peakMemory(commands[2]))}`;
  report("`search` on the built-in list, the same", detail, search / empty, { most: 4 });
  const installed = commands[2].toSpliced(2, 0, "--unstable-lazy-dynamic-imports");
  const [lazy, usual] = await race(41, () => outputOf(installed), () => outputOf(commands[2]));
  report(
    "That `search` as it is installed, against `deno run`",
    `${ms(lazy)}, ${ms(usual)}`,
    lazy / usual,
  );
}

export async function load(): Promise<void> {
  const { words } = plainList("wamerican-huge");
  const filled = [...words, ...words.slice(0, 250_000 - words.length).map((word) => `${word}qx`)];
  const path = scratchFile("load.txt", filled.join("\n") + "\n");
  const ours = libraryWork(
    "load and find",
    ({ Dictionary, readWordList }) => async () =>
      new Dictionary((await readWordList(Deno.readFileSync(path))).entries).has("zebra"),
  );
  const theirs = () => new Set(Deno.readTextFileSync(path).split("\n")).has("zebra");
  assert.deepEqual([await ours(), theirs()], [true, true]);
  const [own, peer] = await race(21, ours, theirs);
  report("Load 250,000 words and find one, against `Set`", `${ms(own)}, ${ms(peer)}`, peer / own, {
    least: 5,
  });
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

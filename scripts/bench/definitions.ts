import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { bundle } from "../bundle.ts";
import { installed, ms, outputOf, race, report, ROOT, SCRATCH, wordlink } from "./measure.ts";

const ROUNDS = 101;

/** A copy of this checkout that has no definitions. Gives its folder. */
function withoutDefinitions(): string {
  const copy = `${SCRATCH}/undefined/`;
  for (const name of ["main.ts", "lib", "deno.json", "deno.lock"]) {
    cpSync(ROOT + name, copy + name, { recursive: true });
  }
  Deno.writeTextFileSync(`${copy}lib/dictionary/definitions.ts`, "export {};\n");
  return copy;
}

async function compare(work: string, commands: string[][], most: number): Promise<void> {
  commands.forEach((command) => outputOf(command));
  const [ours, other] = await race(ROUNDS, ...commands.map((command) => () => outputOf(command)));
  report(work, `${ms(ours)}, ${ms(other)}`, ours / other * 100, { most, unit: "%" });
}

export async function definitions(): Promise<void> {
  const copy = withoutDefinitions();
  const bare = await bundle(`${SCRATCH}/undefined-dist`, copy);
  const ways = [
    ["installed", await installed(), [Deno.execPath(), "run", ...bare]],
    ["in a clone", wordlink(), wordlink().with(-1, `${copy}main.ts`)],
  ] as const;
  for (const [way, ours, other] of ways) {
    const search = [...ours, "search", "elephants"];
    assert.match(outputOf([...search, "--define"]), /plural of elephant/);
    await compare(`\`search --define\` ${way}, against a plain one`, [
      [...search, "--define"],
      search,
    ], 150);
    for (const args of [["--version"], ["search", "elephants"]]) {
      const work = `\`${args[0]}\` ${way}, against a copy with no definitions`;
      await compare(work, [[...ours, ...args], [...other, ...args]], 105);
    }
  }
}

// Cuts the entries into shards, and writes them with the table that loads them.
import { rmSync } from "node:fs";
import {
  capitalised,
  closedUp,
  type Form,
  inflected,
  type Meaning,
} from "../../lib/dictionary/definitions/records.ts";

export interface Entry extends Meaning {
  /** Set if the definition is that of another word, whose entry has the key `at`. */
  of?: { form: Form; stem: string; at: string };
}

/** With what a bundler adds, and the code that reads it, a shard stays under 200 KB. */
const MOST_BYTES = 170_000;
const SHARDS_IN_FOLDER = 20;
const FOLDER = new URL("../../lib/dictionary/definitions/", import.meta.url);

/** The lines that a shard needs for one word: its own, and its stem's. */
function linesFor(key: string, entries: Map<string, Entry>): string[] {
  const { definition, clue, of } = entries.get(key)!;
  const usual = of
    ? inflected(of.form, of.stem, entries.get(of.at)!).clue
    : capitalised(definition);
  const fields = [key, of ? `<${of.form} ${of.stem}` : definition];
  if (clue !== usual) fields.push(clue ?? "");
  return [`${fields.join("\t")}\n`, ...of ? linesFor(of.at, entries) : []];
}

export function writeShards(entries: Map<string, Entry>): void {
  const groups = Map.groupBy([...entries.keys()].filter((key) => !key.includes("/")), closedUp);
  const shards = [{ first: "", lines: new Set<string>(), bytes: 0 }];
  for (const closed of [...groups.keys()].sort()) {
    if (shards.at(-1)!.bytes > MOST_BYTES) {
      shards.push({ first: closed, lines: new Set(), bytes: 0 });
    }
    const shard = shards.at(-1)!;
    for (const line of groups.get(closed)!.flatMap((key) => linesFor(key, entries))) {
      if (!shard.lines.has(line)) shard.bytes += line.length;
      shard.lines.add(line);
    }
  }
  rmSync(new URL("shards", FOLDER), { recursive: true, force: true });
  const rows = shards.map(({ first, lines }, i) => {
    const folder = `shards/${Math.floor(i / SHARDS_IN_FOLDER)}`;
    const path = `${folder}/meanings${String(i).padStart(2, "0")}.txt`;
    Deno.mkdirSync(new URL(folder, FOLDER), { recursive: true });
    Deno.writeTextFileSync(new URL(path, FOLDER), [...lines].sort().join(""));
    return `  ["${first}", () => import("./${path}", { with: { type: "text" } })],\n`;
  });
  Deno.writeTextFileSync(
    new URL("shards.ts", FOLDER),
    `// Written by scripts/build_definitions.ts.

/** Each shard after its first key. Its path is spelled out, since Deno then needs no permission. */
// deno-fmt-ignore
export const SHARDS: readonly [first: string, load: () => Promise<{ default: string }>][] = [
${rows.join("")}];
`,
  );
}

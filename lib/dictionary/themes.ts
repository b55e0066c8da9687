/**
 * Word lists on themes, fit for a classroom. Each is loaded when it is asked for.
 *
 * A theme's file has a `# Title`, then a line for each word: the word, a tab and its clue, and a
 * tab and `rare` if a child of eight would not know it. Synonyms have the same clue. Puzzles use
 * the one with no mark, and the others that a child knows are marked `also`.
 *
 * @module
 */
import { unknownChoice } from "../base/errors.ts";
import { quote } from "../text/display.ts";
import { Entries } from "../wordlist/entries.ts";
import { EntryGroup, GroupEntries } from "../wordlist/group.ts";
import type { LoadedList } from "../wordlist/word_list.ts";

/** Each path is spelled out, since Deno then needs no permission to read it. */
const FILES: Record<string, () => Promise<{ default: string }>> = {
  "animals": () => import("./themes/animals.txt", { with: { type: "text" } }),
  "birds": () => import("./themes/birds.txt", { with: { type: "text" } }),
  "body": () => import("./themes/body.txt", { with: { type: "text" } }),
  "camping": () => import("./themes/camping.txt", { with: { type: "text" } }),
  "capitals": () => import("./themes/capitals.txt", { with: { type: "text" } }),
  "christmas": () => import("./themes/christmas.txt", { with: { type: "text" } }),
  "clothes": () => import("./themes/clothes.txt", { with: { type: "text" } }),
  "colors": () => import("./themes/colors.txt", { with: { type: "text" } }),
  "countries": () => import("./themes/countries.txt", { with: { type: "text" } }),
  "dinosaurs": () => import("./themes/dinosaurs.txt", { with: { type: "text" } }),
  "elements": () => import("./themes/elements.txt", { with: { type: "text" } }),
  "fairy-tales": () => import("./themes/fairy-tales.txt", { with: { type: "text" } }),
  "farm": () => import("./themes/farm.txt", { with: { type: "text" } }),
  "feelings": () => import("./themes/feelings.txt", { with: { type: "text" } }),
  "flowers": () => import("./themes/flowers.txt", { with: { type: "text" } }),
  "foods": () => import("./themes/foods.txt", { with: { type: "text" } }),
  "fruit": () => import("./themes/fruit.txt", { with: { type: "text" } }),
  "geography": () => import("./themes/geography.txt", { with: { type: "text" } }),
  "halloween": () => import("./themes/halloween.txt", { with: { type: "text" } }),
  "house": () => import("./themes/house.txt", { with: { type: "text" } }),
  "insects": () => import("./themes/insects.txt", { with: { type: "text" } }),
  "jobs": () => import("./themes/jobs.txt", { with: { type: "text" } }),
  "kitchen": () => import("./themes/kitchen.txt", { with: { type: "text" } }),
  "math": () => import("./themes/math.txt", { with: { type: "text" } }),
  "music": () => import("./themes/music.txt", { with: { type: "text" } }),
  "school": () => import("./themes/school.txt", { with: { type: "text" } }),
  "science": () => import("./themes/science.txt", { with: { type: "text" } }),
  "sea-life": () => import("./themes/sea-life.txt", { with: { type: "text" } }),
  "seaside": () => import("./themes/seaside.txt", { with: { type: "text" } }),
  "space": () => import("./themes/space.txt", { with: { type: "text" } }),
  "sports": () => import("./themes/sports.txt", { with: { type: "text" } }),
  "transport": () => import("./themes/transport.txt", { with: { type: "text" } }),
  "trees": () => import("./themes/trees.txt", { with: { type: "text" } }),
  "us-states": () => import("./themes/us-states.txt", { with: { type: "text" } }),
  "vegetables": () => import("./themes/vegetables.txt", { with: { type: "text" } }),
  "weather": () => import("./themes/weather.txt", { with: { type: "text" } }),
};

/** What each mark is worth on the scale of `Entries.rarity`. */
const RARITIES: Record<string, number> = { also: 1, rare: 5 };

/** The name of each theme, in alphabetical order. Later releases may add more. */
export const THEME_NAMES: readonly string[] = Object.keys(FILES);

async function fileOf(name: string): Promise<{ key: string; title: string; rows: string[][] }> {
  const key = name.trim().toLowerCase().replace(/[ _]/g, "-");
  if (!Object.hasOwn(FILES, key)) throw unknownChoice("theme", `theme ${quote(name)}`, THEME_NAMES);
  const [heading, ...lines] = (await FILES[key]()).default.trimEnd().split("\n");
  return { key, title: heading.slice("# ".length), rows: lines.map((line) => line.split("\t")) };
}

/**
 * A theme as a list. Word Link takes the plurals of its words, and the computer keeps to those
 * that a child knows. With `clues`, each word has one as its definition.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary } from "wordlink";
 * import { readTheme } from "wordlink/themes";
 *
 * const farm = await readTheme("farm", { clues: true });
 * assert.equal(farm.title, "On the Farm");
 * assert.ok(new Dictionary(farm.entries).has("tractor"));
 * ```
 *
 * @throws {WordlinkError} If there is no such theme. It lists those that there are.
 */
export async function readTheme(
  name: string,
  { clues = false }: { clues?: boolean } = {},
): Promise<LoadedList> {
  const { key, title, rows } = await fileOf(name);
  const entries = Entries.ofTheme(
    key,
    rows.map(([word, clue, mark]) => (
      { word, definition: clues ? clue : undefined, sense: clue, rarity: RARITIES[mark] ?? 0 }
    )),
  );
  const group = new GroupEntries(entries, EntryGroup.ofRange(title, 0, entries.count));
  return {
    name: `The theme ${name}`,
    title,
    entries,
    groups: [{ title, entries: group }],
    notices: [],
  };
}

/**
 * A theme's title and words as a plain list, for `readWordList` or a file.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary, readWordList } from "wordlink";
 * import { themeText } from "wordlink/themes";
 *
 * const { entries, title } = await readWordList(await themeText("countries"));
 * assert.equal(title, "Countries");
 * assert.ok(new Dictionary(entries).has("usa"));
 * ```
 *
 * @throws {WordlinkError} If there is no such theme. It lists those that there are.
 */
export async function themeText(name: string): Promise<string> {
  const { title, rows } = await fileOf(name);
  return `# ${title}\n${rows.map(([word]) => `${word}\n`).join("")}`;
}

/**
 * Word lists on themes, fit for a classroom. Each is loaded when it is asked for.
 *
 * @module
 */
import { unknownChoice } from "../base/errors.ts";
import { quote } from "../text/display.ts";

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

/** The name of each theme, in alphabetical order. Later releases may add more. */
export const THEME_NAMES: readonly string[] = Object.keys(FILES);

/**
 * The text of a theme's list, for `readWordList`.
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
  const key = name.trim().toLowerCase().replace(/[ _]/g, "-");
  if (Object.hasOwn(FILES, key)) return (await FILES[key]()).default;
  throw unknownChoice("theme", `theme ${quote(name)}`, THEME_NAMES);
}

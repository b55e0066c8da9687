// Reads the model-labelled corrections in overrides.txt, which describes their form.
import { type Form, FORMS, keyOf } from "../../lib/dictionary/definitions/records.ts";
import type { Stem } from "./stems.ts";
import type { Part } from "./wordnet.ts";

export type Override =
  | { kind: "none" }
  | { kind: "own" }
  | { kind: "form"; of: Stem }
  | { kind: "text"; part?: Part; text: string };

const PARTS: Record<string, Part | undefined> = { n: "noun", v: "verb", a: "adj", x: undefined };

function overrideOf(text: string): Override {
  if (text === "none" || text === "own") return { kind: text };
  const [mark, rest] = [text.split(" ")[0], text.slice(text.indexOf(" ") + 1)];
  if (mark[0] === "<" && mark[1] in FORMS) {
    return { kind: "form", of: { form: mark[1] as Form, stem: rest } };
  }
  if (mark in PARTS) return { kind: "text", part: PARTS[mark], text: rest };
  throw new Error(`Cannot read the override "${text}".`);
}

/** The overrides of each word, its main one first. */
export function readOverrides(): Map<string, Override[]> {
  const overrides = new Map<string, Override[]>();
  for (const line of Deno.readTextFileSync(new URL("overrides.txt", import.meta.url)).split("\n")) {
    if (line === "" || line.startsWith("#")) continue;
    const [words, texts] = line.split(/: (.*)/);
    for (const key of words.split(", ").map(keyOf)) {
      if (overrides.has(key)) throw new Error(`"${key}" has two lines of overrides.`);
      overrides.set(key, texts.split(" | ").map(overrideOf));
    }
  }
  return overrides;
}

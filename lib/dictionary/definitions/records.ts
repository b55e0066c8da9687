/**
 * The form of a shard: sorted lines of a key, a tab and a meaning.
 *
 * ```text
 * geese    <p goose
 * goose    web-footed long-necked bird
 * sadness  the state of being sad       Unhappiness
 * ```
 *
 * A meaning that opens with `<` names a form and a stem, whose line is in the same shard. A third
 * field is the clue, where the meaning would give the word away. It is empty if there is none.
 */

/** What a word can be of its stem: how a definition says so, and how a clue does. */
export const FORMS = {
  p: ["plural of", "plural"],
  s: ["present tense of", "verb, with he or she"],
  d: ["past tense of", "past tense"],
  n: ["past participle of", "past participle"],
  g: ["-ing form of", "-ing form"],
  c: ["comparative of", "comparative"],
  t: ["superlative of", "superlative"],
  v: ["another spelling of", ""],
} as const;

export type Form = keyof typeof FORMS;

export interface Meaning {
  definition: string;
  clue?: string;
}

/** Small letters without accents, and one space between the parts of a compound. */
export function keyOf(word: string): string {
  if (/^[a-z]*$/.test(word)) return word;
  return word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("’", "'")
    .replace(/[\s\p{Pd}]+/gu, " ").trim();
}

/** Shards are cut by this, so that "tea cup" and "teacup" are in the same one. */
export function closedUp(key: string): string {
  return key.replaceAll(" ", "");
}

export function capitalised(text: string): string {
  return text.replace(/[a-z]/i, (letter) => letter.toUpperCase());
}

/** The meaning of a form, from that of its stem. */
export function inflected(form: Form, stem: string, { definition, clue }: Meaning): Meaning {
  const [opening, note] = FORMS[form];
  return {
    definition: `${opening} ${stem}: ${definition}`,
    clue: clue && note ? `${clue} (${note})` : clue,
  };
}

/** The fields after a key. The text is bisected where it lies, so a shard is never parsed. */
function fieldsOf(shard: string, key: string): string[] | undefined {
  let low = 0;
  let high = shard.length;
  while (low < high) {
    const start = shard.lastIndexOf("\n", (low + high >> 1) - 1) + 1;
    const tab = shard.indexOf("\t", start);
    const end = shard.indexOf("\n", tab);
    const found = shard.slice(start, tab);
    if (found === key) return shard.slice(tab + 1, end).split("\t");
    if (found < key) low = end + 1;
    else high = start;
  }
}

export function meaningIn(shard: string, key: string): Meaning | undefined {
  const [text, clue] = fieldsOf(shard, key) ?? [];
  if (text === undefined) return undefined;
  const stem = text.slice("<p ".length);
  const meaning = text.startsWith("<")
    ? inflected(text[1] as Form, stem, meaningIn(shard, keyOf(stem))!)
    : { definition: text, clue: capitalised(text) };
  return clue === undefined ? meaning : { ...meaning, clue: clue || undefined };
}

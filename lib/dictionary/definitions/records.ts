/**
 * The form of a shard: sorted lines of a key, a tab and a meaning.
 *
 * ```text
 * duck       a swimming bird
 * duck/verb  move the head quickly down
 * ducked     <d duck
 * ducks      <p duck
 * sadness    the state of being sad       Unhappiness
 * ```
 *
 * A meaning that opens with `<` names a form and a stem, whose line is in the same shard. A third
 * field is the clue, where the meaning would give the word away. It is empty if there is none.
 */

export type Form = "p" | "o" | "s" | "d" | "n" | "g" | "c" | "t" | "l" | "q" | "v";

interface FormWording {
  /** The part of speech of the stem. */
  part?: "noun" | "verb" | "adj";
  /** What goes before the stem in a definition, and what follows a clue. */
  opening: string;
  note?: string;
}

/** What a word can be of its stem. */
export const FORMS: Record<Form, FormWording> = {
  p: { part: "noun", opening: "plural of", note: "plural" },
  o: { part: "noun", opening: "singular of", note: "singular" },
  s: { part: "verb", opening: "present tense of", note: "-s form" },
  d: { part: "verb", opening: "past tense of", note: "past tense" },
  n: { part: "verb", opening: "past participle of", note: "past participle" },
  g: { part: "verb", opening: "-ing form of", note: "-ing form" },
  c: { part: "adj", opening: "comparative of", note: "comparative" },
  t: { part: "adj", opening: "superlative of", note: "superlative" },
  l: { part: "adj", opening: "adverb from", note: "as an adverb" },
  q: { part: "adj", opening: "noun from", note: "as a noun" },
  v: { opening: "another spelling of" },
};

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

/** The key of a stem's sense for one form, where its main sense is another part of speech. */
export function stemKey(form: Form, key: string): string {
  return `${key}/${FORMS[form].part ?? "any"}`;
}

/** The meaning of a form, from that of its stem. */
export function inflected(form: Form, stem: string, { definition, clue }: Meaning): Meaning {
  const { opening, note } = FORMS[form];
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

function formIn(shard: string, form: Form, stem: string): Meaning {
  const key = keyOf(stem);
  return inflected(form, stem, meaningIn(shard, stemKey(form, key)) ?? meaningIn(shard, key)!);
}

export function meaningIn(shard: string, key: string): Meaning | undefined {
  const [text, clue] = fieldsOf(shard, key) ?? [];
  if (text === undefined) return undefined;
  const meaning = text.startsWith("<")
    ? formIn(shard, text[1] as Form, text.slice("<p ".length))
    : { definition: text, clue: capitalised(text) };
  return clue === undefined ? meaning : { ...meaning, clue: clue || undefined };
}

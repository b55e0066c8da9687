// Reads the files of Debian's `wordnet-base`. Their format is in wndb(5WN).
import { keyOf } from "../../lib/dictionary/definitions/records.ts";

export const PARTS = ["noun", "verb", "adj", "adv"] as const;
export type Part = typeof PARTS[number];

export interface Synset {
  part: Part;
  /** The number of its topic file, as in lexnames(5WN). */
  topic: number;
  /** As they are written, with capitals. */
  words: string[];
  gloss: string;
  /** `from` counts from 1 in `words`, and is 0 for a pointer from them all. So with `to`. */
  pointers: { symbol: string; target: Synset; from: number; to: number }[];
}

export interface Sense {
  synset: Synset;
  written: string;
  /** Its place among the word's senses of one part of speech, from 0. */
  order: number;
  /** How often it was met in the tagged texts. */
  count: number;
}

const PART_OF: Record<string, Part> = { n: "noun", v: "verb", a: "adj", s: "adj", r: "adv" };
const KEY_TYPES: Record<string, number> = { n: 1, v: 2, a: 3, r: 4, s: 5 };

function linesOf(name: string): string[] {
  return Deno.readTextFileSync(`/usr/share/wordnet/${name}`).split("\n")
    .filter((line) => line !== "" && !line.startsWith(" "));
}

/** A synset, and what is needed of its line only while the files are read. */
interface Row {
  synset: Synset;
  type: string;
  ids: number[];
  pointers: string[];
}

function rowOf(line: string, part: Part): Row {
  const [head, gloss] = line.split(" | ");
  const [, topic, type, size, ...rest] = head.split(" ");
  const pairs = rest.splice(0, 2 * parseInt(size, 16));
  const words = pairs.filter((_, i) => i % 2 === 0)
    .map((word) => word.replace(/\(\w+\)$/, "").replaceAll("_", " "));
  return {
    synset: { part, topic: Number(topic), words, gloss: gloss.trim(), pointers: [] },
    type,
    ids: pairs.filter((_, i) => i % 2 === 1).map((id) => parseInt(id, 16)),
    pointers: rest.slice(1, 1 + 4 * Number(rest[0])),
  };
}

function readRows(): Map<string, Row> {
  const rows = new Map<string, Row>();
  for (const part of PARTS) {
    for (const line of linesOf(`data.${part}`)) {
      rows.set(part + line.slice(0, 8), rowOf(line, part));
    }
  }
  for (const { synset, pointers } of rows.values()) {
    for (let at = 0; at < pointers.length; at += 4) {
      const [symbol, offset, type, ends] = pointers.slice(at, at + 4);
      const [from, to] = [ends.slice(0, 2), ends.slice(2)].map((end) => parseInt(end, 16));
      synset.pointers.push({ symbol, target: rows.get(PART_OF[type] + offset)!.synset, from, to });
    }
  }
  return rows;
}

/** The name of a sense in `cntlist.rev`, without its last field. */
function senseKey({ synset, type, ids }: Row, place: number): string {
  const plain = (word: string): string => word.toLowerCase().replaceAll(" ", "_");
  const two = (n: number): string => String(n).padStart(2, "0");
  const head = type === "s" ? linked(synset, "&")[0].words[0] : "";
  const fields = [KEY_TYPES[type], two(synset.topic), two(ids[place]), plain(head)];
  return `${plain(synset.words[place])}%${fields.join(":")}`;
}

/** The senses of each word, under its key. */
export function readSenses(): Map<string, Sense[]> {
  const rows = readRows();
  const counts = new Map(
    linesOf("cntlist.rev").map((line) => line.split(" "))
      .map(([key, , count]) => [key.replace(/(\(\w+\))?:\d*$/, ""), Number(count)]),
  );
  const senses = new Map<string, Sense[]>();
  for (const part of PARTS) {
    for (const line of linesOf(`index.${part}`)) {
      const fields = line.trim().split(" ");
      const lemma = fields[0].replaceAll("_", " ");
      const found = fields.slice(-Number(fields[2])).map((offset, order): Sense => {
        const row = rows.get(part + offset)!;
        const { words } = row.synset;
        const place = words.includes(lemma)
          ? words.indexOf(lemma)
          : words.findIndex((word) => word.toLowerCase() === lemma);
        const count = counts.get(senseKey(row, place)) ?? 0;
        return { synset: row.synset, written: words[place], order, count };
      });
      senses.set(keyOf(lemma), [...senses.get(keyOf(lemma)) ?? [], ...found]);
    }
  }
  return senses;
}

/** The irregular forms of one part of speech, each with its stems. */
export function readIrregulars(part: Part): Map<string, string[]> {
  const forms = new Map<string, string[]>();
  for (const line of linesOf(`${part}.exc`)) {
    const [form, ...stems] = line.split(" ").map((word) => keyOf(word.replaceAll("_", " ")));
    forms.set(form, [...forms.get(form) ?? [], ...stems]);
  }
  return forms;
}

/** Where the pointers of one kind lead, such as `@` for the more general synsets. */
export function linked(synset: Synset, symbol: string): Synset[] {
  return synset.pointers.filter((pointer) => pointer.symbol === symbol).map(({ target }) => target);
}

// Finds the words that a word may be a form of.
import { type Form, FORMS } from "../../lib/dictionary/definitions/records.ts";
import { type Part, readIrregulars } from "./wordnet.ts";

export interface Stem {
  form: Form;
  stem: string;
}

/** The stems that take an ending such as -ed: "hope" for "hop-ed", but "hop" for "hopp-ed". */
function beforeVowel(head: string): string[] {
  if (/([^aeiou])\1$/.test(head)) return [head, head.slice(0, -1), `${head}e`];
  if (head.endsWith("i")) return [`${head.slice(0, -1)}y`, `${head}e`, head];
  if (head.endsWith("ick")) return [head, head.slice(0, -1)];
  const wouldDouble = /^(qu|[^aeiouy])*[aeiouy][^aeiouwxy]$/.test(head);
  return wouldDouble ? [`${head}e`] : [`${head}e`, head];
}

function beforeS(head: string): string[] {
  return [
    ...head.endsWith("s") ? [] : [head],
    ...head.endsWith("ie") ? [`${head.slice(0, -2)}y`] : [],
    ...(/([sxzo]|[cs]h)e$/.test(head) ? [head.slice(0, -1)] : []),
    ...(/(ss|zz)e$/.test(head) ? [head.slice(0, -2)] : []),
  ];
}

const ENDINGS: [Form, ending: string, stems: (head: string) => string[]][] = [
  ["p", "s", beforeS],
  ["p", "men", (head) => [`${head}man`]],
  ["p", "ses", (head) => [`${head}sis`]],
  ["p", "ae", (head) => [`${head}a`]],
  ["s", "s", beforeS],
  ["d", "ed", beforeVowel],
  ["g", "ing", (head) => head.endsWith("i") ? [head] : beforeVowel(head)],
  ["c", "er", beforeVowel],
  ["t", "est", beforeVowel],
  ["l", "ly", (head) => [head.replace(/i$/, "y"), `${head}le`, head.replace(/ical$/, "ic")]],
  ["q", "ness", (head) => [head.replace(/i$/, "y")]],
];

const SPELLINGS: [RegExp, string][] = [
  [/(?<=...[iy])s(?=(e[dsr]?|ers|ing|ation\w*|able)$)/, "z"],
  [/(?<=..)our/, "or"],
  [/(?<=..[bt])re(?=s?$)/, "er"],
  [/(?<=.)[ao]e(?=...)/, "e"],
  [/(?<=...)ll(?=(ed|ing|ers?|ors?|ous)$)/, "l"],
];

function irregularForm(word: string, part: Part): Form | undefined {
  if (part === "noun") return "p";
  if (part === "adj") return word.endsWith("st") ? "t" : word.endsWith("r") ? "c" : undefined;
  if (word.endsWith("ing")) return "g";
  if (word.endsWith("s")) return "s";
  return /([^a]en|[wr]n|rne|one|ain|[^h]ung|unk|gun|wum)$/.test(word) &&
      !/(cl|fl|st|sw|wr|sl|str)ung$/.test(word)
    ? "n"
    : "d";
}

/** The singulars of "gray wolves" and "bars of soap". */
function compoundStems(compound: string, stemsOf: (word: string) => Stem[]): Stem[] {
  const parts = compound.split(" ");
  if (parts.length === 1) return [];
  const head = /^\w+ (of|in|on) /.test(compound) ? 0 : parts.length - 1;
  return stemsOf(parts[head]).filter(({ form }) => form === "p")
    .map(({ form, stem }) => ({ form, stem: parts.with(head, stem).join(" ") }));
}

/** Gives the stems that a word's spelling allows, the likeliest first. They may not be words. */
export function stemFinder(): (word: string) => Stem[] {
  const irregulars = (["noun", "verb", "adj"] as const).map((part) =>
    [part, readIrregulars(part)] as const
  );
  return function stemsOf(word): Stem[] {
    const listed = irregulars.flatMap(([part, forms]) => {
      const form = irregularForm(word, part);
      return form ? (forms.get(word) ?? []).map((stem): Stem => ({ form, stem })) : [];
    });
    const regular = ENDINGS.filter(([, ending]) => word.endsWith(ending)).flatMap((
      [form, ending, stems],
    ) => stems(word.slice(0, -ending.length)).map((stem): Stem => ({ form, stem })));
    const respelt = SPELLINGS.map(([from, to]): Stem => ({
      form: "v",
      stem: word.replace(from, to),
    }));
    // WordNet lists a word as its own stem to say that it only looks like a form, as "bed" does.
    const barred = listed.filter(({ stem }) => stem === word).map(({ form }) => FORMS[form].part);
    return [
      ...listed,
      ...regular.filter(({ form, stem }) => stem.length > 1 && !barred.includes(FORMS[form].part)),
      ...respelt,
      ...compoundStems(word, stemsOf),
    ].filter(({ stem }) => stem !== word);
  };
}

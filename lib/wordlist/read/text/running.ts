import { mention, worded } from "../../../base/wording.ts";
import { trimPadding } from "../../../text/letters.ts";
import type { Ledger } from "../../ledger.ts";
import { announcesWords, share, type TextLine, textsOf } from "../lines.ts";
import { readAs } from "../names.ts";
import { isSentence, isUnlike, takeTitle, titleLength } from "../opening.ts";
import type { Recogniser } from "./list_text.ts";

const LEAST_SPACED_WORDS = 6;

/** A line's label and what follows it, if the label says that words do. */
export function splitLabel(text: string): [label: string, listed: string] | undefined {
  const [, label, listed] = /^([^:,;"{]{1,60}):\s*(\S[^]*)$/.exec(text) ?? [];
  if (label === undefined || !announcesWords(label)) return undefined;
  // "Spelling list: Week 3, Term 1" is a title.
  return share(listed.split(",", 10), (item) => /\d/.test(item)) < 0.5
    ? [label, listed]
    : undefined;
}

/** Items between commas, or else three or more words between spaces. */
export function splitItems(text: string): string[] {
  const listed = text.replace(/\.$/, "");
  if (!/[,;]/.test(listed)) return listed.split(" ").length > 2 ? listed.split(/\s+/) : [listed];
  const items = listed.split(/[,;]/).map((item) => trimPadding(item).replace(/^(and|&) /, ""));
  // Among single words, a last "goat and hen" is two of them.
  const endsWithTwo = items.findIndex((item) => item.includes(" ")) === items.length - 1 &&
    /^\S+ and \S+$/.test(items.at(-1)!);
  return (endsWithTwo ? items.concat(items.pop()!.split(" and ")) : items).filter(Boolean);
}

/** As `splitLabel`, where the items may also be on the next line. */
function labelAt(lines: TextLine[], index: number): [label: string, listed: string] | undefined {
  const { text } = lines[index];
  const next = lines[index + 1]?.text ?? "";
  const runsOn = text.endsWith(":") && next.includes(", ") && !/[:\t"]| - /.test(next);
  return splitLabel(runsOn ? text + next : text);
}

/** `Spelling words: a, b, c`. Most colons must follow labels, unlike `word: a unit of speech`. */
export const labelledItems: Recogniser = (text) => {
  const { sample, options } = text;
  const labels = sample.map((_, i) => labelAt(sample, i));
  // At the top, "Word list: Animals" is a title.
  const first = labels.findIndex((found, i) =>
    found && (/[,;]/.test(found[1]) || (i > 2 && found[0].includes(" ")))
  );
  if (first < 0 || options.column !== undefined) return undefined;
  const withColons = [...sample.keys()].filter((i) => labels[i] || /:\s*\S/.test(sample[i].text));
  const isOnlyTitle = withColons.length === 1 && sample[first].text.endsWith(":");
  if (isOnlyTitle || share(withColons, (i) => labels[i] !== undefined) <= 0.5) return undefined;
  const [label, listed] = labels[first]!;
  const items = splitItems(listed).slice(0, 200).map((text) => ({ text, blankAfter: false }));
  const isTitle = (i: number) =>
    i < first && options.header !== false && isUnlike(sample[i].text, items);
  const opening = sample.slice(0, titleLength(sample, (i) => isTitle(i) ? "apart" : "like"));
  return {
    form: "running",
    read(): Ledger {
      const ledger = text.newLedger();
      for (const line of text.lines(opening)) readLabelledLine(ledger, line);
      ledger.notices.push(readAs("items after labels", "column"));
      takeTitle(ledger, textsOf(opening));
      if (withColons.length === 1 && first === opening.length) ledger.entitle(label);
      return ledger;
    },
  };
};

function readLabelledLine(ledger: Ledger, { text, number, role }: TextLine): void {
  const listed = splitLabel(text)?.[1] ?? (/[,;]/.test(text) ? text : undefined);
  if (role) ledger.add(role, number, text);
  else if (text.endsWith(":")) ledger.add("label", number, text);
  else if (listed === undefined ? isSentence(text) : listed === text && isClauses(text)) {
    ledger.add("prose", number);
  } else {
    const words = listed === undefined ? [text] : splitItems(listed);
    for (const word of words) ledger.addEntry(word, undefined, number);
  }
}

/** Whether the commas of a line part the clauses of a sentence, and not items. */
export function isClauses(text: string): boolean {
  return share(text.split(/[,;]/), (part) => isSentence(part.trim())) >= 0.5;
}

/** A lone line of many words between spaces, below any title. */
export const spacedWords: Recogniser = (text) => {
  const { sample, options } = text;
  const opening = sample.slice(0, -1);
  const last = sample.at(-1)!.text;
  const isTitled = opening.length === 0 ||
    (opening.length === 1 && options.header !== false &&
      (opening[0].text.endsWith(":") || opening[0].blankAfter));
  const [label, listed = last] = splitLabel(last) ?? [];
  const isSpaced = !/[,;:|\t]| [-–—=] /.test(listed) &&
    listed.split(/ +/).length >= LEAST_SPACED_WORDS;
  if (!isTitled || !isSpaced) return undefined;
  return {
    form: "running",
    read(): Ledger {
      const ledger = text.newLedger();
      for (const { text: whole, number, role } of text.lines(opening)) {
        if (role) ledger.add(role, number, whole);
        const words = role ? "" : whole.slice(label ? label.length + 1 : 0);
        for (const [word] of words.matchAll(/\S+/g)) ledger.addEntry(word, undefined, number);
      }
      ledger.notices.push(
        readAs(worded`words between spaces; ${mention("column", "line")} keeps the line whole`),
      );
      takeTitle(ledger, textsOf(opening));
      ledger.entitle(label);
      return ledger;
    },
  };
};

import { mention, worded } from "../../../base/wording.ts";
import { trimPadding } from "../../../text/letters.ts";
import type { Layout } from "../../layout.ts";
import { share, type TextLine, textsOf } from "../lines.ts";
import { readAs } from "../names.ts";
import { isSentence, isUnlike, takeTitle, titleLength } from "../opening.ts";
import { announcesWords } from "./markers.ts";
import type { Recogniser } from "./text.ts";

const LEAST_SPACED_WORDS = 6;

/** A line's label and what follows it, if the label says that words do. */
function splitLabel(text: string): [label: string, items: string] | undefined {
  const [, label, items] = /^([^:,;]{1,60}):\s*(\S[^]*)$/.exec(text) ?? [];
  return label !== undefined && announcesWords(label) ? [label, items] : undefined;
}

/** Items between commas, or else words between spaces. */
function splitItems(text: string): string[] {
  const items = text.replace(/\.$/, "").split(/[,;]/.test(text) ? /[,;]/ : /\s+/);
  return items.map((item) => trimPadding(item).replace(/^(and|&) /, "")).filter(Boolean);
}

/** `Spelling words: a, b, c`. Most colons must be such, or `word: a unit of speech` would be one. */
export const labelledItems: Recogniser = (text) => {
  const { sample, options } = text;
  const hasLabel = (line: TextLine) => /[,;]/.test(splitLabel(line.text)?.[1] ?? "");
  const first = sample.findIndex(hasLabel);
  const withColons = sample.filter((line) => /:\s*\S/.test(line.text));
  if (
    first < 0 || options.column !== undefined ||
    share(withColons, (line) => !!splitLabel(line.text)) <= 0.5
  ) {
    return undefined;
  }
  const items = splitItems(splitLabel(sample[first].text)![1]).map((text) => ({
    text,
    blankAfter: false,
  }));
  const isTitle = (i: number) =>
    i < first && options.header !== false && isUnlike(sample[i].text, items);
  const opening = sample.slice(0, titleLength(sample, (i) => isTitle(i) ? "apart" : "like"));
  return {
    form: "running",
    lay(): Layout {
      const layout = text.newLayout();
      for (const { text: whole, number, role } of text.lines(opening)) {
        const [label, listed = whole] = splitLabel(whole) ?? [];
        const isList = label !== undefined || /[,;]/.test(whole);
        const aside = role ??
          (whole.endsWith(":") ? "label" : !isList && isSentence(whole) ? "prose" : undefined);
        if (aside) layout.add(aside, number, whole);
        else if (!isList || listed.split(" ").length <= 2 && !/[,;]/.test(listed)) {
          layout.addEntry(listed, undefined, number);
        } else for (const word of splitItems(listed)) layout.addEntry(word, undefined, number);
      }
      layout.notices.push(readAs("items after labels", "column"));
      takeTitle(layout, textsOf(opening));
      if (withColons.length === 1) layout.entitle(splitLabel(sample[first].text)![0]);
      return layout;
    },
  };
};

/** A lone line of many words between spaces, below any title. */
export const spacedWords: Recogniser = (text) => {
  const { sample, options } = text;
  const opening = sample.slice(0, -1);
  const last = sample.at(-1)!.text;
  const isTitled = opening.length === 0 ||
    (opening.length === 1 && options.header !== false &&
      (opening[0].text.endsWith(":") || opening[0].blankAfter));
  const [label, listed = last] = splitLabel(last) ?? [];
  if (
    !isTitled || /[,;:|\t]| [-–—=] /.test(listed) || listed.split(/ +/).length < LEAST_SPACED_WORDS
  ) return undefined;
  return {
    form: "running",
    lay(): Layout {
      const layout = text.newLayout();
      for (const { text: whole, number, role } of text.lines(opening)) {
        if (role) layout.add(role, number, whole);
        else {for (const [word] of whole.slice(label ? label.length + 1 : 0).matchAll(/\S+/g)) {
            layout.addEntry(word, undefined, number);
          }}
      }
      layout.notices.push(
        readAs(worded`words between spaces; ${mention("column", "line")} keeps the line whole`),
      );
      takeTitle(layout, textsOf(opening));
      layout.entitle(label);
      return layout;
    },
  };
};

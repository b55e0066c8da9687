import { once } from "../../../base/caching.ts";
import { newNotice } from "../../../base/notices.ts";
import { counted } from "../../../text/display.ts";
import type { Layout } from "../../layout.ts";
import type { Form } from "../../word_list.ts";
import { type TextLine, textsOf } from "../lines.ts";
import { readAs } from "../names.ts";
import { openingOfColumn, takeTitle } from "../opening.ts";
import { LineScan, splitNote } from "./line_scan.ts";
import type { ListText, Reading, Recogniser } from "./text.ts";

export interface LineReading extends Reading {
  hasInnerTab(): boolean;
}

/** One entry a line, below any title. */
export function plainLines(text: ListText): LineReading {
  const { sample, options: { header }, isSpreadsheet } = text;
  const guessed = header === false ? 0 : openingOfColumn(sample, isSpreadsheet);
  const opening = sample.slice(0, guessed || Number(header ?? 0));
  return linesBelow(text, "plain", opening, (layout) => {
    takeTitle(layout, textsOf(opening));
    if (header && opening.length > 0) layout.notices.pop();
  });
}

/** A form whose entries are the lines below an opening. `finish` says what that was. */
export function linesBelow(
  text: ListText,
  form: Form,
  opening: TextLine[],
  finish: (layout: Layout) => void,
): LineReading {
  const isVerbatim = text.options.column === "line";
  const scan = once(() =>
    new LineScan(text.utf8, { lastOpeningLine: opening.at(-1)?.number ?? 0, isVerbatim })
  );
  return {
    form,
    isClean: text.isMarkdown ? undefined : () => scan().isUtf8,
    hasInnerTab: () => scan().hasInnerTab,
    lay(): Layout {
      const layout = text.isMarkdown ? layMarkdown(text, opening) : scan().layout;
      finish(layout);
      if (layout.entries.hasDefinitions) {
        layout.notices.push(readAs("words with notes in [ ]", "column"));
      }
      return layout;
    },
  };
}

function layMarkdown(text: ListText, opening: TextLine[]): Layout {
  const layout = text.newLayout();
  for (const { text: whole, number, role } of text.lines(opening)) {
    const [word, note] = splitNote(whole) ?? [whole];
    if (role) layout.add(role, number, whole);
    else layout.addEntry(word, note, number);
  }
  return layout;
}

const isWhole = (line?: TextLine): boolean => /^\d+$/.test(line?.text ?? "");

/** A title, a side and a number of words, above the words. */
export const description: Recogniser = (text) => {
  const [title, side, count, first] = text.sample;
  if (!isWhole(side) || !isWhole(count) || isWhole(title) || isWhole(first)) return undefined;
  if (text.options.header === false) return undefined;
  return linesBelow(text, "description", [title, side, count], (layout) => {
    const [promised, found] = [Number(count.text), layout.entries.count];
    layout.entitle(title.text);
    layout.side = Number(side.text);
    layout.notices.push(readAs("a puzzle description", "header"));
    if (promised === found) return;
    layout.notices.push(
      newNotice("wrong-count", `it announces ${counted(promised, "word")} but has ${found}`),
    );
  });
};

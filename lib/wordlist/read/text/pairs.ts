import { mapped } from "../../../base/collections.ts";
import type { Ledger } from "../../ledger.ts";
import { ITEM_MARKER, type TextLine, textsOf } from "../lines.ts";
import { readAs } from "../names.ts";
import { judgeByParts, openingOfColumn, takeTitle, titleLength } from "../opening.ts";
import type { Row } from "../table/row.ts";
import { Skim } from "../table/skim.ts";
import { noteTable, readTable } from "../table/table.ts";
import type { ListText, Reading, Recogniser } from "./list_text.ts";
import { withoutMarkup } from "./markdown.ts";
import { findPunctuation, findSplitter, type Splitter } from "./splitters.ts";

export function rowOf({ text, number: line, role }: TextLine, splitter: Splitter): Row {
  if (role) return { cells: [text], line, role };
  const cells = splitter.split(text);
  if (cells) return { cells, line };
  return { cells: splitter.numberColumn === 0 ? ["", text] : [text, ""], line, isWhole: true };
}

function pairsBy(
  text: ListText,
  find: (texts: string[]) => Splitter | undefined,
): Reading | undefined {
  const { sample, options } = text;
  const texts = textsOf(sample);
  if (texts.length === 1 && /: .*[,;].*[,;]/.test(texts[0])) return undefined;
  const mayBeTitle = options.header === false
    ? 0
    : titleLength(sample, judgeByParts(sample, () => 1, options.header));
  const splitter = find(texts) ?? find(texts.slice(mayBeTitle));
  return splitter && {
    form: "pairs",
    read(): Ledger {
      const ledger = text.newLedger();
      const { description, numberColumn } = splitter;
      const skim = numberColumn === undefined ? undefined : new Skim(text.utf8, " ", numberColumn);
      const rows = mapped(text.linesBeside(skim), (line) => rowOf(line, splitter));
      const table = readTable(ledger, rows, options, { arePairs: true, skim });
      noteTable(ledger, description, table, options);
      return ledger;
    },
  };
}

/** `word - definition`, `word 123` and their like. */
export const pairs: Recogniser = (text) => pairsBy(text, findSplitter);

/** `cloud/////sky`. */
export const punctuatedPairs: Recogniser = (text) => pairsBy(text, findPunctuation);

/** Words that are defined by lines below them, each starting with `: `. */
export const definitionList: Recogniser = (text) => {
  if (!text.sample.slice(1).some((line) => line.text.startsWith(": "))) return undefined;
  return {
    form: "pairs",
    read(): Ledger {
      const ledger = text.newLedger();
      const { sample, options } = text;
      const terms = sample.filter((line) => !line.text.startsWith(": "));
      const firstDefined = sample.findIndex((line) => line.text.startsWith(": ")) - 1;
      const length = options.header === false
        ? 0
        : Math.min(firstDefined, openingOfColumn(terms, false));
      const opening = sample.slice(0, Math.max(0, length));
      for (const { text: word, number, role, definition } of withDefinitions(text.lines(opening))) {
        if (role) ledger.add(role, number, word);
        else ledger.addEntry(withoutMarkup(word.replace(ITEM_MARKER, "")), definition, number);
      }
      ledger.notices.push(readAs('words with definitions on ": " lines', "column"));
      takeTitle(ledger, textsOf(opening));
      return ledger;
    },
  };
};

type Term = TextLine & { definition?: string };

function* withDefinitions(lines: Iterable<TextLine>): Generator<Term> {
  let held: Term | undefined;
  for (const line of lines) {
    if (held && !held.role && line.text.startsWith(": ")) {
      held.definition = [held.definition, line.text.slice(2)].filter(Boolean).join("; ");
      continue;
    }
    if (held) yield held;
    held = line;
  }
  if (held) yield held;
}

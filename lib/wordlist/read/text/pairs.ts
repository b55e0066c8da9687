import { mapped } from "../../../base/collections.ts";
import type { Ledger } from "../../ledger.ts";
import { isMarked, ITEM_MARKER, NEARLY_ALL, share, type TextLine, textsOf } from "../lines.ts";
import { isClueName, looksLikeClue, looksLikeWord, readAs, WORD_NAME } from "../names.ts";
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
export const pairs: Recogniser = (text) => {
  const { column, clueColumn } = text.options;
  return pairsBy(text, (texts) => findSplitter(texts, typeof (column ?? clueColumn) === "number"));
};

/** `cloud/////sky`. */
export const punctuatedPairs: Recogniser = (text) => pairsBy(text, findPunctuation);

const MOST_BLOCK_LINES = 40;
/** An answer's length or a question's marks, such as `(4,3)` or `[5]`. */
const BRACKETED_NUMBER = /^[[(]\d[\d, -]*[)\]]$/;

/** A line without its number, or a label such as `Answer:`. */
function bare(text: string): string {
  const isLabel = (name: string) => WORD_NAME.test(name) || isClueName(name);
  return text.replace(ITEM_MARKER, "").replace(
    /^(\S+): +/,
    (all, name) => isLabel(name) ? "" : all,
  );
}

/** A row for each block between blank lines, or for each two lines where there are no blank ones. */
function* blockRows(lines: Iterable<TextLine>, isSpaced: boolean): Generator<Row> {
  let block: TextLine[] = [];
  function finished(): Row {
    const [first, ...rest] = textsOf(block).map(bare);
    const cells = [first.replace(/:$/, ""), rest.join(" ")].map(withoutMarkup);
    const row = { cells, line: block[0].number, isWhole: rest.length === 0 };
    block = [];
    return row;
  }
  for (const line of lines) {
    // With no blank lines, one on a line of its own would put every later pair out of step.
    const role = line.role ?? (!isSpaced && BRACKETED_NUMBER.test(line.text) ? "label" : undefined);
    if (role) yield { cells: [line.text], line: line.number, role };
    else block.push(line);
    const isFull = block.length === (isSpaced ? MOST_BLOCK_LINES : 2);
    if (block.length > 0 && (line.blankAfter || isFull)) yield finished();
  }
  if (block.length > 0) yield finished();
}

/** Whether a line has three words or more in a row, as a table's row and a running list have not. */
function isText(line: string): boolean {
  const parts = line.split(/[,;] /);
  return !/\t|[,;|]\S/.test(line) && parts.some((part) => part.split(" ").length > 2);
}

const isWord = (line: string): boolean =>
  looksLikeWord(line) && !looksLikeClue(line) && !/[,;:=|\t]|[-/~]{2}| - /.test(line);

/** A word on one line and its definition on the next, or a question above its answer. */
export const twoLines: Recogniser = (text) => {
  // Only the head of the sample is sure to be lines that follow one another.
  const head = text.sample.slice(0, MOST_BLOCK_LINES);
  const isSpaced = share(head, (line) => line.blankAfter) > 0.2;
  const rows = [...blockRows(head, isSpaced)].filter((row) => !row.role)
    .filter((row, i) => i > 0 || !row.isWhole);
  // The head may end between a clue and its answer.
  if (text.sample.length > head.length && !isSpaced && rows.at(-1)?.isWhole) rows.pop();
  // With no blank lines to pair them, a list of phrases could fall into the pattern by chance.
  const fits = (word: number) =>
    share(
      rows,
      ({ cells }) => isWord(cells[word]) && (isSpaced ? isText : looksLikeClue)(cells[1 - word]),
    ) >=
      (isSpaced ? NEARLY_ALL : 1);
  const lines = textsOf(head).filter((line) => !BRACKETED_NUMBER.test(line));
  const hasSentence = lines.some((line) => line.split(" ").length > 5 || /[.?]$/.test(line));
  const arePairs = (isSpaced ? rows.length > 1 : rows.length > 3 && hasSentence) &&
    (fits(0) || fits(1)) &&
    share(lines, isText) > 1 / 3 && share(lines, isMarked) < 0.6;
  if (!arePairs) return undefined;
  return {
    form: "pairs",
    read(): Ledger {
      const ledger = text.newLedger();
      const rows = blockRows(text.lines(), isSpaced);
      const table = readTable(ledger, rows, text.options, { arePairs: true });
      noteTable(ledger, "words with definitions on the next line", table, text.options);
      return ledger;
    },
  };
};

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

// What study programs export: alphagrams and hooks beside the words, or questions and answers.
import { hasCapital, hasLowerCase } from "../../../text/letters.ts";
import type { Ledger } from "../../ledger.ts";
import { NEARLY_ALL, share, textsOf } from "../lines.ts";
import { readAs } from "../names.ts";
import { takeTitle } from "../opening.ts";
import type { ListText, Reading, Recogniser } from "./list_text.ts";

const CARD = /^(?:(q|question)|a|answer) ?\d*[:.] +(.*)$/i;
const GAP = /[\s,;|]+/;

const unmarked = (word: string): string => word.replace(/[#+·]/g, "");
const sorted = (word: string): string => [...unmarked(word)].sort().join("");
const isInCapitals = (word = ""): boolean =>
  word.length > 1 && hasCapital(word) && !hasLowerCase(word);

/** Hooks are small letters in order, each once. */
function areHooks(text = ""): boolean {
  return /^[a-z][a-z#+]*$/.test(text) && [...new Set(sorted(text))].join("") === unmarked(text);
}

/** The parts of a line, without ranks and counts. */
const tokensOf = (line: string): string[] =>
  line.split(GAP).filter((part) => !/^([\d.]+|-)?$/.test(part));

/** A line's words, any definition after them, and whether hooks stand before them. */
function partsOf(
  text: string,
  mayHaveAlphagram: boolean,
): ReturnType<LineReader> & { hasFront: boolean } {
  const parts = tokensOf(text).slice(Number(mayHaveAlphagram && startsWithAlphagram(text)));
  const hasFront = areHooks(parts[0]) && isInCapitals(parts[1]);
  const [first = "", ...after] = parts.slice(Number(hasFront));
  const anagrams = after.filter((part) => sorted(part) === sorted(first));
  const [one, two] = after.slice(anagrams.length + Number(areHooks(after[anagrams.length])));
  const at = two === undefined ? -1 : text.indexOf(`${one} ${two}`);
  return { words: [first, ...anagrams], rest: at < 0 ? "" : text.slice(at), hasFront };
}

function startsWithAlphagram(text: string): boolean {
  const [first = "", ...rest] = tokensOf(text);
  return /^[^\s!-@]{2,}$/.test(first) &&
    rest.slice(0, 2).some((part) => part.length >= first.length && sorted(part) === first);
}

/** `Q:` and `A:` lines, or lines of words with alphagrams or hooks before them. */
export const studyExport: Recogniser = (text) => {
  const texts = textsOf(text.sample);
  if (text.options.column !== undefined || share(texts, (line) => GAP.test(line)) <= 0.3) {
    return undefined;
  }
  const cards = texts.map((line) => CARD.exec(line)).filter((card) => card !== null);
  if (
    cards.length >= texts.length * NEARLY_ALL && new Set(cards.map((card) => !card[1])).size > 1
  ) {
    return reading(text, (line) => CARD.test(line), cardReader());
  }
  // A word may be its own alphagram, and a translation the same word, so one line must differ.
  const keyed = texts.filter(startsWithAlphagram).map(tokensOf);
  if (keyed.length > Math.max(1, texts.length * 0.3) && keyed.some(([key, word]) => key !== word)) {
    // Further words of one alphagram stand alone on their lines.
    const isRow = (line: string) =>
      startsWithAlphagram(line) || isInCapitals(partsOf(line, true).words[0]) || !GAP.test(line);
    return reading(text, isRow, (line) => partsOf(line, true));
  }
  if (!texts.slice(1).every(hasCapital)) return undefined;
  const rows = texts.slice(1).map((line) => partsOf(line, false));
  const hasHooks = share(rows, ({ hasFront }) => hasFront) > 0.1 &&
    rows.every(({ words }) => isInCapitals(words[0])) &&
    share(texts, (line) => tokensOf(line).length <= 3 || line.includes("\t")) >= NEARLY_ALL;
  const isRow = (line: string) => isInCapitals(partsOf(line, false).words[0]);
  return hasHooks ? reading(text, isRow, (line) => partsOf(line, false)) : undefined;
};

type LineReader = (text: string) => { words: string[]; rest: string };

/** An answer's clue is its question, unless that is only its letters. */
function cardReader(): LineReader {
  let question = "";
  return (line) => {
    const [, isQuestion, text] = CARD.exec(line)!;
    if (isQuestion) return { words: [], rest: question = text };
    const parts = partsOf(text, false);
    const isAnagram =
      sorted(parts.words[0].toUpperCase()) === sorted(question.split(GAP)[0].toUpperCase());
    return isAnagram ? parts : { words: [text], rest: question };
  };
}

function reading(text: ListText, isRow: (line: string) => boolean, read: LineReader): Reading {
  return {
    form: "study",
    read(): Ledger {
      const ledger = text.newLedger();
      const opening = text.sample.slice(0, textsOf(text.sample).findIndex(isRow));
      for (const { text: line, number, role } of text.lines(opening)) {
        if (role || !isRow(line)) ledger.add(role ?? "prose", number, line);
        else {
          const { words, rest } = read(line);
          for (const word of words) ledger.addEntry(word, rest, number);
        }
      }
      ledger.notices.push(readAs("a study list", "column"));
      takeTitle(ledger, textsOf(opening));
      return ledger;
    },
  };
}

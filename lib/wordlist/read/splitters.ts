import { hasCapital, hasLetter, hasLowerCase } from "../../text/letters.ts";
import { NEARLY_ALL, share } from "./lines.ts";

/** A way in which a line holds a word and something more. */
export interface Splitter {
  description: string;
  /** The line's two cells, or undefined if it does not have this shape. */
  split(text: string): [string, string] | undefined;
  /** A stricter test than `split`, for telling the form. */
  suggests?(text: string): boolean;
  /** The least share of all lines that must have the shape; the rest may be bare words. */
  least: number;
  /** Entries such as `Apollo 11` have the shape too, so one line proves nothing. */
  isWeak?: boolean;
  wordComesSecond?: boolean;
}

const NUMBER = /^[-+]?\d[\d.,]*(e[-+]?\d+)?%?$/i;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

function splitAt(text: string, separator: RegExp): [string, string] | undefined {
  const match = separator.exec(text);
  if (!match || match.index === 0) return undefined;
  return [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim()];
}

function glossary(separator: RegExp, shape: string): Splitter {
  return {
    description: `"${shape}" lines`,
    least: 0.5,
    split(text): [string, string] | undefined {
      const cells = splitAt(text, separator);
      return cells && !/[,;\t"]/.test(cells[0]) ? cells : undefined;
    },
  };
}

const capitalsThenText: Splitter = {
  description: '"WORD definition" lines',
  least: 0.5,
  isWeak: true,
  split(text): [string, string] | undefined {
    // The word may be a phrase, so it runs up to the first part that is not in capitals.
    const parts = text.split(" ");
    const isCapitals = (part: string) =>
      hasCapital(part) && !hasLowerCase(part) && !/[,;\t"()[\]<]/.test(part);
    let end = parts.findIndex((part) => !isCapitals(part));
    if (end > 1 && parts[end - 1].length === 1) end--;
    return end > 0 ? [parts.slice(0, end).join(" "), parts.slice(end).join(" ").trim()] : undefined;
  },
  suggests(text): boolean {
    const definition = this.split(text)?.[1] ?? "";
    const isName = definition.split(" ").every((part) => hasCapital(part.slice(0, 1)));
    return hasLowerCase(definition) && !isName;
  },
};

const wordThenNumber: Splitter = {
  description: '"word number" lines',
  least: NEARLY_ALL,
  isWeak: true,
  split(text): [string, string] | undefined {
    const parts = text.split(" ");
    const end = parts.findLastIndex((part) => part !== "" && !isNumber(part)) + 1;
    const word = parts.slice(0, end).join(" ");
    if (end === 0 || end === parts.length || /[,;\t]/.test(word)) return undefined;
    return [word, parts.at(-1)!];
  },
};

const numberThenWord: Splitter = {
  description: '"number word" lines',
  wordComesSecond: true,
  least: NEARLY_ALL,
  isWeak: true,
  split(text): [string, string] | undefined {
    const cells = splitAt(text, / /);
    const fits = cells && isNumber(cells[0]) && /\d$/.test(cells[0]) && !/[,;\t]/.test(cells[1]);
    return fits ? cells : undefined;
  },
};

const SPLITTERS = [
  glossary(/ [-–—]{1,2} |—/, "word - definition"),
  glossary(/: /, "word: definition"),
  glossary(/ = /, "word = definition"),
  capitalsThenText,
  wordThenNumber,
  numberThenWord,
];

/** The splitter that nearly every one of the lines calls for. */
export function findSplitter(texts: readonly string[]): Splitter | undefined {
  const compound = texts.filter((text) => /[\s—]/.test(text));
  if (compound.length * 2 < texts.length) return undefined;
  const fitting = SPLITTERS.filter((splitter) => {
    const fits = (text: string) => splitter.suggests?.(text) ?? splitter.split(text) !== undefined;
    if (share(compound, fits) < NEARLY_ALL || share(texts, fits) < splitter.least) return false;
    const words = new Set(texts.filter(fits).map((text) => splitter.split(text)!.find(hasLetter)));
    return !splitter.isWeak || words.size > Math.max(1, compound.length / 2);
  });
  // In "apple: a fruit - red", the separator that comes first is the one that counts.
  const wordLength = (splitter: Splitter) =>
    compound.reduce((sum, text) => sum + (splitter.split(text)?.[0] ?? text).length, 0);
  const glossaries = fitting.filter((splitter) => !splitter.isWeak);
  const [first] = glossaries.sort((a, b) => wordLength(a) - wordLength(b));
  if (!first) return fitting[0];
  const capitalsComeFirst = fitting.includes(capitalsThenText) &&
    wordLength(capitalsThenText) + compound.length * 2 < wordLength(first);
  return capitalsComeFirst ? capitalsThenText : first;
}

/** A number or a bullet in front of an item. */
export const ITEM_MARKER =
  /^(?:(?:\(?(?:\d+|[a-z])[.)]|[-*+–—>])\s+(?:\[[ xX]\] )?|\d+[.)](?=[^\d\s])|[•◦▪‣·●○■□☐\uf0b7]\s*)/;

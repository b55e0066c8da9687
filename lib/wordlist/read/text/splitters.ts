import { addTo } from "../../../base/collections.ts";
import {
  hasCapital,
  hasLetter,
  hasLetterOrDigit,
  hasLowerCase,
  lazyPattern,
} from "../../../text/letters.ts";
import { directionOf } from "../../group.ts";
import { announcesWords, NEARLY_ALL, share } from "../lines.ts";
import { isInCapitals, isNumber, looksLikeClue } from "../names.ts";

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
  /** Which of its two cells is a number, if one always is. */
  numberColumn?: number;
}

function splitAt(text: string, separator: RegExp): [string, string] | undefined {
  const match = separator.exec(text);
  if (!match || match.index === 0) return undefined;
  return [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim()];
}

/** A comma, a tab or a quote in a word makes its line a table's row, unless it starts an ending. */
const isCellFree = (word: string): boolean => !/,(?! -)|[;\t"]/.test(word);

/** Splits at the first separator, or at the last where a clue comes before its answer. */
function splitPair(text: string, separator: RegExp): [string, string] | undefined {
  const cells = splitAt(text, separator);
  // Most lines start with a plain word, which needs no more tests.
  if (!cells || /^[a-z]+$/i.test(cells[0])) return cells;
  if (!looksLikeClue(cells[0])) return isCellFree(cells[0]) ? cells : undefined;
  let answer = cells[1];
  for (let more; (more = splitAt(answer, separator));) answer = more[1];
  const isClueFirst = !looksLikeClue(answer) && isCellFree(answer) && !/[,;]\S|\t/.test(cells[0]);
  if (!isClueFirst || answer === cells[1]) {
    return isClueFirst || isCellFree(cells[0]) ? cells : undefined;
  }
  return [text.slice(0, -answer.length).replace(/[\s\-–—:=,;]+$/, ""), answer];
}

function glossary(separator: RegExp, shape: string): Splitter {
  return {
    description: `"${shape}" lines`,
    least: 0.5,
    split: (text) => splitPair(text, separator),
  };
}

/** Any dash or colon with a space on either side, as in lines that were pasted from here and there. */
const anySeparator = glossary(
  / [-–—]{1,2} |(?<!,) [-–—]{1,2}(?!>)|[-–—]{1,2} |—|: | :| = |[→⇒]/,
  "word - definition",
);

const WORD_THEN_TEXT = /^([^\s,;|"]+(?: \([^()]*\))?) +(\S[^]*)$/;
/** `die Katze im Sack` and `the Statue of Liberty` are one entry each. */
const ARTICLE = /^(the|an?|to|der|die|das|eine?|l[aeo]s?|el|il|un[ae]?|de|het)$/;
const PHRASE_THEN_CAPITAL = lazyPattern(
  "^(\\S+(?: \\p{Ll}\\S*){1,2}(?: \\([^()]*\\))?) +(\\p{Lu}[^]*)$",
);

/** `honey Bees make it`. Without the capital it may be a phrase, so an option must ask for it. */
function wordThenText(needsCapital: boolean): Splitter {
  const split = (text: string): [string, string] | undefined => {
    const [, word, rest] = (needsCapital && PHRASE_THEN_CAPITAL().exec(text)) ||
      WORD_THEN_TEXT.exec(text) || [];
    return word === undefined ? undefined : [word, rest];
  };
  return {
    description: '"word definition" lines',
    least: NEARLY_ALL,
    isWeak: true,
    split,
    suggests(text): boolean {
      const [, word, rest = ""] = WORD_THEN_TEXT.exec(text) ?? [];
      if (rest.split(" ").length < 3 || /\t|[,;|]\S/.test(rest) || !hasLetter(word)) return false;
      return !needsCapital ||
        (hasLowerCase(word) && !hasCapital(word) && !ARTICLE.test(word) && hasCapital(rest[0]));
    },
  };
}

/** `What do bees make? honey`, `Bees make it HONEY` and `Bees make it (HONEY)`. */
const clueThenAnswer: Splitter = {
  description: '"clue ANSWER" lines',
  least: NEARLY_ALL,
  isWeak: true,
  split(text): [string, string] | undefined {
    const words = text.split(" ");
    const isQuestion = (word: string) => word.endsWith("?");
    const isAnswer = (word: string) => word.length > 1 && isInCapitals(word) && !isQuestion(word);
    const at = 1 +
      words.findLastIndex(isAnswer(words.at(-1)!) ? (word) => !isAnswer(word) : isQuestion);
    const [clue, answer] = [words.slice(0, at).join(" "), words.slice(at).join(" ")];
    const fits = hasLetter(clue) && hasLetter(answer) && !looksLikeClue(answer) &&
      !/\t|[,;|]\S|[,;|]$/.test(clue) && isCellFree(answer);
    return fits ? [clue, answer.replace(/^[([](.*)[)\]]$/, "$1")] : undefined;
  },
  suggests(text): boolean {
    return looksLikeClue(this.split(text)?.[0] ?? "");
  },
};

/** `Clue: Bees make it Answer: HONEY`, where the first label may be missing. */
const labelledAnswer: Splitter = {
  description: '"clue Answer: word" lines',
  least: NEARLY_ALL,
  split(text): [string, string] | undefined {
    const [clue, answer] = splitAt(text, /[,;]? (?:[-–—|] )?(?:Answer|ANSWER): /) ?? [];
    return clue && answer ? [clue.replace(/^(clue|question|q): /i, ""), answer] : undefined;
  },
};

const LATIN = /[a-z\u00c0-\u024f]/i;
const OTHER_SCRIPT = /[\u0370-\u1dff\u1f00-\u1fff\u3040-\ud7ff]/;

/** `apple 사과` and `кот cat`: a change of script needs no other separator. */
const wordThenOtherScript: Splitter = {
  description: '"word translation" lines',
  least: NEARLY_ALL,
  isWeak: true,
  split(text): [string, string] | undefined {
    const at = Math.max(text.search(LATIN), text.search(OTHER_SCRIPT));
    const word = text.slice(0, at - 1);
    const fits = text[at - 1] === " " && hasLetter(word) && !/[,;|\t"]|[ /\\:=~>-]$/.test(word);
    return fits ? [word, text.slice(at)] : undefined;
  },
  suggests(text): boolean {
    // Initials are part of a name, as in `витамин C` and `USB кабель`.
    const [word = "", rest = ""] = this.split(text) ?? [];
    return word.length > 0 && !/[|\t]|[,;]\S|^[A-Z\d]+$/.test(rest) && !/^[A-Z\d]+$/.test(word);
  },
};

const capitalsThenText: Splitter = {
  description: '"WORD definition" lines',
  least: 0.5,
  isWeak: true,
  split(text): [string, string] | undefined {
    // The word may be a phrase, so it runs up to the first part that is not in capitals.
    const parts = text.split(" ");
    let end = parts.findIndex((part) => !isInCapitals(part) || /[,;\t"()[\]<]/.test(part));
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
  numberColumn: 1,
  least: NEARLY_ALL,
  isWeak: true,
  split(text): [string, string] | undefined {
    const lastSpace = text.lastIndexOf(" ");
    const number = text.slice(lastSpace + 1);
    if (lastSpace < 0 || !isNumber(number)) return undefined;
    let end = lastSpace;
    // More numbers may stand between, such as a rank before a count.
    while (end > 0) {
      const start = text.lastIndexOf(" ", end - 1) + 1;
      if (start < end && !isNumber(text.slice(start, end))) break;
      end = start - 1;
    }
    const word = text.slice(0, Math.max(0, end));
    return word === "" || /[,;\t]/.test(word) ? undefined : [word, number];
  },
};

const numberThenWord: Splitter = {
  description: '"number word" lines',
  numberColumn: 0,
  least: NEARLY_ALL,
  isWeak: true,
  split(text): [string, string] | undefined {
    const cells = splitAt(text, / /);
    const fits = cells && isNumber(cells[0]) && /\d$/.test(cells[0]) && !/[,;\t]/.test(cells[1]);
    return fits ? cells : undefined;
  },
};

const GLOSSARIES = [
  glossary(/ [-–—]{1,2} |—/, "word - definition"),
  glossary(/: /, "word: definition"),
  glossary(/ = |[→⇒]/, "word = definition"),
];
const WEAK = [
  capitalsThenText,
  wordThenText(true),
  clueThenAnswer,
  wordThenOtherScript,
  wordThenNumber,
  numberThenWord,
];

/** For the items of a numbered list, which no table's form will see: a clue beside a delimiter. */
export function findCellSplitter(texts: readonly string[]): Splitter | undefined {
  const splitters = [/\t+/, /; */, /, */].map((delimiter) => glossary(delimiter, "word, clue"));
  // What follows a tab is its word's definition anyway.
  return splitters.find(({ split }, i) =>
    share(texts, (text) => (split(text) ?? []).slice(0, i > 0 ? 2 : 1).some(looksLikeClue)) >=
      NEARLY_ALL
  );
}

/** A run of one sign, but none that entries have or that tables are parted by. */
const PUNCTUATION = /([/\\:=~*+^@<>_.#]|-(?=[->]))[/\\:=~*+^@<>_.#-]*/;
const LONE_SIGNS = "/\\:=~";

/** For `cloud/////sky`: the one run of punctuation that splits nearly every line, if there is one. */
export function findPunctuation(texts: readonly string[]): Splitter | undefined {
  const runOf = (text: string) => PUNCTUATION.exec(text)?.[0] ?? "";
  const runs = new Map<string, string[]>();
  for (const run of texts.map(runOf)) addTo(runs, run.slice(0, 2), run);
  const [run] = [...runs.values()].reduce((a, b) => b.length > a.length ? b : a, [""]);
  const isTelling = run.length > 1
    ? texts.length > 1
    : run !== "" && LONE_SIGNS.includes(run) && texts.length > 2;
  if (!isTelling) return undefined;
  const split = (text: string): [string, string] | undefined => {
    const at = text.indexOf(run.slice(0, 2));
    if (at <= 0) return undefined;
    const rest = text.slice(at);
    return [text.slice(0, at).trim(), rest.slice(runOf(rest).length).trim()];
  };
  const fits = (text: string) =>
    split(text)?.every(hasLetterOrDigit) === true && !/[,;\t|]/.test(split(text)![0]);
  if (share(texts, fits) < NEARLY_ALL) return undefined;
  return { description: `"word${run}definition" lines`, least: NEARLY_ALL, split };
}

/** The number of a crossword's clue, with no stop after it. */
const CLUE_NUMBER = /^\d+ ?(?:[AD]|across|down)?[.:]? +(?=[^\s\d\-–—=])/i;

/** The splitter that nearly every one of the lines calls for. `isAsked` says that they have columns. */
export function findSplitter(texts: readonly string[], isAsked = false): Splitter | undefined {
  const lines = texts.filter((text) => !directionOf(text));
  const unnumbered = (text: string) => text.replace(CLUE_NUMBER, "");
  if (share(lines, (text) => CLUE_NUMBER.test(text)) >= NEARLY_ALL) {
    const inner = findSplitter(lines.map(unnumbered));
    if (inner && inner.numberColumn === undefined) {
      return { ...inner, split: (text) => inner.split(unnumbered(text)) };
    }
  }
  const isLabelled = (text: string) => !!labelledAnswer.split(text) && !/\t|[,;|]\S/.test(text);
  if (lines.length > 1 && share(lines, isLabelled) >= labelledAnswer.least) return labelledAnswer;
  const one = bestOf(GLOSSARIES, lines);
  // A first line with a separator of its own is a title, unless its word is like the next.
  const [first = "", next = ""] = lines.slice(0, 2).map((text) => anySeparator.split(text)?.[0]);
  const isTitle = /\d/.test(first) || announcesWords(first) ||
    hasCapital(first) !== hasCapital(next) || first.split(" ").length > next.split(" ").length + 1;
  const isMixed = lines.slice(Number(isTitle)).some((text) =>
    !one?.split(text) && anySeparator.split(text)
  );
  const glossaries = isMixed && bestOf([anySeparator], lines) ? [anySeparator] : GLOSSARIES;
  return bestOf([...glossaries, ...WEAK, ...isAsked ? [wordThenText(false)] : []], lines);
}

function bestOf(splitters: Splitter[], texts: readonly string[]): Splitter | undefined {
  const compound = texts.filter((text) => /[\s—→⇒]/.test(text));
  if (compound.length * 2 < texts.length) return undefined;
  const isFitting = (splitter: Splitter) => {
    const fits = (text: string) => splitter.suggests?.(text) ?? splitter.split(text) !== undefined;
    if (share(compound, fits) < NEARLY_ALL || share(texts, fits) < splitter.least) return false;
    const words = new Set(texts.filter(fits).map((text) => splitter.split(text)!.find(hasLetter)));
    return !splitter.isWeak || words.size > Math.max(1, compound.length / 2);
  };
  // In "apple: a fruit - red", the separator that comes first is the one that counts.
  const wordLength = (splitter: Splitter) =>
    compound.reduce((sum, text) => sum + (splitter.split(text)?.[0] ?? text).length, 0);
  const glossaries = splitters.filter((splitter) => !splitter.isWeak && isFitting(splitter));
  const [first] = glossaries.sort((a, b) => wordLength(a) - wordLength(b));
  if (!first) return splitters.find((splitter) => splitter.isWeak && isFitting(splitter));
  const capitalsComeFirst = splitters.includes(capitalsThenText) && isFitting(capitalsThenText) &&
    wordLength(capitalsThenText) + compound.length * 2 < wordLength(first);
  return capitalsComeFirst ? capitalsThenText : first;
}

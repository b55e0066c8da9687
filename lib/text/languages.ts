import { unknownChoice } from "../base/errors.ts";
import { lazyPattern, lettersOf, matchKey, toCapitals } from "./letters.ts";

/** A language whose letters can be folded and scored. */
export type LanguageCode = "en" | "fr" | "de" | "es" | "pl" | "ru" | "tr" | "el" | "ja" | "he";

/** The option that every look-up and game takes. */
export interface LanguageOptions {
  /** Folds accents as this language does. Without it, no accent is folded. */
  lang?: LanguageCode;
}

export interface Language {
  name: string;
  /** The script whose accents are dropped. Absent: none is dropped. */
  dropsAccents?: "Latin" | "Greek" | "Hebrew";
  keepsAccentsOn?: string;
  /** Capitals whose small letters are not the usual ones. */
  smallLetters?: Record<string, string>;
  /** Letters that fold in some other way. */
  folds?: Record<string, string>;
  /** Nouns have capitals, so a capital does not mark a name. */
  capitalisesNouns?: boolean;
  /** The older encodings that its lists may have, besides those of Western Europe. */
  encodings?: string[];
  /** Each tile and its value, in alphabetical order. Absent if it has no such game. */
  tiles?: string;
  /** How many of each there are, in the same order. */
  tileCounts?: string;
  links?: LinkRules;
  /** What at least this share of a list's entries match, if it is plainly in this language. */
  telltale?: { pattern: RegExp; share: number };
}

/** How a language's words link, where that is not simply by their first and last letters. */
export interface LinkRules {
  /** Letters that are passed over, wherever they stand. */
  silent?: string;
  /** Letters that are passed over at the end of a word, since none starts with them. */
  silentAtEnd?: string;
  linksAs?: Record<string, string>;
  /** A word that ends in one of these loses. */
  barredEndings?: string[];
}

// Unicode does not decompose these.
const LATIN_FOLDS = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ħ: "h", ı: "i", ŧ: "t" };

/** Each letter of `from` with the one at its place in `to`. */
function paired(from: string, to: string): Record<string, string> {
  return Object.fromEntries([...from].map((letter, i) => [letter, to[i]]));
}

const lettersFrom = (first: number, count: number): string =>
  String.fromCharCode(...Array.from({ length: count }, (_, i) => first + i));

const LANGUAGES: Record<LanguageCode, Language> = {
  en: {
    name: "English",
    dropsAccents: "Latin",
    folds: LATIN_FOLDS,
    tiles: "a1 b3 c3 d2 e1 f4 g2 h4 i1 j8 k5 l1 m3 n1 o1 p3 q10 r1 s1 t1 u1 v4 w4 x8 y4 z10",
    tileCounts: "9 2 2 4 12 2 3 2 9 1 1 4 2 6 8 2 1 6 4 6 4 2 2 1 2 1",
  },
  fr: {
    name: "French",
    dropsAccents: "Latin",
    folds: LATIN_FOLDS,
    tiles: "a1 b3 c3 d2 e1 f4 g2 h4 i1 j8 k10 l1 m2 n1 o1 p3 q8 r1 s1 t1 u1 v4 w10 x10 y10 z10",
    tileCounts: "9 2 2 3 15 2 2 2 8 1 1 5 3 6 6 2 1 6 6 6 6 2 1 1 1 1",
  },
  de: {
    name: "German",
    dropsAccents: "Latin",
    keepsAccentsOn: "äöü",
    folds: { ...LATIN_FOLDS, ß: "ss" },
    capitalisesNouns: true,
    tiles: "a1 ä6 b3 c4 d1 e1 f4 g2 h2 i1 j6 k4 l2 m3 n1 o2 ö8 p4 q10 r1 s1 t1 u1 ü6 v6 w3 x8 " +
      "y10 z3",
    tileCounts: "5 1 2 2 4 15 2 3 4 6 1 2 3 4 9 3 1 1 1 6 7 6 6 1 1 1 1 1 1",
  },
  es: {
    name: "Spanish",
    folds: { á: "a", é: "e", í: "i", ó: "o", ú: "u", ü: "u" },
    tiles: "a1 b3 c3 ch5 d2 e1 f4 g2 h4 i1 j8 l1 ll8 m3 n1 ñ8 o1 p3 q5 r1 rr8 s1 t1 u1 v4 x8 " +
      "y4 z10",
    tileCounts: "12 2 4 1 5 12 1 2 2 6 1 4 1 2 5 1 9 2 1 5 1 6 4 5 1 1 1 1",
  },
  pl: {
    name: "Polish",
    encodings: ["windows-1250", "iso-8859-2"],
    tiles: "a1 ą5 b3 c2 ć6 d2 e1 ę5 f5 g3 h3 i1 j3 k2 l2 ł3 m2 n1 ń7 o1 ó5 p2 r1 s1 ś5 t2 u3 w1 " +
      "y2 z1 ź9 ż5",
    tileCounts: "9 1 2 3 1 3 7 1 1 2 2 8 2 3 3 2 3 5 1 6 1 3 4 4 1 3 2 4 4 5 1 1",
  },
  ru: {
    name: "Russian",
    encodings: ["windows-1251", "koi8-r"],
    tiles: "а1 б3 в1 г3 д2 е1 ё3 ж5 з5 и1 й4 к2 л2 м2 н1 о1 п2 р1 с1 т1 у2 ф10 х5 ц5 ч5 ш8 щ10 " +
      "ъ10 ы4 ь3 э8 ю8 я3",
    tileCounts: "8 2 4 2 4 8 1 1 2 5 1 4 4 3 5 10 4 5 5 5 4 1 1 1 1 1 1 1 2 2 1 1 2",
    links: { silentAtEnd: "ьъы" },
    telltale: { pattern: /^[а-яё '-]+$/i, share: 0.95 },
  },
  tr: {
    name: "Turkish",
    smallLetters: { I: "ı", İ: "i" },
    folds: { â: "a", î: "i", û: "u", "i\u0307": "i" },
    encodings: ["windows-1254"],
    tiles:
      "a1 b3 c4 ç4 d3 e1 f7 g5 ğ8 h5 ı2 i1 j10 k1 l1 m2 n1 o2 ö7 p5 r1 s2 ş4 t1 u2 ü3 v7 y3 z4",
    tileCounts: "12 2 2 2 2 8 1 1 1 1 4 7 1 7 7 4 5 3 1 1 6 3 2 5 3 2 1 2 2",
    telltale: { pattern: /[ığĞİ]/, share: 0.1 },
  },
  el: {
    name: "Greek",
    dropsAccents: "Greek",
    encodings: ["windows-1253", "iso-8859-7"],
    tiles: "α1 β8 γ4 δ4 ε1 ζ10 η1 θ10 ι1 κ2 λ3 μ3 ν1 ξ10 ο1 π2 ρ2 σ1 τ1 υ2 φ8 χ8 ψ10 ω3",
    tileCounts: "12 1 2 2 8 1 7 1 8 4 3 3 6 1 9 4 5 7 8 4 1 1 1 3",
    telltale: { pattern: /[\u0386-\u03ce]/, share: 0.8 },
  },
  ja: {
    name: "Japanese",
    folds: paired(lettersFrom(0x30a1, 86), lettersFrom(0x3041, 86)),
    encodings: ["cp932", "euc-jp"],
    links: {
      silent: "ー",
      linksAs: paired("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ"),
      barredEndings: ["ん"],
    },
    telltale: { pattern: /[\u3041-\u30fa]/, share: 0.5 },
  },
  he: {
    name: "Hebrew",
    // A final form would show where a word ends in a grid, and starts none in Word Link.
    folds: paired("ךםןףץ", "כמנפצ"),
    dropsAccents: "Hebrew",
    encodings: ["windows-1255"],
    telltale: { pattern: /[\u05d0-\u05ea]/, share: 0.8 },
  },
};

/** Every value of `lang`. Later releases may add more. */
export const LANGUAGE_CODES: readonly LanguageCode[] = Object.keys(LANGUAGES) as LanguageCode[];

export function languageOf(lang: LanguageCode): Language {
  if (Object.hasOwn(LANGUAGES, lang)) return LANGUAGES[lang];
  throw unknownChoice("lang", `language "${lang}"`, LANGUAGE_CODES);
}

const ACCENTED = {
  Hebrew: lazyPattern("^(\\p{Script=Hebrew})\\p{M}+$"),
  Latin: lazyPattern("^(\\p{Script=Latin})\\p{M}+$"),
  Greek: lazyPattern("^(\\p{Script=Greek})\\p{M}+$"),
};

function foldLetter(letter: string, { dropsAccents, keepsAccentsOn, folds }: Language): string {
  const accented = dropsAccents && !keepsAccentsOn?.includes(letter)
    ? ACCENTED[dropsAccents]()
    : undefined;
  const base = accented?.exec(letter.normalize("NFD"))?.[1] ?? letter;
  return folds?.[base] ?? base;
}

function smallLettersOf(lang?: LanguageCode): Record<string, string> | undefined {
  return lang === undefined ? undefined : languageOf(lang).smallLetters;
}

/** Whether the language pairs the capitals of ASCII with their usual small letters. */
export function hasUsualCase(lang?: LanguageCode): boolean {
  return smallLettersOf(lang) === undefined;
}

/** The language if it pairs capitals and small letters in its own way, as Turkish does. */
export function casingOf(lang?: LanguageCode): LanguageCode | undefined {
  return hasUsualCase(lang) ? undefined : lang;
}

/** The text with those capitals made small that the language pairs in its own way. */
function withOwnSmallLetters(text: string, lang?: LanguageCode): string {
  const small = smallLettersOf(lang);
  return small
    ? Array.from(text.normalize("NFC"), (letter) => small[letter] ?? letter).join("")
    : text;
}

export function lowerCaseIn(text: string, lang?: LanguageCode): string {
  return withOwnSmallLetters(text, lang).toLowerCase().normalize("NFC");
}

export function capitalsIn(text: string, lang?: LanguageCode): string {
  const pairs = Object.entries(smallLettersOf(lang) ?? {});
  return toCapitals(
    pairs.reduce((done, [capital, small]) => done.replaceAll(small, capital), text),
  );
}

/** The language that some entries are plainly in, of those that need to be named to work. */
export function plainLanguageOf(entries: readonly string[]): LanguageCode | undefined {
  return LANGUAGE_CODES.find((lang) => {
    const { telltale } = LANGUAGES[lang];
    const matching = entries.filter((entry) => telltale?.pattern.test(entry)).length;
    return matching > 0 && matching >= entries.length * telltale!.share;
  });
}

/** The letters by which a text is matched, linked and scored. */
export function foldedLetters(text: string, lang?: LanguageCode): string[] {
  const letters = lettersOf(matchKey(withOwnSmallLetters(text, lang)));
  if (lang === undefined) return letters;
  const language = languageOf(lang);
  return letters.flatMap((letter) =>
    letter < "\x80" && letter.length === 1 ? letter : lettersOf(foldLetter(letter, language))
  );
}

export function fold(text: string, lang?: LanguageCode): string {
  return lang === undefined || (/^[!-~]*$/.test(text) && hasUsualCase(lang))
    ? matchKey(text)
    : foldedLetters(text, lang).join("");
}

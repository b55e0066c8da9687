import { refusal } from "../base/errors.ts";
import { lazyPattern, lettersOf, matchKey } from "./letters.ts";

/** A language whose letters can be folded and scored. */
export type LanguageCode = "en" | "fr" | "de" | "es" | "pl" | "ru";

/** The option that every look-up and game takes. */
export interface LanguageOptions {
  /** Folds accents as this language does. Without it, no accent is folded. */
  lang?: LanguageCode;
}

export interface Language {
  name: string;
  /** Latin accents are dropped from every letter but these. Absent: none is dropped. */
  keepsAccentsOn?: string;
  /** Letters that fold in some other way. */
  folds?: Record<string, string>;
  /** Nouns have capitals, so a capital does not mark a name. */
  capitalisesNouns?: boolean;
  /** The older encodings that its lists may have, besides those of Western Europe. */
  encodings?: string[];
  /** Each tile and its value, in alphabetical order. */
  tiles: string;
}

// Unicode does not decompose these.
const LATIN_FOLDS = { æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ħ: "h", ı: "i", ŧ: "t" };

const LANGUAGES: Record<LanguageCode, Language> = {
  en: {
    name: "English",
    keepsAccentsOn: "",
    folds: LATIN_FOLDS,
    tiles: "a1 b3 c3 d2 e1 f4 g2 h4 i1 j8 k5 l1 m3 n1 o1 p3 q10 r1 s1 t1 u1 v4 w4 x8 y4 z10",
  },
  fr: {
    name: "French",
    keepsAccentsOn: "",
    folds: LATIN_FOLDS,
    tiles: "a1 b3 c3 d2 e1 f4 g2 h4 i1 j8 k10 l1 m2 n1 o1 p3 q8 r1 s1 t1 u1 v4 w10 x10 y10 z10",
  },
  de: {
    name: "German",
    keepsAccentsOn: "äöü",
    folds: { ...LATIN_FOLDS, ß: "ss" },
    capitalisesNouns: true,
    tiles: "a1 ä6 b3 c4 d1 e1 f4 g2 h2 i1 j6 k4 l2 m3 n1 o2 ö8 p4 q10 r1 s1 t1 u1 ü6 v6 w3 x8 " +
      "y10 z3",
  },
  es: {
    name: "Spanish",
    folds: { á: "a", é: "e", í: "i", ó: "o", ú: "u", ü: "u" },
    tiles: "a1 b3 c3 ch5 d2 e1 f4 g2 h4 i1 j8 l1 ll8 m3 n1 ñ8 o1 p3 q5 r1 rr8 s1 t1 u1 v4 x8 " +
      "y4 z10",
  },
  pl: {
    name: "Polish",
    encodings: ["windows-1250", "iso-8859-2"],
    tiles: "a1 ą5 b3 c2 ć6 d2 e1 ę5 f5 g3 h3 i1 j3 k2 l2 ł3 m2 n1 ń7 o1 ó5 p2 r1 s1 ś5 t2 u3 w1 " +
      "y2 z1 ź9 ż5",
  },
  ru: {
    name: "Russian",
    encodings: ["windows-1251", "koi8-r"],
    tiles: "а1 б3 в1 г3 д2 е1 ё3 ж5 з5 и1 й4 к2 л2 м2 н1 о1 п2 р1 с1 т1 у2 ф10 х5 ц5 ч5 ш8 щ10 " +
      "ъ10 ы4 ь3 э8 ю8 я3",
  },
};

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

export function languageOf(lang: LanguageCode): Language {
  if (Object.hasOwn(LANGUAGES, lang)) return LANGUAGES[lang];
  throw refusal(
    "bad-option",
    `Unknown language "${lang}". Use ${LANGUAGE_CODES.join(", ")}.`,
    "lang",
  );
}

const accentedLatin = lazyPattern("^(\\p{Script=Latin})\\p{M}+$");

function foldLetter(letter: string, { keepsAccentsOn, folds }: Language): string {
  const drops = keepsAccentsOn !== undefined && !keepsAccentsOn.includes(letter);
  const base = (drops && accentedLatin().exec(letter.normalize("NFD"))?.[1]) || letter;
  return folds?.[base] ?? base;
}

/** The letters by which a text is matched, linked and scored. */
export function foldedLetters(text: string, lang?: LanguageCode): string[] {
  const letters = lettersOf(matchKey(text));
  if (lang === undefined) return letters;
  const language = languageOf(lang);
  return letters.flatMap((letter) =>
    letter < "\x80" && letter.length === 1 ? letter : lettersOf(foldLetter(letter, language))
  );
}

export function fold(text: string, lang?: LanguageCode): string {
  return /^[!-~]*$/.test(text) ? text.toLowerCase() : foldedLetters(text, lang).join("");
}

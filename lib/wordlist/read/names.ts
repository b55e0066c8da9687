import { MAX_ENTRY_LETTERS } from "../../base/limits.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { worded, type Wording } from "../../base/wording.ts";
import { counted } from "../../text/display.ts";
import { hasCapital, hasLetter, hasLowerCase, lazyPattern } from "../../text/letters.ts";
import type { Ledger } from "../ledger.ts";
import type { ReadOptions } from "../word_list.ts";

// The names that people give to columns and fields.

/** Any of these names, in either case, and with the colon that people put after a heading. */
function named(...names: string[]): RegExp {
  return new RegExp(`^(${names.join("|")}):?$`, "i");
}

const KIND_OF_WORD = "(spelling|hidden|key|sight|vocab|vocabulary|target|search)[ _]?";

/** A column with one of these names may list several words in a cell. */
export const WORD_LIST_NAME = named(`(${KIND_OF_WORD})?word(s|\\(s\\)|[ _]?list)`);
const ANSWER = "answers?|solutions?|réponses?|antwort(en)?|lösung(en|swort)?|respuestas?|" +
  "soluci(ón|ones)|odpowied(ź|zi)|ответы?|cevap(lar)?|yanıt(lar)?|απ[άα]ντ[ηή]σ(η|εις)|答え?|解答|תשוב(ה|ות)";
const QUESTION =
  "questions?|fragen?|preguntas?|pytani[ea]|вопросы?|soru(lar)?|ερ[ώω]τ[ηή]σ(η|εις)|" +
  "問題|質問|שאל(ה|ות)|riddles?|prompts?";
export const WORD_NAME = named(
  `(${KIND_OF_WORD})?word(s|\\(s\\)|[ _]?list)?`,
  "terms?|item|entry|vocab(ulary)?|headword|lemma",
  "mots?|wort|wörter|begriffe?|palabras?|słow[oa]|hasł[oa]|слов[оа]|kelime(ler)?|λέξ(η|εις)|単語|言葉|מיל(ה|ים)",
  ANSWER,
  "(correct|right)[ _]?answer|(answer|word)[ _]?text|answer[ _]?word",
);
/** `Word 1`, `Word 2` and so on, side by side. */
export const NUMBERED_WORD_NAME = named("words?[ _#]*\\d+");
/** One of these makes its row a header, if it is not the first cell. */
export const DEFINITION_NAME = named(
  "(definition|clue|meaning|hint|description|gloss|translation)(s|[ _]?text)?",
);
/** These also head clues, but may as well be words of a vocabulary. */
const OTHER_CLUE_NAME = named(
  QUESTION,
  "question[ _]?text|(clue|hint)[ _#]*\\d+",
  "définitions?|indices?|definitionen|hinweise?|bedeutung(en)?|definici(ón|ones)|pistas?|significados?",
  "definicj[ae]|podpowied(ź|zi)|znaczeni[ea]|определени[ея]|подсказк[аи]|значени[ея]|tanım(lar)?",
  "[iİ]pu(cu|çları)|anlam(lar|ı)?|ορισμ(ός|οί)|意味|ヒント|הגדר(ה|ות)|רמז(ים)?",
);
export const isClueName = (text: string): boolean =>
  DEFINITION_NAME.test(text) || OTHER_CLUE_NAME.test(text);
/** These sort words, and do not define them. */
export const LABEL_NAME = named(
  "levels?|difficulty|grade|type|pos|part[ _]?of[ _]?speech|(word[ _]?)?class|gender|tags?",
  "direction|orientation",
);

/** Sixteen languages, each in itself and in those that `lang` takes. */
const LANGUAGE_NAME = lazyPattern(
  "^((english|french|german|spanish|polish|russian|turkish|greek|japanese|hebrew|italian|" +
    "portuguese|dutch|latin|chinese|arabic)|" +
    "(angl|franç|polon|japon|portug|néerland)ais|allemand|espagnol|russe|turc|grec|hébreu|italien|chinois|arabe|" +
    "(engl|französ|span|poln|russ|türk|griech|japan|hebrä|italien|portugies|niederländ|chines|arab)isch|deutsch|latein|" +
    "(ingl|franc|japon|portugu|neerland)[eé]s|alemán|espa[ñn]ol|polaco|ruso|turco|griego|hebreo|italiano|latín|chino|árabe|" +
    "(angiel|francu|hiszpań|pol|rosyj|japoń|hebraj|wło|portugal|łaciń|chiń|arab)ski|(niemie|ture|gre)cki|" +
    "(англий|француз|испан|поль|рус|грече|япон|итальян|португаль|латин|китай|араб)ский|(неме|туре)цкий|иврит|" +
    "([iİ]ngiliz|[iİ]brani|portekiz|latin|çin)ce|(fransız|alman|[iİ]spanyol|yunan|japon|[iİ]talyan)ca|türkçe|lehçe|rusça|arapça|" +
    "(αγγλ|γαλλ|γερμαν|ισπαν|πολων|ρωσ|τουρκ|ελλην|ιαπων|ιταλ|λατιν|κινεζ|αραβ)ικά|εβραϊκά|" +
    "(英|日本|中国|フランス|ドイツ|スペイン|ロシア|イタリア)語|(אנגל|צרפת|גרמנ|ספרד|פולנ|רוס|טורק|יוונ|עבר|איטלק|ערב)ית|" +
    "português|nederlands|中文|العربية):?$",
  "i",
);

export const isLanguageName = (text: string): boolean => LANGUAGE_NAME().test(text);

/** Whether the cells only translate one another, as in a vocabulary's row `answer,Antwort`. */
export function areOneName(cells: readonly string[]): boolean {
  return [ANSWER, QUESTION].some((name) => cells.every((cell) => named(name).test(cell)));
}

export const GROUP_NAME = named(
  "(puzzle[ _]?)?(themes?|categor(y|ies)|topics?|units?|weeks?|titles?)([ _]?(name|number|no\\.?|#))?",
);
/** What pandas calls a column that has no name. */
export const UNNAMED = /^Unnamed: \d+$/;
const OTHER_NAME = named(
  "#|no\\.?|id|name|rank|count|freq(uency)?|score|notes?|type|code|author|number|level|example",
  "pronunciation|part of speech|pos|front|back|country|capital|abbreviation|symbol|parola",
  "en|fr|de|es|uk|us|(week|unit|list|lesson) ?\\d+",
);

export function isColumnName(text: string): boolean {
  return isClueName(text) || isLanguageName(text) ||
    [WORD_NAME, NUMBERED_WORD_NAME, GROUP_NAME, OTHER_NAME].some((name) => name.test(text));
}

export function isNumber(text: string): boolean {
  return /^[-+]?\d[\d.,]*(e[-+]?\d+)?%?$/i.test(text);
}

export const isInCapitals = (text: string): boolean => hasCapital(text) && !hasLowerCase(text);

/** Whether a cell could be an entry: it has letters, no digit, and few spaces. */
export function looksLikeWord(text: string): boolean {
  return hasLetter(text) && !/\d|\s[^]*\s[^]*\s/.test(text.slice(0, 200)) &&
    text.length <= MAX_ENTRY_LETTERS;
}

/** Whether a text reads as a clue, and not as an answer: a sentence, or a phrase that is no name. */
export function looksLikeClue(text: string): boolean {
  if (/[。？]|[\u3041-\u9fff]{10}|___/.test(text)) return true;
  if (!/\s/.test(text)) return false;
  const words = text.slice(0, 200).replace(/ ?\([^()]*\)|, -\S*/g, "").split(/\s+/);
  if (words.length > 1 && /(\?|[^\s.]{3}[.!…])["”]?$/.test(text)) return true;
  const small = words.filter((word) => hasLetter(word) && !hasCapital(word.slice(0, 2)));
  return words.length > 5 || (words.length > 2 && small.length > 1) ||
    (words.length > 2 && small.includes(words.at(-1)!));
}

/** A notice that the file was read in some form, and the options that read it otherwise. */
export function readAs(form: string | Wording, ...overrides: (keyof ReadOptions)[]): Notice {
  return newNotice("guessed-form", worded`read as ${form}`, ...overrides);
}

export function noteLeftOut(
  ledger: Ledger,
  count: number,
  noun: string,
  ...options: (keyof ReadOptions)[]
): void {
  if (count === 0) return;
  const said = `left out ${counted(count, noun)} that ${
    count > 1 ? "look like words" : "looks like a word"
  }`;
  ledger.notices.push(newNotice("left-out", said, ...options));
}

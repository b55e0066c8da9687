import { counted } from "../../text/display.ts";
import { type LanguageCode, languageOf } from "../../text/languages.ts";
import type { PuzzleLevel } from "../level.ts";

/** The words that are printed around a puzzle of any kind. The translations are model-written. */
export interface Labels {
  contents: string;
  answers: string;
  answerKey: string;
  withAnswers: string;
  largePrint: string;
  name: string;
  date: string;
  version: string;
  seed: string;
  continued: string;
  onFacingPage: string;
  onNextPage: string;
  /** For a book of several kinds. */
  mixedTitle: string;
  countText(count: number): string;
  levels: Record<PuzzleLevel, string>;
  howToSolve: string;
  wordBank: string;
  answerOn(page: number): string;
}

const LABELS: Record<LanguageCode, Labels> = {
  en: {
    contents: "Contents",
    answers: "Answers",
    answerKey: "Answer key",
    withAnswers: "With answers",
    largePrint: "Large print",
    name: "Name",
    date: "Date",
    version: "Version",
    seed: "Seed",
    continued: "continued",
    onFacingPage: "The list is on the facing page.",
    onNextPage: "The list is on the next page.",
    mixedTitle: "Word Puzzles",
    countText: (count) => counted(count, "puzzle"),
    levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
    howToSolve: "How to Solve",
    wordBank: "Word bank",
    answerOn: (page) => `Answer on page ${page}`,
  },
  fr: {
    contents: "Sommaire",
    answers: "Solutions",
    answerKey: "Corrigé",
    withAnswers: "Avec les solutions",
    largePrint: "Gros caractères",
    name: "Nom",
    date: "Date",
    version: "Version",
    seed: "Graine",
    continued: "suite",
    onFacingPage: "La liste est sur la page ci-contre.",
    onNextPage: "La liste est à la page suivante.",
    mixedTitle: "Jeux de mots",
    countText: (count) => counted(count, "jeu", "jeux"),
    levels: { easy: "Facile", medium: "Moyen", hard: "Difficile" },
    howToSolve: "Comment jouer",
    wordBank: "Banque de mots",
    answerOn: (page) => `Solution page ${page}`,
  },
  de: {
    contents: "Inhalt",
    answers: "Lösungen",
    answerKey: "Lösungsblatt",
    withAnswers: "Mit Lösungen",
    largePrint: "Großdruck",
    name: "Name",
    date: "Datum",
    version: "Version",
    seed: "Startwert",
    continued: "Fortsetzung",
    onFacingPage: "Die Liste steht auf der Seite gegenüber.",
    onNextPage: "Die Liste steht auf der nächsten Seite.",
    mixedTitle: "Worträtsel",
    countText: (count) => `${count} Rätsel`,
    levels: { easy: "Leicht", medium: "Mittel", hard: "Schwer" },
    howToSolve: "So wird gerätselt",
    wordBank: "Wortspeicher",
    answerOn: (page) => `Lösung auf Seite ${page}`,
  },
  es: {
    contents: "Índice",
    answers: "Soluciones",
    answerKey: "Solucionario",
    withAnswers: "Con soluciones",
    largePrint: "Letra grande",
    name: "Nombre",
    date: "Fecha",
    version: "Versión",
    seed: "Semilla",
    continued: "continuación",
    onFacingPage: "La lista está en la página de al lado.",
    onNextPage: "La lista está en la página siguiente.",
    mixedTitle: "Pasatiempos",
    countText: (count) => counted(count, "pasatiempo"),
    levels: { easy: "Fácil", medium: "Medio", hard: "Difícil" },
    howToSolve: "Cómo se resuelven",
    wordBank: "Banco de palabras",
    answerOn: (page) => `Solución en la pág. ${page}`,
  },
  pl: {
    contents: "Spis treści",
    answers: "Rozwiązania",
    answerKey: "Klucz odpowiedzi",
    withAnswers: "Z rozwiązaniami",
    largePrint: "Duży druk",
    name: "Imię i nazwisko",
    date: "Data",
    version: "Wersja",
    seed: "Ziarno",
    continued: "ciąg dalszy",
    onFacingPage: "Lista jest na stronie obok.",
    onNextPage: "Lista jest na następnej stronie.",
    mixedTitle: "Łamigłówki słowne",
    countText: (count) => slavicCount(count, "pl", ["łamigłówka", "łamigłówki", "łamigłówek"]),
    levels: { easy: "Łatwe", medium: "Średnie", hard: "Trudne" },
    howToSolve: "Jak rozwiązywać",
    wordBank: "Bank słów",
    answerOn: (page) => `Rozwiązanie na s. ${page}`,
  },
  ru: {
    contents: "Содержание",
    answers: "Ответы",
    answerKey: "Ответы",
    withAnswers: "С ответами",
    largePrint: "Крупный шрифт",
    name: "Имя",
    date: "Дата",
    version: "Вариант",
    seed: "Код",
    continued: "продолжение",
    onFacingPage: "Список — на соседней странице.",
    onNextPage: "Список — на следующей странице.",
    mixedTitle: "Игры со словами",
    countText: (count) => slavicCount(count, "ru", ["головоломка", "головоломки", "головоломок"]),
    levels: { easy: "Лёгкие", medium: "Средние", hard: "Трудные" },
    howToSolve: "Как решать",
    wordBank: "Слова для справок",
    answerOn: (page) => `Ответ на с. ${page}`,
  },
  tr: {
    contents: "İçindekiler",
    answers: "Çözümler",
    answerKey: "Cevap anahtarı",
    withAnswers: "Çözümleriyle",
    largePrint: "Büyük punto",
    name: "Ad soyad",
    date: "Tarih",
    version: "Sürüm",
    seed: "Kod",
    continued: "devamı",
    onFacingPage: "Liste karşı sayfada.",
    onNextPage: "Liste sonraki sayfada.",
    mixedTitle: "Kelime Bulmacaları",
    countText: (count) => `${count} bulmaca`,
    levels: { easy: "Kolay", medium: "Orta", hard: "Zor" },
    howToSolve: "Nasıl Çözülür",
    wordBank: "Kelime havuzu",
    answerOn: (page) => `Çözüm: sayfa ${page}`,
  },
  el: {
    contents: "Περιεχόμενα",
    answers: "Λύσεις",
    answerKey: "Απαντήσεις",
    withAnswers: "Με τις λύσεις",
    largePrint: "Μεγάλα γράμματα",
    name: "Όνομα",
    date: "Ημερομηνία",
    version: "Εκδοχή",
    seed: "Κωδικός",
    continued: "συνέχεια",
    onFacingPage: "Η λίστα είναι στην απέναντι σελίδα.",
    onNextPage: "Η λίστα είναι στην επόμενη σελίδα.",
    mixedTitle: "Παιχνίδια με λέξεις",
    countText: (count) => counted(count, "γρίφος", "γρίφοι"),
    levels: { easy: "Εύκολα", medium: "Μέτρια", hard: "Δύσκολα" },
    howToSolve: "Πώς λύνονται",
    wordBank: "Τράπεζα λέξεων",
    answerOn: (page) => `Λύση στη σελ. ${page}`,
  },
  ja: {
    contents: "目次",
    answers: "解答",
    answerKey: "解答",
    withAnswers: "解答つき",
    largePrint: "大きな文字",
    name: "名前",
    date: "日付",
    version: "バージョン",
    seed: "シード",
    continued: "つづき",
    onFacingPage: "リストはとなりのページにあります。",
    onNextPage: "リストは次のページにあります。",
    mixedTitle: "ことばのパズル",
    countText: (count) => `全${count}問`,
    levels: { easy: "やさしい", medium: "ふつう", hard: "むずかしい" },
    howToSolve: "ときかた",
    wordBank: "ことばのリスト",
    answerOn: (page) => `答えは${page}ページ`,
  },
  he: {
    contents: "תוכן העניינים",
    answers: "פתרונות",
    answerKey: "דף פתרונות",
    withAnswers: "כולל פתרונות",
    largePrint: "אותיות גדולות",
    name: "שם",
    date: "תאריך",
    version: "גרסה",
    seed: "קוד",
    continued: "המשך",
    onFacingPage: "הרשימה בעמוד שממול.",
    onNextPage: "הרשימה בעמוד הבא.",
    mixedTitle: "חידות מילים",
    countText: (count) => count === 1 ? "חידה אחת" : `${count} חידות`,
    levels: { easy: "קל", medium: "בינוני", hard: "קשה" },
    howToSolve: "איך פותרים",
    wordBank: "מחסן מילים",
    answerOn: (page) => `הפתרון בעמוד ${page}`,
  },
};

/** One language's row of a table of labels. */
export function inLanguage<T>(table: Record<LanguageCode, T>, lang: LanguageCode = "en"): T {
  languageOf(lang);
  return table[lang];
}

export const labelsIn = (lang?: LanguageCode): Labels => inLanguage(LABELS, lang);

/** A count with its noun, in a language that has forms for one, a few and many. */
export function slavicCount(count: number, lang: LanguageCode, [one, few, many]: string[]): string {
  const form = new Intl.PluralRules(lang).select(count);
  return `${count} ${form === "one" ? one : form === "few" ? few : many}`;
}

import { type LanguageCode, languageOf } from "../../text/languages.ts";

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

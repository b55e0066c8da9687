import { counted } from "../../../text/display.ts";
import type { LanguageCode } from "../../../text/languages.ts";
import { inLanguage, slavicCount } from "../../render/print_labels.ts";

/** The words that are printed around a crossword. The translations are model-written. */
export interface CrosswordLabels {
  title: string;
  fillInTitle: string;
  seriesTitle: string;
  fillInSeriesTitle: string;
  countText(count: number): string;
  across: string;
  down: string;
  letters(count: number): string;
  solveClues: string;
  fitWords: string;
}

const LABELS: Record<LanguageCode, CrosswordLabels> = {
  en: {
    title: "Crossword",
    fillInTitle: "Fill-In",
    seriesTitle: "Crosswords",
    fillInSeriesTitle: "Fill-In Puzzles",
    countText: (count) => counted(count, "puzzle"),
    across: "Across",
    down: "Down",
    letters: (count) => `${count} letters`,
    solveClues: "Solve each clue and write its answer in the grid.",
    fitWords: "Fit every word into the grid, across or down.",
  },
  fr: {
    title: "Mots croisés",
    fillInTitle: "Mots casés",
    seriesTitle: "Mots croisés",
    fillInSeriesTitle: "Mots casés",
    countText: (count) => counted(count, "grille"),
    across: "Horizontalement",
    down: "Verticalement",
    letters: (count) => `${count} lettres`,
    solveClues: "Trouve le mot de chaque définition et écris-le dans la grille.",
    fitWords: "Place tous les mots dans la grille.",
  },
  de: {
    title: "Kreuzworträtsel",
    fillInTitle: "Gitterrätsel",
    seriesTitle: "Kreuzworträtsel",
    fillInSeriesTitle: "Gitterrätsel",
    countText: (count) => `${count} Rätsel`,
    across: "Waagerecht",
    down: "Senkrecht",
    letters: (count) => `${count} Buchstaben`,
    solveClues: "Trage die gesuchten Wörter in das Gitter ein.",
    fitWords: "Trage alle Wörter waagerecht oder senkrecht in das Gitter ein.",
  },
  es: {
    title: "Crucigrama",
    fillInTitle: "Cruzada",
    seriesTitle: "Crucigramas",
    fillInSeriesTitle: "Cruzadas",
    countText: (count) => counted(count, "pasatiempo"),
    across: "Horizontales",
    down: "Verticales",
    letters: (count) => `${count} letras`,
    solveClues: "Resuelve cada pista y escribe la respuesta en la cuadrícula.",
    fitWords: "Coloca todas las palabras en la cuadrícula.",
  },
  pl: {
    title: "Krzyżówka",
    fillInTitle: "Wpisywanka",
    seriesTitle: "Krzyżówki",
    fillInSeriesTitle: "Wpisywanki",
    countText: (count) => slavicCount(count, "pl", ["łamigłówka", "łamigłówki", "łamigłówek"]),
    across: "Poziomo",
    down: "Pionowo",
    letters: (count) => slavicCount(count, "pl", ["litera", "litery", "liter"]),
    solveClues: "Odgadnij hasła i wpisz je do diagramu.",
    fitWords: "Wpisz wszystkie wyrazy do diagramu, poziomo lub pionowo.",
  },
  ru: {
    title: "Кроссворд",
    fillInTitle: "Крисс-кросс",
    seriesTitle: "Кроссворды",
    fillInSeriesTitle: "Крисс-кросс",
    countText: (count) => slavicCount(count, "ru", ["головоломка", "головоломки", "головоломок"]),
    across: "По горизонтали",
    down: "По вертикали",
    letters: (count) => slavicCount(count, "ru", ["буква", "буквы", "букв"]),
    solveClues: "Отгадай слова и впиши их в клетки.",
    fitWords: "Впиши все слова в клетки, по горизонтали или по вертикали.",
  },
  tr: {
    title: "Çapraz Bulmaca",
    fillInTitle: "Kelime Yerleştirme",
    seriesTitle: "Çapraz Bulmacalar",
    fillInSeriesTitle: "Kelime Yerleştirme",
    countText: (count) => `${count} bulmaca`,
    across: "Soldan sağa",
    down: "Yukarıdan aşağıya",
    letters: (count) => `${count} harf`,
    solveClues: "Her ipucunun cevabını karelere yaz.",
    fitWords: "Bütün kelimeleri karelere yerleştir.",
  },
  el: {
    title: "Σταυρόλεξο",
    fillInTitle: "Κρις κρος",
    seriesTitle: "Σταυρόλεξα",
    fillInSeriesTitle: "Κρις κρος",
    countText: (count) => counted(count, "γρίφος", "γρίφοι"),
    across: "Οριζόντια",
    down: "Κάθετα",
    letters: (count) => `${count} γράμματα`,
    solveClues: "Βρες κάθε λέξη και γράψε τη στα τετράγωνα.",
    fitWords: "Βάλε όλες τις λέξεις στα τετράγωνα, οριζόντια ή κάθετα.",
  },
  ja: {
    title: "クロスワード",
    fillInTitle: "スケルトン",
    seriesTitle: "クロスワード",
    fillInSeriesTitle: "スケルトンパズル",
    countText: (count) => `全${count}問`,
    across: "ヨコのカギ",
    down: "タテのカギ",
    letters: (count) => `${count}文字`,
    solveClues: "カギを読んで、答えをマスに書きましょう。",
    fitWords: "すべてのことばを、たてかよこのマスに入れましょう。",
  },
  he: {
    title: "תשבץ",
    fillInTitle: "שבץ מילים",
    seriesTitle: "תשבצים",
    fillInSeriesTitle: "שבץ מילים",
    countText: (count) => count === 1 ? "תשבץ אחד" : `${count} תשבצים`,
    across: "מאוזן",
    down: "מאונך",
    letters: (count) => `${count} אותיות`,
    solveClues: "פתרו כל הגדרה וכתבו את התשובה במשבצות.",
    fitWords: "שבצו את כל המילים, במאוזן או במאונך.",
  },
};

export const crosswordLabels = (lang?: LanguageCode): CrosswordLabels => inLanguage(LABELS, lang);

export function usualTitle(isFillIn: boolean, lang?: LanguageCode): string {
  return crosswordLabels(lang)[isFillIn ? "fillInTitle" : "title"];
}

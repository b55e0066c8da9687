import type { LanguageCode } from "../../text/languages.ts";
import { inLanguage } from "../render/print_labels.ts";

/** The words that are printed on and around a card. The translations are model-written. */
interface BingoLabels {
  title: string;
  instructions: string;
  /** Follows the instructions on a book's page of them. */
  tip: string;
  free: string;
  callersSheet: string;
}

const LABELS: Record<LanguageCode, BingoLabels> = {
  en: {
    title: "Bingo",
    instructions: "Mark each word as it is called. A full line wins.",
    tip:
      "One person calls words, or their clues, from the caller’s sheet. A line may run across, down or from corner to corner, and a star is a free square.",
    free: "Free",
    callersSheet: "Caller’s sheet",
  },
  fr: {
    title: "Loto des mots",
    instructions: "Coche chaque mot annoncé. Une ligne complète gagne.",
    tip:
      "Une personne annonce les mots de la feuille du meneur, ou leurs définitions. Une ligne peut être horizontale, verticale ou diagonale, et l’étoile est une case offerte.",
    free: "Libre",
    callersSheet: "Feuille du meneur",
  },
  de: {
    title: "Bingo",
    instructions: "Streiche jedes aufgerufene Wort an. Eine volle Reihe gewinnt.",
    tip:
      "Eine Person ruft die Wörter der Aufrufliste oder ihre Erklärungen auf. Eine Reihe gilt waagerecht, senkrecht oder diagonal, und der Stern ist ein Freifeld.",
    free: "Frei",
    callersSheet: "Aufrufliste",
  },
  es: {
    title: "Bingo",
    instructions: "Marca cada palabra cuando la canten. Gana una línea completa.",
    tip:
      "Una persona canta las palabras de la lista, o sus pistas. La línea puede ser horizontal, vertical o diagonal, y la estrella es una casilla libre.",
    free: "Libre",
    callersSheet: "Lista para cantar",
  },
  pl: {
    title: "Bingo",
    instructions: "Zaznacz każde wyczytane słowo. Wygrywa pełna linia.",
    tip:
      "Jedna osoba czyta słowa z listy prowadzącego albo ich opisy. Linia może być pozioma, pionowa lub ukośna, a gwiazdka to pole wolne.",
    free: "Wolne",
    callersSheet: "Lista prowadzącego",
  },
  ru: {
    title: "Лото",
    instructions: "Отмечай каждое названное слово. Выигрывает полный ряд.",
    tip:
      "Ведущий называет слова из своего листа или их значения. Ряд может идти по горизонтали, по вертикали или по диагонали, а звезда — свободная клетка.",
    free: "Приз",
    callersSheet: "Лист ведущего",
  },
  tr: {
    title: "Tombala",
    instructions: "Söylenen her kelimeyi işaretle. Bir sırayı dolduran kazanır.",
    tip:
      "Bir kişi listedeki kelimeleri ya da ipuçlarını okur. Sıra yatay, dikey ya da çapraz olabilir; yıldızlı kare bedavadır.",
    free: "Joker",
    callersSheet: "Okuma listesi",
  },
  el: {
    title: "Μπίνγκο",
    instructions: "Σημείωσε κάθε λέξη που ακούς. Κερδίζει μια γεμάτη γραμμή.",
    tip:
      "Ένας διαβάζει τις λέξεις από το φύλλο του εκφωνητή, ή τους ορισμούς τους. Η γραμμή μπορεί να είναι οριζόντια, κάθετη ή διαγώνια, και το αστέρι είναι δώρο.",
    free: "Δώρο",
    callersSheet: "Φύλλο εκφωνητή",
  },
  ja: {
    title: "ビンゴ",
    instructions: "読まれたことばに印をつけましょう。一列そろったら勝ちです。",
    tip:
      "一人がリストのことばか、その意味を読みます。列は、たて・よこ・ななめのどれでもかまいません。星のマスはフリーです。",
    free: "フリー",
    callersSheet: "読み上げリスト",
  },
  he: {
    title: "בינגו",
    instructions: "סמנו כל מילה שמוכרזת. שורה מלאה מנצחת.",
    tip:
      "המנחה מקריא מילים מהדף שלו, או את ההגדרות שלהן. שורה יכולה להיות לרוחב, לאורך או באלכסון, והכוכב הוא משבצת חופשית.",
    free: "חופשי",
    callersSheet: "דף המנחה",
  },
};

export const bingoLabels = (lang?: LanguageCode): BingoLabels => inLanguage(LABELS, lang);

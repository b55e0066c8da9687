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
  howTo: string;
  fillInHowTo: string;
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
    howTo:
      "Write the answer to each clue across or down from the square with its number, a letter to a square. The figure in brackets is its length. Start with those you are sure of: their letters help with the words that cross them.",
    fillInHowTo:
      "Fit every word of the list into the grid, once each. The words are listed by length, so start with a length that few of them have, or with any letters that are given. There is only one solution.",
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
    howTo:
      "Écris chaque réponse à partir de la case qui porte son numéro, une lettre par case. Le nombre entre parenthèses donne sa longueur. Commence par les plus sûres : leurs lettres aident à trouver les autres.",
    fillInHowTo:
      "Place chaque mot de la liste une fois dans la grille. Les mots sont classés par longueur : commence par une longueur rare, ou par les lettres données. Il n’y a qu’une solution.",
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
    howTo:
      "Trage jede Antwort ab dem Feld mit ihrer Nummer ein, einen Buchstaben pro Feld. Die Zahl in Klammern nennt die Länge. Beginne mit den sicheren Wörtern: Ihre Buchstaben helfen bei den anderen.",
    fillInHowTo:
      "Trage jedes Wort der Liste einmal in das Gitter ein. Die Wörter sind nach Länge geordnet: Beginne mit einer seltenen Länge oder mit vorgegebenen Buchstaben. Es gibt nur eine Lösung.",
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
    howTo:
      "Escribe cada respuesta desde la casilla que lleva su número, con una letra por casilla. La cifra entre paréntesis es su longitud. Empieza por las más seguras: sus letras ayudan con las que se cruzan.",
    fillInHowTo:
      "Coloca cada palabra de la lista una vez. Están ordenadas por longitud: empieza por una longitud poco repetida, o por las letras ya escritas. Solo hay una solución.",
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
    howTo:
      "Wpisz każde hasło od pola z jego numerem, po jednej literze w pole. Liczba w nawiasie to długość hasła. Zacznij od tych, które znasz: ich litery pomogą odgadnąć resztę.",
    fillInHowTo:
      "Wpisz każde słowo z listy do diagramu jeden raz. Słowa ułożono według długości: zacznij od rzadkiej długości albo od podanych liter. Rozwiązanie jest tylko jedno.",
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
    howTo:
      "Впиши каждый ответ с клетки с его номером, по одной букве в клетку. Число в скобках — длина слова. Начни с тех слов, которые знаешь: их буквы помогут отгадать остальные.",
    fillInHowTo:
      "Впиши каждое слово из списка в сетку один раз. Слова даны по длине: начни с редкой длины или с уже вписанных букв. Решение только одно.",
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
    howTo:
      "Her cevabı, numarasının bulunduğu kareden başlayarak her kareye bir harf gelecek biçimde yaz. Parantezdeki sayı harf sayısıdır. Emin olduklarınla başla: harfleri ötekileri bulmana yardım eder.",
    fillInHowTo:
      "Listedeki her kelimeyi tabloya bir kez yerleştir. Kelimeler uzunluğa göre sıralıdır: az rastlanan bir uzunlukla ya da verilen harflerle başla. Tek bir çözüm vardır.",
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
    howTo:
      "Γράψε κάθε απάντηση από το τετράγωνο με τον αριθμό της, ένα γράμμα σε κάθε τετράγωνο. Ο αριθμός στην παρένθεση είναι το μήκος της. Ξεκίνα από τις σίγουρες: τα γράμματά τους βοηθούν στις υπόλοιπες.",
    fillInHowTo:
      "Βάλε κάθε λέξη της λίστας μία φορά στο πλέγμα. Οι λέξεις δίνονται κατά μήκος: ξεκίνα από ένα σπάνιο μήκος ή από τα γράμματα που δίνονται. Η λύση είναι μία.",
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
    howTo:
      "カギの答えを、同じ番号のマスから一文字ずつ書きます。かっこの中は文字数です。わかるものから書くと、交わることばのヒントになります。",
    fillInHowTo:
      "リストのことばを一回ずつマスに入れます。同じ文字数のことばが少ないものや、はじめから書いてある文字から考えましょう。答えは一つだけです。",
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
    howTo:
      "כתבו כל תשובה החל מהמשבצת עם המספר שלה, אות בכל משבצת. המספר בסוגריים הוא אורך התשובה. התחילו בתשובות הבטוחות: האותיות שלהן יעזרו בשאר.",
    fillInHowTo:
      "שבצו כל מילה מהרשימה פעם אחת. המילים מסודרות לפי אורך: התחילו באורך נדיר או באותיות הנתונות. יש רק פתרון אחד.",
  },
};

export const crosswordLabels = (lang?: LanguageCode): CrosswordLabels => inLanguage(LABELS, lang);

export function usualTitle(isFillIn: boolean, lang?: LanguageCode): string {
  return crosswordLabels(lang)[isFillIn ? "fillInTitle" : "title"];
}

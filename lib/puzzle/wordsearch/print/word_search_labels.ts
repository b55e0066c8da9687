import { counted } from "../../../text/display.ts";
import type { LanguageCode } from "../../../text/languages.ts";
import { inLanguage, slavicCount } from "../../render/print_labels.ts";

/** How a reader would name the way in which a word runs. */
export type Way = "across" | "down" | "diagonal" | "up" | "backward";

/** The words that are printed around a word search. The translations are model-written. */
export interface WordSearchLabels {
  title: string;
  seriesTitle: string;
  countText(count: number): string;
  findWords: string;
  solveClues: string;
  wordsRun(ways: string): string;
  ways: Record<Way, string>;
  message: string;
  messageNote(count: number): string;
  howTo: string;
}

const LABELS: Record<LanguageCode, WordSearchLabels> = {
  en: {
    title: "Word Search",
    seriesTitle: "Word Search Puzzles",
    countText: (count) => counted(count, "word search puzzle"),
    findWords: "Find and circle each word.",
    solveClues: "Solve each clue and circle its answer.",
    wordsRun: (ways) => `Words run ${ways}.`,
    ways: {
      across: "across",
      down: "down",
      diagonal: "diagonally",
      up: "up",
      backward: "backwards",
    },
    message: "Hidden message",
    messageNote: (count) =>
      `Hidden message: the first ${count} unused ${
        count === 1 ? "letter" : "letters"
      }, read like a book.`,
    howTo:
      "Each word is hidden once in the grid, in a straight line. It may run across, down or diagonally, and in harder puzzles backwards. Words can share letters, and spaces are left out. Circle each one as you find it.",
  },
  fr: {
    title: "Mots mêlés",
    seriesTitle: "Mots mêlés",
    countText: (count) => `${count} ${count === 1 ? "grille" : "grilles"} de mots mêlés`,
    findWords: "Trouve et entoure chaque mot.",
    solveClues: "Trouve le mot de chaque définition et entoure-le.",
    wordsRun: (ways) => `Les mots se lisent ${ways}.`,
    ways: {
      across: "de gauche à droite",
      down: "de haut en bas",
      diagonal: "en diagonale",
      up: "de bas en haut",
      backward: "à l’envers",
    },
    message: "Message caché",
    messageNote: (count) =>
      `Message caché\u00a0: les premières lettres restantes (${count}), dans l’ordre de lecture.`,
    howTo:
      "Chaque mot est caché une fois dans la grille, en ligne droite : à l’horizontale, à la verticale ou en diagonale, et à l’envers dans les grilles difficiles. Une lettre peut servir à plusieurs mots. Entoure chaque mot trouvé.",
  },
  de: {
    title: "Wortsuche",
    seriesTitle: "Wortsuchrätsel",
    countText: (count) => `${count} Wortsuchrätsel`,
    findWords: "Finde alle Wörter und kreise sie ein.",
    solveClues: "Löse die Hinweise und kreise die Wörter ein.",
    wordsRun: (ways) => `Sie verlaufen ${ways}.`,
    ways: {
      across: "waagerecht",
      down: "nach unten",
      diagonal: "diagonal",
      up: "nach oben",
      backward: "rückwärts",
    },
    message: "Lösungssatz",
    messageNote: (count) =>
      `Lösungssatz: die ersten übrigen Buchstaben (${count}), Zeile für Zeile gelesen.`,
    howTo:
      "Jedes Wort ist einmal im Gitter versteckt: waagerecht, senkrecht oder diagonal, in schweren Rätseln auch rückwärts. Wörter können sich kreuzen. Kreise jedes Wort ein, das du findest.",
  },
  es: {
    title: "Sopa de letras",
    seriesTitle: "Sopas de letras",
    countText: (count) => `${count} ${count === 1 ? "sopa" : "sopas"} de letras`,
    findWords: "Busca y rodea cada palabra.",
    solveClues: "Resuelve cada pista y rodea la respuesta.",
    wordsRun: (ways) => `Las palabras van ${ways}.`,
    ways: {
      across: "en horizontal",
      down: "hacia abajo",
      diagonal: "en diagonal",
      up: "hacia arriba",
      backward: "al revés",
    },
    message: "Mensaje oculto",
    messageNote: (count) =>
      `Mensaje oculto: las primeras letras que sobran (${count}), en orden de lectura.`,
    howTo:
      "Cada palabra está escondida una vez, en línea recta: en horizontal, en vertical o en diagonal y, en las sopas difíciles, también al revés. Las palabras pueden compartir letras. Rodea cada una cuando la encuentres.",
  },
  pl: {
    title: "Wykreślanka",
    seriesTitle: "Wykreślanki",
    countText: (count) => slavicCount(count, "pl", ["wykreślanka", "wykreślanki", "wykreślanek"]),
    findWords: "Znajdź i zakreśl każde słowo.",
    solveClues: "Odgadnij hasła i zakreśl je.",
    wordsRun: (ways) => `Słowa biegną ${ways}.`,
    ways: {
      across: "poziomo",
      down: "w dół",
      diagonal: "ukośnie",
      up: "w górę",
      backward: "wspak",
    },
    message: "Ukryte hasło",
    messageNote: (count) =>
      `Ukryte hasło: pierwsze nieskreślone litery (${count}), czytane rzędami.`,
    howTo:
      "Każde słowo ukryto w diagramie raz: poziomo, pionowo lub ukośnie, a w trudniejszych zadaniach także wspak. Słowa mogą mieć wspólne litery. Zakreśl każde znalezione słowo.",
  },
  ru: {
    title: "Поиск слов",
    seriesTitle: "Поиск слов",
    countText: (count) => slavicCount(count, "ru", ["головоломка", "головоломки", "головоломок"]),
    findWords: "Найди и обведи все слова.",
    solveClues: "Отгадай слова и обведи их.",
    wordsRun: (ways) => `Слова идут ${ways}.`,
    ways: {
      across: "слева направо",
      down: "сверху вниз",
      diagonal: "по диагонали",
      up: "снизу вверх",
      backward: "задом наперёд",
    },
    message: "Скрытая фраза",
    messageNote: (count) => `Скрытая фраза: первые оставшиеся буквы (${count}), по строкам.`,
    howTo:
      "Каждое слово спрятано в сетке один раз: по горизонтали, по вертикали или по диагонали, а в трудных заданиях и задом наперёд. Слова могут пересекаться. Обведи каждое найденное слово.",
  },
  tr: {
    title: "Kelime Avı",
    seriesTitle: "Kelime Avı Bulmacaları",
    countText: (count) => `${count} kelime avı bulmacası`,
    findWords: "Her kelimeyi bul ve daire içine al.",
    solveClues: "İpuçlarını çöz ve cevapları daire içine al.",
    wordsRun: (ways) => `Kelimeler ${ways} yazılmıştır.`,
    ways: {
      across: "soldan sağa",
      down: "yukarıdan aşağıya",
      diagonal: "çapraz",
      up: "aşağıdan yukarıya",
      backward: "tersten",
    },
    message: "Gizli mesaj",
    messageNote: (count) => `Gizli mesaj: kullanılmayan ilk ${count} harf, okuma sırasıyla.`,
    howTo:
      "Her kelime tabloda bir kez gizlidir: yatay, dikey ya da çapraz; zor bulmacalarda tersten de olabilir. Kelimeler ortak harf kullanabilir. Bulduğun her kelimeyi daire içine al.",
  },
  el: {
    title: "Κρυπτόλεξο",
    seriesTitle: "Κρυπτόλεξα",
    countText: (count) => `${count} ${count === 1 ? "κρυπτόλεξο" : "κρυπτόλεξα"}`,
    findWords: "Βρες και κύκλωσε κάθε λέξη.",
    solveClues: "Λύσε τους ορισμούς και κύκλωσε τις απαντήσεις.",
    wordsRun: (ways) => `Οι λέξεις διαβάζονται ${ways}.`,
    ways: {
      across: "οριζόντια",
      down: "προς τα κάτω",
      diagonal: "διαγώνια",
      up: "προς τα πάνω",
      backward: "ανάποδα",
    },
    message: "Κρυφό μήνυμα",
    messageNote: (count) =>
      `Κρυφό μήνυμα: τα πρώτα γράμματα που περισσεύουν (${count}), με τη σειρά.`,
    howTo:
      "Κάθε λέξη είναι κρυμμένη μία φορά στο πλέγμα: οριζόντια, κάθετα ή διαγώνια, και στα δύσκολα και ανάποδα. Οι λέξεις μπορεί να έχουν κοινά γράμματα. Κύκλωσε κάθε λέξη που βρίσκεις.",
  },
  ja: {
    title: "ことばさがし",
    seriesTitle: "ことばさがしパズル",
    countText: (count) => `全${count}問`,
    findWords: "ことばを見つけて、まるでかこみましょう。",
    solveClues: "ヒントの答えを見つけて、まるでかこみましょう。",
    wordsRun: (ways) => `向きは${ways}です。`,
    ways: {
      across: "よこ",
      down: "たて",
      diagonal: "ななめ",
      up: "下から上",
      backward: "右から左",
    },
    message: "かくれたメッセージ",
    messageNote: (count) =>
      `かくれたメッセージ：のこった文字を、はじめから${count}文字読みましょう。`,
    howTo:
      "ことばは、たて・よこ・ななめのどれかに一つずつかくれています。むずかしい問題では、逆向きのこともあります。見つけたことばを丸でかこみましょう。",
  },
  he: {
    title: "תפזורת",
    seriesTitle: "תפזורות",
    countText: (count) => count === 1 ? "תפזורת אחת" : `${count} תפזורות`,
    findWords: "מצאו והקיפו כל מילה.",
    solveClues: "פתרו כל הגדרה והקיפו את התשובה.",
    wordsRun: (ways) => `המילים כתובות ${ways}.`,
    ways: {
      across: "מימין לשמאל",
      down: "מלמעלה למטה",
      diagonal: "באלכסון",
      up: "מלמטה למעלה",
      backward: "מהסוף להתחלה",
    },
    message: "המסר הנסתר",
    messageNote: (count) => `מסר נסתר: האותיות הראשונות שנותרו (${count}), לפי סדר הקריאה.`,
    howTo:
      "כל מילה מסתתרת בלוח פעם אחת, בקו ישר: לרוחב, לאורך או באלכסון, ובחידות הקשות גם מהסוף להתחלה. מילים יכולות לחלוק אותיות. הקיפו כל מילה שמצאתם.",
  },
};

export const wordSearchLabels = (lang?: LanguageCode): WordSearchLabels => inLanguage(LABELS, lang);

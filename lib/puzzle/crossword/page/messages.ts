import type { LanguageCode } from "../../../text/languages.ts";
import { inLanguage } from "../../render/print_labels.ts";

/** What a crossword's page says, with a value for each `{name}`. Translations are model-written. */
export interface Messages {
  grid: string;
  help: string;
  /** Follows the help of a dense grid. */
  spaceTurns: string;
  start: string;
  check: string;
  previous: string;
  next: string;
  closeKeyboard: string;
  askToReveal: string;
  /** Read out for the square that has the cursor. */
  square: string;
  mistakes: string;
  noMistakes: string;
  full: string;
  finished: string;
}

const MESSAGES: Record<LanguageCode, Messages> = {
  en: {
    grid: "Squares, {rows} rows by {columns} columns",
    help:
      "Choose a square and type. Tap it again to turn. Arrows move by square, Tab or Enter by word, and Escape leaves the grid.",
    spaceTurns: "Space also turns.",
    start: "Choose a square and type.",
    check: "Check",
    previous: "Previous word",
    next: "Next word",
    closeKeyboard: "Close the keyboard",
    askToReveal: "Reveal this word?",
    square: "Letter {place} of {length}: {letters}",
    mistakes: "Wrong letters: {count}.",
    noMistakes: "No mistakes so far.",
    full: "The grid is full, but not yet right. Try Check.",
    finished: "Well done! The puzzle is solved.",
  },
  fr: {
    grid: "Cases\u00a0: {rows} lignes, {columns} colonnes",
    help:
      "Choisis une case et écris. Touche-la encore pour changer de sens. Les flèches changent de case, Tab ou Entrée de mot, et Échap quitte la grille.",
    spaceTurns: "La barre d’espace change aussi de sens.",
    start: "Choisis une case et écris.",
    check: "Vérifier",
    previous: "Mot précédent",
    next: "Mot suivant",
    closeKeyboard: "Fermer le clavier",
    askToReveal: "Révéler ce mot\u00a0?",
    square: "Lettre {place} sur {length}\u00a0: {letters}",
    mistakes: "Lettres fausses\u00a0: {count}.",
    noMistakes: "Aucune erreur pour l’instant.",
    full: "La grille est pleine, mais il reste une erreur. Essaie Vérifier.",
    finished: "Bravo\u00a0! La grille est résolue.",
  },
  de: {
    grid: "Kästchen, {rows} Zeilen und {columns} Spalten",
    help:
      "Wähle ein Kästchen und schreibe. Nochmaliges Tippen wechselt die Richtung. Pfeiltasten wechseln das Kästchen, Tab oder Eingabe das Wort, und Esc verlässt das Gitter.",
    spaceTurns: "Auch die Leertaste wechselt die Richtung.",
    start: "Wähle ein Kästchen und schreibe.",
    check: "Prüfen",
    previous: "Voriges Wort",
    next: "Nächstes Wort",
    closeKeyboard: "Tastatur schließen",
    askToReveal: "Dieses Wort aufdecken?",
    square: "Buchstabe {place} von {length}: {letters}",
    mistakes: "Falsche Buchstaben: {count}.",
    noMistakes: "Bisher kein Fehler.",
    full: "Das Gitter ist voll, aber noch nicht richtig. Versuche Prüfen.",
    finished: "Gut gemacht! Das Rätsel ist gelöst.",
  },
  es: {
    grid: "Casillas: {rows} filas y {columns} columnas",
    help:
      "Elige una casilla y escribe. Tócala otra vez para cambiar de sentido. Las flechas cambian de casilla, Tab o Intro de palabra, y Escape sale de la cuadrícula.",
    spaceTurns: "La barra espaciadora también cambia de sentido.",
    start: "Elige una casilla y escribe.",
    check: "Revisar",
    previous: "Palabra anterior",
    next: "Palabra siguiente",
    closeKeyboard: "Cerrar el teclado",
    askToReveal: "¿Mostrar esta palabra?",
    square: "Letra {place} de {length}: {letters}",
    mistakes: "Letras erróneas: {count}.",
    noMistakes: "De momento no hay errores.",
    full: "Está todo lleno, pero hay algún error. Prueba Revisar.",
    finished: "¡Muy bien! Lo has resuelto.",
  },
  pl: {
    grid: "Kratki. Wiersze: {rows}, kolumny: {columns}",
    help:
      "Wybierz kratkę i pisz. Dotknij jej ponownie, aby zmienić kierunek. Strzałki zmieniają kratkę, Tab lub Enter wyraz, a Esc opuszcza diagram.",
    spaceTurns: "Spacja także zmienia kierunek.",
    start: "Wybierz kratkę i pisz.",
    check: "Sprawdź",
    previous: "Poprzedni wyraz",
    next: "Następny wyraz",
    closeKeyboard: "Zamknij klawiaturę",
    askToReveal: "Pokazać ten wyraz?",
    square: "Litera {place} z {length}: {letters}",
    mistakes: "Błędne litery: {count}.",
    noMistakes: "Na razie bez błędów.",
    full: "Diagram jest pełny, ale coś się nie zgadza. Użyj Sprawdź.",
    finished: "Brawo! Rozwiązane.",
  },
  ru: {
    grid: "Клетки. Строк: {rows}, столбцов: {columns}",
    help:
      "Выбери клетку и пиши. Повторное касание меняет направление. Стрелки меняют клетку, Tab или Enter — слово, а Esc выходит из сетки.",
    spaceTurns: "Пробел тоже меняет направление.",
    start: "Выбери клетку и пиши.",
    check: "Сверить",
    previous: "Предыдущее слово",
    next: "Следующее слово",
    closeKeyboard: "Скрыть клавиатуру",
    askToReveal: "Открыть это слово?",
    square: "Буква {place} из {length}: {letters}",
    mistakes: "Неверных букв: {count}.",
    noMistakes: "Пока без ошибок.",
    full: "Всё заполнено, но есть ошибка. Нажми «Сверить».",
    finished: "Отлично! Всё решено.",
  },
  tr: {
    grid: "Kareler, {rows} satır ve {columns} sütun",
    help:
      "Bir kare seç ve yaz. Yönü değiştirmek için yeniden dokun. Oklar kareyi, Tab ya da Enter kelimeyi değiştirir; Esc bulmacadan çıkar.",
    spaceTurns: "Boşluk tuşu da yönü değiştirir.",
    start: "Bir kare seç ve yaz.",
    check: "Denetle",
    previous: "Önceki kelime",
    next: "Sonraki kelime",
    closeKeyboard: "Klavyeyi kapat",
    askToReveal: "Bu kelime gösterilsin mi?",
    square: "Harf {place} / {length}: {letters}",
    mistakes: "Yanlış harf: {count}.",
    noMistakes: "Şimdilik hata yok.",
    full: "Kareler doldu ama hata var. Denetle düğmesini dene.",
    finished: "Aferin! Bulmaca çözüldü.",
  },
  el: {
    grid: "Τετράγωνα, {rows} σειρές και {columns} στήλες",
    help:
      "Διάλεξε ένα τετράγωνο και γράψε. Άγγιξέ το ξανά για να αλλάξεις κατεύθυνση. Τα βέλη αλλάζουν τετράγωνο, το Tab ή το Enter λέξη, και το Esc βγαίνει από το πλέγμα.",
    spaceTurns: "Και το πλήκτρο διαστήματος αλλάζει κατεύθυνση.",
    start: "Διάλεξε ένα τετράγωνο και γράψε.",
    check: "Έλεγχος",
    previous: "Προηγούμενη λέξη",
    next: "Επόμενη λέξη",
    closeKeyboard: "Κλείσε το πληκτρολόγιο",
    askToReveal: "Να φανεί αυτή η λέξη;",
    square: "Γράμμα {place} από {length}: {letters}",
    mistakes: "Λάθος γράμματα: {count}.",
    noMistakes: "Κανένα λάθος ως τώρα.",
    full: "Το πλέγμα γέμισε, αλλά υπάρχει λάθος. Δοκίμασε τον Έλεγχο.",
    finished: "Μπράβο! Το έλυσες.",
  },
  ja: {
    grid: "マス（{rows}行、{columns}列）",
    help:
      "マスをえらんで入力します。もう一度タップすると向きが変わります。矢印キーでマスを、TabかEnterでことばを移動し、Escでぬけます。",
    spaceTurns: "スペースキーでも向きが変わります。",
    start: "マスをえらんで入力しましょう。",
    check: "チェック",
    previous: "前のことば",
    next: "次のことば",
    closeKeyboard: "キーボードをとじる",
    askToReveal: "このことばの答えを見ますか？",
    square: "{length}文字中{place}文字目：{letters}",
    mistakes: "まちがい：{count}文字。",
    noMistakes: "ここまでまちがいはありません。",
    full: "すべてうまりましたが、まちがいがあります。チェックしてみましょう。",
    finished: "よくできました！完成です。",
  },
  he: {
    grid: "משבצות, {rows} שורות ו־{columns} עמודות",
    help:
      "בחרו משבצת והקלידו. הקשה נוספת מחליפה כיוון. החיצים עוברים משבצת, Tab או Enter עוברים מילה, ו־Esc יוצא מהתשבץ.",
    spaceTurns: "גם מקש הרווח מחליף כיוון.",
    start: "בחרו משבצת והקלידו.",
    check: "בדיקה",
    previous: "המילה הקודמת",
    next: "המילה הבאה",
    closeKeyboard: "סגירת המקלדת",
    askToReveal: "לחשוף את המילה הזאת?",
    square: "אות {place} מתוך {length}: {letters}",
    mistakes: "אותיות שגויות: {count}.",
    noMistakes: "עד כה אין טעויות.",
    full: "התשבץ מלא, אבל יש בו טעות. נסו בדיקה.",
    finished: "כל הכבוד! התשבץ פתור.",
  },
};

export const messagesIn = (lang?: LanguageCode): Messages => inLanguage(MESSAGES, lang);

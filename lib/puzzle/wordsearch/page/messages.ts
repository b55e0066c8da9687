import type { LanguageCode } from "../../../text/languages.ts";
import { inLanguage } from "../../render/print_labels.ts";

/** What a word search's page says, with a value for each `{name}`. Translations are model-written. */
export interface Messages {
  grid: string;
  words: string;
  clues: string;
  help: string;
  zoomed: string;
  progress: string;
  started: string;
  found: string;
  foundBefore: string;
  notInLine: string;
  notListed: string;
  /** For a listed word that was traced inside a longer one. */
  enclosed: string;
  /** For any miss among clues. To say more would tell whether the letters are an answer. */
  noAnswer: string;
  askToReveal: string;
  startsAt: string;
  place: string;
  /** Read out after a word that is struck through. */
  foundMark: string;
  finished: string;
  finishedOne: string;
  secret: string;
}

const MESSAGES: Record<LanguageCode, Messages> = {
  en: {
    grid: "Letters, {rows} rows by {columns} columns",
    words: "Words to find",
    clues: "Clues",
    help:
      "Drag over a word, or tap its first and last letters. With a keyboard, move with the arrows and press Enter at each end.",
    zoomed: "Swipe to move. Tap a word’s first and last letters.",
    progress: "{count} of {total} found.",
    started: "Started at {letter}.",
    found: "Found {word}.",
    foundBefore: "You already have {word}.",
    notInLine: "Those letters are not in a line.",
    notListed: "{letters} is not on the list.",
    enclosed: "That is part of a longer word. Look elsewhere for {word}.",
    noAnswer: "No answer starts and ends there.",
    askToReveal: "Show all the answers?",
    startsAt: "“{item}” starts at row {row}, column {column}.",
    place: "row {row}, column {column}",
    foundMark: "found",
    finished: "Well done! You found all {total} words.",
    finishedOne: "Well done! You found the word.",
    secret: "The message: {message}",
  },
  fr: {
    grid: "Lettres\u00a0: {rows} lignes, {columns} colonnes",
    words: "Mots à trouver",
    clues: "Définitions",
    help:
      "Glisse sur un mot, ou touche sa première et sa dernière lettre. Au clavier, déplace-toi avec les flèches et appuie sur Entrée à chaque bout.",
    zoomed: "Fais défiler, puis touche les deux bouts d’un mot.",
    progress: "Trouvés\u00a0: {count} sur {total}.",
    started: "Départ\u00a0: {letter}.",
    found: "Tu as trouvé {word}.",
    foundBefore: "Tu as déjà {word}.",
    notInLine: "Ces lettres ne sont pas alignées.",
    notListed: "{letters} n’est pas dans la liste.",
    enclosed: "C’est un bout d’un mot plus long. Cherche {word} ailleurs.",
    noAnswer: "Aucune réponse ne commence et ne finit là.",
    askToReveal: "Afficher toutes les réponses\u00a0?",
    startsAt: "«\u00a0{item}\u00a0» commence ligne {row}, colonne {column}.",
    place: "ligne {row}, colonne {column}",
    foundMark: "trouvé",
    finished: "Bravo\u00a0! Tu as trouvé les {total} mots.",
    finishedOne: "Bravo\u00a0! Tu as trouvé le mot.",
    secret: "Le message\u00a0: {message}",
  },
  de: {
    grid: "Buchstaben, {rows} Zeilen und {columns} Spalten",
    words: "Gesuchte Wörter",
    clues: "Hinweise",
    help:
      "Ziehe über ein Wort oder tippe auf den ersten und den letzten Buchstaben. Mit der Tastatur: Pfeiltasten, und an beiden Enden die Eingabetaste.",
    zoomed: "Wische zum Verschieben. Tippe auf beide Wortenden.",
    progress: "{count} von {total} gefunden.",
    started: "Anfang bei {letter}.",
    found: "Richtig: {word}.",
    foundBefore: "{word} hast du schon.",
    notInLine: "Diese Buchstaben liegen nicht auf einer Linie.",
    notListed: "{letters} steht nicht auf der Liste.",
    enclosed: "Das ist Teil eines längeren Wortes. Suche {word} woanders.",
    noAnswer: "Dort beginnt und endet keine Lösung.",
    askToReveal: "Alle Lösungen zeigen?",
    startsAt: "„{item}“ beginnt in Zeile {row}, Spalte {column}.",
    place: "Zeile {row}, Spalte {column}",
    foundMark: "gefunden",
    finished: "Gut gemacht! Du hast alle {total} Wörter gefunden.",
    finishedOne: "Gut gemacht! Du hast das Wort gefunden.",
    secret: "Der Lösungssatz: {message}",
  },
  es: {
    grid: "Letras, {rows} filas por {columns} columnas",
    words: "Palabras que buscar",
    clues: "Pistas",
    help:
      "Arrastra sobre una palabra, o toca su primera y su última letra. Con el teclado, muévete con las flechas y pulsa Intro en cada extremo.",
    zoomed: "Desliza para moverte. Toca los extremos de una palabra.",
    progress: "Llevas {count} de {total}.",
    started: "Empiezas en {letter}.",
    found: "Has encontrado {word}.",
    foundBefore: "Ya tienes {word}.",
    notInLine: "Esas letras no están en línea.",
    notListed: "{letters} no está en la lista.",
    enclosed: "Es parte de una palabra más larga. Busca {word} en otro sitio.",
    noAnswer: "Ninguna respuesta empieza y acaba ahí.",
    askToReveal: "¿Mostrar todas las respuestas?",
    startsAt: "«{item}» empieza en la fila {row}, columna {column}.",
    place: "fila {row}, columna {column}",
    foundMark: "encontrada",
    finished: "¡Muy bien! Has encontrado las {total} palabras.",
    finishedOne: "¡Muy bien! Has encontrado la palabra.",
    secret: "El mensaje: {message}",
  },
  pl: {
    grid: "Litery, wiersze: {rows}, kolumny: {columns}",
    words: "Słowa do znalezienia",
    clues: "Opisy haseł",
    help:
      "Przeciągnij po słowie albo dotknij jego pierwszej i ostatniej litery. Na klawiaturze użyj strzałek i naciśnij Enter na obu końcach.",
    zoomed: "Przesuwaj palcem. Dotknij obu końców słowa.",
    progress: "Znaleziono {count} z {total}.",
    started: "Początek: {letter}.",
    found: "Jest: {word}.",
    foundBefore: "To już masz: {word}.",
    notInLine: "Te litery nie leżą w jednej linii.",
    notListed: "{letters} nie ma na liście.",
    enclosed: "To część dłuższego słowa. Szukaj gdzie indziej: {word}.",
    noAnswer: "Żadne hasło się tam nie zaczyna i nie kończy.",
    askToReveal: "Pokazać wszystkie odpowiedzi?",
    startsAt: "„{item}” zaczyna się w wierszu {row}, kolumnie {column}.",
    place: "wiersz {row}, kolumna {column}",
    foundMark: "znalezione",
    finished: "Brawo! Masz wszystkie słowa ({total}).",
    finishedOne: "Brawo! Słowo znalezione.",
    secret: "Ukryte hasło: {message}",
  },
  ru: {
    grid: "Буквы, строк: {rows}, столбцов: {columns}",
    words: "Слова для поиска",
    clues: "Загадки",
    help:
      "Проведи по слову или нажми на его первую и последнюю буквы. На клавиатуре двигайся стрелками и нажимай Enter на обоих концах.",
    zoomed: "Двигай поле пальцем. Нажми на оба конца слова.",
    progress: "Найдено {count} из {total}.",
    started: "Начало: {letter}.",
    found: "Есть: {word}.",
    foundBefore: "Уже найдено: {word}.",
    notInLine: "Эти буквы не на одной линии.",
    notListed: "{letters} нет в списке.",
    enclosed: "Это часть слова подлиннее. Ищи «{word}» в другом месте.",
    noAnswer: "Ответа с таким началом и концом нет.",
    askToReveal: "Показать все ответы?",
    startsAt: "«{item}» начинается в строке {row}, столбце {column}.",
    place: "строка {row}, столбец {column}",
    foundMark: "найдено",
    finished: "Молодец! Найдены все слова ({total}).",
    finishedOne: "Молодец! Слово найдено.",
    secret: "Скрытая фраза: {message}",
  },
  tr: {
    grid: "Harfler, {rows} satır ve {columns} sütun",
    words: "Bulunacak kelimeler",
    clues: "İpuçları",
    help:
      "Kelimenin üzerinden sürükle ya da ilk ve son harfine dokun. Klavyede oklarla ilerle ve iki uçta Enter’a bas.",
    zoomed: "Kaydırarak gez. Kelimenin iki ucuna dokun.",
    progress: "{total} kelimeden {count} tanesi bulundu.",
    started: "Başlangıç: {letter}.",
    found: "Buldun: {word}.",
    foundBefore: "{word} zaten bulundu.",
    notInLine: "Bu harfler aynı hizada değil.",
    notListed: "{letters} listede yok.",
    enclosed: "Bu, daha uzun bir kelimenin parçası. {word} başka yerde.",
    noAnswer: "Orada başlayıp biten bir cevap yok.",
    askToReveal: "Tüm cevaplar gösterilsin mi?",
    startsAt: "“{item}” {row}. satır, {column}. sütunda başlıyor.",
    place: "{row}. satır, {column}. sütun",
    foundMark: "bulundu",
    finished: "Aferin! {total} kelimenin hepsini buldun.",
    finishedOne: "Aferin! Kelimeyi buldun.",
    secret: "Gizli mesaj: {message}",
  },
  el: {
    grid: "Γράμματα, {rows} γραμμές επί {columns} στήλες",
    words: "Λέξεις για αναζήτηση",
    clues: "Ορισμοί",
    help:
      "Σύρε πάνω σε μια λέξη ή πάτησε το πρώτο και το τελευταίο της γράμμα. Με πληκτρολόγιο, κινήσου με τα βέλη και πάτησε Enter σε κάθε άκρη.",
    zoomed: "Σύρε για μετακίνηση. Πάτησε τις δύο άκρες της λέξης.",
    progress: "Βρήκες {count} από {total}.",
    started: "Αρχή: {letter}.",
    found: "Σωστά: {word}.",
    foundBefore: "Έχεις ήδη βρει: {word}.",
    notInLine: "Αυτά τα γράμματα δεν είναι σε ευθεία.",
    notListed: "Το {letters} δεν είναι στη λίστα.",
    enclosed: "Είναι μέρος μεγαλύτερης λέξης. Ψάξε αλλού για «{word}».",
    noAnswer: "Καμία απάντηση δεν αρχίζει και τελειώνει εκεί.",
    askToReveal: "Να φανούν όλες οι απαντήσεις;",
    startsAt: "Το «{item}» αρχίζει στη γραμμή {row}, στήλη {column}.",
    place: "γραμμή {row}, στήλη {column}",
    foundMark: "βρέθηκε",
    finished: "Μπράβο! Βρήκες και τις {total} λέξεις.",
    finishedOne: "Μπράβο! Βρήκες τη λέξη.",
    secret: "Το μήνυμα: {message}",
  },
  ja: {
    grid: "文字のマス、{rows}行{columns}列",
    words: "さがすことば",
    clues: "問題",
    help:
      "ことばをなぞるか、最初と最後の文字をタップします。キーボードでは矢印キーで動き、両はしでEnterを押します。",
    zoomed: "スワイプで動かし、ことばの両はしをタップします。",
    progress: "{total}個中{count}個見つけました。",
    started: "「{letter}」から。",
    found: "「{word}」を発見！",
    foundBefore: "「{word}」はもう見つけています。",
    notInLine: "文字が一直線にならんでいません。",
    notListed: "「{letters}」はリストにありません。",
    enclosed: "長いことばの一部です。「{word}」はほかの場所にあります。",
    noAnswer: "そこで始まってそこで終わる答えはありません。",
    askToReveal: "答えをすべて表示しますか？",
    startsAt: "「{item}」は{row}行{column}列から始まります。",
    place: "{row}行{column}列",
    foundMark: "発見ずみ",
    finished: "おめでとう！{total}個ぜんぶ見つけました。",
    finishedOne: "おめでとう！ことばを見つけました。",
    secret: "メッセージ：{message}",
  },
  he: {
    grid: "אותיות, {rows} שורות על {columns} עמודות",
    words: "מילים לחיפוש",
    clues: "הגדרות",
    help:
      "גררו לאורך מילה, או הקישו על האות הראשונה ועל האחרונה. במקלדת, זוזו עם החיצים ולחצו Enter בכל קצה.",
    zoomed: "החליקו כדי לזוז. הקישו על שני קצות המילה.",
    progress: "נמצאו {count} מתוך {total}.",
    started: "התחלה באות {letter}.",
    found: "מצאתם: {word}.",
    foundBefore: "כבר מצאתם: {word}.",
    notInLine: "האותיות האלה אינן בקו ישר.",
    notListed: "{letters} לא ברשימה.",
    enclosed: "זה חלק ממילה ארוכה יותר. חפשו {word} במקום אחר.",
    noAnswer: "אין תשובה שמתחילה ונגמרת שם.",
    askToReveal: "להציג את כל התשובות?",
    startsAt: "ההתחלה של „{item}” בשורה {row}, עמודה {column} משמאל.",
    place: "שורה {row}, עמודה {column} משמאל",
    foundMark: "נמצאה",
    finished: "כל הכבוד! מצאתם את כל {total} המילים.",
    finishedOne: "כל הכבוד! מצאתם את המילה.",
    secret: "המסר: {message}",
  },
};

export const messagesIn = (lang?: LanguageCode): Messages => inLanguage(MESSAGES, lang);

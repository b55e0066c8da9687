import type { LanguageCode } from "../../text/languages.ts";
import { inLanguage } from "../render/print_labels.ts";

/** The words that are printed around an exercise. The translations are model-written. */
interface ExerciseLabels {
  title: string;
  instructions: string;
  /** Follows the instructions on a book's page of them. */
  tip: string;
}

type ByKind = Record<"scramble" | "missing" | "match" | "order", ExerciseLabels>;

const LABELS: Record<LanguageCode, ByKind> = {
  en: {
    scramble: {
      title: "Word Scramble",
      instructions: "Put the letters in order, and write each word in its boxes.",
      tip: "Every letter is used once. A letter that is already written in is in its right place.",
    },
    missing: {
      title: "Missing Letters",
      instructions: "Fill in the missing letters of each word.",
      tip:
        "Each empty box takes one letter. If you are stuck, say the word aloud and think of the title.",
    },
    match: {
      title: "Matching",
      instructions: "Join each word to its clue, or write the clue’s number in its box.",
      tip: "Every clue is used once, so start with those you are sure of.",
    },
    order: {
      title: "Alphabetical Order",
      instructions: "Write the words in alphabetical order.",
      tip:
        "If two words start alike, the first letter that differs decides. Pass over spaces and hyphens.",
    },
  },
  fr: {
    scramble: {
      title: "Lettres mélangées",
      instructions: "Remets les lettres dans l’ordre et écris chaque mot dans les cases.",
      tip: "Chaque lettre sert une fois. Une lettre déjà écrite est à sa place.",
    },
    missing: {
      title: "Lettres manquantes",
      instructions: "Complète chaque mot avec les lettres qui manquent.",
      tip:
        "Chaque case vide reçoit une lettre. Si tu bloques, dis le mot à voix haute et pense au titre.",
    },
    match: {
      title: "Mots à relier",
      instructions: "Relie chaque mot à sa définition, ou écris son numéro dans la case.",
      tip: "Chaque définition sert une fois : commence par les plus sûres.",
    },
    order: {
      title: "Ordre alphabétique",
      instructions: "Écris les mots dans l’ordre alphabétique.",
      tip:
        "Si deux mots commencent de la même façon, la première lettre différente décide. Les espaces et les traits d’union ne comptent pas.",
    },
  },
  de: {
    scramble: {
      title: "Schüttelwörter",
      instructions: "Ordne die Buchstaben und schreibe jedes Wort in die Kästchen.",
      tip:
        "Jeder Buchstabe kommt einmal vor. Ein vorgegebener Buchstabe steht schon an seinem Platz.",
    },
    missing: {
      title: "Lückenwörter",
      instructions: "Ergänze in jedem Wort die fehlenden Buchstaben.",
      tip:
        "In jedes leere Kästchen gehört ein Buchstabe. Sprich das Wort laut und denke an die Überschrift.",
    },
    match: {
      title: "Zuordnen",
      instructions: "Verbinde jedes Wort mit seiner Erklärung oder trage ihre Nummer ein.",
      tip: "Jede Erklärung passt zu einem Wort. Beginne mit denen, die du sicher weißt.",
    },
    order: {
      title: "Nach dem Abc ordnen",
      instructions: "Schreibe die Wörter nach dem Abc geordnet auf.",
      tip:
        "Beginnen zwei Wörter gleich, entscheidet der erste Buchstabe, der anders ist. Leerzeichen und Bindestriche zählen nicht.",
    },
  },
  es: {
    scramble: {
      title: "Letras revueltas",
      instructions: "Ordena las letras y escribe cada palabra en sus casillas.",
      tip: "Cada letra se usa una vez. Una letra ya escrita está en su sitio.",
    },
    missing: {
      title: "Letras perdidas",
      instructions: "Completa cada palabra con las letras que faltan.",
      tip:
        "En cada casilla vacía va una letra. Si te atascas, di la palabra en voz alta y piensa en el título.",
    },
    match: {
      title: "Une las parejas",
      instructions: "Une cada palabra con su pista, o escribe su número en la casilla.",
      tip: "Cada pista se usa una vez, así que empieza por las más seguras.",
    },
    order: {
      title: "Orden alfabético",
      instructions: "Escribe las palabras en orden alfabético.",
      tip:
        "Si dos palabras empiezan igual, decide la primera letra distinta. Los espacios y los guiones no cuentan.",
    },
  },
  pl: {
    scramble: {
      title: "Rozsypanka literowa",
      instructions: "Ułóż litery we właściwej kolejności i wpisz słowa w kratki.",
      tip: "Każdej litery użyj raz. Wpisana litera jest już na swoim miejscu.",
    },
    missing: {
      title: "Brakujące litery",
      instructions: "Uzupełnij brakujące litery w każdym słowie.",
      tip: "W każdą pustą kratkę wpisz jedną literę. Przeczytaj słowo na głos i pomyśl o tytule.",
    },
    match: {
      title: "Połącz w pary",
      instructions: "Połącz każde słowo z jego opisem albo wpisz numer opisu w kratkę.",
      tip: "Każdy opis pasuje do jednego słowa. Zacznij od tych, które znasz.",
    },
    order: {
      title: "Kolejność alfabetyczna",
      instructions: "Zapisz słowa w kolejności alfabetycznej.",
      tip:
        "Jeśli dwa słowa zaczynają się tak samo, decyduje pierwsza różna litera. Pomiń spacje i łączniki.",
    },
  },
  ru: {
    scramble: {
      title: "Анаграммы",
      instructions: "Расставь буквы по порядку и впиши каждое слово в клетки.",
      tip: "Каждая буква нужна один раз. Уже вписанная буква стоит на своём месте.",
    },
    missing: {
      title: "Пропущенные буквы",
      instructions: "Вставь в каждое слово пропущенные буквы.",
      tip:
        "В каждую пустую клетку впиши одну букву. Если трудно, произнеси слово вслух и вспомни тему.",
    },
    match: {
      title: "Найди пару",
      instructions: "Соедини каждое слово с его значением или впиши номер в клетку.",
      tip: "Каждое значение подходит к одному слову. Начни с тех, которые знаешь.",
    },
    order: {
      title: "По алфавиту",
      instructions: "Запиши слова в алфавитном порядке.",
      tip:
        "Если слова начинаются одинаково, смотри на первую несовпадающую букву. Пробелы и дефисы не считаются.",
    },
  },
  tr: {
    scramble: {
      title: "Karışık Harfler",
      instructions: "Harfleri sıraya koy ve her kelimeyi kutulara yaz.",
      tip: "Her harf bir kez kullanılır. Önceden yazılmış harf doğru yerindedir.",
    },
    missing: {
      title: "Eksik Harfler",
      instructions: "Her kelimenin eksik harflerini tamamla.",
      tip: "Her boş kutuya bir harf gelir. Takılırsan kelimeyi sesli oku ve başlığı düşün.",
    },
    match: {
      title: "Eşleştirme",
      instructions: "Her kelimeyi ipucuyla birleştir ya da ipucunun numarasını kutuya yaz.",
      tip: "Her ipucu bir kez kullanılır; emin olduklarınla başla.",
    },
    order: {
      title: "Alfabetik Sıra",
      instructions: "Kelimeleri alfabetik sırayla yaz.",
      tip: "İki kelime aynı başlıyorsa ilk farklı harfe bak. Boşluklar ve kısa çizgiler sayılmaz.",
    },
  },
  el: {
    scramble: {
      title: "Αναγραμματισμοί",
      instructions: "Βάλε τα γράμματα στη σειρά και γράψε κάθε λέξη στα κουτάκια.",
      tip: "Κάθε γράμμα μπαίνει μία φορά. Ένα γράμμα που δίνεται είναι ήδη στη θέση του.",
    },
    missing: {
      title: "Γράμματα που λείπουν",
      instructions: "Συμπλήρωσε τα γράμματα που λείπουν από κάθε λέξη.",
      tip:
        "Σε κάθε άδειο κουτάκι μπαίνει ένα γράμμα. Αν κολλήσεις, πες τη λέξη δυνατά και σκέψου τον τίτλο.",
    },
    match: {
      title: "Αντιστοίχιση",
      instructions: "Ένωσε κάθε λέξη με τον ορισμό της ή γράψε τον αριθμό του στο κουτάκι.",
      tip: "Κάθε ορισμός ταιριάζει σε μία λέξη. Ξεκίνα από τις σίγουρες.",
    },
    order: {
      title: "Αλφαβητική σειρά",
      instructions: "Γράψε τις λέξεις με αλφαβητική σειρά.",
      tip:
        "Αν δύο λέξεις αρχίζουν το ίδιο, μετράει το πρώτο διαφορετικό γράμμα. Τα κενά και οι παύλες δεν μετρούν.",
    },
  },
  ja: {
    scramble: {
      title: "ならべかえ",
      instructions: "文字をならべかえて、ことばをマスに書きましょう。",
      tip: "どの文字も一回ずつ使います。書いてある文字は、正しい場所にあります。",
    },
    missing: {
      title: "虫食いことば",
      instructions: "ぬけている文字を書きましょう。",
      tip: "あいているマスに一文字ずつ入ります。声に出して読み、題名もヒントにしましょう。",
    },
    match: {
      title: "線むすび",
      instructions: "ことばと意味を線でむすぶか、番号をマスに書きましょう。",
      tip: "どの意味も一回ずつ使います。わかるものから始めましょう。",
    },
    order: {
      title: "辞書の順番",
      instructions: "ことばを辞書の順に書きましょう。",
      tip: "はじめの文字が同じときは、つぎの文字でくらべます。",
    },
  },
  he: {
    scramble: {
      title: "אותיות מבולבלות",
      instructions: "סדרו את האותיות וכתבו כל מילה במשבצות.",
      tip: "כל אות משמשת פעם אחת. אות שכבר כתובה נמצאת במקומה.",
    },
    missing: {
      title: "אותיות חסרות",
      instructions: "השלימו את האותיות החסרות בכל מילה.",
      tip: "בכל משבצת ריקה נכנסת אות אחת. אם נתקעתם, אמרו את המילה בקול וחשבו על הכותרת.",
    },
    match: {
      title: "התאמה",
      instructions: "מתחו קו מכל מילה להגדרה שלה, או כתבו את מספר ההגדרה במשבצת.",
      tip: "כל הגדרה מתאימה למילה אחת. התחילו בבטוחות.",
    },
    order: {
      title: "סדר האלף־בית",
      instructions: "כתבו את המילים לפי סדר האלף־בית.",
      tip: "אם שתי מילים מתחילות אותו דבר, האות השונה הראשונה קובעת. רווחים ומקפים לא נחשבים.",
    },
  },
};

export const exerciseLabels = (kind: keyof ByKind, lang?: LanguageCode): ExerciseLabels =>
  inLanguage(LABELS, lang)[kind];

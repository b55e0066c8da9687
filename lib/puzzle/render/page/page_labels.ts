import type { LanguageCode } from "../../../text/languages.ts";
import { inLanguage } from "../print_labels.ts";

/** What the page says around a puzzle of any kind. The translations are model-written. */
export interface PageLabels {
  hint: string;
  reveal: string;
  hide: string;
  restart: string;
  undo: string;
  print: string;
  zoomIn: string;
  zoomOut: string;
  revealed: string;
  restarted: string;
  restored: string;
  noStorage: string;
  noScript: string;
}

const LABELS: Record<LanguageCode, PageLabels> = {
  en: {
    hint: "Hint",
    reveal: "Reveal",
    hide: "Hide answers",
    restart: "Start over",
    undo: "Undo",
    print: "Print",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    revealed: "The answers are shown.",
    restarted: "Started over.",
    restored: "Your progress is back.",
    noStorage: "Storage is blocked or full, so progress will not be saved.",
    noScript: "JavaScript is off. Turn it on to play here, or print the page.",
  },
  fr: {
    hint: "Indice",
    reveal: "Solution",
    hide: "Masquer",
    restart: "Effacer",
    undo: "Annuler",
    print: "Imprimer",
    zoomIn: "Agrandir",
    zoomOut: "Réduire",
    revealed: "Les réponses sont affichées.",
    restarted: "Tout est effacé.",
    restored: "Ta partie est rétablie.",
    noStorage: "Le stockage est bloqué ou plein\u00a0: la partie ne sera pas enregistrée.",
    noScript: "JavaScript est désactivé. Active-le pour jouer ici, ou imprime la page.",
  },
  de: {
    hint: "Tipp",
    reveal: "Lösung",
    hide: "Verbergen",
    restart: "Neustart",
    undo: "Rückgängig",
    print: "Drucken",
    zoomIn: "Größer",
    zoomOut: "Kleiner",
    revealed: "Die Lösungen werden gezeigt.",
    restarted: "Neu begonnen.",
    restored: "Dein Spielstand ist wieder da.",
    noStorage: "Der Speicher ist gesperrt oder voll. Der Spielstand wird nicht gesichert.",
    noScript: "JavaScript ist aus. Schalte es ein, um hier zu spielen, oder drucke die Seite.",
  },
  es: {
    hint: "Pista",
    reveal: "Solución",
    hide: "Ocultar",
    restart: "Reiniciar",
    undo: "Deshacer",
    print: "Imprimir",
    zoomIn: "Ampliar",
    zoomOut: "Reducir",
    revealed: "Se muestran las respuestas.",
    restarted: "Partida reiniciada.",
    restored: "Has recuperado tu partida.",
    noStorage: "El almacenamiento está bloqueado o lleno: la partida no se guardará.",
    noScript: "JavaScript está desactivado. Actívalo para jugar aquí, o imprime la página.",
  },
  pl: {
    hint: "Podpowiedz",
    reveal: "Pokaż",
    hide: "Ukryj",
    restart: "Od nowa",
    undo: "Cofnij",
    print: "Drukuj",
    zoomIn: "Powiększ",
    zoomOut: "Pomniejsz",
    revealed: "Odpowiedzi są widoczne.",
    restarted: "Zaczynasz od nowa.",
    restored: "Przywrócono postęp.",
    noStorage: "Pamięć jest zablokowana lub pełna, więc postęp nie zostanie zapisany.",
    noScript: "JavaScript jest wyłączony. Włącz go, aby tu grać, albo wydrukuj stronę.",
  },
  ru: {
    hint: "Подсказка",
    reveal: "Ответы",
    hide: "Скрыть",
    restart: "Заново",
    undo: "Вернуть",
    print: "Печать",
    zoomIn: "Крупнее",
    zoomOut: "Мельче",
    revealed: "Ответы показаны.",
    restarted: "Игра начата заново.",
    restored: "Игра восстановлена.",
    noStorage: "Хранилище недоступно или заполнено, поэтому игра не сохранится.",
    noScript: "JavaScript отключён. Включи его, чтобы играть здесь, или распечатай страницу.",
  },
  tr: {
    hint: "İpucu",
    reveal: "Göster",
    hide: "Gizle",
    restart: "Baştan başla",
    undo: "Geri al",
    print: "Yazdır",
    zoomIn: "Büyüt",
    zoomOut: "Küçült",
    revealed: "Cevaplar gösteriliyor.",
    restarted: "Baştan başlandı.",
    restored: "İlerlemen geri geldi.",
    noStorage: "Depolama engelli ya da dolu; ilerleme kaydedilmeyecek.",
    noScript: "JavaScript kapalı. Burada oynamak için aç ya da sayfayı yazdır.",
  },
  el: {
    hint: "Βοήθεια",
    reveal: "Λύση",
    hide: "Κρύψε",
    restart: "Από την αρχή",
    undo: "Αναίρεση",
    print: "Τύπωσε",
    zoomIn: "Μεγέθυνση",
    zoomOut: "Σμίκρυνση",
    revealed: "Οι απαντήσεις εμφανίζονται.",
    restarted: "Νέα αρχή.",
    restored: "Η πρόοδός σου επανήλθε.",
    noStorage: "Ο χώρος αποθήκευσης είναι κλειδωμένος ή γεμάτος· η πρόοδος δεν θα σωθεί.",
    noScript:
      "Η JavaScript είναι ανενεργή. Ενεργοποίησέ την για να παίξεις εδώ ή τύπωσε τη σελίδα.",
  },
  ja: {
    hint: "ヒント",
    reveal: "答え",
    hide: "かくす",
    restart: "やり直す",
    undo: "元にもどす",
    print: "印刷",
    zoomIn: "拡大",
    zoomOut: "縮小",
    revealed: "答えを表示しています。",
    restarted: "はじめからやり直します。",
    restored: "元にもどしました。",
    noStorage: "ストレージが使えないため、とちゅうの結果は保存されません。",
    noScript: "JavaScriptが無効です。有効にして遊ぶか、ページを印刷してください。",
  },
  he: {
    hint: "רמז",
    reveal: "פתרון",
    hide: "הסתרה",
    restart: "מהתחלה",
    undo: "ביטול",
    print: "הדפסה",
    zoomIn: "הגדלה",
    zoomOut: "הקטנה",
    revealed: "התשובות מוצגות.",
    restarted: "מתחילים מחדש.",
    restored: "ההתקדמות שוחזרה.",
    noStorage: "האחסון חסום או מלא, ולכן ההתקדמות לא תישמר.",
    noScript: "כדי לשחק כאן צריך להפעיל JavaScript. אפשר גם להדפיס את הדף.",
  },
};

export const pageLabels = (lang?: LanguageCode): PageLabels => inLanguage(LABELS, lang);

import type { LanguageCode } from "../../../text/languages.ts";
import { inLanguage } from "../print_labels.ts";

/** The words that only a cover has. The translations are model-written. */
export interface CoverLabels {
  invitation: string;
  /** What comes before a list of them. */
  themes: string;
  answersAtBack: string;
}

const LABELS: Record<LanguageCode, CoverLabels> = {
  en: {
    invitation: "Pick up a pencil!",
    themes: "Themes:",
    answersAtBack: "All the answers at the back",
  },
  fr: {
    invitation: "À vos crayons\u00a0!",
    themes: "Thèmes\u00a0:",
    answersAtBack: "Toutes les solutions à la fin du livre",
  },
  de: {
    invitation: "An die Stifte!",
    themes: "Themen:",
    answersAtBack: "Alle Lösungen am Ende des Buches",
  },
  es: {
    invitation: "¡Saca el lápiz!",
    themes: "Temas:",
    answersAtBack: "Todas las soluciones al final",
  },
  pl: {
    invitation: "Ołówki w dłoń!",
    themes: "Tematy:",
    answersAtBack: "Wszystkie rozwiązania na końcu książki",
  },
  ru: {
    invitation: "Берите карандаш!",
    themes: "Темы:",
    answersAtBack: "Все ответы в конце книги",
  },
  tr: {
    invitation: "Kalemler hazır mı?",
    themes: "Konular:",
    answersAtBack: "Tüm çözümler kitabın sonunda",
  },
  el: {
    invitation: "Πιάστε μολύβι!",
    themes: "Θέματα:",
    answersAtBack: "Όλες οι λύσεις στο τέλος",
  },
  ja: {
    invitation: "さあ、挑戦しよう！",
    themes: "テーマ：",
    answersAtBack: "巻末に全問の解答つき",
  },
  he: {
    invitation: "קחו עיפרון!",
    themes: "נושאים:",
    answersAtBack: "כל הפתרונות בסוף הספר",
  },
};

export const coverLabels = (lang?: LanguageCode): CoverLabels => inLanguage(LABELS, lang);

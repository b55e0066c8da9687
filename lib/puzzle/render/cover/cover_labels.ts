import type { LanguageCode } from "../../../text/languages.ts";
import { inLanguage } from "../print_labels.ts";

/** The words that only a cover has. The translations are model-written. */
export interface CoverLabels {
  /** What follows a number, by its plural form. */
  puzzles: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
  /** For a book of too many kinds to name on its front. */
  mixed: string;
  invitation: string;
  /** What comes before a list of them. */
  themes: string;
  answersAtBack: string;
}

const LABELS: Record<LanguageCode, CoverLabels> = {
  en: {
    puzzles: { one: "puzzle", other: "puzzles" },
    mixed: "Mixed Word Puzzles",
    invitation: "Pick up a pencil!",
    themes: "Themes:",
    answersAtBack: "All the answers at the back",
  },
  fr: {
    puzzles: { one: "jeu", other: "jeux" },
    mixed: "Jeux de lettres variés",
    invitation: "À vos crayons\u00a0!",
    themes: "Thèmes\u00a0:",
    answersAtBack: "Toutes les solutions à la fin du livre",
  },
  de: {
    puzzles: { other: "Rätsel" },
    mixed: "Bunter Rätselmix",
    invitation: "An die Stifte!",
    themes: "Themen:",
    answersAtBack: "Alle Lösungen am Ende des Buches",
  },
  es: {
    puzzles: { one: "pasatiempo", other: "pasatiempos" },
    mixed: "Pasatiempos variados",
    invitation: "¡Saca el lápiz!",
    themes: "Temas:",
    answersAtBack: "Todas las soluciones al final",
  },
  pl: {
    puzzles: { one: "łamigłówka", few: "łamigłówki", other: "łamigłówek" },
    mixed: "Różne łamigłówki słowne",
    invitation: "Ołówki w dłoń!",
    themes: "Tematy:",
    answersAtBack: "Wszystkie rozwiązania na końcu książki",
  },
  ru: {
    puzzles: { one: "головоломка", few: "головоломки", other: "головоломок" },
    mixed: "Разные игры со словами",
    invitation: "Берите карандаш!",
    themes: "Темы:",
    answersAtBack: "Все ответы в конце книги",
  },
  tr: {
    puzzles: { other: "bulmaca" },
    mixed: "Karışık Kelime Bulmacaları",
    invitation: "Kalemler hazır mı?",
    themes: "Konular:",
    answersAtBack: "Tüm çözümler kitabın sonunda",
  },
  el: {
    puzzles: { one: "γρίφος", other: "γρίφοι" },
    mixed: "Διάφορα παιχνίδια λέξεων",
    invitation: "Πιάστε μολύβι!",
    themes: "Θέματα:",
    answersAtBack: "Όλες οι λύσεις στο τέλος",
  },
  ja: {
    puzzles: { other: "問" },
    mixed: "いろいろなことばパズル",
    invitation: "さあ、挑戦しよう！",
    themes: "テーマ：",
    answersAtBack: "巻末に全問の解答つき",
  },
  he: {
    puzzles: { one: "חידה", other: "חידות" },
    mixed: "מבחר חידות מילים",
    invitation: "קחו עיפרון!",
    themes: "נושאים:",
    answersAtBack: "כל הפתרונות בסוף הספר",
  },
};

export const coverLabels = (lang?: LanguageCode): CoverLabels => inLanguage(LABELS, lang);

/** The word for "puzzles" that goes with this number. */
export function puzzlesNoun(count: number, lang: LanguageCode = "en"): string {
  const { puzzles } = coverLabels(lang);
  return puzzles[new Intl.PluralRules(lang).select(count)] ?? puzzles.other;
}

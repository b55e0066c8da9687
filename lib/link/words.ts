/** Which word a player means by what was typed. */
import { type Dictionary, lexiconOf } from "../dictionary/dictionary.ts";
import { Lexicon } from "../dictionary/lexicon.ts";
import { findOtherNumber } from "../dictionary/plurals.ts";
import { findLoosely } from "../dictionary/search.ts";
import { trimPadding } from "../text/letters.ts";
import type { Position } from "./position.ts";
import type { Ends } from "./word_graph.ts";

/** A word as a game takes it. */
export interface Word extends Ends {
  /** The word of the graph that it uses up. One that was allowed has none. */
  id?: number;
  spelling: string;
}

/** The words of a game: the dictionary's, and for the built-in list its compounds and names. */
export function gameLexicon(dictionary: Dictionary): Lexicon {
  const lexicon = lexiconOf(dictionary);
  return lexicon.entries.isBuiltIn
    ? lexicon.derived("everyday", () => new Lexicon(lexicon.entries.withEveryday()))
    : lexicon;
}

/** Whether we chose the words, and so answer for what is missing or rude. */
export const isShipped = ({ entries }: Lexicon): boolean => entries.isBuiltIn || entries.isTheme;

function entriesFor({ graph, rules }: Position, text: string): number[] {
  const { lexicon, lang, linkOf } = graph;
  const isKnown = (id: number): boolean => id < linkOf.length;
  const exact = lexicon.find(text, lang).filter(isKnown);
  if (exact.length > 0) return exact;
  // `hotdog` and `hot dog` are one thing in our lists, but in a user's they may be two.
  if (isShipped(lexicon)) return findLoosely(lexicon, text, lang).filter(isKnown).slice(0, 1);
  if ((rules.lives ?? 1) === 1) return [];
  const loose = findLoosely(lexicon, text, lang).filter(isKnown);
  return loose.filter((id) => lexicon.index(lang).isWord(id)).length === 1 ? loose : [];
}

/** The listed word, or the plural or singular of a theme's word, that the text stands for. */
export function findWord(position: Position, typed: string): Word | undefined {
  const { graph } = position;
  const { lexicon } = graph;
  const text = trimPadding(isShipped(lexicon) ? typed.replaceAll("&", " and ") : typed);
  const ids = entriesFor(position, text);
  if (ids.length === 0) {
    const other = findOtherNumber(lexicon, text);
    return other && other.id < graph.linkOf.length
      ? { ...other, ...graph.endsOfText(other.spelling) }
      : undefined;
  }
  // Of "cote" and "côté", the one that was typed is the one to show.
  const exact = ids.length > 1 ? lexicon.find(text).filter((id) => ids.includes(id)) : [];
  const shown = lexicon.preferred(exact.length > 0 ? exact : ids);
  return { id: ids[0], spelling: lexicon.entries.word(shown, graph.lang), ...graph.endsOf(ids[0]) };
}

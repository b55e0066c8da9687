// Clues for the words of a list that has none of its own.
import { groupsOf } from "../../base/collections.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { quoteSome } from "../../text/display.ts";
import type { LanguageCode } from "../../text/languages.ts";
import { matchKey } from "../../text/letters.ts";
import type { Entries, Entry } from "../../wordlist/entries.ts";
import type { GroupEntries } from "../../wordlist/group.ts";
import { answerOf } from "../grid_letters.ts";

/** Such as ` (plural)`. */
const CLOSING_NOTE = / \([^()]*\)$/;

/** Finds a clue for those of some English words that it knows, under each word as it was given. */
export type ClueSource = (words: string[]) => Promise<ReadonlyMap<string, string>>;

/** The clue of each entry that has one, by its id. */
export type Clues = ReadonlyMap<number, string>;

/** A group's own clues, with the source's for the other words, and which words still have none. */
export async function lendClues(
  { entries, group }: GroupEntries,
  source: ClueSource,
  lang?: LanguageCode,
): Promise<{ clues: Clues; bare: string[] }> {
  // The built-in list's rare words are never drawn.
  const ids = group.ids().filter((id) => !entries.isBuiltIn || entries.isCommon(id));
  const words = Array.from(ids, (id) => entries.word(id, lang));
  // A word that is listed twice takes its first clue in both places.
  const own = new Map<string, string>();
  for (const [i, id] of ids.entries()) {
    const clue = entries.definition(id);
    if (clue && !own.has(matchKey(words[i]))) own.set(matchKey(words[i]), clue);
  }
  const ownClue = (word: string): string | undefined => own.get(matchKey(word));
  const lent = await source(words.filter((word) => !ownClue(word)).map(answerOf));
  const clues = new Map<number, string>();
  const bare = new Set<string>();
  for (const [i, word] of words.entries()) {
    const clue = ownClue(word) ?? lent.get(answerOf(word));
    if (!clue) bare.add(word);
    // The built-in list has stems to spare, and they make better answers than their forms.
    else if (!entries.isBuiltIn || !CLOSING_NOTE.test(clue)) clues.set(ids[i], clue);
  }
  return { clues, bare: [...bare] };
}

export function cluedEntry(
  entries: Entries,
  id: number,
  lang?: LanguageCode,
  clues?: Clues,
): Entry {
  return clues
    ? { word: entries.word(id, lang), definition: clues.get(id) }
    : entries.entry(id, lang);
}

/** What two clues share if they are one, as those of `run` and `ran` are but for a closing note. */
export function senseOf(clue: string): string {
  return matchKey(clue.replace(CLOSING_NOTE, ""));
}

export function reviewBare(bare: readonly string[], areLeftOut: boolean): Notice[] {
  if (bare.length === 0) return [];
  const [they, them] = bare.length > 1 ? ["they are", "them clues"] : ["it is", "it one"];
  const result = areLeftOut ? `, so ${they} not drawn` : "";
  const said = `no clue was found for ${
    quoteSome(bare)
  }${result}. Give ${them} in a second column.`;
  return [newNotice("no-clues", said, "define")];
}

/** Tells of words that somebody listed together, and that have come to have one clue. */
export function reviewAlike(words: readonly { word: string; clue?: string }[]): Notice[] {
  const alike = groupsOf(words.filter(({ clue }) => clue), ({ clue }) => clue)
    .filter(({ length }) => length > 1).map((some) => some.map(({ word }) => word).join("/"));
  if (alike.length === 0) return [];
  const said = `some words have the same clue: ${quoteSome(alike)}. Give each its own.`;
  return [newNotice("same-clue", said, "define")];
}

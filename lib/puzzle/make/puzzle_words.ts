import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLE_WORDS } from "../../base/limits.ts";
import { newNotice, type Notice } from "../../base/notices.ts";
import { mention, worded } from "../../base/wording.ts";
import { counted, oneLine, quote } from "../../text/display.ts";
import type { LanguageCode } from "../../text/languages.ts";
import type { Entry } from "../../wordlist/entries.ts";
import { answerOf, gridLetters, isPlainWord, plainLetters } from "../grid_letters.ts";

/** A word to hide. An entry's definition serves as its clue. */
export type ListedWord = string | Entry | { word: string; clue?: string };

export interface PuzzleWord {
  word: string;
  clue?: string;
  /** As it stands in the grid: by cell, and joined. */
  letters: string[];
  text: string;
}

/** The words as they go into a grid. Those that would look the same there are merged. */
export function puzzleWords(
  listed: Iterable<ListedWord>,
  lang?: LanguageCode,
): { words: PuzzleWord[]; merged: string[] } {
  const words = new Map<string, PuzzleWord>();
  const merged: string[] = [];
  for (const item of listed) {
    const entry: Entry & { clue?: string } = typeof item === "string" ? { word: item } : item;
    const isPlain = isPlainWord(entry.word, lang);
    const word = isPlain ? entry.word : oneLine(entry.word);
    const given = entry.clue ?? entry.definition;
    const clue = given && oneLine(given);
    const letters = isPlain ? plainLetters(word) : gridLetters(answerOf(word), lang);
    const key = isPlain ? word.toUpperCase() : letters.join("");
    if (key === "") throw refusal("bad-word", `${quote(word)} has no letters to put in a grid.`);
    if (words.has(key)) merged.push(word);
    else words.set(key, { word, letters, text: key });
    if (clue) words.get(key)!.clue ??= clue;
  }
  return { words: [...words.values()], merged };
}

/** Whether an entry may well be a clue, or a word that was not parted from its clue. */
function isDoubtful({ word }: PuzzleWord): boolean {
  const answer = answerOf(word);
  const { length } = answer.split(" ");
  const endsAsClue = /[.?]$/.test(answer) || /\(\d+\)$/.test(word);
  return length >= 6 || (length >= 3 && endsAsClue) ||
    / [-–—:]|[-–—:] |[。？]$/.test(answer);
}

/** The net under every form of list that the reader does not know. */
export function reviewDoubtful(words: readonly PuzzleWord[]): Notice[] {
  const doubtful = words.filter(isDoubtful);
  if (doubtful.length === 0) return [];
  const more = doubtful.length > 1
    ? `, like ${counted(doubtful.length - 1, "other entry", "other entries")}`
    : "";
  const said = `${quote(doubtful[0].word)} goes into the puzzle whole${more}, but may hold a clue.`;
  const [column, clues, line] = [
    mention("column"),
    mention("clueColumn"),
    mention("column", "line"),
  ];
  const advice =
    worded`Say where the words and clues are with ${column} and ${clues}, or keep whole lines with ${line}.`;
  return [newNotice("doubtful-word", worded`${said} ${advice}`, "column", "clueColumn")];
}

export function checkWordCount(count: number, most: number = MAX_PUZZLE_WORDS): void {
  if (count <= most) return;
  const limit = counted(most, "word");
  throw refusal("over-limit", `${counted(count, "word")} is over the limit of ${limit} a puzzle.`);
}

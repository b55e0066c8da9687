import { addTo } from "../../../base/collections.ts";
import type { LanguageOptions } from "../../../text/languages.ts";
import { lettersOf } from "../../../text/letters.ts";
import { Direction } from "../../direction.ts";
import { storedSpellings } from "../../grid_letters.ts";
import { type Cell, cellsOf, type Grid, type Placement } from "../../letter_puzzle.ts";
import { checkWordCount } from "../../make/puzzle_words.ts";

/** A word to look for. With a place, that one is preferred. */
export type SoughtWord = string | (Partial<Placement> & { word: string });

/** Where a word can be read. */
export interface Finding {
  /** As it was listed. */
  word: string;
  /** A sound puzzle has exactly one. None: it is absent. More: it is doubled. */
  places: Placement[];
}

/**
 * Finds each word in all eight directions. A reading that lies wholly inside another listed word's
 * place does not count, and a palindrome counts once.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { solveWordSearch } from "wordlink";
 *
 * const [cat, dog] = solveWordSearch([["T", "A", "C"], ["X", "Q", "E"]], ["cat", "dog"]);
 * assert.equal(cat.places[0].direction.name, "W");
 * assert.deepEqual(dog.places, []);
 * ```
 */
export function solveWordSearch(
  grid: Grid,
  words: readonly SoughtWord[],
  { lang }: LanguageOptions = {},
): Finding[] {
  checkWordCount(words.length);
  const cellsWith = new Map<string, Cell[]>();
  grid.forEach((letters, row) =>
    letters.forEach((letter, column) => {
      addTo(cellsWith, letter, { row, column });
    })
  );
  const sought = words.map((item) => typeof item === "string" ? { word: item } : item);
  const findings = sought.map((item): Finding => {
    const spellings = item.letters === undefined
      ? [...storedSpellings(item.word, lang)]
      : [lettersOf(item.letters)];
    for (const letters of new Map(spellings.map((s) => [s.join(""), s])).values()) {
      const places = readings(grid, cellsWith.get(letters[0]) ?? [], letters, item);
      if (places.length > 0) return { word: item.word, places };
    }
    return { word: item.word, places: [] };
  });
  dropEnclosed(findings);
  shareBetweenTwins(findings);
  return findings;
}

/** More readings than this tell nothing new, and a grid of one letter has millions. */
const MOST_READINGS = 5000;

function readings(
  grid: Grid,
  starts: Cell[],
  letters: string[],
  sought: Exclude<SoughtWord, string>,
): Placement[] {
  const { word, clue } = sought;
  const text = letters.join("");
  const places: Placement[] = [];
  const isPalindrome = letters.toReversed().join("") === text;
  const directions = Direction.ALL.slice(
    isPalindrome ? 2 : 0,
    letters.length === 1 ? 3 : isPalindrome ? 6 : 8,
  );
  for (const { row, column } of starts) {
    for (const direction of directions) {
      const isThere = letters.every((letter, i) =>
        grid[row + i * direction.rowStep]?.[column + i * direction.columnStep] === letter
      );
      if (isThere) {
        places.push({ word, letters: text, row, column, direction, ...(clue && { clue }) });
      }
    }
    if (places.length > MOST_READINGS) break;
  }
  if (sought.direction === undefined) return places;
  const claimed = sought as Placement;
  const span = spanOf(claimed);
  const others = places.filter((place) => spanOf(place) !== span);
  return others.length < places.length ? [claimed, ...others] : places;
}

const keyOf = ({ row, column }: Cell): string => `${row},${column}`;

/** The same for two places that have the same cells. */
function spanOf(place: Placement): string {
  const cells = cellsOf(place);
  return [keyOf(cells[0]), keyOf(cells.at(-1)!)].sort().join(" ");
}

function dropEnclosed(findings: Finding[]): void {
  const lengthOf = ({ places }: Finding) => places[0] ? cellsOf(places[0]).length : 0;
  const covering = new Map<string, Set<string>[]>();
  for (const finding of findings.toSorted((a, b) => lengthOf(b) - lengthOf(a))) {
    finding.places = finding.places.filter((place) => {
      const cells = cellsOf(place).map(keyOf);
      const encloses = (longer: Set<string>) =>
        longer.size > cells.length && longer.has(cells.at(-1)!);
      if (covering.get(cells[0])?.some(encloses)) return false;
      const own = new Set(cells);
      for (const cell of cells) addTo(covering, cell, own);
      return true;
    });
  }
}

/** `stop` and `pots` are read in the same places, and need one each. */
function shareBetweenTwins(findings: Finding[]): void {
  const byLetters = new Map<string, Finding>();
  for (const finding of findings) {
    const letters = finding.places[0]?.letters;
    if (letters === undefined) continue;
    const backward = lettersOf(letters).reverse().join("");
    const twin = backward === letters ? undefined : byLetters.get(backward);
    byLetters.set(letters, finding);
    if (!twin || twin.places.length > 2) continue;
    twin.places = twin.places.slice(0, 1);
    finding.places = finding.places.filter((place) => spanOf(place) !== spanOf(twin.places[0]));
  }
}

import { refusal, type WordlinkError } from "../../../base/errors.ts";
import { newNotice, type Notice } from "../../../base/notices.ts";
import { MAX_CROSSWORD_WORDS } from "../../../base/limits.ts";
import { counted, oneLine, quote, quoteSome } from "../../../text/display.ts";
import { LANGUAGE_CODES } from "../../../text/languages.ts";
import { lettersOf, toCapitals } from "../../../text/letters.ts";
import { Direction } from "../../direction.ts";
import { gridLetters, readsLeftward, storedSpellings } from "../../grid_letters.ts";
import type { Cell, Grid, Placement } from "../../letter_puzzle.ts";
import type { PuzzleLevel } from "../../level.ts";
import { checkWordCount } from "../../make/puzzle_words.ts";
import { TYPED_LENGTHS } from "../../render/writing.ts";
import { Crossword, type CrosswordDetails } from "../crossword.ts";
import { faultOf } from "../make/checker.ts";
import { crosswordLabels, usualTitle } from "../print/crossword_labels.ts";
import { PLAIN_TICK, TICK } from "../print/sheet.ts";
import { asFillIn } from "../solve/givens.ts";
import { cellKey, placeOf, type Slot } from "../solve/slots.ts";
import { squaresOf } from "../squares.ts";

/** A word of a file's grid, and what the file says of it. */
export interface Entry {
  slot: Slot;
  clue: string;
  /** Of the answer's parts, such as `3 5` or `4-2`. */
  lengths?: string;
}

/** What a reader finds in a file of either format. */
export interface Incoming {
  title: string;
  author: string;
  copyright: string;
  notes: string;
  grid: Grid;
  entries: Entry[];
  /** The squares that are written in for the solver. */
  given: Cell[];
  /** How many of the gaps lie outside the puzzle's shape, and are not black squares. */
  omittedCount?: number;
  /** There if we wrote the file. */
  own?: { isDense: boolean; level?: PuzzleLevel };
  /** The name of each other thing that it has, and that a `Crossword` cannot. */
  lost: string[];
}

/** A crossword from a `.puz` or ipuz file. */
export interface OpenedCrossword {
  /** Checked as stored JSON is. */
  puzzle: Crossword;
  /** Its author, for the option of that name. */
  byline?: string;
  /** What the file has that the puzzle does not. */
  notices: Notice[];
}

type Word = Placement & { given?: boolean };

/** With this share of its squares white, even a grid without symmetry is a newspaper's kind. */
const DENSE_SHARE = 0.65;

export function rebusAt(cell: Cell): WordlinkError {
  const said = `This puzzle has a rebus: several letters in the square at ${placeOf(cell)}.`;
  return refusal("bad-puzzle", `${said} Here a square holds one.`);
}

/** The solution of a square, as a grid has it. */
export function letterOf(text: string, cell: Cell): string {
  const letter = toCapitals(text.trim().normalize("NFC"));
  if (lettersOf(letter).length > 1) throw rebusAt(cell);
  if (gridLetters(letter).length === 1 && oneLine(letter) === letter) return letter;
  const said = `The square at ${placeOf(cell)} has ${quote(oneLine(text))} for its solution`;
  throw refusal("bad-puzzle", `${said}, which is no letter or digit.`);
}

const spells = (word: string, letters: string): boolean =>
  [...storedSpellings(word)].some((spelling) => spelling.join("") === letters);

/** The answer with the spaces and hyphens that its lengths tell of, if they add up. */
function spacedBy(lengths: string, letters: readonly string[]): string | undefined {
  let end = 0;
  const spaced = lengths.replace(/[^\d'-]+/g, " ")
    .replace(/\d+/g, (length) => letters.slice(end, end += Number(length)).join(""));
  return end === letters.length ? spaced.trim() : undefined;
}

function cluedWord({ slot, clue: written, lengths = "" }: Entry): Word {
  const letters = slot.letters.join("");
  const text = oneLine(written);
  const typed = TYPED_LENGTHS.exec(text)?.[0];
  const spaced = spacedBy(typed ?? lengths, slot.letters);
  // Lengths that do not add up are of an answer that runs on through other words.
  const parts = lengths.replace(/[^\d-]+/g, " ").trim().replaceAll(" ", ",");
  const clue = text && parts && !spaced && !typed ? `${text} (${parts})` : text;
  const word = [spaced?.toLowerCase(), letters.toLowerCase(), spaced]
    .find((word) => word && spells(word, letters)) ?? letters;
  return { word, letters, ...slot.cells[0], direction: slot.direction, ...(clue && { clue }) };
}

/** In a fill-in that we wrote, each clue is only a length. */
function isFillIn({ entries }: Incoming): boolean {
  return LANGUAGE_CODES.map(crosswordLabels).some((labels) =>
    entries.every(({ slot, clue }) => oneLine(clue) === oneLine(labels.letters(slot.cells.length)))
  );
}

/** The notes of a fill-in have its words as they were listed, and tick those that are written in. */
function fillInWords({ entries, notes }: Incoming): Word[] {
  const listed = new Map<string, Pick<Word, "word" | "given">>();
  // Each list is headed as its words are clued. "13 letters" must go before "3 letters".
  const headings = [...new Set(entries.map(({ clue }) => `${oneLine(clue)}: `))]
    .sort((a, b) => b.length - a.length);
  const lists = headings.reduce((text, heading) => text.replace(heading, "\n"), oneLine(notes));
  for (const list of lists.split("\n").slice(1)) {
    for (const item of list.replace(/\. ?$/, "").split(", ", MAX_CROSSWORD_WORDS)) {
      const given = [TICK, PLAIN_TICK].some((tick) => item.endsWith(` ${tick}`));
      const word = given ? item.slice(0, -2) : item;
      for (const spelling of storedSpellings(word)) {
        if (!listed.has(spelling.join(""))) listed.set(spelling.join(""), { word, given });
      }
    }
  }
  return entries.map((entry) => {
    const word = cluedWord({ ...entry, clue: "" });
    return { ...word, ...listed.get(word.letters) };
  });
}

function cluedWords({ entries, given, own }: Incoming): Word[] {
  const shown = new Set(given.map(cellKey));
  // These levels give the first letter of every word, and so may give all of one.
  const mayBeGiven = own?.level !== "easy" && own?.level !== "medium";
  return entries.map((entry) => ({
    ...cluedWord(entry),
    given: mayBeGiven && entry.slot.cells.every((cell) => shown.has(cellKey(cell))),
  }));
}

function looksDense({ grid, omittedCount = 0 }: Incoming): boolean {
  const cells = grid.flat();
  const white = cells.filter(Boolean).length;
  const black = cells.length - white - omittedCount;
  if (black === 0) return omittedCount === 0;
  return white / (white + black) >= DENSE_SHARE ||
    cells.every((letter, i) => !letter === !cells.at(-1 - i));
}

/** Files have only words that run rightward, so Hebrew and Arabic are turned back. */
function laidOut(grid: Grid, words: readonly Word[], details: CrosswordDetails): Crossword {
  if (!readsLeftward(grid.flat().filter(Boolean))) return new Crossword(grid, words, details);
  const turned = words.map((word) => ({
    ...word,
    column: grid[0].length - 1 - word.column,
    direction: word.direction === Direction.E ? Direction.W : word.direction,
  }));
  return new Crossword(grid.map((row) => row.toReversed()), turned, details);
}

function crosswordOf(file: Incoming, fillIn: boolean): Crossword {
  const { grid, own } = file;
  const words = fillIn ? fillInWords(file) : cluedWords(file);
  const title = oneLine(file.title);
  const details = { title: title === usualTitle(false) ? "" : title, level: own?.level, fillIn };
  const puzzleAs = (dense: boolean): Crossword => laidOut(grid, words, { ...details, dense });
  const faultIn = (puzzle: Crossword): string | undefined =>
    faultOf({ ...puzzle, isFillIn: false });
  // Only a dense grid may be in several pieces.
  const puzzle = puzzleAs((own?.isDense ?? looksDense(file)) || !!faultIn(puzzleAs(false)));
  const fault = faultIn(puzzle);
  if (fault) throw refusal("bad-puzzle", `This crossword cannot be opened: ${fault}`);
  const isSettled = !puzzle.isFillIn || (fillIn && !faultOf(puzzle));
  return Crossword.fromJSON((isSettled ? puzzle : asFillIn(puzzle, false)).toJSON());
}

function lossesOf(file: Incoming, puzzle: Crossword, fillIn: boolean): string[] {
  const shown = squaresOf(puzzle).flat().filter((square) => square?.isGiven).length;
  const unshown = puzzle.isFillIn ? 0 : file.given.length - shown;
  return [
    ...file.lost,
    unshown > 0 && counted(unshown, "given letter"),
    puzzle.isDense && file.omittedCount && "its outline, beyond which the squares are black",
    !fillIn && oneLine(file.notes) && `the notes ${quote(oneLine(file.notes))}`,
    oneLine(file.copyright) && `the copyright line ${quote(oneLine(file.copyright))}`,
  ].flatMap((loss) => loss || []);
}

export function opened(file: Incoming): OpenedCrossword {
  checkWordCount(file.entries.length, MAX_CROSSWORD_WORDS);
  const fillIn = isFillIn(file);
  const puzzle = crosswordOf(file, fillIn);
  const losses = lossesOf(file, puzzle, fillIn);
  const unclued = fillIn ? [] : puzzle.words.filter(({ clue }) => !clue).map(({ word }) => word);
  const lack = `There is no clue for ${quoteSome(unclued, 3)}, so it prints as a fill-in.`;
  return {
    puzzle,
    byline: oneLine(file.author) || undefined,
    notices: [
      ...losses.length > 0 ? [newNotice("left-out", `Not kept: ${losses.join("; ")}.`)] : [],
      ...unclued.length > 0 ? [newNotice("no-clues", lack)] : [],
    ],
  };
}

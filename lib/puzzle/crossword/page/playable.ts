import {
  LANGUAGE_CODES,
  type LanguageCode,
  languageOf,
  lowerCaseIn,
} from "../../../text/languages.ts";
import { Direction } from "../../direction.ts";
import { answerOf, gridLetters } from "../../grid_letters.ts";
import type { Placement } from "../../letter_puzzle.ts";
import type { RenderOptions } from "../../render/options.ts";
import { attributes, escapeText, filled } from "../../render/markup.ts";
import { pageLabels } from "../../render/page/page_labels.ts";
import type { GridSetting, PageKind, Playable } from "../../render/page/playable.ts";
import { inCase, writingOf } from "../../render/writing.ts";
import type { Crossword } from "../crossword.ts";
import { enclosedGaps, type Square, type Squares, squaresOf } from "../squares.ts";
import style from "./grid.css" with { type: "text" };
import { messagesIn } from "./messages.ts";
import script from "./script.min.js" with { type: "text" };

/** A word's place. Cells are numbered row by row, from the top left. */
export interface Slot {
  /** Its place among the puzzle's words. */
  word: number;
  cells: number[];
  isDown: boolean;
}

/** What the page's script knows of a crossword. */
export interface CrosswordData {
  width: number;
  /** Across, then down, each by its number. */
  slots: Slot[];
  /** The letter of each cell, or `""`. */
  solution: string[];
  given: number[];
  isFillIn: boolean;
  /** Present for a dense grid, which is played as in a newspaper's app. */
  isDense?: true;
  isLowerCase: boolean;
  /** What a typed small letter stands for in this grid, where it could be right. */
  spellings: Record<string, string[]>;
}

const KIND: PageKind = { name: "crossword", style, script, messages: messagesIn };

/** The grid's own letters, and those that fold into them, as é does in French and ß in German. */
function spellingsFor(puzzle: Crossword, options: RenderOptions): CrosswordData["spellings"] {
  const lang = foldingOf(puzzle.words, options);
  const alphabet = new Set(puzzle.grid.flat().filter(Boolean));
  const folded = lang ? Object.keys(languageOf(lang).folds ?? {}) : [];
  const typed = [...folded, "ς", ...Array.from(alphabet, (letter) => lowerCaseIn(letter, lang))];
  return Object.fromEntries(typed.flatMap((letter) => {
    const letters = gridLetters(letter, lang);
    return letters.every((one) => alphabet.has(one))
      ? [[letter, inCase([letters], options)[0].slice()]]
      : [];
  }));
}

/** A stored puzzle does not say how its letters were folded, so each way is tried, from the likeliest. */
function foldingOf(words: readonly Placement[], options: RenderOptions): LanguageCode | undefined {
  const { tag } = writingOf(words.map(({ word }) => word), options.lang);
  return [...LANGUAGE_CODES.filter((lang) => lang === tag), undefined, ...LANGUAGE_CODES].find((
    lang,
  ) => words.every(({ word, letters }) => gridLetters(answerOf(word), lang).join("") === letters));
}

function dataOf(puzzle: Crossword, squares: Squares, options: RenderOptions): CrosswordData {
  const { width, words, isFillIn } = puzzle;
  const slots = words.map((placed, word) => ({
    word,
    cells: puzzle.cellsOf(placed).map(({ row, column }) => row * width + column),
    isDown: placed.direction === Direction.S,
  }));
  slots.sort((a, b) =>
    Number(a.isDown) - Number(b.isDown) || words[a.word].number - words[b.word].number
  );
  return {
    width,
    slots,
    solution: squares.flat().map((square) => square?.letter ?? ""),
    given: squares.flat().flatMap((square, cell) => square?.isGiven ? cell : []),
    isFillIn,
    ...(puzzle.isDense && { isDense: true }),
    isLowerCase: options.case === "lower",
    spellings: spellingsFor(puzzle, options),
  };
}

function cellOf(square: Square | undefined, isEnclosed: boolean): string {
  if (!square) return `<td class="outside${isEnclosed ? " enclosed" : ""}"></td>`;
  const { letter, number, isGiven } = square;
  const marks = attributes({ class: isGiven && "given", "data-number": number?.toString() });
  return `<td${marks}>${isGiven ? escapeText(letter) : ""}</td>`;
}

/** The field is unseen. It lies on the cursor, to bring up a phone's keyboard and take its text. */
function gridOf(squares: Squares, name: string, { helpId }: GridSetting): string {
  const field = { "aria-label": name, "aria-describedby": helpId };
  const gaps = enclosedGaps(squares);
  const rows = squares.map((row, y) => row.map((square, x) => cellOf(square, gaps[y][x])).join(""));
  return `<table${attributes({ "aria-label": name })}><tbody>
${rows.map((cells) => `<tr>${cells}</tr>`).join("\n")}
</tbody></table>
<input${
    attributes(field)
  } autocomplete="off" autocorrect="off" autocapitalize="none" spellcheck="false" enterkeyhint="next">`;
}

/** A key for each Latin letter of the grid that an English keyboard lacks. */
function keysOf(letters: string[]): string | undefined {
  const lacking = [...new Set(letters)].filter((letter) =>
    /^\p{Script=Latin}/u.test(letter) && /[^a-z]/i.test(letter)
  );
  const keys = lacking.sort(new Intl.Collator("en").compare).map((letter) =>
    `<button type="button">${escapeText(letter)}</button>`
  );
  return keys.length > 0 ? `<div class="keys">${keys.join("")}</div>` : undefined;
}

export function playableCrossword(puzzle: Crossword, options: RenderOptions): Playable {
  const messages = messagesIn(options.lang);
  const squares = squaresOf(puzzle, options);
  const name = filled(messages.grid, { rows: puzzle.height, columns: puzzle.width });
  const data = dataOf(puzzle, squares, options);
  const keys = keysOf(data.solution);
  const signButton = (action: "previous" | "next" | "closeKeyboard", sign: string): string =>
    `<button type="button" class="sign"${
      attributes({ "data-action": action, "aria-label": messages[action] })
    }>${sign}</button>`;
  return {
    kind: KIND,
    grid: (setting) => gridOf(squares, name, setting),
    data,
    classes: [
      ...puzzle.isFillIn ? [] : ["clued"],
      ...puzzle.across === Direction.W ? ["leftward"] : [],
      ...puzzle.isDense ? ["dense"] : [],
      ...keys ? ["keyed"] : [],
    ],
    buttons: { check: messages.check, reveal: pageLabels(options.lang).reveal },
    status: messages.start,
    besideStatus: signButton("previous", "‹") + signButton("next", "›") +
      signButton("closeKeyboard", "×"),
    belowStatus: keys,
    help: puzzle.isDense ? `${messages.help} ${messages.spaceTurns}` : messages.help,
  };
}

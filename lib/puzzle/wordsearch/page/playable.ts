import { oneLine } from "../../../text/display.ts";
import type { Cell, Grid } from "../../letter_puzzle.ts";
import { attributes, escapeMarkup, filled } from "../../render/markup.ts";
import type { RenderOptions } from "../../render/options.ts";
import { pageLabels } from "../../render/page/page_labels.ts";
import type { GridSetting, PageKind, Playable } from "../../render/page/playable.ts";
import { inCase } from "../../render/writing.ts";
import { messageCells } from "../make/message.ts";
import { showsClues } from "../print/sheet.ts";
import type { WordSearch } from "../word_search.ts";
import style from "./grid.css" with { type: "text" };
import { messagesIn } from "./messages.ts";
import script from "./script.min.js" with { type: "text" };

/** A word, from its first letter to its last. */
export interface HiddenWord {
  word: string;
  from: Cell;
  to: Cell;
  /** The list shows its clue instead. */
  isClued?: boolean;
}

/** What the page's script knows of a word search, besides the letters in its grid. */
export interface WordSearchData {
  words: HiddenWord[];
  message?: string;
  messageCells: Cell[];
}

const KIND: PageKind = { name: "wordsearch", style, script, messages: messagesIn };

function dataOf(puzzle: WordSearch, { clues }: RenderOptions): WordSearchData {
  const words = puzzle.words.map((placed) => {
    const cells = puzzle.cellsOf(placed);
    const isClued = Boolean(clues && placed.clue) || undefined;
    return { word: oneLine(placed.word), from: cells[0], to: cells.at(-1)!, isClued };
  });
  const message = puzzle.message && oneLine(puzzle.message);
  return { words, message, messageCells: messageCells(puzzle) };
}

function gridOf(grid: Grid, name: string, { helpId, words, labels }: GridSetting): string {
  const cell = (letter: string): string =>
    letter ? `<td role="gridcell">${escapeMarkup(letter)}</td>` : '<td class="outside"></td>';
  const differs = words.tag !== labels.tag;
  const table = { "aria-label": name, "aria-describedby": helpId, lang: differs && labels.tag };
  return `<svg viewBox="0 0 ${grid[0].length} ${grid.length}" aria-hidden="true"></svg>
<table role="grid"${attributes(table)}><tbody${attributes({ lang: differs && words.tag })}>
${grid.map((letters) => `<tr role="row">${letters.map(cell).join("")}</tr>`).join("\n")}
</tbody></table>`;
}

export function playableWordSearch(puzzle: WordSearch, options: RenderOptions): Playable {
  const messages = messagesIn(options.lang);
  const { hint, reveal } = pageLabels(options.lang);
  const name = filled(messages.grid, { rows: puzzle.height, columns: puzzle.width });
  const isClued = showsClues(puzzle, options);
  return {
    kind: KIND,
    grid: (setting) => gridOf(inCase(puzzle.grid, options), name, setting),
    data: dataOf(puzzle, options),
    variant: isClued ? "clues" : "words",
    classes: [
      ...puzzle.grid.some((letters) => letters.includes("")) ? ["shaped"] : [],
      ...isClued ? ["clued"] : [],
    ],
    buttons: { hint, reveal },
    status: filled(messages.progress, { count: 0, total: puzzle.words.length }),
    help: messages.help,
    listName: isClued ? messages.clues : messages.words,
  };
}

import { Crossword, Direction, makeCrossword, renderHtml } from "../../../../mod.ts";

export const clued = (words, options?) =>
  makeCrossword(words.map((word, i) => ({ word, clue: `<i>Clue</i> ${i}` })), {
    seed: "1",
    ...options,
  });

const SENTENCE =
  "A place that is known for its wide rivers, its old towns and the long roads that lead between them, past farms and hills, to the far and shining sea";

/** Prose of so many characters. */
export const prose = (length) => SENTENCE.slice(0, length).trim();

export const withCluesOf = (length, words) =>
  makeCrossword(words.map((word) => ({ word, clue: prose(length) })), { seed: "1" });

/** CAT across and COW down, with TOE down from the T. */
export const CAT = new Crossword(
  [["C", "A", "T"], ["O", "", "O"], ["W", "", "E"]],
  [["cat", 0, "E"], ["cow", 0, "S"], ["toe", 2, "S"]].map(([word, column, way]) => (
    {
      word,
      letters: word.toUpperCase(),
      row: 0,
      column,
      direction: Direction.from(way),
      clue: `Not ${way}`,
    }
  )),
);

export const SMALL = renderHtml(CAT);

export const lettersIn = async (page) =>
  (await page.locator("td:not(.outside)").allTextContents()).map((letter) => letter || "_").join(
    "",
  );

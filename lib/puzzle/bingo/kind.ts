import { chunks } from "../../base/collections.ts";
import { refusal } from "../../base/errors.ts";
import { MAX_PUZZLE_WORDS } from "../../base/limits.ts";
import { Random } from "../../base/random.ts";
import { mention, worded } from "../../base/wording.ts";
import { counted, oneLine } from "../../text/display.ts";
import type { ActivityOptions } from "../activity.ts";
import type { Kind } from "../kind.ts";
import { checkLevel, type PuzzleLevel } from "../level.ts";
import { NoFitError } from "../make/no_fit.ts";
import { type ListedWord, puzzleWords } from "../make/puzzle_words.ts";
import type { Make, PuzzleHeading, Recipe } from "../make/recipe.ts";
import { levelSetting } from "../make/settings.ts";
import { type BingoCall, BingoCard, SIDES } from "./bingo_card.ts";
import { bingoSheet, bingoText } from "./sheet.ts";

/** With so many shuffles in a row that give no new card, nearly every one has been made. */
const MOST_SHUFFLES = 1000;

export const BINGO: Kind<BingoCard, ActivityOptions> = {
  label: "Bingo",
  about: "Mark words as they are called. No two cards are alike.",
  settings: {
    level: levelSetting([
      "a free square on every card",
      "a free square on a card of 5 by 5",
      "no free square, if there are words enough",
    ]),
  },
  mostWords: MAX_PUZZLE_WORDS,
  recipe,
  fromJSON: BingoCard.fromJSON,
  text: bingoText,
  sheet: bingoSheet,
  formats: {},
};

/** A card with a middle square can leave it free. */
const wordsFor = (side: number): number => side * side - side % 2;

function tooFew(count: number): string | undefined {
  const fewest = wordsFor(SIDES.at(-1)!);
  if (count >= fewest) return undefined;
  return `Bingo needs ${fewest} words or more, not ${count}. Add ${fewest - count}.`;
}

function gridOf(calls: readonly BingoCall[], random: Random, level?: PuzzleLevel): string[][] {
  const side = SIDES.find((side) => calls.length >= wordsFor(side))!;
  const squares = side * side;
  const isFree = level === "easy" || (level !== "hard" && side === 5) || calls.length < squares;
  const words = random.shuffle(calls.map(({ word }) => word));
  // An even side has no middle, so one of the four there stands in.
  const middle = (): number => Math.floor((side - 1 + random.below(2)) / 2);
  if (isFree) words.splice(middle() * side + middle(), 0, "");
  return chunks(words.slice(0, squares), side);
}

/** Cards are alike if the same calls win on them, as on a card that is turned or mirrored. */
function identityOf({ grid }: BingoCard): number {
  const lines = [
    ...grid,
    ...grid.map((_, column) => grid.map((row) => row[column])),
    grid.map((row, i) => row[i]),
    grid.map((row, i) => row.at(-1 - i)!),
  ];
  const hash = new Random(lines.map((line) => line.toSorted().join("\t")).sort().join("\n"));
  return hash.bits() * 2 ** 20 + (hash.bits() >>> 12);
}

function unlike(card: BingoCard, made: Set<number>): BingoCard {
  const { calls, seed, level } = card;
  const random = new Random(`${seed} ${level} again`);
  for (let shuffles = 0; shuffles < MOST_SHUFFLES; shuffles++) {
    const identity = identityOf(card);
    if (!made.has(identity)) {
      made.add(identity);
      return card;
    }
    card = new BingoCard(gridOf(calls, random, level), calls, card);
  }
  const said = `${counted(calls.length, "word")} make no more bingo cards that differ.`;
  throw refusal("over-limit", worded`${said} Add words, or lower ${mention("count")}.`, "count");
}

function recipe({ lang, level }: ActivityOptions): Recipe<BingoCard> {
  checkLevel(level);

  function prepare(listed: readonly ListedWord[], { title = "" }: PuzzleHeading): Make<BingoCard> {
    const calls = puzzleWords(listed, lang).words.map(({ word, clue }) => ({ word, clue }));
    const objection = tooFew(calls.length);
    if (objection) throw new NoFitError(objection, [], undefined, "pick");
    return (seed) => {
      const grid = gridOf(calls, new Random(`${seed} bingo ${level ?? ""}`), level);
      return new BingoCard(grid, calls, { title: oneLine(title), seed, level });
    };
  }

  return {
    mostWords: MAX_PUZZLE_WORDS,
    drawsOnce: true,
    objection: ({ length }) => tooFew(length),
    prepare,
    unlike,
    mockup: (listed, heading, page) => bingoSheet(prepare(listed, heading)(""), page.options),
  };
}

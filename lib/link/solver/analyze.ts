import { wholeNumber } from "../../base/errors.ts";
import type { OnProgress, ProgressOptions } from "../../base/progress.ts";
import { type Game, positionOf } from "../game.ts";
import { movesIn, type Position } from "../position.ts";
import { isProvable } from "../rules.ts";
import { bestWord, isOffensiveWord, oddnessOf } from "../word_chooser.ts";
import { appraise, solverOf, type Verdict, VERDICTS } from "./appraise.ts";
import { type Label, LOSS, Node, OPEN, surplus, WIN } from "./solver.ts";

/** What it means to have to start with a letter. */
export interface LetterAnalysis {
  /** For the player who must start with it. */
  verdict: Verdict;
  /** How many unused words start with it. */
  words: number;
  /** A word that wins, unless the only ones found are offensive. */
  winningWord?: string;
}

/** What is proved about a game as it stands. */
export interface Analysis {
  /** Every letter that starts or ends a word, and a to z where one letter links. */
  letters: Record<string, LetterAnalysis>;
  /** For the player to move. */
  verdict: Verdict;
  /** Up to ten words that are proved to win now, the plainest first. */
  winningWords: string[];
}

/** Solver steps for all the letters together: about a second. */
const STEPS = 60_000_000;
const WORDS_SHOWN = 10;

/**
 * Proves who wins from each letter. Where the budget gives no proof, the verdict is `open`. So is
 * every verdict of a game for points, or for more than two.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { analyze, Dictionary, Game } from "wordlink";
 *
 * const { letters, winningWords } = analyze(new Game(new Dictionary(["apple", "egg"])));
 * assert.equal(letters.a.verdict, "loss");
 * assert.deepEqual(winningWords, ["egg"]);
 * ```
 */
export function analyze(
  game: Game,
  { effort = 1, onProgress }: { effort?: number } & ProgressOptions = {},
): Analysis {
  const position = positionOf(game);
  const { graph } = position;
  const steps = STEPS * wholeNumber("effort", effort);
  const { link } = game.rules;
  const isProved = isProvable(game.rules);
  // Longer links make too many letters to search each for its plainest win.
  const quickWins = link > 1 && isProved ? labelledWins(position) : undefined;
  const labels = isProved
    ? labelLetters(position, steps, onProgress)
    : graph.letters.map((): Label => OPEN);
  const { work } = solverOf(position);
  const budget = work.watched(
    steps,
    onProgress && ((share) => onProgress(share, "finding the words")),
  );
  const winsFrom = (letter: number, moves: number[]): number[] => {
    const quick = letter === position.letter ? undefined : quickWins?.[letter];
    if (quick !== undefined) return [quick];
    return quickWins && budget.isSpent && letter !== position.letter
      ? []
      : winningMoves(position, moves, labels);
  };
  const letters: Record<string, LetterAnalysis> = {};
  for (const letter of link === 1 ? "abcdefghijklmnopqrstuvwxyz" : "") {
    letters[letter] = { verdict: isProved ? "loss" : "open", words: 0 };
  }
  const byName = graph.letters.map((_, i) => i)
    .sort((a, b) => graph.letters[a] < graph.letters[b] ? -1 : 1);
  const wins: number[] = [];
  for (const letter of byName) {
    const moves = movesIn(position, letter);
    const verdict = VERDICTS[labels[letter]];
    const words = moves.reduce((sum, move) => sum + position.counts[move], 0);
    const winning = verdict === "win" ? winsFrom(letter, moves) : [];
    const [winningWord] = wordsFor(position, winning);
    letters[graph.letters[letter]] = { verdict, words, ...(winningWord && { winningWord }) };
    if (letter === (position.letter ?? letter)) { for (const move of winning) wins.push(move); }
  }
  // The game keeps its solver, whose later work must not be reported to `onProgress`.
  work.watched(0, undefined);
  // Whoever opens may choose the letter, so one winning letter is enough.
  const verdicts = labels.filter((_, letter) => letter === (position.letter ?? letter))
    .map((label) => VERDICTS[label]);
  const verdict = (["win", "open"] as const).find((v) => verdicts.includes(v)) ??
    (isProved ? "loss" : "open");
  return { letters, verdict, winningWords: wordsFor(position, wins).slice(0, WORDS_SHOWN) };
}

/** For each letter that wins without a search, the link by which it does. */
function labelledWins(position: Position): (number | undefined)[] {
  const solver = solverOf(position);
  return solver.labelAll(position.counts).map((label, letter) =>
    label === WIN ? solver.winningLink(letter) : undefined
  );
}

/** Searches the open letters in rounds, so that the easy ones help with the hard ones. */
function labelLetters(position: Position, steps: number, onProgress: OnProgress): Label[] {
  const solver = solverOf(position);
  const labels = solver.labelAll(position.counts);
  const budget = solver.work.watched(steps, onProgress);
  let open = labels.flatMap((label, letter) => label === OPEN ? new Node(letter) : []);
  for (let slice = 10_000; open.length > 0 && !budget.isSpent; slice *= 2) {
    const share = Math.min(slice, budget.left / open.length + 1);
    for (const node of open) {
      if (!budget.isSpent) labels[node.letter] = solver.search(node, position.counts, share);
    }
    open = open.filter((node) => node.label === OPEN);
  }
  return labels;
}

/** Some moves that are proved to win, from a letter that is known to. */
function winningMoves(position: Position, moves: number[], labels: Label[]): number[] {
  const { graph, counts } = position;
  // These are the likely ones, and each is proved before it is shown.
  const likely = moves.filter((move) =>
    labels[graph.to[move]] === LOSS && surplus(graph, counts, move) > 0
  );
  const first = appraise(position, likely.slice(0, 8), 0);
  if (first.verdict === "win") return first.best;
  const second = appraise(position, moves, 0);
  return second.verdict === "win" ? second.best : [];
}

function wordsFor(position: Position, moves: number[]): string[] {
  const { graph } = position;
  return moves.map((move) => bestWord(position, move))
    .filter((word) => !isOffensiveWord(graph, word))
    .sort((a, b) => oddnessOf(graph, a) - oddnessOf(graph, b))
    .map((word) => graph.spelling(word));
}

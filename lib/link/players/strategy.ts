import { memoize, memoizeWeakly, once } from "../../base/caching.ts";
import { Random } from "../../base/random.ts";
import { unwelcomeWords } from "../../text/offensive.ts";
import { scoreOf } from "../game.ts";
import type { Position } from "../position.ts";
import type { Seat } from "../scoreboard.ts";
import { leavingFewestReplies } from "../solver/appraise.ts";
import {
  bestWord,
  isOffensiveWord,
  plainestWords,
  politeMoves,
  preferring,
} from "../word_chooser.ts";
import type { WordGraph } from "../word_graph.ts";

/** Picks the next word for a seat in one game, or undefined to give up. */
export type Strategy = (seat: Seat) => number | undefined;

/** The letters at which a seat's last three words ended. It avoids ending there again. */
const recentEnds = ({ ends }: Position, seat: Seat): number[] => ends[seat]?.slice(-3) ?? [];

/** The words that a child would know, from each letter. On a user's list that is all of them. */
export const commonWordsOf = memoizeWeakly((graph: WordGraph) =>
  memoize((letter: number | undefined) =>
    graph.wordsFrom(letter).filter((word) => graph.lexicon.entries.isCommon(word))
  )
);

/** Says the plainest word of the links that `narrow` likes best. The seed breaks ties. */
export function linkStrategy(
  position: Position,
  seed: string,
  narrow: (moves: number[], seat: Seat) => number[],
): Strategy {
  return (seat) => {
    // One draw for each of the seat's words, so that a restored game gets the same reply.
    const random = new Random(seed);
    position.ends[seat]?.forEach(() => random.fraction());
    const words = plainestWords(position, narrow(politeMoves(position), seat));
    return words[random.below(words.length)];
  };
}

/** Leaves the fewest replies. On the built-in list that is always `x`, so there it varies. */
export function mediumMoves(position: Position, moves: number[], seat: Seat): number[] {
  const { to, lexicon: { entries } } = position.graph;
  if (!entries.isBuiltIn) return leavingFewestReplies(position, moves);
  const recent = recentEnds(position, seat);
  const fresh = preferring(moves, (move) => !recent.includes(to[move]));
  return leavingFewestReplies(
    position,
    preferring(fresh, (move) => entries.isCommon(bestWord(position, move))),
  );
}

/** Which words a level prefers in a game for points. */
interface Voice {
  /** The lengths that it aims at, counted from that of a usual word. */
  lengths: [least: number, most: number];
  /** What each step of rarity costs, in letters. */
  rarityCost: number;
}

export const VOICES = {
  easy: { lengths: [-4, -2], rarityCost: 3 },
  medium: { lengths: [-2, 1.5], rarityCost: 1 },
  hard: { lengths: [4, 7], rarityCost: 2 },
} satisfies Record<string, Voice>;

/** The built-in list is mostly words that nobody says, so its own middle would mislead. */
const USUAL_ENGLISH_LENGTH = 7;
/** A long list is judged by about this many of its words. */
const MOST_WEIGHED = 250;
/** The cost, in letters, of ending at a recent letter, or at one that starts few common words. */
const REPEAT_COST = 2.5;
const DEAD_END_COST = 6;
const FEW_WORDS = 100;

const usualLengthOf = memoizeWeakly((graph: WordGraph): number => {
  if (graph.lexicon.entries.isBuiltIn) return USUAL_ENGLISH_LENGTH;
  const lengths = spread(graph.wordsFrom(), 0).map((word) => scoreOf(graph.spelling(word)));
  return lengths.sort((a, b) => a - b)[lengths.length >> 1];
});

const mildlyRude = once(() => new Set(unwelcomeWords()));

/** Words at even steps through a list, from a place given as a fraction of one step. */
function spread(words: Int32Array, offset: number): number[] {
  const step = Math.max(1, words.length / MOST_WEIGHED);
  return Array.from(
    { length: Math.min(words.length, MOST_WEIGHED) },
    (_, i) => words[Math.floor((i + offset) * step)],
  );
}

/** Plays for points, where the levels differ only in the words that they say. */
export function scoringStrategy(
  position: Position,
  seed: string,
  { lengths, rarityCost }: Voice,
): Strategy {
  const { graph, used } = position;
  const { entries } = graph.lexicon;
  const commonWords = commonWordsOf(graph);
  const isSayable = (word: number) =>
    !isOffensiveWord(graph, word) && !(entries.isBuiltIn && mildlyRude().has(graph.spelling(word)));

  function cheapestFirst(words: number[], seat: Seat, random: Random): number[] {
    const [least, most] = lengths;
    const aim = usualLengthOf(graph) + least + random.fraction() * (most - least);
    const recent = recentEnds(position, seat);
    const costOf = (word: number): number => {
      const end = graph.to[graph.linkOf[word]];
      const length = entries.isBuiltIn ? entries.byteLength(word) : scoreOf(graph.spelling(word));
      const isDeadEnd = entries.isBuiltIn && position.rules.link === 1 &&
        commonWords(end).length < FEW_WORDS;
      return Math.abs(length - aim) + entries.rarity(word) * rarityCost + random.fraction() +
        (recent.includes(end) ? REPEAT_COST : 0) + (isDeadEnd ? DEAD_END_COST : 0);
    };
    return words.filter((word) => !used.has(word)).map((word) => ({ word, cost: costOf(word) }))
      .sort((a, b) => a.cost - b.cost).map(({ word }) => word);
  }

  return (seat) => {
    // Seeded by the turn, so that a game carried on from its words gets the same reply.
    const random = new Random(`${seed} ${used.size}`);
    const sampled = cheapestFirst(
      spread(commonWords(position.letter), random.fraction()),
      seat,
      random,
    ).find(isSayable);
    if (sampled !== undefined) return sampled;
    const all = cheapestFirst([...graph.wordsFrom(position.letter)], seat, random);
    return all.find(isSayable) ?? all.find((word) => !isOffensiveWord(graph, word)) ?? all[0];
  };
}

// Checks the sums of a game's record. The score of each play is left to the review.

import { WordlinkError } from "../../base/errors.ts";
import { pointsOfAll } from "./board.ts";
import { notationOf } from "./notation.ts";
import type { BoardPosition } from "./position.ts";

/** A number in a record that is wrong, other than the score of a turn. */
export interface Miscount {
  /** A running total, the points for the tiles left at the end, or those taken off for a play. */
  kind: "total" | "last-rack" | "withdrawal";
  /** The turn that it is in or follows, from 1. */
  turn: number;
  /** The player's nickname. */
  player: string;
  /** The number in the record. */
  recorded: number;
  /** What it should be. */
  right: number;
}

interface Entry {
  player: string;
  rack: string;
  move: string;
  recorded: number;
  total: number;
}

/** What the tiles of a line such as `(AEQ)` are worth. Undefined for `(time)` and its like. */
function tilePoints({ move, recorded }: Entry, last: BoardPosition): number | undefined {
  const [, tiles] = /^\((.+)\)$/.exec(move) ?? [];
  const isPenalty = /^(time|Time)$/.test(tiles) || (tiles === "TIME" && recorded % 10 === 0);
  if (!tiles || isPenalty || /^challenge$/i.test(tiles)) return undefined;
  try {
    // A label of small letters could be tiles only if so many are left.
    if (/[a-z]/.test(tiles)) last.withRack(tiles);
    return pointsOfAll(last.rules, notationOf(last.rules).readRack(tiles));
  } catch (error) {
    if (!(error instanceof WordlinkError)) throw error;
  }
}

/** Each mistake is named once: a total may go on from a wrong number, or from the right one. */
export function miscountsIn(
  entries: readonly Entry[],
  reviewed: readonly { turn: number; score: number }[],
  last: BoardPosition,
): Miscount[] {
  const scores = new Map(reviewed.map(({ turn, score }) => [turn, score]));
  const points = entries.map((entry) => tilePoints(entry, last));
  const isLoss = ({ rack, move, recorded }: Entry): boolean => recorded < 0 || move === `(${rack})`;
  // Going out earns twice the other rack, or once where its holder loses it too.
  const times = entries.some((entry, i) => points[i] !== undefined && isLoss(entry)) ? 1 : 2;
  const found: Miscount[] = [];
  const standings = new Map<string, { written: number; right: number }>();
  let turn = 0;
  let played = 0;
  entries.forEach((entry, i) => {
    const { player, move, total } = entry;
    // Some records give 0 for a withdrawal, and show the loss in the total alone.
    const recorded = move === "--" && entry.recorded === 0 ? 0 - played : entry.recorded;
    const isTurn = move !== "--" && !move.startsWith("(");
    let due = recorded;
    if (isTurn) {
      due = scores.get(++turn) ?? recorded;
      played = recorded;
    } else if (move === "--") {
      if (-recorded !== scores.get(turn)) due = 0 - played;
    } else if (points[i] !== undefined) due = isLoss(entry) ? 0 - points[i] : times * points[i];
    if (!isTurn && due !== recorded) {
      const kind = move === "--" ? "withdrawal" : "last-rack";
      found.push({ kind, turn, player, recorded, right: due });
    }
    const { written, right } = standings.get(player) ?? { written: 0, right: 0 };
    const isSound = [written, right].some((before) => [recorded, due].includes(total - before));
    if (!isSound) found.push({ kind: "total", turn, player, recorded: total, right: right + due });
    const goesOnFromRight = !isSound || [recorded, due].includes(total - right);
    standings.set(player, { written: total, right: goesOnFromRight ? right + due : total });
  });
  return found;
}

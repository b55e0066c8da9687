import { counted } from "../../../text/display.ts";
import type { Cell } from "../../letter_puzzle.ts";
import { cellKey, crossingsOf } from "../solve/slots.ts";
import type { GridSketch, SketchSlot } from "./sketch.ts";
import { DAILY_SIDE, type DenseStyle, mostBlacks, mostWords, SHORTEST_WORD } from "./styles.ts";

/** A rule of a style that a grid breaks. */
export interface Flaw {
  /** As a sentence. */
  message: string;
  /** Where, if it is in one place. */
  squares: readonly Cell[];
}

/** The slots of every piece but the largest. */
function cutOff(slots: readonly SketchSlot[]): SketchSlot[] {
  const crossings = crossingsOf(slots);
  const seen = new Set<number>();
  let largest = new Set<number>();
  for (const start of slots.keys()) {
    if (seen.has(start)) continue;
    const piece = new Set([start]);
    for (const slot of piece) {
      seen.add(slot);
      for (const { other } of crossings[slot]) piece.add(other);
    }
    if (piece.size > largest.size) largest = piece;
  }
  return slots.filter((_, slot) => !largest.has(slot));
}

/**
 * What a setter's grid breaks of the rules that `DenseMaker` keeps. It can be filled all the same,
 * unless a square is in no word or a word is there twice.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { flawsOf, GridSketch, parsePattern } from "wordlink";
 *
 * const sketch = new GridSketch(parsePattern("...\n.#.\n..."));
 * assert.equal(flawsOf(sketch)[0].message, "4 squares are in only one word.");
 * assert.deepEqual(flawsOf(sketch, "british"), []);
 * ```
 */
export function flawsOf(sketch: GridSketch, style: DenseStyle = "american"): Flaw[] {
  const { slots, cells, width, height } = sketch;
  const uses = new Map<string, number>();
  for (const key of slots.flatMap((slot) => slot.cells.map(cellKey))) {
    uses.set(key, (uses.get(key) ?? 0) + 1);
  }
  const blacks = cells.filter((cell) => sketch.isBlack(cell));
  const inWords = (count: number): Cell[] =>
    cells.filter((cell) => !sketch.isBlack(cell) && (uses.get(cellKey(cell)) ?? 0) === count);
  const isThin = ({ cells }: SketchSlot): boolean => {
    const isBare = cells.map((cell) => uses.get(cellKey(cell)) === 1);
    return isBare.filter((bare) => !bare).length < cells.length >> 1 ||
      isBare.some((bare, i) => bare && isBare[i + 1]);
  };
  const isRepeat = (slot: SketchSlot): boolean =>
    slot.isWhole && slots.some((other) => other !== slot && other.text === slot.text);

  const flaws: Flaw[] = [];
  const note = (noun: string, found: readonly (Cell | SketchSlot)[], fault: string): void => {
    if (found.length === 0) return;
    flaws.push({
      message: `${counted(found.length, noun)} ${found.length === 1 ? "is" : "are"} ${fault}.`,
      squares: found.flatMap((one) => "cells" in one ? one.cells : [one]),
    });
  };
  note("square", inWords(0), "in no word");
  note("word", slots.filter(isRepeat), "the same as another");
  const short = slots.filter((slot) => slot.cells.length < SHORTEST_WORD);
  note("word", short, `shorter than ${SHORTEST_WORD} letters`);
  note("word", cutOff(slots), "cut off from the rest");
  const lone = blacks.filter((cell) => !sketch.isBlack(sketch.opposite(cell)));
  note("black square", lone, "out of symmetry");
  if (style === "british") {
    note("word", slots.filter(isThin), "crossed at too few letters");
    return flaws;
  }
  note("square", inWords(1), "in only one word");
  if (width !== DAILY_SIDE || height !== DAILY_SIDE) return flaws;
  const counts = [
    [slots.length, mostWords(DAILY_SIDE), "words"],
    [blacks.length, mostBlacks(DAILY_SIDE), "black squares"],
  ] as const;
  for (const [count, most, what] of counts) {
    if (count > most) {
      flaws.push({
        message: `It has ${count} ${what}, and the custom is ${most} at most.`,
        squares: [],
      });
    }
  }
  return flaws;
}

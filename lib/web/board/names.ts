/** What the Board screen calls things. */
import { BoardSketch, type Move, NO_TILE, practiceSettingsIn, writeMove } from "wordlink";
import { counted, GAME_TITLES } from "../parts/names.ts";
import type { ValueOf } from "../storage/records.ts";

/** `move` may be as `writeMove` gives it. */
export function moveName(move: Move | string): string {
  const text = typeof move === "string" ? move : writeMove(move);
  return text === "-" ? "Pass" : text.replace(/^-/, "Exchange ");
}

export const scoredName = (move: Move | string, score: number): string =>
  score > 0 ? `${moveName(move)} for ${score}` : moveName(move);

export const signed = (points: number): string => points < 0 ? `−${-points}` : `+${points}`;

/** Only what is certain is shown as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** Undefined if the text is damaged. */
export function sketchIn(cgp: string): BoardSketch | undefined {
  try {
    return BoardSketch.parse(cgp);
  } catch {
    return undefined;
  }
}

export const tileCount = ({ squares }: BoardSketch): number =>
  squares.filter(({ code }) => code !== NO_TILE).length;

export function positionTitle({ cgp }: ValueOf<"position">): string {
  const sketch = sketchIn(cgp);
  if (!sketch) return "A damaged position";
  const rack = sketch.rack.length > 0 ? `, with ${sketch.textOf(sketch.rack)}` : "";
  return `${GAME_TITLES[sketch.game]}: ${counted(tileCount(sketch), "tile")}${rack}`;
}

export function practiceTitle(
  { gcg, scores, isOver }: { gcg: string; scores: readonly number[]; isOver: boolean },
): string {
  try {
    const { game, level } = practiceSettingsIn(gcg)!;
    return `${GAME_TITLES[game]}, ${level}: ${scores.join(" to ")}${isOver ? ", finished" : ""}`;
  } catch {
    return "A game that cannot be opened";
  }
}

/** What a turn cost: its share of the chance to win, or else its points. Empty if nothing. */
export function costName({ missed, lost }: { missed: number; lost?: number }): string {
  if (lost !== undefined && lost >= 0.005) return `−${Math.round(lost * 100)}%`;
  return missed >= 0.5 ? `−${counted(Math.round(missed), "pt")}` : "";
}

// The parts of a book, as its puzzles show them. So stored puzzles give the same book again.
import { groupsOf } from "../../../base/collections.ts";
import type { PuzzleLevel } from "../../level.ts";
import { isMixed, type Sheet } from "../sheet.ts";
import type { TypeArea } from "./type_area.ts";

export interface Section {
  /** Absent if the book is all one part. */
  title?: string;
  level?: PuzzleLevel;
  /** The places of its sheets in the book. */
  places: number[];
}

/** The places by some key, if there are several keys and those of each stand together. */
function runsOf(places: number[], keyOf: (place: number) => unknown): number[][] | undefined {
  const groups = groupsOf(places, keyOf);
  const areRuns = groups.every((group) => group.at(-1)! - group[0] === group.length - 1);
  return groups.length > 1 && areRuns ? groups : undefined;
}

/** A section for each kind if the kinds stand together, and within that for each level. */
export function sectionsOf(sheets: readonly Sheet[], { labels }: TypeArea): Section[] {
  const all = [...sheets.keys()];
  const runs = runsOf(all, (i) => sheets[i].kindName);
  // One puzzle of each kind is one list's packet.
  const byKind = runs && runs.length < sheets.length ? runs : undefined;
  return (byKind ?? [all]).flatMap((ofKind) => {
    const byLevel = runsOf(ofKind, (i) => sheets[i].level);
    return (byLevel ?? [ofKind]).map((places) => {
      const level = byLevel && sheets[places[0]].level;
      const names = [byKind && sheets[places[0]].seriesTitle, level && labels.levels[level]];
      return { title: names.filter(Boolean).join(": ") || undefined, level, places };
    });
  });
}

/** A section's lines in the contents: one for each title, with the place of its first puzzle. */
export function linesOf(
  { places }: Section,
  sheets: readonly Sheet[],
): { marker: string; title: string; place: number }[] {
  const namesKinds = isMixed(places.map((i) => sheets[i]));
  return groupsOf(places, (i) => sheets[i].title).map((group) => {
    const [first, last] = [group[0] + 1, group.at(-1)! + 1];
    const { title, kindName } = sheets[group[0]];
    const isRun = last - first === group.length - 1;
    const namesKind = namesKinds && title !== kindName && !isMixed(group.map((i) => sheets[i]));
    return {
      marker: first === last ? `${first}.` : isRun ? `${first}–${last}.` : `${first}…`,
      title: namesKind ? `${title} · ${kindName}` : title,
      place: group[0],
    };
  });
}

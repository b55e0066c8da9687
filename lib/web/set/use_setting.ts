/** A grid as it is worked on: its changes, their undoing, and the jobs that make some of them. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { GridSketch, type SketchSlot } from "wordlink";
import { counted } from "../parts/names.ts";
import type { SavedFile, SavedGrid, Values } from "../storage/records.ts";
import { problemOf, STOPPED } from "../work/problem.ts";
import { backstage } from "./backstage.ts";
import { moved, type Spot } from "./cursor.ts";
import type { Drawn, Setback } from "./worker.ts";

export interface Setting {
  grid: SavedGrid;
  spot: Spot;
  /** The list that `fillFrom` names. */
  file?: SavedFile;
  isBusy: boolean;
  /** What came of the last job, until the grid next changes. */
  news?: string;
  setback?: Setback;
  /** Why no pattern could be drawn. */
  refusal?: Setback;
  change(step: (spot: Spot) => Spot): void;
  redraw(step: (sketch: GridSketch) => GridSketch): void;
  /** Changes what Undo leaves alone. */
  write(change: Partial<Pick<SavedGrid, "clues" | "options">>): void;
  undo?(): void;
  redo?(): void;
  fill(): void;
  design(side: number): void;
  /** Keeps a filled word out from now on, and fills its place again. */
  replace(slot: SketchSlot): void;
}

const isSame = (a: GridSketch, b: GridSketch): boolean =>
  JSON.stringify([a.kept, a.squares]) === JSON.stringify([b.kept, b.squares]);

function newsOf(before: GridSketch, after: GridSketch): string {
  if (!after.isFull) return "The pattern is ready. Type any words of your own, and press Fill.";
  const old = new Set(before.slots.map(({ text }) => text));
  const fresh = after.slots.filter(({ text }) => !old.has(text)).length;
  return fresh > 0
    ? `Filled, with ${counted(fresh, "new word")}.`
    : "That gave the same fill. There may be no other as good.";
}

export function useSetting(
  start: SavedGrid,
  save: (grid: SavedGrid) => void,
  lists: readonly SavedFile[],
): Setting {
  // Keys can come faster than the screen is drawn, so each change starts from this.
  const now = useMemo(() => {
    const sketch = new GridSketch(start.kept, start.squares);
    const cursor = { ...sketch.slots[0]?.cells[0] ?? { row: 0, column: 0 }, isDown: false };
    return { grid: start, spot: { sketch, cursor }, past: [] as Spot[], future: [] as Spot[] };
  }, []);
  const [, show] = useState<Spot>();
  const [outcome, setOutcome] = useState<
    Pick<Setting, "news" | "setback" | "refusal"> & { isBusy?: true }
  >({});
  const job = useRef<Promise<Drawn>>(undefined);
  const fileOf = ({ fillFrom }: Values): SavedFile | undefined =>
    lists.find(({ key }) => key === fillFrom);

  const stop = (): void => {
    if (job.current) backstage.cancel();
    job.current = undefined;
  };
  useEffect(() => stop, []);
  const write = (change: Partial<SavedGrid>): void => save(now.grid = { ...now.grid, ...change });
  /** Says whether the squares changed. */
  const goTo = (spot: Spot): boolean => {
    const hasChanged = !isSame(now.spot.sketch, spot.sketch);
    show(now.spot = moved(spot));
    if (!hasChanged) return false;
    stop();
    setOutcome({});
    write({ kept: spot.sketch.kept, squares: spot.sketch.squares } as Drawn);
    return true;
  };
  const change: Setting["change"] = (step) => {
    const before = now.spot;
    if (!goTo(step(before))) return;
    now.past.push(before);
    now.future.length = 0;
  };
  const redraw: Setting["redraw"] = (step) =>
    change((spot) => ({ ...spot, sketch: step(spot.sketch) }));
  const stepper = (from: Spot[], to: Spot[]): (() => void) | undefined =>
    from.length === 0 ? undefined : () => {
      if (from.length === 0) return;
      to.push(now.spot);
      goTo(from.pop()!);
    };

  const run = (
    begin: (file?: SavedFile) => Promise<Drawn>,
    failure: "setback" | "refusal" = "setback",
  ): void => {
    stop();
    setOutcome({ isBusy: true });
    const mine = job.current = begin(fileOf(now.grid.options));
    mine.then(({ kept, squares, clues, spellings }) => {
      if (job.current !== mine) return;
      job.current = undefined;
      const before = now.spot.sketch;
      redraw(() => new GridSketch(kept, squares));
      write({
        clues: { ...clues, ...now.grid.clues },
        spellings: { ...spellings, ...now.grid.spellings },
      });
      setOutcome({ news: newsOf(before, now.spot.sketch) });
    }, (error) => {
      if (job.current !== mine) return;
      job.current = undefined;
      setOutcome(error === STOPPED ? { news: "Stopped." } : { [failure]: problemOf(error) });
    });
  };
  return {
    ...{ ...outcome, change, redraw, write },
    grid: now.grid,
    spot: now.spot,
    file: fileOf(now.grid.options),
    isBusy: !!outcome.isBusy,
    undo: stepper(now.past, now.future),
    redo: stepper(now.future, now.past),
    fill: () => run((file) => backstage.run("fill", now.grid, file)),
    design: (side) =>
      run((file) => backstage.run("design", now.grid.options, side, file), "refusal"),
    replace({ text, cells }): void {
      const { options } = now.grid;
      write({ options: { ...options, avoid: `${options.avoid ?? ""}\n${text}`.trim() } });
      const { squares } = now.spot.sketch.unfilled(cells);
      run((file) => backstage.run("fill", { ...now.grid, squares } as SavedGrid, file));
    },
  };
}

/** The moves of a position: by value at once, and then by the chance to win. */
import { useEffect, useState } from "preact/hooks";
import { type BoardSketch, type Outlook, writeMove } from "wordlink";
import type { ListChoice } from "../../work/lists.ts";
import { type Search, useSearch } from "../../work/use_search.ts";
import { useWork, type Work } from "../../work/use_work.ts";
import { backstage } from "../backstage.ts";
import type { Candidate } from "../moves.tsx";
import type { Advice } from "./jobs.ts";

const MOVES_AT_FIRST = 10;
/** So that no search starts between two keys. */
const REST_MS = 500;
const EFFORT_STEP = 4;
const MOST_EFFORT = 64;

export interface Adviser {
  work: Work<Advice>;
  search: Search<Outlook>;
  outlook?: Outlook;
  /** Those that the search has ranked, then the rest. They are stale unless `isFresh`. */
  moves: Candidate[];
  isFresh: boolean;
  showMore?(): void;
  lookFurther?(): void;
}

interface Asked {
  key: string;
  limit: number;
  effort: number;
  /** The last answer, which stands until a longer search has one. */
  earlier?: Outlook;
}

export function useAdvice(
  { cgp, fault, rack }: BoardSketch,
  list: ListChoice,
  isWanted: boolean,
): Adviser {
  const key = JSON.stringify([cgp, list.options, !!list.file]);
  const [latest, ask] = useState<Asked>();
  const asked = latest?.key === key ? latest : { key, limit: MOVES_AT_FIRST, effort: 1 };
  const { limit, effort, earlier } = asked;
  useEffect(() => ask(undefined), [key]);

  const work = useWork(isWanted && !fault && (() => backstage.run("advice", list, cgp, limit)), [
    key,
    limit,
  ]);
  const advice = work.problem ? undefined : work.value;
  const isFresh = advice?.cgp === cgp;
  const search = useSearch<Outlook>(
    isFresh && rack.length > 0 &&
      ((watch) => backstage.search("outlook", watch, list, cgp, effort)),
    [key, effort],
    REST_MS,
  );
  const isAhead = search.stage === "done" || !earlier || (search.share ?? 0) > 1 / EFFORT_STEP;
  const outlook = isFresh ? isAhead && search.sofar || earlier : undefined;
  const ranked = outlook?.moves ?? [];
  const names = new Set(ranked.map(writeMove));
  const listed = advice?.moves ?? [];
  return {
    work,
    search,
    outlook,
    isFresh,
    moves: [...ranked, ...listed.filter((move) => !names.has(writeMove(move)))],
    ...listed.length === limit && { showMore: () => ask({ ...asked, limit: limit * 3 }) },
    ...!outlook?.proved && effort < MOST_EFFORT &&
      { lookFurther: () => ask({ ...asked, effort: effort * EFFORT_STEP, earlier: outlook }) },
  };
}

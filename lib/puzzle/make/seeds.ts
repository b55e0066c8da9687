import { MAX_PUZZLES_PER_RUN } from "../../base/limits.ts";

/** A puzzle's place among the copies of one list. */
export interface Copy {
  /** The seed of the first copy. */
  first: string;
  /** Counted from 0. */
  copy: number;
}

/**
 * Every puzzle of a run has its own seed. Given back as the run's seed, it makes that puzzle again,
 * both from its list alone and in its place among the same lists.
 */
export function seedFor(seed: string, plan: number, copy: number, plans: number): string {
  const own = copy === 0 ? seed : `${seed}-${copy + 1}`;
  return plan > 0 || namesLaterPlan(seed, plans) ? endingIn(own, `/${plan + 1}`) : own;
}

/** The copy after the first for which `seedFor` gives this seed, if it could. */
export function laterCopyOf(seed: string): Copy | undefined {
  const match = /-([1-9]\d*)(\/[1-9]\d*)?$/.exec(seed);
  if (!match) return undefined;
  const [, number, plan = ""] = match;
  const copy = Number(number) - 1;
  if (copy === 0 || copy >= MAX_PUZZLES_PER_RUN) return undefined;
  return { first: endingIn(seed.slice(0, match.index), plan), copy };
}

/** The seed of the first copy of all those that lead to this one. */
export function firstCopyOf(seed: string): string {
  for (let later = laterCopyOf(seed); later; later = laterCopyOf(seed)) seed = later.first;
  return seed;
}

/** That plan keeps the seed as it is, so the first plan cannot. */
function namesLaterPlan(seed: string, plans: number): boolean {
  const number = Number(/\/([1-9]\d*)$/.exec(seed)?.[1]);
  return number > 1 && number <= plans;
}

function endingIn(seed: string, suffix: string): string {
  return seed.endsWith(suffix) ? seed : seed + suffix;
}

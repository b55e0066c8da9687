import type { Budget } from "../../../base/budget.ts";
import { groupsOf, leastBy } from "../../../base/collections.ts";

type Sets = readonly (readonly number[])[];

/** What it costs to look through a set, in the solver's steps. */
const STEPS_PER_SET = 15;

/** The number in the most sets. */
function commonest(sets: Sets): number {
  const counts = new Map<number, number>();
  for (const set of sets) {
    for (const member of set) counts.set(member, (counts.get(member) ?? 0) + 1);
  }
  return leastBy([...counts], ([, count]) => -count)[0][0];
}

const missedBy = (member: number, sets: Sets): Sets => sets.filter((set) => !set.includes(member));

/** Takes the commonest number until every set has one. */
function greedyChoice(sets: Sets, budget: Budget): number[] {
  const chosen: number[] = [];
  for (let left = sets; left.length > 0; left = missedBy(chosen.at(-1)!, left)) {
    budget.spend(STEPS_PER_SET * left.length);
    chosen.push(commonest(left));
  }
  return chosen;
}

/** Items in groups, such that any two with a member in common are in the same group. */
export function linkedGroups<T, M>(
  items: readonly T[],
  membersOf: (item: T) => readonly M[],
): T[][] {
  const leaders = new Map<M, M>();
  const leaderOf = (member: M): M => {
    while (leaders.has(member)) member = leaders.get(member)!;
    return member;
  };
  for (const [first, ...rest] of items.map(membersOf)) {
    for (const member of rest) {
      if (leaderOf(member) !== leaderOf(first)) leaders.set(leaderOf(member), leaderOf(first));
    }
  }
  return groupsOf(items, (item) => leaderOf(membersOf(item)[0]));
}

/** A lower bound: a count of sets that share no number, and so need one each. */
function countApart(sets: Sets): number {
  const used = new Set<number>();
  return sets.filter((set) => {
    if (set.some((member) => used.has(member))) return false;
    for (const member of set) used.add(member);
    return true;
  }).length;
}

function smallestFor(group: Sets, budget: Budget): number[] {
  let best = greedyChoice(group, budget);
  const search = (chosen: number[], sets: Sets): void => {
    budget.spend(STEPS_PER_SET * (sets.length + 1));
    if (chosen.length + countApart(sets) >= best.length || budget.isSpent) return;
    if (sets.length === 0) return void (best = chosen);
    const [smallest] = leastBy(sets, ({ length }) => length);
    for (const member of smallest) {
      search([...chosen, member], missedBy(member, sets));
      // Every answer with this number has now been tried.
      sets = sets.map((set) => set.filter((other) => other !== member));
    }
  };
  search([], group);
  return best;
}

/** The fewest numbers such that every set has one, or if the budget runs out the fewest found. */
export function smallestHittingSet(sets: Sets, budget: Budget): number[] {
  const groups = linkedGroups(sets, (set) => set);
  return groups.flatMap((group) => smallestFor(group, budget.portion(budget.left / 4)));
}

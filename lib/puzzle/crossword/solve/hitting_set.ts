import type { Budget } from "../../../base/budget.ts";
import { addTo, leastBy } from "../../../base/collections.ts";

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

/** The sets, in groups that share no number. */
function groupsOf(sets: Sets): Sets[] {
  const leaders = new Map<number, number>();
  const leaderOf = (member: number): number => {
    while (leaders.has(member)) member = leaders.get(member)!;
    return member;
  };
  for (const [first, ...rest] of sets) {
    for (const member of rest) {
      if (leaderOf(member) !== leaderOf(first)) leaders.set(leaderOf(member), leaderOf(first));
    }
  }
  const groups = new Map<number, (readonly number[])[]>();
  for (const set of sets) addTo(groups, leaderOf(set[0]), set);
  return [...groups.values()];
}

/** So many of the sets share no number, so no fewer numbers can hit them all. */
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
  const groups = groupsOf(sets);
  return groups.flatMap((group) => smallestFor(group, budget.portion(budget.left / 4)));
}

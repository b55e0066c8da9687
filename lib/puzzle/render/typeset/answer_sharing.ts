import type { BookOptions } from "../options.ts";

export type PerPage = NonNullable<BookOptions["answersPerPage"]>;

export const ANSWERS_PER_PAGE: readonly PerPage[] = [6, 4, 2, 1];

/** In pages: the cost of an empty place on any page but the last, and of answers that are too large. */
const COST_OF_HOLE = 0.6;
const COST_OF_SLACK = 0.3;

/** So many answers, on a page that is divided for `perPage`. */
interface Share {
  count: number;
  perPage: PerPage;
}

/**
 * Breaks a row of answers into pages that are full, as a paragraph is broken into lines. `most` has
 * the most to a page that each answer allows. An answer may get more room than it needs, so that its
 * neighbour is not left alone: 4, 2, 4, 4, 4, 4 gives a page of two and a page of four.
 */
export function shareOut(most: readonly PerPage[], asked?: PerPage): Share[] {
  /** For each answer, the best first page of all that follow from it, and their cost. */
  const best: (Share & { cost: number })[] = [];
  for (let first = most.length - 1; first >= 0; first--) {
    for (let count = Math.min(6, most.length - first); count >= 1; count--) {
      const answers = most.slice(first, first + count);
      const allowed = Math.min(...answers) as PerPage;
      if (count > allowed) continue;
      const rest = best[first + count];
      const perPage = allowed === asked && !rest
        ? asked
        : ANSWERS_PER_PAGE.findLast((perPage) => perPage >= count)!;
      const slack = asked ? 0 : 1 - answers.reduce((needed, one) => needed + 1 / one, 0);
      const cost = 1 + COST_OF_SLACK * slack ** 2 + (rest && count < perPage ? COST_OF_HOLE : 0) +
        (rest?.cost ?? 0);
      // A tie goes to the fuller page, so that short ones come last.
      if (cost < (best[first]?.cost ?? Infinity) - 1e-9) best[first] = { count, perPage, cost };
    }
  }
  const pages: Share[] = [];
  for (let first = 0; first < most.length; first += best[first].count) pages.push(best[first]);
  return pages;
}

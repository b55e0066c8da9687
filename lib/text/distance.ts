/**
 * How many insertions, deletions, changes and swaps of neighbours turn `a` into `b`. Any answer
 * above `reach` comes back as `reach + 1`; the work grows fourfold with each step of reach.
 * It starts at `a[i]` and `b[j]`.
 */
export function editDistance<T>(
  a: ArrayLike<T>,
  b: ArrayLike<T>,
  reach: number,
  i = 0,
  j = 0,
): number {
  while (i < a.length && j < b.length && a[i] === b[j]) {
    i++;
    j++;
  }
  const gap = Math.abs(a.length - i - (b.length - j));
  if (i === a.length || j === b.length) return Math.min(gap, reach + 1);
  if (reach === 0 || gap > reach) return reach + 1;
  const isSwap = a[i] === b[j + 1] && a[i + 1] === b[j];
  return 1 + Math.min(
    editDistance(a, b, reach - 1, i + 1, j + 1),
    editDistance(a, b, reach - 1, i + 1, j),
    editDistance(a, b, reach - 1, i, j + 1),
    isSwap ? editDistance(a, b, reach - 1, i + 2, j + 2) : reach,
  );
}

/** The choice that a mistyped name most likely meant. */
export function nearest(typed: string, choices: readonly string[]): string {
  const name = typed.slice(0, 40).toLowerCase();
  const cost = (choice: string) =>
    name.length > 1 && choice.startsWith(name) ? 0.5 : editDistance(name, choice, 7);
  return choices.reduce((best, choice) => cost(choice) < cost(best) ? choice : best);
}

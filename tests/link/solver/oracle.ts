// Brute force over the words themselves, with none of the solver's ideas.

const last = (word: string) => word.at(-1);

/** Whether the player who must start with `letter` wins, and the longest chain from there. */
export function bruteForce(words: string[], link = 1) {
  const known = new Map();
  function solve(letter: string | undefined, used: number) {
    const key = `${letter} ${used}`;
    if (!known.has(key)) {
      const replies = words.flatMap((word, i) =>
        used >> i & 1 || !word.startsWith(letter ?? "")
          ? []
          : solve(word.slice(-link), used | 1 << i)
      );
      known.set(key, {
        wins: replies.some((reply) => !reply.wins),
        longest: Math.max(0, ...replies.map((reply) => reply.longest + 1)),
      });
    }
    return known.get(key);
  }
  return (played: readonly string[], letter = played.at(-1)?.slice(-link)) =>
    solve(letter, played.reduce((used, word) => used | 1 << words.indexOf(word), 0));
}

/** Tries every game of a longer list, telling words apart only by their first and last letters. */
export function winsByCounts(words: string[], letter: string) {
  const groups = Map.groupBy(words, (word) => word[0] + last(word));
  const pairs = [...groups.keys()];
  const known = new Map();
  function wins(from: string, counts: number[]) {
    const key = from + counts.join();
    if (!known.has(key)) {
      const canWinBy = (pair, i) =>
        pair[0] === from && counts[i] > 0 && !wins(pair[1], counts.with(i, counts[i] - 1));
      known.set(key, pairs.some(canWinBy));
    }
    return known.get(key);
  }
  return wins(letter, pairs.map((pair) => groups.get(pair).length));
}

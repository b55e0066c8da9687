// The rules of dense grids, slowly, from a puzzle's JSON alone.
import assert from "node:assert/strict";

/** Each run of two white squares or more, as its squares. */
export function runsOf(rows, isWhite = Boolean) {
  const across = rows.map((row, y) => row.map((_, x) => [y, x]));
  const down = rows[0].map((_, x) => rows.map((_, y) => [y, x]));
  return [...across, ...down].flatMap((line) => {
    const runs = [[]];
    for (const [y, x] of line) isWhite(rows[y][x]) ? runs.at(-1).push([y, x]) : runs.push([]);
    return runs.filter(({ length }) => length > 1);
  });
}

export const areDistinct = (words) =>
  words.every((word, i) => words.indexOf(word) === i && !words.includes(`${word}S`));

/** Returns the words of the grid. */
export function assertDense({ grid, words, dense }, { style, size, isListed }) {
  const shown = grid.map((row) => row.map((letter) => letter || "#").join("")).join("\n");
  const holds = (isSo, rule) => assert.ok(isSo, `${rule}:\n${shown}`);
  const runs = runsOf(grid);
  const texts = runs.map((run) => run.map(([y, x]) => grid[y][x]).join(""));
  const white = grid.flatMap((row, y) => row.flatMap((letter, x) => letter ? `${y},${x}` : []));
  const uses = Object.groupBy(runs.flat(), String);
  const isCrossed = (square) => uses[square].length === 2;
  holds(dense && grid.length === size && grid.every(({ length }) => length === size), "size");
  holds(grid.flat().map(Boolean).join() === grid.flat().map(Boolean).reverse().join(), "symmetry");
  holds(grid[0].some(Boolean) && grid.some((row) => row[0]), "edges");
  const reached = new Set(white.slice(0, 1));
  for (const square of reached) {
    for (const run of runs) {
      if (run.some((at) => `${at}` === square)) run.forEach((at) => reached.add(`${at}`));
    }
  }
  holds(reached.size === white.length, "one piece");
  holds(runs.every(({ length }) => length >= 3), "short word");
  holds(areDistinct(texts), "repeat");
  holds(texts.every(isListed), `unlisted ${texts.filter((text) => !isListed(text))}`);
  assert.deepEqual(words.map(({ letters }) => letters).sort(), texts.toSorted());
  if (style === "american") {
    holds(white.every(isCrossed), "uncrossed square");
    holds(size !== 15 || (runs.length <= 78 && 225 - white.length <= 42), "counts");
  }
  holds(runs.every((run) => run.filter(isCrossed).length >= run.length >> 1), "half crossed");
  holds(
    runs.every((run) => run.every((at, i) => i === 0 || isCrossed(at) || isCrossed(run[i - 1]))),
    "two uncrossed",
  );
  return texts;
}

/** Whether a pattern has any fill, by trying every word in every slot. */
export function hasFill(pattern, words) {
  const runs = runsOf(pattern, (square) => square !== "#");
  const typed = runs.map((run) => run.map(([y, x]) => pattern[y][x]).join("")).filter((text) =>
    !text.includes(".")
  );
  const open = runs.filter((run) => run.some(([y, x]) => pattern[y][x] === "."));
  const fill = (rows, used) => {
    const run = open[used.length];
    return !run || words.some((word) => {
      const letters = [...word];
      if (
        letters.length !== run.length ||
        run.some(([y, x], i) => rows[y][x] !== "." && rows[y][x] !== letters[i])
      ) return false;
      if ([...typed, ...used].some((other) => !areDistinct([other, word]))) return false;
      const next = rows.map((row) => [...row]);
      run.forEach(([y, x], i) => next[y][x] = letters[i]);
      return fill(next, [...used, word]);
    });
  };
  return new Set(typed).size === typed.length && fill(pattern, []);
}

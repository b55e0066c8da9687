// Checks a puzzle's JSON by reading every line of the grid, with none of the maker's code.
import assert from "node:assert/strict";
import lists from "../../../lib/text/offensive.json" with { type: "json" };

export const STEPS = {
  N: [-1, 0],
  NE: [-1, 1],
  E: [0, 1],
  SE: [1, 1],
  S: [1, 0],
  SW: [1, -1],
  W: [0, -1],
  NW: [-1, -1],
};
const OFFENSIVE = `${lists.en} ${lists.ru}`.toUpperCase().split(" ");
const BY_START = Map.groupBy(OFFENSIVE, (word) => word.slice(0, 3));

export function cellsOf({ row, column, direction, letters }) {
  const [down, across] = STEPS[direction];
  return [...letters].map((_, i) => `${row + i * down},${column + i * across}`);
}

/** The letters from each cell to the edge, in each direction. */
export function raysOf(grid) {
  return grid.flatMap((letters, row) =>
    letters.flatMap((_, column) =>
      Object.entries(STEPS).map(([direction, [down, across]]) => {
        let text = "";
        for (let r = row, c = column; grid[r]?.[c]; r += down, c += across) text += grid[r][c];
        return { row, column, direction, text };
      })
    )
  );
}

export function assertSound({ grid, words, seed, title }, listed: string[], avoid: string[] = []) {
  const where = `${title}, seed ${seed}`;
  const rays = raysOf(grid);
  const places = words.map(cellsOf);
  assert.deepEqual(words.map(({ word }) => word), listed, where);
  const isInside = (cells, place) => cells.every((cell) => place.includes(cell));
  const byInitial = Map.groupBy(rays, ({ text }) => text[0]);
  const readings = (letters) =>
    (byInitial.get(letters[0]) ?? []).filter(({ text }) => text.startsWith(letters))
      .map((ray) => cellsOf({ ...ray, letters }));
  words.forEach(({ letters }, i) => {
    const all = readings(letters);
    assert.ok(
      all.some((cells) => `${cells}` === `${places[i]}`),
      `${letters} is misplaced: ${where}`,
    );
    const counted = all.filter((cells) =>
      !places.some((place, j) => j !== i && isInside(cells, place))
    );
    const distinct = new Set(counted.map((cells) => cells.toSorted().join(" ")));
    assert.deepEqual([...distinct], [places[i].toSorted().join(" ")], `${letters}: ${where}`);
  });
  for (const ray of rays) {
    for (const letters of [...BY_START.get(ray.text.slice(0, 3)) ?? [], ...avoid]) {
      if (!ray.text.startsWith(letters)) continue;
      assert.ok(
        places.some((place) => isInside(cellsOf({ ...ray, letters }), place)),
        `${letters}: ${where}`,
      );
    }
  }
}

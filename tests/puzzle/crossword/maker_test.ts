import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Random } from "../../../lib/base/random.ts";
import { THEME_NAMES } from "../../../lib/dictionary/themes.ts";
import { smallestHittingSet } from "../../../lib/puzzle/crossword/solve/hitting_set.ts";
import { Budget } from "../../../lib/base/budget.ts";
import { Crossword, makeCrossword, NoFitError } from "../../../mod.ts";
import { check, cli, jsonLines, theme } from "../../support.ts";
import { assertSound, solutionCount } from "./oracle.ts";

const LOOK_ALIKES = [
  "bake cake lake make rake take wake like bike mike",
  "bat cat hat mat rat sat tab tar art ate eat tea sea set",
  "stop pots tops spot post opts stoop stoat",
  "aa ab ba aab aba baa abb bab bba",
].map((line) => line.split(" "));

const subsetsOf = (items) =>
  items.reduce((all, item) => [...all, ...all.map((some) => [...some, item])], [[]]);

Deno.test("2,160 seeded puzzles, over every theme, keep the three promises", async () => {
  const flags = ["--pick", "12", "--count", "60", "--attempts", "2", "--seed", "1", "--json"];
  const { exit, stdout } = await cli(["crossword", "--theme", "all", ...flags]);
  const puzzles = jsonLines(stdout);
  assert.deepEqual([exit, puzzles.length], [0, THEME_NAMES.length * 60]);
  for (const puzzle of puzzles) {
    assert.equal(puzzle.words.length, 12);
    assertSound(puzzle, puzzle.words.map(({ word }) => word));
  }
});

Deno.test("look-alikes have one solution, and no fewer words written in would do", () => {
  let needed = 0;
  for (let seed = 0; seed < 400; seed++) {
    const list = new Random(`${seed}`).shuffle([...LOOK_ALIKES[seed % 4]]).slice(0, 4 + seed % 5);
    const made = makeCrossword(list, { seed: `${seed}`, attempts: 1, allowMissing: true });
    const puzzle = made.toJSON();
    assertSound(puzzle, list.filter((word) => !made.missing.includes(word)));
    const given = puzzle.words.filter((word) => word.given).length;
    const fewer = subsetsOf(puzzle.words).filter(({ length }) => length === given - 1);
    assert.ok(fewer.every((some) => solutionCount(puzzle, some) === 2));
    needed += given;
  }
  assert.ok(needed > 400);
});

Deno.test("a long list of look-alikes still gets a fill-in that can be proved again", () => {
  const list = [..."bcdfghlmnprstw"].flatMap((first) =>
    ["ake", "ale", "ate", "ame", "ine", "ite", "ile"].map((rest) => first + rest)
  );
  const puzzle = makeCrossword(list, { seed: "1", attempts: 5 });
  assert.ok(puzzle.words.some(({ given }) => !given));
  assertSound(Crossword.fromJSON(JSON.parse(JSON.stringify(puzzle))).toJSON(), list);
});

Deno.test("the smallest hitting set is as small as any", async () => {
  const set = fc.uniqueArray(fc.nat(8), { minLength: 1, maxLength: 4 });
  await check(fc.property(fc.array(set, { maxLength: 16, size: "max" }), (sets) => {
    const hits = (chosen) => sets.every((set) => set.some((member) => chosen.includes(member)));
    const least = Math.min(
      ...subsetsOf([...Array(9).keys()]).filter(hits).map(({ length }) => length),
    );
    const found = smallestHittingSet(sets, Budget.unlimited());
    assert.deepEqual([hits(found), found.length], [true, least]);
  }));
});

Deno.test("whole lists in any script are sound, and a seed makes them again", () => {
  const hebrew = ["אריה", "נמר", "זברה", "תנין", "יען"];
  for (const list of [...["states", "tricky", "german", "spanish", "russian"].map(theme), hebrew]) {
    const puzzle = makeCrossword(list, { seed: "s", attempts: 10 }).toJSON();
    assertSound(puzzle, list);
    assert.deepEqual(makeCrossword(list, { seed: "s", attempts: 10 }).toJSON(), puzzle);
    assert.equal(puzzle.words.some(({ direction }) => direction === "W"), list === hebrew);
  }
});

Deno.test("a size is kept to, or the size that is named works", () => {
  const list = theme("animals").slice(0, 12);
  const outcomes = new Set();
  for (const [width, height] of [[3, 3], [9, 9], [12, 12], [30, 30], [5, 14], [20, 8], [8, 25]]) {
    for (const seed of ["1", "2", "3"]) {
      const within = (size) => {
        const puzzle = makeCrossword(list, { seed, size, attempts: 2 });
        assert.ok(puzzle.width <= size.width && puzzle.height <= size.height);
        assertSound(puzzle.toJSON(), list);
      };
      try {
        within({ width, height });
        outcomes.add("fits");
      } catch (error) {
        if (!(error instanceof NoFitError)) throw error;
        assert.ok(error.words.length > 0);
        within(error.size);
        outcomes.add("named");
      }
    }
  }
  assert.equal(outcomes.size, 2);
});

Deno.test("the default is compact, and the tightest is no looser", () => {
  const [usual, tight] = [undefined, "min"].map((size) =>
    makeCrossword(theme("nato"), { seed: "1", size })
  );
  assert.ok(usual.width * usual.height <= 17 * 17);
  assert.ok(Math.max(tight.width, tight.height) <= 16);
});

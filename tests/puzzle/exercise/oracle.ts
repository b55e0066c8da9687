// The promise of each exercise, checked on its JSON in the slowest and plainest way.
import assert from "node:assert/strict";
import { unwelcomeInGrid } from "../../../lib/text/offensive.ts";

const letters = (text) => [...text.toUpperCase().replace(/[^\p{L}\p{N}_]/gu, "")];
const sorted = (text) => letters(text).sort().join("");
const RUDE = unwelcomeInGrid(undefined).map((word) => letters(word).join(""));

function fits(pattern, word) {
  const [wanted, given] = [letters(pattern), letters(word)];
  return wanted.length === given.length &&
    wanted.every((letter, i) => letter === "_" || letter === given[i]);
}

export const isFairScramble = (prompt, listed) =>
  !listed.some((word) => letters(word).join("") === prompt) &&
  !RUDE.some((rude) => prompt.includes(rude));

export const fitting = (pattern, listed) => listed.filter((word) => fits(pattern, word));

/** Each takes the exercise, and the words of its whole list with their clues. */
export const PROMISES = {
  scramble({ items }, list) {
    const listed = [...list.keys()];
    for (const { word, prompt, hint } of items) {
      assert.equal([...prompt].sort().join(""), sorted(word));
      assert.ok(isFairScramble(prompt, listed), prompt);
      const twins = listed.filter((other) => sorted(other) === sorted(word));
      assert.deepEqual(hint ? fitting(hint, twins) : twins, [word]);
    }
  },
  missing({ items }, list) {
    for (const { word, prompt } of items) {
      assert.match(prompt, /_/);
      assert.match(prompt, /[\p{L}\p{N}]/u);
      assert.deepEqual(fitting(prompt, [...list.keys()]), [word]);
    }
  },
  match({ items, bank }, list) {
    assert.deepEqual(bank.toSorted(), items.map(({ word }) => word).sort());
    items.forEach(({ word, prompt }, i) => {
      assert.equal(prompt, list.get(word));
      assert.notEqual(list.get(bank[i]), prompt);
    });
  },
  order({ items }) {
    const [words, prompts] = ["word", "prompt"].map((key) => items.map((item) => item[key]));
    assert.deepEqual(
      words.map((word) => letters(word).join("")),
      words.map((word) => letters(word).join("")).sort(),
    );
    assert.deepEqual(prompts.toSorted(), words.toSorted());
    assert.notDeepEqual(prompts, words);
  },
};

/** The ways to ask, and the filters that each has. */
import { GAME_NAMES, STUDY_ORDERS } from "wordlink";
import { LANGUAGE } from "../parts/lists.tsx";
import { GAME_TITLES } from "../parts/names.ts";
import type { Control, Controls } from "../parts/panel.ts";
import type { Mode } from "./worker.ts";

const ORDERS: Record<string, string> = {
  alpha: "A to Z",
  length: "Longest first",
  score: "Highest score",
  probability: "Most likely",
  blank: "By the blank",
};

export const text = (label: string, usual?: string): Control => ({
  type: "text",
  label,
  usual,
  help: "",
});
export const number = (label: string): Control => ({
  type: "number",
  least: 1,
  label,
  usual: "Any",
  help: "",
});
const toggle = (label: string, help = ""): Control => ({ type: "switch", label, help });
export const order = (usual: string, choices: readonly string[]): Control => (
  { type: "choice", choices, nameOf: (name) => ORDERS[name], usual, label: "Order", help: "" }
);

export const LENGTHS = { minLength: number("Shortest"), maxLength: number("Longest") };
export const LETTERS = {
  has: text("With the letters"),
  lacks: text("Without the letters"),
  only: text("Only the letters"),
};
export const RANKS = { ranks: text("Ranks", "such as 101-200") };
const HOOKS = { hooks: toggle("Show hooks", "The letters that extend a word at either end") };
const MEANINGS = { define: toggle("Show meanings", "Beside every word of a list") };
export const NAMES = { names: toggle("Allow names") };
export const LANG = { lang: { ...LANGUAGE, help: "", isRare: false } };
export const TILES: Controls = {
  game: {
    type: "choice",
    choices: GAME_NAMES.slice(1),
    nameOf: (name) => GAME_TITLES[name] ?? name,
    usual: GAME_TITLES.standard,
    label: "Game",
    help: "",
  },
  ...LANG,
  tiles: {
    type: "lines",
    label: "Other tiles",
    help: "A tile on each line, with its value and count, such as q 10 1",
    isRare: true,
  },
};

interface Way {
  label: string;
  help: string;
  examples: string[];
  controls: Controls;
}

export const WAYS: Record<Mode, Way> = {
  word: {
    label: "A word or a pattern",
    help: "? is any letter, * any run of letters, and [aeiou] one of a set.",
    examples: ["quixotic", "c?t", "*ology", "q[^u]*"],
    controls: {
      ...LENGTHS,
      ...LETTERS,
      sort: order("As listed", STUDY_ORDERS),
      ...RANKS,
      alphagrams: toggle("Group anagrams", "A row for each alphagram, or set of letters"),
      ...MEANINGS,
      ...HOOKS,
      ...TILES,
    },
  },
  rack: {
    label: "Your tiles",
    help: "Type ? for a blank.",
    examples: ["retains", "quizer?", "satine?"],
    controls: {
      usesEveryTile: toggle("Use every tile"),
      through: text("Through letters on the board"),
      pattern: text("Fits the pattern", "such as ??z*"),
      ...LENGTHS,
      ...LETTERS,
      sort: order(ORDERS.score, [...STUDY_ORDERS.filter((name) => name !== "score"), "blank"]),
      ...MEANINGS,
      ...HOOKS,
      ...NAMES,
      ...TILES,
    },
  },
  phrase: {
    label: "A name or a phrase",
    help: "Its letters are made into other words.",
    examples: ["dormitory", "the morse code", "astronomer"],
    controls: {
      maxWords: number("Most words"),
      with: text("With the word"),
      ...LENGTHS,
      ...NAMES,
      ...LANG,
    },
  },
};

export const JUDGING: Controls = { ...NAMES, ...TILES };

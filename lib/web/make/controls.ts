/** The options that every kind of puzzle has. A kind's own come from the table of kinds. */
import { MAX_PUZZLES_PER_DOCUMENT, PAPER_NAMES } from "wordlink";
import { LANGUAGE } from "../parts/lists.tsx";
import { capitalised } from "../parts/names.ts";
import type { Control, Controls } from "../parts/panel.ts";

/** Those that apply to a finished puzzle too. */
export const HEADING: Controls = {
  title: { type: "text", label: "Title", help: "", usual: "From the list" },
  lang: LANGUAGE,
};

const ORDERS: Record<string, string> = {
  kind: "A section for each kind",
  turn: "One kind for each list, in turn",
};

export const ORDER: Control = {
  type: "choice",
  choices: Object.keys(ORDERS),
  nameOf: (order) => ORDERS[order],
  usual: "Every kind for each list",
  label: "Order",
  help: "",
};

export const DRAWING: Controls = {
  pick: { type: "number", least: 1, label: "Words in each", help: "", usual: "All" },
  count: {
    type: "number",
    least: 1,
    most: MAX_PUZZLES_PER_DOCUMENT,
    label: "Versions",
    help: "",
    usual: "1",
  },
  define: {
    type: "switch",
    label: "Find clues",
    help: "From an English dictionary, for words that have none",
  },
  clues: {
    type: "switch",
    label: "Clues in place of words",
    help: "For a word search from a theme, or a list with clues",
    isRare: true,
  },
  avoid: {
    type: "lines",
    label: "Words to keep out",
    help: "Rude words are always kept out",
    isRare: true,
  },
};

export const PAGES: Controls = {
  page: {
    type: "choice",
    choices: [...PAPER_NAMES, "6x9", "8x10"],
    nameOf: (name) => /^\d/.test(name) ? `${name.replace("x", " × ")} in` : capitalised(name),
    usual: "Choose…",
    other: "Such as 7x10 or 170x240mm",
    label: "Paper",
    help: "",
  },
  largePrint: { type: "switch", label: "Large print", help: "" },
  wordBank: {
    type: "switch",
    label: "Word bank",
    help: "Beside clues, scrambles and missing letters",
  },
  byline: { type: "text", label: "Byline", help: "A line under each puzzle’s title", isRare: true },
  case: {
    type: "choice",
    choices: ["lower"],
    nameOf: () => "Small letters",
    usual: "Capitals",
    label: "Letters",
    help: "",
    isRare: true,
  },
  answersPerPage: {
    type: "choice",
    choices: ["1", "2", "4", "6"],
    usual: "Automatic",
    label: "Answers to a page",
    help: "",
    isRare: true,
  },
  keepOrder: { type: "switch", label: "Keep the words in my order", help: "", isRare: true },
  bookTitle: { type: "text", label: "Title of the whole", help: "", isRare: true },
  font: {
    type: "file",
    kind: "font",
    label: "Font",
    help: "A .ttf, .otf or .ttc file",
    isRare: true,
  },
};

export const BOOK: Controls = {
  bookTitle: { type: "text", label: "Book title", help: "" },
  subtitle: { type: "text", label: "Subtitle", help: "", isRare: true },
  author: { type: "text", label: "Author", help: "", isRare: true },
  front: {
    type: "lines",
    label: "Front pages",
    help: "Such as a copyright page. A line of --- starts a page",
    isRare: true,
  },
  back: {
    type: "lines",
    label: "Back pages",
    help: "After the answers, such as your other books",
    isRare: true,
  },
  instructions: { type: "switch", label: "A page on how to solve", help: "", isRare: true },
  contents: { type: "switch", isOn: true, label: "Table of contents", help: "", isRare: true },
  answers: {
    type: "switch",
    isOn: true,
    label: "Answers at the back",
    help: "If not, they are a file of their own",
    isRare: true,
  },
};

export const COVER: Controls = {
  coverColor: { type: "color", label: "Cover colour", help: "", usual: "#14448c" },
  paper: {
    type: "choice",
    choices: ["cream"],
    usual: "White",
    label: "Paper inside",
    help: "Sets the spine’s width",
  },
  coverImage: {
    type: "file",
    kind: "picture",
    accept: "image/png,image/jpeg",
    label: "Cover picture",
    help: "A PNG or JPEG for the front",
  },
  blurb: {
    type: "lines",
    label: "Blurb",
    help: "For the back. A line that starts with - gets a tick",
    usual: "What the book holds",
  },
};

/** Letter is the paper of North and much of Latin America, and of the Philippines. */
export function usualPaper(): string {
  return /^en$|-(US|CA|MX|CL|CO|CR|GT|PA|PR|VE|PH)\b/.test(navigator.language) ? "letter" : "a4";
}

/** The controls of a dense grid, which Make and Set share. */
import { DENSE_SIDES, DENSE_STYLES, PUZZLE_KINDS } from "wordlink";
import type { SavedFile, Values } from "../storage/records.ts";
import type { Control, Controls } from "./panel.ts";

const { least, usual, most } = DENSE_SIDES;

export const SIDE: Control = {
  type: "choice",
  choices: Array.from({ length: most - least + 1 }, (_, i) => String(least + i)),
  nameOf: (side) => `${side} × ${side}`,
  preset: String(usual),
  label: "Size",
  help: "",
};

export const STYLE: Control = { ...PUZZLE_KINDS.crossword.settings.style, preset: DENSE_STYLES[0] };

export function fillControls(lists: readonly SavedFile[], { fillFrom }: Values): Controls {
  const list: Control = {
    type: "file",
    kind: "list",
    kept: lists.map(({ key }) => key),
    usual: "All English words",
    label: "Fill from",
    help: "",
  };
  const minScore: Control = {
    type: "number",
    least: 0,
    usual: "Any",
    label: "Lowest score",
    help: "For a list of WORD;score",
    isRare: true,
  };
  return fillFrom ? { fillFrom: list, minScore } : { fillFrom: list };
}

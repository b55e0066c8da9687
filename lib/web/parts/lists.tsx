/** Choosing a word list, and saying how it is read. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LANGUAGE_CODES } from "wordlink";
import { THEME_NAMES } from "wordlink/themes";
import { keepFiles } from "../storage/files.ts";
import type { SavedFile } from "../storage/records.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { Fields } from "./fields.tsx";
import { DropZone, FileButton } from "./files.tsx";
import { Alert } from "./messages.tsx";
import { languageName, listName, themeName } from "./names.ts";
import type { Control, Controls, Panel } from "./panel.ts";

export const LANGUAGE: Control = {
  type: "choice",
  choices: LANGUAGE_CODES,
  nameOf: languageName,
  usual: "Any",
  label: "Language",
  help: "Its accents, letters and labels",
  isRare: true,
};

const PLACES: Record<string, string> = {
  line: "Whole lines",
  all: "Every cell",
  column: "Each column",
  row: "Each row",
};
const place = (label: string, help: string, ...choices: string[]): Control => ({
  type: "choice",
  choices: ["1", "2", "3", "4", ...choices],
  nameOf: (choice) => PLACES[choice] ?? `Column ${choice}`,
  usual: "Automatic",
  other: "A column’s heading or number",
  label,
  help,
  isRare: true,
});

export const READING: Controls = {
  column: place("Words are in", "", "line", "all"),
  clueColumn: place("Clue column", ""),
  groupBy: place("Group by", "A puzzle for each group", "column", "row"),
  header: {
    type: "choice",
    choices: ["yes", "no"],
    nameOf: (choice) => choice === "yes" ? "A title or header" : "A word",
    usual: "Automatic",
    label: "First line",
    help: "",
    isRare: true,
  },
  sheet: {
    type: "text",
    usual: "All",
    label: "Sheet",
    help: "A workbook’s sheet, by name or number",
    isRare: true,
  },
  encoding: {
    type: "choice",
    choices: [
      "utf-8",
      "utf-16",
      "windows-1250",
      "windows-1251",
      "windows-1252",
      "windows-1253",
      "windows-1254",
      "windows-1255",
      "shift_jis",
    ],
    nameOf: (choice) => choice.toUpperCase(),
    usual: "Automatic",
    other: "The encoding’s name",
    label: "Encoding",
    help: "If accents come out wrong",
    isRare: true,
  },
};

interface ListChooserProps {
  /** Has the `READING` controls, and keeps the choice as `list`. */
  panel: Panel;
  lists: readonly SavedFile[];
  /** Whether a file that is dropped on the window is a list. */
  takesDrops?: boolean;
}

/** One list for a game or a search: the built-in one, a theme, or a person's own. */
export function ListChooser({ panel, lists, takesDrops = true }: ListChooserProps): JSX.Element {
  const [refusal, setRefusal] = useState<Problem>();
  // Other options may be changed while a file is being kept, and an old panel would undo that.
  const latest = useRef(panel);
  latest.current = panel;
  const choose = (key: string): void => {
    setRefusal(undefined);
    latest.current.set("list", key);
  };
  const open = (files: File[]): void =>
    void keepFiles("list", files).then(
      ([key]) => choose(key),
      (error) => setRefusal(problemOf(error)),
    );
  const chosen = String(panel.values.list ?? "");
  const isGone = chosen.startsWith("list/") && !lists.some(({ key }) => key === chosen);
  const id = `${panel.id}-list`;
  return (
    <>
      <div class="field">
        <label for={id}>Word list</label>
        <div class="row unbroken">
          <select id={id} value={chosen} onChange={(e) => choose(e.currentTarget.value)}>
            <option value="">All English words</option>
            {isGone && <option value={chosen} disabled>{listName(chosen)}</option>}
            {lists.length > 0 && (
              <optgroup label="Your lists">
                {lists.map(({ key, value }) => <option key={key} value={key}>{value.name}</option>)}
              </optgroup>
            )}
            <optgroup label="Themes">
              {THEME_NAMES.map((name) => <option key={name} value={name}>{themeName(name)}
              </option>)}
            </optgroup>
          </select>
          <FileButton label="Open" multiple onFiles={open} />
        </div>
        <Alert
          problem={refusal ?? (panel.problem?.option === "list" ? panel.problem : undefined)}
          panels={[panel]}
        />
      </div>
      {chosen.startsWith("list/") && <Fields panel={panel} more="How the file is read" />}
      {takesDrops && <DropZone onFiles={open} />}
    </>
  );
}

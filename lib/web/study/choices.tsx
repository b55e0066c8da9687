/** What to study: the list, a few usual choices, and the filters that those stand for. */
import type { JSX } from "preact";
import { STUDY_ORDERS } from "wordlink";
import type { Ask } from "wordlink/quiz";
import { Chip, Fields } from "../parts/fields.tsx";
import { ListChooser } from "../parts/lists.tsx";
import { Notices } from "../parts/messages.tsx";
import type { Controls, Panel } from "../parts/panel.ts";
import type { SavedFile, ValueOf, Values } from "../storage/records.ts";
import { LANG, LENGTHS, LETTERS, NAMES, order, RANKS, text, TILES } from "../words/controls.ts";
import type { Problem } from "../work/problem.ts";

const likeliest = (length: number): Values => ({
  pattern: "?".repeat(length),
  sort: "probability",
});
const WHOLE_LIST: Values = { pattern: "*" };
const PRESETS: Record<string, Values> = {
  "Twos": likeliest(2),
  "Threes": likeliest(3),
  "Fours": likeliest(4),
  "Likeliest sevens": likeliest(7),
  "Likeliest eights": likeliest(8),
  "Q without U": { has: "q", lacks: "u", sort: "alpha" },
  "Short J, Q, X and Z": { pattern: "*[jqxz]*", maxLength: 4, sort: "probability" },
  "The whole list": WHOLE_LIST,
};

export const FIRST_CHOICES: ValueOf<"study"> = {
  ask: "anagram",
  anagram: likeliest(7),
  clue: { list: "animals" },
};

const FILTERS: Controls = {
  pattern: text("Pattern", "such as ??z*"),
  ...RANKS,
  ...LENGTHS,
  ...LETTERS,
};
const CHOOSING = [...Object.keys(FILTERS), "sort"];

function folded(controls: Controls): Controls {
  return {
    new: { type: "number", least: 0, label: "New in each quiz", usual: "20", help: "" },
    ...Object.fromEntries(
      Object.entries(controls).map(([name, control]) => [name, { ...control, isRare: true }]),
    ),
  };
}

export const CONTROLS: Record<Ask, Controls> = {
  anagram: folded({ ...FILTERS, sort: order("As listed", STUDY_ORDERS), ...TILES, ...NAMES }),
  clue: folded({ ...FILTERS, sort: order("As listed", ["alpha", "length"]), ...LANG }),
};

function withPreset(options: Values, preset: Values): Values {
  const others = Object.entries(options).filter(([name]) => !CHOOSING.includes(name));
  return { ...Object.fromEntries(others), ...preset };
}

/** A theme is too short to have many words of one length. */
export function fittedToList(options: Values): Values {
  const isTheme = options.list !== undefined && !String(options.list).startsWith("list/");
  return isTheme ? withPreset(options, WHOLE_LIST) : options;
}

interface ChoicesProps {
  ask: Ask;
  panels: [filters: Panel, reading: Panel];
  lists: readonly SavedFile[];
  notices?: Problem[];
  set(options: Values): void;
}

export function Choices({ ask, panels, lists, notices, set }: ChoicesProps): JSX.Element {
  const [filters, reading] = panels;
  const { values } = filters;
  const isChosen = (preset: Values): boolean =>
    CHOOSING.every((name) => name === "ranks" || values[name] === preset[name]);
  return (
    <section class="card">
      <h2>What to study</h2>
      <ListChooser panel={reading} lists={lists} takesDrops={false} />
      <Notices notices={notices} panels={panels} isQuiet />
      {ask === "clue"
        ? (
          <p class="soft">
            Open your spelling list, or type it under <a href="#/make">Make</a>{" "}
            and press Keep list. A word is asked by the clue or the sentence beside it, or else by
            its meaning.
          </p>
        )
        : (
          <div class="field">
            <b id="presets">New questions from</b>
            <div class="chips" role="group" aria-labelledby="presets">
              {Object.entries(PRESETS).map(([name, preset]) => (
                <Chip
                  key={name}
                  isOn={isChosen(preset)}
                  toggle={() => set(withPreset(values, preset))}
                >
                  {name}
                </Chip>
              ))}
            </div>
          </div>
        )}
      <Fields panel={filters} panels={panels} more="Filters and ranks" />
    </section>
  );
}

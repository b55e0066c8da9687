/** The kinds of puzzle, their options, and those of the pages. */
import type { JSX } from "preact";
import { type KindName, PUZZLE_KINDS } from "wordlink";
import { Fields, Segments } from "../parts/fields.tsx";
import { READING } from "../parts/lists.tsx";
import { type Controls, type Panel, withValue } from "../parts/panel.ts";
import type { Draft } from "../storage/records.ts";
import type { Problem } from "../work/problem.ts";
import { type Choices, KIND_NAMES, THEME_PICK } from "./choices.ts";
import { BOOK, DRAWING, HEADING, PAGES } from "./controls.ts";

const LAYOUTS = { worksheet: "Worksheets", book: "Book" };

export interface Panels {
  reading: Panel;
  puzzle: Panel;
  pages: Panel;
  /** One for each chosen kind, with its name as its `id`. */
  kinds: Panel[];
}

interface Editing {
  draft: Draft;
  choices: Choices;
  /** Whether the puzzles were opened finished, so that only their pages can change. */
  isStored: boolean;
  change(change: Partial<Draft>): void;
}

export function panelsOf({ draft, choices, isStored, change }: Editing, problem?: Problem): Panels {
  const shared = (id: string, controls: Controls): Panel => ({
    ...{ id, controls, problem, values: draft.options },
    set: (name, value) => change({ options: withValue(draft.options, name, value) }),
  });
  const own = (kind: KindName): Panel => {
    const values = draft.kindOptions[kind] ?? {};
    return {
      ...{ id: kind, controls: PUZZLE_KINDS[kind].settings, values },
      problem: problem?.kind === kind ? problem : undefined,
      set: (name, value) =>
        change({ kindOptions: { ...draft.kindOptions, [kind]: withValue(values, name, value) } }),
    };
  };
  const { sheet: _sheet, encoding: _encoding, ...ofText } = READING;
  const reading = draft.corrected || isStored
    ? {}
    : { text: ofText, files: READING, themes: {} }[draft.source];
  const drawing = draft.source === "themes"
    ? { ...DRAWING, pick: { ...DRAWING.pick, usual: String(THEME_PICK) } }
    : DRAWING;
  return {
    reading: shared("reading", reading),
    puzzle: shared("puzzle", isStored ? HEADING : { ...HEADING, ...drawing }),
    pages: shared(
      "pages",
      choices.options.layout === "book" ? { ...BOOK, ...PAGES, ...BOOK } : PAGES,
    ),
    kinds: isStored ? [] : choices.kinds.map(own),
  };
}

export const allOf = (
  { kinds, ...others }: Panels,
): Panel[] => [...kinds, ...Object.values(others)];

export function Options(
  { draft, choices, isStored, change, panels }: Editing & { panels: Panels },
): JSX.Element {
  const all = allOf(panels);
  // The first choice takes the place of the kind that the list suggested. Later ones add to it.
  const toggle = (kind: KindName): void => {
    const kinds = KIND_NAMES.filter((other) => choices.kinds.includes(other) !== (other === kind));
    change({ kinds: draft.kinds && kinds.length > 0 ? kinds : [kind] });
  };
  return (
    <>
      <section class="card">
        <h2>Puzzle</h2>
        {!isStored && (
          <div class="kinds" role="group" aria-label="Kinds of puzzle">
            {KIND_NAMES.map((kind) => (
              <label key={kind}>
                <input
                  type="checkbox"
                  checked={choices.kinds.includes(kind)}
                  onClick={({ currentTarget }) => {
                    currentTarget.checked ||= choices.kinds.length === 1;
                    toggle(kind);
                  }}
                />
                <b>{PUZZLE_KINDS[kind].label}</b>
                <small>{PUZZLE_KINDS[kind].about}</small>
              </label>
            ))}
          </div>
        )}
        <Fields panel={panels.puzzle} panels={all} more="Language and more" />
        {panels.kinds.map((panel) => {
          const { label } = PUZZLE_KINDS[panel.id as KindName];
          return (
            <div key={panel.id} class="part" role="group" aria-label={`${label} options`}>
              <h3>{label}</h3>
              <Fields panel={panel} panels={all} more={`More ${label.toLowerCase()} options`} />
            </div>
          );
        })}
      </section>
      <section class="card">
        <h2>Pages</h2>
        <Segments
          label="Print as"
          choices={LAYOUTS}
          value={choices.options.layout as "book"}
          set={(layout) => panels.pages.set("layout", layout)}
        />
        <Fields panel={panels.pages} panels={all} more="More page options" />
      </section>
    </>
  );
}

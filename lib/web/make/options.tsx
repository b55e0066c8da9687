/** The options of the puzzles, of their pages and of a cover. */
import type { JSX } from "preact";
import { type KindName, PUZZLE_KINDS } from "wordlink";
import { fillControls, SIDE, STYLE } from "../parts/dense.ts";
import { Fields, Segments } from "../parts/fields.tsx";
import { READING } from "../parts/lists.tsx";
import { type Controls, type Panel, withValue } from "../parts/panel.ts";
import type { Draft, SavedFile, Value } from "../storage/records.ts";
import type { Problem } from "../work/problem.ts";
import { type Choices, THEME_PICK } from "./choices.ts";
import { BOOK, COVER, DRAWING, HEADING, PAGES } from "./controls.ts";
import { scheduleControls, ticksPanel } from "./kinds.tsx";
import type { View } from "./worker.ts";

const LAYOUTS = { worksheet: "Worksheets", book: "Book" };
/** Levels and the fill-in's tick do what these do, so they show only where a draft has them set. */
const SUPERSEDED = ["level", "fillIn"];

export interface Panels {
  ticks: Panel;
  schedule: Panel;
  reading: Panel;
  puzzle: Panel;
  pages: Panel;
  cover: Panel;
  /** One for each chosen kind that has settings, with its name as its `id`. */
  kinds: Panel[];
}

interface Editing {
  draft: Draft;
  choices: Choices;
  lists: readonly SavedFile[];
  /** Whether the puzzles were opened finished, so that only their pages can change. */
  isStored: boolean;
  change(change: Partial<Draft>): void;
  showCover(): void;
}

/** Turns a newspaper grid on or off. A size means another thing for each, and a crossword wants clues. */
export function turningDense(
  draft: Draft,
  kinds: readonly KindName[],
  kind: KindName,
  dense?: Value,
): Partial<Draft> {
  const values = withValue(withValue(draft.kindOptions[kind] ?? {}, "size"), "dense", dense);
  const wantsClues = dense && kind === "crossword" && (draft.options.lang ?? "en") === "en";
  return {
    kinds: [...kinds],
    kindOptions: { ...draft.kindOptions, [kind]: values },
    options: wantsClues ? { ...draft.options, define: true } : draft.options,
  };
}

export function panelsOf(
  { draft, choices, lists, isStored, change, showCover }: Editing,
  problem?: Problem,
  view?: View,
): Panels {
  const { failures = [], allowed = choices.kinds } = view ?? {};
  const shared = (id: string, controls: Controls): Panel => ({
    ...{ id, controls, problem, failures, values: draft.options },
    set: (name, value) => change({ options: withValue(draft.options, name, value) }),
  });
  const own = (kind: KindName): Panel => {
    const values = draft.kindOptions[kind] ?? {};
    // A message may offer a width and a height, but a newspaper grid has only a side.
    const taken = (value?: Value): Value | undefined =>
      values.dense && typeof value === "object" && "width" in value
        ? Math.min(value.width, value.height)
        : value;
    const inForce = draft.options.levels ? withValue(values, "level") : values;
    const { style: _style, ...usual } = PUZZLE_KINDS[kind].settings;
    const controls = values.dense
      ? { ...PUZZLE_KINDS[kind].settings, style: STYLE, size: SIDE, ...fillControls(lists, values) }
      : usual;
    const shown = Object.entries(controls).filter(([name]) =>
      !SUPERSEDED.includes(name) || name in inForce
    );
    return {
      ...{ id: kind, controls: Object.fromEntries(shown), values },
      failures: failures.filter((failure) => failure.kind === kind),
      problem: problem?.kind === kind ? problem : undefined,
      set: (name, value) =>
        change(
          name === "dense" ? turningDense(draft, choices.kinds, kind, value) : {
            kindOptions: { ...draft.kindOptions, [kind]: withValue(values, name, taken(value)) },
          },
        ),
    };
  };
  const { sheet: _sheet, encoding: _encoding, ...ofText } = READING;
  const reading = draft.corrected || isStored
    ? {}
    : { text: ofText, files: READING, themes: {} }[draft.source];
  const drawing = draft.source === "themes"
    ? { ...DRAWING, pick: { ...DRAWING.pick, usual: String(THEME_PICK) } }
    : DRAWING;
  const isBook = choices.options.layout === "book";
  const { instructions: _instructions, ...ofPacket } = BOOK;
  const book = choices.product === "packet" ? ofPacket : BOOK;
  // A kind that its own settings keep out of a packet must still show them.
  const kinds = choices.kinds.filter((kind) => allowed.includes(kind) || kind in draft.kindOptions);
  const cover = shared("cover", isBook ? COVER : {});
  return {
    ticks: ticksPanel(choices, change),
    schedule: shared("schedule", isStored ? {} : scheduleControls(choices)),
    reading: shared("reading", reading),
    puzzle: shared("puzzle", isStored ? HEADING : { ...HEADING, ...drawing }),
    pages: shared("pages", isBook ? { ...book, ...PAGES, ...book } : PAGES),
    cover: { ...cover, set: (name, value) => (cover.set(name, value), showCover()) },
    kinds: isStored
      ? []
      : kinds.map(own).filter(({ controls }) => Object.keys(controls).length > 0),
  };
}

export const allOf = (
  { kinds, ...others }: Panels,
): Panel[] => [...kinds, ...Object.values(others)];

export function Options(
  { choices, panels }: { choices: Choices; panels: Panels },
): JSX.Element {
  const all = allOf(panels);
  return (
    <>
      <section class="card">
        <h2>Puzzle</h2>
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
      {choices.options.layout === "book" && (
        <section class="card">
          <h2>Paperback cover</h2>
          <Fields panel={panels.cover} panels={all} />
        </section>
      )}
    </>
  );
}

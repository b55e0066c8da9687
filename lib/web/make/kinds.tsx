/** Which kinds of puzzle are made, at which levels, and in what order. */
import type { JSX } from "preact";
import { type KindName, PUZZLE_KINDS, PUZZLE_LEVELS } from "wordlink";
import { Fields } from "../parts/fields.tsx";
import { Notices } from "../parts/messages.tsx";
import { capitalised } from "../parts/names.ts";
import type { Control, Controls, Panel } from "../parts/panel.ts";
import type { Draft } from "../storage/records.ts";
import type { Problem } from "../work/problem.ts";
import { type Choices, KIND_NAMES } from "./choices.ts";
import { ORDER } from "./controls.ts";
import type { View } from "./worker.ts";

/** Whether a message says why a list gives no puzzle of some kind. */
export const isOfKinds = ({ option }: Problem): boolean => option === "kinds";

function levelsHelp({ kinds, options }: Choices): string {
  const several = options.layout === "book"
    ? "Tick several for a section at each level."
    : "Tick several for a set of sheets at each level.";
  const { level } = PUZZLE_KINDS[kinds[0]].settings;
  const meanings = kinds.length === 1 && "meanings" in level ? level.meanings : undefined;
  const each = meanings?.map((meaning, i) => `${capitalised(PUZZLE_LEVELS[i])}: ${meaning}.`);
  return [...each ?? ["Easier ones give more help."], several].join(" ");
}

export function scheduleControls(choices: Choices): Controls {
  const levels: Control = {
    type: "choices",
    choices: PUZZLE_LEVELS,
    nameOf: capitalised,
    label: "Levels",
    help: levelsHelp(choices),
  };
  return choices.hasOrder ? { levels, by: ORDER } : { levels };
}

const choosing = (kinds: readonly KindName[]): Partial<Draft> => (
  { kinds: [...kinds], isPacket: undefined }
);

/** The ticks, as messages name them. One that offers `fillIn` changes a crossword's for a fill-in's. */
export function ticksPanel({ kinds }: Choices, change: (change: Partial<Draft>) => void): Panel {
  return {
    id: "ticks",
    controls: {
      kinds: { type: "choices", choices: KIND_NAMES, label: "Kinds of puzzle", help: "" },
      fillIn: { type: "switch", label: PUZZLE_KINDS["fill-in"].label, help: "" },
    },
    values: {},
    set: () => change(choosing(kinds.map((kind) => kind === "crossword" ? "fill-in" : kind))),
  };
}

interface KindsProps {
  draft: Draft;
  choices: Choices;
  /** What was last made, unless that failed. */
  view?: View;
  schedule: Panel;
  panels: readonly Panel[];
  change(change: Partial<Draft>): void;
}

export function Kinds({ draft, choices, view, schedule, panels, change }: KindsProps): JSX.Element {
  const ticked = draft.isPacket && view?.allowed || choices.kinds;
  // The first choice takes the place of the kind that the list suggested. Later ones add to it.
  const toggle = (kind: KindName): void => {
    const kinds = KIND_NAMES.filter((other) => ticked.includes(other) !== (other === kind));
    change(choosing((draft.kinds || draft.isPacket) && kinds.length > 0 ? kinds : [kind]));
  };
  const said = view ? [...view.failures, ...view.notices] : [schedule.problem];
  return (
    <section class="card">
      <h2>What to make</h2>
      <div class="kinds" id="ticks-kinds" tabIndex={-1} role="group" aria-label="Kinds of puzzle">
        <label class="packet">
          <input
            type="checkbox"
            checked={!!draft.isPacket}
            onChange={() => change({ isPacket: !draft.isPacket || undefined })}
          />
          <span>
            <b>A whole packet</b> <small>Every kind that the list allows</small>
          </span>
        </label>
        {KIND_NAMES.map((kind) => (
          <label key={kind} title={PUZZLE_KINDS[kind].about}>
            <input
              type="checkbox"
              checked={ticked.includes(kind)}
              onClick={({ currentTarget }) => {
                currentTarget.checked ||= ticked.length === 1;
                toggle(kind);
              }}
            />
            {PUZZLE_KINDS[kind].label}
          </label>
        ))}
        {ticked.length === 1 && <small>{PUZZLE_KINDS[ticked[0]].about}</small>}
      </div>
      <div class="left-out" role="status">
        <Notices notices={said.flatMap((one) => one ?? []).filter(isOfKinds)} panels={panels} />
      </div>
      <Fields panel={schedule} panels={panels} />
    </section>
  );
}

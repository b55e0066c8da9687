import type { Setting } from "wordlink";
import type { FileKind, Value, Values } from "../storage/records.ts";
import type { Problem } from "../work/problem.ts";

/** What only the app has controls for. A file is kept as a record, and its key is the value. `kept` has keys to choose from. */
type OwnValues = { type: "lines" | "color" } | {
  type: "file";
  kind: FileKind;
  accept?: string;
  kept?: readonly string[];
};

/** An option, as data from which its control is made. A kind's `Setting` is one as it stands. */
export type Control =
  & (Setting | Pick<Setting, "label" | "help" | "isRare"> & OwnValues)
  & {
    /** What holds while it is not set. */
    usual?: string;
    /** The choice that holds while none is set, in place of `usual`. */
    preset?: string;
    /** Whether a switch is on while it is not set. */
    isOn?: boolean;
    nameOf?(choice: string): string;
    /** Lets a choice be typed, and says how. */
    other?: string;
  };

export type Controls = Readonly<Record<string, Control>>;

/** Some controls with their values. */
export interface Panel {
  /** Starts the id of each control. */
  id: string;
  controls: Controls;
  values: Values;
  set(name: string, value?: Value): void;
  /** Shown beside the control that it names, if that is one of these. */
  problem?: Problem;
  /** The same, for parts of the work that failed while the rest went on. */
  failures?: readonly Problem[];
}

export function problemWith({ problem, failures = [] }: Panel, name: string): Problem | undefined {
  return [problem, ...failures].find((one) => one?.option === name);
}

/** The values with one changed. One that is not set is not kept. */
export function withValue(values: Values, name: string, value?: Value): Values {
  const { [name]: _, ...others } = values;
  return value === undefined || value === "" ? others : { ...others, [name]: value };
}

/** Puts the focus on an element that the change in hand is about to show. */
export function focusSoon(id: string): void {
  requestAnimationFrame(() => document.getElementById(id)?.focus());
}

/** For `onMouseDown`: a press leaves the focus where it is, and so a phone's keyboard too. */
export const keepFocus = (event: Event): void => event.preventDefault();

/** Brings a control out of its fold, and puts the focus on it. */
export function goToControl(panel: Panel, name: string): void {
  const control = document.getElementById(`${panel.id}-${name}`);
  control?.closest("details")?.setAttribute("open", "");
  control?.scrollIntoView({ block: "center" });
  control?.focus({ preventScroll: true });
}

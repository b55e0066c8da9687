/** The library's messages, in the app's words: each option that one names is a control here. */
import type { JSX } from "preact";
import type { Mention, Wording } from "wordlink";
import type { Backstage } from "../work/backstage.ts";
import type { Problem } from "../work/problem.ts";
import { capitalised } from "./names.ts";
import { goToControl, type Panel } from "./panel.ts";

const MOST_NOTICES = 3;

/** Leaves off the advice to use something that has no control here. */
function usable(wording: Wording, isKnown: (name: string) => boolean): Wording {
  const unknown = wording.findIndex((part) => typeof part !== "string" && !isKnown(part.name));
  const end = wording.slice(0, Math.max(0, unknown)).findLastIndex((part) =>
    typeof part === "string" && /[.?](\s|$)/.test(part)
  );
  if (end < 0) return wording;
  return [...wording.slice(0, end), (wording[end] as string).replace(/^(.*[.?])\s.*$/s, "$1")];
}

function MentionButton(
  { mention: { name, value }, panel }: { mention: Mention; panel?: Panel },
): JSX.Element {
  if (!panel) return <>{name.replace(/[A-Z]/g, " $&").toLowerCase()}</>;
  const { label, type, nameOf } = panel.controls[name];
  const side = type === "size" && typeof value === "number"
    ? { width: value, height: value }
    : value;
  const shown = typeof side === "object"
    ? `${side.width} × ${side.height}`
    : side !== undefined && (nameOf?.(String(side)) ?? String(side));
  const act = (): void => {
    if (side !== undefined) panel.set(name, side);
    else if (type === "switch" && !panel.values[name]) panel.set(name, true);
    else goToControl(panel, name);
  };
  return <button type="button" class="mention" onClick={act}>{label}{shown && `: ${shown}`}
  </button>;
}

export function Said(
  { problem, panels = [] }: { problem: Problem; panels?: readonly Panel[] },
): JSX.Element {
  const panelOf = (name: string): Panel | undefined => {
    const having = panels.filter(({ controls }) => Object.hasOwn(controls, name));
    return having.find(({ id }) => id === problem.kind) ?? having[0];
  };
  return (
    <>
      {usable(problem.wording, (name) => !!panelOf(name)).map((part, i) =>
        typeof part === "string"
          ? part
          : <MentionButton key={i} mention={part} panel={panelOf(part.name)} />
      )}
    </>
  );
}

interface AlertProps {
  problem?: Problem;
  panels?: readonly Panel[];
  id?: string;
  retry?(): void;
}

export function Alert({ problem, panels, id, retry }: AlertProps): JSX.Element | null {
  if (!problem) return null;
  return (
    <p class="message alert" role="alert" id={id}>
      <Said problem={problem} panels={panels} />
      {problem.isPassing && retry && (
        <>
          {" "}
          <button type="button" class="mention" onClick={retry}>Try again</button>
        </>
      )}
    </p>
  );
}

/** What was assumed or left out. Past a few, the rest are folded away. */
export function Notices(
  { notices = [], panels, isQuiet }: {
    notices?: readonly Problem[];
    panels?: readonly Panel[];
    isQuiet?: boolean;
  },
): JSX.Element | null {
  const lines = notices.map((notice, i) => (
    <p key={i}>
      <Said problem={notice} panels={panels} />
    </p>
  ));
  if (lines.length === 0) return null;
  return (
    <div class={isQuiet ? "notices soft" : "notices message"}>
      {lines.slice(0, MOST_NOTICES)}
      {lines.length > MOST_NOTICES && (
        <details>
          <summary>{lines.length - MOST_NOTICES} more</summary>
          {lines.slice(MOST_NOTICES)}
        </details>
      )}
    </div>
  );
}

/** Progress and a way to stop. Its style keeps it unseen for a moment, so quick work shows none. */
export function Busy(
  { backstage, label }: {
    backstage: Pick<Backstage<object>, "progress" | "cancel">;
    label: string;
  },
): JSX.Element {
  const { share, stage } = backstage.progress.value ?? {};
  return (
    <div class="busy">
      <label>
        {capitalised(stage ?? label)}…{share === undefined
          ? <progress key="unknown" />
          : <progress value={share} />}
      </label>
      <button type="button" class="button" onClick={() => backstage.cancel()}>Cancel</button>
    </div>
  );
}

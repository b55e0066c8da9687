import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Ask, CardStats, Outcome } from "wordlink/quiz";
import { Segments } from "../parts/fields.tsx";
import { READING } from "../parts/lists.tsx";
import { Alert, Busy, Notices } from "../parts/messages.tsx";
import { counted } from "../parts/names.ts";
import { type Controls, type Panel, withValue } from "../parts/panel.ts";
import { useKept, useSaved } from "../storage/hooks.ts";
import type { SavedFile, ValueOf, Values } from "../storage/records.ts";
import { store } from "../storage/store.ts";
import { type Problem, problemOf, STOPPED } from "../work/problem.ts";
import { useWork } from "../work/use_work.ts";
import { backstage, catchUp, inTurn } from "./cards.ts";
import { Choices, CONTROLS, FIRST_CHOICES, fittedToList } from "./choices.tsx";
import { dayName, Progress } from "./progress.tsx";
import { QuizView } from "./quiz.tsx";
import { lastSitting, sitting, start } from "./sitting.ts";
import { Transfer } from "./transfer.tsx";
import type { Plan } from "./worker.ts";

const ASKS: Record<Ask, string> = { anagram: "Anagrams", clue: "Spelling" };

type Settings = ValueOf<"study">;

/** Rises whenever the page comes back into sight, which may be on another day. */
function useReturns(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const hear = (): void => void (document.hidden || setCount((count) => count + 1));
    document.addEventListener("visibilitychange", hear);
    return () => document.removeEventListener("visibilitychange", hear);
  }, []);
  return count;
}

function Score({ firstTries }: { firstTries: Outcome[] }): JSX.Element | null {
  if (firstTries.length === 0) return null;
  const missed = firstTries.flatMap(({ missed }) => missed);
  return (
    <p class="last-score" role="status">
      <b>
        {firstTries.filter(({ right }) => right).length} of {firstTries.length}{" "}
        right at the first try.
      </b>{" "}
      {missed.length > 0 && (
        <>
          To look at again: <bdi>{missed.join(", ")}</bdi>.
        </>
      )}
    </p>
  );
}

function Outlook(
  { plan: { left, question }, stats }: { plan: Plan; stats?: CardStats },
): JSX.Element {
  if (question) {
    return <h2>{left.due.toLocaleString("en")} due, and {left.new.toLocaleString("en")} new</h2>;
  }
  const next = stats?.upcoming.find(({ due }) => due > 0);
  return (
    <>
      <h2>Nothing to ask now</h2>
      <p>
        {next && `Next: ${counted(next.due, "card")} on ${dayName(next.day, "long")}. `}
        For new questions, choose something else to study.
      </p>
    </>
  );
}

interface OverviewProps {
  settings: Settings;
  set(settings: Settings): void;
  lists: SavedFile[];
}

function Overview({ settings, set, lists }: OverviewProps): JSX.Element {
  const { ask } = settings;
  const options = settings[ask];
  const course = { ask, options, file: lists.find(({ key }) => key === options.list) };
  const latest = useRef(settings);
  latest.current = settings;
  const [stats, setStats] = useState<CardStats>();
  const plan = useWork(() =>
    inTurn(async () => {
      if (latest.current !== settings) throw STOPPED;
      await catchUp();
      setStats(await backstage.run("stats"));
      return backstage.run("plan", course);
    }), [settings, course.file?.key, store.revision.value, useReturns()]);
  const [failure, setFailure] = useState<Problem>();
  const today = useRef<HTMLElement>(null);
  // The quiz that has just ended took the focus with it.
  useEffect(
    () =>
      void (document.activeElement === document.body &&
        today.current!.focus({ preventScroll: true })),
    [],
  );
  useEffect(() => setFailure(undefined), [settings]);

  const begin = (isPractice: boolean): void =>
    void start({ ...course, isPractice }).catch((error) => setFailure(problemOf(error)));
  const setOptions = (options: Values): void => set({ ...settings, [ask]: options });
  const panel = (id: string, controls: Controls): Panel => ({
    id,
    controls,
    problem: plan.problem,
    values: options,
    set(name, value): void {
      const next = withValue(options, name, value);
      setOptions(name === "list" ? fittedToList(next) : next);
    },
  });
  const panels: [Panel, Panel] = [panel("filter", CONTROLS[ask]), panel("reading", READING)];
  const ready = plan.problem ? undefined : plan.value;
  return (
    <div class="study">
      <div class="stack">
        <section class="card today" aria-busy={plan.isBusy} tabIndex={-1} ref={today}>
          <h1>Study</h1>
          <Segments
            label="Ask for"
            choices={ASKS}
            value={ask}
            set={(ask) => set({ ...settings, ask })}
          />
          <Score firstTries={lastSitting.value} />
          {ready
            ? <Outlook plan={ready} stats={stats} />
            : !plan.problem && <h2 class="waiting">Finding today’s questions…</h2>}
          <Alert
            problem={plan.problem ?? failure}
            panels={panels}
            retry={() => (setFailure(undefined), plan.retry())}
          />
          {!plan.problem && (
            <div class="row starts">
              {(!ready || ready.question) && (
                <button
                  type="button"
                  class="button primary large"
                  onClick={() => begin(false)}
                >
                  Start the quiz
                </button>
              )}
              <button
                type="button"
                class="button large"
                aria-describedby="practice-help"
                onClick={() => begin(true)}
              >
                Just practise
              </button>
              <small id="practice-help">
                Practice asks all that you choose below, and changes no card.
              </small>
            </div>
          )}
          <Notices notices={ready?.notices} panels={panels} isQuiet />
          {plan.isBusy && <Busy backstage={backstage} label="finding questions" />}
        </section>
        <Choices
          ask={ask}
          panels={panels}
          lists={lists}
          notices={ready?.listNotices}
          set={setOptions}
        />
      </div>
      <div class="stack">
        {!!stats?.cards && <Progress stats={stats} />}
        <Transfer count={stats?.cards ?? 0} options={settings.anagram} />
      </div>
    </div>
  );
}

export function Screen(): JSX.Element | null {
  const { value: settings, set } = useKept("study", () => FIRST_CHOICES);
  const lists = useSaved("list");
  useEffect(() => backstage.warmUp(), []);
  if (sitting.value) return <QuizView now={sitting.value} />;
  return settings && lists ? <Overview settings={settings} set={set} lists={lists} /> : null;
}

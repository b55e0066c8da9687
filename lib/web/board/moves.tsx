/** Moves with their figures, and the search that finds some of those. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Chances, type Move, writeMove } from "wordlink";
import { Alert, Said } from "../parts/messages.tsx";
import type { Problem } from "../work/problem.ts";
import type { Search } from "../work/use_search.ts";
import { moveName, percent, signed } from "./names.ts";

export type Candidate = Move & Partial<Chances>;

/** A column is shown if any move has its figure. In an endgame, the gain takes the value's place. */
function columnsFor(moves: readonly Candidate[]): [string, (move: Candidate) => string][] {
  const isEndgame = moves.some(({ gain }) => gain !== undefined);
  const all: Record<string, (move: Candidate) => string> = {
    Score: ({ score }) => String(score),
    Value: ({ value }) => value === undefined || isEndgame ? "" : value.toFixed(1),
    Gain: ({ gain }) => gain === undefined ? "" : signed(gain),
    Win: ({ win }) => win === undefined ? "" : percent(win),
  };
  return [
    ["Keeps", ({ leave }) => leave],
    ...Object.entries(all).filter(([, figureOf]) => moves.some(figureOf)),
  ];
}

/** The replies of best play, as the mover is told them. */
export const lineText = (line: readonly string[], [other, own] = ["them", "you"]): string =>
  line.length === 0
    ? "It ends the game."
    : `Then ${line.map((move, i) => `${moveName(move)} (${i % 2 ? own : other})`).join(", ")}.`;

function detailOf(move: Candidate): string {
  const { line, lead, trials } = move;
  const words = "words" in move && move.words.length > 1 ? `${move.words.join(", ")}. ` : "";
  if (lead === undefined) return words;
  const margin = Math.abs(Math.round(lead));
  const end = margin === 0 ? "level" : `${margin} ${lead > 0 ? "ahead" : "behind"}`;
  return line
    ? `${words}${lineText(line)} You end ${end}.`
    : `${words}Over ${trials!.toLocaleString("en")} trials, you end about ${end}.`;
}

interface MovesProps {
  moves: readonly Candidate[];
  shown?: Move;
  show(move: Move): void;
  play(move: Move): void;
}

export function Moves({ moves, shown, show, play }: MovesProps): JSX.Element {
  const columns = columnsFor(moves);
  // A row that the search moves would lose the focus.
  const focused = useRef<Element | null>(null);
  focused.current = document.activeElement;
  useLayoutEffect(() => {
    const button = focused.current as HTMLElement | null;
    if (button?.closest(".moves") && button !== document.activeElement) {
      button.focus({ preventScroll: true });
    }
  });
  return (
    <div class="moves">
      <div class="move headings" aria-hidden="true">
        <span>Move</span>
        {columns.map(([name]) => <span key={name}>{name}</span>)}
      </div>
      <ol aria-label="Best moves">
        {moves.map((move) => (
          <li key={writeMove(move)}>
            <button
              type="button"
              class="move"
              aria-pressed={move === shown}
              onClick={() => show(move)}
            >
              <b>{moveName(move)}</b>
              {columns.map(([name, figureOf]) => (
                <span key={name} class={name.toLowerCase()}>
                  {figureOf(move) && <span class="unseen">{`, ${name} `}</span>}
                  {figureOf(move)}
                </span>
              ))}
            </button>
            {move === shown && (
              <div class="row apart detail">
                <small>{detailOf(move)}</small>
                <button type="button" class="button primary" onClick={() => play(move)}>
                  Play it
                </button>
              </div>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

interface SearchingProps {
  search: Search<unknown>;
  /** What it says while it runs. */
  label: string;
  /** What it says once it is done. */
  children?: ComponentChildren;
  /** What a finished search offers. */
  further?: { label: string; press(): void };
}

/** One line, of one height, whose button keeps the focus from stage to stage. */
export function Searching(
  { search: { stage, share, problem, cancel, retry }, label, children, further }: SearchingProps,
): JSX.Element | null {
  if (stage === "idle" || (stage === "done" && !children)) return null;
  if (problem?.isPassing) return <Alert problem={problem} retry={retry} />;
  const action = {
    running: { label: "Cancel", press: cancel },
    stopped: !problem && { label: "Go on", press: retry },
    done: further,
  }[stage];
  const said = { running: `${label}…`, stopped: "Stopped.", done: children }[stage];
  return (
    <div class="searching" data-stage={stage}>
      <small role="status">{problem ? refusalText(problem) : said}</small>
      {stage === "running" && <progress aria-label={label} value={share ?? 0} />}
      {action && (
        <button type="button" class="button quiet" onClick={action.press}>{action.label}</button>
      )}
    </div>
  );
}

const refusalText = (problem: Problem): JSX.Element =>
  problem.option === "sort" ? <>With these tiles, it looks ahead only once the bag is empty.</> : (
    <>
      No looking ahead. <Said problem={problem} />
    </>
  );

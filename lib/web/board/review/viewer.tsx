/** A game, turn by turn: by value at once, and by the chance to win as each turn is searched. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  BoardSketch,
  costliestTurns,
  type Miscount,
  type ReviewedTurn,
  type TurnChances,
  writeMove,
} from "wordlink";
import { Icon } from "../../parts/icon.tsx";
import { Notices } from "../../parts/messages.tsx";
import { counted } from "../../parts/names.ts";
import { useSearch } from "../../work/use_search.ts";
import { backstage } from "../backstage.ts";
import { Grid, Piece, Unseen } from "../grid.tsx";
import { type Candidate, lineText, Searching } from "../moves.tsx";
import { costName, moveName, percent } from "../names.ts";
import { addressOf, Scoreline, Table, turnInAddress, useInSight } from "../table.tsx";
import { Graph } from "./graph.tsx";
import type { Review, ReviewRequest } from "./jobs.ts";

type Turn = Omit<ReviewedTurn, "best"> & Partial<Omit<TurnChances, "best">> & {
  best: Candidate | null;
};

const MISCOUNTED: Record<Miscount["kind"], string> = {
  total: "total",
  withdrawal: "loss for the challenge",
  "last-rack": "points for the last rack",
};

function mistakesIn({ turns, miscounts }: Review, nameOf: (player: string) => string): string[] {
  const scores = turns.filter(({ recorded, score }) => recorded !== score)
    .map((turn) => ({ ...turn, what: "score", right: turn.score }));
  return [...scores, ...miscounts.map((one) => ({ ...one, what: MISCOUNTED[one.kind] }))]
    .sort((a, b) => a.turn - b.turn)
    .map(({ turn, player, what, recorded, right }) =>
      `Turn ${turn}: the record has ${recorded} as ${
        nameOf(player)
      }’s ${what}. It should be ${right}.`
    );
}

function remarksOn(turn: Turn, isBest: boolean): string {
  const { rack, best, unknown, withdrawn, proved, missed, lost } = turn;
  const points = counted(Math.round(missed), "point");
  const cost = lost !== undefined && lost >= 0.005
    ? `It cost ${percent(lost)} of the chance to win${missed >= 0.5 ? `, and ${points}` : ""}.`
    : missed >= 0.5
    ? `It cost ${points}.`
    : "It was about as good as the best.";
  return [
    withdrawn && "It was challenged off.",
    unknown.length > 0 && `The list lacks ${unknown.join(", ")}.`,
    !best && (rack ? "No best move is known for this rack." : "The record has no rack."),
    best && (isBest ? "It was the best move." : cost),
    proved === false && "The endgame is not proved.",
  ].filter(Boolean).join(" ");
}

interface ViewerProps {
  request: ReviewRequest;
  review: Review;
  /** Hands a position over to the editor. */
  inspect(cgp: string): void;
  children: ComponentChildren;
}

export function Viewer({ request, review, inspect, children }: ViewerProps): JSX.Element {
  const { players, totals } = review;
  const count = review.turns.length;
  const [wanted, setWanted] = useState(turnInAddress);
  const [isOnBest, setIsOnBest] = useState(false);
  const number = Math.min(Math.max(1, wanted), count);
  const go = (turn: number): void => {
    if (turn < 1 || turn > count) return;
    setWanted(turn);
    setIsOnBest(false);
  };
  useEffect(() => {
    // Browsers limit how often an address may change, and a slider is fast.
    const timer = setTimeout(
      () => history.replaceState(null, "", addressOf("review", number)),
      300,
    );
    return () => clearTimeout(timer);
  }, [number]);
  useLayoutEffect(() => {
    const hear = ({ key, target, altKey, metaKey }: KeyboardEvent): void => {
      if (altKey || metaKey || (target as Element).closest("input, select, textarea")) return;
      if (key === "ArrowLeft" || key === "ArrowRight") go(number + (key === "ArrowLeft" ? -1 : 1));
    };
    document.addEventListener("keydown", hear);
    return () => document.removeEventListener("keydown", hear);
  });

  useInSight(".compared ul");

  const search = useSearch<TurnChances[]>(
    review.turns.some(({ best }) => best) &&
      ((watch) => backstage.search("chances", watch, request)),
    [request],
  );
  const turns = review.turns.map((turn, i): Turn => {
    const searched = search.sofar?.[i];
    return searched?.best && searched.win !== null ? searched : turn;
  });
  const nameOf = (nickname: string): string =>
    (players.find((player) => player.nickname === nickname)?.name ?? nickname).replaceAll("_", " ");
  const isFirst = ({ player }: Turn): boolean => player === players[0].nickname;
  const chances = turns.map((turn) =>
    typeof turn.win !== "number" ? undefined : isFirst(turn) ? turn.win : 1 - turn.win
  );

  const turn = turns[number - 1];
  const { cgp } = review.turns[number - 1];
  const sketch = useMemo(() => BoardSketch.parse(cgp), [cgp]);
  const { best } = turn;
  const isBest = !!best && !turn.withdrawn && writeMove(best) === turn.move;
  const better = best && !isBest ? best : undefined;
  const shown = isOnBest && better ? writeMove(better) : turn.move;
  const other = players.find(({ nickname }) => nickname !== turn.player)?.nickname ?? "";
  const costliest = new Set(costliestTurns(turns));
  const row = (label: string, move: string, score: number, win?: number | null): JSX.Element => (
    <li>
      <button
        type="button"
        class="move"
        aria-pressed={label === "Best" === (isOnBest && !!better)}
        onClick={() => setIsOnBest(label === "Best")}
      >
        <span>{label}</span> <b>{moveName(move)}</b> <span>{score}</span>{" "}
        <span>{typeof win === "number" && percent(win)}</span>
      </button>
    </li>
  );
  const step = (label: string, by: 1 | -1): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={number + by < 1 || number + by > count}
      onClick={() => go(number + by)}
    >
      <Icon name={by > 0 ? "on" : "back"} />
    </button>
  );
  return (
    <Table
      head={
        <Scoreline
          sides={players.map(({ nickname }) => {
            const isToMove = nickname === turn.player;
            return { name: nameOf(nickname), score: sketch.scores[isToMove ? 0 : 1], isToMove };
          })}
          middle={`${number} of ${count}`}
        />
      }
      board={<Grid sketch={sketch} laid={sketch.laidBy(shown)} />}
    >
      <div class="stepper">
        {step("Turn before", -1)}
        <div class="rack" role="img" aria-label={`Rack: ${turn.rack || "not known"}`}>
          {sketch.rack.map((code, i) => (
            <span key={i} class="slot">
              <Piece face={sketch.faceOf(code, true)} />
            </span>
          ))}
        </div>
        {step("Next turn", 1)}
      </div>
      <Graph
        names={players.map(({ nickname }) => nameOf(nickname))}
        chances={chances}
        isBare={search.stage === "idle" || !!search.problem}
        turn={number}
        go={go}
      />
      <section class="card" aria-label="This turn">
        <div class="moves compared" aria-live="polite">
          <ul>
            {row("Played", turn.move, turn.score, turn.win)}
            {better && row("Best", writeMove(better), better.score, better.win)}
          </ul>
          <p class="soft">
            {remarksOn(turn, isBest)} {(isOnBest || isBest) && best?.line &&
              lineText(best.line, [nameOf(other), nameOf(turn.player)])}
          </p>
        </div>
        <Searching search={search} label="Looking ahead" />
        <div class="row apart">
          <Unseen sketch={sketch} />
          <button type="button" class="button quiet" onClick={() => inspect(cgp)}>
            All moves
          </button>
        </div>
      </section>
      <Notices notices={mistakesIn(review, nameOf).map((said) => ({ wording: [said] }))} />
      <section class="card" aria-label="Turns">
        <ol class="moves reviewed">
          {turns.map((one) => (
            <li key={one.turn}>
              <button
                type="button"
                class="move"
                aria-pressed={one === turn}
                onClick={() => go(one.turn)}
              >
                <bdi>{one.turn}. {nameOf(one.player)}</bdi>{" "}
                <b>{one.withdrawn ? <s>{moveName(one.move)}</s> : moveName(one.move)}</b>{" "}
                <span>{one.score}</span>{" "}
                <span class={costliest.has(one) ? "cost" : "soft"}>{costName(one)}</span>
              </button>
            </li>
          ))}
        </ol>
        <p>
          The record ends at{" "}
          {totals.map(({ player, final }) => `${final} for ${nameOf(player)}`).join(", ")}.
        </p>
      </section>
      {children}
    </Table>
  );
}

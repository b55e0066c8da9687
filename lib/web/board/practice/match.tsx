/** A game against the computer, as it is played. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  type Action,
  BoardSketch,
  type Laying,
  type Move,
  type PracticeTurn,
  writeMove,
} from "wordlink";
import { Dialog } from "../../parts/dialog.tsx";
import { download } from "../../parts/files.tsx";
import { Icon, type IconName } from "../../parts/icon.tsx";
import { ListChooser, READING } from "../../parts/lists.tsx";
import { Alert, Busy, Said } from "../../parts/messages.tsx";
import { capitalised, GAME_TITLES } from "../../parts/names.ts";
import { keepFocus } from "../../parts/panel.ts";
import type { SavedFile, Values } from "../../storage/records.ts";
import { type Problem, problemOf } from "../../work/problem.ts";
import { useSearch } from "../../work/use_search.ts";
import { useWork } from "../../work/use_work.ts";
import { backstage } from "../backstage.ts";
import { type Key, keyOf } from "../cursor.ts";
import { classes, Grid, Unseen } from "../grid.tsx";
import { Searching } from "../moves.tsx";
import { moveName, practiceTitle } from "../names.ts";
import { Pad } from "../pad.tsx";
import {
  addressOf,
  handOver,
  Lobby,
  panelOf,
  Scoreline,
  Table,
  useInSight,
  withListOf,
} from "../table.tsx";
import { useDrag } from "./drag.ts";
import { type Hand, laidBySquare, placeOn, recalled, showing, shuffled } from "./hand.ts";
import type { Match, Scene } from "./jobs.ts";
import { Exchange, Held, Rack } from "./rack.tsx";
import { Costliest, endingText, resultText, SIDES, Turns, turnText } from "./story.tsx";
import { useHand } from "./use_hand.ts";

interface PlayingProps {
  match: Match;
  scene: Scene;
  save(scene: Scene): void;
  leave(): void;
}

/** The move that the tiles on the board make, or why they make none. */
function layingIn(hand: Hand): { laying?: Laying; fault?: Problem } {
  try {
    return hand.laid.length > 0 ? { laying: hand.sketch.layingOf(laidBySquare(hand)) } : {};
  } catch (error) {
    return { fault: problemOf(error) };
  }
}

function newsOf(turns: readonly PracticeTurn[]): string {
  return turns.slice(-2).map(turnText).join(" ") ||
    "Your first word must cover the star. Drag the tiles, or tap a square and then each tile.";
}

function Tool(
  { icon, label, press }: { icon: IconName; label: string; press: (() => void) | false },
): JSX.Element {
  return (
    <button
      type="button"
      aria-disabled={!press}
      onMouseDown={keepFocus}
      onClick={press || undefined}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

function Playing({ match, scene, save, leave }: PlayingProps): JSX.Element {
  const { gcg, settings, scores, turns, toMove, ending } = scene;
  const sketch = useMemo(() => BoardSketch.parse(scene.cgp), [scene.cgp]);
  const handling = useHand(sketch);
  const { hand, withLetter, remark } = handling;
  const { drag, grab } = useDrag(handling.drop);
  const [isExchanging, setIsExchanging] = useState(false);
  const [slip, setSlip] = useState<{ of: Hand; problem: Problem }>();
  const isMine = toMove === "you";

  const reply = useSearch<Scene>(
    toMove === "computer" && ((watch) => backstage.search("reply", watch, match)),
    [gcg],
  );
  useEffect(() => reply.sofar && save(reply.sofar), [reply.sofar]);
  useEffect(() => {
    document.getElementById(ending ? "result" : "board")!.focus({ preventScroll: true });
  }, [!ending]);
  useInSight(".said, #result");

  const { laying, fault } = layingIn(hand);
  const { value: verdict } = useWork(laying && (() => backstage.run("verdict", match, laying)), [
    gcg,
    hand.laid,
  ]);

  const fail = (error: unknown): void => setSlip({ of: hand, problem: problemOf(error) });
  /** One change at a time, or a double tap would send two for the same turn. */
  const isChanging = useRef(false);
  const change = (work: () => Promise<Scene>): void => {
    if (isChanging.current) return;
    isChanging.current = true;
    ask(undefined);
    work().then(save, fail).finally(() => isChanging.current = false);
  };
  const play = (move: Action | string): void => change(() => backstage.run("play", match, move));
  const playLaid = isMine && !!laying && ((): void => play(laying));
  const undo = (): void => {
    reply.cancel();
    handling.set(recalled(hand));
    change(() => backstage.run("undo", match));
  };
  const [asked, ask] = useState<{ gcg: string }>();
  const hint = useSearch<Move>(
    asked?.gcg === gcg && ((watch) => backstage.search("hint", watch, match)),
    [asked],
  );
  useEffect(() => {
    const move = hint.sofar;
    if (!move) return;
    const said = "exchange" in move ? `Hint: ${moveName(move)}.` : undefined;
    handling.set(showing(hand, writeMove(move)), said);
  }, [hint.sofar]);
  const press = (key: Key): void => {
    if (key !== "enter") handling.press(key);
    else if (playLaid) playLaid();
  };
  const review = (turn?: number): void => {
    const title = practiceTitle({ gcg, scores, isOver: false });
    const options = withListOf(match.list.options);
    handOver("review", { title, text: gcg, options }, addressOf("review", turn));
  };

  const last = turns.at(-1);
  const recent = last && new Set(sketch.squaresOf(last.move));
  const problem = slip?.of === hand ? slip.problem : fault;
  const move = verdict?.legal && verdict.move;
  const said = problem
    ? <Said problem={problem} />
    : remark ?? (move && "words" in move
      ? `${move.words.join(", ")}: ${move.score} points.`
      : verdict?.reason ?? newsOf(turns));
  const laid = laidBySquare(hand);
  return (
    <Table
      head={
        <Scoreline
          sides={(["you", "computer"] as const).map((side, i) => (
            { name: SIDES[side], score: scores[i], isToMove: side === toMove }
          ))}
          middle={`Bag ${scene.inBag}`}
        />
      }
      board={
        <Grid
          sketch={sketch}
          laid={laid}
          recent={recent}
          over={drag?.over.square}
          typing={ending ? undefined : {
            cursor: hand.cursor,
            help: "board-help",
            moveTo: (cursor) => handling.set({ ...hand, cursor, picked: undefined }),
            tap: handling.tapSquare,
            press,
            grab: (square, event) => laid.has(square) && grab(placeOn(hand, square)!, event),
          }}
        />
      }
    >
      {!ending && (
        <>
          <Rack hand={hand} chosen={[hand.picked]} drag={drag} tap={handling.tapTile} grab={grab} />
          <div class="controls">
            {hand.laid.length > 0
              ? <Tool icon="recall" label="Recall" press={() => handling.set(recalled(hand))} />
              : <Tool icon="shuffle" label="Shuffle" press={() => handling.set(shuffled(hand))} />}
            <Tool icon="swap" label="Exchange" press={isMine && (() => setIsExchanging(true))} />
            <Tool icon="bulb" label="Hint" press={isMine && (() => ask({ gcg }))} />
            <Tool icon="undo" label="Undo" press={scene.canUndo && undo} />
            <button
              type="button"
              class="button primary"
              aria-disabled={!playLaid || !move}
              onMouseDown={keepFocus}
              onClick={playLaid || undefined}
            >
              Play{move && ` ${move.score}`}
            </button>
          </div>
          {isMine
            ? <Searching search={hint} label="Finding a hint" />
            : <Searching search={reply} label="The computer is thinking" />}
          <p class={classes({ said: true, slip: problem })} role="status">{said}</p>
        </>
      )}
      {ending && (
        <section class="card ending">
          <div class="field">
            <h2 id="result" tabIndex={-1}>{resultText(scene)}</h2>
            <p>{turnText(last!)} {endingText(scene)}</p>
          </div>
          <div class="row">
            <button type="button" class="button primary" onClick={leave}>Play again</button>
            <button type="button" class="button" onClick={() => review()}>Review the game</button>
          </div>
          <Costliest match={match} review={review} />
        </section>
      )}
      <section class="card" aria-label="The game">
        {!ending && <Unseen sketch={sketch} />}
        {turns.length > 0 && <Turns turns={turns} list={match.list} />}
        {!ending && (
          <details class="fold">
            <summary>How to play</summary>
            <p id="board-help" class="soft">
              Drag a tile to a square, or tap one and then the other. Or tap a square, again to go
              down, and then tap or type the letters. By keyboard, the arrows move, Space turns, ?
              lays a blank, Backspace takes back, Escape recalls, and Enter plays.
            </p>
          </details>
        )}
        <small>{GAME_TITLES[settings.game]} · {capitalised(settings.level)}</small>
        <div class="row">
          <button type="button" class="button" onClick={ending ? undo : leave}>
            <Icon name={ending ? "undo" : "plus"} />
            {ending ? "Undo" : "New game"}
          </button>
          <button
            type="button"
            class="button"
            onClick={() => download(new Blob([gcg]), "practice.gcg")}
          >
            <Icon name="download" />Download GCG
          </button>
        </div>
      </section>
      {drag && <Held hand={hand} drag={drag} />}
      {withLetter && (
        <Dialog
          title="The blank stands for"
          close={() => handling.set(hand)}
          onKeyDown={(event) => {
            const key = keyOf(event, sketch);
            if (typeof key === "number") press(key);
          }}
        >
          <Pad sketch={sketch} choose={press} />
        </Dialog>
      )}
      {isExchanging && (
        <Exchange
          hand={hand}
          exchange={(exchange) => {
            setIsExchanging(false);
            handling.set(recalled(hand));
            play({ exchange });
          }}
          close={() => setIsExchanging(false)}
        />
      )}
    </Table>
  );
}

interface MatchProps extends Omit<PlayingProps, "scene"> {
  lists: readonly SavedFile[];
  setList(options: Values): void;
}

/** A game that cannot be opened stays as it is. Its list may have to be chosen again. */
export function MatchView({ match, lists, save, setList, leave }: MatchProps): JSX.Element {
  const [played, setPlayed] = useState<Scene>();
  const opening = useWork(() => backstage.run("scene", match), [
    JSON.stringify(match.list.options),
    !!match.list.file,
  ]);
  const scene = played ?? opening.value;
  if (scene && !opening.problem) {
    const keep = (scene: Scene): void => (setPlayed(scene), save(scene));
    return <Playing match={match} scene={scene} save={keep} leave={leave} />;
  }
  const { problem } = opening;
  const reading = panelOf(
    { options: match.list.options, set: setList },
    "reading",
    READING,
    problem,
  );
  return (
    <Lobby>
      {!problem ? <Busy backstage={backstage} label="loading the words" /> : (
        <section class="card">
          {problem.option === "list"
            ? <ListChooser panel={reading} lists={lists} />
            : <Alert problem={problem} retry={opening.retry} />}
          <button type="button" class="button" onClick={leave}>New game</button>
        </section>
      )}
    </Lobby>
  );
}

/** A position that a person enters, and its best moves. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { BoardSketch, type Move, type Outlook, writeMove } from "wordlink";
import { Dialog } from "../../parts/dialog.tsx";
import { Fields, NumberInput, Segments } from "../../parts/fields.tsx";
import { DropZone } from "../../parts/files.tsx";
import { Icon } from "../../parts/icon.tsx";
import { ListChooser, READING } from "../../parts/lists.tsx";
import { Alert, Busy, Notices } from "../../parts/messages.tsx";
import { GAME_TITLES } from "../../parts/names.ts";
import { keepFocus } from "../../parts/panel.ts";
import { useKept } from "../../storage/hooks.ts";
import type { Values } from "../../storage/records.ts";
import { type Problem, problemOf } from "../../work/problem.ts";
import { backstage } from "../backstage.ts";
import { centreOf, type Cursor, type Key, tapped } from "../cursor.ts";
import { classes, Grid, Unseen } from "../grid.tsx";
import { Moves, Searching } from "../moves.tsx";
import { moveName, scoredName, sketchIn, tileCount } from "../names.ts";
import { Opener } from "../opener.tsx";
import { Pad } from "../pad.tsx";
import { listOf, panelOf, RULES, type Settings, Table } from "../table.tsx";
import { useAdvice } from "./advice.ts";
import { type Entry, typed } from "./entry.ts";
import type { Opened } from "./jobs.ts";
import { RackField } from "./rack.tsx";

const MOST_SCORE = 9999;
const RACK = "position-withRack";

interface EditorProps {
  settings: Settings;
  sketch: BoardSketch;
  save(sketch: BoardSketch): void;
  /** Leaves the position in hand saved, and starts another. */
  start(sketch: BoardSketch): void;
}

const rulesOf = ({ game, rules: { lang } }: BoardSketch): Values => ({
  game: game === "standard" ? undefined : game,
  lang,
});

function verdictOf({ proved }: Outlook): string {
  if (proved === undefined) return "The best first, by the chance to win.";
  return proved ? "Solved: these gains are exact." : "The best that was found. It is not proved.";
}

function Editor({ settings, sketch, save, start }: EditorProps): JSX.Element {
  /** Absent while no tile is being entered. */
  const [entry, setEntry] = useState<Omit<Entry, "sketch">>();
  const [earlier, setEarlier] = useState<readonly BoardSketch[]>([]);
  const [chosen, setChosen] = useState<string>();
  /** The board before the word that is being entered. */
  const [beforeWord, setBeforeWord] = useState<BoardSketch>();
  const [slip, setSlip] = useState<Problem>();
  /** Set from a move that is played to the next change, while the turn is the other player's. */
  const [news, setNews] = useState("");
  const [isOpening, setIsOpening] = useState(false);
  const [opened, setOpened] = useState<Opened & { place: number }>();
  const { cgp, fault, rack, scores } = sketch;
  const cursor = entry?.cursor;

  const list = listOf(settings.options, settings.lists, sketch.rules.lang);
  const { work, search, outlook, moves, isFresh, showMore, lookFurther } = useAdvice(
    sketch,
    list,
    !news,
  );
  const advice = work.problem ? undefined : work.value;
  const entered = beforeWord && sketch.moveSince(beforeWord);
  const shown = isFresh && !cursor
    ? moves.find((move) => writeMove(move) === chosen) ?? moves[0]
    : undefined;

  const forget = (): void => {
    setChosen(undefined);
    setSlip(undefined);
    setNews("");
  };
  const change = (make: () => BoardSketch): void => {
    try {
      const next = make();
      if (next.cgp === cgp) return;
      forget();
      setEarlier([...earlier, sketch]);
      save(next);
    } catch (error) {
      setSlip(problemOf(error));
    }
  };
  const undo = (): void => {
    if (earlier.length === 0) return;
    forget();
    save(earlier.at(-1)!);
    setEarlier(earlier.slice(0, -1));
  };
  const begin = (next: BoardSketch): void => {
    forget();
    setEarlier([]);
    setEntry(undefined);
    setOpened(undefined);
    setBeforeWord(undefined);
    (tileCount(sketch) + rack.length > 0 ? start : save)(next);
  };
  const press = (key: Key): void => {
    if (key === "done") return setEntry(undefined);
    if (key === "enter") return document.getElementById(RACK)!.focus();
    const isOnBoard = !entry && document.activeElement?.id === "board";
    const { sketch: next, ...rest } = typed(
      { sketch, ...isOnBoard ? { cursor: centreOf(sketch) } : entry },
      key,
    );
    if (typeof key === "number" && rest.cursor && !beforeWord) setBeforeWord(sketch);
    change(() => next);
    // On a phone, the pad makes way for the moves once the rack is full.
    setEntry(!rest.cursor && next.rack.length >= next.rackSize ? undefined : rest);
  };
  const typeRack = (text: string): void =>
    change(() => {
      const codes = sketch.codesOf(text.replaceAll(" ", "?"));
      setEntry(codes.length < sketch.rackSize ? {} : undefined);
      return sketch.withRack(codes);
    });
  const play = (move: Move): void => {
    change(() => sketch.played(writeMove(move)));
    setBeforeWord(undefined);
    document.getElementById("board")!.focus({ preventScroll: true });
    setEntry(undefined);
    setNews(`You played ${scoredName(move, move.score)}. Enter the reply, and your new tiles.`);
  };
  const moveTo = (cursor: Cursor): void => {
    setBeforeWord(undefined);
    setEntry({ cursor });
  };
  const credit = (seat: number): void => {
    const [own, other] = scores.map((score, i) => i === seat ? score + entered!.score : score);
    change(() => sketch.withScores([own, other]));
    setBeforeWord(undefined);
  };
  const open = (source: File | string, place = 0): void =>
    void backstage.run("read", source, rulesOf(sketch), place).then((read) => {
      const next = BoardSketch.parse(read.cgp);
      if (source === opened?.text && !isOpening) change(() => next);
      else begin(next);
      setOpened({ ...read, place });
      setIsOpening(false);
    }, (error) => setSlip(problemOf(error)));

  useEffect(() => {
    const hear = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData("text").trim();
      if (text && !(event.target as Element).closest("input, textarea")) open(text);
    };
    document.addEventListener("paste", hear);
    return () => document.removeEventListener("paste", hear);
  });
  useEffect(() => {
    if (entry) document.querySelector(".pad")?.scrollIntoView({ block: "nearest" });
  }, [!entry]);

  const reading = panelOf(settings, "reading", READING, work.problem);
  const rules = panelOf(
    { options: rulesOf(sketch), set: (values) => change(() => sketch.withRules(values)) },
    "rules",
    RULES,
  );
  const panels = [rules, reading];
  const score = (label: string, seat: 0 | 1): JSX.Element => (
    <div class="field">
      <label for={`score-${seat}`}>{label}</label>
      <NumberInput
        id={`score-${seat}`}
        value={scores[seat]}
        empty={0}
        placeholder="0"
        set={(points = 0) => {
          const whole = Math.min(Math.max(-MOST_SCORE, Math.trunc(points)), MOST_SCORE);
          change(() => sketch.withScores(seat ? [scores[0], whole] : [whole, scores[1]]));
        }}
      />
    </div>
  );
  return (
    <Table
      board={
        <Grid
          sketch={sketch}
          laid={shown && sketch.laidBy(writeMove(shown))}
          fault={fault?.square}
          typing={{
            cursor,
            help: "board-help",
            moveTo,
            tap: (square) => moveTo(tapped(cursor, square)),
            press,
          }}
        />
      }
    >
      <div class={classes({ entry: true, open: entry })}>
        <Pad
          sketch={sketch}
          choose={press}
          orders={[
            { name: "Blank", isOn: !!entry?.isBlank, press: () => press("blank") },
            ...cursor
              ? [{ name: cursor.isDown ? "Go across" : "Go down", press: () => press("turn") }]
              : [],
            { name: "Delete", press: () => press("back") },
            { name: "Done", press: () => press("done") },
          ]}
        />
        <RackField
          sketch={sketch}
          isActive={!!entry && !cursor}
          activate={() => setEntry({})}
          done={() => setEntry(undefined)}
          type={typeRack}
        />
      </div>
      <Alert problem={isOpening ? undefined : slip} panels={panels} />
      {tileCount(sketch) === 0 && (
        <Segments
          label="The board"
          choices={GAME_TITLES}
          value={sketch.game}
          set={(game) => rules.set("game", game)}
        />
      )}
      {entered && (
        <div class="row unbroken credit">
          <small>
            <b>{moveName(entered)}</b> scores {entered.score}. Add it to
          </small>
          {["Mine", "Theirs"].map((name, seat) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-label={`${name}: add ${entered.score}`}
              onMouseDown={keepFocus}
              onClick={() => credit(seat)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      <div class="row unbroken scores">
        {score("Your score", 0)}
        <button
          type="button"
          class="icon-button"
          aria-label="Swap sides"
          title="Swap sides"
          onClick={() => change(() => sketch.turned())}
        >
          <Icon name="swap" />
        </button>
        {score("Their score", 1)}
        <button type="button" class="button quiet" aria-disabled={!earlier.length} onClick={undo}>
          <Icon name="undo" />Undo
        </button>
      </div>
      <section class="card advice" aria-label="Moves" aria-busy={work.isBusy}>
        <p class="soft" role="status">
          {entry?.isBlank ? "Now choose the letter that the blank stands for." : news}
        </p>
        {fault && <p class="message" role="status">{fault.reason}</p>}
        <Alert problem={work.problem} panels={panels} retry={work.retry} />
        {work.isBusy && rack.length > 0 && <Busy backstage={backstage} label="loading the words" />}
        {!(entry && search.problem) && (
          <Searching
            search={search}
            label="Looking ahead"
            further={lookFurther && { label: "Look further", press: lookFurther }}
          >
            {outlook && verdictOf(outlook)}
          </Searching>
        )}
        {moves.length > 0
          ? (
            <Moves
              moves={moves}
              shown={shown}
              show={(move) => (setChosen(writeMove(move)), setEntry(undefined))}
              play={play}
            />
          )
          : isFresh && rack.length > 0 && <p>This rack has no move.</p>}
        {showMore && (
          <button type="button" class="button quiet" onClick={showMore}>Show more</button>
        )}
        <Notices
          notices={[...opened?.notices ?? [], ...advice?.notices ?? []]}
          panels={panels}
          isQuiet
        />
        <p id="board-help" class={moves.length > 0 || news ? "unseen" : "soft"}>
          Tap a square and enter a word. A second tap, or Space, turns it to run down. For a blank,
          press Blank or ? before its letter. Then enter your rack, to see its best moves.
        </p>
        {!fault && <Unseen sketch={sketch} />}
      </section>
      <section class="card" aria-label="Position">
        <div class="row">
          <button
            type="button"
            class="button"
            onClick={() => (setSlip(undefined), setIsOpening(true))}
          >
            <Icon name="folder" />Paste or open
          </button>
          <button
            type="button"
            class="button"
            onClick={() => begin(BoardSketch.empty(rulesOf(sketch)))}
          >
            <Icon name="plus" />New
          </button>
        </div>
        {opened && opened.count > 1 && (
          <div class="field">
            <label for="place">Position, of {opened.count.toLocaleString("en")} in the file</label>
            <NumberInput
              id="place"
              min={1}
              max={opened.count}
              value={opened.place + 1}
              empty={opened.place + 1}
              set={(place = 1) => open(opened.text, place - 1)}
            />
          </div>
        )}
        <Fields panel={rules} />
        <ListChooser panel={reading} lists={settings.lists} takesDrops={false} />
        <details class="fold">
          <summary>This position as text</summary>
          <textarea
            class="code"
            readOnly
            rows={4}
            aria-label="This position in CGP"
            value={cgp}
            onFocus={(e) => e.currentTarget.select()}
          />
        </details>
      </section>
      <DropZone what="a position" onFiles={([file]) => open(file)} />
      {isOpening && (
        <Dialog title="Open a position" close={() => (setSlip(undefined), setIsOpening(false))}>
          <Opener
            label="Paste it here"
            help="A grid with a line for each row and a dot for each empty square, moves such as 8F HELLO, a line of CGP, or a game in GCG."
            problem={slip}
            open={open}
          />
        </Dialog>
      )}
    </Table>
  );
}

export function PositionPart({ settings }: { settings: Settings }): JSX.Element | null {
  const kept = useKept("position", () => ({ cgp: BoardSketch.empty().cgp }));
  const cgp = kept.value?.cgp;
  const sketch = useMemo(
    () => cgp === undefined ? undefined : sketchIn(cgp) ?? BoardSketch.empty(),
    [cgp],
  );
  if (!sketch) return null;
  const save = ({ cgp }: BoardSketch): void => kept.set({ cgp });
  const start = ({ cgp }: BoardSketch): void => kept.begin({ cgp });
  return <Editor settings={settings} sketch={sketch} save={save} start={start} />;
}

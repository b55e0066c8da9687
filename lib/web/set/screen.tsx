import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DENSE_SIDES, DENSE_STYLES, GridSketch, PUZZLE_KINDS } from "wordlink";
import { DRAWING, usualPaper } from "../make/controls.ts";
import { fillControls, SIDE, STYLE } from "../parts/dense.ts";
import { Fields, Segments } from "../parts/fields.tsx";
import { DropZone, FileButton } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { LANGUAGE } from "../parts/lists.tsx";
import { Alert, Notices } from "../parts/messages.tsx";
import { type Control, type Controls, type Panel, withValue } from "../parts/panel.ts";
import { useKept, useSaved } from "../storage/hooks.ts";
import type { SavedFile, SavedGrid, Values } from "../storage/records.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { backstage } from "./backstage.ts";
import { Bench } from "./bench.tsx";
import { Clues } from "./clues.tsx";
import { Pages } from "./pages.tsx";
import { useSetting } from "./use_setting.ts";

const PARTS = { grid: "Grid and clues", pages: "Print and share" };

const THEME: Control = {
  type: "lines",
  label: "Theme words",
  usual: "If you like: up to six, a line each",
  help: "",
};

const squareOf = (side: number): GridSketch => GridSketch.blank({ width: side, height: side });

function blank(options: Values = { page: usualPaper() }, side = DENSE_SIDES.usual): SavedGrid {
  const { kept, squares } = squareOf(side);
  return { kept, squares, clues: {}, spellings: {}, options } as SavedGrid;
}

function fillingControls(lists: readonly SavedFile[], values: Values): Controls {
  const controls: Controls = {
    ...fillControls(lists, values),
    define: { type: "switch", label: "Only words with a meaning to offer", help: "" },
    avoid: DRAWING.avoid,
    lang: LANGUAGE,
    effort: {
      ...PUZZLE_KINDS.crossword.settings.effort,
      usual: "1",
      help: "Times as long a search",
    },
  };
  return Object.fromEntries(
    Object.entries(controls).map(([name, control]) => [name, { ...control, isRare: true }]),
  );
}

interface DeskProps {
  start: SavedGrid;
  lists: SavedFile[];
  /** What was said of the file that it came from. */
  notices: Problem[];
  save(grid: SavedGrid): void;
  startAnother(grid: SavedGrid, notices?: Problem[]): void;
}

function Desk({ start, lists, notices, save, startAnother }: DeskProps): JSX.Element {
  const setting = useSetting(start, save, lists);
  const [part, setPart] = useState<keyof typeof PARTS>("grid");
  const [refusal, setRefusal] = useState<Problem>();
  const { options } = setting.grid;
  const { width, height } = setting.spot.sketch;
  const side = Math.max(DENSE_SIDES.least, Math.min(width, DENSE_SIDES.most));
  const { title: _title, theme: _theme, ...lasting } = options;
  const set: Panel["set"] = (name, value) => {
    if (name !== "size") return setting.write({ options: withValue(options, name, value) });
    if (value) setting.redraw(() => squareOf(Number(value)));
  };
  const isOdd = side !== width || side !== height;
  const shape: Panel = {
    id: "shape",
    controls: {
      size: isOdd ? { ...SIDE, preset: undefined, usual: `${width} × ${height}` } : SIDE,
      style: {
        type: "choice",
        choices: DENSE_STYLES,
        preset: STYLE.preset,
        label: STYLE.label,
        help: "",
      },
      theme: THEME,
    },
    values: { ...options, size: isOdd ? undefined : String(side) },
    set,
  };
  const filling: Panel = {
    id: "filling",
    controls: fillingControls(lists, options),
    values: options,
    set,
  };
  const open = ([file]: File[]): void =>
    void backstage.run("open", file, lasting).then(
      ({ grid, notices }) => startAnother(grid, notices),
      (error) => setRefusal(problemOf(error)),
    );
  return (
    <div class="desk setter">
      <section class="card">
        <header class="row apart">
          <h1>Set a crossword</h1>
          <div class="row unbroken">
            <FileButton label="Open" onFiles={open} />
            <button
              type="button"
              class="button quiet"
              title="This one stays under Saved"
              onClick={() => startAnother(blank(lasting, side))}
            >
              <Icon name="plus" />New
            </button>
          </div>
        </header>
        <Alert problem={refusal} />
        <Notices notices={notices} />
        <Segments label="Work on" choices={PARTS} value={part} set={(part) => setPart(part)} />
        {part === "grid" && (
          <>
            <Fields panel={shape} />
            <button
              type="button"
              class="button"
              title="New black squares, round any theme words"
              onClick={() => setting.design(side)}
            >
              <Icon name="shuffle" />Ready pattern
            </button>
            <Alert problem={setting.refusal} panels={[shape, filling]} />
            <Fields panel={filling} more="The words to fill with" />
          </>
        )}
      </section>
      {part === "pages" ? <Pages setting={setting} set={set} /> : (
        <>
          <Bench setting={setting} panels={[shape, filling]} />
          <div class="rest">
            <Clues setting={setting} />
            {setting.spot.sketch.isFull && (
              <button
                type="button"
                class="button"
                onClick={() => (setPart("pages"),
                  scrollTo(0, 0),
                  document.querySelector("main")!.focus({ preventScroll: true }))}
              >
                <Icon name="print" />See the page
              </button>
            )}
          </div>
        </>
      )}
      <DropZone what="your crossword" onFiles={open} />
    </div>
  );
}

export function Screen(): JSX.Element | null {
  const kept = useKept("grid", blank);
  const lists = useSaved("list");
  const [started, setStarted] = useState({ count: 0, notices: [] as Problem[] });
  useEffect(() => backstage.warmUp(), []);
  if (!kept.value || !lists) return null;
  const startAnother: DeskProps["startAnother"] = (grid, notices) => {
    // A blank grid is not worth a record until it is changed.
    if (notices) kept.begin(grid);
    else kept.turnTo("", grid);
    setStarted({ count: started.count + 1, notices: notices ?? [] });
  };
  return (
    <Desk
      key={started.count}
      start={kept.value}
      save={kept.set}
      notices={started.notices}
      {...{ lists, startAnother }}
    />
  );
}

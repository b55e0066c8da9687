/** The grid, with the tools that work on it. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type DenseStyle, flawsOf, type LanguageCode } from "wordlink";
import { Segments } from "../parts/fields.tsx";
import { Icon } from "../parts/icon.tsx";
import { Alert, Busy } from "../parts/messages.tsx";
import { counted } from "../parts/names.ts";
import { keepFocus, type Panel, withValue } from "../parts/panel.ts";
import { backstage } from "./backstage.ts";
import { slotAt, slotName } from "./cursor.ts";
import { Squares } from "./squares.tsx";
import type { Setting } from "./use_setting.ts";

const TOOLS = { letters: "Letters", blacks: "Black squares" };

interface ToolProps {
  /** Absent while there is nothing for it to do. It can still have the focus then. */
  act?: (() => void) | false;
  class?: string;
  title?: string;
  "aria-label"?: string;
  children: JSX.Element | string;
}

/** A mouse leaves the focus in the grid. A finger takes it, which puts a phone's keyboard away. */
function Tool({ act, ...others }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet"
      aria-disabled={!act}
      onPointerDown={(event) => event.pointerType === "mouse" && keepFocus(event)}
      onClick={act || undefined}
      {...others}
    />
  );
}

function WordTools({ setting: { spot, redraw, replace } }: { setting: Setting }): JSX.Element {
  const slot = slotAt(spot);
  const hasLetters = slot?.cells.some((cell) => spot.sketch.letterAt(cell));
  return (
    <div class="row word-tools" role="group" aria-label="This word">
      <b>{slot ? `${slotName(slot)} (${slot.cells.length})` : "No word"}</b>
      <Tool
        title={slot?.isKept
          ? "Let the next fill change this word"
          : "No fill will change this word"}
        act={slot?.isWhole &&
          (() =>
            redraw((sketch) => slot.isKept ? sketch.releasing(slot) : sketch.keeping(slot.cells)))}
      >
        {slot?.isKept ? "Let go" : "Keep"}
      </Tool>
      <Tool
        title="Keep this word out, and fill its place again"
        act={slot?.isWhole && !slot.isKept && (() => replace(slot))}
      >
        Replace
      </Tool>
      <Tool
        act={hasLetters &&
          (() => redraw((sketch) => sketch.releasing(slot!).unfilled(slot!.cells)))}
      >
        Erase
      </Tool>
    </div>
  );
}

export function Bench(
  { setting, panels }: { setting: Setting; panels: readonly Panel[] },
): JSX.Element {
  const { grid: { options }, spot, isBusy, news, setback, undo, redo, fill } = setting;
  const { sketch } = spot;
  const [tool, setTool] = useState<keyof typeof TOOLS>("letters");
  const flaws = useMemo(() => flawsOf(sketch, options.style as DenseStyle), [
    sketch,
    options.style,
  ]);
  const blacks = sketch.cells.filter((cell) => sketch.isBlack(cell)).length;
  const isSymmetric = options.isSymmetric !== false;
  const canFill = !sketch.isFull || sketch.hasFill;
  const hear = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const acts = new Map([["z", event.shiftKey ? redo : undo], ["y", redo], ["enter", fill]]);
    if (!(event.ctrlKey || event.metaKey) || !acts.has(key)) return;
    event.preventDefault();
    acts.get(key)?.();
  };
  return (
    <section class="bench" aria-label="The grid and its tools" aria-busy={isBusy} onKeyDown={hear}>
      <div class="row apart modes">
        <Segments
          label="A tap is for"
          choices={TOOLS}
          value={tool}
          set={(tool) =>
            setTool(tool)}
        />
        <label class="row unbroken">
          <input
            type="checkbox"
            role="switch"
            checked={isSymmetric}
            onChange={() =>
              setting.write({
                options: withValue(options, "isSymmetric", isSymmetric ? false : undefined),
              })}
          />
          Symmetry
        </label>
      </div>
      <div class="easel">
        <Squares
          {...{ spot, isSymmetric }}
          lang={options.lang as LanguageCode}
          isPainting={tool === "blacks"}
          flawed={flaws.flatMap(({ squares }) =>
            squares
          )}
          resisting={setback?.squares ?? []}
          change={setting.change}
        />
      </div>
      <div class="levers">
        <div class="row">
          <Tool class="button primary" act={canFill && fill}>
            {sketch.isFull ? "Fill again" : "Fill"}
          </Tool>
          {canFill
            ? (
              <Tool
                class="button"
                act={sketch.hasFill && (() =>
                  setting.redraw((sketch) => sketch.unfilled()))}
              >
                Clear fill
              </Tool>
            )
            : (
              <Tool
                class="button"
                title="Let a fill change any word"
                act={() => setting.redraw((sketch) => sketch.released())}
              >
                Let all go
              </Tool>
            )}
          <div class="row unbroken">
            <Tool class="icon-button" aria-label="Undo" title="Undo" act={undo}>
              <Icon name="undo" />
            </Tool>
            <Tool class="icon-button" aria-label="Redo" title="Redo" act={redo}>
              <Icon name="redo" />
            </Tool>
          </div>
        </div>
        <WordTools setting={setting} />
        <Alert problem={setback} panels={panels} />
        <div role="status" class="notices">
          {news && <p class="soft">{news}</p>}
          {flaws.length > 0 && (
            <p class="message">{flaws.map(({ message }) => message).join(" ")}</p>
          )}
        </div>
        <p class="soft">
          {counted(sketch.slots.length, "word")}, {counted(blacks, "black square")}
        </p>
        <p class="soft" id="set-keys">
          Tap a square again, or press Space, to turn. A full stop makes a black square. Your own
          letters are bold, and a fill’s are blue.
        </p>
      </div>
      {isBusy && <Busy backstage={backstage} label="working" />}
    </section>
  );
}

import type { JSX } from "preact";
import type { BoardSketch } from "wordlink";
import { classes, Piece } from "../grid.tsx";

interface RackFieldProps {
  sketch: BoardSketch;
  /** Whether keys go to it. */
  isActive: boolean;
  activate(): void;
  done(): void;
  type(text: string): void;
}

/** A text field under its tiles, so it can be pasted into. A phone shows the pad, not its keyboard. */
export function RackField({ sketch, isActive, activate, done, type }: RackFieldProps): JSX.Element {
  const { rack, rackSize } = sketch;
  const text = sketch.textOf(rack);
  // The caret cannot be seen, so it stays at the end.
  const toEnd = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.selectionStart === input.selectionEnd) input.selectionStart = input.value.length;
  };
  return (
    <div class="rack">
      {Array.from(
        { length: Math.max(rackSize, rack.length) },
        (_, i) => (
          <span key={i} class={classes({ slot: true, next: isActive && i === rack.length })}>
            {i < rack.length && <Piece face={sketch.faceOf(rack[i], true)} />}
          </span>
        ),
      )}
      {rack.length === 0 && !isActive && <span class="invitation">Tap to enter your rack</span>}
      <input
        id="position-withRack"
        aria-label="Your rack"
        aria-describedby="board-help"
        inputMode="none"
        autocomplete="off"
        spellcheck={false}
        value={text}
        onFocus={activate}
        onClick={(e) => (activate(), toEnd(e))}
        onKeyUp={toEnd}
        onKeyDown={({ key }) => (key === "Enter" || key === "Escape") && done()}
        onInput={({ currentTarget: input }) => {
          const { value } = input;
          input.value = text;
          type(value);
        }}
      />
    </div>
  );
}

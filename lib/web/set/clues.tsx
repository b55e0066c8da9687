/** The numbered lists, in which the clues are written. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SketchSlot } from "wordlink";
import { Icon } from "../parts/icon.tsx";
import { Alert } from "../parts/messages.tsx";
import { capitalised } from "../parts/names.ts";
import { keepFocus } from "../parts/panel.ts";
import { useWork } from "../work/use_work.ts";
import { backstage } from "./backstage.ts";
import { slotAt, slotName, startOf } from "./cursor.ts";
import type { Setting } from "./use_setting.ts";

const idOf = (slot: SketchSlot): string => `clue-${slotName(slot).replace(" ", "-")}`;

export function Clues({ setting }: { setting: Setting }): JSX.Element {
  const { grid: { clues, spellings, options }, spot, file, isBusy } = setting;
  const lists = [false, true].map((down) =>
    spot.sketch.slots.filter(({ isDown }) => isDown === down)
  );
  const whole = lists.flat().filter(({ isWhole }) => isWhole);
  const wordOf = ({ text }: SketchSlot): string =>
    spellings[text] ?? text.toLocaleLowerCase(options.lang as string);
  const words = whole.map(wordOf);
  const meanings = useWork(
    !isBusy && words.length > 0 && (() => backstage.run("meanings", words, options, file)),
    [words.join(), file?.key, options.lang],
  );
  const offerFor = (slot: SketchSlot): string | undefined =>
    slot.isWhole && !clues[slot.text]?.trim() &&
      capitalised(meanings.value?.get(wordOf(slot)) ?? "") || undefined;
  const write = (...written: [SketchSlot, string][]): void =>
    setting.write({
      clues: { ...clues, ...Object.fromEntries(written.map(([{ text }, clue]) => [text, clue])) },
    });
  const offered = whole.filter(offerFor);
  const clued = whole.filter(({ text }) => clues[text]?.trim());
  const current = slotAt(spot);

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Only the lists may move: the page must stay where the setter is typing.
    const box = frame.current!;
    const row = box.querySelector<HTMLElement>("[aria-current=true]");
    if (row && !box.contains(document.activeElement)) {
      box.scrollTop = row.offsetTop - box.querySelector("h3")!.offsetHeight;
    }
  }, [current && idOf(current)]);
  const goOn = (event: KeyboardEvent, slot: SketchSlot): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const next = whole[whole.indexOf(slot) + (event.shiftKey ? -1 : 1)];
    if (next) document.getElementById(idOf(next))!.focus();
  };
  const row = (slot: SketchSlot): JSX.Element => {
    const offer = slot === current && offerFor(slot);
    const select = (): void => setting.change(({ sketch }) => ({ sketch, cursor: startOf(slot) }));
    return (
      <li key={idOf(slot)} aria-current={slot === current}>
        <label for={slot.isWhole ? idOf(slot) : undefined} onClick={select}>
          <b>{slot.number}</b> <bdi>{slot.text.replaceAll(".", "·")}</bdi>
        </label>
        {slot.isWhole && (
          <textarea
            id={idOf(slot)}
            aria-label={`${slotName(slot)}: ${slot.text}`}
            rows={1}
            dir="auto"
            enterkeyhint="next"
            value={clues[slot.text] ?? ""}
            onFocus={select}
            onInput={(e) => write([slot, e.currentTarget.value])}
            onKeyDown={(event) => goOn(event, slot)}
          />
        )}
        {offer && (
          <button
            type="button"
            class="offer"
            onMouseDown={keepFocus}
            onClick={() => (write([slot, offer]), document.getElementById(idOf(slot))!.focus())}
          >
            <Icon name="bulb" />
            <span>
              Start from: <bdi>{offer}</bdi>
            </span>
          </button>
        )}
      </li>
    );
  };
  return (
    <section class="card">
      <header class="row apart">
        <h2>
          Clues <small>{clued.length} of {spot.sketch.slots.length}</small>
        </h2>
        {offered.length > 0 && (
          <button
            type="button"
            class="button quiet"
            title="For each word that has no clue yet"
            onClick={() =>
              write(...offered.map((slot): [SketchSlot, string] => [slot, offerFor(slot)!]))}
          >
            <Icon name="bulb" />Use meanings
          </button>
        )}
      </header>
      <Alert problem={meanings.problem} retry={meanings.retry} />
      <div class="clue-lists" ref={frame} role="group" aria-label="Clues" tabIndex={0}>
        {["Across", "Down"].map((heading, i) => (
          <div key={heading}>
            <h3>{heading}</h3>
            <ol>{lists[i].map(row)}</ol>
          </div>
        ))}
      </div>
    </section>
  );
}

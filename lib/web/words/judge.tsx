/** The judge of a challenge. A device may be shared, so nothing of a play is kept or hinted at. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { EXACT_TYPING } from "../parts/fields.tsx";
import { Icon } from "../parts/icon.tsx";
import { Alert, Notices } from "../parts/messages.tsx";
import { listName } from "../parts/names.ts";
import { keepFocus, type Panel } from "../parts/panel.ts";
import { useWork } from "../work/use_work.ts";
import type { Ruling } from "./worker.ts";

/** Time for both players to read it. Then the next table learns nothing of their game. */
const SHOWN_MS = 20_000;

interface JudgeProps {
  list?: string;
  panels: readonly Panel[];
  judge(play: string): Promise<Ruling>;
}

export function Judge({ list, panels, judge }: JudgeProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [play, setPlay] = useState<string>();
  const box = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const { value: ruling, problem, isBusy, retry } = useWork(
    play !== undefined && (() => judge(play)),
    [
      play,
    ],
  );
  useEffect(() => {
    if (!ruling) return;
    status.current!.scrollIntoView({ block: "nearest" });
    const timer = setTimeout(() => setPlay(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [ruling]);
  const submit = (event: Event): void => {
    event.preventDefault();
    // A second Enter must not clear a verdict that is still on its way.
    if (typed.trim() !== "" || !isBusy) setPlay(typed.trim() || undefined);
    setTyped("");
    box.current!.focus();
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="field">
        <label for="challenged">The words that are challenged</label>
        <div class="row unbroken">
          <input
            {...EXACT_TYPING}
            ref={box}
            id="challenged"
            class="query"
            type="text"
            enterkeyhint="go"
            aria-describedby="challenged-help"
            value={typed}
            onInput={(e) => (setTyped(e.currentTarget.value), setPlay(undefined))}
          />
          <button type="submit" class="button primary large" onMouseDown={keepFocus}>
            {ruling ? "Clear" : "Judge"}
          </button>
        </div>
      </div>
      {isBusy && <progress aria-label="Judging" />}
      <Alert problem={problem} panels={panels} retry={retry} />
      <div role="status" ref={status} class={ruling ? undefined : "unseen"}>
        {ruling && (
          <div class={ruling.valid ? "ruling valid" : "ruling"}>
            <h2>
              <Icon name={ruling.valid ? "tick" : "close"} />
              {ruling.valid ? "Valid" : "Not valid"}
            </h2>
            <p dir="auto">{ruling.words.join(", ")}</p>
            <small>By {list ? listName(list) : "the built-in list"}</small>
          </div>
        )}
      </div>
      <Notices notices={ruling?.notices} panels={panels} />
      <small id="challenged-help">
        Put spaces between them. The verdict is on them all, and never says which one failed.
        {!list && " The built-in list is not a tournament list: open your club’s below."}
      </small>
    </form>
  );
}

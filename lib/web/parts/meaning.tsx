import type { JSX } from "preact";
import { useWork } from "../work/use_work.ts";
import { Icon } from "./icon.tsx";
import { Alert } from "./messages.tsx";
import { keepFocus } from "./panel.ts";

interface MeaningProps {
  word?: string;
  lookUp(word: string): Promise<string | undefined>;
  close(): void;
}

/** What a word means. Its status is there while empty, or a screen reader would miss the first. */
export function Meaning({ word, lookUp, close }: MeaningProps): JSX.Element {
  const { value, problem, isBusy, retry } = useWork(
    word !== undefined && (() => lookUp(word)),
    [word],
  );
  const text = isBusy ? "Looking it up…" : value ?? "No meaning is known for this word.";
  return (
    <div class={word === undefined ? "unseen" : "meaning"}>
      <div role="status">
        {word !== undefined && !problem && (
          <>
            <b>
              <bdi>{word}</bdi>:
            </b>{" "}
            <bdi>{text}</bdi>
          </>
        )}
        <Alert problem={problem} retry={retry} />
      </div>
      {word !== undefined && (
        <button
          type="button"
          class="icon-button"
          aria-label="Close the meaning"
          onMouseDown={keepFocus}
          onClick={close}
        >
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { Icon } from "../parts/icon.tsx";
import { Alert } from "../parts/messages.tsx";
import { keepFocus } from "../parts/panel.ts";
import { useWork } from "../work/use_work.ts";
import { backstage } from "./backstage.ts";
import type { Match } from "./worker.ts";

interface MeaningProps {
  match: Match;
  word?: string;
  close(): void;
}

/** What a word means. Its status is there while empty, or a screen reader would miss the first. */
export function Meaning({ match, word, close }: MeaningProps): JSX.Element {
  const { value, problem, isBusy, retry } = useWork(
    word !== undefined && (() => backstage.run("meaning", match, word)),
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

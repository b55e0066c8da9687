/** Every other way to take a puzzle away. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isPlayable, ownFormatsOf, PUZZLE_KINDS } from "wordlink";
import { playAddress } from "../links/address.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Alert } from "../parts/messages.tsx";
import type { Problem } from "../work/problem.ts";
import { useWork } from "../work/use_work.ts";
import { backstage } from "./backstage.ts";
import type { Order } from "./reading.ts";
import type { View } from "./worker.ts";

interface ShareProps {
  order: Order;
  view: View;
  /** Whether the command is to write the cover too. */
  hasCover: boolean;
  problem?: Problem;
  save(format: string): void;
  close(): void;
}

function CopyButton({ label, field }: { label: string; field: string }): JSX.Element {
  const [news, setNews] = useState("");
  const copy = async (): Promise<void> => {
    const source = document.getElementById(field) as HTMLTextAreaElement;
    source.select();
    try {
      await navigator.clipboard.writeText(source.value);
      setNews("Copied.");
    } catch {
      setNews("It is selected, for you to copy.");
    }
  };
  return (
    <>
      <button type="button" class="button" onClick={copy}>
        <Icon name="copy" />
        {label}
      </button>
      <span role="status" class="soft">{news}</span>
    </>
  );
}

export function Share(
  { order, view: { puzzle, puzzleCount, playableCount }, hasCover, problem, save, close }:
    ShareProps,
): JSX.Element {
  const { label } = PUZZLE_KINDS[puzzle.kind];
  const hasLink = isPlayable(puzzle);
  const link = useWork(
    hasLink && (() => backstage.run("packed", order, puzzle.place).then(playAddress)),
    [],
  );
  const command = useWork(() => backstage.run("command", order, hasCover), []);
  const [all, one] = puzzleCount > 1
    ? ["Every puzzle", `“${puzzle.title}” (${label.toLowerCase()})`]
    : ["The puzzle", "The puzzle"];
  const isAllPlayable = playableCount === puzzleCount;
  const played = isAllPlayable ? all : "Each word search and crossword";
  const formats = [
    ["png", "PNG", `${one} as a picture`],
    ["svg", "SVG", `${one} as a drawing that scales`],
    ...playableCount > 0
      ? [["html", "Page to play on", `${played}, in a file that works offline`]]
      : [],
    ...isAllPlayable ? [] : [["printout", "HTML to print", `${all}, to print from any browser`]],
    ["key", "Answer key", "The answers alone, as a PDF"],
    ["json", "JSON", `${all}, to open here again`],
    ...ownFormatsOf(puzzle.kind).map((
      format,
    ) => [format, `.${format}`, `${one} for other programs`]),
  ];
  return (
    <Dialog title="Share" close={close}>
      {!hasLink
        ? (
          <p class="soft">
            {label} is only for paper, so it has no link.
            {playableCount > 0 && " For one, turn to a word search or a crossword."}
          </p>
        )
        : (
          <div class="field">
            <label for="play-link">
              A link that plays <bdi>{puzzleCount > 1 ? one : "the puzzle"}</bdi>
            </label>
            <input id="play-link" type="text" class="code" readOnly value={link.value} />
            <Alert problem={link.problem} retry={link.retry} />
            {link.value && (
              <div class="row">
                <a class="button primary" href={link.value} target="_blank" rel="noopener">
                  Play it
                </a>
                <CopyButton label="Copy link" field="play-link" />
              </div>
            )}
          </div>
        )}
      <h3>Download</h3>
      <div class="formats">
        {formats.map(([format, name, about]) => (
          <button
            type="button"
            key={format}
            class="row-button"
            onClick={() => save(format)}
          >
            {name}
            <small>{about}</small>
          </button>
        ))}
      </div>
      <Alert problem={problem} />
      <details class="fold">
        <summary>The command that makes the same</summary>
        <div class="field">
          <textarea
            id="command"
            class="code"
            aria-label="Command"
            rows={5}
            readOnly
            value={command.value?.text}
          />
          {command.value?.needs && (
            <small>
              One command cannot make these puzzles anew, so this one prints them from{" "}
              <button type="button" class="mention" onClick={() => save("json")}>
                {command.value.needs}
              </button>. Download that first.
            </small>
          )}
          <Alert problem={command.problem} retry={command.retry} />
          <div class="row">
            <CopyButton label="Copy command" field="command" />
          </div>
        </div>
      </details>
    </Dialog>
  );
}

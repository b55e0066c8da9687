/** Every other way to take a puzzle away. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ownFormatsOf } from "wordlink";
import { playAddress } from "../links/address.ts";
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
  { order, view: { puzzle, puzzleCount }, problem, save, close }: ShareProps,
): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  const link = useWork(() => backstage.run("packed", order, puzzle.place).then(playAddress), []);
  const command = useWork(() => backstage.run("command", order), []);
  const [all, one] = puzzleCount > 1
    ? ["Every puzzle", `“${puzzle.title}”`]
    : ["The puzzle", "The puzzle"];
  const formats = [
    ["png", "PNG", `${one} as a picture`],
    ["svg", "SVG", `${one} as a drawing that scales`],
    ["html", "Page to play on", `${all}, in a file that works offline`],
    ["key", "Answer key", "The answers alone, as a PDF"],
    ["json", "JSON", `${all}, to open here again`],
    ...ownFormatsOf(puzzle.kind).map((format) => [format, format, `${one} for other programs`]),
  ];
  return (
    <dialog
      ref={dialog}
      aria-labelledby="share-title"
      onClose={close}
      onClick={(e) => e.target === dialog.current && dialog.current!.close()}
    >
      <div class="stack">
        <header class="row apart">
          <h2 id="share-title">Share</h2>
          <button
            type="button"
            class="icon-button"
            aria-label="Close"
            onClick={() => dialog.current!.close()}
          >
            <Icon name="close" />
          </button>
        </header>
        <div class="field">
          <label for="play-link">
            A link that plays <bdi>{puzzleCount > 1 ? one : "the puzzle"}</bdi>
          </label>
          <input id="play-link" type="text" class="code" readOnly value={link.value} />
          <Alert problem={link.problem} retry={link.retry} />
          {link.value && (
            <div class="row">
              <a class="button primary" href={link.value} target="_blank" rel="noopener">Play it</a>
              <CopyButton label="Copy link" field="play-link" />
            </div>
          )}
        </div>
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
              value={command.value}
            />
            <Alert problem={command.problem} retry={command.retry} />
            <div class="row">
              <CopyButton label="Copy command" field="command" />
            </div>
          </div>
        </details>
      </div>
    </dialog>
  );
}

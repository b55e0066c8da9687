/** Taking in a position or a game: pasted, or from a file. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../parts/files.tsx";
import { Alert } from "../parts/messages.tsx";
import type { Panel } from "../parts/panel.ts";
import type { Problem } from "../work/problem.ts";

interface OpenerProps {
  label: string;
  help: string;
  problem?: Problem;
  panels?: readonly Panel[];
  open(source: File | string): void;
}

export function Opener({ label, help, problem, panels, open }: OpenerProps): JSX.Element {
  const [text, setText] = useState("");
  return (
    <>
      <div class="field">
        <label for="pasted">{label}</label>
        <textarea
          id="pasted"
          class="code"
          rows={7}
          autocapitalize="off"
          spellcheck={false}
          aria-describedby="pasted-help"
          value={text}
          onInput={(e) => setText(e.currentTarget.value)}
        />
        <small id="pasted-help">{help}</small>
      </div>
      <Alert problem={problem} panels={panels} />
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={!text.trim()}
          onClick={() => open(text)}
        >
          Read it
        </button>
        <FileButton label="Open a file" onFiles={([file]) => open(file)} />
      </div>
    </>
  );
}

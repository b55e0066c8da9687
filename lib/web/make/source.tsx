/** Where the words come from: a paste, files or themes. */
import type { JSX } from "preact";
import { THEME_NAMES } from "wordlink/themes";
import { Chip, Segments } from "../parts/fields.tsx";
import { FileButton } from "../parts/files.tsx";
import { listName, themeName } from "../parts/names.ts";
import { focusSoon } from "../parts/panel.ts";
import type { Draft, SavedFile } from "../storage/records.ts";

const SOURCES = { text: "Paste", files: "Files", themes: "Themes" };
const HINT =
  "A word on each line, with its clue if you like:\n\nhoney – what bees make\nhive – where bees live";

interface SourceProps {
  draft: Draft;
  lists: readonly SavedFile[];
  change(change: Partial<Draft>): void;
  open(files: File[]): void;
}

const toggled = (all: string[], one: string): string[] =>
  all.includes(one) ? all.filter((other) => other !== one) : [...all, one];

function Files({ draft, lists, change, open }: SourceProps): JSX.Element {
  const keys = [...new Set([...lists.map(({ key }) => key), ...draft.files])];
  return (
    <div class="file-well">
      <FileButton label="Open files" multiple onFiles={open} />
      <p class="soft">Or drop them here: text, CSV, Excel, JSON, or a saved puzzle.</p>
      <div class="chips" role="group" aria-label="Your lists">
        {keys.map((key) => (
          <Chip
            key={key}
            isOn={draft.files.includes(key)}
            toggle={() => change({ files: toggled(draft.files, key) })}
          >
            {listName(key)}
          </Chip>
        ))}
      </div>
    </div>
  );
}

function Themes({ draft: { themes }, change }: SourceProps): JSX.Element {
  const isAll = themes.length === THEME_NAMES.length;
  return (
    <div class="chips themes" role="group" aria-label="Themes">
      <Chip isOn={isAll} toggle={() => change({ themes: isAll ? [] : [...THEME_NAMES] })}>All</Chip>
      {THEME_NAMES.map((name) => (
        <Chip
          key={name}
          isOn={themes.includes(name)}
          toggle={() => change({ themes: toggled(themes, name) })}
        >
          {themeName(name)}
        </Chip>
      ))}
    </div>
  );
}

export function Source(props: SourceProps): JSX.Element {
  const { draft, change } = props;
  return (
    <div class="source" id="source" tabIndex={-1}>
      <div inert={!!draft.corrected}>
        <Segments
          label="Where the words come from"
          choices={SOURCES}
          value={draft.source}
          set={(source) => change({ source })}
        />
        {draft.source === "files"
          ? <Files {...props} />
          : draft.source === "themes"
          ? <Themes {...props} />
          : (
            <textarea
              aria-label="Your words"
              aria-describedby="list-problem"
              placeholder={HINT}
              dir="auto"
              rows={6}
              autocapitalize="off"
              value={draft.text}
              onInput={(e) => change({ text: e.currentTarget.value })}
            />
          )}
      </div>
      {draft.corrected && (
        <div class="veil">
          <p>The puzzle now follows your corrected table.</p>
          <button
            type="button"
            class="button"
            onClick={() => (change({ corrected: undefined }), focusSoon("source"))}
          >
            Discard corrections
          </button>
        </div>
      )}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed } from "wordlink";
import { Fields } from "../parts/fields.tsx";
import { DropZone } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Alert, Notices } from "../parts/messages.tsx";
import { counted, draftTitle, themeName } from "../parts/names.ts";
import { Tiles } from "../parts/tiles.tsx";
import { keepFiles } from "../storage/files.ts";
import { useKept, useSaved } from "../storage/hooks.ts";
import type { Draft, SavedFile } from "../storage/records.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { useWork } from "../work/use_work.ts";
import { backstage } from "./backstage.ts";
import { canBeMade, choicesOf, hasWords } from "./choices.ts";
import { usualPaper } from "./controls.ts";
import { Kinds } from "./kinds.tsx";
import { allOf, Options, panelsOf, turningDense } from "./options.tsx";
import { showFont } from "./paper.ts";
import { Preview } from "./preview.tsx";
import { Source } from "./source.tsx";
import { WordTable } from "./table.tsx";
import type { Place } from "./worker.ts";

const START: Place = { side: "puzzles" };
const COVER: Place = { side: "cover" };
const FIRST_THEMES = ["space", "farm", "weather"];
const EXAMPLE = `# In the Hive
honey – The sweet food that bees make
queen – She lays all the eggs
pollen – Yellow dust from a flower
nectar – The sugary juice of a flower
worker – A bee that gathers food
drone – A male bee
swarm – Many bees on the move
sting – A bee’s sharp defence
wax – What the comb is built from
larva – A bee that has just hatched
dance – How a bee shows the way to food
colony – All the bees of one hive`;

const blank = (options: Draft["options"] = { page: usualPaper() }): Draft => (
  { source: "text", text: "", files: [], themes: [], kindOptions: {}, options, seed: freshSeed() }
);

function Welcome(
  { draft, change }: Pick<DeskProps, "draft"> & { change(change: Partial<Draft>): void },
): JSX.Element {
  return (
    <section class="preview" aria-label="Preview">
      <div class="stage">
        <div class="sheet welcome">
          <Tiles word="hello" isLit={(place) => place === 0} />
          <h2>Your page appears here</h2>
          <p>Paste some words, or start from one of these.</p>
          <div class="row">
            <button
              type="button"
              class="button primary"
              onClick={() => change({ source: "text", text: EXAMPLE })}
            >
              Try an example
            </button>
            {FIRST_THEMES.map((name) => (
              <button
                type="button"
                key={name}
                class="button"
                onClick={() => change({ source: "themes", themes: [name] })}
              >
                {themeName(name)}
              </button>
            ))}
          </div>
          <p>A newspaper’s kind of crossword needs no words.</p>
          <div class="row">
            <button
              type="button"
              class="button"
              onClick={() =>
                change({
                  ...turningDense(draft, ["crossword"], "crossword", true),
                  isPacket: undefined,
                })}
            >
              Make one for me
            </button>
            <a class="button" href="#/set">Set my own</a>
          </div>
        </div>
      </div>
    </section>
  );
}

interface DeskProps {
  draft: Draft;
  lists: SavedFile[];
  fonts: SavedFile[];
  pictures: SavedFile[];
  set(draft: Draft): void;
  startAnother(): void;
}

function Desk({ draft, lists, fonts, pictures, set, startAnother }: DeskProps): JSX.Element {
  const [turnedTo, turnTo] = useState<Place>(START);
  const [refusal, setRefusal] = useState<Problem>();
  const [keptAs, setKeptAs] = useState("");
  const earlier = useRef<{ corrected: Draft["corrected"]; cell?: string }[]>([]);
  const font = fonts.find(({ key }) => key === draft.options.font);
  const picture = pictures.find(({ key }) => key === draft.options.coverImage);
  const files = lists.filter(({ key }) => draft.files.includes(key));
  const fillLists = lists.filter(({ key }) =>
    Object.values(draft.kindOptions).some(({ fillFrom }) => fillFrom === key)
  );
  const order = { draft, files, fillLists, font, picture };
  const inputs = [
    draft,
    [...files, ...fillLists].map(({ key }) => key).join(),
    font?.key,
    picture?.key,
  ];
  const reading = useWork(hasWords(draft) && (() => backstage.run("read", order)), inputs);
  const read = reading.problem ? undefined : reading.value;
  const choices = choicesOf(draft, read);
  const place = turnedTo.side === "cover" && choices.options.layout !== "book" ? START : turnedTo;
  const view = useWork(canBeMade(draft) && (() => backstage.run("view", order, place)), [
    ...inputs,
    place,
  ]);
  useEffect(() => font && showFont(font.value.content), [font?.key]);

  const change = (change: Partial<Draft>, cell?: string): void => {
    const isCorrection = "corrected" in change && (change.corrected || draft.corrected);
    if (isCorrection && (!cell || earlier.current.at(-1)?.cell !== cell)) {
      earlier.current.push({ corrected: draft.corrected, cell });
    }
    if (!isCorrection && ["source", "text", "files", "themes"].some((name) => name in change)) {
      earlier.current = [];
    }
    setRefusal(undefined);
    setKeptAs("");
    set({ ...draft, ...change });
  };
  const open = (given: File[]): void =>
    void keepFiles("list", given).then(
      (files) => change({ source: "files", files, corrected: undefined }),
      (error) => setRefusal(problemOf(error)),
    );

  const table = draft.corrected ?? read?.table ?? [];
  const keepList = async (): Promise<void> => {
    const name = `${table[0].title || draftTitle(draft, lists).slice(0, 30)}.json`.replaceAll(
      "/",
      "-",
    );
    await keepFiles("list", [new File([await backstage.run("listText", table)], name)]);
    setKeptAs(name);
  };
  const isStored = !!read?.storedCount;
  const made = view.problem ? undefined : view.value;
  const panels = panelsOf(
    { draft, change, choices, lists, isStored, showCover: () => turnTo(COVER) },
    reading.problem ? undefined : view.problem,
    made,
  );
  const all = allOf(panels);
  return (
    <div class="desk">
      <section class="card">
        <header class="row apart">
          <h1>Make a puzzle</h1>
          {canBeMade(draft) && (
            <button
              type="button"
              class="button quiet"
              title="This one stays under Saved"
              onClick={startAnother}
            >
              <Icon name="plus" />New
            </button>
          )}
        </header>
        <Source draft={draft} lists={lists} change={change} open={open} />
        <Alert
          id="list-problem"
          problem={refusal ?? reading.problem}
          panels={all}
          retry={reading.retry}
        />
        {read?.storedCount && (
          <p class="soft">
            This is {counted(read.storedCount, "finished puzzle")}, shown as saved.
          </p>
        )}
      </section>
      {!canBeMade(draft) ? <Welcome draft={draft} change={change} /> : (
        <Preview
          {...{ order, place, panels: all, work: view, turnTo }}
          options={choices.options}
          rearrange={isStored ? undefined : () => change({ seed: freshSeed() })}
        />
      )}
      <div class="rest">
        {!isStored && (
          <Kinds
            {...{ draft, choices, change }}
            view={made}
            schedule={panels.schedule}
            panels={all}
          />
        )}
        {hasWords(draft) && !isStored && (
          <section class="card">
            <header class="row apart">
              <h2>
                {read ? counted(read.size, "word") : "Words"}
                {table.length > 1 && ` in ${counted(table.length, "group")}`}
              </h2>
              {earlier.current.length > 0 && (
                <button
                  type="button"
                  class="button quiet"
                  onClick={() => set({ ...draft, corrected: earlier.current.pop()!.corrected })}
                >
                  <Icon name="undo" />Undo
                </button>
              )}
            </header>
            <Notices notices={read?.notices} panels={all} isQuiet />
            <WordTable
              table={table}
              found={made?.found}
              correct={draft.corrected || read?.isWhole
                ? (corrected, cell) => change({ corrected }, cell)
                : undefined}
            >
              {(draft.corrected || draft.source === "text") && (
                <button
                  type="button"
                  class="button quiet"
                  onClick={() => keepList().catch((error) => setRefusal(problemOf(error)))}
                >
                  <Icon name="folder" />Keep list
                </button>
              )}
            </WordTable>
            {keptAs && (
              <p class="soft" role="status">
                Kept as <bdi>{keptAs}</bdi>, for games and searches too.
              </p>
            )}
            <Fields panel={panels.reading} panels={all} more="How the list is read" />
          </section>
        )}
        <Options choices={choices} panels={panels} />
      </div>
      <DropZone onFiles={open} />
    </div>
  );
}

export function Screen(): JSX.Element | null {
  const kept = useKept("draft", blank);
  const [lists, fonts, pictures] = [useSaved("list"), useSaved("font"), useSaved("picture")];
  const [started, setStarted] = useState(0);
  useEffect(() => backstage.warmUp(), []);
  if (!kept.value || !lists || !fonts || !pictures) return null;
  const startAnother = (): void => {
    const { page, lang, largePrint } = kept.value!.options;
    kept.turnTo("", blank({ page, lang, largePrint }));
    setStarted(started + 1);
  };
  return (
    <Desk
      key={started}
      {...{ lists, fonts, pictures, startAnother, draft: kept.value, set: kept.set }}
    />
  );
}

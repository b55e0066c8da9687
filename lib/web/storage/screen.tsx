import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { positionTitle, practiceTitle } from "../board/names.ts";
import { Page } from "../parts/page.tsx";
import { download, FileButton } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Alert } from "../parts/messages.tsx";
import { counted, dateText, draftTitle, gameTitle, gridTitle } from "../parts/names.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { useWork } from "../work/use_work.ts";
import { makeBackup, openBackup } from "./backup.ts";
import { useSaved } from "./hooks.ts";
import type { RecordKind, Saved, ValueOf } from "./records.ts";
import { store } from "./store.ts";

interface ShelfProps<Kind extends RecordKind> {
  kind: Kind;
  heading: string;
  /** What stands there while it is empty. Without it, an empty shelf is not shown. */
  empty?: string;
  nameOf(value: ValueOf<Kind>): string;
  open(record: Saved<ValueOf<Kind>>): void;
}

function Shelf<Kind extends RecordKind>(
  { kind, heading, empty, nameOf, open }: ShelfProps<Kind>,
): JSX.Element | null {
  const records = useSaved(kind);
  if (!records || (records.length === 0 && !empty)) return null;
  const remove = ({ key, value }: Saved<ValueOf<Kind>>): void => {
    if (confirm(`Delete “${nameOf(value)}” from this browser?`)) store.remove(key);
  };
  return (
    <section class="card">
      <h2>{heading}</h2>
      {records.length === 0 ? <p class="soft">{empty}</p> : (
        <ul class="shelf">
          {records.map((record) => (
            <li key={record.key}>
              <button type="button" class="row-button" onClick={() => open(record)}>
                <bdi>{nameOf(record.value)}</bdi>
                <small>{dateText(record.savedAt)}</small>
              </button>
              <button
                type="button"
                class="icon-button"
                aria-label={`Delete ${nameOf(record.value)}`}
                onClick={() => remove(record)}
              >
                <Icon name="bin" />
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Screen(): JSX.Element {
  const lists = useSaved("list") ?? [];
  const hasCards = !!useWork(() => store.keys("cards/"), [store.revision.value]).value?.length;
  const [news, setNews] = useState("");
  const [problem, setProblem] = useState<Problem>();
  const attempt = (work: () => Promise<string>): void => {
    setNews("Working…");
    setProblem(undefined);
    work().then(setNews, (error) => (setNews(""), setProblem(problemOf(error))));
  };
  const save = async (): Promise<string> => {
    download(await makeBackup(), `wordlink-${new Date().toLocaleDateString("sv")}.json`);
    return "Saved to your downloads.";
  };
  const open = async (file: File): Promise<string> => {
    const count = await openBackup(file);
    return count > 0 ? `Added ${counted(count, "item")}.` : "All of that is here already.";
  };
  const resume = (kind: RecordKind, screen: string) => ({ key }: Saved): void => {
    store.show(kind, key);
    location.hash = screen;
  };
  const giveBack = ({ value }: Saved<ValueOf<"list">>): void => download(value.content, value.name);
  return (
    <Page
      title="Saved"
      lead="Your work stays in this browser, and is sent nowhere. Save it to a file to keep it safe, or to take it to another device."
    >
      <div class="row">
        <button type="button" class="button primary" onClick={() => attempt(save)}>
          <Icon name="download" />Save all to a file
        </button>
        <FileButton label="Open a saved file" onFiles={([file]) => attempt(() => open(file))} />
        <p role="status">{news}</p>
      </div>
      <Alert problem={problem} />
      <Shelf
        kind="draft"
        heading="Puzzles"
        empty="Each puzzle that you start is kept here."
        nameOf={(draft) => draftTitle(draft, lists)}
        open={resume("draft", "/make")}
      />
      <Shelf kind="grid" heading="Grids" nameOf={gridTitle} open={resume("grid", "/set")} />
      <Shelf
        kind="game"
        heading="Games"
        empty="A game that you leave waits here."
        nameOf={gameTitle}
        open={resume("game", "/link")}
      />
      <Shelf
        kind="position"
        heading="Positions"
        nameOf={positionTitle}
        open={resume("position", "/board")}
      />
      <Shelf
        kind="practice"
        heading="Practice games"
        nameOf={practiceTitle}
        open={resume("practice", "/board/practice")}
      />
      <Shelf
        kind="review"
        heading="Reviews"
        nameOf={({ title }) => title}
        open={resume("review", "/board/review")}
      />
      {hasCards && (
        <section class="card">
          <h2>Cards</h2>
          <p class="soft">
            Your cards are saved with the rest. <a href="#/study">Study</a> can save them alone.
          </p>
        </section>
      )}
      <Shelf
        kind="list"
        heading="Word lists"
        empty="A list that you open can be used on every screen."
        nameOf={({ name }) => name}
        open={giveBack}
      />
      <Shelf kind="font" heading="Fonts" nameOf={({ name }) => name} open={giveBack} />
      <Shelf kind="picture" heading="Pictures" nameOf={({ name }) => name} open={giveBack} />
    </Page>
  );
}

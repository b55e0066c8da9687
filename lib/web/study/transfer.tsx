/** Cards from a file, and to one. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { localDay } from "wordlink/quiz";
import { download, FileButton } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Alert, Busy, Notices } from "../parts/messages.tsx";
import { counted } from "../parts/names.ts";
import type { Values } from "../storage/records.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { backstage, cardsFile, deleteCards, mergeFile } from "./cards.ts";

interface Report {
  news?: string;
  notices?: Problem[];
  problem?: Problem;
  isBusy?: boolean;
}

/** `options` has the tiles by which Zyzzyva's questions are read. */
export function Transfer({ count, options }: { count: number; options: Values }): JSX.Element {
  const [{ news, notices, problem, isBusy }, setReport] = useState<Report>({});
  const attempt = (work: () => Promise<Report>): void => {
    setReport({ isBusy: true });
    work().then(setReport, (error) => setReport({ problem: problemOf(error) }));
  };
  const open = async (file: File): Promise<Report> => {
    const { entries, added, notices } = await mergeFile(file, options);
    if (entries === 0) return { notices, news: `${file.name} has nothing new.` };
    // Asks the browser not to clear years of work when it is short of room.
    navigator.storage?.persist?.().catch(() => {});
    const taken = `Took ${counted(entries, "entry", "entries")} from ${file.name}`;
    return { notices, news: `${taken}, with ${counted(added, "new card")}.` };
  };
  const save = async (): Promise<Report> => {
    download(await cardsFile(), `cards-${localDay()}.jsonl`);
    return { news: "Saved to your downloads." };
  };
  const remove = (): void => {
    const asking = `Delete ${
      counted(count, "card")
    } from this browser? Only a saved file can bring them back.`;
    if (confirm(asking)) {
      attempt(() => deleteCards().then(() => ({ news: "The cards are deleted." })));
    }
  };
  return (
    <section class="card">
      <h2>Your cards</h2>
      <p class="soft">
        They are kept in this browser. Save them to keep them safe, or to carry on elsewhere.
        Opening a cards file, or Zyzzyva’s Anagrams.db, adds to what is here and replaces nothing.
      </p>
      <div class="row">
        <FileButton label="Open cards" onFiles={([file]) => attempt(() => open(file))} />
        {count > 0 && (
          <>
            <button type="button" class="button" onClick={() => attempt(save)}>
              <Icon name="download" />Save cards
            </button>
            <button type="button" class="button quiet" onClick={remove}>Delete cards</button>
          </>
        )}
      </div>
      <p role="status" class={news ? undefined : "unseen"}>{news}</p>
      <Notices notices={notices} />
      <Alert problem={problem} />
      {isBusy && <Busy backstage={backstage} label="working on your cards" />}
    </section>
  );
}

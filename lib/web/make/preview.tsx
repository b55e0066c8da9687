/** The page as it will be printed, and what can be done with it. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Segments } from "../parts/fields.tsx";
import { download } from "../parts/files.tsx";
import { Icon } from "../parts/icon.tsx";
import { Alert, Busy, Notices } from "../parts/messages.tsx";
import { goToControl, type Panel } from "../parts/panel.ts";
import type { Values } from "../storage/records.ts";
import { type Problem, problemOf, STOPPED } from "../work/problem.ts";
import type { Work } from "../work/use_work.ts";
import { backstage } from "./backstage.ts";
import { COVER_OPTIONS, hasKey } from "./choices.ts";
import { isOfKinds } from "./kinds.tsx";
import { elementOf, pngOf, printPages } from "./paper.ts";
import type { Order } from "./reading.ts";
import { Share } from "./share.tsx";
import type { Place, View } from "./worker.ts";

const SIDES = { puzzles: "Puzzle", key: "Answers" };
const BOOK_SIDES = { ...SIDES, puzzles: "Book", cover: "Cover" };

interface PreviewProps {
  order: Order;
  work: Work<View>;
  place: Place;
  /** Those that have an effect. */
  options: Values;
  panels: readonly Panel[];
  turnTo(place: Place): void;
  /** Absent for a finished puzzle. */
  rearrange?(): void;
}

function Sheet({ view: { side, svg, page, pageCount, puzzle } }: { view: View }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picture = elementOf(svg);
    const { width, height } = picture.viewBox.baseVal;
    picture.setAttribute("aria-hidden", "true");
    frame.current!.style.setProperty("--shape", String(width / height));
    frame.current!.replaceChildren(picture);
  }, [svg]);
  return (
    <div
      ref={frame}
      class="sheet"
      role="img"
      aria-label={side === "cover"
        ? "The cover: back, spine and front"
        : `${puzzle.title}, page ${page + 1} of ${pageCount}`}
    />
  );
}

function Pager(
  { page, pageCount, turnTo }: { page: number; pageCount: number; turnTo(page: number): void },
): JSX.Element {
  const turn = (page: number): void => void (page >= 0 && page < pageCount && turnTo(page));
  return (
    <div class="pager">
      <button
        type="button"
        class="icon-button"
        aria-label="Previous page"
        aria-disabled={page === 0}
        onClick={() => turn(page - 1)}
      >
        <Icon name="back" />
      </button>
      <input
        type="number"
        aria-label="Page"
        min={1}
        max={pageCount}
        value={page + 1}
        onChange={(e) => turn(Math.floor(e.currentTarget.valueAsNumber) - 1)}
      />
      <span class="soft">of {pageCount}</span>
      <button
        type="button"
        class="icon-button"
        aria-label="Next page"
        aria-disabled={page === pageCount - 1}
        onClick={() => turn(page + 1)}
      >
        <Icon name="on" />
      </button>
    </div>
  );
}

export function Preview(
  { order, work, place, options, panels, turnTo, rearrange }: PreviewProps,
): JSX.Element {
  const { value: view, problem, isBusy } = work;
  const [errands, setErrands] = useState(0);
  const [mishap, setMishap] = useState<Problem>();
  const [isSharing, setIsSharing] = useState(false);
  const isReady = !!view && !problem;
  const isOnCover = place.side === "cover";
  const isBook = options.layout === "book";
  // Not every book can have a cover, so the command writes one only for those who have asked.
  const wantsCover = useRef(false);
  wantsCover.current ||= isOnCover || COVER_OPTIONS.some((name) => name in options);
  // Errands queue, since the worker would take a second download to replace the first.
  const queue = useRef(Promise.resolve());
  const run = (errand: () => Promise<void>): void => {
    setMishap(undefined);
    setErrands((count) => count + 1);
    queue.current = queue.current.then(errand).catch((error) =>
      void (error !== STOPPED && setMishap(problemOf(error)))
    )
      .finally(() => setErrands((count) => count - 1));
  };
  const save = (format: string): void =>
    run(async () => {
      const file = await backstage.run(
        "fileOf",
        order,
        format === "png" ? "svg" : format,
        view!.puzzle.place,
        place.side === "key",
      );
      wantsCover.current ||= format === "cover";
      const saved = format === "png" ? await pngOf(file, order.font?.value.content) : file;
      download(saved, saved.name);
    });
  const print = (): void =>
    run(async () => printPages(await backstage.run("everyPage", order, place.side), view!.paper));
  useEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      if (!isReady || event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      print();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
  return (
    <section class="preview" aria-label="Preview" aria-busy={isBusy}>
      <div class="row apart">
        <Segments
          label="Show"
          choices={(isBook ? BOOK_SIDES : SIDES) as typeof BOOK_SIDES}
          value={place.side}
          set={(side) => turnTo({ side })}
        />
        {rearrange && (
          <button type="button" class="button quiet" onClick={rearrange}>
            <Icon name="shuffle" />Rearrange
          </button>
        )}
        {isOnCover && (
          <button
            type="button"
            class="button quiet"
            onClick={() => goToControl(panels.find(({ id }) => id === "cover")!, "coverColor")}
          >
            Change the cover
          </button>
        )}
        {view && view.pageCount > 1 && (
          <Pager
            page={Math.min(place.page ?? view.page, view.pageCount - 1)}
            pageCount={view.pageCount}
            turnTo={(page) => turnTo({ ...place, page })}
          />
        )}
      </div>
      <div class={problem ? "stage stale" : "stage"}>
        {view ? <Sheet view={view} /> : <div class="sheet" />}
        {isBusy || errands > 0
          ? <Busy backstage={backstage} label="working" />
          : <Alert problem={problem} panels={panels} retry={work.retry} />}
      </div>
      {isReady && (
        <Notices
          notices={[...view.failures, ...view.notices].filter((one) => !isOfKinds(one))}
          panels={panels}
        />
      )}
      {!isSharing && <Alert problem={mishap} panels={panels} />}
      <div class="row actions">
        <button
          type="button"
          class={isOnCover ? "button" : "button primary"}
          disabled={!isReady}
          onClick={() => save("pdf")}
        >
          <Icon name="download" />Download PDF
        </button>
        {hasKey(options) && (
          <button
            type="button"
            class="button"
            disabled={!isReady}
            onClick={() => save("key")}
          >
            <Icon name="download" />Answer key
          </button>
        )}
        {isBook && (
          <button
            type="button"
            class={isOnCover ? "button primary" : "button"}
            disabled={!isReady}
            onClick={() => save("cover")}
          >
            <Icon name="download" />Cover PDF
          </button>
        )}
        <button type="button" class="button" disabled={!isReady} onClick={print}>
          <Icon name="print" />Print
        </button>
        <button type="button" class="button" disabled={!isReady} onClick={() => setIsSharing(true)}>
          <Icon name="share" />Share
        </button>
      </div>
      {isSharing && view && (
        <Share
          order={order}
          view={view}
          hasCover={isBook && wantsCover.current}
          problem={mishap}
          save={save}
          close={() => setIsSharing(false)}
        />
      )}
    </section>
  );
}

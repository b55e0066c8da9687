/** The finished puzzle on paper, which Make's worker lays out as it would a stored one. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { backstage as making } from "../make/backstage.ts";
import { PAGES } from "../make/controls.ts";
import { showFont } from "../make/paper.ts";
import { Preview } from "../make/preview.tsx";
import type { Order } from "../make/reading.ts";
import type { Place } from "../make/worker.ts";
import { Fields } from "../parts/fields.tsx";
import { Alert } from "../parts/messages.tsx";
import { counted } from "../parts/names.ts";
import type { Controls, Panel } from "../parts/panel.ts";
import { useSaved } from "../storage/hooks.ts";
import type { Problem } from "../work/problem.ts";
import { useWork } from "../work/use_work.ts";
import { backstage } from "./backstage.ts";
import { slotName } from "./cursor.ts";
import type { Setting } from "./use_setting.ts";

const MOST_NAMED = 5;

const CONTROLS: Controls = {
  title: { type: "text", label: "Title", help: "" },
  byline: { ...PAGES.byline, help: "Also the author, in .puz and ipuz", isRare: false },
  page: PAGES.page,
  largePrint: PAGES.largePrint,
  worksheet: { type: "switch", label: "Lines for a name and a date", help: "" },
  case: PAGES.case,
  font: PAGES.font,
};

function lackOfClues({ grid, spot }: Setting): Problem[] {
  const bare = spot.sketch.slots.filter(({ text }) => !grid.clues[text]?.trim());
  if (bare.length === 0) return [];
  const which = bare.length > MOST_NAMED
    ? counted(bare.length, "word")
    : bare.map(slotName).join(", ");
  const cause = `There is no clue yet for ${which}, so it prints and plays as a fill-in.`;
  return [{ wording: [`${cause} The clues that you have are kept in .puz, ipuz and JSON.`] }];
}

export function Pages(
  { setting, set }: { setting: Setting; set: Panel["set"] },
): JSX.Element {
  const { grid } = setting;
  const [place, turnTo] = useState<Place>({ side: "puzzles" });
  const font = useSaved("font")?.find(({ key }) => key === grid.options.font);
  useEffect(() => font && showFont(font.value.content), [font?.key]);
  const finished = useWork(() => backstage.run("finish", grid), [grid]);
  const order = useMemo((): Order | undefined => {
    const { byline, page, largePrint, lang } = grid.options;
    const layout = grid.options.worksheet ? "worksheet" : "single";
    const options = {
      byline,
      page,
      largePrint,
      lang,
      case: grid.options.case,
      layout,
      answers: false,
    };
    const nothing = { files: [], themes: [], kindOptions: {}, seed: "" };
    const text = finished.value;
    return text
      ? { draft: { ...nothing, source: "text", text, options }, files: [], font }
      : undefined;
  }, [finished.value, grid, font?.key]);
  const view = useWork(order && (() => making.run("view", order, place)), [order, place]);
  const panel = {
    id: "pages",
    controls: CONTROLS,
    values: grid.options,
    set,
    problem: view.problem,
  };
  const work = {
    ...view,
    value: view.value &&
      { ...view.value, notices: [...lackOfClues(setting), ...view.value.notices] },
  };
  return (
    <>
      {order
        ? (
          <Preview
            {...{ order, place, turnTo }}
            work={work}
            options={order.draft.options}
            panels={[panel]}
          />
        )
        : (
          <section class="preview" aria-label="Preview">
            <div class="stage">
              <div class="sheet" />
              <Alert problem={finished.problem} retry={finished.retry} />
            </div>
          </section>
        )}
      <div class="rest">
        <section class="card">
          <h2>Page</h2>
          <Fields panel={panel} more="More page options" />
        </section>
      </div>
    </>
  );
}

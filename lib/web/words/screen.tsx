import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { EXACT_TYPING, Fields, Segments } from "../parts/fields.tsx";
import { ListChooser, READING } from "../parts/lists.tsx";
import { Alert, Busy, Notices } from "../parts/messages.tsx";
import { type Controls, type Panel, withValue } from "../parts/panel.ts";
import { Tiles } from "../parts/tiles.tsx";
import { useKept, useSaved } from "../storage/hooks.ts";
import type { SavedFile, ValueOf } from "../storage/records.ts";
import { Backstage } from "../work/backstage.ts";
import { useWork } from "../work/use_work.ts";
import { JUDGING, WAYS } from "./controls.ts";
import { Judge } from "./judge.tsx";
import { Results } from "./results.tsx";
import type { WordJobs } from "./worker.ts";

const MODES = { word: "Look up", rack: "Rack", phrase: "Phrase", judge: "Judge" };
const ROWS_AT_A_TIME = 120;
/** With one of these, an empty query means every word. */
const LISTING = ["has", "lacks", "only", "sort", "ranks", "minLength", "maxLength"];

const backstage = new Backstage<WordJobs>("words/worker.js");

type Search = ValueOf<"search">;

function Finder(
  { search, set, lists }: { search: Search; set(search: Search): void; lists: SavedFile[] },
): JSX.Element {
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const change = (change: Partial<Search>): void => {
    setLimit(ROWS_AT_A_TIME);
    set({ ...search, ...change });
  };
  const mode = Object.hasOwn(MODES, String(search.options.mode))
    ? search.options.mode as keyof typeof MODES
    : "word";
  const controls = mode === "judge" ? JUDGING : WAYS[mode].controls;
  const options = Object.fromEntries(
    Object.entries(search.options).filter(([name, value]) =>
      (name === "list" || name in READING || name in controls) &&
      !(value === "blank" && mode !== "rack")
    ),
  );
  const file = lists.find(({ key }) => key === options.list);
  const query = search.query.trim();
  const isAsking = query !== "" || (mode === "word" && LISTING.some((name) => name in options));
  const list = useWork(() => backstage.run("prepare", { options, file }), [
    search.options,
    file?.key,
  ]);
  const answer = useWork(
    isAsking && mode !== "judge" &&
      (() => backstage.run("answer", { mode, query, options, file, limit })),
    [search, file?.key, limit],
  );
  const problem = list.problem ?? answer.problem;
  const panel = (id: string, controls: Controls): Panel => (
    {
      id,
      controls,
      problem,
      values: options,
      set: (name, value) => change({ options: withValue(search.options, name, value) }),
    }
  );
  const [filters, reading] = [panel("filter", controls), panel("reading", READING)];
  const panels = [filters, reading];
  const heading = (
    <>
      <h1>Words</h1>
      <Segments
        label="Search for"
        choices={MODES}
        value={mode}
        set={(mode) => filters.set("mode", mode)}
      />
    </>
  );
  const settings = (
    <section class="card rest" key="settings">
      <h2>{mode === "judge" ? "Judge by" : "Filters"}</h2>
      <ListChooser panel={reading} lists={lists} />
      <Notices notices={list.problem ? [] : list.value} panels={panels} isQuiet />
      <Fields panel={filters} panels={panels} />
    </section>
  );
  if (mode === "judge") {
    return (
      <div class="desk judging">
        <section class="card">
          {heading}
          <Judge
            key={JSON.stringify(options)}
            list={options.list as string | undefined}
            panels={panels}
            judge={(play) => backstage.run("judge", { options, file }, play)}
          />
        </section>
        {settings}
      </div>
    );
  }
  const way = WAYS[mode];
  return (
    <div class="desk finder">
      <section class="card">
        {heading}
        <div class="field">
          <label for="query">{way.label}</label>
          <input
            id="query"
            class="query"
            type="search"
            {...EXACT_TYPING}
            aria-describedby="query-help query-problem"
            aria-invalid={!!answer.problem}
            value={search.query}
            onInput={(e) => change({ query: e.currentTarget.value })}
          />
          <small id="query-help">{way.help}</small>
          <Alert
            id="query-problem"
            problem={problem}
            panels={panels}
            retry={() => (list.retry(), answer.retry())}
          />
        </div>
      </section>
      <section
        class={problem ? "card results stale" : "card results"}
        aria-label="Results"
        aria-busy={answer.isBusy}
        inert={!!problem}
      >
        {answer.isBusy && <Busy backstage={backstage} label="searching" />}
        <Notices notices={answer.value?.notices} panels={panels} />
        {answer.value
          ? (
            <Results
              answer={answer.value}
              lookUp={(query) =>
                change({ query, options: withValue(search.options, "mode", "word") })}
              showMore={() => setLimit(limit * 2)}
            />
          )
          : (
            <div class="welcome">
              <Tiles word="w?rds" isLit={(place) => place === 1} />
              <p>Answers appear as you type. Try one of these.</p>
              <div class="chips">
                {way.examples.map((query) => (
                  <button
                    type="button"
                    key={query}
                    class="chip"
                    onClick={() => change({ query })}
                  >
                    {query}
                  </button>
                ))}
              </div>
            </div>
          )}
      </section>
      {settings}
    </div>
  );
}

export function Screen(): JSX.Element | null {
  const { value: search, set } = useKept("search", (): Search => ({ query: "", options: {} }));
  const lists = useSaved("list");
  useEffect(() => backstage.warmUp(), []);
  return search && lists ? <Finder search={search} set={set} lists={lists} /> : null;
}

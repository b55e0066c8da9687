/** Opening a game, and saying what it is read by. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GAME_NAMES } from "wordlink";
import { Fields } from "../../parts/fields.tsx";
import { DropZone } from "../../parts/files.tsx";
import { Icon } from "../../parts/icon.tsx";
import { ListChooser, READING } from "../../parts/lists.tsx";
import { Alert, Busy, Notices } from "../../parts/messages.tsx";
import type { Controls } from "../../parts/panel.ts";
import { RecentWork } from "../../parts/recent_work.tsx";
import { useKept, useSaved } from "../../storage/hooks.ts";
import type { ValueOf, Values } from "../../storage/records.ts";
import { type Problem, problemOf } from "../../work/problem.ts";
import { useWork } from "../../work/use_work.ts";
import { backstage } from "../backstage.ts";
import { Opener } from "../opener.tsx";
import {
  addressOf,
  handOver,
  listOf,
  Lobby,
  panelOf,
  RULES,
  type Settings,
  withListOf,
} from "../table.tsx";
import type { ReviewRequest } from "./jobs.ts";
import { Viewer } from "./viewer.tsx";

const usual = "Automatic";
const CONTROLS: Controls = {
  game: { ...RULES.game, choices: GAME_NAMES, usual },
  lang: { ...RULES.lang, usual },
};

type SavedReview = ValueOf<"review">;

const rulesIn = ({ game, lang }: Values): ReviewRequest["rules"] =>
  ({ game, lang }) as ReviewRequest["rules"];

interface OpeningProps {
  settings: Settings;
  begin(review: SavedReview): void;
  resume(key: string): void;
}

function Opening({ settings, begin, resume }: OpeningProps): JSX.Element {
  const earlier = useSaved("review");
  const [options, set] = useState<Values>({});
  const [problem, setProblem] = useState<Problem>();
  const rules = panelOf({ options, set }, "rules", CONTROLS);
  const open = (source: File | string): void =>
    void backstage.run("openGame", source, rulesIn(options)).then(
      (game) => begin({ ...game, options: withListOf(settings.options, options) }),
      (error) => setProblem(problemOf(error)),
    );
  return (
    <Lobby>
      <section class="card">
        <h2>Review a game</h2>
        <Opener
          label="Paste it here"
          help="A game in GCG, as Quackle, Macondo and Woogles save it, or a move on each line, such as 8F HELLO. Best moves need the racks, which only GCG has."
          problem={problem}
          panels={[rules]}
          open={open}
        />
        <Fields panel={rules} />
        <ListChooser
          panel={panelOf(settings, "reading", READING)}
          lists={settings.lists}
          takesDrops={false}
        />
      </section>
      <RecentWork
        heading="Earlier reviews"
        records={earlier}
        titleOf={({ title }) => title}
        resume={resume}
      />
      <DropZone what="a game" onFiles={([file]) => open(file)} />
    </Lobby>
  );
}

interface OpenedProps {
  saved: SavedReview;
  settings: Settings;
  save(review: SavedReview): void;
  leave(): void;
}

function Opened({ saved, settings, save, leave }: OpenedProps): JSX.Element {
  const { lists } = settings;
  const { text, options } = saved;
  const request = { text, rules: rulesIn(options), list: listOf(options, lists) };
  const key = JSON.stringify([options, !!request.list.file]);
  const work = useWork(
    async () => ({ request, review: await backstage.run("review", request) }),
    [text, key],
  );
  const choices = { options, set: (options: Values) => save({ ...saved, options }) };
  const rules = panelOf(choices, "rules", CONTROLS);
  const reading = panelOf(choices, "reading", READING, work.problem);
  const panels = [rules, reading];
  const inspect = (cgp: string): void => {
    settings.set(withListOf(options, settings.options));
    handOver("position", { cgp }, addressOf(""));
  };
  const card = (
    <section class="card" aria-label="The game">
      {work.problem?.option !== "list" && (
        <Alert problem={work.problem} panels={panels} retry={work.retry} />
      )}
      <Notices notices={work.value?.review.notices} panels={panels} />
      <Fields panel={rules} />
      <ListChooser panel={reading} lists={lists} />
      <button type="button" class="button" onClick={leave}>
        <Icon name="folder" />Open another game
      </button>
    </section>
  );
  const busy = work.isBusy && <Busy backstage={backstage} label="loading the words" />;
  if (!work.value || work.problem) return <Lobby>{work.problem && card}{busy}</Lobby>;
  return <Viewer {...work.value} inspect={inspect}>{card}{busy}</Viewer>;
}

export function ReviewPart({ settings }: { settings: Settings }): JSX.Element | null {
  const kept = useKept("review", () => null);
  if (kept.value === undefined) return null;
  if (!kept.value) return <Opening settings={settings} begin={kept.begin} resume={kept.turnTo} />;
  const leave = (): void => {
    document.querySelector("main")!.focus({ preventScroll: true });
    scrollTo(0, 0);
    history.replaceState(null, "", addressOf("review"));
    kept.turnTo("");
  };
  return <Opened saved={kept.value} settings={settings} save={kept.set} leave={leave} />;
}

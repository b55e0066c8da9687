/** Starting a game against the computer, or coming back to one. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PRACTICE_LEVELS, PRACTICE_SIDES, type PracticeOptions } from "wordlink";
import { Fields, Segments } from "../../parts/fields.tsx";
import { FileButton } from "../../parts/files.tsx";
import { ListChooser, READING } from "../../parts/lists.tsx";
import { Alert, Busy } from "../../parts/messages.tsx";
import { capitalised, listName } from "../../parts/names.ts";
import type { Controls } from "../../parts/panel.ts";
import { RecentWork } from "../../parts/recent_work.tsx";
import { useKept, useSaved } from "../../storage/hooks.ts";
import type { ValueOf, Values } from "../../storage/records.ts";
import { type Problem, problemOf } from "../../work/problem.ts";
import { backstage } from "../backstage.ts";
import { practiceTitle } from "../names.ts";
import { listOf, Lobby, panelOf, RULES, type Settings } from "../table.tsx";
import type { Scene } from "./jobs.ts";
import { MatchView } from "./match.tsx";

const LEVELS = Object.fromEntries(PRACTICE_LEVELS.map((level) => [level, capitalised(level)]));
const STYLES: Record<string, string> = {
  easy: "It plays everyday words, for small scores.",
  medium: "It plays everyday words, and plays them well.",
  hard: "It knows every word, and keeps good tiles.",
  expert: "It knows every word, and looks ahead.",
};

const CONTROLS: Controls = {
  game: RULES.game,
  first: {
    type: "choice",
    choices: PRACTICE_SIDES,
    nameOf: (side) => side === "you" ? "You" : "The computer",
    usual: "By lot",
    label: "Who starts",
    help: "",
  },
  lang: { ...RULES.lang, help: "Another language needs a word list of your own", isRare: true },
  seed: {
    type: "text",
    usual: "A new one each game",
    label: "Deal",
    help: "Any words. The same words give the same tiles",
    isRare: true,
  },
};

const recordOf = (
  { gcg, scores: [own, other], ending }: Scene,
  list: Values,
): ValueOf<"practice"> => ({ gcg, list, scores: [own, other], isOver: !!ending });

interface SetupProps {
  settings: Settings;
  start(game: ValueOf<"practice">): void;
  resume(key: string): void;
}

function Setup({ settings, start, resume }: SetupProps): JSX.Element {
  const { options, lists } = settings;
  const unfinished = useSaved("practice")?.filter(({ value }) => !value.isOver);
  const [refusal, setRefusal] = useState<{ of: Values; problem: Problem }>();
  const [isBusy, setIsBusy] = useState(false);
  const problem = refusal?.of === options ? refusal.problem : undefined;
  const [rules, reading] = [
    panelOf(settings, "rules", CONTROLS),
    panelOf(settings, "reading", READING),
  ];
  const level = String(options.level ?? PRACTICE_LEVELS[0]);
  const list = listOf(options, lists, options.lang as string | undefined);
  const begin = (opening: Promise<Scene>): void => {
    setIsBusy(true);
    opening.then(
      (scene) => start(recordOf(scene, { ...list.options, lang: scene.settings.lang })),
      (error) => (setRefusal({ of: options, problem: problemOf(error) }), setIsBusy(false)),
    );
  };
  const deal = (): void => {
    const { game, lang, first, seed } = options;
    const chosen = {
      level,
      game,
      lang,
      first,
      seed,
      list: options.list && listName(`${options.list}`),
    };
    begin(backstage.run("deal", list, chosen as PracticeOptions));
  };
  return (
    <Lobby>
      <RecentWork heading="Carry on" records={unfinished} titleOf={practiceTitle} resume={resume} />
      <section class="card">
        <h2>Play the computer</h2>
        <div class="field">
          <Segments
            label="Level"
            choices={LEVELS}
            value={level}
            set={(level) => rules.set("level", level)}
          />
          <small>{STYLES[level]}</small>
        </div>
        <Fields panel={rules} />
        <ListChooser panel={reading} lists={lists} />
        <Alert problem={problem} panels={[rules, reading]} />
        <button type="button" class="button primary large" onClick={deal}>Start</button>
      </section>
      <FileButton
        label="Carry on from a file"
        onFiles={([file]) => begin(backstage.run("carryOn", file, list))}
      />
      {isBusy && <Busy backstage={backstage} label="loading the words" />}
    </Lobby>
  );
}

export function PracticePart({ settings }: { settings: Settings }): JSX.Element | null {
  const kept = useKept("practice", () => null);
  const saved = kept.value;
  if (saved === undefined) return null;
  if (!saved) return <Setup settings={settings} start={kept.begin} resume={kept.turnTo} />;
  // The button that was pressed goes with the game, and the focus would fall to the body.
  const leave = (): void => {
    document.querySelector("main")!.focus({ preventScroll: true });
    scrollTo(0, 0);
    kept.turnTo("");
  };
  const list = listOf(saved.list, settings.lists, saved.list.lang as string | undefined);
  return (
    <MatchView
      match={{ gcg: saved.gcg, list }}
      lists={settings.lists}
      save={(scene) => kept.set(recordOf(scene, saved.list))}
      setList={(list) => kept.set({ ...saved, list })}
      leave={leave}
    />
  );
}

/** Who plays, on which words, and by which rules. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FAMILY_RULES, freshSeed, LINK_LEVELS, MAX_PEOPLE } from "wordlink";
import { Fields, Segments } from "../parts/fields.tsx";
import { Icon } from "../parts/icon.tsx";
import { LANGUAGE, ListChooser, READING } from "../parts/lists.tsx";
import { Alert, Busy, Notices } from "../parts/messages.tsx";
import { capitalised, gameTitle } from "../parts/names.ts";
import { Page } from "../parts/page.tsx";
import { type Controls, focusSoon, type Panel, withValue } from "../parts/panel.ts";
import { RecentWork } from "../parts/recent_work.tsx";
import { useKept, useSaved } from "../storage/hooks.ts";
import type { SavedFile, SavedGame, Setup, Values } from "../storage/records.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { useWork } from "../work/use_work.ts";
import { backstage } from "./backstage.ts";
import { gameSetupOf, seatsOf } from "./seats.ts";

const MODES = { alone: "Against the computer", together: "Pass it round" };
const LEVELS = Object.fromEntries(LINK_LEVELS.map((level) => [level, capitalised(level)]));
const STYLES = { family: "Family", classic: "Sudden death" };
const FAMILY = { lives: FAMILY_RULES.lives, points: FAMILY_RULES.points };

const number = (label: string, usual: string, help = ""): Controls[string] => ({
  type: "number",
  least: 1,
  label,
  usual,
  help,
  isRare: true,
});

const RULES: Controls = {
  lives: number("Lives", "1"),
  points: number("Points to win", "No points"),
  clock: number("Seconds for a turn", "No clock"),
  minLength: number("Shortest word", "Any"),
  link: number("Letters that link", "1"),
  lang: { ...LANGUAGE, help: "" },
  after: {
    type: "text",
    label: "Carry on from these words",
    usual: "apple, egg",
    help: "",
    isRare: true,
  },
  computerOpens: { type: "switch", label: "The computer goes first", help: "", isRare: true },
};

const blank = (): Setup => ({ names: ["", ""], options: { ...FAMILY } });

function ruleText({ lives = 1, points }: Values): string {
  const slip = Number(lives) > 1 ? `You have ${lives} lives.` : "One wrong word, and you are out.";
  return `${slip} ${
    points ? `Each letter scores a point, and the game is to ${points}.` : "The last one in wins."
  }`;
}

/** What a message about the names calls them. It leads to the first. */
const NAMES: Controls = { names: { type: "text", label: "The list of players", help: "" } };
const nameId = (seat: number): string => `players-names${seat || ""}`;

const COMPUTER: Controls = {
  withComputer: { type: "switch", label: "The computer plays too", help: "" },
};

interface PartProps {
  setup: Setup;
  change(change: Partial<Setup>): void;
}

function Names({ setup: { names, headStarts }, change }: PartProps): JSX.Element {
  const set = (names: string[]): void => change({ names });
  const remove = (i: number): void => {
    change({ names: names.toSpliced(i, 1), headStarts: headStarts?.toSpliced(i, 1) });
    focusSoon("add-player");
  };
  return (
    <div class="names">
      {names.map((name, i) => (
        <div key={i} class="row unbroken">
          <input
            type="text"
            dir="auto"
            id={nameId(i)}
            maxLength={20}
            aria-label={`Name of player ${i + 1}`}
            placeholder={`Player ${i + 1}`}
            value={name}
            onInput={(e) => set(names.with(i, e.currentTarget.value))}
          />
          {names.length > 2 && (
            <button
              type="button"
              class="icon-button"
              aria-label={`Remove player ${i + 1}`}
              onClick={() => remove(i)}
            >
              <Icon name="close" />
            </button>
          )}
        </div>
      ))}
      {names.length < MAX_PEOPLE && (
        <button
          type="button"
          id="add-player"
          class="button quiet"
          onClick={() => (set([...names, ""]), focusSoon(nameId(names.length)))}
        >
          <Icon name="plus" />Add a player
        </button>
      )}
    </div>
  );
}

function HeadStarts({ setup, change }: PartProps): JSX.Element {
  const seats = seatsOf(setup);
  const panel: Panel = {
    id: "head-starts",
    controls: Object.fromEntries(
      seats.map(({ name }, seat) => [seat, { ...number(name, "0 points"), least: 0 }]),
    ),
    values: Object.fromEntries(seats.map(({ headStart }, seat) => [seat, headStart])),
    set: (seat, points) => change(seats[Number(seat)].withHeadStart(points as number | undefined)),
  };
  return <Fields panel={panel} more="Head starts" />;
}

interface SetupProps {
  lists: readonly SavedFile[];
  start(game: SavedGame): void;
  resume(key: string): void;
}

export function SetupScreen({ lists, start, resume }: SetupProps): JSX.Element | null {
  const { value: setup, set } = useKept("setup", blank);
  const unfinished = useSaved("game")?.filter(({ value }) => !value.isOver);
  const [refusal, setRefusal] = useState<Problem>();
  const file = lists.find(({ key }) => key === setup?.options.list);
  const list = useWork(setup && (() => backstage.run("prepare", setup, file)), [
    setup?.options,
    file?.key,
  ]);
  if (!setup) return null;
  const { options } = setup;
  const change = (change: Partial<Setup>): void => {
    setRefusal(undefined);
    set({ ...setup, ...change });
  };
  const problem = refusal ?? list.problem;
  const panel = (id: string, controls: Controls): Panel => (
    {
      id,
      controls,
      problem,
      values: options,
      set: (name, value) => change({ options: withValue(options, name, value) }),
    }
  );
  const hasComputer = !options.isTogether || !!options.withComputer;
  const { computerOpens: _computerOpens, ...ofPeople } = RULES;
  const [rules, reading] = [
    panel("rules", hasComputer ? RULES : ofPeople),
    panel("reading", READING),
  ];
  const style = options.lives === FAMILY.lives && options.points === FAMILY.points
    ? "family"
    : options.lives ?? options.points
    ? undefined
    : "classic";
  const begin = async (): Promise<void> => {
    try {
      start(await backstage.run("start", gameSetupOf(setup), freshSeed(), file));
    } catch (error) {
      setRefusal(problemOf(error));
      // The button stays in sight while the card scrolls, so the reason may be far from it.
      requestAnimationFrame(() =>
        document.querySelector(".card .alert")?.scrollIntoView({ block: "center" })
      );
    }
  };
  const isBesideControl = [
    "list",
    "names",
    ...Object.keys(RULES),
    ...file ? Object.keys(READING) : [],
  ]
    .includes(problem?.option ?? "");
  return (
    <Page
      title="Word Link"
      lead="Each word starts with the last letter of the one before, and no word is used twice."
    >
      <RecentWork heading="Carry on" records={unfinished} titleOf={gameTitle} resume={resume} />
      <section class="card">
        <h2>New game</h2>
        <Segments
          label="Players"
          choices={MODES}
          value={options.isTogether ? "together" : "alone"}
          set={(mode) => rules.set("isTogether", mode === "together" || undefined)}
        />
        {options.isTogether && (
          <>
            <Names setup={setup} change={change} />
            {problem?.option === "names" && (
              <Alert problem={problem} panels={[panel("players", NAMES)]} />
            )}
            <Fields panel={panel("players", COMPUTER)} />
          </>
        )}
        <div class="fields wide">
          {hasComputer && (
            <div class="field">
              <b>Level</b>
              <Segments
                label="Level"
                choices={LEVELS}
                value={String(options.level ?? LINK_LEVELS[0])}
                set={(level) => rules.set("level", level)}
              />
            </div>
          )}
          <div class="field">
            <b>Rules</b>
            <Segments
              label="Rules"
              choices={STYLES}
              value={style}
              set={(style) =>
                change({
                  options: {
                    ...options,
                    lives: undefined,
                    points: undefined,
                    ...style === "family" && FAMILY,
                  },
                })}
            />
          </div>
        </div>
        <p class="soft">{ruleText(options)}</p>
        <ListChooser panel={reading} lists={lists} />
        <Notices notices={list.problem ? [] : list.value} panels={[rules, reading]} isQuiet />
        {options.points !== undefined && <HeadStarts setup={setup} change={change} />}
        <Fields panel={rules} panels={[rules, reading]} more="House rules" />
        {!isBesideControl && (
          <Alert problem={problem} panels={[rules, reading]} retry={list.retry} />
        )}
        {list.isBusy && <Busy backstage={backstage} label="loading the words" />}
        <button type="button" class="button primary large" onClick={begin}>Play</button>
      </section>
    </Page>
  );
}

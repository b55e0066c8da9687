/** What the screen's three parts share: their layout, the word list and the choice of rules. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { GAME_NAMES, gameBag, LANGUAGE_CODES, type LanguageCode } from "wordlink";
import { READING } from "../parts/lists.tsx";
import { GAME_TITLES, languageName } from "../parts/names.ts";
import { type Controls, type Panel, withValue } from "../parts/panel.ts";
import type { RecordKind, SavedFile, ValueOf, Values } from "../storage/records.ts";
import { store } from "../storage/store.ts";
import type { ListChoice } from "../work/lists.ts";
import type { Problem } from "../work/problem.ts";

/** By the end of their addresses. */
const PARTS = { "": "Position", practice: "Practice", review: "Review" };
export type PartName = keyof typeof PARTS;

/** A review's address may end in a turn. */
export const addressOf = (part: PartName, turn?: number): string =>
  ["#/board", part, turn].filter(Boolean).join("/");

export const turnInAddress = (): number => Number.parseInt(location.hash.split("/")[3]) || 1;

export function partInAddress(): PartName {
  const [, , part] = location.hash.split("/");
  return Object.hasOwn(PARTS, part) ? part as PartName : "";
}

/** Opens some work in another part. It is saved once, however often that is done. */
export async function handOver<Kind extends RecordKind>(
  kind: Kind,
  work: ValueOf<Kind>,
  address: string,
): Promise<void> {
  const same = (await store.all(kind)).find(({ value }) =>
    JSON.stringify(value) === JSON.stringify(work)
  );
  if (same) store.show(kind, same.key);
  else store.begin(kind, work);
  location.hash = address;
}

/** A short screen gives up the bar at first, to show what is under the board. */
export function useInSight(selector: string): void {
  useEffect(() => {
    for (const part of [".cloth", selector]) {
      document.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
  }, []);
}

function Parts(): JSX.Element {
  return (
    <nav class="segments" aria-label="Parts of Board">
      {(Object.keys(PARTS) as PartName[]).map((part) => (
        <a
          key={part}
          href={addressOf(part)}
          aria-current={part === partInAddress() ? "page" : undefined}
        >
          {PARTS[part]}
        </a>
      ))}
    </nav>
  );
}

interface TableProps {
  /** Over the board on a phone. */
  head?: ComponentChildren;
  board: ComponentChildren;
  /** Under it on a phone. */
  children: ComponentChildren;
}

/** A board, with all else beside it where there is room. */
export function Table({ head, board, children }: TableProps): JSX.Element {
  return (
    <div class="table">
      <header>
        <h1 class="unseen">Board</h1>
        <Parts />
        {head}
      </header>
      <div class="cloth">{board}</div>
      <div class="side">{children}</div>
    </div>
  );
}

/** A part that has no board to show yet. */
export function Lobby({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="table lobby">
      <header>
        <h1 class="unseen">Board</h1>
        <Parts />
      </header>
      {children}
    </div>
  );
}

interface ScorelineProps {
  sides: { name: string; score: number; isToMove: boolean }[];
  /** What stands between the two. */
  middle: string;
}

export function Scoreline({ sides, middle }: ScorelineProps): JSX.Element {
  const [left, right] = sides.map(({ name, score, isToMove }) => (
    <p key={name} class={isToMove ? "to-move" : undefined}>
      <bdi>{name}</bdi> <b>{score}</b>
    </p>
  ));
  return (
    <div class="scoreline">
      {left}
      <small>{middle}</small>
      {right}
    </div>
  );
}

/** What a person has chosen for every part: the word list, and how a new game is set up. */
export interface Settings {
  options: Values;
  set(options: Values): void;
  lists: readonly SavedFile[];
}

export function panelOf(
  { options, set }: Pick<Settings, "options" | "set">,
  id: string,
  controls: Controls,
  problem?: Problem,
): Panel {
  return {
    id,
    controls,
    problem,
    values: options,
    set: (name, value) => set(withValue(options, name, value)),
  };
}

const isOfList = ([name]: [string, unknown]): boolean => name === "list" || name in READING;

/** Some options, with the choice of a list and of how it is read taken from others. */
export const withListOf = (source: Values, options: Values = {}): Values =>
  Object.fromEntries([
    ...Object.entries(options).filter((option) => !isOfList(option)),
    ...Object.entries(source).filter(isOfList),
  ]);

/** The list that some options name, read as the language of the tiles. */
export function listOf(options: Values, lists: readonly SavedFile[], lang?: string): ListChoice {
  return {
    options: { ...withListOf(options), lang },
    file: lists.find(({ key }) => key === options.list),
  };
}

function hasTiles(lang: LanguageCode): boolean {
  try {
    return !!gameBag({ lang });
  } catch {
    return false;
  }
}

export const RULES = {
  game: {
    type: "choice",
    choices: GAME_NAMES.slice(1),
    nameOf: (name) => GAME_TITLES[name],
    usual: GAME_TITLES.standard,
    label: "Game",
    help: "",
  },
  lang: {
    type: "choice",
    choices: LANGUAGE_CODES.filter((lang) => lang !== "en" && hasTiles(lang)),
    nameOf: languageName,
    usual: languageName("en"),
    label: "Tiles",
    help: "",
  },
} satisfies Controls;

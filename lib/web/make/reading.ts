/** The worker's first step: from what a person gave to lists, and to the table that shows them. */
import {
  type Activity,
  crosswordIn,
  type GroupedList,
  type KindName,
  type ReadOptions,
  readWordList,
  storedPuzzlesIn,
  titleOfFile,
  WordlinkError,
} from "wordlink";
import { listName } from "../parts/names.ts";
import type { Draft, SavedFile, Table } from "../storage/records.ts";
import { readTheme } from "wordlink/themes";
import { noticesOf, readFile, readingOf } from "../work/lists.ts";
import type { Problem } from "../work/problem.ts";
import { keepingLatest } from "../work/serve.ts";

/** Past this many entries, a list is a dictionary to draw from, and only its start is shown. */
const MOST_CORRECTED = 20_000;
const MOST_SHOWN = 100;

/** All that the worker needs. `files` has the record of each list that the draft names. */
export interface Order {
  draft: Draft;
  files: SavedFile[];
  /** The lists that newspaper grids are filled from. */
  fillLists?: SavedFile[];
  font?: SavedFile;
  picture?: SavedFile;
}

/** What was read, as the page shows it. */
export interface Reading {
  table: Table;
  /** How many words there are, which is more than the table has if the list is very long. */
  size: number;
  isWhole: boolean;
  notices: Problem[];
  /** How many finished puzzles were opened in place of a list. */
  storedCount?: number;
  storedKinds?: KindName[];
  hasStoredLevels?: boolean;
}

interface Read extends Reading {
  lists: GroupedList[];
  stored?: Activity[];
  /** The author that a crossword's file names. */
  byline?: string;
}

/** A corrected table, as a list that the command reads too. */
export function tableText(table: Table): string {
  const groups = table.map(({ title, words }) => ({
    title: title.trim() || undefined,
    words: words.filter(({ word }) => word.trim()).map(({ word, clue }) => ({
      word,
      clue: clue.trim() || undefined,
    })),
  }));
  return JSON.stringify(groups.filter(({ words }) => words.length > 0));
}

export function optionsForReading({ options, corrected, source }: Draft): ReadOptions {
  const { lang, encoding, sheet, ...ofText } = readingOf(options);
  if (corrected || source === "themes") return { lang };
  return source === "text" ? { lang, ...ofText } : { lang, encoding, sheet, ...ofText };
}

export function listFiles({ draft, files }: Order): SavedFile[] {
  return draft.files.map((key) => {
    const file = files.find((file) => file.key === key);
    if (file) return file;
    throw new WordlinkError(`${listName(key)} is no longer in this browser. Open it again.`);
  });
}

/** Finished puzzles, opened in place of a list. */
type Stored = Pick<Read, "stored" | "byline" | "notices">;

async function puzzlesIn(content: Blob, name: string): Promise<Stored | undefined> {
  const opened = await crosswordIn(await content.arrayBuffer(), name);
  if (!opened) {
    const stored = storedPuzzlesIn(await content.text());
    return stored && { stored, notices: [] };
  }
  const notices = opened.notices.map(({ wording }) => ({ wording }));
  return { stored: [opened.puzzle], byline: opened.byline, notices };
}

async function storedIn(order: Order): Promise<Stored | undefined> {
  const { source, text, corrected } = order.draft;
  if (corrected || source === "themes") return undefined;
  if (source === "text") return await puzzlesIn(new Blob([text]), "");
  const files = listFiles(order).map(({ value }) => value);
  if (files.length === 1 && /\.(jsonl?|i?puz)$/i.test(files[0].name)) {
    return await puzzlesIn(files[0].content, files[0].name);
  }
}

async function listsOf(order: Order): Promise<{ list: GroupedList; notices: Problem[] }[]> {
  const { draft } = order;
  const options = { ...optionsForReading(draft), forPuzzle: true, clues: !!draft.options.clues };
  if (draft.corrected) {
    return [{
      list: await readWordList(tableText(draft.corrected), { ...options, name: "Your list" }),
      notices: [],
    }];
  }
  if (draft.source === "themes") {
    const themes = await Promise.all(draft.themes.map((name) => readTheme(name, { clues: true })));
    return themes.map((theme) => ({ list: { ...theme, isVerbatim: true }, notices: [] }));
  }
  const lists = draft.source === "text"
    ? [await readWordList(draft.text, { ...options, name: "Your list" })]
    : await Promise.all(
      listFiles(order).map(async (file) => ({
        ...await readFile(file, options),
        fileName: file.value.name,
      })),
    );
  return lists.map((list) => ({ list, notices: noticesOf(list, options.lang) }));
}

function tableOf(lists: readonly GroupedList[], { lang }: ReadOptions): Omit<Reading, "notices"> {
  let size = 0;
  const table = lists.flatMap(({ groups, fileName }) =>
    groups.map(({ title = fileName ? titleOfFile(fileName, lang) : "", entries }) => {
      const words: Table[number]["words"] = [];
      for (const { word, definition = "" } of entries) {
        if (size++ < MOST_CORRECTED || words.length < MOST_SHOWN) {
          words.push({ word, clue: definition });
        }
      }
      return { title, words };
    })
  );
  const isWhole = size <= MOST_CORRECTED;
  return {
    size,
    isWhole,
    table: isWhole
      ? table
      : table.map(({ title, words }) => ({ title, words: words.slice(0, MOST_SHOWN) })),
  };
}

/** What a reading depends on. */
export function readingKey({ draft, files }: Order): unknown[] {
  const { source, corrected, options } = draft;
  return [
    corrected ?? [source, draft[source]],
    optionsForReading(draft),
    options.clues,
    files.map(({ key }) => key),
  ];
}

export const read = keepingLatest(readingKey, async (order: Order): Promise<Read> => {
  const opened = await storedIn(order);
  if (opened?.stored) {
    const { stored } = opened;
    return {
      ...opened,
      storedCount: stored.length,
      storedKinds: [...new Set(stored.map(({ kind }) => kind))],
      hasStoredLevels: stored.some(({ level }) => level),
      lists: [],
      table: [],
      size: 0,
      isWhole: false,
    };
  }
  const all = await listsOf(order);
  const lists = all.map(({ list }) => list);
  return {
    lists,
    notices: all.flatMap(({ notices }) => notices),
    ...tableOf(lists, optionsForReading(order.draft)),
  };
});

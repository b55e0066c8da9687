/** What the app calls things. */
import type { Draft, SavedFile, SavedGame, SavedGrid } from "../storage/records.ts";

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const themeName = (name: string): string =>
  capitalised(name.replace(/^us-/, "US-").replaceAll("-", " "));

/** `key` is a theme's name, or the key of a person's own list. */
export const listName = (key: string): string => key.split("/")[1] ?? themeName(key);

export const GAME_TITLES: Record<string, string> = {
  standard: "Scrabble",
  wwf: "Words With Friends",
};

export const languageName = (code: string): string =>
  new Intl.DisplayNames("en", { type: "language" }).of(code)!;

export const dateText = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A file's name that is safe on any system. */
export function fileNameOf(title: string, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["puzzle"];
  return `${[...words.join("-")].slice(0, 50).join("")}.${ending}`;
}

export function draftTitle(
  { options, source, ...draft }: Draft,
  lists: readonly SavedFile[],
): string {
  const names = {
    text: () => [/[^\s#].{0,60}/.exec(draft.text)?.[0] ?? ""],
    themes: () => draft.themes.map(themeName),
    files: () =>
      lists.filter(({ key }) => draft.files.includes(key)).map(({ value }) => value.name),
  };
  const isDense = Object.values(draft.kindOptions).some(({ dense }) => dense);
  return String(options.bookTitle ?? options.title ?? names[source]().join(", ")) ||
    (isDense ? "Newspaper grid" : "Empty");
}

export function gridTitle({ kept, options }: SavedGrid): string {
  const [longest] = kept.flatMap((row) => row.join("").split(/[#.]/)).sort((a, b) =>
    b.length - a.length
  );
  return String(options.title ?? `${kept[0].length} × ${kept.length}${longest && `: ${longest}`}`);
}

export function gameTitle({ setup: { names }, turns, isOver }: SavedGame): string {
  const words = counted(turns.filter(({ word, fault }) => word && !fault).length, "word");
  return `${new Intl.ListFormat("en").format(names.map(capitalised))}: ${words}${
    isOver ? ", finished" : ""
  }`;
}

import { readWordList } from "../../mod.ts";

export const FARM = ["cow", "goat", "sheep", "horse"];
export const SEA = ["crab", "whale", "squid", "seal"];

/** A list's groups on one line: `Farm: cow=moos goat | Sea: crab`, with `_` for a word's spaces. */
export function outline(list) {
  const shown = ({ word, definition }) =>
    (definition ? `${word}=${definition}` : word).replaceAll(" ", "_");
  return list.groups.map(({ title, entries }) =>
    [...title ? [`${title}:`] : [], ...Array.from(entries, shown)].join(" ")
  ).join(" | ");
}

export const outlineOf = async (source, options?) => outline(await readWordList(source, options));

export const wordsOf = async (source, options?) =>
  Array.from((await readWordList(source, options)).entries, ({ word }) => word);

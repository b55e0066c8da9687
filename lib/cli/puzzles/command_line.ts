/**
 * Writes out the command that makes some puzzles, for a front end that made them in another way.
 *
 * @module
 */
import type { KindName } from "../../puzzle/kinds.ts";
import type { Size } from "../../puzzle/letter_puzzle.ts";
import { flagName, shellPath, shellWord } from "../flag_wording.ts";

/** What a flag is given. For a flag that names a file, `text` is what the file holds. */
export type FlagValue = string | number | boolean | readonly string[] | Size | { text: string };

/** By the names of their flags, written as `largePrint` is. */
export type FlagValues = Readonly<Record<string, FlagValue | undefined>>;

/** One run of the command. */
export interface PuzzleRun {
  /** Which command. */
  kind: KindName | "packet";
  /** The paths of the lists, or the text of one. */
  lists?: readonly string[] | { text: string };
  /** A file of finished puzzles, in place of any list. */
  stored?: string;
  /** By the names of their flags, written as `largePrint` is. */
  options: FlagValues;
}

const CROSSING = ["allowMissing", "attempts", "effort"];
/** The settings of each kind that `packet` has flags for. Kinds that share a flag share its value. */
const PACKET_SETTINGS: Partial<Record<string, readonly string[]>> = {
  wordsearch: ["size", "shape", "message", "directions", "overlap", "attempts", "effort"],
  crossword: CROSSING,
  "fill-in": CROSSING,
};

/**
 * The options of `packet` that give each kind these settings and no others, if there are any.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { packetOptions } from "wordlink/command";
 *
 * assert.deepEqual(packetOptions({ wordsearch: { size: 12 }, crossword: {} }), { size: 12 });
 * assert.equal(packetOptions({ wordsearch: {}, crossword: { size: 12 } }), undefined);
 * ```
 */
export function packetOptions(
  settings: Partial<Record<KindName, FlagValues>>,
): FlagValues | undefined {
  const options: FlagValues = Object.assign({}, ...Object.values(settings));
  const isExact = Object.entries(settings).every(([kind, own]) =>
    Object.keys(options).every((name) =>
      own[name] === (PACKET_SETTINGS[kind]?.includes(name) ? options[name] : undefined)
    )
  );
  return isExact ? options : undefined;
}

/** Its mark is quoted, so nothing in it is expanded, and is no line of the text. */
function hereDocument(text: string): string {
  const lines = new Set(text.split(/\r\n?|\n/));
  let mark = "END";
  for (let n = 2; lines.has(mark); n++) mark = `END${n}`;
  return `<<'${mark}'\n${text.replace(/\n$/, "")}\n${mark}`;
}

function flagText(name: string, value: Exclude<FlagValue, { text: string }>): string {
  const flag = `--${flagName(name)}`;
  if (name === "header") return `${flag} ${value ? "yes" : "no"}`;
  if (name === "contents") return value ? "" : "--no-contents";
  if (typeof value === "boolean") return value ? flag : "";
  const isSize = typeof value === "object" && "width" in value;
  const text = isSize ? `${value.width}x${value.height}` : String(value);
  return `${flag}${text.startsWith("-") ? "=" : " "}${shellWord(text)}`;
}

/**
 * The lines to paste into a POSIX shell. Whatever a list or a title holds stays text.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { puzzleCommand } from "wordlink/command";
 *
 * assert.equal(
 *   puzzleCommand({ kind: "crossword", lists: ["week 6.csv"], options: { largePrint: true } }),
 *   "wordlink crossword 'week 6.csv' --large-print",
 * );
 * ```
 */
export function puzzleCommand({ kind, lists = [], stored, options }: PuzzleRun): string {
  const written: string[] = [];
  const flags = Object.entries(options).map(([name, value]) => {
    // A fill-in prints no clues, and its command refuses to be asked for them.
    if (value === undefined || (name === "clues" && options.fillIn)) return "";
    if (typeof value !== "object" || !("text" in value)) return flagText(name, value);
    const path = `wordlink-${flagName(name)}.txt`;
    written.push(`cat > ${path} ${hereDocument(value.text)}`);
    return flagText(name, path);
  });
  const call = [
    `wordlink ${kind}`,
    ..."text" in lists ? ["-"] : lists.map(shellPath),
    stored && `${kind === "wordsearch" ? "--solve" : "--from"} ${shellPath(stored)}`,
    ...flags,
    "text" in lists && hereDocument(lists.text),
  ];
  return [...written, call.filter(Boolean).join(" ")].join("\n");
}

import { refusal, WordlinkError } from "../base/errors.ts";
import { MAX_PACKED_BYTES } from "../base/limits.ts";
import { packText, unpackText } from "../base/packing.ts";
import { LANGUAGE_CODES } from "../text/languages.ts";
import { isPlayable, type Puzzle, puzzleFromJSON } from "./kinds.ts";
import type { RenderOptions } from "./render/options.ts";
import { paperSize } from "./render/paper.ts";

const VERSION = 1;

const isSwitch = (value: unknown): boolean => typeof value === "boolean";

/** The options that travel with a puzzle, and what each may be. */
const CARRIED = {
  clues: isSwitch,
  keepOrder: isSwitch,
  largePrint: isSwitch,
  worksheet: isSwitch,
  wordBank: isSwitch,
  byline: (value) => typeof value === "string",
  case: (value) => value === "upper" || value === "lower",
  lang: (value) => LANGUAGE_CODES.some((code) => code === value),
  page: (value) => typeof value === "string" && !!paperSize(value),
} satisfies Partial<Record<keyof RenderOptions, (value: unknown) => boolean>>;

/** A puzzle, and how it is to be shown. */
export interface UnpackedPuzzle {
  /** Checked as stored JSON is. */
  puzzle: Puzzle;
  /** For `renderHtml`. */
  options: RenderOptions;
}

function carried(options: object): RenderOptions {
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) =>
      Object.hasOwn(CARRIED, name) && CARRIED[name as keyof typeof CARRIED](value)
    ),
  );
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_PACKED_BYTES) return;
  throw refusal("over-limit", "This puzzle is over the limit of 1 MiB for a link.");
}

/**
 * A whole puzzle as a short text that can follow the `#` of a link. Every later release opens it.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeWordSearch, packPuzzle, unpackPuzzle } from "wordlink";
 *
 * const puzzle = makeWordSearch(["cat", "dog"]);
 * const packed = await packPuzzle(puzzle, { case: "lower" });
 * assert.match(packed, /^1\.[\w-]+$/);
 * assert.deepEqual(await unpackPuzzle(packed), { puzzle, options: { case: "lower" } });
 * ```
 *
 * @throws {WordlinkError} If its JSON is over 1 MiB.
 */
export async function packPuzzle(puzzle: Puzzle, options: RenderOptions = {}): Promise<string> {
  const json = JSON.stringify({ puzzle, options: carried(options) });
  return `${VERSION}.${await packText(json, checkSize)}`;
}

/**
 * Opens what `packPuzzle` made.
 *
 * @throws {WordlinkError} If it is damaged, of a later version, over 1 MiB, or not a sound puzzle.
 */
export async function unpackPuzzle(packed: string): Promise<UnpackedPuzzle> {
  const [, version, body] = /^(\d+)\.(.*)$/s.exec(packed) ?? [];
  if (version === undefined) throw refusal("bad-puzzle", "This link holds no puzzle.");
  if (Number(version) > VERSION) {
    throw refusal("bad-puzzle", "This link was made by a later version of wordlink.");
  }
  const json = await unpackText(body, checkSize).then(JSON.parse).catch((error) => {
    if (error instanceof WordlinkError) throw error;
    throw refusal("bad-puzzle", "This link is damaged or cut short. Copy the whole of it again.");
  });
  const puzzle = puzzleFromJSON(json?.puzzle);
  if (!isPlayable(puzzle)) throw refusal("bad-puzzle", "This link's puzzle is only for paper.");
  return { puzzle, options: carried(Object(json.options)) };
}

import { unlessRefused } from "../../base/errors.ts";
import {
  type LoadedList,
  loadedList,
  type ParsedList,
  type ReadOptions,
  type ScoredList,
} from "../word_list.ts";
import { parseList } from "./reader.ts";

/** What a line with no score counts as: a word that is fair, by the custom of such lists. */
const USUAL_SCORE = 50;
const SCORE = /^[-+]?\d+([.,]\d+)?(e[-+]?\d+)?$/i;
/** The columns in which scores are sought. */
const COLUMNS = ["score", 2, 3];

/** The list with its scores, if one of its columns is mostly numbers. To find them, it is read with that column for its clues. */
export async function withScores(parsed: ParsedList): Promise<LoadedList & ScoredList> {
  const list = loadedList(parsed);
  const { count } = parsed.entries;
  for (const clueColumn of parsed.form === "plain" ? [] : COLUMNS) {
    const again = await unlessRefused(() =>
      parseList(parsed.source, { ...parsed.options, clueColumn })
    );
    if (again?.entries.count !== count) continue;
    const cells = Array.from(
      { length: count },
      (_, id) => again.entries.definition(id)?.normalize("NFKC") ?? "",
    );
    const given = cells.filter(Boolean);
    if (given.filter((cell) => SCORE.test(cell)).length <= given.length / 2) continue;
    return {
      ...list,
      scores: cells.map((cell) => SCORE.test(cell) ? Number(cell.replace(",", ".")) : USUAL_SCORE),
    };
  }
  return list;
}

/**
 * As `readWordList`, with the `scores` of a setter's list.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { readScoredList } from "wordlink";
 *
 * assert.deepEqual((await readScoredList("APPLE;50\nETUI;25\nJAZZ;70")).scores, [50, 25, 70]);
 * ```
 */
export async function readScoredList(
  source: Uint8Array | string,
  options: ReadOptions = {},
): Promise<LoadedList & ScoredList> {
  return await withScores(await parseList(source, { forPuzzle: true, ...options }));
}

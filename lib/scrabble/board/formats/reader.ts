import { refusal, WordlinkError } from "../../../base/errors.ts";
import { MAX_BOARD_FILE_BYTES, MAX_GAME_BYTES } from "../../../base/limits.ts";
import type { Notice } from "../../../base/notices.ts";
import type { BoardPosition } from "../position.ts";
import type { GameRecord } from "../review.ts";
import type { BoardReadOptions } from "../rules.ts";
import { parseCgp } from "./cgp.ts";
import { parseGcg } from "./gcg.ts";
import { parseGrid } from "./grid_reader.ts";
import { eachLine, isCgp, isEntry, isFiller, isGcg, type NumberedLine } from "./lines.ts";
import { isMoveList, parseMoveList } from "./move_list.ts";

/** A form of text that holds positions. Later releases may add some. */
export type BoardFormat = "grid" | "cgp" | "gcg" | "moves";

/** A position of a text, or the reason why it could not be read. */
export type BoardReading =
  & {
    /** The form that the text was taken for. */
    format: BoardFormat;
    /** In CGP, the position's line, from 1. */
    line?: number;
    /** Whether the text has other positions. */
    isOfMany: boolean;
    /** What was assumed or not obeyed. One may explain the error. */
    notices: Notice[];
  }
  & (
    | {
      /** For a game, its last. Its `rules` are those that were chosen. */
      position: BoardPosition;
      /** For GCG and a file of moves. */
      game?: GameRecord;
      error?: undefined;
    }
    | { position?: undefined; game?: undefined; error: WordlinkError }
  );

/** Lines of CGP may have one line above them, as a title. */
function* cgpLines(text: string): Generator<NumberedLine> {
  let titles = 0;
  let hasStarted = false;
  for (const line of eachLine(text)) {
    if (isFiller(line.text)) continue;
    hasStarted ||= isCgp(line.text);
    if (!hasStarted && ++titles > 1) return;
    if (hasStarted && isEntry(line.text)) yield line;
  }
}

function formatOf(text: string): BoardFormat {
  // Only CGP may be longer, and the other readers refuse it.
  const head = text.slice(0, MAX_GAME_BYTES);
  for (const line of eachLine(head)) if (isGcg(line.text)) return "gcg";
  if (!cgpLines(head).next().done) return "cgp";
  return head === text && isMoveList(text) ? "moves" : "grid";
}

/** Tells a text's form. CGP has a position in each of its `lines`, without comments and a title. */
export function detectBoardFormat(
  text: string,
): { format: Exclude<BoardFormat, "cgp"> } | { format: "cgp"; lines: NumberedLine[] } {
  const format = formatOf(text);
  return format === "cgp" ? { format, lines: [...cgpLines(text)] } : { format };
}

/**
 * Reads a grid, a GCG game or a file of moves, which give one reading, or lines of CGP, which give
 * one each as they are asked for. Pass as options only the rules that the user gave outright: the
 * text decides the rest.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { readBoards } from "wordlink";
 *
 * const [moves] = readBoards("8F HELLO\nF8 HAT\nRack: abc");
 * assert.deepEqual([moves.game?.turns.length, moves.position?.rack], [2, "ABC"]);
 *
 * const cgp = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 DHNU/ 0/0 0 ld german; bb 40;";
 * const [{ position, notices }] = readBoards(cgp, { bonus: 30 });
 * assert.deepEqual([position?.rules.lang, position?.rules.bonus], ["de", 30]);
 * assert.equal(notices[0].code, "ignored-rule");
 * ```
 *
 * @throws {WordlinkError} If the text is over the limit of 16 MiB.
 */
export function* readBoards(
  text: string,
  options: Omit<BoardReadOptions, "onNotice"> = {},
): Generator<BoardReading> {
  if (text.length > MAX_BOARD_FILE_BYTES) {
    throw refusal("over-limit", `${options.name ?? "The text"} is over the limit of 16 MiB.`);
  }
  const format = formatOf(text);
  function attempt(text: string, line?: number, isOfMany = false): BoardReading {
    const notices: Notice[] = [];
    const about = { format, line, isOfMany, notices };
    const reading = { ...options, onNotice: (notice: Notice) => notices.push(notice) };
    try {
      if (format === "cgp") return { ...about, position: parseCgp(text, reading) };
      if (format === "grid") return { ...about, position: parseGrid(text, reading) };
      const game = (format === "gcg" ? parseGcg : parseMoveList)(text, reading);
      return { ...about, position: game.last, game };
    } catch (error) {
      if (error instanceof WordlinkError) return { ...about, error };
      throw error;
    }
  }
  if (format !== "cgp") return yield attempt(text);
  const [, second] = cgpLines(text);
  for (const line of cgpLines(text)) yield attempt(line.text, line.number, second !== undefined);
}

import { writeCgp } from "../../../scrabble/board/formats/cgp.ts";
import {
  type BoardPicture,
  drawBoard,
  drawLegend,
  type Look,
} from "../../../scrabble/board/formats/grid_writer.ts";
import { writeMove } from "../../../scrabble/board/formats/move_notation.ts";
import { describe, type Move, type ScoredAction } from "../../../scrabble/board/move.ts";
import type { BoardPosition } from "../../../scrabble/board/position.ts";
import type { Judgement } from "../../../scrabble/board/solver.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import { LongJson, type Result } from "../../result.ts";
import { headedTable, type Line, type Style, styled } from "../../terminal.ts";

const STYLES: Record<Look, Style | undefined> = {
  plain: undefined,
  tile: "onYellow",
  move: "onGreen",
  l: "onCyan",
  L: "onBlue",
  w: "onMagenta",
  W: "onRed",
};
/** The JSON of more moves than this is streamed, not built as one string. */
const MOST_HELD = 1000;

export function* pictured(picture: BoardPicture, heading?: string): Generator<Line> {
  if (heading) yield styled(heading, "bold");
  for (const line of [...picture, drawLegend()]) {
    yield line.map(({ text, look }) => ({ text, style: STYLES[look] }));
  }
}

/** A `figure` is a number that has been written out. */
export type Cell = string | number | { figure: string };

/** Numbers are set to the right of their columns, and so are the headings of figures. */
export function numberTable(header: string[], rows: Cell[][]): Line[] {
  const figureIn = (cell: Cell): string => typeof cell === "object" ? cell.figure : "";
  const headings = header.map((text, i) =>
    text.padStart(rows.reduce((most, row) => Math.max(most, figureIn(row[i]).length), 0))
  );
  const written = (cell: Cell, i: number): string =>
    typeof cell === "string"
      ? cell
      : (typeof cell === "number" ? String(cell) : cell.figure).padStart(headings[i].length);
  return headedTable([headings, ...rows.map((row) => row.map(written))]);
}

/** The unseen tiles, with those of a kind together, in lines that fit a terminal. */
export function unseenLines(unseen: string, inBag: number): string[] {
  const kinds = unseen.match(/(\[.*?\]|\P{M}\p{M}*)\1*/gu) ?? [];
  const place = inBag > 0 ? `${inBag} of them in the bag` : "all on the other rack";
  return `Unseen, ${place}: ${kinds.join(" ")}`.match(/\S.{0,77}(?= |$)|\S+/gu)!;
}

/** A move for a table, in which an exchange is spelled out. */
export function moveText(written: string): string {
  return written === "-" ? "Pass" : written.replace(/^-/, "Exchange ");
}

export function movesResult(
  position: BoardPosition,
  actions: ScoredAction[],
  heading?: string,
): Result {
  const { rack, board } = position;
  const moves = actions.map((action) => describe(board, action));
  return {
    exit: moves.length > 0 ? DONE : NEGATIVE,
    json:
      () => [moves.length > MOST_HELD ? new LongJson({ rack }, "moves", moves) : { rack, moves }],
    *text(): Iterable<Line> {
      const next = moves.length > 0 ? position.after(actions[0]) : position;
      yield* pictured(drawBoard(board, next.board), heading);
      yield "";
      if (moves.length > 0) yield* tableOf(moves);
      else yield `There is no move for ${rack}.`;
      if (heading) yield "";
    },
  };
}

function tableOf(moves: Move[]): Line[] {
  const value = <T>(cell: T): T[] => moves[0].value === undefined ? [] : [cell];
  return headedTable([
    ["Move", "Score", ...value("Value"), "Leave", "Also makes"],
    ...moves.map((move) => [
      moveText(writeMove(move)),
      String(move.score).padStart("Score".length),
      ...value(String(move.value?.toFixed(1)).padStart("Value".length)),
      move.leave,
      "words" in move ? move.words.slice(1).join(" ") : "",
    ]),
  ]);
}

export function playResult(
  position: BoardPosition,
  judgement: Judgement,
  heading?: string,
  more: { json?: object; lines?: Line[] } = {},
): Result {
  const { legal, reason, unknown, move, after } = judgement;
  const { rack } = position;
  return {
    exit: legal ? DONE : NEGATIVE,
    *json(): Iterable<object> {
      const cgp = legal ? writeCgp(after!) : undefined;
      yield { rack, legal, reason, ...move, unknown, cgp, ...more.json };
    },
    *text(): Iterable<Line> {
      if (!legal) {
        if (heading) yield styled(heading, "bold");
        const score = move?.score ? ` It would score ${move.score}.` : "";
        return yield styled(`Not legal. ${reason}${score}`, "red");
      }
      yield* pictured(drawBoard(position.board, after!.board, true), heading);
      yield "";
      yield styled(summaryOf(move!), "green");
      yield* more.lines ?? [];
      if (heading) yield "";
    },
  };
}

function summaryOf(move: Move): string {
  const also = "words" in move && move.words.length > 1
    ? `, and also makes ${move.words.slice(1).join(", ")}`
    : "";
  const value = move.value === undefined ? "" : ` Its value is ${move.value.toFixed(1)}.`;
  return `${moveText(writeMove(move))} scores ${move.score}${also}.${value}`;
}

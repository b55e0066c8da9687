// What looking ahead has found, in tables and sentences.

import { drawBoard } from "../../../scrabble/board/formats/grid_writer.ts";
import { writeMove } from "../../../scrabble/board/formats/move_notation.ts";
import type { BoardPosition } from "../../../scrabble/board/position.ts";
import type { GameRecord } from "../../../scrabble/board/review.ts";
import { costliestTurns, type TurnChances } from "../../../scrabble/lookahead/chance_review.ts";
import type { Outlook } from "../../../scrabble/lookahead/outlook.ts";
import { counted, withCommas } from "../../../text/display.ts";
import type { Result } from "../../result.ts";
import { type Line, styled } from "../../terminal.ts";
import { PLAYED_HEADER, playedCells, summedUp } from "./game_report.ts";
import { moveText, numberTable, pictured, unseenLines } from "./results.ts";

const COSTLIEST_NAMED = 5;
const UNPROVED =
  "Not proved: these are the best lines found. --effort 4 searches four times as long.";

const percent = (chance: number): string => `${(100 * chance).toFixed(1)}%`;
const signed = (points: number, places = 0): string =>
  `${points > 0 ? "+" : ""}${points.toFixed(places)}`;
const outcome = (lead: number): string =>
  lead === 0 ? "draws" : `${lead > 0 ? "wins" : "loses"} by ${Math.abs(lead)}`;

export function outlookResult(position: BoardPosition, outlook: Outlook, heading?: string): Result {
  const { rack, board, scores: [own, other] } = position;
  const { bag, unseen, moves } = outlook;
  return {
    json: () => [{ rack, ...outlook }],
    text: () => [
      ...pictured(drawBoard(board, position.after(writeMove(moves[0])).board), heading),
      "",
      `Scores: ${own} to move, against ${other}`,
      ...unseenLines(unseen, bag),
      "",
      ...bag > 0 ? simulationTable(outlook) : endgameTable(outlook),
      ...heading ? [""] : [],
    ],
  };
}

function simulationTable({ moves }: Outlook): Line[] {
  return numberTable(
    ["Move", "Score", "Value", "Win", "Lead", "Trials", "Leave"],
    moves.map((move) => [
      moveText(writeMove(move)),
      move.score,
      { figure: move.value!.toFixed(1) },
      { figure: percent(move.win) },
      { figure: signed(move.lead, 1) },
      { figure: withCommas(move.trials!) },
      move.leave,
    ]),
  );
}

function endgameTable({ moves, proved }: Outlook): Line[] {
  return [
    ...numberTable(
      ["Move", "Score", "Gain", "Result", "Then"],
      moves.map((move) => [
        moveText(writeMove(move)),
        move.score,
        { figure: signed(move.gain!) },
        outcome(move.lead),
        move.line!.map(moveText).join(", "),
      ]),
    ),
    proved
      ? styled("Proved: these gains are exact, and no other move is better.", "green")
      : UNPROVED,
  ];
}

/** One move beside the best. */
export function comparison({ win, best, missed, lost, proved }: TurnChances): Line[] {
  if (win === null || !best) return [];
  const prospect = (win: number, behind: number): string =>
    best.gain === undefined
      ? `wins ${percent(win)}`
      : `gains ${best.gain - behind}, and ${outcome(best.lead - behind)}`;
  const isBest = lost === 0 && missed === 0;
  const more = lost === 0 && best.gain === undefined ? `, by ${missed} more` : "";
  const better = `${moveText(writeMove(best))} ${prospect(best.win, 0)}${more}.`;
  return [
    `It ${prospect(win, missed)}. ${isBest ? "No move does better." : better}`,
    ...proved === false ? [UNPROVED] : [],
  ];
}

/** The end of a review. Each turn's JSON has gone before it. */
export function chanceReport(game: GameRecord, turns: readonly TurnChances[]): Result {
  const { totals, exit, faults, json } = summedUp(game, turns);
  const costliest = costliestTurns(turns, COSTLIEST_NAMED);
  const unproved = turns.filter(({ proved }) => proved === false).map(({ turn }) => turn);
  return {
    exit,
    json: () => [{ ...json, costliest: costliest.map(({ turn }) => turn) }],
    text: () => [
      ...numberTable(
        [...PLAYED_HEADER, "Win", "Best", "Lost", "Missed", "Not in the list"],
        turns.map((turn) => [
          ...playedCells(turn),
          { figure: turn.win === null ? "" : percent(turn.win) },
          turn.best ? moveText(writeMove(turn.best)) : "",
          { figure: turn.lost > 0 ? percent(turn.lost) : "" },
          { figure: turn.missed > 0 ? turn.missed.toFixed(1) : "" },
          turn.unknown.join(" "),
        ]),
      ),
      "",
      ...numberTable(
        ["Player", "Turns", "Scored", "Missed", "Final score"],
        totals.map(({ player, turns, score, missed, final }) => [
          player,
          turns,
          score,
          { figure: missed.toFixed(1) },
          final,
        ]),
      ),
      ...costliest.length > 0 ? ["", styled("The turns that cost most", "bold")] : [],
      ...costliest.map(costText),
      ...unproved.length > 0
        ? ["", `Not proved: turn ${unproved.join(", ")}. --effort 4 searches four times as long.`]
        : [],
      ...faults,
    ],
  };
}

function costText({ turn, player, move, win, best, lost, missed }: TurnChances): string {
  const [played, better] = [move, writeMove(best!)].map(moveText);
  const cost = lost > 0
    ? `wins ${percent(win!)}, and ${better} ${percent(best!.win)}`
    : `ends ${counted(missed, "point")} behind ${better}`;
  return `Turn ${turn}, ${player}: ${played} ${cost}.`;
}

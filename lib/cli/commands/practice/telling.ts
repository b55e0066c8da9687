// A practice game in words and pictures.

import { pointsOf } from "../../../scrabble/board/board.ts";
import { drawBoard } from "../../../scrabble/board/formats/grid_writer.ts";
import { writeMove } from "../../../scrabble/board/formats/move_notation.ts";
import { notationOf } from "../../../scrabble/board/notation.ts";
import type { BoardPosition } from "../../../scrabble/board/position.ts";
import type { ReviewedTurn } from "../../../scrabble/board/review.ts";
import { MOST_SCORELESS_TURNS } from "../../../scrabble/board/rules.ts";
import { gameOf } from "../../../scrabble/games.ts";
import { bestOrder } from "../../../scrabble/practice/levels.ts";
import type { Practice, PracticeTurn } from "../../../scrabble/practice/practice.ts";
import { alignColumns, counted } from "../../../text/display.ts";
import { shellPath } from "../../flag_wording.ts";
import { type Line, styled } from "../../terminal.ts";
import { moveText, numberTable, pictured } from "../board/results.ts";
import type { GameFile } from "./game_file.ts";
import { listFlag } from "./game_list.ts";

const HELP: [typed: string, effect: string][] = [
  ["8H WORD", "Play across, from row 8 and column H. Spell the whole word"],
  ["H8 WORD", "Play down"],
  ["8H WoRD", "A small letter is a blank. With no capitals, blanks go where needed"],
  ["-QUV", "Exchange these tiles"],
  ["-", "Pass"],
  ["?", "Get a hint"],
  ["/undo", "Take back your last turn"],
  ["/shuffle", "Shuffle your rack"],
  ["/unseen", "Show the tiles of the bag and the other rack"],
  ["/board", "Show the board again"],
  ["/quit", "Pause the game, as Ctrl-D does"],
  ["/help", "List these"],
];

export const COMMANDS: readonly string[] = HELP.map(([typed]) => typed)
  .filter((typed) => /^[/?]/.test(typed));

export const help = (): Line[] => alignColumns(HELP);

export function opening({ settings, turns, solver, view }: Practice, file?: GameFile): Line[] {
  const { game, level, first } = settings;
  const title = styled(`${gameOf(game).title} against the computer, at the level ${level}`, "bold");
  if (turns.length === 0) return [title, first === "you" ? "You open." : "The computer opens."];
  const unknown = solver.unknownWords(view.position);
  return [
    title,
    `Carrying on ${file!.path} after ${counted(turns.length, "turn")}.`,
    ...unknown.length > 0 ? [`The list lacks ${unknown.join(", ")}, on the board.`] : [],
    turnLine(turns.at(-1)!),
  ];
}

export function turnLine({ player, move }: PracticeTurn): string {
  const does = (verb: string, ending = "s"): string =>
    player === "you" ? `You ${verb}` : `The computer ${verb}${ending}`;
  if ("words" in move) {
    const also = move.words.length > 1 ? `, with ${move.words.slice(1).join(", ")}` : "";
    return `${does("play")} ${writeMove(move)}${also}, for ${move.score}.`;
  }
  if (move.exchange === "") return `${does("pass", "es")}.`;
  const tiles = player === "you" ? move.exchange : counted(Number(move.exchange), "tile");
  return `${does("exchange")} ${tiles}.`;
}

/** The board, with the last move in round brackets. */
function board({ record: { turns }, view: { position } }: Practice): Line[] {
  const before = { ...(turns.at(-1)?.position ?? position).board, rack: [] };
  return ["", ...pictured(drawBoard(before, position.board))];
}

/** The rack, and what each tile is worth. */
export function rackLine({ rules }: BoardPosition, rack: readonly number[]): Line {
  const notation = notationOf(rules);
  const worths = rack.map((code) => notation.writeRack([code]) + pointsOf(rules, code));
  return [{ text: `Rack: ${notation.writeRack(rack)}`, style: "bold" }, {
    text: `    ${worths.join(" ")}`,
  }];
}

/** All that the person needs to choose a move. */
export function table(practice: Practice, rack: readonly number[]): Line[] {
  const { position, inBag } = practice.view;
  const [own, other] = position.scores;
  const bag = inBag > 0 ? `The bag has ${counted(inBag, "tile")}.` : "The bag is empty.";
  const left = MOST_SCORELESS_TURNS - position.board.scorelessTurns;
  const warning = `The game ends after ${counted(left, "more scoreless turn")}.`;
  return [
    ...board(practice),
    `You ${own}, the computer ${other}. ${bag}`,
    ...left <= 2 ? [styled(warning, "red")] : [],
    rackLine(position, rack),
  ];
}

export function pause(file?: GameFile): Line {
  return file
    ? `Paused. To carry on: wordlink practice ${shellPath(file.path)}`
    : "Stopped. To keep a game, name a file: wordlink practice game.gcg";
}

export function ending(practice: Practice): Line[] {
  const { winner } = practice.ending!;
  const [own, other] = practice.scores;
  const verdict = {
    you: `You win, ${own} to ${other}!`,
    computer: `The computer wins, ${other} to ${own}.`,
    neither: `It is a draw, at ${own}.`,
  }[winner ?? "neither"];
  return [
    ...board(practice),
    lastTiles(practice),
    styled(verdict, "bold"),
  ];
}

export function lessons(practice: Practice, costliest: ReviewedTurn[], file?: GameFile): Line[] {
  return [
    "",
    ...costliest.length > 0 ? costTable(costliest) : ["None of your turns fell short of the best."],
    ...file ? ["", `For every turn: ${reviewCommand(practice, file)}`] : [],
  ];
}

function lastTiles({ ending }: Practice): string {
  const { cause, racks: [own, other], adjustments } = ending!;
  const [ownPoints, otherPoints] = adjustments.map(Math.abs);
  if (cause === "scoreless") {
    return `Six turns scored nothing. You lose ${ownPoints} for ${own}, and the computer ${otherPoints} for ${other}.`;
  }
  return own === ""
    ? `You go out, and earn ${ownPoints} for the computer's ${other}.`
    : `The computer goes out, and earns ${otherPoints} for your ${own}.`;
}

function costTable(costliest: ReviewedTurn[]): Line[] {
  return [
    "Your costliest turns, counting the tiles kept and the endgame:",
    ...numberTable(
      ["Turn", "Rack", "Move", "Score", "Best", "Score", "Missed"],
      costliest.map(({ turn, rack, move, score, best, missed }) => [
        turn,
        rack,
        moveText(move),
        score,
        moveText(writeMove(best!)),
        best!.score,
        Math.ceil(missed),
      ]),
    ),
  ];
}

export function reviewCommand(
  { settings: { list }, solver, view }: Practice,
  { path }: GameFile,
): string {
  const sort = bestOrder(solver, view.position) === "value" ? " --sort win" : "";
  return `wordlink board ${shellPath(path)} --review${sort}${list ? ` ${listFlag(list)}` : ""}`;
}

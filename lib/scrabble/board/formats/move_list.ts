import { readingAt, refusal } from "../../../base/errors.ts";
import { quote } from "../../../text/display.ts";
import { capitalsIn } from "../../../text/languages.ts";
import { hasCapital } from "../../../text/letters.ts";
import { emptyBoard } from "../board.ts";
import { positionOf } from "../position.ts";
import type { GameRecord, GameTurn } from "../review.ts";
import type { BoardReadOptions } from "../rules.ts";
import { isEntry, type NumberedLine, numberedLines, rackIn, refuseIfLong } from "./lines.ts";
import { isPlace, makeMove, orRefused } from "./move_notation.ts";
import { givenRules } from "./stated_rules.ts";

const PLAYERS = ["Player_1", "Player_2"];

/** A play has a place and a word. An exchange or a pass has only its text. */
interface WrittenMove {
  place?: string;
  text: string;
  score?: number;
}

/** The move of a line such as `8F HELLO`, `1. 8f hello (16)`, `HELLO,8F,+16` or `-QUV`. */
function moveIn(line: string): WrittenMove | undefined {
  const parts = line.replace(/\s#.*/, "").replace(/^\s*[*•-]\s+(?=\S*[a-z])/i, "")
    .split(/[\s,;:"]+/).filter(Boolean);
  if (/^\d+[.)]?$/.test(parts[0])) parts.shift();
  if (/^exch(ange)?$/i.test(parts[0]) && parts[1] && !isPlace(parts[1])) {
    parts.splice(0, 2, `-${parts[1]}`);
  }
  const at = parts.slice(0, 2).findIndex(isPlace);
  const points = parts.slice(at < 0 ? 1 : 2);
  if (!points.every((part) => /^(\(?\+?\d{1,9}\)?|points|pts)$/i.test(part))) return undefined;
  const [digits] = /\d+/.exec(points[0] ?? "") ?? [];
  const score = digits === undefined ? undefined : Number(digits);
  if (at >= 0) return parts[1] ? { place: parts[at], text: parts[1 - at], score } : undefined;
  return /^(pass|-[^-.]*)$/i.test(parts[0] ?? "") ? { text: parts[0], score } : undefined;
}

const entriesIn = (text: string): NumberedLine[] =>
  numberedLines(text).filter(({ text }) => isEntry(text) && /[^\s,;"]/.test(text));

/** Whether at least half of a text's lines are moves, and one of them a play. */
export function isMoveList(text: string): boolean {
  const moves = entriesIn(text).filter(({ text }) => rackIn(text) === undefined)
    .map(({ text }) => moveIn(text));
  const found = moves.filter((move) => move !== undefined);
  return found.some(({ place }) => place) && found.length >= (moves.length - 1) / 2;
}

/** Plays a file of moves, one a line, as a game of two players whose racks are not known. */
export function parseMoveList(text: string, options: BoardReadOptions = {}): GameRecord {
  const { name = "moves" } = options;
  refuseIfLong(text, `${name}: The game`);
  const rules = givenRules(options);
  const entries = entriesIn(text.normalize()).map((line) => ({ ...line, move: moveIn(line.text) }));
  // As in a grid, small letters are blanks unless all are small.
  const isAllSmall = !entries.some(({ move }) => move?.place && hasCapital(move.text));
  const turns: GameTurn[] = [];
  let board = emptyBoard(rules);
  let rackLine: NumberedLine | undefined;
  for (const { number, text, move } of entries) {
    if (rackIn(text) !== undefined) rackLine = { number, text };
    // Above the first move may be a title, but a line with a place in it is a move mistyped.
    else if (move || turns.length > 0 || isPlace(text.trim().split(/\s/)[0])) {
      readingAt(`${name}:${number}`, () => {
        if (!move) {
          const hint = 'Write one a line, like "8D WORD", "-QUV" or "-".';
          throw refusal("bad-move", `${quote(text.trim())} is not a move. ${hint}`);
        }
        const tiles = isAllSmall ? capitalsIn(move.text, rules.lang) : move.text;
        const written = move.place ? `${move.place} ${tiles}` : tiles;
        const made = orRefused(makeMove(board, written), written);
        const recorded = move.score ?? made.move.score;
        turns.push({
          player: PLAYERS[turns.length % 2],
          rack: "",
          move: written,
          recorded,
          total: (turns.at(-2)?.total ?? 0) + recorded,
          position: positionOf(board),
        });
        board = made.after;
      });
    }
  }
  const rack = rackIn(rackLine?.text ?? "") ?? "";
  return {
    players: PLAYERS.map((nickname) => ({ nickname, name: nickname })),
    events: turns.map(({ position: _, ...event }) => event),
    turns,
    last: readingAt(`${name}:${rackLine?.number}`, () => positionOf(board).withRack(rack)),
  };
}

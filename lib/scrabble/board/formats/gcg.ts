import { toBytes } from "../../../base/bytes.ts";
import { readingAt, refusal } from "../../../base/errors.ts";
import { MAX_GAME_BYTES } from "../../../base/limits.ts";
import { oneLine, quote } from "../../../text/display.ts";
import { type Board, checked, emptyBoard } from "../board.ts";
import { notationOf } from "../notation.ts";
import { positionOf } from "../position.ts";
import type { GameEvent, GameRecord, GameTurn } from "../review.ts";
import { type BoardReadOptions, type BoardRules, standardRules } from "../rules.ts";
import { numberedLines } from "./lines.ts";
import { isPlace, makeMove, orRefused } from "./move_notation.ts";

const POINTS = /^(\+-?|-)?\d{1,9}$/;
const SHAPE = 'Write it like ">Ann: AEINRST 8D RETAINS +66 66".';

function eventIn(line: string): GameEvent {
  const colon = line.indexOf(":");
  const parts = line.slice(colon + 1).trim().split(/\s+/);
  const isMove = (part: string): boolean => isPlace(part) || /^[-(]/.test(part);
  const rack = isMove(parts[0]) ? "" : parts.shift()!;
  const move = parts.splice(0, isPlace(parts[0] ?? "") ? 2 : 1);
  const [recorded, total, ...note] = parts;
  if (colon < 2 || !isMove(move[0] ?? "")) {
    throw refusal("bad-game", `This line has no move. ${SHAPE}`);
  }
  if (!POINTS.test(recorded) || !POINTS.test(total)) {
    const said = `${quote(move.join(" "))} needs a score and a total after it.`;
    throw refusal("bad-game", `${said} ${SHAPE}`);
  }
  return {
    player: line.slice(1, colon).trim(),
    rack,
    move: move.join(" "),
    recorded: Number(recorded.replace("+", "")),
    total: Number(total.replace("+", "")),
    ...(note.length > 0 && { note: note.join(" ") }),
  };
}

const seatToMove = (turns: GameTurn[], first?: { nickname: string }): number =>
  turns.length > 0 && turns.at(-1)!.player === first?.nickname ? 1 : 0;

/** Plays a record through, a line at a time. */
class GameReader {
  readonly #players: GameRecord["players"] = [];
  readonly #events: GameEvent[] = [];
  readonly #turns: GameTurn[] = [];
  readonly #totals = new Map<string, number>();
  /** By seat, the racks that have been stated since the last turn. */
  #racks: (readonly number[] | undefined)[] = [];
  #board: Board;
  #mayWithdraw = false;

  constructor(rules: BoardRules) {
    this.#board = emptyBoard(rules);
  }

  /** Reads a line of play, a player or a rack. Notes and other pragmas are passed over. */
  read(line: string): void {
    if (line.startsWith(">")) return this.#take(eventIn(line));
    const [pragma, ...words] = line.split(/\s+/);
    const [, kind, number] = /^#(player|rack)([12])$/.exec(pragma.toLowerCase()) ?? [];
    const seat = Number(number) - 1;
    if (kind === "rack") this.#racks[seat] = this.#withRack(words.join("")).rack;
    if (kind === "player" && words.length > 0) {
      this.#players[seat] = { nickname: words[0], name: words.slice(1).join(" ") || words[0] };
    }
  }

  #withRack(text: string): Board {
    const rack = notationOf(this.#board.rules).readRack(text);
    return checked({ ...this.#board, rack, otherRack: [] });
  }

  #scoresOf(player?: string): [number, number] {
    const other = [...this.#totals].find(([nickname]) => nickname !== player);
    return [this.#totals.get(player ?? "") ?? 0, other?.[1] ?? 0];
  }

  #take(event: GameEvent): void {
    const { player, move } = event;
    if (move === "--") {
      if (!this.#mayWithdraw) throw refusal("bad-game", "There is no play here to withdraw.");
      this.#board = this.#turns.at(-1)!.position.board;
      this.#mayWithdraw = false;
    } else if (!move.startsWith("(")) {
      const board = { ...this.#withRack(event.rack), scores: this.#scoresOf(player) };
      const made = orRefused(makeMove(board, move), move);
      this.#board = made.after;
      this.#turns.push({ ...event, position: positionOf(board) });
      this.#mayWithdraw = made.runs.length > 0;
      this.#racks = [];
    }
    this.#events.push(event);
    this.#totals.set(player, event.total);
  }

  finish(): GameRecord {
    const unnamed = [...this.#totals.keys()]
      .filter((nickname) => !this.#players.some((player) => player?.nickname === nickname))
      .map((nickname) => ({ nickname, name: nickname }));
    const seats = [this.#players[0] ?? unnamed.shift(), this.#players[1] ?? unnamed.shift()];
    const seat = seatToMove(this.#turns, seats[0]);
    const scores = this.#scoresOf(seats[seat]?.nickname);
    const rack = this.#racks[seat] ?? [];
    const last = positionOf({ ...this.#board, rack, otherRack: [], scores });
    const players = [...seats, ...unnamed].filter((player) => player !== undefined);
    return { players, events: this.#events, turns: this.#turns, last };
  }
}

/**
 * Reads a game in GCG, as Quackle, Macondo and Woogles write it. Every play must be one that the
 * tiles allow, but its words and its score are left for `reviewGame`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseGcg } from "wordlink";
 *
 * const game = parseGcg(">Ann: ?AACDER 8D CRAAlED +74 74\n>Ben: DEENOSW E2 ENDOWE.S +74 74");
 * assert.equal(game.turns[1].position.rack, "DEENOSW");
 * assert.equal(game.last.tileAt(1, 4), "E");
 * ```
 *
 * @throws {WordlinkError} With the line and the cause.
 */
export function parseGcg(text: string, options: BoardReadOptions = {}): GameRecord {
  const { rules = standardRules(), name = "game" } = options;
  if (text.length > MAX_GAME_BYTES || toBytes(text).length > MAX_GAME_BYTES) {
    throw refusal("over-limit", `${name}: The game is over the limit of 1 MiB.`);
  }
  const reader = new GameReader(rules);
  let isInNote = false;
  for (const { number, text: whole } of numberedLines(text)) {
    const line = whole.trim();
    if (line.startsWith("#")) isInNote = /^#(note|description|comment)/i.test(line);
    // A note may go on for many lines, and quote with ">" as a letter does.
    if (isInNote && !/^>[^\s:]+:/.test(line)) continue;
    isInNote = false;
    readingAt(`${name}:${number}`, () => {
      if (/^[^#>\s]+:(\s+\S+){1,3}\s+[+-]\d+\s+-?\d+$/.test(line)) {
        throw refusal("bad-game", `A line of play starts with ">". ${SHAPE}`);
      }
      reader.read(line);
    });
  }
  const record = reader.finish();
  if (record.players.length > 0) return record;
  throw refusal("bad-game", `${name}:1: This is not a GCG game: it has no players and no turns.`);
}

/** The game in GCG. Notes on lines of their own are not kept. */
export function writeGcg({ players, events, turns, last }: GameRecord): string {
  return [
    "#character-encoding UTF-8",
    ...players.map(({ nickname, name }, i) => `#player${i + 1} ${nickname} ${name}`),
    ...events.map(({ player, rack, move, recorded, total, note = "" }) =>
      `>${player}: ${rack} ${move} ${recorded < 0 ? "" : "+"}${recorded} ${total} ${note}`
    ),
    ...last.rack ? [`#rack${seatToMove(turns, players[0]) + 1} ${last.rack}`] : [],
  ].map((line) => `${oneLine(line)}\n`).join("");
}

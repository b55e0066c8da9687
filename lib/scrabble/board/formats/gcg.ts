import { readingAt, refusal, WordlinkError } from "../../../base/errors.ts";
import { newNotice } from "../../../base/notices.ts";
import { oneLine, quote } from "../../../text/display.ts";
import { type Board, checked, emptyBoard, surplusTile } from "../board.ts";
import { notationOf } from "../notation.ts";
import { positionOf } from "../position.ts";
import type { GameEvent, GameRecord, GameTurn } from "../review.ts";
import type { BoardReadOptions, BoardRules, StatedRules } from "../rules.ts";
import { type NumberedLine, numberedLines, refuseIfLong } from "./lines.ts";
import { isPlace, makeMove, orRefused } from "./move_notation.ts";
import { chooseRules } from "./stated_rules.ts";

const POINTS = /^(\+-?|-)?\d{1,9}$/;
const SHAPE = 'Write it like ">Ann: AEINRST 8D RETAINS +66 66".';
/** The pragmas that name rules. */
const RULE_PRAGMAS = new Map<string, keyof StatedRules>([
  ["#tile-distribution", "ld"],
  ["#board-layout", "bdn"],
  ["#lexicon", "lex"],
  ["#game-type", "var"],
]);

/** The lines of a record, without those of its notes. */
function linesOutsideNotes(text: string): NumberedLine[] {
  let isInNote = false;
  let hasPlayBegun = false;
  // A note may go on for many lines, quote with ">" as a letter does, and start one with "#".
  const endsNote = (line: string): boolean =>
    /^(>[^\s:]+:|#(rack[12]|incomplete)(\s+\S+)?$)/i.test(line) ||
    /^#rack[12][\s?\p{Lu}]+$/u.test(line) ||
    (!hasPlayBegun && (/^#player\d\s/i.test(line) || RULE_PRAGMAS.has(wordsOf(line)[0])));
  return numberedLines(text.normalize())
    .map(({ number, text }) => ({ number, text: text.trim() }))
    .filter(({ text }) => {
      isInNote = /^#(note|description|comment)/i.test(text) || (isInNote && !endsNote(text));
      hasPlayBegun ||= !isInNote && text.startsWith(">");
      return !isInNote;
    });
}

/** A pragma in small letters, and then its words. */
function wordsOf(line: string): string[] {
  const [pragma, ...words] = line.split(/\s+/);
  return [pragma.toLowerCase(), ...words];
}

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
  /** That of `#incomplete`, which is for whoever is to move. */
  #nextRack?: readonly number[];
  #board: Board;
  #mayWithdraw = false;
  #haveOneNickname = false;

  constructor(rules: BoardRules) {
    this.#board = emptyBoard(rules);
  }

  /** Reads a line of play, a player or a rack. Returns what is wrong with a rack, if anything. */
  read(line: string): string | undefined {
    if (line.startsWith(">")) return this.#take(this.#toldApart(eventIn(line)));
    const [pragma, ...words] = wordsOf(line);
    const [, kind, number] = /^#(player|rack)([12])$/.exec(pragma) ?? [];
    const seat = Number(number) - 1;
    if (kind === "rack") this.#racks[seat] = this.#withRack(words.join("")).rack;
    if (kind === "player" && words.length > 0) {
      this.#players[seat] = { nickname: words[0], name: words.slice(1).join(" ") || words[0] };
    }
    if (pragma !== "#incomplete" || words.length === 0) return undefined;
    try {
      this.#nextRack = this.#withRack(words.join("")).rack;
    } catch (error) {
      if (!(error instanceof WordlinkError)) throw error;
      return `${quote(words.join(" "))} cannot be the rack to move, and is passed over.`;
    }
  }

  /** Quackle may give both players one nickname. The second then gets another. */
  #toldApart(event: GameEvent): GameEvent {
    const [first, second] = this.#players;
    if (!first || !second || event.player !== first.nickname) return event;
    const other = `${first.nickname}_2`;
    if (second.nickname === first.nickname) {
      second.nickname = other;
      this.#haveOneNickname = true;
    }
    if (!this.#haveOneNickname) return event;
    const seats = [first.nickname, other];
    const [next, previous] = this.#turns.length % 2 === 0 ? seats : seats.toReversed();
    const isTurn = event.move !== "--" && !event.move.startsWith("(");
    const fitsNext = this.#totals.get(next) === event.total - event.recorded;
    return { ...event, player: isTurn || (fitsNext && event.move !== "--") ? next : previous };
  }

  #withRack(text: string): Board {
    const rack = notationOf(this.#board.rules).readRack(text);
    return checked({ ...this.#board, rack, otherRack: [] });
  }

  #scoresOf(player?: string): [number, number] {
    const other = [...this.#totals].find(([nickname]) => nickname !== player);
    return [this.#totals.get(player ?? "") ?? 0, other?.[1] ?? 0];
  }

  #take(event: GameEvent): string | undefined {
    const { player, move } = event;
    let fault: string | undefined;
    if (move === "--") {
      if (!this.#mayWithdraw) throw refusal("bad-game", "There is no play here to withdraw.");
      const turn = this.#turns.at(-1)!;
      turn.isWithdrawn = true;
      this.#board = turn.position.board;
      this.#mayWithdraw = false;
    } else if (!move.startsWith("(")) fault = this.#takeTurn(event);
    this.#events.push(event);
    this.#totals.set(player, event.total);
    return fault && `${fault} The turn is scored, but has no best move.`;
  }

  /** Racks are often written down from memory, so one that cannot be right does not stop a game. */
  #takeTurn(event: GameEvent): string | undefined {
    const { player, move } = event;
    const rack = notationOf(this.#board.rules).readRack(event.rack);
    const bare = { ...this.#board, rack: [], otherRack: [], scores: this.#scoresOf(player) };
    const board = { ...bare, rack };
    const surplus = surplusTile(board)?.said;
    const tried = makeMove(board, move);
    const fault = surplus ??
      ("code" in tried && tried.code === "not-on-rack" ? tried.reason : undefined);
    const made = orRefused(fault ? makeMove(bare, move) : tried, move);
    this.#board = made.after;
    const position = positionOf(surplus ? bare : board);
    this.#turns.push({ ...event, position, ...fault && { hasWrongRack: true } });
    this.#mayWithdraw = made.runs.length > 0;
    this.#racks = [];
    this.#nextRack = undefined;
    return fault;
  }

  finish(): GameRecord {
    const unnamed = [...this.#totals.keys()]
      .filter((nickname) => !this.#players.some((player) => player?.nickname === nickname))
      .map((nickname) => ({ nickname, name: nickname }));
    const seats = [this.#players[0] ?? unnamed.shift(), this.#players[1] ?? unnamed.shift()];
    const seat = seatToMove(this.#turns, seats[0]);
    const scores = this.#scoresOf(seats[seat]?.nickname);
    const rack = this.#nextRack ?? this.#racks[seat] ?? [];
    const last = positionOf({ ...this.#board, rack, otherRack: [], scores });
    const players = [...seats, ...unnamed].filter((player) => player !== undefined);
    return { players, events: this.#events, turns: this.#turns, last };
  }
}

/**
 * Reads a game in GCG, as Quackle, Macondo and Woogles write it. Every play must be one that the
 * board allows, but its words and its score are left for `reviewGame`. A wrong rack gets a notice.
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
  const { name = "game", onNotice } = options;
  refuseIfLong(text, `${name}: The game`);
  const lines = linesOutsideNotes(text);
  const stated = lines.flatMap(({ text }) => {
    const [pragma, ...words] = wordsOf(text);
    return RULE_PRAGMAS.has(pragma) ? [[RULE_PRAGMAS.get(pragma), words.join(" ")]] : [];
  });
  const reader = new GameReader(chooseRules(Object.fromEntries(stated), options));
  for (const { number, text: line } of lines) {
    const fault = readingAt(`${name}:${number}`, () => {
      if (/^[^#>\s]+:(\s+\S+){1,3}\s+[+-]\d+\s+-?\d+$/.test(line)) {
        throw refusal("bad-game", `A line of play starts with ">". ${SHAPE}`);
      }
      return reader.read(line);
    });
    if (fault) onNotice?.(newNotice("wrong-rack", `${name}:${number}: ${fault}`));
  }
  const record = reader.finish();
  if (record.players.length > 0) return record;
  throw refusal("bad-game", `${name}:1: This is not a GCG game: it has no players and no turns.`);
}

/** The game in GCG. Notes on lines of their own are not kept. */
export function writeGcg({ players, events, turns, last }: GameRecord): string {
  return [
    "#character-encoding UTF-8",
    ...[...RULE_PRAGMAS].flatMap(([pragma, key]) =>
      last.rules.stated?.[key] ? `${pragma} ${last.rules.stated[key]}` : []
    ),
    ...players.map(({ nickname, name }, i) => `#player${i + 1} ${nickname} ${name}`),
    ...events.map(({ player, rack, move, recorded, total, note = "" }) =>
      `>${player}: ${rack} ${move} ${recorded < 0 ? "" : "+"}${recorded} ${total} ${note}`
    ),
    ...last.rack ? [`#rack${seatToMove(turns, players[0]) + 1} ${last.rack}`] : [],
  ].map((line) => `${oneLine(line)}\n`).join("");
}

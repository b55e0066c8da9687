import { once } from "../../../base/caching.ts";
import { MAX_BOARD_FILE_BYTES, MAX_GAME_BYTES } from "../../../base/limits.ts";
import { parseCgp } from "../../../scrabble/board/formats/cgp.ts";
import { isCgp, isEntry, isFiller, isGcg } from "../../../scrabble/board/formats/lines.ts";
import type { BoardReading } from "../../../scrabble/board/formats/reader.ts";
import { givenRules } from "../../../scrabble/board/formats/stated_rules.ts";
import { BoardPosition } from "../../../scrabble/board/position.ts";
import type { GameRecord } from "../../../scrabble/board/review.ts";
import type { BoardReadOptions } from "../../../scrabble/board/rules.ts";
import { counted, quote } from "../../../text/display.ts";
import { type Arguments, badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import type { ReadFlag } from "../../flags.ts";
import { readText } from "../../lists/loading.ts";

/** A position that is still to be read, so that a bad one stops no other. */
export interface Source {
  read(): BoardPosition;
  /** For errors and notices about it. */
  place?: string;
  /** Sets it apart from the others of its file. */
  heading?: string;
}

const reader = once(() => import("../../../scrabble/board/formats/reader.ts"));

type PositionFlag = "cgp" | "rack" | "play" | "turn" | "review";

/** The file that has the position: `-` for stdin, or none. */
export function pathOf({ args, batch, host }: Call<PositionFlag | "dict">): string | undefined {
  const [path, surplus] = args.positionals;
  if (surplus !== undefined) {
    const hint = "The list goes in --dict, the rack in --rack, and CGP in quotes after --cgp.";
    throw badCall(`Surplus argument ${quote(surplus)}. ${hint}`);
  }
  if (path !== undefined) args.forbid(["cgp"], `with the file ${path}`);
  const isGiven = path !== undefined || args.has("cgp") || args.has("rack") || args.has("play");
  if (!isGiven && (batch || host.input.isTerminal)) {
    throw badCall(
      args.has("review")
        ? "Give the game to review, as a GCG file."
        : "Give a position as FILE or --cgp, or a --rack for the empty board.",
    );
  }
  const chosen = isGiven ? path : "-";
  if (chosen === "-" && batch) throw badCall("In a batch, give the position with --cgp or a file.");
  if (chosen === "-" && args.text("dict") === "-") {
    throw badCall("The position and the list cannot both come from stdin.");
  }
  if (chosen === undefined) args.forbid(["turn"], "without a GCG game");
  return chosen;
}

/** Those of `--scores`, the mover's first. */
export function scoresOf({ args }: Call<"scores">): [number, number] | undefined {
  const text = args.text("scores");
  if (text === undefined) return undefined;
  const [, own, other] = /^(-?\d{1,9}) *\/ *(-?\d{1,9})$/.exec(text.trim()) ?? [];
  if (own !== undefined) return [Number(own), Number(other)];
  throw badCall(`--scores takes the mover's and the other's, as in 312/298, not ${quote(text)}.`);
}

export async function* positionsOf(
  call: Call<PositionFlag | ReadFlag>,
  path: string | undefined,
  options: BoardReadOptions,
): AsyncGenerator<Source> {
  if (path === undefined) {
    const cgp = call.args.text("cgp");
    return yield {
      read: () =>
        cgp === undefined ? new BoardPosition(givenRules(options)) : parseCgp(cgp, options),
    };
  }
  if (path !== "-") return yield* sourcesIn(call, readingsOf(call, path, options), path);

  const { input } = call.host;
  if (input.isTerminal) call.host.status("Type or paste the position. Ctrl-D ends.\n");
  const opening: string[] = [];
  let size = 0;
  async function nextInOpening(): Promise<string | undefined> {
    for (let line = await input.readLine(); line !== undefined; line = await input.readLine()) {
      opening.push(line);
      if (!isFiller(line) || (size += line.length + 1) > MAX_GAME_BYTES) return line;
    }
  }
  const first = await nextInOpening();
  if (first === undefined) {
    throw badCall("There is no position on stdin. For the empty board, give --rack.");
  }
  // Under a title, it takes two lines of CGP to show that there are many.
  const isMany = isCgp(first) ||
    (!isGcg(first) && isCgp(await nextInOpening() ?? "") && await nextInOpening() !== undefined);
  if (!isMany) {
    return yield* sourcesIn(call, readingsOf(call, path, options, opening), "stdin");
  }
  // Each line of CGP is answered before the next is read, so that a program can wait for it.
  call.args.forbid(["turn"], "without a GCG game");
  for (let number = opening.findIndex(isCgp) + 1;; number++) {
    const line = opening[number - 1] ?? await input.readLine();
    if (line === undefined) return;
    if (!isEntry(line)) continue;
    const read = (): BoardPosition => parseCgp(line, options);
    yield { read, place: `stdin:${number}`, heading: `Line ${number}:` };
  }
}

/** The positions of a file, or of stdin after the lines that have been taken from it. */
export async function* readingsOf(
  call: Call<ReadFlag>,
  path: string,
  options: BoardReadOptions,
  opening: string[] = [],
): AsyncGenerator<BoardReading> {
  const text = [...opening, await readText(call, path, MAX_BOARD_FILE_BYTES)].join("\n");
  const name = path === "-" ? "stdin" : path;
  for (const reading of (await reader()).readBoards(text, { ...options, name })) {
    for (const notice of reading.notices) options.onNotice?.(notice);
    yield reading;
  }
}

async function* sourcesIn(
  { args }: Call<PositionFlag>,
  readings: AsyncIterable<BoardReading>,
  name: string,
): AsyncGenerator<Source> {
  for await (const { format, position, game, error, line, isOfMany } of readings) {
    if (error && format !== "cgp") throw error;
    if (!game) args.forbid(["turn"], "without a GCG game");
    yield {
      read(): BoardPosition {
        if (error) throw error;
        return game ? positionIn(game, args) : position;
      },
      place: line === undefined ? name : `${name}:${line}`,
      heading: isOfMany ? `Line ${line}:` : undefined,
    };
  }
}

function positionIn({ turns, last }: GameRecord, args: Arguments<PositionFlag>): BoardPosition {
  const turn = args.number("turn") ?? turns.length + 1;
  const played = counted(turns.length, "turn");
  if (turn > turns.length + 1) {
    throw badCall(`The game has ${played}, so there is no --turn ${turn}.`);
  }
  if (turn <= turns.length) return turns[turn - 1].position;
  if (last.rack || args.has("rack") || args.has("play")) return last;
  const hint = "Give --rack, an earlier --turn N, or --review.";
  throw badCall(`The game has no rack after its ${played}. ${hint}`);
}

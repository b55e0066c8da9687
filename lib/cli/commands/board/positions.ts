import { once } from "../../../base/caching.ts";
import { parseCgp } from "../../../scrabble/board/formats/cgp.ts";
import {
  detectBoardFormat,
  isCgp,
  isFiller,
  type NumberedLine,
} from "../../../scrabble/board/formats/lines.ts";
import { BoardPosition } from "../../../scrabble/board/position.ts";
import type { GameRecord } from "../../../scrabble/board/review.ts";
import type { BoardReadOptions, BoardRules } from "../../../scrabble/board/rules.ts";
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

const gcgFormat = once(() => import("../../../scrabble/board/formats/gcg.ts"));
const gridReader = once(() => import("../../../scrabble/board/formats/grid_reader.ts"));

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

export async function* positionsOf(
  call: Call<PositionFlag | ReadFlag>,
  path: string | undefined,
  rules: BoardRules,
): AsyncGenerator<Source> {
  if (path === undefined) {
    const cgp = call.args.text("cgp");
    return yield {
      read: () => cgp === undefined ? new BoardPosition(rules) : parseCgp(cgp, { rules }),
    };
  }
  if (path !== "-") {
    return yield* sourcesIn(call, await readText(call, path), { rules, name: path });
  }

  const { input } = call.host;
  if (input.isTerminal) call.host.status("Type or paste the position. Ctrl-D ends.\n");
  const opening: string[] = [];
  let line = await input.readLine();
  for (; line !== undefined && isFiller(line); line = await input.readLine()) opening.push(line);
  if (line === undefined) {
    throw badCall("There is no position on stdin. For the empty board, give --rack.");
  }
  if (!isCgp(line)) {
    const text = [...opening, line, await readText(call, path)].join("\n");
    return yield* sourcesIn(call, text, { rules, name: "stdin" });
  }
  // Each line of CGP is answered before the next is read, so that a program can wait for it.
  call.args.forbid(["turn"], "without a GCG game");
  for (let number = opening.length + 1; line !== undefined; number++) {
    if (!isFiller(line)) yield cgpSource({ number, text: line }, { rules, name: "stdin" }, true);
    line = await input.readLine();
  }
}

function cgpSource(
  { number, text }: NumberedLine,
  options: BoardReadOptions,
  isOfMany: boolean,
): Source {
  const heading = isOfMany ? `Line ${number}:` : undefined;
  return { read: () => parseCgp(text, options), place: `${options.name}:${number}`, heading };
}

async function* sourcesIn(
  { args }: Call<PositionFlag>,
  text: string,
  options: BoardReadOptions,
): AsyncGenerator<Source> {
  const found = detectBoardFormat(text);
  if (found.format === "gcg") {
    const game = (await gcgFormat()).parseGcg(text, options);
    return yield { read: () => positionIn(game, args), place: options.name };
  }
  args.forbid(["turn"], "without a GCG game");
  if (found.format === "cgp") {
    return yield* found.lines.map((line) => cgpSource(line, options, found.lines.length > 1));
  }
  const position = (await gridReader()).parseGrid(text, options);
  yield { read: () => position, place: options.name };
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

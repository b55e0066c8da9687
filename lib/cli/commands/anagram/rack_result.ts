import { splitHead } from "../../../base/collections.ts";
import type { Play } from "../../../scrabble/rack/play_maker.ts";
import type { PlayOptions } from "../../../scrabble/rack/rack_solver.ts";
import { displayWidth, padToWidth, quote } from "../../../text/display.ts";
import type { Call } from "../../call.ts";

/** The columns are sized on this many plays, so that millions need not be held. */
const MEASURED = 5000;

/** Prints a rack's plays as JSON or in columns. Returns whether there were any. */
export function printPlays(
  call: Call,
  rack: string,
  plays: Iterable<Play>,
  { all }: PlayOptions,
): boolean {
  const [first, rest] = splitHead(plays, MEASURED);
  function* each(): Generator<Play> {
    yield* first;
    yield* rest;
  }
  function* lines(): Generator<string> {
    const width = first.reduce((most, { word }) => Math.max(most, displayWidth(word)), 0);
    const digits = String(first[0].score).length;
    for (const { word, score, tiles, blanks } of each()) {
      const stands = blanks.map((place) => `?=${tiles[place]}`).join(" ");
      yield `${padToWidth(word, width)}  ${String(score).padStart(digits)}${
        stands && "  "
      }${stands}`;
    }
  }
  if (call.isJson) call.longResult({ rack }, "plays", each());
  else if (first.length > 0) call.terminal.printAll(lines());
  else call.terminal.print(`No plays for ${quote(rack)}${all ? "" : " that use every tile"}.`);
  return first.length > 0;
}

import { splitHead } from "../../../base/collections.ts";
import type { Play } from "../../../scrabble/rack/play_maker.ts";
import type { PlayOptions } from "../../../scrabble/rack/rack_solver.ts";
import { displayWidth, padToWidth, quote } from "../../../text/display.ts";
import { NEGATIVE } from "../../exit_codes.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { LongJson, type Result } from "../../result.ts";

/** The columns are sized on this many plays, so that millions need not be held. */
const MEASURED = 5000;

/** A rack's plays, as JSON or in columns. */
export function* rackResults(
  list: OpenList,
  rack: string,
  plays: Iterable<Play>,
  { all }: PlayOptions,
): Iterable<Result> {
  const [first, rest] = splitHead(plays, MEASURED);
  function* each(): Generator<Play> {
    yield* first;
    yield* rest;
  }
  const json = () => [new LongJson({ rack }, "plays", each())];
  if (first.length > 0) return yield { json, text: () => inColumns(each(), first) };
  const none = `No plays for ${quote(rack)}${all ? "" : " that use every tile"}.`;
  yield { exit: NEGATIVE, json, text: () => [none] };
  list.noteMiss();
}

function* inColumns(plays: Iterable<Play>, measured: Play[]): Generator<string> {
  const width = measured.reduce((most, { word }) => Math.max(most, displayWidth(word)), 0);
  const digits = String(measured[0].score).length;
  for (const { word, score, tiles, blanks } of plays) {
    const scored = `${padToWidth(word, width)}  ${String(score).padStart(digits)}`;
    const standIns = blanks.map((place) => `?=${tiles[place]}`).join(" ");
    yield standIns ? `${scored}  ${standIns}` : scored;
  }
}

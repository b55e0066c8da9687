import { once } from "../../../base/caching.ts";
import { mapped, splitHead } from "../../../base/collections.ts";
import type { PlayOptions, RackSolver } from "../../../scrabble/rack/rack_solver.ts";
import type { Play } from "../../../scrabble/rack/tile_words.ts";
import type { StudyRow } from "../../../scrabble/study.ts";
import type { Bag } from "../../../scrabble/tiles/tile_set.ts";
import { alignColumns, quote } from "../../../text/display.ts";
import type { Call } from "../../call.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import type { StudyFlag } from "../../flags.ts";
import { asJson, type Define, glossary, type Meanings } from "../../lists/meanings.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { LongJson, type PendingResults, type Result } from "../../result.ts";
import { studyLines } from "../../study_rows.ts";
import type { Line } from "../../terminal.ts";

/** A rack's plays, and their text if it is not the usual row for each. */
export interface Plays {
  plays: Iterable<Play & StudyRow>;
  text?(plays: Iterable<Play>): Iterable<Line>;
}

export type Listing = (rack: string, options: PlayOptions) => Plays;

/** The columns are sized on this many rows, so that millions need not be held. */
const MEASURED = 5000;

const studyLists = once(() => import("../../../scrabble/study.ts"));

/** Lists plays best first, or as `--sort` and `--hooks` say. */
export async function listingOf(
  call: Call<StudyFlag>,
  solver: RackSolver,
  bag: Bag,
): Promise<Listing> {
  const hasHooks = call.args.has("hooks");
  if (!hasHooks && !call.args.has("sort")) {
    return (rack, options) => ({ plays: solver.eachPlay(rack, options) });
  }
  const { Study, STUDY_ORDERS } = await studyLists();
  const sort = call.args.choice("sort", [...STUDY_ORDERS, "blank"]);
  const study = new Study({ bag, lang: call.lang });
  const stemTable = (plays: Iterable<Play>): string[] =>
    alignColumns(
      study.stems(plays).map(({ blanks, plays }) => [
        blanks.map((letters) => `?=${letters}`).join(" ") || "no blank",
        plays.map(({ word }) => word).join(" "),
      ]),
    );
  return (rack, options) => {
    const plays = study.plays(solver, rack, { ...options, sort });
    if (!hasHooks) return { plays, text: sort === "blank" ? stemTable : undefined };
    return { plays: mapped(plays, (play) => ({ ...play, hooks: solver.hooks(play.word) })) };
  };
}

function standIns({ tiles, blanks }: Play): string {
  return blanks.map((place) => `?=${tiles[place]}`).join(" ");
}

/** A rack's plays, as JSON or in columns. */
export function* rackResults(
  list: OpenList,
  rack: string,
  { plays, text }: Plays,
  { all, define }: Pick<PlayOptions, "all"> & { define?: Define },
): PendingResults {
  const [first, rest] = splitHead(plays, define ? Infinity : MEASURED);
  function* each(): Generator<Play> {
    yield* first;
    yield* rest;
  }
  const found = first.length > 0;
  const result = (meanings?: Meanings): Result => ({
    exit: found ? DONE : NEGATIVE,
    json: () => [new LongJson({ rack, definitions: asJson(meanings) }, "plays", each())],
    text(): Iterable<Line> {
      if (!found) return [`No plays for ${quote(rack)}${all ? "" : " that use every tile"}.`];
      if (!text) return studyLines(each(), first, meanings, standIns);
      return meanings?.size ? [...text(each()), "", ...glossary(meanings)] : text(each());
    },
  });
  yield define?.(first.map(({ word }) => word)).then(result) ?? result();
  if (!found) list.noteMiss();
}

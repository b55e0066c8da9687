import { mapped, splitHead } from "../../../base/collections.ts";
import type { Dictionary } from "../../../dictionary/dictionary.ts";
import { Study, STUDY_ORDERS, type StudyRow } from "../../../scrabble/study.ts";
import type { Call } from "../../call.ts";
import { filtersOf } from "../../filters.ts";
import type { FilterFlag, ReadFlag, StudyFlag, TileFlag } from "../../flags.ts";
import { asJson } from "../../lists/meanings.ts";
import { studyLines } from "../../study_rows.ts";
import { bagFor } from "../../tiles.ts";
import type { Finding } from "./look_up.ts";

/** What `search` makes of a pattern's matches, with `--sort` or `--hooks`. */
export async function studyOf(
  call: Call<FilterFlag | StudyFlag | TileFlag | ReadFlag>,
): Promise<(dictionary: Dictionary, query: string, matches: Iterable<string>) => Finding> {
  const { args, lang } = call;
  const { limit = Infinity } = filtersOf(call);
  const order = args.choice("sort", STUDY_ORDERS);
  const bag = order === "score" || order === "probability" ? await bagFor(call) : undefined;
  const study = new Study({ bag, lang });
  return (dictionary, query, matches) => {
    const words = mapped(matches, (word): StudyRow => ({ word }));
    const rows = order ? study.ordered(words, order, limit) : splitHead(words, limit)[0];
    if (args.has("hooks")) {
      for (const row of rows) row.hooks = dictionary.hooks(row.word, { lang });
    }
    const column = <K extends keyof StudyRow>(key: K): StudyRow[K][] | undefined =>
      rows[0][key] === undefined ? undefined : rows.map((row) => row[key]);
    const result: Finding["result"] = (meanings) => ({
      text: () => studyLines(rows, rows, meanings),
      json: () => [{
        query,
        found: true,
        matches: column("word"),
        scores: column("score"),
        ranks: column("rank"),
        draws: column("draws"),
        matchHooks: column("hooks"),
        definitions: asJson(meanings),
      }],
    });
    return { found: true, words: mapped(rows, ({ word }) => word), result };
  };
}

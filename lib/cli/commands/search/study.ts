import { mapped } from "../../../base/collections.ts";
import { type AlphagramRow, Alphagrams } from "../../../scrabble/alphagrams.ts";
import { RackSolver } from "../../../scrabble/rack/rack_solver.ts";
import { Study, type StudyRow } from "../../../scrabble/study.ts";
import { quote } from "../../../text/display.ts";
import type { Call } from "../../call.ts";
import { NEGATIVE } from "../../exit_codes.ts";
import type { FilterFlag, ReadFlag, StudyFlag, TileFlag } from "../../flags.ts";
import { asJson } from "../../lists/meanings.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { answer } from "../../result.ts";
import { choiceOf } from "../../study_choice.ts";
import { alphagramLines, studyLines } from "../../study_rows.ts";
import { bagFor, noteMissingLetters } from "../../tiles.ts";
import type { Finding } from "./look_up.ts";

type Flag = FilterFlag | StudyFlag | TileFlag | ReadFlag | "ranks" | "alphagrams" | "names";

const column = <K extends keyof StudyRow>(rows: StudyRow[], key: K): StudyRow[K][] | undefined =>
  rows[0][key] === undefined ? undefined : rows.map((row) => row[key]);

/** What `search` makes of a pattern's matches, with `--sort`, `--ranks`, `--alphagrams` or `--hooks`. */
export async function studyOf(
  call: Call<Flag>,
): Promise<(list: OpenList, query: string, matches: Iterable<string>) => Finding> {
  const { args, lang } = call;
  const choice = choiceOf(call);
  const needsTiles = args.has("alphagrams") || choice.sort === "score" ||
    choice.sort === "probability";
  const bag = needsTiles ? await bagFor(call) : undefined;
  const study = new Study({ bag, lang });

  function byWord({ dictionary }: OpenList, query: string, matches: Iterable<string>): Finding {
    const rows = study.chosen(mapped(matches, (word): StudyRow => ({ word })), choice);
    if (rows.length === 0) return noRows(query, args.text("ranks"));
    if (args.has("hooks")) {
      for (const row of rows) row.hooks = dictionary.hooks(row.word, { lang });
    }
    return finding(query, rows);
  }

  function byAlphagram(list: OpenList, query: string, matches: Iterable<string>): Finding {
    noteMissingLetters(list, { bag: bag!, lang }, args.path("tiles"));
    const options = { tiles: bag!.tiles, lang, names: args.has("names") };
    const alphagrams = new Alphagrams(list.dictionary, options);
    const solver = args.has("hooks") ? new RackSolver(list.dictionary, options) : undefined;
    const rows = study.chosen(alphagrams.rows(matches), choice).map((row) => ({
      ...row,
      words: alphagrams.words(row.letters).map((word) => ({ word, hooks: solver?.hooks(word) })),
    }));
    if (rows.length === 0) return noRows(query, args.text("ranks"), { alphagrams: [] });
    return finding(query, rows.flatMap(({ words }) => words), rows);
  }

  return args.has("alphagrams") ? byAlphagram : byWord;
}

function finding(
  query: string,
  rows: StudyRow[],
  groups?: (AlphagramRow & { words: StudyRow[] })[],
): Finding {
  const result: Finding["result"] = (meanings) => ({
    text: () => groups ? alphagramLines(groups, meanings) : studyLines(rows, rows, meanings),
    json: () => [{
      query,
      found: true,
      matches: column(rows, "word"),
      scores: column(groups ?? rows, "score"),
      ranks: column(groups ?? rows, "rank"),
      draws: column(groups ?? rows, "draws"),
      matchHooks: column(rows, "hooks"),
      alphagrams: groups?.map(({ letters, words }) => ({ letters, words: column(words, "word") })),
      definitions: asJson(meanings),
    }],
  });
  return { found: true, words: mapped(rows, ({ word }) => word), result };
}

function noRows(query: string, ranks?: string, more?: object): Finding {
  const said = ranks === undefined
    ? `No word that a rack can play matches ${quote(query)}.`
    : `The list for ${quote(query)} ends before the ranks ${ranks}.`;
  const json = { query, found: false, matches: [], ...more };
  return { found: false, words: [], result: () => answer(said, json, NEGATIVE) };
}

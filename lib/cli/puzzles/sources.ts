import { basename } from "node:path";
import { lexiconOf } from "../../dictionary/dictionary.ts";
import { filesBelow } from "../../host/walk.ts";
import { type Plan, Planner, type PuzzleKind } from "../../puzzle/make/planner.ts";
import type { ParsedList } from "../../wordlist/word_list.ts";
import { badCall } from "../arguments.ts";
import type { Call } from "../call.ts";
import { builtInDictionary, readList, readTheme, suggestLanguage } from "../lists/loading.ts";
import { failure, type Result } from "../result.ts";

/** What a folder of lists may also hold, from an earlier run or from an open workbook. */
const NOT_A_LIST = /\.(pdf|html?|svg|png|jpe?g|ipuz|transcript|aff)$|(^|[\\/])~\$[^\\/]*$/i;

/**
 * Plans the puzzles of every list first, so that a wrong name is told before anything is written.
 * A bad file in a folder is a result, and the rest go on.
 */
export async function* readSources<Puzzle>(
  call: Call,
  kind: PuzzleKind<Puzzle>,
  avoid?: readonly string[],
): AsyncGenerator<Result, Plan<Puzzle>[]> {
  const { args, lang, host: { files } } = call;
  const planner = new Planner(kind, {
    lang,
    avoid,
    title: args.text("title"),
    pick: args.number("pick", 1, kind.mostWords),
    clues: args.has("clues"),
    onNotice: ({ wording }) => call.notice(wording),
  });
  if (args.positionals.length === 0 && !args.has("theme")) {
    const { entries } = lexiconOf(await builtInDictionary());
    return [planner.planDraw("The built-in list", entries)];
  }
  const plans: Plan<Puzzle>[] = [];
  for (const given of args.positionals) {
    const isFolder = given !== "-" && files.kind(given) === "folder";
    const found = isFolder
      ? filesBelow(files, given).filter((path) => !NOT_A_LIST.test(path))
      : [given];
    if (found.length === 0) throw badCall(`The folder ${given} has no word lists.`);
    for (const path of found) {
      try {
        const list = await readPuzzleList(call, path);
        for (const plan of planner.planList(list, stemOf(path))) plans.push(plan);
      } catch (error) {
        if (!isFolder) throw error;
        yield failure(error);
      }
    }
  }
  for (const theme of await themesOf(call)) {
    plans.push(...planner.planList(await readTheme(call, theme)));
  }
  return plans;
}

async function themesOf({ args }: Call): Promise<readonly string[]> {
  const names = args.list("theme");
  // An empty name is wrong like any other, and gets the list of right ones.
  if (args.has("theme") && names.length === 0) return [""];
  if (!names.some((name) => name.toLowerCase() === "all")) return names;
  return (await import("../../dictionary/themes.ts")).THEME_NAMES;
}

async function readPuzzleList(call: Call, path: string): Promise<ParsedList> {
  const list = await readList(call, path);
  // That a puzzle description was read as one is no news here.
  const isAsExpected = list.form === "description" && list.notices.length === 1;
  if (list.summary && !isAsExpected) call.notice(list.summary);
  suggestLanguage(call, list);
  return list;
}

function stemOf(path: string): string | undefined {
  return path === "-"
    ? undefined
    : basename(path.replace(/\.gz$/i, "")).replace(/(?<=.)\.[^.]*$/, "");
}

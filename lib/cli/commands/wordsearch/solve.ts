import { type Finding, solveWordSearch } from "../../../puzzle/wordsearch/solve/solve.ts";
import { parsePuzzles, solved } from "../../../puzzle/wordsearch/solve/stored.ts";
import { answerBlocks, placeText } from "../../../puzzle/wordsearch/print/word_search_text.ts";
import type { WordSearch } from "../../../puzzle/wordsearch/word_search.ts";
import { quote } from "../../../text/display.ts";
import type { Call } from "../../call.ts";
import { NEGATIVE } from "../../exit_codes.ts";
import { openSink, outputOf } from "../../puzzles/output.ts";
import type { OutputFlag } from "../../puzzles/print_flags.ts";
import { readStored } from "../../puzzles/sources.ts";
import type { Results } from "../../result.ts";

/** `wordsearch --solve`: reports where each word is, or converts the puzzle. */
export async function* solve(call: Call<OutputFlag | "solve">): Results {
  const { args, lang } = call;
  const { name, puzzles } = await readStored(call, "solve", parsePuzzles);
  const converts = (["output", "out-dir", "format", "key", "cover"] as const).some((flag) =>
    args.has(flag)
  );
  const sink = converts
    ? openSink(call, await outputOf(call, "wordsearch"), puzzles.length)
    : undefined;
  try {
    for (const [index, unsolved] of puzzles.entries()) {
      const findings = solveWordSearch(unsolved.grid, unsolved.words, { lang });
      const problems = findings.filter(({ places }) => places.length !== 1).map(problemText);
      const puzzle = solved({ ...unsolved, title: args.text("title") ?? unsolved.title }, findings);
      if (problems.length > 0) yield { exit: NEGATIVE };
      if (!sink) {
        yield {
          json: () => [jsonOf(puzzle, findings)],
          text: () => linesOf(puzzle, problems).slice(index > 0 ? 0 : 1),
        };
      } else if (problems.length === 0) yield await sink.add({ puzzle, printed: puzzle });
      else for (const problem of problems) call.notice(`${name}: ${problem}`);
    }
    if (sink) yield await sink.finish();
  } finally {
    sink?.discard();
  }
}

/** The title, the answers and the verdict, each after a blank line. */
function linesOf(puzzle: WordSearch, problems: string[]): string[] {
  const verdict = problems.length > 0 ? problems : ["Every word is in exactly one place."];
  return [[puzzle.title], ...answerBlocks(puzzle), verdict]
    .flatMap((lines) => lines.length > 0 ? ["", ...lines] : []);
}

function problemText({ word, places }: Finding): string {
  if (places.length === 0) return `${quote(word)} is absent: it has no place of its own.`;
  const more = places.length > 4 ? "; …" : "";
  return `${quote(word)} is doubled: ${places.slice(0, 4).map(placeText).join("; ")}${more}.`;
}

function jsonOf(puzzle: WordSearch, findings: Finding[]): object {
  const absent = findings.filter(({ places }) => places.length === 0).map(({ word }) => word);
  return {
    ...puzzle.toJSON(),
    absent,
    doubled: findings.filter(({ places }) => places.length > 1),
  };
}

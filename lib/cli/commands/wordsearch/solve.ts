import { located, WordlinkError } from "../../../base/errors.ts";
import { Direction } from "../../../puzzle/direction.ts";
import { type Grid, LetterPuzzle } from "../../../puzzle/letter_puzzle.ts";
import { parsePuzzleText } from "../../../puzzle/wordsearch/parse_text.ts";
import { placeText, unusedCells } from "../../../puzzle/render/labels.ts";
import { answerBlocks } from "../../../puzzle/render/text.ts";
import {
  type Finding,
  solveWordSearch,
  type SoughtWord,
} from "../../../puzzle/wordsearch/solve.ts";
import {
  readPuzzleJson,
  WordSearch,
  type WordSearchDetails,
} from "../../../puzzle/wordsearch/word_search.ts";
import { quote } from "../../../text/display.ts";
import { decodeText } from "../../../wordlist/read/encoding.ts";
import { jsonValues } from "../../../wordlist/read/json_list.ts";
import type { Call } from "../../call.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import { readSource } from "../../lists/open_list.ts";
import { openSink } from "../../puzzles/sink.ts";

interface Unsolved extends WordSearchDetails {
  grid: Grid;
  words: SoughtWord[];
  messageLength?: number;
}

/** `wordsearch --solve`: reports where each word is, or converts the puzzle. */
export async function solve(call: Call): Promise<number> {
  const { args, lang, terminal } = call;
  const path = args.path("solve")!;
  if (args.positionals.length > 0) {
    throw new WordlinkError(
      `Surplus argument ${quote(args.positionals[0])}. --solve takes no list.`,
    );
  }
  const name = path === "-" ? "stdin" : path;
  const puzzles = readPuzzles(decodeText(await readSource(call, path), name), name);
  const converts = ["output", "out-dir", "format"].some((flag) => args.has(flag));
  const sink = converts ? openSink(call, puzzles.length, [path]) : undefined;
  let exit = DONE;
  try {
    for (const [index, unsolved] of puzzles.entries()) {
      const findings = solveWordSearch(unsolved.grid, unsolved.words, { lang });
      const problems = findings.filter(({ places }) => places.length !== 1).map(problemText);
      const puzzle = solved({ ...unsolved, title: args.text("title") ?? unsolved.title }, findings);
      if (problems.length > 0) exit = NEGATIVE;
      if (sink) {
        for (const problem of problems) terminal.notice(`${name}: ${problem}`);
        if (problems.length === 0) await sink.add(puzzle);
      } else if (call.isJson) call.result(jsonOf(puzzle, findings));
      else {
        const verdict = problems.length > 0 ? problems : ["Every word is in exactly one place."];
        const blocks = [[puzzle.title], ...answerBlocks(puzzle), verdict].filter((lines) =>
          lines.length > 0
        );
        terminal.print(
          (index > 0 ? "\n" : "") + blocks.map((lines) => lines.join("\n")).join("\n\n"),
        );
      }
    }
    await sink?.finish();
  } finally {
    sink?.discard();
  }
  return exit;
}

function readPuzzles(text: string, name: string): Unsolved[] {
  try {
    return text.trimStart().startsWith("{")
      ? jsonValues(text).map(fromJson)
      : parsePuzzleText(text);
  } catch (error) {
    throw located(error, name);
  }
}

function fromJson(json: unknown): Unsolved {
  const { grid, words, title, seed, message } = readPuzzleJson(json);
  const sought = words.map((word) => ({ ...word, direction: Direction.from(word.direction) }));
  return { grid: new LetterPuzzle(grid, []).grid, words: sought, title, seed, message };
}

/** The puzzle with the words that have one place. Printed text gives only a message's length. */
function solved({ grid, messageLength, ...details }: Unsolved, findings: Finding[]): WordSearch {
  const words = findings.flatMap(({ places }) => places.length === 1 ? places : []);
  const puzzle = new WordSearch(grid, words, details);
  if (!messageLength || words.length < findings.length) return puzzle;
  const message = unusedCells(puzzle).slice(0, messageLength).map(({ row, column }) =>
    grid[row][column]
  );
  return new WordSearch(grid, words, { ...details, message: message.join("") });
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

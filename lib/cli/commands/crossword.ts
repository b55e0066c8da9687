import { refusal } from "../../base/errors.ts";
import { Crossword } from "../../puzzle/crossword/crossword.ts";
import { asFillIn } from "../../puzzle/crossword/solve/givens.ts";
import { crosswords } from "../../puzzle/crossword/kind.ts";
import { retitled } from "../../puzzle/file_title.ts";
import { jsonValuesIn } from "../../puzzle/json_values.ts";
import { oneLine } from "../../text/display.ts";
import type { Call } from "../call.ts";
import type { Command } from "../command.ts";
import { type Flags, READ_FLAGS } from "../flags.ts";
import { FORMATS } from "../puzzles/formats.ts";
import { makePuzzles } from "../puzzles/making.ts";
import { MAKING_FLAGS, makingOptionsOf } from "../puzzles/making_flags.ts";
import { openSink, outputOf } from "../puzzles/output.ts";
import { OUTPUT_FLAGS } from "../puzzles/print_flags.ts";
import { readStored } from "../puzzles/stored.ts";
import type { Results } from "../result.ts";

const CROSSING_FLAGS: Flags = {
  ...MAKING_FLAGS,
  size: { ...MAKING_FLAGS.size, help: "The most that the grid may measure, or as tight as can be" },
  avoid: { ...MAKING_FLAGS.avoid, help: "Words never to draw" },
  "allow-missing": { help: "Leave out words that will not join or fit, and say which" },
};

export const command: Command = {
  usage: "[LIST…]",
  about:
    `Makes crosswords from files, folders or stdin (-); with no list, from common English words.
A list with a clue for every word gives a numbered crossword, and any other a fill-in with
exactly one solution. Exits 1 if words will not join or fit.`,
  flags: {
    ...CROSSING_FLAGS,
    "fill-in": { help: "List the words by length, even if they have clues" },
    clues: { help: "Tell if the list has no clues" },
    format: {
      value: "FORMAT",
      choices: FORMATS,
      help: "text, json, html, svg, pdf or ipuz (by the ending of -o)",
    },
    ...OUTPUT_FLAGS,
    from: { value: "FILE", help: "Print stored JSON again" },
    ...READ_FLAGS,
  },
  examples: [
    "clues.csv --solution",
    "clues.csv --worksheet --count 30 --key key.pdf -o class.pdf",
    "--theme all --pick 20 --page 6x9 -o fill-ins.pdf",
    "clues.csv -o play.html",
    "--from puzzle.json -o puzzle.ipuz",
  ],
  usesSeed: true,
  async *run(call): Results {
    const { args } = call;
    const fillIn = args.has("fill-in");
    if (fillIn) args.forbid(["clues"], "with --fill-in");
    if (args.has("from")) return yield* reprint(call);
    const options = {
      ...await makingOptionsOf(call),
      fillIn,
      allowMissing: args.has("allow-missing"),
    };
    yield* makePuzzles(call, crosswords(options), { formats: FORMATS, avoid: options.avoid });
  },
};

function parseCrosswords(text: string): Crossword[] {
  const values = jsonValuesIn(text);
  if (values) return values.map(Crossword.fromJSON);
  throw refusal(
    "bad-puzzle",
    "This is not a crossword's JSON. To make one from a list, leave out --from.",
  );
}

async function* reprint(call: Call): Results {
  const { args } = call;
  args.forbid(Object.keys(CROSSING_FLAGS), "with --from");
  const output = await outputOf(call, FORMATS);
  const { puzzles } = await readStored(call, "from", parseCrosswords);
  const sink = openSink(call, output, puzzles.length);
  try {
    for (const stored of puzzles) {
      const puzzle = args.has("fill-in") && !stored.isFillIn ? asFillIn(stored) : stored;
      yield await sink.add({
        puzzle: retitled(puzzle, oneLine(args.text("title") ?? "") || puzzle.title),
      });
    }
    yield await sink.finish();
  } finally {
    sink.discard();
  }
}

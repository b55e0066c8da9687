import { refusal } from "../../base/errors.ts";
import { CROSSWORD_SETTINGS } from "../../puzzle/crossword/kind.ts";
import { jsonValuesIn } from "../../puzzle/json_values.ts";
import {
  type Activity,
  type KindName,
  PUZZLE_KINDS,
  puzzleFromJSON,
  USUAL_KINDS,
} from "../../puzzle/kinds.ts";
import { PUZZLE_LEVELS } from "../../puzzle/level.ts";
import { PACKET_ORDERS } from "../../puzzle/make/schedule.ts";
import { WORD_SEARCH_SETTINGS } from "../../puzzle/wordsearch/kind.ts";
import type { Call } from "../call.ts";
import { defineCommand } from "../command.ts";
import { type Flags, namesOf, READ_FLAGS } from "../flags.ts";
import { DENSE_FLAGS, denseChoiceOf } from "../puzzles/dense.ts";
import { formatFlag } from "../puzzles/formats.ts";
import { makeAndSend, sendStored } from "../puzzles/making.ts";
import { MAKING_FLAGS, settingFlags, settingsOf } from "../puzzles/making_flags.ts";
import { outputOf } from "../puzzles/output.ts";
import { OUTPUT_FLAGS, type OutputFlag } from "../puzzles/print_flags.ts";
import { readFrom } from "../puzzles/sources.ts";
import type { Results } from "../result.ts";

const KIND_NAMES = Object.keys(PUZZLE_KINDS) as KindName[];

const { level: _, ...HIDING_SETTINGS } = WORD_SEARCH_SETTINGS;
// A word search's size would be a poor limit for a crossword of the same words.
const { allowMissing, attempts, effort } = CROSSWORD_SETTINGS;
const CROSSING_SETTINGS = { allowMissing, attempts, effort };

const PACKING_FLAGS = {
  make: {
    value: "KIND,…",
    choices: KIND_NAMES,
    help: `Of ${KIND_NAMES.join(", ")}`,
  },
  by: {
    value: PACKET_ORDERS.join("|"),
    help: "Every kind for each list; a section for each kind; the next kind for each list",
  },
  level: { value: "LEVEL,…", choices: PUZZLE_LEVELS, help: "One or more of easy, medium and hard" },
  ...MAKING_FLAGS,
  count: { ...MAKING_FLAGS.count, help: "Make N of each, as for a class" },
  ...settingFlags(HIDING_SETTINGS),
  ...settingFlags(CROSSING_SETTINGS),
  ...DENSE_FLAGS,
} satisfies Flags;

export const command = defineCommand({
  usage: "[LIST…]",
  about:
    `Makes several activities from the same lists, as one document. Without --make, it makes each
kind that a list allows, but fill-in and bingo. Flags for a grid apply to its word searches.
Exits 1 if a kind that was asked for cannot be made.`,
  flags: {
    ...PACKING_FLAGS,
    clues: { help: "In word searches, print clues in place of the words" },
    format: formatFlag("packet"),
    ...OUTPUT_FLAGS,
    solution: { help: "Add the answers to text" },
    from: { value: "FILE", help: "Print stored JSON Lines of any kinds again" },
    ...READ_FLAGS,
  },
  examples: [
    "spellings.txt --define --worksheet -o packet.pdf",
    "week-6.csv --worksheet -o packet.pdf --key key.pdf",
    "week-6.csv --worksheet --level easy,medium,hard -o packets.pdf",
    "week-6.csv --make bingo --worksheet --count 30 -o cards.pdf --key caller.pdf",
    "--theme all --pick 15 --by turn --page 6x9 -o book.pdf --cover cover.pdf",
    "--from book.jsonl --large-print -o book.pdf",
  ],
  usesSeed: true,
  async *run(call): Results {
    const { args } = call;
    if (args.has("from")) {
      args.forbid(namesOf(PACKING_FLAGS), "with --from");
      return yield* reprint(call);
    }
    const chosen = args.choices("make", KIND_NAMES);
    const crossing = { ...await settingsOf(call, CROSSING_SETTINGS), ...await denseChoiceOf(call) };
    const own: Partial<Record<KindName, object>> = {
      wordsearch: await settingsOf(call, HIDING_SETTINGS),
      crossword: crossing,
      "fill-in": crossing,
    };
    yield* makeAndSend(call, "packet", {
      kinds: (chosen ?? USUAL_KINDS).map((kind) => ({ kind, ...own[kind] })),
      onlyAllowed: !chosen,
      by: args.choice("by", PACKET_ORDERS),
      levels: args.choices("level", PUZZLE_LEVELS),
      worksheet: args.has("worksheet"),
    });
  },
});

function parseActivities(text: string): Activity[] {
  const values = jsonValuesIn(text);
  if (values) return values.map(puzzleFromJSON);
  const said = "This is not the JSON of puzzles. To make some from a list, leave out --from.";
  throw refusal("bad-puzzle", said);
}

async function* reprint(call: Call<OutputFlag | "from">): Results {
  const output = await outputOf(call, "packet");
  const puzzles = await readFrom(call, output.options, parseActivities);
  const countOf = (keyOf: (puzzle: Activity) => unknown[]): number =>
    new Set(puzzles.map((puzzle) => keyOf(puzzle).join())).size;
  const isMixed = countOf(({ kind, level }) => [kind, level]) > 1;
  const series = isMixed ? countOf(({ kind, level, title }) => [kind, level, title]) : 1;
  yield* sendStored(call, output, puzzles, { isMixed, isNumbered: series < puzzles.length });
}

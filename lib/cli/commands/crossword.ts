import { refusal } from "../../base/errors.ts";
import { Crossword } from "../../puzzle/crossword/crossword.ts";
import { asFillIn } from "../../puzzle/crossword/solve/givens.ts";
import { CROSSWORD_SETTINGS } from "../../puzzle/crossword/kind.ts";
import { jsonValuesIn } from "../../puzzle/json_values.ts";
import type { Call } from "../call.ts";
import { defineCommand } from "../command.ts";
import { type Flags, namesOf, READ_FLAGS } from "../flags.ts";
import { DENSE_FLAGS, denseChoiceOf, gridChoiceOf, hasLists, noWords } from "../puzzles/dense.ts";
import { formatFlag } from "../puzzles/formats.ts";
import { makeAndSend, sendStored } from "../puzzles/making.ts";
import { MAKING_FLAGS, settingFlags, settingsOf } from "../puzzles/making_flags.ts";
import { outputOf } from "../puzzles/output.ts";
import { OUTPUT_FLAGS, type OutputFlag } from "../puzzles/print_flags.ts";
import { readFrom } from "../puzzles/sources.ts";
import type { Results } from "../result.ts";

const { "fill-in": FILL_IN_FLAG, ...GRID_FLAGS } = settingFlags(CROSSWORD_SETTINGS);
const CROSSING_FLAGS = {
  ...MAKING_FLAGS,
  avoid: { ...MAKING_FLAGS.avoid, help: "Words never to draw, or to fill a dense grid with" },
  ...GRID_FLAGS,
  ...DENSE_FLAGS,
  grid: { value: "FILE", help: "Fill a pattern: # is black, . is empty, and a letter stays" },
} satisfies Flags;

export const command = defineCommand({
  usage: "[LIST…]",
  about:
    `Makes crosswords from files, folders or stdin (-); with no list, from common English words.
A list with a clue for every word, or --define, gives a numbered crossword. Any other gives a
fill-in with exactly one solution. With --dense a LIST has theme words, and with --grid only clues.
Exits 1 if words will not join or fit, or a pattern has no fill.`,
  flags: {
    ...CROSSING_FLAGS,
    "fill-in": FILL_IN_FLAG,
    clues: { help: "Use a theme's clues, and tell if a list has none" },
    format: formatFlag("crossword"),
    ...OUTPUT_FLAGS,
    from: { value: "FILE", help: "Print stored JSON again, or a .puz or ipuz file" },
    ...READ_FLAGS,
  },
  examples: [
    "clues.csv --solution",
    "--theme farm --clues --pick 15 -o farm.pdf",
    "spellings.txt --define",
    "clues.csv --worksheet --count 30 --key key.pdf -o class.pdf",
    "--theme all --pick 20 --page 6x9 -o fill-ins.pdf",
    "clues.csv -o play.html",
    "--dense --size 5 --define",
    "theme.txt --dense --style british -o grid.puz",
    "--grid pattern.txt --dict scored.txt --min-score 50",
    "--from puzzle.json -o puzzle.ipuz",
  ],
  usesSeed: true,
  async *run(call): Results {
    const { args } = call;
    if (args.has("fill-in")) args.forbid(["clues"], "with --fill-in");
    if (args.has("from")) {
      args.forbid(namesOf(CROSSING_FLAGS), "with --from");
      return yield* reprint(call);
    }
    const settings = await settingsOf(call, CROSSWORD_SETTINGS);
    const grid = args.path("grid");
    if (grid !== undefined) args.forbid(["size", "style", "pick", "allow-missing"], "with --grid");
    const choice = grid === undefined ? await denseChoiceOf(call) : await gridChoiceOf(call, grid);
    const isBare = choice.dense && (grid !== undefined || !(hasLists(call) || args.has("pick")));
    const lists = isBare ? [noWords(grid ?? args.path("dict") ?? "The built-in list")] : undefined;
    yield* makeAndSend(call, "crossword", {
      kinds: [{ kind: "crossword", ...settings, ...choice }],
    }, lists);
  },
});

function parseCrosswords(text: string): Crossword[] {
  const values = jsonValuesIn(text);
  if (values) return values.map(Crossword.fromJSON);
  throw refusal(
    "bad-puzzle",
    "This is not a crossword's JSON, .puz or ipuz. To make one from a list, leave out --from.",
  );
}

async function* reprint(call: Call<OutputFlag | "from" | "fill-in">): Results {
  const { args } = call;
  const output = await outputOf(call, "crossword");
  const puzzles = await readFrom(call, output.options, parseCrosswords);
  const asked = puzzles.map((one) =>
    args.has("fill-in") && (!one.isFillIn || one.awaitsClues) ? asFillIn(one) : one
  );
  yield* sendStored(call, output, asked);
}

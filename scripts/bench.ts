// Every benchmark beside its peer: deno task bench [NAME…]
import { app } from "./bench/app.ts";
import { bestMoveRate, boardRate, boardStrength, coldBoard, polishBoard } from "./bench/board.ts";
import { crosswordBook, crosswords, tightCrosswords } from "./bench/crosswords.ts";
import { definitions } from "./bench/definitions.ts";
import { denseBook, denseGrids, openSquare, themedGrids } from "./bench/dense.ts";
import { endgames, hardEndgames } from "./bench/endgames.ts";
import { familyGames, judgedMoves, pipedPlay } from "./bench/family.ts";
import { forms, longJson } from "./bench/forms.ts";
import { analysis, tournament } from "./bench/link.ts";
import { lookUps, polish, shortCommands, startUp } from "./bench/lists.ts";
import { calibration, lookAheadStrength, trialRate, twoThreads } from "./bench/lookahead.ts";
import { Missing, tally } from "./bench/measure.ts";
import { classSet, mixedBook } from "./bench/packets.ts";
import { practiceLevels } from "./bench/practice.ts";
import { book, packing, puzzleMemory, puzzles, puzzlesFromLists } from "./bench/puzzles.ts";
import { quiz } from "./bench/quiz.ts";
import { manyRacks, oneRack, phrases, wordplay } from "./bench/racks.ts";
import { limits, scale } from "./bench/scale.ts";
import { longTranscripts, transcripts } from "./bench/transcripts.ts";

const BENCHMARKS: Record<string, () => void | Promise<void>> = {
  startUp,
  shortCommands,
  lookUps,
  polish,
  definitions,
  forms,
  longJson,
  oneRack,
  manyRacks,
  phrases,
  wordplay,
  puzzles,
  puzzlesFromLists,
  puzzleMemory,
  book,
  packing,
  boardRate,
  bestMoveRate,
  coldBoard,
  boardStrength,
  polishBoard,
  practiceLevels,
  endgames,
  hardEndgames,
  trialRate,
  twoThreads,
  lookAheadStrength,
  calibration,
  quiz,
  crosswords,
  tightCrosswords,
  crosswordBook,
  denseGrids,
  openSquare,
  themedGrids,
  denseBook,
  classSet,
  mixedBook,
  analysis,
  tournament,
  familyGames,
  judgedMoves,
  pipedPlay,
  app,
  transcripts,
  longTranscripts,
  scale,
  limits,
};

const names = Deno.args.length > 0 ? Deno.args : Object.keys(BENCHMARKS);
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}.`);
  Deno.exit(2);
}

const notRun: string[] = [];
console.log("| Work | Ours, then the other | Result | Target |\n| --- | --- | --- | --- |");
for (const name of names) {
  try {
    await BENCHMARKS[name]();
  } catch (error) {
    if (!(error instanceof Missing)) throw error;
    notRun.push(`NOT RUN: ${name} needs ${error.message}.`);
  }
}
console.log(
  ["", ...notRun, `${tally.missed} targets missed, ${notRun.length} benchmarks not run.`].join(
    "\n",
  ),
);
Deno.exitCode = tally.missed + notRun.length > 0 ? 1 : 0;

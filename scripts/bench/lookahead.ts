import assert from "node:assert/strict";
import process from "node:process";
import { learnedAppraiser } from "../../lib/scrabble/board/leaves.ts";
import { BLANK, notationOf } from "../../lib/scrabble/board/notation.ts";
import { FULL_RACK } from "../../lib/scrabble/board/rules.ts";
import { TENTHS } from "../../lib/scrabble/board/search/hand.ts";
import { outcomeOf } from "../../lib/scrabble/simulation/odds.ts";
import { withCommas } from "../../lib/text/display.ts";
import {
  bestMovePlayer,
  type BoardGame,
  type BoardPosition,
  boardRules,
  type BoardSolver,
  lookAhead,
  lookAheadPlayer,
  WorkerPool,
  writeCgp,
} from "../../mod.ts";
import { match, selfPlay } from "../self_play.ts";
import { enable } from "./board.ts";
import { magpieSimulation, prepareMagpie } from "./magpie.ts";
import {
  ms,
  outputOf,
  perSecond,
  race,
  raceCommands,
  report,
  scratchFile,
  withInput,
  wordlink,
} from "./measure.ts";

const MOVES = 10;
const TRIALS = 300;
const POSITIONS = 20;
const MATCH_GAMES = 1000;
/** About three seconds a game. */
const MATCH_EFFORT = 0.08;
const CALIBRATION_GAMES = 2000;
const CALIBRATION_TRIALS = 40;

function gameByValue(solver: BoardSolver, seed: string): Promise<BoardGame> {
  const player = bestMovePlayer(solver, { sort: "value" });
  return selfPlay(solver, [player, player], { seed });
}

/** One from each of some games, from the second turn to about the fifteenth. */
async function midGamePositions(solver: BoardSolver): Promise<BoardPosition[]> {
  const positions: BoardPosition[] = [];
  for (let game = 0; game < POSITIONS; game++) {
    const { turns } = await gameByValue(solver, `trials ${game}`);
    positions.push(turns[1 + game % 14].position);
  }
  return positions;
}

/** Our worth for every leave, so that both programs choose the same replies and prune alike. */
function everyLeave(solver: BoardSolver): string[] {
  const rules = boardRules();
  const generator = solver.generatorFor(rules);
  const valuation = { appraise: learnedAppraiser(rules), mostExchanged: 0 };
  const kinds = [...rules.bag.tiles.map(({ count }, code) => [code, count!]), [
    BLANK,
    rules.bag.blanks,
  ]];
  let leaves: number[][] = [[]];
  for (const [code, count] of kinds) {
    leaves = leaves.flatMap((leave) =>
      Array.from(
        { length: 1 + Math.min(count, FULL_RACK - 1 - leave.length) },
        (_, copies) => [...leave, ...new Array(copies).fill(code)],
      )
    );
  }
  return leaves.slice(1).map((leave) =>
    `${notationOf(rules).writeRack(leave)},${generator.worthOf(leave, valuation) / TENTHS}`
  );
}

export async function trialRate(): Promise<void> {
  const { path, words, solver } = enable();
  prepareMagpie(words, everyLeave(solver));
  // Neither is told the other rack.
  const positions = (await midGamePositions(solver)).map((position) =>
    writeCgp(position).replace(/ (\S+)\/\S+ /, " $1/ ")
  );
  const flags = `--sort win --limit ${MOVES} --trials ${TRIALS} --plies 2 --threads 1 --json`;
  const ours = withInput(
    wordlink("board", "-", "--dict", path, ...flags.split(" ")),
    scratchFile("ours.cgp", positions.join("\n")),
  );
  const theirs = withInput(
    magpieSimulation(MOVES, TRIALS),
    scratchFile("theirs.txt", positions.map((cgp) => `cgp ${cgp}\ngsimulate\n`).join("")),
  );
  const count = (output: string, pattern: string): number =>
    output.split(RegExp(pattern)).length - 1;
  assert.equal(count(outputOf(ours), `"trials":${TRIALS}\\b`), POSITIONS * MOVES);
  assert.equal(count(outputOf(theirs), `Iters: +${MOVES * TRIALS}\\b`), POSITIONS);
  const times = await raceCommands(5, ours, theirs);
  report(
    `Trials of ${MOVES} moves with 2 replies, against MAGPIE`,
    times.map((time) => perSecond(POSITIONS * MOVES * TRIALS, time)).join(", "),
    times[1] / times[0],
    { least: 0.9 },
  );
}

export async function twoThreads(): Promise<void> {
  const { solver } = enable();
  const positions = (await midGamePositions(solver)).slice(0, 5);
  const pools = [2, 1].map((threads) => new WorkerPool({ threads }));
  const works = pools.map((pool) => async (): Promise<void> => {
    for (const position of positions) await lookAhead(solver, position, { pool });
  });
  const times = await race(3, ...works);
  for (const pool of pools) pool.close();
  report(
    "Five positions at the usual effort, on two threads against one",
    times.map(ms).join(", "),
    times[1] / times[0],
    { least: 1.6 },
  );
}

export async function lookAheadStrength(): Promise<void> {
  const { solver } = enable();
  const start = process.cpuUsage();
  const { wins, lead } = await match(solver, [
    lookAheadPlayer(solver, { effort: MATCH_EFFORT }),
    bestMovePlayer(solver, { sort: "value" }),
  ], MATCH_GAMES);
  const each = process.cpuUsage(start).user / 1000 / MATCH_GAMES;
  report(
    `Looking ahead against by value, ${withCommas(MATCH_GAMES)} games`,
    `a mean lead of ${lead.toFixed(0)} points, at ${ms(each)} of a core a game`,
    100 * wins,
    { least: 57, unit: "%" },
  );
}

/** Games by value, so the chance to test is that of the best move by value. */
export async function calibration(): Promise<void> {
  const { solver } = enable();
  const outcomes: number[] = [];
  for (let game = 0; game < CALIBRATION_GAMES; game++) {
    const { turns, scores } = await gameByValue(solver, `calibration ${game}`);
    // Turns of one game end alike, so a few from each of many games say the most.
    for (
      const { seat, position } of turns.filter(({ inBag }, i) => inBag > 0 && (game + i) % 5 === 0)
    ) {
      const options = { limit: 1, trials: CALIBRATION_TRIALS, seed: String(game) };
      const { moves: [{ win }] } = await lookAhead(solver, position, options);
      const outcome = outcomeOf(scores[seat] - scores[1 - seat]);
      if (Math.abs(win - 0.7) <= 0.05) outcomes.push(outcome);
      else if (Math.abs(win - 0.3) <= 0.05) outcomes.push(1 - outcome);
    }
  }
  report(
    "Games won by a player who was given 70%, to the nearest 10",
    `${withCommas(outcomes.length)} positions`,
    100 * outcomes.reduce((sum, outcome) => sum + outcome) / outcomes.length,
    { least: 65, most: 75, unit: "%" },
  );
}

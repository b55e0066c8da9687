import assert from "node:assert/strict";
import { withCommas } from "../../lib/text/display.ts";
import { bestMovePlayer, BoardSolver, Dictionary, type Move, writeCgp } from "../../mod.ts";
import { match, type Pair, selfPlay } from "../self_play.ts";
import { magpieCommand, magpieScores, magpieSelfPlay, prepareMagpie } from "./magpie.ts";
import {
  commandWork,
  debian,
  ms,
  outputOf,
  peakMemory,
  perSecond,
  publicList,
  race,
  raceCommands,
  report,
  scratchFile,
  withInput,
  wordlink,
} from "./measure.ts";

const POSITIONS = 10_000;
const SELF_PLAY_GAMES = 1000;
const MATCH_GAMES = 2000;
const EXAMPLE = "15/15/15/15/15/15/15/3CRAAlED5/15/15/15/15/15/15/15 DEENOSW/ 74/0 0";

export function enable(): { path: string; words: string[]; solver: BoardSolver } {
  const path = publicList("ENABLE1", "enable1.txt");
  const words = Deno.readTextFileSync(path).trim().split(/\s+/);
  return { path, words, solver: new BoardSolver(new Dictionary(words)) };
}

/** Every position of some games of score against value, so that blanks are both kept and spent. */
async function positionsOf(solver: BoardSolver, count: number): Promise<string[]> {
  const players: Pair = [bestMovePlayer(solver), bestMovePlayer(solver, { sort: "value" })];
  const positions: string[] = [];
  for (let game = 0; positions.length < count; game++) {
    const { turns } = await selfPlay(solver, players, { seed: `positions ${game}` });
    positions.push(...turns.map(({ position }) => writeCgp(position)));
  }
  return positions.slice(0, count);
}

export async function boardRate(): Promise<void> {
  const { path, words, solver } = enable();
  prepareMagpie(words);
  const all = await positionsOf(solver, POSITIONS);
  for (const positions of [all, all.slice(0, POSITIONS / 5)]) {
    const ours = withInput(
      wordlink("board", "-", "--dict", path, "--json"),
      scratchFile("ours.cgp", positions.join("\n")),
    );
    const input = scratchFile(
      "theirs.txt",
      positions.map((cgp) => `cgp ${cgp}\ngenerate\n`).join(""),
    );
    const theirs = [true, false].map((usesWordMap) =>
      withInput(magpieCommand({ usesWordMap }), input)
    );
    // A position with no move makes the exit code 1.
    const answers = outputOf(["sh", "-c", '"$@" || true', "sh", ...ours]).trim().split("\n");
    const scores = answers.map((line) => JSON.parse(line).moves.map(({ score }: Move) => score));
    // MAGPIE ranks exchanges among the moves that score nothing.
    const scoring = (lists: number[][]): number[][] => lists.map((list) => list.filter(Boolean));
    for (const command of theirs) {
      assert.deepEqual(scoring(magpieScores(outputOf(command))), scoring(scores));
    }

    const [own, ...peers] = await raceCommands(5, ours, ...theirs);
    const rates = [own, ...peers].map((time) => perSecond(positions.length, time));
    report(
      `The best 15 for ${
        withCommas(positions.length)
      } positions, against MAGPIE with and without its word map`,
      rates.join(", "),
      Math.min(...peers) / own,
      { least: 0.7 },
    );
  }
}

/** With one move wanted MAGPIE prunes, as it does not for the best 15. */
export async function bestMoveRate(): Promise<void> {
  const { words, solver } = enable();
  prepareMagpie(words);
  const players: Pair = [bestMovePlayer(solver), bestMovePlayer(solver)];
  const theirs = magpieSelfPlay(SELF_PLAY_GAMES);
  assert.match(outputOf(theirs), new RegExp(`Games Played: ${SELF_PLAY_GAMES}\\b`));
  const times = await race(3, () => match(solver, players, SELF_PLAY_GAMES), commandWork(theirs));
  report(
    "Whole games, each move the best by score, against MAGPIE",
    times.map((time) => perSecond(SELF_PLAY_GAMES, time)).join(", "),
    times[1] / times[0],
  );
}

export async function coldBoard(): Promise<void> {
  const { path } = enable();
  const board = wordlink("board", "--cgp", EXAMPLE, "--dict", path);
  outputOf(board);
  const [own, rack] = await raceCommands(21, board, wordlink("anagram", path, "deenosw", "--all"));
  report(
    "One position from a cold start, against one rack with `--all`",
    `${ms(own)}, ${ms(rack)}`,
    own / rack,
    { most: 2.5 },
  );
}

export async function boardStrength(): Promise<void> {
  const { solver } = enable();
  const players: Pair = [bestMovePlayer(solver, { sort: "value" }), bestMovePlayer(solver)];
  const { wins, lead } = await match(solver, players, MATCH_GAMES);
  report(
    `By value against by score, ${withCommas(MATCH_GAMES)} games`,
    `a mean lead of ${lead.toFixed(0)} points`,
    100 * wins,
    { least: 63, unit: "%" },
  );
}

export async function polishBoard(): Promise<void> {
  const cgp = "15/15/15/15/15/15/15/4ŻÓŁWIE5/15/15/15/15/15/15/15 AKNRZ??/ 0/0 0";
  const list = debian("wpolish", "/usr/share/dict/polish");
  const command = wordlink(
    "board",
    "--cgp",
    cgp,
    "--lang",
    "pl",
    "--dict",
    list,
    "--all",
    "--json",
  );
  const { moves } = JSON.parse(outputOf(command));
  const [time] = await raceCommands(3, command);
  const detail = `${withCommas(moves.length)} moves in ${ms(time)}`;
  report("Peak memory for two blanks on 4.3 million Polish words", detail, peakMemory(command), {
    most: 1500,
    unit: " MB",
  });
}

import assert from "node:assert/strict";
import { type BoardSolver, type Outlook, parseCgp, writeMove } from "../../mod.ts";
import { enable } from "./board.ts";
import { magpieEndgames, magpieGains, prepareMagpie } from "./magpie.ts";
import {
  ms,
  outputOf,
  peakMemory,
  race,
  report,
  ROOT,
  scratchFile,
  withInput,
  wordlink,
} from "./measure.ts";

const linesOf = (name: string): string[] =>
  Deno.readTextFileSync(`${ROOT}fixtures/endgames/${name}`).trim().split("\n");

function solving(path: string, positions: string[], ...flags: string[]): string[] {
  return withInput(
    wordlink("board", "-", "--dict", path, "--sort", "win", "--threads", "1", "--json", ...flags),
    scratchFile("endgames.cgp", positions.join("\n")),
  );
}

const outlooksFrom = (command: string[]): Outlook[] =>
  outputOf(command).trim().split("\n").map((line) => JSON.parse(line));

function assertLegal(solver: BoardSolver, cgp: string, { moves }: Outlook): void {
  for (const move of moves) {
    let position = parseCgp(cgp);
    for (const text of [writeMove(move), ...move.line!]) {
      const { legal, reason, after } = solver.judge(position, text);
      assert.ok(legal, `${cgp}: ${text}: ${reason}`);
      position = after!;
    }
  }
}

export async function endgames(): Promise<void> {
  const { path, words } = enable();
  prepareMagpie(words);
  const rows = linesOf("gains.tsv").slice(1).map((row) => row.split("\t"));
  const positions = rows.map(([cgp]) => cgp);
  const gains = rows.map(([, gain]) => Number(gain));
  const ours = solving(path, positions, "--limit", "1");
  const theirs = withInput(
    magpieEndgames(),
    scratchFile("endgames.txt", positions.map((cgp) => `cgp ${cgp}\nendgame\n`).join("")),
  );
  // MAGPIE takes minutes, so there is one round, and the answers are checked within it.
  const [own, peer] = await race(
    1,
    () =>
      assert.deepEqual(
        outlooksFrom(ours).map(({ proved, moves }) => proved && moves[0].gain),
        gains,
      ),
    () => assert.deepEqual(magpieGains(outputOf(theirs)), gains),
  );
  report(
    `Time to prove the best move of ${rows.length} endgames, against MAGPIE`,
    `${ms(own)}, ${ms(peer)}`,
    100 * own / peer,
    { most: 150, unit: "%" },
  );
}

export function hardEndgames(): void {
  const { path, solver } = enable();
  const positions = linesOf("hard.cgp");
  for (const limit of ["1", "5"]) {
    const start = performance.now();
    const outlooks = outlooksFrom(solving(path, positions, "--limit", limit, "--effort", "4"));
    const time = performance.now() - start;
    assert.equal(outlooks.length, positions.length);
    outlooks.forEach((outlook, i) => assertLegal(solver, positions[i], outlook));
    const open = positions.filter((_, i) => !outlooks[i].proved);
    const proved = positions.length - open.length;
    report(
      `Hard endgames proved with \`--effort 4 --limit ${limit}\``,
      `${proved} of ${positions.length}, in ${ms(time)}`,
      100 * proved / positions.length,
      { least: limit === "1" ? 50 : undefined, unit: "%" },
    );
    if (limit === "1" || open.length === 0) continue;
    const memory = peakMemory(solving(path, open.slice(0, 1), "--effort", "4"));
    report("Peak memory for one that is not proved", "", memory, { most: 1000, unit: " MB" });
  }
}

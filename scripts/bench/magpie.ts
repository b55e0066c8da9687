// Drives a built copy of MAGPIE, which the variable MAGPIE names: its folder or its program.
import { boardRules } from "../../mod.ts";
import { Missing, outputOf, SCRATCH, scratchFile } from "./measure.ts";

/** It tells the tiles from the start of a list's name, and this one means English. */
const LIST = "CSW50";
const PREMIUM_SIGNS: Record<string, string> = { ".": " ", l: "'", L: '"', w: "-", W: "=" };

function program(): string {
  const given = Deno.env.get("MAGPIE");
  if (!given) throw new Missing("a built copy of jvc56/MAGPIE (set MAGPIE to its path)");
  const path = Deno.realPathSync(given);
  return Deno.statSync(path).isDirectory ? `${path}/bin/magpie` : path;
}

/**
 * Gives MAGPIE our rules and a list, compiled beforehand. `leaves` has lines such as `ER?,27.5`, and
 * kept tiles that are not among them are worth nothing.
 */
export function prepareMagpie(words: string[], leaves: string[] = ["A,0"]): void {
  const magpie = program();
  const { bag, layout } = boardRules();
  const tiles = bag.tiles.map(({ letters, value, count }) =>
    [letters.toUpperCase(), letters, count, value, Number("aeiou".includes(letters))].join()
  );
  const files = {
    "layouts/standard15.txt": [
      "7,7",
      ...layout.map((row) => row.replace(/./g, (sign) => PREMIUM_SIGNS[sign])),
    ],
    "letterdistributions/english.csv": [`?,?,${bag.blanks},0,0`, ...tiles],
    [`lexica/${LIST}.txt`]: words.filter(({ length }) => length <= layout.length).map((word) =>
      word.toUpperCase()
    ),
    [`lexica/${LIST}.csv`]: leaves,
    "strategy/winpct.csv": new Array(100).fill("10 5 5 5"),
  };
  for (const [name, lines] of Object.entries(files)) {
    Deno.mkdirSync(`${SCRATCH}/data/${name.split("/")[0]}`, { recursive: true });
    scratchFile(`data/${name}`, `${lines.join("\n")}\n`);
  }
  for (const kind of ["text2kwg", "csv2klv", "text2wordmap"]) {
    outputOf([magpie, "convert", kind, LIST, "english", "-savesettings", "false"]);
  }
}

/** Answers each `cgp` and `generate` on stdin with the best 15 by score, and no picture. */
export function magpieCommand({ usesWordMap }: { usesWordMap: boolean }): string[] {
  const settings =
    `-mode sync -lex ${LIST} -threads 1 -s1 score -s2 score -r1 all -r2 all -numplays 15 ` +
    `-wmp ${usesWordMap} -hr false -shwithmoves false -savesettings false`;
  return [program(), "set", ...settings.split(" ")];
}

/** Plays whole games on one thread, each move the best by score, and prints their statistics. */
export function magpieSelfPlay(games: number): string[] {
  const settings = `-lex ${LIST} -threads 1 -s1 score -s2 score -r1 best -r2 best -wmp true ` +
    "-seed 1 -hr true -savesettings false";
  return [program(), "autoplay", "games", String(games), ...settings.split(" ")];
}

/** Answers each `cgp` and `gsimulate` on stdin with so many trials of two replies for each move. */
export function magpieSimulation(moves: number, trials: number): string[] {
  const settings = `-mode sync -lex ${LIST} -threads 1 -s1 equity -s2 equity -r1 all -r2 all ` +
    `-numplays ${moves} -plies 2 -iterations ${moves * trials} -minplayiterations ${trials} ` +
    "-scondition none -threshold none -sr rr -sinfer false -wmp true -hr true -seed 1 " +
    "-savesettings false";
  return [program(), "set", ...settings.split(" ")];
}

/** For each position in its output, the scores of the moves that lay tiles. */
export function magpieScores(output: string): number[][] {
  return output.split(/^Showing.*$/m).slice(0, -1).map((table) =>
    Array.from(
      table.matchAll(/^\s*\d+:\s+(?:\d+[A-O]|[A-O]\d+) .* (\d+) +[\d.]+\s*$/gm),
      ([, score]) => Number(score),
    )
  );
}

/** Answers each `cgp` and `endgame` on stdin with the best move, searched to the end of the game. */
export function magpieEndgames(): string[] {
  const settings = `-mode sync -lex ${LIST} -threads 1 -eplies 25 -wmp true -ttfraction 0.02 ` +
    "-hr false -savesettings false";
  return [program(), "set", ...settings.split(" ")];
}

/** For each endgame in its output, the gain of the best move. */
export function magpieGains(output: string): number[] {
  return Array.from(
    output.matchAll(/status: finished\)\n(Play +)V.*\n(.*)/g),
    ([, firstColumn, row]) => parseInt(row.slice(firstColumn.length)),
  );
}

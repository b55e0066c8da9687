import { Random } from "../../lib/base/random.ts";
import { counted } from "../../lib/text/display.ts";
import { Dictionary, RackSolver, tileSet } from "../../mod.ts";
import {
  assertSameSet,
  debian,
  installed,
  libraryWork,
  mb,
  ms,
  npmPeer,
  outputOf,
  peakMemory,
  perSecond,
  plainList,
  race,
  raceCommands,
  report,
  wordlink,
} from "./measure.ts";

const lines = (text: string): string[] => text.trim().toLowerCase().split("\n");
const program = (name: string): string => debian(name, `/usr/games/${name}`, `/usr/bin/${name}`);

export async function oneRack(): Promise<void> {
  const { path } = plainList("wamerican-huge");
  const args = ["anagram", path, "retinas", "--all"];
  const ours = wordlink(...args);
  const theirs = [program("an"), "-w", "-d", path, "retinas"];
  assertSameSet(
    lines(outputOf(ours)).map((line) => line.split(" ")[0]),
    lines(outputOf(theirs)),
    "One rack",
  );
  const [bundled, own, peer] = await raceCommands(41, await installed(...args), ours, theirs);
  const name = "One rack with `--all`, against `an -w`";
  report(`${name}: installed`, `${ms(bundled)}, ${ms(peer)}`, peer / bundled, { least: 1.3 });
  report("The same from a clone", `${ms(own)}, ${ms(peer)}; ${mb(peakMemory(ours))}`, peer / own);
}

/** The letters of an English Scrabble bag. */
const BAG =
  "aaaaaaaaabbccddddeeeeeeeeeeeeffggghhiiiiiiiiijkllllmmnnnnnnooooooooppqrrrrrrssssttttttuuuuvvwwxyyz";

export function drawRacks(count: number, blanks: number): string[] {
  const random = new Random(`racks ${blanks}`);
  return Array.from(
    { length: count },
    () => random.shuffle([...BAG]).slice(0, 7 - blanks).join("") + "?".repeat(blanks),
  );
}

interface TrieNode {
  [letter: string]: TrieNode | true | undefined;
}

interface Scored {
  word: string;
  score: number;
}

/** The usual way: walk the trie, spending a real tile where there is one, then sort. */
function walkTrie(root: TrieNode, rack: string, values: Record<string, number>): Scored[] {
  const counts: Record<string, number> = { "?": 0 };
  const plays: Scored[] = [];
  for (const tile of rack) counts[tile] = (counts[tile] ?? 0) + 1;
  const letters = Object.keys(counts).filter((tile) => tile !== "?");
  function visit(node: TrieNode, word: string, score: number): void {
    if (node.wordEnd) plays.push({ word, score });
    for (const letter of counts["?"] > 0 ? Object.keys(node) : letters) {
      const child = node[letter];
      const tile = counts[letter] > 0 ? letter : "?";
      if (typeof child !== "object" || counts[tile] === 0) continue;
      counts[tile]--;
      visit(child, word + letter, score + (tile === "?" ? 0 : values[letter]));
      counts[tile]++;
    }
  }
  visit(root, "", 0);
  return plays.sort((a, b) => b.score - a.score || (a.word < b.word ? -1 : 1));
}

export async function manyRacks(): Promise<void> {
  const { Trie } = await npmPeer("@kamilmielnik/trie", () => import("@kamilmielnik/trie"));
  const { words } = plainList("wamerican-huge");
  const { root } = Trie.fromArray(words);
  const values = Object.fromEntries(tileSet().map(({ letters, value }) => [letters, value]));
  const solver = new RackSolver(new Dictionary(words));
  const ours = (rack: string) => solver.plays(rack, { all: true });
  const theirs = (rack: string) => walkTrie(root, rack, values);
  for (const [blanks, count] of [[0, 4000], [1, 600], [2, 150]]) {
    const racks = drawRacks(count, blanks);
    const answers = (solve: (rack: string) => Scored[]) =>
      racks.map((rack) => solve(rack).map(({ word, score }) => word + score).join());
    assertSameSet(answers(ours), answers(theirs), "Many racks");
    const work = libraryWork(`racks with ${counted(blanks, "blank")}`, (library) => {
      const solver = new library.RackSolver(new library.Dictionary(words));
      const solveAll = () => racks.forEach((rack) => solver.plays(rack, { all: true }));
      // The first racks build the index.
      solveAll();
      return solveAll;
    });
    const times = await race(15, work, () => racks.forEach(theirs));
    const rates = times.map((time) => perSecond(count, time));
    const name = `Scored racks with ${counted(blanks, "blank")}`;
    report(
      `${name}, against our own walk of a trie`,
      `${rates[0]}, ${rates[1]}`,
      times[1] / times[0],
      {
        least: 15,
      },
    );
  }
}

async function comparePhrases(
  name: string,
  ours: string[],
  theirs: string[],
  least?: number,
): Promise<void> {
  const anagrams = (command: string[]) =>
    lines(outputOf(command)).map((line) => line.trim().split(" ").sort().join(" "));
  assertSameSet(anagrams(ours), anagrams(theirs), name);
  const [own, peer] = await raceCommands(3, ours, theirs);
  report(name, `${ms(own)}, ${ms(peer)}; ${mb(peakMemory(ours))}`, peer / own, { least });
}

export async function phrases(): Promise<void> {
  const { path } = plainList("wamerican-huge");
  const an = [program("an"), "-d", path];
  const ours = (...args: string[]) => wordlink("anagram", path, "--phrase", ...args);
  const [clint, william] = ["clint eastwood", "william shakespeare"];
  await comparePhrases(`"${clint}", against \`an\``, ours(clint), [...an, clint], 10);
  await comparePhrases(
    `"${william}" in 3 words, against \`an -l 3\``,
    ours(william, "--max-words", "3"),
    [...an, "-l", "3", william],
    50,
  );
}

export async function wordplay(): Promise<void> {
  const { path } = plainList("wamerican");
  const phrase = "clint eastwood";
  await comparePhrases(
    `"${phrase}" on \`wamerican\`, against \`wordplay\``,
    wordlink("anagram", path, "--phrase", phrase),
    [program("wordplay"), phrase, "-sav", "-f", path],
  );
}

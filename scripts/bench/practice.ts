import { englishDictionary } from "../../lib/dictionary/english.ts";
import { BoardSolver, Dictionary, Practice, type PracticeLevel } from "../../mod.ts";
import { publicList, report } from "./measure.ts";

const TARGETS: [PracticeLevel, games: number, { least?: number; most?: number }][] = [
  ["easy", 300, { least: 75 }],
  ["medium", 300, { least: 30, most: 70 }],
  ["hard", 300, {}],
];

const linesOf = (path: string): string[] => Deno.readTextFileSync(path).trim().split(/\r?\n/);

/**
 * How often a stand-in for a person wins at each level, on ENABLE and on the built-in list. It plays
 * the highest score among the list's words that are in the EFF list or have two or three letters.
 */
export async function practiceLevels(): Promise<void> {
  const eff = new Set(
    linesOf(publicList("EFF_WORDS", "eff_large_wordlist.txt")).map((line) => line.split("\t")[1]),
  );
  const english = englishDictionary();
  const enable = new Dictionary(linesOf(publicList("ENABLE1", "enable1.txt")));
  for (const [list, dictionary] of Object.entries({ ENABLE: enable, "built-in": english })) {
    const known = [...dictionary].filter((word) => word.length <= 3 || eff.has(word));
    const standIn = new BoardSolver(new Dictionary(known));
    for (const [level, games, target] of TARGETS) {
      let [wins, own, other] = [0, 0, 0];
      for (let i = 0; i < games; i++) {
        const practice = new Practice(dictionary, { level, english, seed: `practice ${i}` });
        while (practice.toMove) {
          if (practice.toMove === "computer") await practice.reply();
          else practice.play(standIn.actions(practice.view.position, { limit: 1 })[0] ?? "-");
        }
        const { scores } = practice;
        wins += (Math.sign(scores[0] - scores[1]) + 1) / 2;
        own += scores[0] / games;
        other += scores[1] / games;
      }
      report(
        `A stand-in against \`${level}\`, ${games} practice games, ${list}`,
        `${own.toFixed(0)} points to ${other.toFixed(0)}`,
        wins / games * 100,
        { ...target, unit: "%" },
      );
    }
  }
}

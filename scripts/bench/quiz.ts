import assert from "node:assert/strict";
import { Random } from "../../lib/base/random.ts";
import { type CardEntry, CARDS_HEADER, lineOf } from "../../lib/quiz/lines.ts";
import { daysAfter } from "../../lib/quiz/days.ts";
import { afterAnswer } from "../../lib/quiz/schedule.ts";
import { withCommas } from "../../lib/text/display.ts";
import { Alphagrams, Dictionary } from "../../mod.ts";
import { enable } from "./board.ts";
import {
  ms,
  outputOf,
  peakMemory,
  raceCommands,
  report,
  scratchFile,
  withInput,
  wordlink,
} from "./measure.ts";

const CARDS = 50_000;
const ANSWERS_EACH = 10;
const TODAY = "2031-01-01";
const FURTHER_QUESTIONS = 500;

/** Years of study of words of up to eight letters, four answers in five right, in the order of their days. */
function cardsFile(words: string[], count: number): string {
  const random = new Random("cards");
  const rows = new Alphagrams(new Dictionary()).rows(words.filter(({ length }) => length <= 8));
  const entries = random.shuffle([...rows]).slice(0, count).flatMap(({ letters: question }) => {
    let day = daysAfter("2027-01-01", random.below(365));
    let entry: CardEntry | undefined;
    return Array.from({ length: ANSWERS_EACH }, (_, i) => {
      const right = random.below(5) > 0;
      entry = { question, right, n: i + 1, ...afterAnswer(entry, right, day), by: "k3j9xq" };
      day = [entry.due, daysAfter(day, 120)].sort()[0];
      return entry;
    });
  });
  assert.equal(entries.length, count * ANSWERS_EACH);
  entries.sort((a, b) => Number(a.day > b.day) - Number(a.day < b.day));
  return scratchFile(`cards-${count}.jsonl`, CARDS_HEADER + entries.map(lineOf).join(""));
}

export async function quiz(): Promise<void> {
  const { path, words } = enable();
  const sevens = [path, "???????", "--sort", "probability"];
  const [all, tenth] = [CARDS, CARDS / 10].map((count) =>
    wordlink("quiz", ...sevens, "--today", TODAY, "--json", "--cards", cardsFile(words, count))
  );
  assert.equal(JSON.parse(outputOf(all)).reason, "due");
  const [long, short, search] = await raceCommands(7, all, tenth, wordlink("search", ...sevens));
  const size = `${withCommas(CARDS)} cards and ${withCommas(CARDS * ANSWERS_EACH)} answers`;
  report(
    `The first question with ${size}, against \`search --sort probability\``,
    `${ms(long)}, ${ms(search)}`,
    long / search,
    { most: 5 },
  );
  report("The same, against a tenth of the cards", `${ms(long)}, ${ms(short)}`, long / short, {
    most: 10,
  });
  const answering = withInput(all, scratchFile("blank.txt", "\n".repeat(FURTHER_QUESTIONS)));
  const [longer, first] = await raceCommands(3, answering, all);
  report(
    "Each next question, with its answer synced to the disk",
    "",
    (longer - first) / FURTHER_QUESTIONS,
    { most: 20, unit: " ms" },
  );
  report(`Peak memory over ${FURTHER_QUESTIONS} questions`, "", peakMemory(answering), {
    most: 400,
    unit: " MB",
  });
}

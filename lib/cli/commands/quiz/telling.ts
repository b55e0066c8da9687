import { daysBetween } from "../../../quiz/days.ts";
import type { Guess, Outcome, Question, Quiz } from "../../../quiz/quiz.ts";
import type { CardStats } from "../../../quiz/stats.ts";
import { alignColumns, counted, withCommas } from "../../../text/display.ts";
import type { Result } from "../../result.ts";
import { studyLines } from "../../study_rows.ts";
import { type Line, styled } from "../../terminal.ts";

export function openingLine({ due, new: fresh }: Quiz["left"], hasCards: boolean): string {
  const what = hasCards
    ? `${withCommas(due)} due, and ${withCommas(fresh)} new`
    : counted(fresh, "question");
  return `${what}. A blank line gives up on a question, and Ctrl-D stops.`;
}

export function asking(
  { question, reason, answers }: Question,
  quiz: Quiz,
  isClue: boolean,
): Result {
  const { due, new: fresh, again } = quiz.left;
  const left = due + fresh + again;
  const remarks = [
    !isClue && counted(answers, "word"),
    reason === "again" && "again",
    `${withCommas(left - 1)} to come`,
  ];
  const remark = `  (${remarks.filter(Boolean).join(", ")})`;
  return {
    text: () => ["", [{ text: question, style: "bold" }, { text: remark }]],
    json: () => [{ question, answers, reason, left }],
  };
}

/** A right guess needs no word: the count in the prompt falls. */
export function guessLines(guesses: Guess[], { question }: Question, isClue: boolean): Line[] {
  return guesses.flatMap(({ word, verdict }) => {
    if (verdict === "right") return [];
    if (verdict === "repeat") return `  You have given ${word}.`;
    if (verdict === "wrong") return [styled(`  No, not ${word}.`, "red")];
    return `  ${word} ${
      isClue ? "fits too, but another word is wanted" : `does not have the letters of ${question}`
    }.`;
  });
}

export function outcomeResult(outcome: Outcome, today: string): Result {
  const { question, right, missed, wrong, words, due } = outcome;
  const days = due && daysBetween(today, due);
  const when = !due ? "" : days ? ` Next in ${counted(days, "day")}.` : " It will come back.";
  const verdict = right
    ? "Right."
    : missed.length > 0
    ? "Missed."
    : "Found, but with a wrong guess.";
  const meanings = new Map(
    words.flatMap(({ word, definition }) => definition ? [[word, definition]] : []),
  );
  const remark = ({ word }: { word: string }): string =>
    words.length > 1 && missed.includes(word) ? "(missed)" : "";
  return {
    text: () => [
      styled(verdict + when, right ? "green" : "red"),
      ...Array.from(studyLines(words, words, meanings, remark), (line) => `  ${line}`),
    ],
    json: () => [{ question, right, missed, wrong, words, due }],
  };
}

/** For when nothing is left to ask. */
export function nextLine({ due, upcoming }: CardStats): string[] {
  const next = upcoming.find(({ due }) => due > 0);
  if (due > 0) return [`${counted(due, "card is", "cards are")} still due.`];
  return next ? [`Next due: ${counted(next.due, "card")} on ${next.day}.`] : [];
}

export function statsResult(stats: CardStats): Result {
  const { cards, due, known, streak, upcoming, recent } = stats;
  const [right, missed] = (["right", "missed"] as const).map((key) =>
    recent.reduce((sum, day) => sum + day[key], 0)
  );
  const share = right + missed > 0 ? `, ${Math.round(100 * right / (right + missed))}% right` : "";
  const rows = [
    ["Cards", withCommas(cards)],
    ["Known", withCommas(known)],
    ["Due today", withCommas(due)],
    ["Due in the next 7 days", upcoming.map(({ due }) => withCommas(due)).join("  ")],
    ["Last 30 days", counted(right + missed, "answer") + share],
    ["Days in a row", withCommas(streak)],
  ];
  const hardest = stats.hardest.map(({ latest, right, missed }) => [
    `  ${latest.question}`,
    `missed ${withCommas(missed)} of ${withCommas(right + missed)}`,
  ]);
  return {
    text: () => [
      ...alignColumns(rows),
      ...hardest.length > 0 ? ["", "Hardest:", ...alignColumns(hardest)] : [],
    ],
    json: () => [{ ...stats, hardest: stats.hardest.map(({ latest }) => latest.question) }],
  };
}

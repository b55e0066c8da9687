import { counted } from "../parts/names.ts";
import type { Scene } from "./worker.ts";

/** What the latest try came to. */
export function newsOf(
  { turns, chain, entrants, standings, slip, isLastRound, outcome, rules }: Scene,
): string {
  const last = turns.at(-1);
  if (!last) {
    const goal = rules.points === undefined ? "" : `, to ${counted(rules.points, "point")}`;
    return `A game for ${entrants.length} players${goal}.`;
  }
  const { name, isComputer } = entrants[last.seat];
  const [is, has] = name === "You" ? ["are", "have"] : ["is", "has"];
  if (!last.fault) {
    return [
      last.isPass && `${name} passed.`,
      last.isAllowed && `“${last.word}” is allowed.`,
      isComputer && `${name === "Computer" ? "The computer" : name} played “${last.word}”.`,
      isLastRound && !outcome && "This is the last round.",
      chain.length <= 2 && last.word && "Tap a word for its meaning.",
    ].filter(Boolean).join(" ");
  }
  if (last.fault === "no-word") {
    return `No word was left, so ${name === "You" ? "you" : name} ${is} out.`;
  }
  if (last.fault === "gave-up") return `${name} gave up.`;
  const { lives, isOut } = standings[last.seat];
  return `${slip?.why ?? "Time is up."} ${name} ${
    isOut ? `${is} out` : `${has} ${counted(lives, "life", "lives")} left`
  }.`;
}

import { leastBy } from "../../../base/collections.ts";
import type { Game } from "../../../link/game.ts";
import { hint } from "../../../link/players/computer.ts";
import type { Player } from "../../../link/players/player.ts";
import { isProvable } from "../../../link/rules.ts";
import type { Verdict } from "../../../link/solver/appraise.ts";
import { counted, quote } from "../../../text/display.ts";
import { capitalsIn } from "../../../text/languages.ts";
import { answer, type Result } from "../../result.ts";
import { type Dialogue, OVERLONG } from "./dialogue.ts";
import type { Entrant } from "./settings.ts";

const PROSPECTS: Record<Verdict, string> = {
  win: "The position is proved won.",
  loss: "The position is proved lost, against best play.",
  open: "The position is not proved either way.",
};

/** A hint, or the refusal of an over-long line. Neither is a turn. */
export function asideFor(
  text: string,
  { id }: Entrant,
  game: Game,
  dialogue: Dialogue,
): Result | undefined {
  if (text !== "?") {
    return dialogue.isOverlong(text)
      ? answer(OVERLONG, { player: id, error: OVERLONG })
      : undefined;
  }
  const { word, verdict } = hint(game);
  const advice = word === undefined ? "No word is left." : `Hint: try ${quote(word)}.`;
  const line = isProvable(game.rules) ? `${advice} ${PROSPECTS[verdict]}` : advice;
  return answer(line, { player: id, hint: word ?? null, verdict });
}

/** A player who types. A blank line gives up, and the clock runs on through hints. */
export function person(entrants: Entrant[], dialogue: Dialogue): Player {
  return async (game) => {
    const entrant = entrants[game.turn];
    const prompt = `${entrant.name}: Enter a word (1-20 char, blank line to quit): `;
    const { clock } = game.rules;
    const deadline = clock === undefined ? undefined : performance.now() + clock * 1000;
    const status = () => statusOf(game, entrants, deadline);
    for (;;) {
      const text = await dialogue.ask(prompt, { deadline, status });
      const aside = text && asideFor(text, entrant, game, dialogue);
      if (!aside) return text || undefined;
      dialogue.call.tell({ ...aside, isLive: true });
    }
  };
}

/** What matters most comes first, since a narrow terminal cuts the rest. */
function statusOf(
  { next, rules, standings, turn }: Game,
  entrants: Entrant[],
  deadline?: number,
): string {
  const { lives, score } = standings[turn];
  const rivals = standings.map((standing, seat) => ({ ...standing, seat })).filter((
    { isOut, seat },
  ) => !isOut && seat !== turn);
  const [rival] = leastBy(rivals, ({ score }) => -score);
  return [
    next === undefined ? "Any word" : `Start with ${capitalsIn(next, rules.lang)}`,
    deadline !== undefined && `${Math.max(0, Math.ceil((deadline - performance.now()) / 1000))} s`,
    rules.lives !== undefined && counted(lives, "life", "lives"),
    rules.points !== undefined &&
    `${score} of ${rules.points} (${entrants[rival.seat].name} ${rival.score})`,
    "? gives a hint",
  ].filter(Boolean).join(" · ");
}

import { hint } from "../../../link/players/hint.ts";
import type { Player } from "../../../link/players/player.ts";
import type { Verdict } from "../../../link/solver/appraise.ts";
import { quote } from "../../../text/display.ts";
import { answer } from "../../result.ts";
import { type Dialogue, OVERLONG } from "./dialogue.ts";

const PROSPECTS: Record<Verdict, string> = {
  win: "The position is proved won.",
  loss: "The position is proved lost, against best play.",
  open: "The position is not proved either way.",
};

/** A player who types. Hints and over-long lines cost no turn, and a blank line gives up. */
export function person(name: string, dialogue: Dialogue): Player {
  const player = name.toLowerCase();
  const tell = (line: string, json: object) =>
    dialogue.call.tell({ ...answer(line, { player, ...json }), isLive: true });
  return async (game) => {
    for (;;) {
      const text = await dialogue.ask(`${name}: Enter a word (1-20 char, blank line to quit): `);
      if (text === "?") {
        const { word, verdict } = hint(game);
        const advice = word === undefined ? "No word is left." : `Hint: try ${quote(word)}.`;
        tell(`${advice} ${PROSPECTS[verdict]}`, { hint: word ?? null, verdict });
      } else if (text && dialogue.isOverlong(text)) tell(OVERLONG, { error: OVERLONG });
      else return text || undefined;
    }
  };
}

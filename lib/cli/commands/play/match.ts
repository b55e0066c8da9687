import { leastBy } from "../../../base/collections.ts";
import { Game, type Turn } from "../../../link/game.ts";
import { computer, hint } from "../../../link/players/computer.ts";
import type { Entrant } from "../../../link/players/entrants.ts";
import { type Player, turnsOf } from "../../../link/players/player.ts";
import { isProvable } from "../../../link/rules.ts";
import type { Seat } from "../../../link/scoreboard.ts";
import type { Verdict } from "../../../link/solver/appraise.ts";
import { counted, quote } from "../../../text/display.ts";
import { capitalsIn } from "../../../text/languages.ts";
import { answer, type Result, type Results, said } from "../../result.ts";
import { Commentary } from "./commentary.ts";
import { type Dialogue, OVERLONG } from "./dialogue.ts";
import { type MatchSettings, playChain } from "./settings.ts";

/** Plays one game. With a `move`, it stops when a person is next to play again. */
export async function* playMatch(
  dialogue: Dialogue,
  settings: MatchSettings,
  seated: Entrant[],
  seed: string,
): Results {
  const { list } = dialogue;
  const { after, move, level } = settings;
  const game = Game.start(list.dictionary, { ...settings.rules, seats: seated.length });
  playChain(game, after, list);
  const entrants = after.length > 0 || move !== undefined
    ? withPersonNext(seated, game.turn)
    : seated;
  const aside = move && asideFor(move, entrants[game.turn], game, dialogue);
  if (aside) return yield aside;

  const isLive = move === undefined;
  const human = isLive ? person(entrants, dialogue) : () => move || undefined;
  const players = entrants.map(({ isComputer }) => isComputer ? computer(level, { seed }) : human);
  const commentary = new Commentary(game, entrants, dialogue, !isLive);
  if (isLive) yield said(...commentary.opening());
  for await (const turn of turnsOf(game, players)) {
    const canTryAgain = turn.fault === "unknown-word" && !game.standings[turn.seat].isOut;
    const near = canTryAgain ? game.near(turn.word!) : [];
    yield {
      isLive,
      text: () => commentary.turn(turn, near),
      json: () => [turnJson(turn, near, game, entrants)],
    };
    if (turn.fault === "unknown-word" && !canTryAgain) list.noteMiss();
    if (game.outcome) {
      const recap = () => ({ ...endingJson(game, entrants), words: game.words });
      yield { text: () => commentary.ending(turn), recap: isLive ? recap : undefined };
    } else if (!isLive && !entrants[game.turn].isComputer) return;
  }
}

/** Rotates the seats by one if the computer would be next, since a person must be. */
function withPersonNext(entrants: Entrant[], turn: Seat): Entrant[] {
  return entrants[turn].isComputer ? [...entrants.slice(1), entrants[0]] : entrants;
}

function turnJson(
  { seat, word, fault }: Turn,
  near: string[],
  game: Game,
  entrants: Entrant[],
): object {
  const { outcome, rules } = game;
  const { lives, score, isOut } = game.standings[seat];
  const isFault = fault !== undefined && fault !== outcome?.reason;
  return {
    player: entrants[seat].id,
    word: word ?? null,
    next: outcome ? null : game.next ?? null,
    ...(isFault && { fault }),
    ...(rules.lives !== undefined && { lives }),
    ...(rules.points !== undefined && { score }),
    ...(isFault && isOut && { out: true }),
    ...(near.length > 0 && { near }),
    ...endingJson(game, entrants),
  };
}

function endingJson({ outcome }: Game, entrants: Entrant[]): object | undefined {
  return outcome && { winner: entrants[outcome.winner].id, reason: outcome.reason };
}

const PROSPECTS: Record<Verdict, string> = {
  win: "The position is proved won.",
  loss: "The position is proved lost, against best play.",
  open: "The position is not proved either way.",
};

/** A hint, or the refusal of an over-long line. Neither is a turn. */
function asideFor(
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
function person(entrants: Entrant[], dialogue: Dialogue): Player {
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

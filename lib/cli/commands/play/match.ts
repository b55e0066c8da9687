import { refusal } from "../../../base/errors.ts";
import { Game, type Turn } from "../../../link/game.ts";
import { computer } from "../../../link/players/computer.ts";
import { turnsOf } from "../../../link/players/player.ts";
import type { GameOptions } from "../../../link/rules.ts";
import type { Seat } from "../../../link/scoreboard.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { type Results, said } from "../../result.ts";
import { Commentary } from "./commentary.ts";
import type { Dialogue } from "./dialogue.ts";
import { asideFor, person } from "./person.ts";
import { type Entrant, type MatchSettings, playChain } from "./settings.ts";

/** One game of Word Link, or with a move to judge, as much of it as that decides. */
export async function* playMatch(
  dialogue: Dialogue,
  settings: MatchSettings,
  seated: Entrant[],
  seed: string,
): Results {
  const { list } = dialogue;
  const { after, move, level } = settings;
  const game = newGame(list, { ...settings.rules, seats: seated.length });
  playChain(game, after, list);
  const entrants = after.length > 0 || move !== undefined
    ? withPersonNext(seated, game.turn)
    : seated;
  const aside = move && asideFor(move, entrants[game.turn], game, dialogue);
  if (aside) return yield aside;

  const isLive = move === undefined;
  const human = isLive ? person(entrants, dialogue) : () => move || undefined;
  const players = entrants.map(({ isComputer }) => isComputer ? computer(level, { seed }) : human);
  const commentary = new Commentary(game, entrants, dialogue, { namesMoves: !isLive });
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

function newGame({ dictionary }: OpenList, rules: GameOptions): Game {
  const game = new Game(dictionary, rules);
  if (!game.legalWords()[Symbol.iterator]().next().done) return game;
  const { minLength, barredEndings } = game.rules;
  const kind = barredEndings.length > 0
    ? " that can be played"
    : ` of ${minLength} letters or more`;
  throw refusal(
    "no-words",
    `The dictionary has no words${dictionary.size > 0 ? kind : ""}. Add some, and play again.`,
  );
}

/** The same order round the table, begun so that the turn does not fall to the computer. */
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

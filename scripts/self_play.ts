// Seeded games of Scrabble between two programs.
import { outcomeOf } from "../lib/scrabble/simulation/odds.ts";
import {
  BoardGame,
  type BoardGameOptions,
  type BoardPlayer,
  type BoardSolver,
  playBoardGame,
} from "../mod.ts";

export type Pair = [BoardPlayer, BoardPlayer];

export async function selfPlay(
  solver: BoardSolver,
  players: Pair,
  options: BoardGameOptions,
): Promise<BoardGame> {
  const game = new BoardGame(solver, options);
  await Array.fromAsync(playBoardGame(game, players));
  return game;
}

/** The first player's share of the wins, a draw being half, and its mean lead. Each deal is played from both seats. */
export async function match(
  solver: BoardSolver,
  [own, other]: Pair,
  games: number,
): Promise<{ wins: number; lead: number }> {
  let [wins, lead] = [0, 0];
  for (let game = 0; game < games; game++) {
    const seat = game % 2;
    const players: Pair = seat === 0 ? [own, other] : [other, own];
    const { scores } = await selfPlay(solver, players, { seed: `match ${game - seat}` });
    wins += outcomeOf(scores[seat] - scores[1 - seat]);
    lead += scores[seat] - scores[1 - seat];
  }
  return { wins: wins / games, lead: lead / games };
}

/** How the player to move stood, and how the game ended for them: 1, a half or 0. */
export interface Standing {
  /** It counts the worth of the tiles that each player last kept. */
  lead: number;
  inBag: number;
  outcome: number;
}

/** The standing before each turn of a game by value, up to the first with an empty bag. */
export async function standingsIn(
  solver: BoardSolver,
  options: BoardGameOptions,
): Promise<Standing[]> {
  const worths = [0, 0];
  const player: BoardPlayer = ({ position }) => {
    const [action] = solver.actions(position, { limit: 1, sort: "value" });
    worths.push(action ? action.value! - action.score : 0);
    return action ?? { exchange: [] };
  };
  const { turns, scores } = await selfPlay(solver, [player, player], options);
  const withBag = turns.filter((_, i) => turns[i - 1]?.inBag !== 0);
  return withBag.map(({ seat, position: { scores: [own, other] }, inBag }, i) => ({
    lead: own - other + worths[i] - worths[i + 1],
    inBag,
    outcome: outcomeOf(scores[seat] - scores[1 - seat]),
  }));
}

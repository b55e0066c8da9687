// Seeded games of Scrabble between two programs.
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
    wins += (Math.sign(scores[seat] - scores[1 - seat]) + 1) / 2;
    lead += scores[seat] - scores[1 - seat];
  }
  return { wins: wins / games, lead: lead / games };
}

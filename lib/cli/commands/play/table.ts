import { Game } from "../../../link/game.ts";
import { type Entrant, headStartsOf } from "../../../link/players/entrants.ts";
import { type Level, rulesOf } from "../../../link/rules.ts";
import type { Seat } from "../../../link/scoreboard.ts";
import type { GameState } from "../../../link/state.ts";
import type { Turn } from "../../../link/turns.ts";
import { badCall } from "../../arguments.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { type MatchSettings, playChain } from "./settings.ts";

/** A game, and who plays it. */
export interface Table {
  game: Game;
  entrants: Entrant[];
  level: Level;
  seed: string;
}

export function newTable(
  list: OpenList,
  { rules, headStarts, after, move, level = "easy" }: MatchSettings,
  seated: Entrant[],
  seed: string,
): Table {
  // A person must be next, so the seats are rotated by one if the computer would be.
  const isRotated = (after.length > 0 || move !== undefined) &&
    seated[after.length % seated.length].isComputer;
  const entrants = isRotated ? [...seated.slice(1), seated[0]] : seated;
  const game = Game.start(list.dictionary, {
    ...rules,
    seats: entrants.length,
    headStarts: headStarts && headStartsOf(entrants, headStarts),
  });
  playChain(game, after, list);
  return { game, entrants, level, seed };
}

/** A bot may repeat the flags that began the game, but cannot change it with them. */
export function storedTable(
  list: OpenList,
  { rules, headStarts, level }: MatchSettings,
  seated: Entrant[] | undefined,
  state: GameState,
): Table {
  const game = Game.restore(list.dictionary, state.game);
  const given = Object.entries({
    ...rules,
    headStarts: headStarts && headStartsOf(state.entrants, headStarts),
  }).filter(([, value]) => value !== undefined);
  const idsOf = (entrants: Entrant[]): string[] => entrants.map(({ id }) => id).sort();
  const asked = [
    rulesOf({ ...game.rules, ...Object.fromEntries(given) }),
    level ?? state.level,
    idsOf(seated ?? state.entrants),
  ];
  if (JSON.stringify(asked) !== JSON.stringify([game.rules, state.level, idsOf(state.entrants)])) {
    throw badCall(
      "The state holds other rules or players than these flags. Leave them out, or use --state new.",
    );
  }
  return { ...state, game };
}

/** What follows, and a seat's totals. */
export function standingJson(
  { game: { outcome, next, rules, standings } }: Table,
  seat: Seat,
  between?: object,
): object {
  const { lives, score } = standings[seat];
  return {
    next: outcome ? null : next ?? null,
    ...between,
    ...(rules.lives !== undefined && { lives }),
    ...(rules.points !== undefined && { score }),
  };
}

export function turnJson(table: Table, { seat, word, fault }: Turn, near: string[]): object {
  const { game, entrants } = table;
  const isFault = fault !== undefined && fault !== game.outcome?.reason;
  return {
    player: entrants[seat].id,
    word: word ?? null,
    ...standingJson(table, seat, isFault ? { fault } : undefined),
    ...(isFault && game.standings[seat].isOut && { out: true }),
    ...(near.length > 0 && { near }),
    ...endingJson(table),
  };
}

export function endingJson({ game: { outcome }, entrants }: Table): object | undefined {
  return outcome && { winner: entrants[outcome.winner].id, reason: outcome.reason };
}

import {
  bestOrder,
  type BoardReading,
  type BoardRulesOptions,
  BoardSketch,
  type GameRecord,
  type Miscount,
  readBoards,
  reviewChances,
  type ReviewedTurn,
  reviewGame,
  type ReviewTotal,
  sumUpReview,
  type TurnChances,
  WordlinkError,
} from "wordlink";
import type { ListChoice } from "../../work/lists.ts";
import type { Problem } from "../../work/problem.ts";
import { keepingLatest, type Watch } from "../../work/serve.ts";
import { noticesIn, pool, refusalOf, solverFor, textOf } from "../workshop.ts";

/** A game, and the rules that were chosen outright for it. */
export interface ReviewRequest {
  text: string;
  rules: Pick<BoardRulesOptions, "game" | "lang">;
  list: ListChoice;
}

/** A review that does not look ahead. */
export interface Review {
  /** By their nicknames, in the order of their seats. */
  players: GameRecord["players"];
  /** Each with the position before it. */
  turns: (ReviewedTurn & { cgp: string })[];
  totals: ReviewTotal[];
  miscounts: Miscount[];
  notices: Problem[];
}

function readGame(text: string, options: BoardRulesOptions & { name?: string }): Reading {
  const [reading] = readBoards(text, options);
  if (reading.format === "grid" || reading.format === "cgp") {
    throw new WordlinkError(
      "That is not a game in GCG or a list of moves. A single position opens under Position.",
    );
  }
  if (reading.error) throw refusalOf(reading.error);
  if (!reading.game?.turns.length) throw new WordlinkError("That game has no turns yet.");
  return { ...reading, game: reading.game };
}

type Reading = BoardReading & { game: GameRecord };

/** The list is read as the language of the game's tiles. */
async function opened(
  { text, rules, list }: ReviewRequest,
): Promise<{ reading: Reading } & Awaited<ReturnType<typeof solverFor>>> {
  const reading = readGame(text, rules);
  const options = { ...list.options, lang: reading.game.last.rules.lang };
  return { reading, ...await solverFor({ ...list, options }) };
}

/** Checks that a text is a game, and names it. */
export async function openGame(
  source: File | string,
  rules: ReviewRequest["rules"],
): Promise<{ text: string; title: string }> {
  const text = await textOf(source);
  const name = typeof source === "string" ? undefined : source.name;
  const { players } = readGame(text, { ...rules, name }).game;
  const names = players.map(({ name }) => name.replaceAll("_", " ")).join(" and ");
  return { text, title: name ? `${names} (${name})` : names };
}

export async function review(request: ReviewRequest): Promise<Review> {
  const { reading, solver, notices } = await opened(request);
  const { game } = reading;
  const turns = [...reviewGame(game, solver, { sort: bestOrder(solver, game.last) })];
  const { totals, miscounts } = sumUpReview(game, turns);
  return {
    players: game.players,
    turns: turns.map((turn, i) => ({ ...turn, cgp: BoardSketch.of(game.turns[i].position).cgp })),
    totals,
    miscounts,
    notices: [...noticesIn(reading), ...notices],
  };
}

/** The turns that have been searched, so that a review which was stopped or left can go on. */
const searchedOf = keepingLatest(
  ({ text, rules, list }: ReviewRequest) => [text, rules, list.options],
  () => Promise.resolve<TurnChances[]>([]),
);

export async function chances(
  { signal, tell }: Watch<TurnChances[]>,
  request: ReviewRequest,
): Promise<TurnChances[]> {
  const { reading: { game }, solver } = await opened(request);
  const searched = await searchedOf(request);
  const before = searched.length;
  const rest = { ...game, turns: game.turns.slice(before) };
  const onProgress = (share: number): void =>
    tell({ share: (before + share * rest.turns.length) / game.turns.length });
  tell({ sofar: searched });
  for await (const turn of reviewChances(rest, solver, { pool, signal, onProgress })) {
    searched[before + turn.turn - 1] = { ...turn, turn: before + turn.turn };
    tell({ sofar: searched });
  }
  return searched;
}

/** The game in words: its turns, and how it ended. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PracticeTurn, ReviewedTurn } from "wordlink";
import { Meaning } from "../../parts/meaning.tsx";
import { counted } from "../../parts/names.ts";
import type { ListChoice } from "../../work/lists.ts";
import { useSearch } from "../../work/use_search.ts";
import { backstage } from "../backstage.ts";
import { Searching } from "../moves.tsx";
import { costName, moveName, scoredName } from "../names.ts";
import type { Match, Scene } from "./jobs.ts";

export const SIDES = { you: "You", computer: "Computer" };

export function turnText({ player, move }: PracticeTurn): string {
  const who = player === "you" ? "You" : "The computer";
  if ("words" in move) return `${who} played ${move.words[0]} for ${move.score}.`;
  if (!move.exchange) return `${who} passed.`;
  const tiles = player === "you" ? move.exchange : counted(Number(move.exchange), "tile");
  return `${who} exchanged ${tiles}.`;
}

/** The latest first. A tap on a word gives its meaning. */
export function Turns({ turns, list }: { turns: PracticeTurn[]; list: ListChoice }): JSX.Element {
  const [asked, setAsked] = useState<{ turn: number; word: string }>();
  return (
    <ol class="turns" aria-label="Turns, the latest first">
      {turns.toReversed().map(({ turn, player, move, total }) => (
        <li key={turn}>
          <span class="soft">{SIDES[player]}</span>
          <span>
            {"words" in move
              ? [
                `${move.at} `,
                move.words.map((word, i) => [
                  i > 0 && ", ",
                  <button
                    key={i}
                    type="button"
                    class={i === 0 ? "mention" : "mention slight"}
                    title="What does it mean?"
                    onClick={() => setAsked({ turn, word })}
                  >
                    {word}
                  </button>,
                ]),
              ]
              : moveName(move)}
          </span>
          <span>+{move.score}</span>
          <b>{total}</b>
          {asked?.turn === turn && (
            <Meaning
              word={asked.word}
              lookUp={(word) => backstage.run("meaning", list, word.toLowerCase())}
              close={() => setAsked(undefined)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}

export function resultText({ ending, scores: [own, other] }: Scene): string {
  if (!ending?.winner) return `A draw, at ${own} each`;
  return ending.winner === "you"
    ? `You win, ${own} to ${other}`
    : `The computer wins, ${other} to ${own}`;
}

export function endingText({ ending }: Scene): string {
  const { cause, racks: [own, other], adjustments } = ending!;
  const [mine, theirs] = adjustments.map(Math.abs);
  if (cause === "scoreless") {
    return `Six turns in a row scored nothing. You lose ${mine} for ${own}, and the computer ${theirs} for ${other}.`;
  }
  return own
    ? `It went out, and gets ${theirs} for your ${own}.`
    : `You went out, and get ${mine} for the computer’s ${other}.`;
}

export function Costliest(
  { match, review }: { match: Match; review(turn: number): void },
): JSX.Element {
  const search = useSearch<ReviewedTurn[]>(
    (watch) => backstage.search("costliest", watch, match),
    [match.gcg],
  );
  return (
    <>
      <h3>Your costliest turns</h3>
      <Searching search={search} label="Looking back">
        {search.sofar?.length === 0 && "You missed nothing."}
      </Searching>
      <ul class="shelf costliest">
        {search.sofar?.map((turn) => (
          <li key={turn.turn}>
            <button type="button" class="row-button" onClick={() => review(turn.turn)}>
              <span class="row apart">
                <span>Turn {turn.turn}: {scoredName(turn.move, turn.score)}</span>
                <span class="cost">{costName(turn)}</span>
              </span>
              <small>Better was {scoredName(turn.best!, turn.best!.score)}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

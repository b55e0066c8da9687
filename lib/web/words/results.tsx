import type { JSX } from "preact";
import { counted } from "../parts/names.ts";
import { Tiles } from "../parts/tiles.tsx";
import type { Answer, Row, Verdict } from "./worker.ts";

interface Asking {
  lookUp(word: string): void;
}

function WordVerdict(
  { verdict: { word, isFound, definition, hooks, near }, lookUp }: Asking & { verdict: Verdict },
): JSX.Element {
  const related = (label: string, words: string[]): JSX.Element | false =>
    words.length > 0 && (
      <div class="field">
        <b>{label}</b>
        <div class="chips">
          {words.map((word) => (
            <button
              type="button"
              key={word}
              class="chip"
              onClick={() => lookUp(word)}
            >
              {word}
            </button>
          ))}
        </div>
      </div>
    );
  return (
    <div class={isFound ? "verdict" : "verdict missing"}>
      <Tiles word={word} />
      <h2 aria-live="polite">
        <bdi>“{word}”</bdi> is {isFound ? "in" : "not in"} the list.
      </h2>
      {definition && <p dir="auto">{definition}</p>}
      {related("Did you mean", near)}
      {related("With a letter in front", hooks.front.map((letter) => letter + word))}
      {related("With a letter after", hooks.back.map((letter) => word + letter))}
    </div>
  );
}

function Spelling({ word, tiles, blanks }: Row): JSX.Element {
  if (!blanks?.length) return <b dir="auto">{word}</b>;
  return (
    <b dir="auto">
      {tiles!.map((tile, place) => blanks.includes(place) ? <u key={place}>{tile}</u> : tile)}
    </b>
  );
}

function Found({ row, lookUp }: Asking & { row: Row }): JSX.Element {
  const { word, rank, draws, score, hooks, definition } = row;
  return (
    <button type="button" onClick={() => lookUp(word)}>
      {rank !== undefined && <small class="rank">{rank}</small>}
      <span class="word">
        {hooks && <small>{hooks.front.join("")}</small>} <Spelling {...row} />{" "}
        {hooks && <small>{hooks.back.join("")}</small>}
      </span>
      {draws !== undefined
        ? <small>{counted(draws, "draw")}</small>
        : score !== undefined && (
          <span class="badge">
            {score}
            <span class="unseen">&nbsp;points</span>
          </span>
        )}
      {definition && <small class="meaning" dir="auto">{definition}</small>}
    </button>
  );
}

function Anagrams({ row, lookUp }: Asking & { row: Row }): JSX.Element {
  const { letters, anagrams, rank, draws, score } = row;
  return (
    <div class="anagrams">
      <p>
        {rank !== undefined && <small class="rank">{rank}</small>}
        <span class="word" dir="auto">{letters}</span>
        {draws !== undefined && <small>{counted(draws, "draw")}</small>}
        {score !== undefined && <small>{counted(score, "point")}</small>}
      </p>
      {anagrams!.map((one) => <Found key={one.word} row={one} lookUp={lookUp} />)}
    </div>
  );
}

export function Results(
  { answer, lookUp, showMore }: Asking & { answer: Answer; showMore(): void },
): JSX.Element {
  const { mode, verdict, rows, hasMore, total } = answer;
  if (verdict) return <WordVerdict verdict={verdict} lookUp={lookUp} />;
  const noun = mode === "phrase" ? "anagram" : rows[0]?.anagrams ? "alphagram" : "word";
  const heading = hasMore && total === undefined
    ? `The first ${counted(rows.length, noun)}`
    : counted(total ?? rows.length, noun);
  const isWide = mode === "phrase" ||
    rows.some(({ hooks, definition, rank, letters }) => hooks || definition || rank || letters);
  return (
    <>
      <h2 aria-live="polite">{rows.length > 0 ? heading : `No ${noun} fits`}</h2>
      {rows.length === 0 && <p class="soft">Try other letters, or fewer filters.</p>}
      <ul class={isWide ? "found wide" : "found"}>
        {rows.map((row, i) => (
          <li key={i}>
            {mode === "phrase"
              ? <bdi>{row.word}</bdi>
              : row.anagrams
              ? <Anagrams row={row} lookUp={lookUp} />
              : <Found row={row} lookUp={lookUp} />}
          </li>
        ))}
      </ul>
      {hasMore && <button type="button" class="button" onClick={showMore}>Show more</button>}
    </>
  );
}

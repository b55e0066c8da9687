/**
 * A question. It and the box are at the very top, above any keyboard, and the box is the same
 * element from first to last, so that a phone's keyboard stays open.
 */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { daysBetween, type Guess, localDay, type Outcome } from "wordlink/quiz";
import { EXACT_TYPING } from "../parts/fields.tsx";
import { Icon } from "../parts/icon.tsx";
import { Alert } from "../parts/messages.tsx";
import { counted } from "../parts/names.ts";
import { keepFocus } from "../parts/panel.ts";
import { Letters, placesIn, shuffled, tilesOf } from "./letters.tsx";
import { enter, giveUp, type Sitting, stop } from "./sitting.ts";

const REASONS = { new: "New", due: "Due", again: "Again" };

function remarkOn({ word, verdict }: Guess, isClue: boolean): string {
  if (verdict === "right") return "";
  if (verdict === "repeat") return `You have given “${word}”.`;
  if (verdict === "wrong") return `No, not “${word}”.`;
  return `“${word}” ${isClue ? "fits too, but another word is wanted" : "has other letters"}.`;
}

function verdictOn({ right, missed, due }: Outcome): string {
  const verdict = right ? "Right." : missed.length > 0 ? "Missed." : "Found, after a wrong guess.";
  if (!due) return verdict;
  const days = daysBetween(localDay(), due);
  return `${verdict} ${right ? `Next in ${counted(days, "day")}.` : "It will come back."}`;
}

/** Those that were missed come first, where a keyboard leaves them in sight. */
function Answers(
  { outcome: { question, words, missed, wrong } }: { outcome: Outcome },
): JSX.Element {
  const isMissed = ({ word }: { word: string }): boolean => missed.includes(word);
  return (
    <ul class="answers" aria-label="Answers">
      {words.toSorted((a, b) => Number(isMissed(b)) - Number(isMissed(a))).map((row) => (
        <li key={row.word} class={isMissed(row) ? "missed" : undefined}>
          <Icon name={isMissed(row) ? "close" : "tick"} />
          <p dir="auto">
            <small class="hooks">{row.hooks?.front.join("")}</small> <b>{row.word}</b>{" "}
            <small class="hooks">{row.hooks?.back.join("")}</small>
            {isMissed(row) && <span class="unseen">(missed)</span>}{" "}
            {row.definition !== question && <small>{row.definition}</small>}
          </p>
        </li>
      ))}
      {wrong.length > 0 && <li class="soft">You also tried {wrong.join(", ")}.</li>}
    </ul>
  );
}

export function QuizView({ now }: { now: Sitting }): JSX.Element {
  const { course, count, left, guesses, ended, isWavering, problem } = now;
  const { question, reason, answers, found, wrong } = now.question!;
  const isClue = course.ask === "clue";
  const number = ended ? count - 1 : count;
  const tiles = isClue ? [] : tilesOf(question);
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState("");
  const [tapped, setTapped] = useState<number[]>([]);
  const [mixed, setMixed] = useState<{ number: number; order: number[] }>();
  useLayoutEffect(() => box.current!.focus({ preventScroll: true }), []);
  useLayoutEffect(() => scrollTo(0, 0), [number]);

  const order = mixed?.number === number ? mixed.order : [...tiles.keys()];
  const used = placesIn(typed, tiles, [
    ...tapped.filter((place) => place < tiles.length),
    ...order,
  ]);
  const shuffle = (): void => setMixed({ number, order: shuffled(order, tiles) });
  const tap = (place: number): void => {
    if (ended) return;
    const next = used.includes(place) ? used.filter((other) => other !== place) : [...used, place];
    setTapped(next);
    setTyped(next.map((one) => tiles[one]).join(""));
  };
  const type = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (!isClue && currentTarget.value === " ") {
      currentTarget.value = "";
      shuffle();
    }
    setTyped(currentTarget.value);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    enter(box.current!.value);
    box.current!.value = "";
    setTyped("");
    setTapped([]);
  };
  /** A button that was reached by keyboard gives the focus back. A tap leaves it where it is. */
  const refocus = ({ currentTarget }: Event): void => {
    if (document.activeElement === currentTarget) box.current!.focus();
  };

  const toCome = Object.values(ended?.next.left ?? left).reduce((sum, some) => sum + some);
  const remark = isWavering
    ? "Enter again to give up."
    : guesses.map((guess) => remarkOn(guess, isClue)).join(" ").trim();
  return (
    <form class="quiz" onSubmit={submit}>
      <h1 class="unseen">Quiz</h1>
      <header class="row unbroken">
        <span class="badge">{course.isPractice ? "Practice" : REASONS[reason]}</span>
        <progress aria-label="Questions answered" value={count} max={count + toCome} />
        <small>{toCome.toLocaleString("en")} to go</small>
        <button type="button" class="button quiet" onClick={stop}>Stop</button>
      </header>
      <p id="question" class={isClue ? "clue" : "unseen"} dir="auto" aria-live="polite">
        {isClue ? question : order.map((place) => tiles[place]).join(" ")}
      </p>
      {!isClue && <Letters tiles={tiles} order={order} used={used} tap={tap} />}
      <div class="row unbroken">
        <input
          {...EXACT_TYPING}
          ref={box}
          class={isClue ? "query" : "query capitals"}
          type="text"
          enterkeyhint="go"
          aria-label="Your answer"
          aria-describedby="question"
          value={typed}
          onInput={type}
          onKeyDown={(e) => e.key === "Enter" && e.repeat && e.preventDefault()}
        />
        <button type="submit" class="button primary" onMouseDown={keepFocus} onClick={refocus}>
          {!ended ? "Enter" : ended.next.question ? "Next" : "Finish"}
        </button>
      </div>
      <div class="row unbroken tally">
        <p role="status">
          {ended
            ? <b class={ended.outcome.right ? "good" : "bad"}>{verdictOn(ended.outcome)}</b>
            : (
              <>
                <b>
                  {isClue ? "Spell the word." : `${counted(answers - found.length, "word")} left`}
                </b>{" "}
                <span class="bad">{remark}</span>
              </>
            )}
        </p>
        {!ended && !isClue && (
          <button type="button" class="button quiet" onMouseDown={keepFocus} onClick={shuffle}>
            Shuffle
          </button>
        )}
        {!ended && (
          <button
            type="button"
            class="button quiet"
            onMouseDown={keepFocus}
            onClick={(e) => (refocus(e), setTyped(""), giveUp())}
          >
            Give up
          </button>
        )}
      </div>
      <Alert problem={problem} />
      {ended ? <Answers outcome={ended.outcome} /> : (
        <p class="given" dir="auto">
          {found.map((word) => <b key={word} class="good">{word}</b>)}
          {wrong.map((word) => <s key={word}>{word}</s>)}
        </p>
      )}
      {count === 0 && found.length + wrong.length === 0 && !isClue && (
        <p class="soft">
          Type each word that uses all the tiles, or tap them. A space shuffles them.
        </p>
      )}
    </form>
  );
}

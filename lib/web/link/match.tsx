/** One game, from its first word to its result. */
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Turn } from "wordlink";
import { Icon } from "../parts/icon.tsx";
import { Alert, Busy } from "../parts/messages.tsx";
import { counted, listName } from "../parts/names.ts";
import { Page } from "../parts/page.tsx";
import type { SavedGame } from "../storage/records.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { useWork } from "../work/use_work.ts";
import { backstage } from "./backstage.ts";
import { Avatar, Chain } from "./chain.tsx";
import { Clock } from "./clock.tsx";
import type { Match, Scene } from "./worker.ts";

/** A reply that came at once would hide the word that it answers. */
const PAUSE_MS = 650;
const MOST_HEARTS = 5;

function Players(
  { scene: { entrants, standings, rules, turn, outcome } }: { scene: Scene },
): JSX.Element {
  return (
    <ul class="players" aria-label="Players">
      {entrants.map(({ name }, seat) => {
        const { lives, score, isOut } = standings[seat];
        const hearts = rules.lives ?? 0;
        return (
          <li
            key={seat}
            class={isOut ? "out" : undefined}
            aria-current={seat === (outcome?.winner ?? turn)}
            style={{ "--won": Math.min(1, score / (rules.points ?? Infinity)) }}
          >
            <Avatar name={name} seat={seat} />
            <span class="who">
              <bdi>{name}</bdi>
              {isOut
                ? <small>Out</small>
                : hearts > 0 && (
                  <span class="hearts" role="img" aria-label={counted(lives, "life", "lives")}>
                    {hearts > MOST_HEARTS
                      ? (
                        <>
                          <Icon name="heart" />
                          {lives}
                        </>
                      )
                      : Array.from(
                        { length: hearts },
                        (_, i) => (
                          <span key={i} class={i < lives ? undefined : "lost"}>
                            <Icon name="heart" />
                          </span>
                        ),
                      )}
                  </span>
                )}
            </span>
            {rules.points !== undefined && (
              <b class="score">
                {score}
                <span class="unseen">&nbsp;points</span>
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** What the latest try came to. */
function newsOf({ turns, entrants, standings, slip, isLastRound, outcome, rules }: Scene): string {
  const last = turns.at(-1);
  if (!last) return rules.points === undefined ? "" : `The game is to ${rules.points} points.`;
  const { name, isComputer } = entrants[last.seat];
  const [is, has] = name === "You" ? ["are", "have"] : ["is", "has"];
  if (!last.fault) {
    return [
      isComputer && `The computer played “${last.word}”.`,
      isLastRound && !outcome && "This is the last round.",
    ].filter(Boolean).join(" ");
  }
  if (last.fault === "no-word") {
    return `No word was left, so ${name === "You" ? "you" : name} ${is} out.`;
  }
  if (last.fault === "gave-up") return `${name} gave up.`;
  const { lives, isOut } = standings[last.seat];
  return `${slip?.why ?? "Time is up."} ${name} ${
    isOut ? `${is} out` : `${has} ${counted(lives, "life", "lives")} left`
  }.`;
}

interface MatchProps {
  match: Match;
  save(game: SavedGame): void;
  playAgain(): Promise<void>;
  leave(): void;
}

export function MatchScreen({ match, save, playAgain, leave }: MatchProps): JSX.Element {
  const { value: scene, problem, isBusy, retry } = useWork(() => backstage.run("scene", match), [
    match.saved,
    match.file?.key,
  ]);
  const [typed, setTyped] = useState("");
  const [advice, setAdvice] = useState<{ word?: string }>();
  const [mishap, setMishap] = useState<Problem>();
  const [isMoving, setIsMoving] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const result = useRef<HTMLHeadingElement>(null);
  const isReady = !!scene && !scene.outcome && !isBusy && !isMoving;
  const isComputers = !!scene?.entrants[scene.turn].isComputer;
  // A move that arrives after "New game" would bring this game back.
  const hasLeft = useRef(false);
  useLayoutEffect(() => () => void (hasLeft.current = true), []);
  const fail = (error: unknown): void => setMishap(problemOf(error));
  const move = (turn?: Omit<Turn, "seat">): void => {
    setIsMoving(true);
    setMishap(undefined);
    setAdvice(undefined);
    if (turn) setTyped("");
    backstage.run("move", match, turn).then((game) => hasLeft.current || save(game), fail).finally(
      () => setIsMoving(false),
    );
  };
  useEffect(() => {
    if (!isReady || !isComputers || mishap) return;
    const timer = setTimeout(move, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isReady, scene, mishap]);
  // The result takes the focus, and not its button, which one more Enter would press.
  useEffect(() => (input.current ?? result.current)?.focus(), [!scene, !scene?.outcome]);

  if (!scene || problem) {
    return (
      <Page
        title="Word Link"
        lead={problem
          ? "This game could not be opened. It is still saved."
          : "Setting out the tiles."}
      >
        {problem
          ? <Alert problem={problem} retry={retry} />
          : <Busy backstage={backstage} label="loading the words" />}
        {problem && (
          <p>
            <button type="button" class="button" onClick={leave}>New game</button>
          </p>
        )}
      </Page>
    );
  }
  const { entrants, turn, next, outcome, rules, slip, chain, turns } = scene;
  const isMine = isReady && !isComputers;
  const offer = (word: string): JSX.Element => (
    <button
      type="button"
      key={word}
      class="chip"
      onClick={() => (setTyped(word), input.current?.focus())}
    >
      {word}
    </button>
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isMine && typed.trim()) move({ word: typed.trim() });
    input.current?.focus();
  };
  const giveUp = (): void =>
    void (confirm(
      `${entrants[turn].name === "You" ? "Give" : `${entrants[turn].name}, give`} up this game?`,
    ) && move({}));
  const { list } = match.saved.setup.options;
  const winner = outcome && entrants[outcome.winner].name;
  return (
    <div class="match">
      <h1 class="unseen">Word Link</h1>
      <Players scene={scene} />
      <Chain scene={scene} typed={isComputers ? "" : typed} />
      <div class="composer">
        <div class={turns.at(-1)?.fault && !advice ? "news slip" : "news"} role="status">
          {advice
            ? advice.word === undefined ? "No word is left." : <>Try {offer(advice.word)}</>
            : (
              <>
                <span>{newsOf(scene)}</span>
                {!outcome && turns.at(-1)?.seat === turn && !!slip?.near.length && (
                  <>Did you mean {slip.near.map(offer)}</>
                )}
              </>
            )}
        </div>
        <Alert problem={mishap} retry={() => setMishap(undefined)} />
        {isMoving && <Busy backstage={backstage} label="thinking" />}
        {winner
          ? (
            <div class="result">
              <h2 ref={result} tabIndex={-1}>
                <bdi>{winner}</bdi> {winner === "You" ? "win" : "wins"}!
              </h2>
              <p class="soft">The chain has {counted(chain.length, "word")}.</p>
              <div class="row">
                <button
                  type="button"
                  class="button primary"
                  onClick={() => playAgain().catch(fail)}
                >
                  Play again
                </button>
                <button type="button" class="button" onClick={leave}>Change the game</button>
              </div>
            </div>
          )
          : (
            <form onSubmit={submit}>
              <label for="word">
                {isComputers ? "The computer is thinking…" : (
                  <>
                    {entrants[turn].name === "You"
                      ? "Your turn"
                      : <bdi>{entrants[turn].name}</bdi>}: {next === undefined
                      ? `any word ${list ? `in ${listName(String(list))} ` : ""}will do`
                      : (
                        <>
                          start with <b>{next.toLocaleUpperCase(rules.lang)}</b>
                        </>
                      )}
                  </>
                )}
              </label>
              <div class="row unbroken">
                {rules.clock !== undefined && isMine && (
                  <Clock
                    key={turns.length}
                    seconds={rules.clock}
                    onTimeUp={() => move({ fault: "timeout" })}
                  />
                )}
                <input
                  id="word"
                  ref={input}
                  type="text"
                  dir="auto"
                  maxLength={60}
                  autocomplete="off"
                  autocapitalize="off"
                  autocorrect="off"
                  spellcheck={false}
                  enterkeyhint="go"
                  value={typed}
                  onInput={(e) => setTyped(e.currentTarget.value)}
                />
                <button type="submit" class="button primary" aria-disabled={!isMine}>Play</button>
              </div>
              <div class="row">
                <button
                  type="button"
                  class="button quiet"
                  aria-disabled={!isMine}
                  onClick={() => isMine && backstage.run("hint", match).then(setAdvice, fail)}
                >
                  <Icon name="bulb" />Hint
                </button>
                <button
                  type="button"
                  class="button quiet"
                  aria-disabled={!isMine}
                  onClick={() => isMine && giveUp()}
                >
                  <Icon name="flag" />Give up
                </button>
                <button
                  type="button"
                  class="button quiet last"
                  title="This game waits for you"
                  onClick={leave}
                >
                  New game
                </button>
              </div>
            </form>
          )}
      </div>
    </div>
  );
}

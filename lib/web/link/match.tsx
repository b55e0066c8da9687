/** One game, from its first word to its result. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isFriendly } from "wordlink";
import { EXACT_TYPING } from "../parts/fields.tsx";
import { Icon, type IconName } from "../parts/icon.tsx";
import { Meaning } from "../parts/meaning.tsx";
import { Alert, Busy } from "../parts/messages.tsx";
import { counted, listName } from "../parts/names.ts";
import { Page } from "../parts/page.tsx";
import { keepFocus } from "../parts/panel.ts";
import type { SavedGame } from "../storage/records.ts";
import { backstage } from "./backstage.ts";
import { Chain } from "./chain.tsx";
import { Clock } from "./clock.tsx";
import { newsOf } from "./news.ts";
import { Players } from "./players.tsx";
import { useMoves } from "./use_moves.ts";
import type { Match, Move } from "./worker.ts";

/** Typing that starts later than this after time ran out is a new word. */
const SPILL_MS = 5000;

interface ToolProps {
  icon: IconName;
  label: string;
  isOn?: boolean;
  act(): void;
}

function Tool({ icon, label, isOn = true, act }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet"
      aria-disabled={!isOn}
      onMouseDown={keepFocus}
      onClick={() => isOn && act()}
    >
      <Icon name={icon} />
      <span class="tool-label">{label}</span>
    </button>
  );
}

interface MatchProps {
  match: Match;
  save(game: SavedGame): void;
  playAgain(): Promise<void>;
  leave(): void;
}

export function MatchScreen({ match, save, playAgain, leave }: MatchProps): JSX.Element {
  const moves = useMoves(match, save);
  const { scene: { value: scene, problem, retry }, aside, isMine, canMend, fail } = moves;
  const [typed, setTyped] = useState("");
  /** The word whose meaning is shown. */
  const [asked, setAsked] = useState<string>();
  /** The half word that the clock cut off, while its rest may still come. */
  const cutOff = useRef<{ half: string; at: number } | undefined>(undefined);
  const input = useRef<HTMLInputElement>(null);
  const result = useRef<HTMLHeadingElement>(null);
  // The result takes the focus, and not its button, which one more Enter would press.
  const focus = (): void => (input.current ?? result.current)?.focus();
  useEffect(focus, [!scene, !scene?.outcome]);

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
  const { entrants, turn, next, outcome, rules, slip, chain, turns, canUndo, allowable } = scene;
  const isComputers = entrants[turn].isComputer;
  const type = (text: string): void => {
    setTyped(text);
    setAsked(undefined);
    const isNewWord = !typed && performance.now() - (cutOff.current?.at ?? 0) > SPILL_MS;
    if (!text || isNewWord) cutOff.current = undefined;
  };
  const move = (move: Move): void => {
    type("");
    moves.move(move);
  };
  /** A word is what comes after a button's move, so the focus goes back to the box. */
  const pressed = (chosen: Move): void => (move(chosen), focus());
  const timeUp = (): void => {
    move("timeOut");
    cutOff.current = { half: typed.trim(), at: performance.now() };
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    focus();
    const word = typed.trim();
    // Someone who knows the command's game may type what the buttons do.
    const [, command, about] = /^\/(undo$|allow$|pass$|what\b)\s*(.*)/.exec(word.toLowerCase()) ??
      [];
    const wanted = command === "what" && (about || chain.at(-1)?.word);
    if (!word) type("");
    else if (wanted) {
      type("");
      setAsked(wanted);
    } else if (command === "undo" || command === "allow") {
      if (canMend) move(command);
    } else if (isMine && word === "?") {
      type("");
      moves.askHint();
    } else if (isMine) move(command === "pass" ? command : { word, cutOff: cutOff.current?.half });
  };
  const giveUp = (): void =>
    void (confirm(
      `${entrants[turn].name === "You" ? "Give" : `${entrants[turn].name}, give`} up this game?`,
    ) && pressed("dropOut"));
  const closeMeaning = (): void => {
    setAsked(undefined);
    if (document.activeElement?.closest(".meaning")) focus();
  };
  const offer = (word: string): JSX.Element => (
    <button
      type="button"
      key={word}
      class="chip"
      onMouseDown={keepFocus}
      onClick={() => (setTyped(word), setAsked(word), focus())}
    >
      {word}
    </button>
  );
  const undo = (
    <Tool
      icon="undo"
      label="Undo"
      isOn={canMend && canUndo}
      act={() => pressed("undo")}
    />
  );
  const allow = allowable !== undefined && (
    <Tool
      icon="tick"
      label={`Allow “${allowable}”`}
      isOn={canMend}
      act={() => pressed("allow")}
    />
  );
  const isSlip = !!turns.at(-1)?.fault && !aside.hint && !aside.remark;
  const { list } = match.saved.setup.options;
  const winner = outcome && entrants[outcome.winner].name;
  return (
    <div
      class="match"
      onKeyDown={({ key }) => key === "Escape" && (setAsked(undefined), focus())}
    >
      <h1 class="unseen">Word Link for {entrants.length} players</h1>
      <Players scene={scene} />
      <Chain
        scene={scene}
        typed={isComputers ? "" : typed}
        asked={asked}
        ask={(word) => setAsked(word === asked ? undefined : word)}
      />
      <div class="composer">
        <Meaning
          word={asked}
          lookUp={(word) => backstage.run("meaning", match, word)}
          close={closeMeaning}
        />
        <div class={isSlip ? "news slip" : "news"} role="status">
          {aside.hint ? <>Try {offer(aside.hint)}</> : <span>{aside.remark ?? newsOf(scene)}</span>}
          {isSlip && !outcome && turns.at(-1)?.seat === turn && !!slip?.near.length && (
            <>Did you mean {slip.near.map(offer)}</>
          )}
          {!outcome && allow}
        </div>
        <Alert problem={moves.mishap} retry={() => fail()} />
        {moves.isMoving && <Busy backstage={backstage} label="thinking" />}
        {winner
          ? (
            <div class="result">
              <h2 ref={result} tabIndex={-1}>
                <bdi>{winner}</bdi> {winner === "You" ? "win" : "wins"}!
              </h2>
              <p class="soft">The chain has {counted(chain.length, "word")}.</p>
              {canUndo && <div class="row">{allow}{undo}</div>}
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
                {rules.clock !== undefined && !isComputers && (
                  <Clock
                    key={`${turns.length} ${chain.length}`}
                    seconds={rules.clock}
                    isStopped={!isMine || asked !== undefined}
                    onTimeUp={timeUp}
                  />
                )}
                <input
                  id="word"
                  ref={input}
                  type="text"
                  maxLength={60}
                  {...EXACT_TYPING}
                  enterkeyhint="go"
                  value={typed}
                  onInput={(e) => type(e.currentTarget.value)}
                />
                <button type="submit" class="button primary" aria-disabled={!isMine}>Play</button>
              </div>
              <div class="tools">
                <Tool
                  icon="bulb"
                  label="Hint"
                  isOn={isMine}
                  act={() => (moves.askHint(), focus())}
                />
                {isFriendly(rules) && (
                  <>
                    {undo}
                    <Tool icon="skip" label="Pass" isOn={isMine} act={() => pressed("pass")} />
                  </>
                )}
                <Tool icon="flag" label="Give up" isOn={isMine} act={giveUp} />
                <Tool icon="plus" label="New game" act={leave} />
              </div>
            </form>
          )}
      </div>
    </div>
  );
}

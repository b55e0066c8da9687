/** Sends moves to the referee, the computer's among them, and keeps the scene up to date. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SavedGame } from "../storage/records.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { useWork, type Work } from "../work/use_work.ts";
import { backstage } from "./backstage.ts";
import type { Match, Move, Scene } from "./worker.ts";

/** A reply that came at once would hide the word that it answers. */
const PAUSE_MS = 650;

/** What is said in place of the news, until the next move. */
export interface Aside {
  remark?: string;
  hint?: string;
}

interface Moves {
  scene: Work<Scene>;
  aside: Aside;
  mishap?: Problem;
  isMoving: boolean;
  /** Whether a person may make a try. */
  isMine: boolean;
  /** Whether a try may be taken back or allowed, which need not wait for the computer. */
  canMend: boolean;
  move(move: Move): void;
  askHint(): void;
  /** With no error, clears the last and goes on. */
  fail(error?: unknown): void;
}

export function useMoves(match: Match, save: (game: SavedGame) => void): Moves {
  const { saved } = match;
  const scene = useWork(async () => ({ ...await backstage.run("scene", match), saved }), [
    saved,
    match.file?.key,
  ]);
  const [aside, setAside] = useState<Aside>({});
  const [mishap, setMishap] = useState<Problem>();
  const [isMoving, setIsMoving] = useState(false);
  // Only the latest move counts: a reply may arrive after Undo, or after New game.
  const sent = useRef(0);
  useLayoutEffect(() => () => void sent.current++, []);
  const fail = (error?: unknown): void => setMishap(error ? problemOf(error) : undefined);
  const move = (move: Move): void => {
    const number = ++sent.current;
    const ifLatest = <T>(act: (value: T) => void) => (value: T): void => {
      if (number !== sent.current) return;
      act(value);
      setIsMoving(false);
    };
    setIsMoving(true);
    fail();
    backstage.run("move", match, move).then(
      ifLatest(({ saved, remark }) => {
        if (saved) save(saved);
        setAside({ remark });
      }),
      ifLatest(fail),
    );
  };
  const { value } = scene;
  // The scene lags behind a move, and a clock that ran on in the old one would be charged twice.
  const isBusy = scene.isBusy || value?.saved !== saved;
  const isReady = !!value && !value.outcome && !isBusy && !isMoving;
  const isComputers = !!value?.entrants[value.turn].isComputer && !value.outcome;
  useLayoutEffect(() => {
    if (!isReady || !isComputers || mishap) return;
    const timer = setTimeout(() => move("reply"), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isReady, value, mishap]);
  return {
    ...{ scene, aside, mishap, isMoving, move, fail },
    isMine: isReady && !isComputers,
    canMend: !isBusy && (!isMoving || isComputers),
    askHint: () =>
      void backstage.run("hint", match).then(
        ({ word }) =>
          setAside(word === undefined ? { remark: "No word is left." } : { hint: word }),
        fail,
      ),
  };
}

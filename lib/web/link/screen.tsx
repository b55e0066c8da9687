import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { freshSeed } from "wordlink";
import { useKept, useSaved } from "../storage/hooks.ts";
import { backstage } from "./backstage.ts";
import { MatchScreen } from "./match.tsx";
import { SetupScreen } from "./setup.tsx";

export function Screen(): JSX.Element | null {
  const kept = useKept("game", () => null);
  const lists = useSaved("list");
  useEffect(() => backstage.warmUp(), []);
  if (kept.value === undefined || !lists) return null;
  // The button that was pressed goes with the game, and the focus would fall to the body.
  const leave = (): void => {
    document.querySelector("main")!.focus({ preventScroll: true });
    kept.turnTo("");
  };
  const saved = kept.value;
  if (!saved) return <SetupScreen lists={lists} start={kept.begin} resume={kept.turnTo} />;
  const file = lists.find(({ key }) => key === saved.setup.options.list);
  return (
    <MatchScreen
      key={saved.seed}
      match={{ saved, file }}
      save={kept.set}
      playAgain={() => backstage.run("start", saved.setup, freshSeed(), file).then(kept.begin)}
      leave={leave}
    />
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useKept, useSaved } from "../storage/hooks.ts";
import { backstage } from "./backstage.ts";
import { PositionPart } from "./position/editor.tsx";
import { PracticePart } from "./practice/setup.tsx";
import { ReviewPart } from "./review/opening.tsx";
import { partInAddress } from "./table.tsx";

const VIEWS = { "": PositionPart, practice: PracticePart, review: ReviewPart };

export function Screen(): JSX.Element | null {
  const kept = useKept("board", () => ({ options: {} }));
  const lists = useSaved("list");
  const [part, setPart] = useState(partInAddress);
  useEffect(() => {
    backstage.warmUp();
    const hear = (): void => setPart(partInAddress());
    addEventListener("hashchange", hear);
    hear();
    return () => removeEventListener("hashchange", hear);
  }, []);
  if (!kept.value || !lists) return null;
  const View = VIEWS[part];
  return <View settings={{ ...kept.value, lists, set: (options) => kept.set({ options }) }} />;
}

import type { PageKind } from "./playable.ts";
import parts from "./styles/parts.css" with { type: "text" };
import print from "./styles/print.css" with { type: "text" };
import screen from "./styles/screen.css" with { type: "text" };

const COMMENT_LINES = /^ *\/\*[^]*?\*\/\r?\n/gm;

/** Each kind's script has a scope of its own, and its own copy of the frame. */
export function scriptFor(kinds: readonly PageKind[]): string {
  return kinds.map(({ script }) => script).join("");
}

export function styleFor(kinds: readonly PageKind[]): string {
  return [parts, screen, print, ...kinds.map(({ style }) => style)].join("\n")
    .replace(COMMENT_LINES, "");
}

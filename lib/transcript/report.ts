import { diffArrays } from "diff";
import type { Replay } from "./replay.ts";
import { linesWithEnds, mendedLines } from "./update.ts";

const CONTEXT = 2;
const MOST_LINES = 60;
/** Past this many changes a diff is slow, and no help. */
const MOST_EDITS = 2000;

/** Each failure with its file and line, and a diff: `-` is expected, `+` is what happened. */
export function describeFailures({ name, text, failures }: Replay): string[] {
  const old = linesWithEnds(text);
  return failures.flatMap((failure) => {
    const { expected, problem } = failure;
    const before = old.slice(expected.line - 1, expected.lastLine).map((line) => line.trimEnd());
    const after = mendedLines(failure, old);
    const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS }) ??
      [{ removed: true, added: false, value: before }, {
        removed: false,
        added: true,
        value: after,
      }];
    const diff = changes.flatMap(({ added, removed, value }) =>
      value.map((line) => `${added ? "+" : removed ? "-" : " "} ${line}`)
    );
    const isChange = (line: string) => line[0] !== " ";
    const first = Math.min(Math.max(diff.findIndex(isChange), 0), before.length - 1);
    const shown = diff.flatMap((line, i) => {
      const isNear = (at: number) =>
        at === 0 || diff.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(isChange);
      return isNear(i) ? line : isNear(i - 1) ? "  …" : [];
    });
    const what = expected.kind === "command" ? "The session differs." : "The file differs.";
    return [
      `${name}:${problem?.line ?? expected.line + first}: ${problem?.text ?? what}`,
      ...shown.slice(0, MOST_LINES),
      ...shown.length > MOST_LINES ? [`  … and ${shown.length - MOST_LINES} more lines`] : [],
    ];
  });
}

// What the failed steps of a replay should have said: written back by an update, or as a diff.
import { diffArrays } from "diff";
import { addTo } from "../base/collections.ts";
import type { Failure, Replay } from "./replay.ts";
import { type BodyLine, isTyped, type Span } from "./transcript.ts";
import { formatBodyLine, formatExit, formatStep } from "./write.ts";

/** A transcript's lines, each with its own line end. */
function linesWithEnds(text: string): string[] {
  return text.match(/[^\r\n]*(\r\n|\n|\r)|[^\r\n]+/g) ?? [];
}

/** Each turn's lines: what is printed, then the typed line that ends it. */
function turnsOf(body: readonly BodyLine[]): BodyLine[][] {
  const turns: BodyLine[][] = [[]];
  for (const line of body) {
    turns.at(-1)!.push(line);
    if (isTyped(line)) turns.push([]);
  }
  return turns;
}

/** The new output, with each old comment above the line that it stood above, or as near as can be. */
function withComments(old: readonly BodyLine[], fresh: readonly BodyLine[]): BodyLine[] {
  const oldTurns = turnsOf(old);
  return turnsOf(fresh).flatMap((turn, i) => {
    const before = oldTurns[i] ?? [];
    const placesOf = new Map<string, number[]>();
    for (let at = turn.length - 1; at >= 0; at--) addTo(placesOf, formatBodyLine(turn[at]), at);
    const end = turn.length - Number(turn.some(isTyped));
    const above = new Map<number, BodyLine[]>();
    let place = 0;
    let passed = 0;
    let comments: BodyLine[] = [];
    const settleAbove = (same?: number): void => {
      place = same ?? Math.max(place, Math.min(passed, end));
      for (const comment of comments) addTo(above, place, comment);
      comments = [];
    };
    for (const line of before) {
      if (line.kind === "comment") {
        comments.push(line);
        continue;
      }
      if (comments.length > 0) {
        const places = placesOf.get(formatBodyLine(line)) ?? [];
        while (places.length > 0 && places.at(-1)! < place) places.pop();
        settleAbove(places.at(-1));
      }
      passed++;
    }
    settleAbove(end);
    return turn.flatMap((line, at) => [...above.get(at) ?? [], line])
      .concat(above.get(turn.length) ?? []);
  });
}

function linesOfStep({ line, lastLine }: Span, all: readonly string[]): string[] {
  return all.slice(line - 1, lastLine).map((text) => text.trimEnd());
}

/** The lines that a failed step should have in place of its `own`, without line ends. */
function mendedLines({ expected, actual }: Failure, own: string[]): string[] {
  if (!actual) return own;
  if (actual.kind === "command" && expected.kind === "command") {
    const body = withComments(expected.body, actual.body);
    return [own[0]].concat(body.map(formatBodyLine), formatExit(actual.exit));
  }
  const [header, ...content] = formatStep(actual);
  return [header].concat(own.filter((line) => line.startsWith("#")), content);
}

/** The transcript with what it expects brought up to date. Every other byte stays. */
export function updatedText({ text, failures }: Replay): string {
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  const old = linesWithEnds(text.slice(mark.length));
  const lineEnd = /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
  let updated = mark;
  let next = 0;
  for (const failure of failures) {
    updated += old.slice(next, failure.expected.line - 1).join("");
    updated += mendedLines(failure, linesOfStep(failure.expected, old)).join(lineEnd) + lineEnd;
    next = failure.expected.lastLine;
  }
  return updated + old.slice(next).join("");
}

const CONTEXT = 2;
const MOST_LINES = 60;
/** Past this many changes a diff is slow, and no help. */
const MOST_EDITS = 2000;

/** Each failure with its file and line, and a diff: `-` is expected, `+` is what happened. */
export function describeFailures({ name, text, failures }: Replay): string[] {
  const old = linesWithEnds(text);
  return failures.flatMap((failure) => {
    const { expected, problem } = failure;
    const before = linesOfStep(expected, old);
    const after = mendedLines(failure, before);
    const changes = diffArrays(before, after, { maxEditLength: MOST_EDITS });
    const marked = (sign: string, lines: string[]) => lines.map((line) => `${sign} ${line}`);
    const diff = changes?.flatMap(({ added, removed, value }) =>
      marked(added ? "+" : removed ? "-" : " ", value)
    ) ?? marked("-", before).concat(marked("+", after));
    const isChange = (line: string) =>
      line[0] !== " ";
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

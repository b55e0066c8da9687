import { createHash } from "node:crypto";
import { toExactText } from "../base/bytes.ts";
import { escapeControls, hasControl } from "../text/display.ts";
import { type BodyLine, type FileStep, MARKERS, SIGNS, type Step, VERSION } from "./transcript.ts";
import { joinWords } from "./words.ts";

const BASE64_LINE_BYTES = 57;

function marked(marker: string, text: string, needsQuotes = false): string {
  if (needsQuotes || hasControl(text) || text !== text.trimEnd() || text.includes("\n")) {
    return marker + escapeControls(JSON.stringify(text));
  }
  return text === "" ? marker : `${marker} ${text}`;
}

export function formatBodyLine(line: BodyLine): string {
  if (line.kind === "comment") return line.text;
  if (!("text" in line)) return `${MARKERS.input} ${SIGNS[line.kind]}`;
  const isLikeSign = line.kind === "input" && Object.values<string>(SIGNS).includes(line.text);
  return marked(MARKERS[line.kind], line.text, isLikeSign);
}

function formatFile({ kind, name, content }: FileStep): string[] {
  const text = toExactText(content);
  const header = `@ ${kind} ${joinWords([name])}`;
  if (text !== undefined && !text.includes("\r") && (text === "" || text.endsWith("\n"))) {
    return [header].concat(text.split("\n").slice(0, -1).map((line) => marked(":", line)));
  }
  const lines = [`${header} base64`];
  for (let at = 0; at < content.length; at += BASE64_LINE_BYTES) {
    lines.push(`: ${btoa(String.fromCharCode(...content.subarray(at, at + BASE64_LINE_BYTES)))}`);
  }
  return lines;
}

export function formatExit(exit: number): string[] {
  return exit === 0 ? [] : [`? ${exit}`];
}

export function formatStep(step: Step): string[] {
  switch (step.kind) {
    case "version":
      return [`@ transcript ${VERSION}`];
    case "comment":
      return [step.text];
    case "use":
      return [`@ use ${joinWords([step.name, step.path])}`];
    case "digest":
      return [`@ check ${joinWords([step.name])} sha256 ${step.sha256}`];
    case "command":
      return [`$ ${joinWords(["wordlink", ...step.args])}`]
        .concat(step.body.map(formatBodyLine), formatExit(step.exit));
    default:
      return formatFile(step);
  }
}

/** The text that `parseTranscript` turns back into these steps. */
export function formatTranscript(steps: readonly Step[]): string {
  return steps.flatMap(formatStep).map((line) => `${line}\n`).join("");
}

export function sha256(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

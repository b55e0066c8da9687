import type { Wording } from "../base/wording.ts";
import type { Host, LineOptions } from "../host/host.ts";
import { alignColumns, escapeControls } from "../text/display.ts";
import { withFlags } from "./flag_wording.ts";

const STYLES = {
  bold: "1",
  red: "31",
  green: "32",
  onYellow: "30;43",
  onGreen: "1;30;102",
  onCyan: "30;46",
  onBlue: "97;44",
  onMagenta: "97;45",
  onRed: "97;41",
};
export type Style = keyof typeof STYLES;

export interface Span {
  text: string;
  style?: Style;
}

/** A line for people, without its line end. Bytes are written as they are, and need their own. */
export type Line = string | Span | Span[] | Uint8Array;

export function styled(text: string, style: Style): Line {
  return { text, style };
}

/** Rows in columns, with the first in bold. */
export function headedTable(rows: string[][]): Line[] {
  const [header, ...lines] = alignColumns(rows);
  return [styled(header, "bold"), ...lines];
}

export function heading(text: string): Line[] {
  return [styled(text, "bold"), "-".repeat(text.length)];
}

/** Long output is written in pieces of about this many characters. */
const CHUNK = 16 * 1024;

/** All of a command's output passes through here, which escapes control characters. */
export class Terminal {
  readonly host: Host;
  /** How many lines of input have been asked for. */
  lineNumber = 0;

  constructor(host: Host) {
    this.host = host;
  }

  print(text: string): void {
    this.printAll([text]);
  }

  #printSpans(spans: Span[]): void {
    const { hasColor, stdout } = this.host;
    const line = spans.map(({ text, style }) =>
      style && hasColor
        ? `\x1b[${STYLES[style]}m${escapeControls(text)}\x1b[0m`
        : escapeControls(text)
    ).join("");
    stdout.write(`${spans.length > 1 ? line.trimEnd() : line}\n`);
  }

  /** Prints lines as they come, with few writes. */
  printAll(lines: Iterable<Line>): void {
    let held = "";
    const flush = () => {
      if (held !== "") this.host.stdout.write(escapeControls(held));
      held = "";
    };
    for (const line of lines) {
      if (typeof line === "string") held += `${line}\n`;
      else if (!this.host.hasColor && "text" in line) held += `${line.text}\n`;
      else {
        flush();
        if (line instanceof Uint8Array) this.host.stdout.write(line);
        else this.#printSpans([line].flat());
      }
      if (held.length >= CHUNK) flush();
    }
    flush();
  }

  writeAll(parts: Iterable<string>): void {
    for (const chunk of inChunks(parts)) this.host.stdout.write(escapeControls(chunk));
  }

  notice(message: string | Wording): void {
    this.host.stderr.write(`wordlink: ${escapeControls(withFlags(message))}\n`);
  }

  /** A line of input without its padding, or undefined at the end. */
  async readLine(prompt?: string, options?: LineOptions): Promise<string | undefined> {
    this.lineNumber++;
    return (await this.host.input.readLine(prompt, options))?.trim();
  }
}

/** Joins small parts into large ones, so that there are few writes. */
export function* inChunks(parts: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const part of parts) {
    if ((chunk += part).length < CHUNK) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk !== "") yield chunk;
}

import type { Host } from "../host/host.ts";
import { escapeControls } from "../text/display.ts";

const STYLES = { bold: 1, red: 31, green: 32 };
export type Style = keyof typeof STYLES;

/** Long output is written in pieces of about this many characters. */
const CHUNK = 16 * 1024;

/** A command's voice. All text passes through here, so no control character gets out. */
export class Terminal {
  readonly host: Host;
  /** How many lines of input have been asked for. */
  lineNumber = 0;

  constructor(host: Host) {
    this.host = host;
  }

  print(text = "", style?: Style): void {
    const safe = escapeControls(text);
    const isStyled = style && this.host.hasColor;
    this.host.stdout.write(isStyled ? `\x1b[${STYLES[style]}m${safe}\x1b[0m\n` : `${safe}\n`);
  }

  heading(text: string): void {
    this.print(text, "bold");
    this.print("-".repeat(text.length));
  }

  /** Prints lines as they come. */
  printAll(lines: Iterable<string>): void {
    this.writeAll(function* (): Generator<string> {
      for (const line of lines) yield `${line}\n`;
    }());
  }

  writeAll(parts: Iterable<string>): void {
    for (const chunk of inChunks(parts)) this.host.stdout.write(escapeControls(chunk));
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value));
  }

  notice(text: string): void {
    this.host.stderr.write(`wordlink: ${escapeControls(text)}\n`);
  }

  /** A line of input without its padding, or undefined at the end. */
  async readLine(prompt?: string): Promise<string | undefined> {
    this.lineNumber++;
    return (await this.host.input.readLine(prompt))?.trim();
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

import { createInterface, type Interface } from "node:readline";
import { PassThrough, Writable } from "node:stream";
import { CR, LF } from "../base/bytes.ts";
import { OutOfTime } from "../base/time.ts";
import { displayWidth, escapeControls } from "../text/display.ts";
import { lettersOf } from "../text/letters.ts";
import type { Chunks } from "./chunks.ts";
import type { LineEditor } from "./stream_input.ts";

const HISTORY_SIZE = 200;
const REDRAW_MS = 250;
/** A child hunts for each key. */
const TYPING_PAUSE_MS = 2000;
const LONGEST_SKIP_MS = 8000;
const CTRL_C = 0x03;
const CTRL_D = 0x04;
const CTRL_L = 0x0c;

/** What the editor needs of a real terminal. */
export interface Screen {
  write(data: string | Uint8Array): void;
  columns(): number;
  dim(text: string): string;
  /** Has keys passed on as they are pressed, until the function that it returns is called. */
  takeKeys(): () => void;
  /** Ends the process, as Ctrl-C would have if keys were not being passed on. */
  interrupt(): never;
}

/** Line editing with history, by `node:readline`. The terminal is raw only while a line is typed. */
export function lineEditor(screen: Screen): LineEditor {
  let history: string[] = [];
  return async (chunks, prompt, { deadline, status }) => {
    const release = screen.takeKeys();
    const keys = new PassThrough();
    const editor = createInterface({
      input: keys,
      output: outputTo(screen),
      terminal: true,
      prompt,
      history,
      historySize: HISTORY_SIZE,
    });
    const statusLine = status && new StatusLine(screen, editor, status);
    let ending: { line?: string } | undefined;
    editor.on("history", (lines) => history = lines);
    editor.on("line", (line) => ending ??= { line });
    editor.on("close", () => ending ??= {});
    editor.on("SIGINT", () => {
      screen.write("^C\n");
      release();
      screen.interrupt();
    });
    // Stopping the process takes a permission that it does not have.
    editor.on("SIGTSTP", () => {});
    editor.prompt();
    try {
      while (!ending) {
        const bytes = await chunks.next(deadline);
        if (!bytes) break;
        // What is typed or pasted after this line is for the next prompt.
        const end = bytes.findIndex((byte) => byte === CR || byte === LF || byte === CTRL_D) + 1 ||
          bytes.length;
        chunks.unread(bytes.subarray(end + Number(bytes[end - 1] === CR && bytes[end] === LF)));
        // Clearing the screen would leave no row for the status line.
        const typed = bytes.subarray(0, end).filter((byte) => !statusLine || byte !== CTRL_L);
        await new Promise((resolve) => keys.write(typed, resolve));
      }
      return ending?.line;
    } catch (error) {
      if (error instanceof OutOfTime && editor.line !== "") await skipRestOfLine(chunks);
      throw error;
    } finally {
      const shown = prompt + (ending?.line ?? editor.line);
      // Time ran out in the middle of a line, so the cursor may be anywhere in it.
      if (!ending) editor.write(null, { name: "end" });
      if (ending?.line === undefined) screen.write("\n");
      statusLine?.remove(shown);
      editor.close();
      release();
    }
  };
}

/**
 * Someone who is cut off in a word types on. The rest would be a second wrong word, and Enter
 * alone would give up, so keys are dropped up to Enter or a pause.
 */
async function skipRestOfLine(chunks: Chunks): Promise<void> {
  const latest = performance.now() + LONGEST_SKIP_MS;
  try {
    for (;;) {
      const bytes = await chunks.next(Math.min(latest, performance.now() + TYPING_PAUSE_MS));
      if (!bytes || bytes.includes(CR) || bytes.includes(LF)) return;
      if (bytes.includes(CTRL_C)) return chunks.unread(Uint8Array.of(CTRL_C));
    }
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
  }
}

function outputTo(screen: Screen): Writable {
  const output = new Writable({
    write(data: Uint8Array, _, done): void {
      screen.write(data);
      done();
    },
  });
  return Object.defineProperty(output, "columns", { get: () => screen.columns() });
}

/** The dim line above a prompt. It is kept up to date, and is gone once the line is typed. */
class StatusLine {
  readonly #screen: Screen;
  readonly #timer: ReturnType<typeof setInterval>;

  constructor(screen: Screen, editor: Interface, status: () => string) {
    const current = () => screen.dim(cutToWidth(escapeControls(status()), screen.columns() - 1));
    let shown = current();
    screen.write(`${shown}\n`);
    this.#screen = screen;
    this.#timer = setInterval(() => {
      if (shown === current()) return;
      shown = current();
      screen.write(`\x1b7\x1b[${editor.getCursorPos().rows + 1}A\r${shown}\x1b[K\x1b8`);
    }, REDRAW_MS);
  }

  /** The cursor is just below the prompt and its answer, which are `shown`. */
  remove(shown: string): void {
    clearInterval(this.#timer);
    const rows = Math.floor(displayWidth(shown) / this.#screen.columns()) + 1;
    this.#screen.write(`\x1b[${rows + 1}A\x1b[M\x1b[${rows}B`);
  }
}

function cutToWidth(text: string, width: number): string {
  const letters = lettersOf(text);
  while (letters.length > 0 && displayWidth(letters.join("")) > width) letters.pop();
  return letters.join("");
}

import { WordlinkError } from "../../base/errors.ts";
import { StreamError } from "../../host/host.ts";
import { splitWords } from "../../transcript/words.ts";
import { Arguments } from "../arguments.ts";
import { type BatchLine, Call } from "../call.ts";
import { type Command, LIST_FLAGS } from "../command.ts";
import { DONE, FAILED } from "../exit_codes.ts";
import { COMMANDS, loadCommand } from "../catalogue.ts";
import { commandHelp } from "../help.ts";
import { listArguments, type OpenList, openList } from "../lists/open_list.ts";
import { inChunks, type Terminal } from "../terminal.ts";

const ALLOWED = ["search", "summary", "anagram", "analyze", "add", "save", "play"];

export const command: Command = {
  usage: "[DICT]",
  about: `Loads the list once, and runs each line of stdin as a command without its DICT:
${ALLOWED.join(", ")}. Added words stay in memory until save.
With --json, each command is answered at once by one object.`,
  flags: LIST_FLAGS,
  examples: ["words.txt < commands.txt", "--json --seed 1"],
  usesSeed: true,
  async run(call): Promise<number> {
    const list = await openList(call, listArguments(call, "alone").path);
    let worst = DONE;
    try {
      for (
        let exit = await runNextLine(call, list);
        exit !== undefined;
        exit = await runNextLine(call, list)
      ) {
        worst = Math.max(worst, exit);
      }
      return worst;
    } finally {
      list.noteUnsaved(call);
    }
  },
};

/** Reads and runs one line. Gives its exit code, or undefined at the end of input. */
async function runNextLine(outer: Call, list: OpenList): Promise<number | undefined> {
  const { terminal, lang } = outer;
  const line = terminal.lineNumber + 1;
  const answer = outer.isJson ? new Answer(terminal, line) : undefined;
  const batch: BatchLine = {
    list,
    lang,
    seed: `${outer.seed}-${line}`,
    addResult: answer && ((parts) => answer.addResult(parts)),
    report({ message }): void {
      if (answer) answer.errors.push(message);
      else terminal.notice(`stdin, line ${line}: ${message}`);
    },
  };
  let exit = FAILED;
  try {
    const text = await terminal.readLine();
    if (text === undefined) return undefined;
    const words = splitWords(text);
    if (words.length === 0) return DONE;
    exit = await runWords(words, outer, batch);
  } catch (error) {
    if (!(error instanceof WordlinkError) || error instanceof StreamError) throw error;
    batch.report(error);
  }
  answer?.finish(exit);
  return exit;
}

async function runWords(
  [name, ...words]: string[],
  outer: Call,
  batch: BatchLine,
): Promise<number> {
  if (Object.hasOwn(COMMANDS, name) && !ALLOWED.includes(name)) {
    throw new WordlinkError(`${name} cannot run in a batch. Use ${ALLOWED.join(", ")}.`);
  }
  const inner = await loadCommand(name, ALLOWED);
  const args = await Arguments.parse(words, inner);
  args.forbid(["dict", "encoding", "header", "column", "record", "create"], "on a line of a batch");
  const call = new Call(args, outer.terminal, outer.run, batch);
  if (!args.has("help")) return await inner.run(call);
  if (call.isJson) call.result({ help: commandHelp(name, inner) });
  else call.terminal.print(commandHelp(name, inner));
  return DONE;
}

/** Past this many characters, an answer is written as it grows, with its exit code last. */
const MOST_HELD = 1024 * 1024;

/** The one JSON object that answers a line. */
class Answer {
  readonly errors: string[] = [];
  readonly #terminal: Terminal;
  readonly #line: number;
  #held = "";
  #hasResults = false;
  #isOpen = false;

  constructor(terminal: Terminal, line: number) {
    this.#terminal = terminal;
    this.#line = line;
  }

  addResult(parts: Iterable<string>): void {
    if (this.#hasResults) this.#held += ",";
    this.#hasResults = true;
    for (const chunk of inChunks(parts)) {
      if ((this.#held += chunk).length < MOST_HELD) continue;
      this.#terminal.writeAll([
        this.#isOpen ? "" : `{"line":${this.#line},"results":[`,
        this.#held,
      ]);
      this.#isOpen = true;
      this.#held = "";
    }
  }

  finish(exit: number): void {
    const error = this.errors.length > 0
      ? `,"error":${JSON.stringify(this.errors.join("\n"))}`
      : "";
    this.#terminal.print(
      this.#isOpen
        ? `${this.#held}],"exit":${exit}${error}}`
        : `{"line":${this.#line},"exit":${exit},"results":[${this.#held}]${error}}`,
    );
  }
}

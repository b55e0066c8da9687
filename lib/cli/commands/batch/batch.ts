import { splitWords } from "../../../transcript/words.ts";
import type { Call } from "../../call.ts";
import { defineCommand } from "../../command.ts";
import { DONE, FAILED } from "../../exit_codes.ts";
import { LIST_FLAGS } from "../../flags.ts";
import { listArguments, openList } from "../../lists/loading.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { jsonPresenter, textPresenter } from "../../presenters.ts";
import { failure, type Results } from "../../result.ts";
import { LineAnswer } from "./line_answer.ts";

export const command = defineCommand({
  usage: "[DICT]",
  about: (inBatch) =>
    `Loads the list once, and runs each line of stdin as a command without its DICT:
${inBatch.join(", ")}. Added words stay in memory until save.
With --json, each command is answered at once by one object.`,
  flags: LIST_FLAGS,
  examples: ["words.txt < commands.txt", "--json --seed 1"],
  usesSeed: true,
  async *run(call): Results {
    const list = await openList(call, listArguments(call, "alone").path);
    try {
      for (;;) {
        const exit = await runNextLine(call, list);
        if (exit === undefined) return;
        yield { exit };
      }
    } finally {
      list.noteUnsaved();
    }
  },
});

/** Reads and runs one line. Gives its exit code, or undefined at the end of input. */
async function runNextLine(
  { args, frame, lang, seed }: Call<never>,
  list: OpenList,
): Promise<number | undefined> {
  const { terminal } = frame;
  const number = terminal.lineNumber + 1;
  const gathered = args.has("json") ? new LineAnswer(terminal, number) : undefined;
  const presenter = (asksForJson: boolean) =>
    gathered ?? (asksForJson ? jsonPresenter : textPresenter)(terminal, `stdin, line ${number}: `);
  let exit = FAILED;
  try {
    const text = await terminal.readLine();
    if (text === undefined) return undefined;
    const words = splitWords(text);
    if (words.length === 0) return DONE;
    exit = await frame.runInBatch(words, { list, lang, seed: `${seed}-${number}`, presenter });
  } catch (error) {
    presenter(false).show(failure(error));
  }
  gathered?.finish(exit);
  return exit;
}

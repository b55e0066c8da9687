import { alignColumns, quote } from "../text/display.ts";
import { nearest } from "../text/distance.ts";
import type { Runner } from "../transcript/observe.ts";
import { Arguments, badCall, withCommonFlags } from "./arguments.ts";
import { type BatchLine, Call, type Frame } from "./call.ts";
import { allCommands, BATCH_COMMANDS, COMMANDS, loadCommand } from "./catalogue.ts";
import type { Command } from "./command.ts";
import { DONE } from "./exit_codes.ts";
import { FORM_FLAGS } from "./flags.ts";
import { jsonPresenter, present, textPresenter } from "./presenters.ts";
import { answer } from "./result.ts";
import type { Terminal } from "./terminal.ts";

/** Finds the command, and runs it, records it or shows its help. */
export async function dispatch(
  [name, ...words]: string[],
  terminal: Terminal,
  run: Runner,
): Promise<number> {
  if (name === undefined || ["--help", "-h", "help"].includes(name)) {
    terminal.print(words[0] ? commandHelp(words[0], await loadCommand(words[0])) : generalHelp());
    return DONE;
  }
  if (name.startsWith("-")) {
    const meant = nearest(name.replace(/^-+/, ""), ["help", "version"]);
    throw badCall(
      `Unknown flag ${quote(name)}. Did you mean --${meant}? Other flags go after the command.`,
    );
  }
  const command = await loadCommand(name);
  const args = new Arguments(words, command);
  if (args.has("help")) {
    terminal.print(commandHelp(name, command));
    return DONE;
  }
  const frame: Frame = {
    terminal,
    run,
    inputs: new Set(),
    cleanUps: [],
    commands: allCommands,
    runInBatch: (words, line) => runInBatch(words, line, frame),
  };
  const presenter = args.has("json") ? jsonPresenter(terminal) : textPresenter(terminal);
  const call = new Call<string>(args, frame, presenter);
  const transcript = args.path("record");
  if (transcript === undefined) {
    return await present(command.run(call), presenter, call.host)
      .finally(() => frame.cleanUps.forEach((cleanUp) => cleanUp()));
  }

  const { record } = await import("../transcript/record.ts");
  return await record(run, [name, ...wordsToRecord(command, call)], {
    host: terminal.host,
    path: transcript,
    used: [...args.values, ...command.filesWithin?.(call) ?? []],
    onNotice: ({ wording }) => terminal.notice(wording),
  });
}

/** The call's words, with what a replay could not work out again: the seed, and any menu. */
function wordsToRecord(command: Command, call: Call<string>): string[] {
  const { unrecorded } = call.args;
  const chosen = command.terminalFlags?.(call) ?? [];
  if (command.usesSeed && !call.args.has("seed")) chosen.push("--seed", call.seed);
  const end = unrecorded.includes("--") ? unrecorded.indexOf("--") : Infinity;
  return unrecorded.toSpliced(end, 0, ...chosen);
}

async function runInBatch(
  [name, ...words]: string[],
  line: BatchLine,
  frame: Frame,
): Promise<number> {
  if (Object.hasOwn(COMMANDS, name) && !BATCH_COMMANDS.includes(name)) {
    throw badCall(`${name} cannot run in a batch. Use ${BATCH_COMMANDS.join(", ")}.`);
  }
  const command = await loadCommand(name, BATCH_COMMANDS);
  const args = new Arguments(words, command);
  args.forbid(["dict", ...FORM_FLAGS, "record", "create"], "on a line of a batch");
  const presenter = line.presenter(args.has("json"));
  const call = new Call<string>(args, frame, presenter, line);
  if (!args.has("help")) return await present(command.run(call), presenter, call.host);
  const help = commandHelp(name, command);
  presenter.show(answer(help, { help }));
  return DONE;
}

const indented = (lines: string[]): string => lines.map((line) => `  ${line}`).join("\n");

function generalHelp(): string {
  return `wordlink: word games on any word list

Usage: wordlink <command> [arguments] [flags]

Commands:
${indented(alignColumns(Object.entries(COMMANDS).map(([name, { job }]) => [name, job])))}

Examples:
  wordlink play --family
  wordlink anagram "retin??" --limit 10
  wordlink wordsearch --theme space -o space.pdf

Without a word list, the built-in English one is used.
"wordlink <command> --help" shows a command's flags, and "wordlink --version" the version.`;
}

function commandHelp(name: string, { usage, about, flags, examples }: Command): string {
  const rows = Object.entries(withCommonFlags(flags)).map(([flag, { short, value, help }]) => [
    `${short ? `-${short}, ` : ""}--${flag}${value ? ` ${value}` : ""}`,
    help,
  ]);
  return `Usage: wordlink ${name} ${usage} [flags]

${typeof about === "string" ? about : about(BATCH_COMMANDS)}

Flags:
${indented(alignColumns(rows))}

Examples:
${indented(examples.map((example) => `wordlink ${name} ${example}`.trimEnd()))}`;
}

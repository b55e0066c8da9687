import { WordlinkError } from "../base/errors.ts";
import { quote } from "../text/display.ts";
import { nearest } from "../text/distance.ts";
import type { Run } from "../transcript/observe.ts";
import { Arguments } from "./arguments.ts";
import { Call } from "./call.ts";
import { DONE } from "./exit_codes.ts";
import { loadCommand } from "./catalogue.ts";
import { commandHelp, generalHelp } from "./help.ts";
import type { Terminal } from "./terminal.ts";

/** Finds the command, and runs it, records it or shows its help. */
export async function dispatch(
  [name, ...words]: string[],
  terminal: Terminal,
  run: Run,
): Promise<number> {
  if (name === undefined || ["--help", "-h", "help"].includes(name)) {
    terminal.print(words[0] ? commandHelp(words[0], await loadCommand(words[0])) : generalHelp());
    return DONE;
  }
  if (name.startsWith("-")) {
    const meant = nearest(name.replace(/^-+/, ""), ["help", "version"]);
    throw new WordlinkError(
      `Unknown flag ${quote(name)}. Did you mean --${meant}? Other flags go after the command.`,
    );
  }
  const command = await loadCommand(name);
  const args = await Arguments.parse(words, command);
  if (args.has("help")) {
    terminal.print(commandHelp(name, command));
    return DONE;
  }
  const call = new Call(args, terminal, run);
  const transcript = args.path("record");
  if (transcript === undefined) return await command.run(call);

  const chosen = command.terminalFlags?.(call) ?? [];
  if (command.usesSeed && !args.has("seed")) chosen.push("--seed", call.seed);
  const { unrecorded } = args;
  const end = unrecorded.includes("--") ? unrecorded.indexOf("--") : Infinity;
  const { record } = await import("../transcript/record.ts");
  return await record(
    run,
    [name, ...unrecorded.toSpliced(end, 0, ...chosen)],
    terminal.host,
    transcript,
  );
}

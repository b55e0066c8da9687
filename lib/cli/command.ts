import type { Call } from "./call.ts";
import type { Flag } from "./flags.ts";
import type { Results } from "./result.ts";

/** What a command's file exports, as `command`. Its line in the catalogue gives it a name. */
export interface Command<Name extends string = string> {
  /** The arguments, as the help shows them. */
  usage: string;
  /** For the help. A function is told the commands that run in a batch. */
  about: string | ((inBatch: readonly string[]) => string);
  flags: Record<Name, Flag>;
  examples: string[];
  /** Added to the error for an unknown flag, where an argument may start with `-`. */
  dashHint?: string;
  /** Whether the output depends on the seed. */
  usesSeed?: boolean;
  /** The flags that a terminal implies, which a recording must spell out. */
  terminalFlags?(call: Call<NoInfer<Name>>): string[];
  /** The files that it reads from folders, which a recording must not replace. */
  filesWithin?(call: Call<NoInfer<Name>>): string[];
  /** Each result is shown before the next is asked for. An error that is thrown ends the call. */
  run(call: Call<NoInfer<Name>>): Results;
}

/** Types a command's `call` from its table of flags. */
export function defineCommand<Name extends string>(command: Command<Name>): Command {
  return command;
}

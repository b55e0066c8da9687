import type { Call } from "./call.ts";
import type { Flags } from "./flags.ts";
import type { Results } from "./result.ts";

/** What a command's file exports, as `command`. Its line in the catalogue gives it a name. */
export interface Command {
  /** The arguments, as the help shows them. */
  usage: string;
  /** For the help. A function is told the commands that run in a batch. */
  about: string | ((inBatch: readonly string[]) => string);
  flags: Flags;
  examples: string[];
  /** Added to the error for an unknown flag, where an argument may start with `-`. */
  dashHint?: string;
  /** Whether the output depends on the seed. */
  usesSeed?: boolean;
  /** The flags that a terminal implies, which a recording must spell out. */
  terminalFlags?(call: Call): string[];
  /** The files that it reads from folders, which a recording must not replace. */
  filesWithin?(call: Call): string[];
  /** Each result is shown before the next is asked for. An error that is thrown ends the call. */
  run(call: Call): Results;
}

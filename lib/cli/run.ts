import { once } from "../base/caching.ts";
import { WordlinkError } from "../base/errors.ts";
import { VERSION } from "../base/version.ts";
import { type Host, OutputClosed, StreamError } from "../host/host.ts";
import { DONE, FAILED } from "./exit_codes.ts";
import { errorText } from "./flag_wording.ts";
import { Terminal } from "./terminal.ts";

const dispatcher = once(() => import("./dispatch.ts"));

/** Runs one command line on a host, and gives the exit code. */
export async function run(args: string[], host: Host): Promise<number> {
  const terminal = new Terminal(host);
  try {
    if (args[0] === "--version" || args[0] === "-V") {
      terminal.print(`wordlink ${VERSION}`);
      return DONE;
    }
    const { dispatch } = await dispatcher();
    return await dispatch(args, terminal, run);
  } catch (error) {
    if (error instanceof OutputClosed) return DONE;
    if (!(error instanceof WordlinkError)) throw error;
    try {
      terminal.notice(errorText(error));
    } catch (second) {
      // With stderr gone too, the exit code is all that is left to tell it.
      if (!(second instanceof OutputClosed || second instanceof StreamError)) throw second;
    }
    return FAILED;
  } finally {
    host.status("");
  }
}

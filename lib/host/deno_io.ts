import { WordlinkError } from "../base/errors.ts";
import { FILE_PROBLEMS, fileError } from "./host.ts";

type Action = "read" | "write";

/** The failure in a user's words, ending with what to do. */
export function describe(error: unknown, action: Action): string {
  const { errors } = Deno;
  if (error instanceof errors.NotCapable) {
    if (error.message.includes("all access")) return "Deno opens it only with --allow-all (-A).";
    const [flag, flags] = action === "read" ? ["-R", "-R"] : ["-W", "-RW"];
    return `Deno has no permission. Add --allow-${action} (${flag}): deno run ${flags} main.ts …`;
  }
  if (error instanceof errors.NotFound) {
    return action === "read" ? FILE_PROBLEMS.missing : "its folder does not exist. Make it first.";
  }
  if (error instanceof errors.IsADirectory) return FILE_PROBLEMS.folder;
  if (error instanceof errors.PermissionDenied) return "permission denied. Check who owns it.";
  const message = error instanceof Error ? error.message : String(error);
  return `${message.replace(/ \(os error[^]*/, "").toLowerCase()}.`;
}

export function attempt<T>(action: Action, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof WordlinkError ? error : fileError(action, path, describe(error, action));
  }
}

export function writeAll(
  writer: { writeSync(bytes: Uint8Array): number },
  bytes: Uint8Array,
): void {
  for (let at = 0; at < bytes.length;) {
    try {
      at += writer.writeSync(bytes.subarray(at));
    } catch (error) {
      // A parent may hand over a non-blocking pipe; wait a moment for it to drain.
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

import { refusal, WordlinkError } from "../base/errors.ts";
import { FILE_PROBLEMS, fileError, readOnlyError } from "./host.ts";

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
      pause(1);
    }
  }
}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

export function statOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) return;
    throw fileError("read", path, describe(error, "read"));
  }
}

/** The mode is checked, not left to the system, because root and a rename both ignore it. */
export function refuseUnwritable(path: string, info?: Deno.FileInfo): void {
  if (info?.isDirectory) throw fileError("write", path, FILE_PROBLEMS.folder);
  if (((info?.mode ?? 0o200) & 0o222) === 0) throw readOnlyError(path);
  if (isRedirected("stdout", info)) {
    const problem = "stdout is redirected to it, so one of the two would be lost";
    throw refusal("unsafe-write", `Cannot write ${path}: ${problem}. Use two files.`);
  }
}

/** Whether a stream of this process is this file. */
export function isRedirected(stream: "stdin" | "stdout", file?: Deno.FileInfo): boolean {
  if (!file?.isFile || !file.ino || Deno[stream].isTerminal()) return false;
  // Deno has no way of its own to ask, and an import would slow every start.
  const { fstatSync } = globalThis.process.getBuiltinModule("node:fs");
  const { dev, ino } = fstatSync(stream === "stdin" ? 0 : 1);
  return file.ino === ino && file.dev === dev;
}

export function quietly(work: () => void): void {
  try {
    work();
  } catch {
    // Best effort: the caller has a more important result, or error, to report.
  }
}

/** Links are followed this far, as by the system. */
const MOST_LINKS = 40;

/** Where a file lies, or would lie: a link leads on even if nothing is at its end yet. */
export function linkTarget(path: string): string {
  for (let links = 0; links < MOST_LINKS; links++) {
    let target: string;
    try {
      target = Deno.readLinkSync(path);
    } catch {
      break;
    }
    path = /^([a-z]:)?[\\/]/i.test(target) ? target : folderOf(path) + target;
  }
  return path;
}

/** The folder of a path with its last separator, or "". */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

/**
 * Transcripts as `Deno.test` cases, for TAP and JUnit reports.
 *
 * @module
 */
import { fileURLToPath } from "node:url";
import { run } from "./cli/run.ts";
import { DenoFiles } from "./host/deno_files.ts";
import { findTranscripts, Replayer } from "./transcript/replay.ts";

/**
 * Registers a test for a transcript, or for each `*.transcript` below a folder. It needs only
 * permission to read.
 *
 * ```ts ignore
 * import { testTranscripts } from "wordlink/testing";
 *
 * testTranscripts(new URL("./sessions", import.meta.url));
 * ```
 *
 * @throws {WordlinkError} If the folder has no transcript.
 */
export function testTranscripts(path: string | URL): void {
  const files = new DenoFiles();
  const replayer = new Replayer(run, files);
  const root = typeof path === "string" ? path : fileURLToPath(path);
  for (const transcript of findTranscripts(files, [root])) {
    const isBelow = transcript !== root && transcript.startsWith(root);
    const name = isBelow ? transcript.slice(root.length).replace(/^[\\/]/, "") : transcript;
    Deno.test(name, async () => {
      const replay = await replayer.replay(transcript);
      if (replay.failures.length === 0) return;
      const { describeFailures } = await import("./transcript/failures.ts");
      throw new Error(describeFailures(replay).join("\n"));
    });
  }
}

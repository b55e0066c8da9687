import { sameBytes, toBytes } from "../../base/bytes.ts";
import { WordlinkError } from "../../base/errors.ts";
import { FILE_PROBLEMS, fileError } from "../../host/host.ts";
import { findTranscripts, type Replay, Replayer } from "../../transcript/replay.ts";
import { updatedText } from "../../transcript/update.ts";
import type { Call } from "../call.ts";
import type { Command } from "../command.ts";
import { DONE, NEGATIVE } from "../exit_codes.ts";

export const command: Command = {
  usage: "[PATH…]",
  about:
    `Runs transcripts as tests: files, every *.transcript below a folder, or stdin. Each runs on
files of its own in memory, so it changes nothing on disk. Exits 1 if any differs.`,
  flags: { update: { help: "Rewrite what each transcript expects, keeping its comments" } },
  examples: ["game.transcript", "tests/ --update"],
  async run(call): Promise<number> {
    const { args, terminal: { host } } = call;
    const paths = args.positionals;
    if (paths.length === 0 || paths.includes("-")) args.forbid(["update"], "with stdin");
    if (paths.length === 0 && host.input.isTerminal) {
      host.status("Paste a transcript. Ctrl-D ends.\n");
    }
    const missing = paths.find((path) => path !== "-" && !host.files.kind(path));
    if (missing !== undefined) throw fileError("read", missing, FILE_PROBLEMS.missing);
    const sources: Source[] = [];
    for (const name of paths.length > 0 ? findTranscripts(host.files, paths) : ["-"]) {
      sources.push(name === "-" ? { name: "stdin", bytes: await host.input.readAll() } : { name });
    }
    return replayAll(call, sources);
  },
};

/** A transcript's name, and its content if it is not a file. */
interface Source {
  name: string;
  bytes?: Uint8Array;
}

/** Replays and reports. `fallback` is the content of files that a transcript does not define. */
export async function replayAll(
  call: Call,
  sources: Source[],
  fallback?: Uint8Array,
): Promise<number> {
  const { terminal } = call;
  const { files, depth } = terminal.host;
  const replayer = new Replayer(call.run, files, { depth, fallback });
  let exit = DONE;
  let passed = 0;
  for (const { name, bytes } of sources) {
    try {
      const replay = await replayer.replay(name, bytes);
      const isPassed = await settle(call, replay);
      if (isPassed) passed++;
      else exit = Math.max(exit, NEGATIVE);
    } catch (error) {
      exit = call.report(error);
      if (call.isJson) call.result({ file: name, ok: false, error: (error as Error).message });
    }
  }
  const failed = sources.length - passed;
  if (call.isJson) call.result({ passed, failed });
  else terminal.print(`${passed} passed, ${failed} failed`, failed > 0 ? "red" : "green");
  return exit;
}

/** Reports one replay, or updates its file. Returns whether it now passes. */
async function settle(call: Call, replay: Replay): Promise<boolean> {
  const { terminal } = call;
  const { name: file, failures } = replay;
  const updated = failures.length > 0 && call.args.has("update") &&
    !failures.some((f) => f.problem);
  if (updated) {
    await terminal.host.files.update(file, (content) => {
      if (sameBytes(content, toBytes(replay.text))) {
        return Promise.resolve(toBytes(updatedText(replay)));
      }
      throw new WordlinkError(`${file} changed during the replay. Run --update again.`);
    });
  }
  const ok = updated || failures.length === 0;
  const report = ok ? [] : (await import("../../transcript/report.ts")).describeFailures(replay);
  if (call.isJson) {
    call.result({ file, ok, ...(updated && { updated }), ...(!ok && { diff: report.join("\n") }) });
  } else if (updated) terminal.print(`Updated ${file}`);
  else if (!ok) {
    for (const line of report) {
      terminal.print(line, line[0] === "-" ? "red" : line[0] === "+" ? "green" : undefined);
    }
    terminal.print();
  }
  return ok;
}

import { sameBytes, toBytes } from "../../base/bytes.ts";
import { once } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import { FILE_PROBLEMS, fileError, type Files } from "../../host/host.ts";
import { filesBelow } from "../../host/walk.ts";
import {
  findTranscripts,
  newlyMissingFiles,
  type Replay,
  Replayer,
} from "../../transcript/replay.ts";
import type { Call } from "../call.ts";
import { defineCommand } from "../command.ts";
import { DONE, NEGATIVE } from "../exit_codes.ts";
import { errorText } from "../flag_wording.ts";
import { Progress } from "../progress.ts";
import { answer, failure, type Result, type Results } from "../result.ts";
import { styled } from "../terminal.ts";

/** Loaded only when a replay differs, since it brings the library for diffs. */
const failuresModule = once(() => import("../../transcript/failures.ts"));

export const command = defineCommand({
  usage: "[PATH…]",
  about:
    `Runs transcripts as tests: files, every *.transcript below a folder, or stdin. Each runs on
files of its own in memory, so it changes nothing on disk. Exits 1 if any differs.`,
  flags: { update: { help: "Rewrite what each transcript expects, keeping its comments" } },
  examples: ["game.transcript", "tests/ --update"],
  filesWithin: ({ args, host: { files } }) =>
    args.positionals.flatMap((path) =>
      files.kind(path) === "folder" ? filesBelow(files, path) : []
    ),
  async *run(call): Results {
    const { args, host } = call;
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
    yield* replayAll(call, sources, { update: args.has("update") });
  },
});

/** A transcript's name, and its content if it is not a file. */
interface Source {
  name: string;
  bytes?: Uint8Array;
}

/** Replays and reports. `fallback` is the content of files that a transcript does not define. */
export async function* replayAll(
  call: Call<never>,
  sources: Source[],
  { fallback, update = false }: { fallback?: Uint8Array; update?: boolean },
): Results {
  const { files, depth } = call.host;
  const replayer = new Replayer(call.frame.run, files, { depth, fallback });
  const progress = new Progress(call.host, sources.length);
  let passed = 0;
  for (const { name, bytes } of sources) {
    const result = await replayer.replay(name, bytes)
      .then((replay) => settle(call, replay, update))
      .catch((error: unknown) => unreadable(name, error));
    if (result.exit === DONE) passed++;
    yield result;
    progress.advance();
  }
  const failed = sources.length - passed;
  yield answer(styled(`${passed} passed, ${failed} failed`, failed > 0 ? "red" : "green"), {
    passed,
    failed,
  });
}

function unreadable(file: string, error: unknown): Result {
  const result = failure(error);
  return { ...result, json: () => [{ file, ok: false, error: errorText(result.error!) }] };
}

/** Tells how one replay went, or updates its file. */
async function settle(call: Call<never>, replay: Replay, update: boolean): Promise<Result> {
  const { name: file, failures } = replay;
  if (failures.length === 0) return { exit: DONE, json: () => [{ file, ok: true }] };
  if (update && !failures.some(({ problem }) => problem)) {
    await rewrite(call.host.files, replay);
    for (const name of newlyMissingFiles(replay)) {
      call.notice(
        `${file} now expects ${name} to be missing. To read the real file, add "@ use ${name} PATH" above the command.`,
      );
    }
    return answer(`Updated ${file}`, { file, ok: true, updated: true });
  }
  const report = (await failuresModule()).describeFailures(replay);
  const coloured = (line: string) =>
    line[0] === "-" ? styled(line, "red") : line[0] === "+" ? styled(line, "green") : line;
  return {
    exit: NEGATIVE,
    json: () => [{ file, ok: false, diff: report.join("\n") }],
    text: () => [...report.map(coloured), ""],
  };
}

function rewrite(files: Files, replay: Replay): Promise<void> {
  return files.update(replay.name, async (content) => {
    const { updatedText } = await failuresModule();
    if (sameBytes(content, toBytes(replay.text))) return toBytes(updatedText(replay));
    throw refusal("unsafe-write", `${replay.name} changed during the replay. Run --update again.`);
  });
}

import { toExactText } from "../base/bytes.ts";
import { WordlinkError } from "../base/errors.ts";
import { newNotice } from "../base/notices.ts";
import { mention, worded } from "../base/wording.ts";
import { type Files, type Output, OutputClosed } from "../host/host.ts";
import { observe, type Runner } from "./observe.ts";
import { parseTranscript } from "./parse.ts";
import { cannotRecord, Recording, type RecordOptions, WatchedFiles } from "./recording.ts";
import { Replayer } from "./replay.ts";
import { formatBodyLine } from "./write.ts";

/** Runs a command, and writes its transcript as it goes. */
export async function record(run: Runner, args: string[], options: RecordOptions): Promise<number> {
  const { host, path, used, onNotice } = options;
  if (host.isStdin(path) || used.some((other) => host.files.isSame(other, path))) {
    throw cannotRecord(path);
  }
  refuseToReplace(host.files, path);
  const recording = new Recording(args, options);
  await host.settle();
  const files = new WatchedFiles(host.files, recording, path);
  let isCutShort = false;
  const stdout: Output = {
    isTerminal: host.stdout.isTerminal,
    write(data): void {
      try {
        host.stdout.write(data);
      } catch (error) {
        isCutShort ||= error instanceof OutputClosed;
        throw error;
      }
    },
  };
  const exit = await observe(run, args, { ...host, files, stdout }, {
    onEvent: (event) => recording.add([formatBodyLine(event)]),
    onWait: () => recording.flush(),
  });
  recording.finish(exit);
  if (isCutShort) {
    const advice = worded`replay ${mention("update")} completes it.`;
    onNotice(
      newNotice("recording", worded`${path} is cut short, as the output was closed. ${advice}`),
    );
  } else if ((exit > 1 || files.mayDiffer) && !await replays(run, options)) {
    const said =
      `${path} will not replay: the session depends on more than the text of its files, ` +
      "such as a folder, a link, a permission or input that is not UTF-8.";
    onNotice(newNotice("recording", said));
  }
  return exit;
}

function refuseToReplace(files: Files, path: string): void {
  if (files.kind(path) !== "file") return;
  const text = toExactText(files.read(path));
  if (text?.trim() === "") return;
  try {
    parseTranscript(text ?? "?", path);
  } catch (error) {
    throw error instanceof WordlinkError ? cannotRecord(path, "it is not a transcript") : error;
  }
}

async function replays(
  run: Runner,
  { host: { files, depth }, path }: RecordOptions,
): Promise<boolean> {
  try {
    return (await new Replayer(run, files, { depth }).replay(path)).failures.length === 0;
  } catch (error) {
    if (error instanceof WordlinkError) return false;
    throw error;
  }
}

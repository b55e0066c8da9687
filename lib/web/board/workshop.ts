/** What the worker's jobs share. */
import {
  type BoardReading,
  BoardSolver,
  decodeText,
  type Dictionary,
  MAX_BOARD_FILE_BYTES,
  type Wording,
  WordlinkError,
  WorkerPool,
} from "wordlink";
import { type ListChoice, openDictionary } from "../work/lists.ts";
import type { Problem } from "../work/problem.ts";
import { spawnOnLifeline } from "./lifeline.ts";

/** Each has its own copy of the words, since few hosts let a page share memory. */
const MOST_THREADS = 8;

export const pool: WorkerPool = new WorkerPool({
  threads: Math.min(navigator.hardwareConcurrency || 1, MOST_THREADS),
  spawn: () => spawnOnLifeline(new URL("searcher.js", location.href)),
});

const latest: { dictionary?: Dictionary; solver?: BoardSolver } = {};

export async function solverFor(
  list: ListChoice,
): Promise<{ solver: BoardSolver; notices: Problem[] }> {
  const { dictionary, notices } = await openDictionary(list);
  if (latest.dictionary !== dictionary) {
    Object.assign(latest, { dictionary, solver: new BoardSolver(dictionary) });
  }
  return { solver: latest.solver!, notices };
}

export async function textOf(source: File | string): Promise<string> {
  if (typeof source === "string") return source;
  if (source.size > MAX_BOARD_FILE_BYTES) {
    throw new WordlinkError(
      `${source.name} is over the limit of ${MAX_BOARD_FILE_BYTES / 2 ** 20} MiB.`,
    );
  }
  const bytes = await source.arrayBuffer().catch(() => {
    throw new WordlinkError(`${source.name} cannot be opened.`);
  });
  return decodeText(new Uint8Array(bytes), source.name);
}

/** Text that has no file's name is called `game:6`, as a terminal would have it. */
const inWords = (wording: Wording): Wording =>
  wording.map((part) =>
    typeof part === "string" ? part.replace(/^(?:game|moves|position):(\d+):/, "Line $1:") : part
  );

export const noticesIn = ({ notices }: BoardReading): Problem[] =>
  notices.map(({ wording }) => ({ wording: inWords(wording) }));

export const refusalOf = ({ wording, option }: WordlinkError): Problem => ({
  wording: inWords(wording),
  option,
});

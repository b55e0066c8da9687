import { concatBytes, sameBytes, startsWith } from "../base/bytes.ts";
import { MAX_LIST_BYTES } from "../base/limits.ts";
import { FileDraft } from "./deno_draft.ts";
import {
  attempt,
  describe,
  folderOf,
  linkTarget,
  refuseUnwritable,
  statOf,
  writeAll,
} from "./deno_io.ts";
import type { Signals } from "./deno_signals.ts";
import { FILE_PROBLEMS, fileError, type Files } from "./host.ts";

/** One write of this size is not cut short by a kill, so it can go straight into the file. */
const SAFE_APPEND_BYTES = 512;

/** `start` is where the file is to be read from, if it has been sought. */
function readAll(file: Deno.FsFile, path: string, most = MAX_LIST_BYTES, start = 0): Uint8Array {
  const info = file.statSync();
  const size = info.size - start;
  if (info.isDirectory) throw fileError("read", path, FILE_PROBLEMS.folder);
  const parts: Uint8Array[] = [];
  // A pipe reports no size, and a file may grow, so read until the end.
  for (let total = 0, wanted = size || 65536;; wanted = total === size ? 1 : 65536) {
    if (start + Math.max(total, size) > most) {
      throw fileError("read", path, FILE_PROBLEMS.tooLarge(most));
    }
    const part = new Uint8Array(wanted);
    const length = file.readSync(part);
    if (length === null) return parts.length === 1 ? parts[0] : concatBytes(parts);
    parts.push(length === wanted ? part : part.slice(0, length));
    total += length;
  }
}

/** The real file system. */
export class DenoFiles implements Files {
  readonly #signals?: Signals;
  readonly #isWindows: boolean;

  /** `isWindows` keeps to that system's rules, which work on any other too. */
  constructor(signals?: Signals, isWindows: boolean = Deno.build.os === "windows") {
    this.#isWindows = isWindows;
    this.#signals = signals;
  }

  kind(path: string): "file" | "folder" | undefined {
    const info = statOf(path);
    return info && (info.isDirectory ? "folder" : "file");
  }

  isSame(a: string, b: string): boolean {
    const [first, second] = [statOf(a), statOf(b)];
    if (!first && !second) {
      const [one, other] = [a, b].map((path) => fullName(linkTarget(path)));
      return one !== undefined &&
        (this.#isWindows ? one.toLowerCase() === other?.toLowerCase() : one === other);
    }
    if (!first?.isFile || !second?.isFile) return false;
    if (!first.ino) return Deno.realPathSync(a) === Deno.realPathSync(b);
    return first.ino === second.ino && first.dev === second.dev;
  }

  read(path: string, most?: number): Uint8Array {
    return attempt("read", path, () => {
      const file = Deno.openSync(path);
      try {
        // There a locked file cannot be read, so a reader must wait for the writer.
        if (this.#isWindows && file.statSync().isFile) file.lockSync(false);
        return readAll(file, path, most);
      } finally {
        file.close();
      }
    });
  }

  list(folder: string): string[] {
    return attempt("read", folder, () => Array.from(Deno.readDirSync(folder)))
      .filter(({ name, isSymlink }) => !isSymlink || statOf(`${folder}/${name}`)?.isFile)
      .map(({ name }) => name).sort();
  }

  makeFolder(path: string): void {
    attempt("write", path, () => Deno.mkdirSync(path, { recursive: true }));
  }

  create(path: string): FileDraft {
    return new FileDraft(path, { old: statOf(path), signals: this.#signals });
  }

  createNew(path: string, bytes: Uint8Array): boolean {
    this.#signals?.noteFile();
    const draft = new FileDraft(path, { signals: this.#signals });
    try {
      draft.write(bytes);
      return draft.commitNew();
    } finally {
      draft.discard();
    }
  }

  append(path: string, bytes: Uint8Array, replaced: number): void {
    attempt("write", path, () => {
      const file = Deno.openSync(path, { write: true });
      try {
        const info = file.statSync();
        const start = info.isFile ? file.seekSync(info.size - replaced, Deno.SeekMode.Start) : 0;
        writeAll(file, bytes);
        if (info.isFile && bytes.length < replaced) file.truncateSync(start + bytes.length);
      } finally {
        file.close();
      }
    });
  }

  async update(
    path: string,
    change: (content: Uint8Array) => Promise<Uint8Array | undefined>,
    { create = false } = {},
  ): Promise<void> {
    const hasTurns = this.#isWindows && (create || this.kind(path) === "file");
    const turn = hasTurns ? await lockBeside(path) : undefined;
    let file: Deno.FsFile | undefined;
    let draft: FileDraft | undefined;
    try {
      const open = file = await lockCurrent(path, create);
      const old = attempt("read", path, () => readAll(open, path));
      const next = await change(old);
      if (!next || sameBytes(next, old)) return;
      this.#signals?.surviveSizeLimit();
      if (next.length - old.length <= SAFE_APPEND_BYTES && startsWith(next, old)) {
        const added = next.subarray(old.length);
        return attempt("write", path, () => appendOrRestore(open, old.length, added));
      }
      // By its path, since on Windows a Deno before 2.5.1 gives an open file a mode of 0.
      const info = statOf(path);
      // One writer at a time can use one name, so the next save clears what a kill left behind.
      draft = new FileDraft(path, { suffix: "wordlink", old: info, signals: this.#signals });
      if (turn) file = void open.close();
      draft.write(next);
      await draft.seal();
      draft.commit();
    } finally {
      draft?.discard();
      file?.close();
      turn?.close();
    }
  }

  async extend(path: string, from: number, more: (tail: Uint8Array) => Uint8Array): Promise<void> {
    const turn = this.#isWindows ? await lockBeside(path) : undefined;
    let file: Deno.FsFile | undefined;
    try {
      const open = file = await lockCurrent(path, true);
      const start = Math.min(from, open.statSync().size);
      open.seekSync(start, Deno.SeekMode.Start);
      const tail = attempt("read", path, () => readAll(open, path, MAX_LIST_BYTES, start));
      const added = more(tail);
      this.#signals?.surviveSizeLimit();
      attempt("write", path, () => appendOrRestore(open, start + tail.length, added));
    } finally {
      file?.close();
      turn?.close();
    }
  }
}

/** The one name of a path that has no file yet, if its folder exists. */
function fullName(path: string): string | undefined {
  const folder = folderOf(path);
  return statOf(folder || ".") &&
    `${Deno.realPathSync(folder || ".")}/${path.slice(folder.length)}`;
}

/**
 * Windows renames over no file that is open, so a lock on the list would lapse before the rename.
 * There writers take turns by an empty file beside it. It stays, as removing it would let two in.
 */
async function lockBeside(path: string): Promise<Deno.FsFile> {
  const target = linkTarget(path);
  const folder = folderOf(target);
  const name = `${folder}.${target.slice(folder.length).slice(0, 60)}.lock`;
  return await locked(
    attempt("write", path, () => Deno.openSync(name, { write: true, create: true })),
    path,
  );
}

async function locked(file: Deno.FsFile, path: string): Promise<Deno.FsFile> {
  await file.lock(true).catch((error: unknown) => {
    file.close();
    throw fileError("lock", path, describe(error, "write"));
  });
  return file;
}

/** Locks the file that `path` leads to now, not one that was renamed away during the wait. */
async function lockCurrent(path: string, create: boolean): Promise<Deno.FsFile> {
  for (;;) {
    const info = statOf(path);
    if (!info && !create) throw fileError("read", path, FILE_PROBLEMS.missing);
    refuseUnwritable(path, info);
    if (info && !info.isFile) throw fileError("write", path, "it is not a regular file.");
    const file = attempt(
      "write",
      path,
      () => Deno.openSync(path, { read: true, write: true, create }),
    );
    await locked(file, path);
    if (statOf(path)?.ino === file.statSync().ino) return file;
    file.close();
  }
}

function appendOrRestore(file: Deno.FsFile, oldLength: number, bytes: Uint8Array): void {
  try {
    writeAll(file, bytes);
    file.syncDataSync();
  } catch (error) {
    file.truncateSync(oldLength);
    throw error;
  }
}

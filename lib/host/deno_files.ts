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

function readAll(file: Deno.FsFile, path: string): Uint8Array {
  const { size, isDirectory } = file.statSync();
  if (isDirectory) throw fileError("read", path, FILE_PROBLEMS.folder);
  const parts: Uint8Array[] = [];
  // A pipe reports no size, and a file may grow, so read until the end.
  for (let total = 0, wanted = size || 65536;; wanted = total === size ? 1 : 65536) {
    if (Math.max(total, size) > MAX_LIST_BYTES) {
      throw fileError("read", path, FILE_PROBLEMS.tooLarge);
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

  constructor(signals?: Signals) {
    this.#signals = signals;
  }

  kind(path: string): "file" | "folder" | undefined {
    const info = statOf(path);
    return info && (info.isDirectory ? "folder" : "file");
  }

  isSame(a: string, b: string): boolean {
    const [first, second] = [statOf(a), statOf(b)];
    if (!first && !second) return isSameName(linkTarget(a), linkTarget(b));
    if (!first?.isFile || !second?.isFile) return false;
    if (!first.ino) return Deno.realPathSync(a) === Deno.realPathSync(b);
    return first.ino === second.ino && first.dev === second.dev;
  }

  read(path: string): Uint8Array {
    return attempt("read", path, () => {
      const file = Deno.openSync(path);
      try {
        return readAll(file, path);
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
    return new FileDraft(path, {
      suffix: String(Deno.pid),
      old: statOf(path),
      signals: this.#signals,
    });
  }

  createNew(path: string, bytes: Uint8Array): boolean {
    const draft = new FileDraft(path, { suffix: String(Deno.pid), signals: this.#signals });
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
    const file = await lockCurrent(path, create);
    try {
      const old = attempt("read", path, () => readAll(file, path));
      const next = await change(old);
      if (!next || sameBytes(next, old)) return;
      this.#signals?.surviveSizeLimit();
      attempt("write", path, () => store(file, path, { old, next }, this.#signals));
    } finally {
      file.close();
    }
  }
}

/** Whether two paths with no file yet have one name in one folder. */
function isSameName(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => {
    const folder = folderOf(path);
    return statOf(folder || ".") &&
      `${Deno.realPathSync(folder || ".")}/${path.slice(folder.length)}`;
  });
  return first !== undefined && first === second;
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
    await file.lock(true).catch((error: unknown) => {
      file.close();
      throw fileError("lock", path, describe(error, "write"));
    });
    if (statOf(path)?.ino === file.statSync().ino) return file;
    file.close();
  }
}

function store(
  file: Deno.FsFile,
  path: string,
  { old, next }: { old: Uint8Array; next: Uint8Array },
  signals?: Signals,
): void {
  if (next.length - old.length <= SAFE_APPEND_BYTES && startsWith(next, old)) {
    try {
      writeAll(file, next.subarray(old.length));
      return file.syncDataSync();
    } catch (error) {
      file.truncateSync(old.length);
      throw error;
    }
  }
  // Under the lock the name can be fixed, so the next save clears what a kill left behind.
  const draft = new FileDraft(path, { suffix: "wordlink", old: file.statSync(), signals });
  try {
    draft.write(next);
    draft.commit();
  } finally {
    draft.discard();
  }
}

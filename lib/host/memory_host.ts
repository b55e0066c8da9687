import { posix } from "node:path";
import { concatBytes, toBytes } from "../base/bytes.ts";
import {
  type Draft,
  extendByUpdate,
  FILE_PROBLEMS,
  fileError,
  type Files,
  type Host,
  type Input,
  type Output,
} from "./host.ts";

/** The one name of a file, however its path was typed. */
export function fileKey(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).replace(/(.)\/$/, "$1");
}

/** Files that never reach a disk. A folder exists when it was made, or a file lies below it. */
export class MemoryFiles implements Files {
  readonly #contents = new Map<string, Uint8Array>();
  readonly #folders = new Set<string>(["."]);
  readonly #fallback?: Uint8Array;

  /** `fallback` is the content of any file that is read before it is defined. */
  constructor(fallback?: Uint8Array) {
    this.#fallback = fallback;
  }

  get(path: string): Uint8Array | undefined {
    return this.#contents.get(fileKey(path));
  }

  set(path: string, content: Uint8Array): void {
    this.#contents.set(fileKey(path), content);
    this.makeFolder(posix.dirname(fileKey(path)));
  }

  kind(path: string): "file" | "folder" | undefined {
    if (this.get(path)) return "file";
    return this.#folders.has(fileKey(path)) ? "folder" : undefined;
  }

  isSame(a: string, b: string): boolean {
    return fileKey(a) === fileKey(b) && this.kind(a) !== "folder";
  }

  read(path: string, most = Infinity): Uint8Array {
    if (this.kind(path) === "folder") throw fileError("read", path, FILE_PROBLEMS.folder);
    if (this.#fallback && !this.get(path)) this.set(path, this.#fallback);
    const content = this.get(path);
    if (!content) throw fileError("read", path, FILE_PROBLEMS.missing);
    if (content.length > most) throw fileError("read", path, FILE_PROBLEMS.tooLarge(most));
    return content;
  }

  list(folder: string): string[] {
    const key = fileKey(folder);
    return [...this.#contents.keys(), ...this.#folders]
      .filter((path) => path !== key && posix.dirname(path) === key)
      .map((path) => posix.basename(path)).sort();
  }

  makeFolder(path: string): void {
    for (let key = fileKey(path); !this.#folders.has(key); key = posix.dirname(key)) {
      this.#folders.add(key);
    }
  }

  create(path: string): Draft {
    if (this.kind(path) === "folder") throw fileError("write", path, FILE_PROBLEMS.folder);
    const parts: Uint8Array[] = [];
    return {
      check: () => {},
      write: (data) => void parts.push(toBytes(data).slice()),
      seal: () => {},
      commit: () => this.set(path, concatBytes(parts)),
      discard: () => {},
    };
  }

  createNew(path: string, bytes: Uint8Array): boolean {
    if (this.kind(path)) return false;
    this.set(path, bytes);
    return true;
  }

  append(path: string, bytes: Uint8Array, replaced: number): void {
    const old = this.read(path);
    this.set(path, concatBytes([old.subarray(0, old.length - replaced), bytes]));
  }

  async update(
    path: string,
    change: (content: Uint8Array) => Promise<Uint8Array | undefined>,
    { create = false } = {},
  ): Promise<void> {
    if (create && !this.kind(path)) this.set(path, new Uint8Array(0));
    const next = await change(this.read(path));
    if (next) this.set(path, next);
  }

  extend(...args: Parameters<Files["extend"]>): Promise<void> {
    return extendByUpdate(this, ...args);
  }
}

const NOWHERE: Output = { isTerminal: false, write: () => {} };

/** A host that reaches nothing outside this process. Output is dropped unless it is given. */
export function memoryHost(parts: { input: Input; files: Files } & Partial<Host>): Host {
  return {
    stdout: NOWHERE,
    stderr: NOWHERE,
    hasColor: false,
    status: () => {},
    tip: () => {},
    isStdin: () => false,
    settle: () => {},
    allowsWorkers: () => false,
    depth: 0,
    ...parts,
  };
}

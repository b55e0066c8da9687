/**
 * The browser's storage. Each list, puzzle and game is a record of its own, and is written whole at
 * every change, so nothing waits for a tab to close.
 *
 * A tab *holds* the puzzle and the game that it works on, by a lock, and writes no other. If it
 * opens one that another tab holds, its first change starts a copy. So no tab overwrites another.
 */
import { signal } from "@preact/signals";
import { createStore, promisifyRequest } from "idb-keyval";
import { freshSeed } from "wordlink";
import { isSound, RECORD_VERSION, type RecordKind, type Saved, type ValueOf } from "./records.ts";

/** After a reload, the page that went may take a moment to let go. */
const LOCK_WAIT_MS = 200;

interface Hold {
  key: string;
  release(): void;
}

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export class Store {
  /** Whether storage is blocked or full, so that some work lasts only as long as this tab. */
  readonly isFailing = signal(false);
  /** Rises when records come or go, in this tab or another. */
  readonly revision = signal(0);
  readonly #database = createStore("wordlink", "records");
  readonly #otherTabs = new BroadcastChannel("wordlink");
  /** What is not yet known to be written. */
  readonly #unwritten = new Map<string, Saved>();
  readonly #holds = new Map<RecordKind, Hold>();
  /** The key of the record of each kind that this tab shows, or `""` for a blank start. */
  readonly #shown = new Map<RecordKind, string>();

  constructor() {
    this.#otherTabs.onmessage = () => this.revision.value++;
  }

  /** The records whose keys start with this, sound or not, the newest first. */
  async records(prefix = ""): Promise<Saved[]> {
    const unwritten = [...this.#unwritten.values()].filter(({ key }) => key.startsWith(prefix));
    const stored = await this.#use<Saved[]>(
      "readonly",
      (store) => store.getAll(startingWith(prefix)),
    );
    const byKey = new Map([...stored ?? [], ...unwritten].map((record) => [record.key, record]));
    return [...byKey.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  async all<Kind extends RecordKind>(kind: Kind): Promise<Saved<ValueOf<Kind>>[]> {
    return (await this.records(`${kind}/`)).filter((record) => isSound(record, kind));
  }

  /** The keys that start with this, in order. It reads no record. */
  async keys(prefix: string): Promise<string[]> {
    const unwritten = [...this.#unwritten.keys()].filter((key) => key.startsWith(prefix));
    const stored = await this.#use("readonly", (store) => store.getAllKeys(startingWith(prefix)));
    return [...new Set([...stored as string[] ?? [], ...unwritten])].sort();
  }

  /** The records that it `replaces` go if it is written, and only then. */
  async write(record: Saved, replaces: readonly string[] = []): Promise<void> {
    const { key } = record;
    this.#unwritten.set(key, record);
    for (const old of replaces) this.#unwritten.delete(old);
    const isWritten = await this.#use("readwrite", (store) => {
      const request = store.put(record, key);
      for (const old of replaces) store.delete(old);
      return request;
    });
    if (isWritten && this.#unwritten.get(key) === record) this.#unwritten.delete(key);
  }

  /** Adds a record that is never changed, and gives its key. */
  async add<Kind extends RecordKind>(
    kind: Kind,
    name: string,
    value: ValueOf<Kind>,
  ): Promise<string> {
    const key = `${kind}/${name}`;
    await this.write({ key, version: RECORD_VERSION, savedAt: Date.now(), value });
    this.announce();
    return key;
  }

  async remove(...keys: string[]): Promise<void> {
    for (const key of keys) this.#unwritten.delete(key);
    await this.#use("readwrite", (store) => keys.map((key) => store.delete(key))[0]);
    this.announce();
  }

  announce(): void {
    this.revision.value++;
    this.#otherTabs.postMessage(undefined);
  }

  /** What this tab last worked on, or else what any did. */
  async resume<Kind extends RecordKind>(kind: Kind): Promise<ValueOf<Kind> | undefined> {
    const shown = this.#shown.get(kind) ?? inSession((session) => session.getItem(kind));
    const key = shown ?? (await this.all(kind))[0]?.key;
    if (!key) return undefined;
    if (this.#holds.get(kind)?.key !== key) {
      this.show(kind, key);
      await this.#hold(kind, key, AbortSignal.timeout(LOCK_WAIT_MS));
    }
    const record = (await this.records(key)).find((record) => record.key === key);
    if (isSound(record, kind)) return record.value;
    this.show(kind, "");
  }

  /** Saves what this tab works on. */
  keep<Kind extends RecordKind>(kind: Kind, value: ValueOf<Kind>): void {
    let key = this.#holds.get(kind)?.key;
    if (key === undefined) {
      key = `${kind}/${freshSeed()}${freshSeed()}`;
      this.show(kind, key);
      this.#hold(kind, key);
    }
    this.write({ key, version: RECORD_VERSION, savedAt: Date.now(), value });
  }

  /** Leaves this tab's work saved, and starts a new record. */
  begin<Kind extends RecordKind>(kind: Kind, value: ValueOf<Kind>): void {
    this.show(kind, "");
    this.keep(kind, value);
  }

  /** Lets go of this tab's work, which stays saved, for another record or `""`. */
  show(kind: RecordKind, key: string): void {
    this.#holds.get(kind)?.release();
    this.#holds.delete(kind);
    this.#shown.set(kind, key);
    inSession((session) => session.setItem(kind, key));
  }

  /** Holds a key at once, and gives it up again if another tab still has it at the signal. */
  #hold(kind: RecordKind, key: string, signal?: AbortSignal): Promise<void> {
    return new Promise((settle) => {
      const released = new Promise<void>((release) => this.#holds.set(kind, { key, release }));
      // Only a page that is not served securely has no locks.
      if (!navigator.locks) return settle();
      navigator.locks.request(key, { signal }, () => {
        settle();
        return released;
      }).catch(({ name }) => {
        if (name !== "SecurityError" && this.#holds.get(kind)?.key === key) {
          this.#holds.delete(kind);
        }
        settle();
      });
    });
  }

  /** One request in a transaction of its own. Gives undefined if storage fails. */
  async #use<T>(
    mode: IDBTransactionMode,
    ask: (store: IDBObjectStore) => IDBRequest<T>,
  ): Promise<T | undefined> {
    try {
      return await this.#database(mode, async (store) => {
        const request = ask(store);
        // Without this, a write waits for its page to answer, which a closed tab never does.
        store.transaction.commit();
        await promisifyRequest(store.transaction);
        return request.result;
      });
    } catch {
      this.isFailing.value = true;
    }
  }
}

/** Even to look at `sessionStorage` throws where storage is blocked. */
function inSession<T>(use: (session: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** The one store of this tab. */
export const store: Store = new Store();

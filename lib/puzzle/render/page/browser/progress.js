// @ts-check

/** @typedef {Map<number, string>} Entries What the player has put in each numbered slot. */

/** Whether the browser lets this page store anything. */
export function canStore() {
  try {
    localStorage.setItem("wordlink", "");
    localStorage.removeItem("wordlink");
    return true;
  } catch {
    return false;
  }
}

/** The version of what is stored. docs/page.md has its forms, and each must always be read. */
const VERSION = 2;

/**
 * What is stored under a name, unless it is missing or damaged.
 * @param {string} name
 */
function read(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Entries are stored as an array of `[slot, value]`, with a bare slot for an empty value.
 * @param {unknown} stored
 * @returns {Entries}
 */
function entriesOf(stored) {
  const entries = Array.isArray(stored) ? stored : [];
  return new Map(
    entries.map((entry) => Array.isArray(entry) ? entry : [entry, ""]).flatMap(([slot, value]) =>
      Number.isInteger(slot) && typeof value === "string" ? [[slot, value]] : []
    ),
  );
}

/** @param {Entries} entries */
const storedForm = (entries) =>
  Array.from(entries, ([slot, value]) => value === "" ? slot : [slot, value]);

/**
 * One puzzle's progress. Each change is made to what is stored at that moment, never to a copy, so
 * tabs add to each other's work and none brings back what another cleared.
 */
export class Progress {
  /** @type {Entries} */
  entries = new Map();
  /** What Start over took away, until play goes on. @type {Entries} */
  #cleared = new Map();
  #firstName;

  /**
   * @param {string} key
   * @param {string} variant
   * @param {boolean} isSaved
   */
  constructor(key, variant, isSaved) {
    this.#firstName = `wordlink ${key}`;
    this.name = `wordlink ${key} ${variant}`;
    this.isSaved = isSaved;
    // Storage that is full can still be read.
    this.#load();
  }

  get canUndo() {
    return this.#cleared.size > 0;
  }

  /** Catches up with other tabs, and tells whether they changed anything. */
  refresh() {
    if (!this.isSaved) return false;
    const state = () => JSON.stringify([[...this.entries], this.canUndo]);
    const before = state();
    this.#load();
    return state() !== before;
  }

  /**
   * Fills a slot, or with no value empties it.
   * @param {number} slot
   * @param {string} [value]
   */
  set(slot, value) {
    this.refresh();
    if (value === undefined) this.entries.delete(slot);
    else this.entries.set(slot, value);
    this.#save(this.entries, this.#cleared);
  }

  /** The player has got somewhere since Start over, and so meant it. */
  goOn() {
    if (this.canUndo) this.#save(this.entries, new Map());
  }

  clear() {
    this.refresh();
    // A second Start over must not overwrite what Undo would bring back.
    this.#save(new Map(), this.#restored);
  }

  undoClear() {
    this.refresh();
    this.#save(this.#restored, new Map());
  }

  get #restored() {
    return new Map([...this.entries, ...this.#cleared]);
  }

  /** Version 1 did not say which variant was played, so each starts from it, and none changes it. */
  #load() {
    const own = read(this.name);
    const { entries, undo } = own?.version === VERSION
      ? own
      : { entries: read(this.#firstName), undo: read(`${this.#firstName} undo`) };
    this.entries = entriesOf(entries);
    this.#cleared = entriesOf(undo);
  }

  /**
   * @param {Entries} entries
   * @param {Entries} cleared
   */
  #save(entries, cleared) {
    this.entries = entries;
    this.#cleared = cleared;
    if (!this.isSaved) return;
    const record = { version: VERSION, entries: storedForm(entries), undo: storedForm(cleared) };
    try {
      localStorage.setItem(this.name, JSON.stringify(record));
    } catch {
      this.isSaved = false;
    }
  }
}

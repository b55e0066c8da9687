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

/**
 * Entries are stored as an array of `[slot, value]`, with a bare slot for an empty value.
 * @param {string} name
 * @returns {Entries}
 */
function readEntries(name) {
  try {
    /** @type {unknown[]} */
    const stored = JSON.parse(localStorage.getItem(name) ?? "[]");
    const pairs = stored.map((entry) => Array.isArray(entry) ? entry : [entry, ""]);
    return new Map(
      pairs.flatMap(([slot, value]) =>
        Number.isInteger(slot) && typeof value === "string" ? [[slot, value]] : []
      ),
    );
  } catch {
    return new Map();
  }
}

/**
 * @param {string} name
 * @param {Entries} entries
 */
function writeEntries(name, entries) {
  if (entries.size === 0) return localStorage.removeItem(name);
  const stored = Array.from(entries, ([slot, value]) => value === "" ? slot : [slot, value]);
  localStorage.setItem(name, JSON.stringify(stored));
}

/**
 * One puzzle's progress. Each change is made to what is stored at that moment, never to a copy, so
 * tabs add to each other's work and none brings back what another cleared.
 */
export class Progress {
  /** @type {Entries} */
  entries;
  /** What Start over took away, until play goes on. @type {Entries} */
  #cleared;
  #clearedName;

  /**
   * @param {string} key
   * @param {boolean} isSaved
   */
  constructor(key, isSaved) {
    this.name = `wordlink ${key}`;
    this.#clearedName = `${this.name} undo`;
    this.isSaved = isSaved;
    // Storage that is full can still be read.
    this.entries = readEntries(this.name);
    this.#cleared = readEntries(this.#clearedName);
  }

  get canUndo() {
    return this.#cleared.size > 0;
  }

  /** Catches up with other tabs, and tells whether they changed anything. */
  refresh() {
    if (!this.isSaved) return false;
    const state = () => JSON.stringify([[...this.entries], this.canUndo]);
    const before = state();
    this.entries = readEntries(this.name);
    this.#cleared = readEntries(this.#clearedName);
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
    this.#save(this.entries, new Map());
  }

  clear() {
    this.refresh();
    // A second Start over must not overwrite what Undo would bring back.
    if (this.entries.size > 0) this.#save(new Map(), this.entries);
  }

  undoClear() {
    this.refresh();
    this.#save(new Map([...this.#cleared, ...this.entries]), new Map());
  }

  /**
   * @param {Entries} entries
   * @param {Entries} cleared
   */
  #save(entries, cleared) {
    this.entries = entries;
    this.#cleared = cleared;
    if (!this.isSaved) return;
    try {
      writeEntries(this.name, entries);
      writeEntries(this.#clearedName, cleared);
    } catch {
      this.isSaved = false;
    }
  }
}

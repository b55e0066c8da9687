// @ts-check
/** @import { Progress } from "../../../render/page/browser/progress.js" */
/** @import { CrosswordData, Slot } from "../playable.ts" */

/** @typedef {{ slot: Slot, place: number }} Spot Where the cursor has been. */

/** The square that is being typed in, and the word that it is typed along. */
export class Cursor {
  /** @type {Slot} */
  slot;
  /** The square's place in the word. */
  place = 0;
  #data;

  /** @param {CrosswordData} data */
  constructor(data) {
    this.#data = data;
    this.slot = data.slots[0];
  }

  get cell() {
    return this.slot.cells[this.place];
  }

  /** @type {Spot} */
  get spot() {
    return { slot: this.slot, place: this.place };
  }

  set spot({ slot, place }) {
    this.slot = slot;
    this.place = place;
  }

  /**
   * Goes to a square, along a word that runs the wanted way if it has one.
   * @param {number} cell
   * @param {boolean} isDown
   */
  goTo(cell, isDown = this.slot.isDown) {
    const through = this.#data.slots.filter(({ cells }) => cells.includes(cell));
    this.slot = through.find((slot) => slot.isDown === isDown) ?? through[0];
    this.place = this.slot.cells.indexOf(cell);
  }

  /** @param {Slot} slot */
  enter(slot) {
    this.slot = slot;
    this.place = 0;
  }

  /**
   * A tap away from the cursor. Where just one word of a sparse grid starts, it picks that.
   * @param {number} cell
   * @param {boolean} isShown Whether the player could see where the cursor was.
   */
  choose(cell, isShown) {
    const starting = this.#data.slots.filter(({ cells }) => cells[0] === cell);
    const isElsewhere = !isShown || !this.slot.cells.includes(cell);
    if (starting.length === 1 && isElsewhere && !this.#data.isDense) this.enter(starting[0]);
    else this.goTo(cell);
  }

  turn() {
    this.goTo(this.cell, !this.slot.isDown);
  }

  /**
   * Moves along the word, and stops at its ends.
   * @param {number} by
   */
  advance(by) {
    this.place = Math.max(0, Math.min(this.slot.cells.length - 1, this.place + by));
  }

  /**
   * Goes to the start of the next word, or of an earlier one, round and round.
   * @param {number} by
   */
  skip(by) {
    const { slots } = this.#data;
    this.enter(slots[(slots.indexOf(this.slot) + by + slots.length) % slots.length]);
  }

  /**
   * An arrow key. It first turns the cursor if it can, and otherwise moves it, over any gap.
   * @param {number} down
   * @param {number} across
   */
  step(down, across) {
    const { width, solution } = this.#data;
    const before = this.slot;
    this.goTo(this.cell, down !== 0);
    if (this.slot !== before) return;
    let column = this.cell % width;
    for (let cell = this.cell; cell >= 0 && cell < solution.length;) {
      cell += down * width + across;
      column += across;
      if (column < 0 || column >= width) return;
      if (solution[cell]) return this.goTo(cell, down !== 0);
    }
  }
}

/** Writes in the squares. A cell's slot in the progress holds its letter. */
export class Pen {
  #data;
  #progress;
  #cursor;
  #lang;
  #given;
  #alphabet;
  /** What an unfinished composition wrote over. @type {{ spot: Spot, letter: string }[]} */
  #covered = [];
  /** The squares written in since the cursor was last moved. A lone accent is the last one's. @type {Spot[]} */
  #trail = [];

  /**
   * @param {CrosswordData} data
   * @param {Progress} progress
   * @param {Cursor} cursor
   * @param {string} lang
   */
  constructor(data, progress, cursor, lang) {
    this.#data = data;
    this.#progress = progress;
    this.#cursor = cursor;
    this.#lang = lang;
    this.#given = new Set(data.given);
    this.#alphabet = new Set(data.solution);
  }

  /** @param {number} cell */
  letterAt(cell) {
    const { solution, spellings } = this.#data;
    if (this.#given.has(cell)) return solution[cell];
    const letter = this.#progress.entries.get(cell) ?? "";
    if (!letter || this.#alphabet.has(letter)) return letter;
    // It may have been typed on a page that has the same puzzle in the other case.
    return spellings[letter.toLocaleLowerCase(this.#lang)]?.[0] ?? letter;
  }

  get isSolved() {
    return this.#data.slots.every((slot) => this.isRight(slot));
  }

  /** @param {Slot} slot */
  isFilled({ cells }) {
    return cells.every((cell) => this.letterAt(cell));
  }

  /** @param {Slot} slot */
  isRight({ cells }) {
    return cells.every((cell) => this.letterAt(cell) === this.#data.solution[cell]);
  }

  /** The cells that hold a wrong letter. */
  get mistakes() {
    const { solution } = this.#data;
    return [...solution.keys()].filter((cell) =>
      solution[cell] && ![solution[cell], ""].includes(this.letterAt(cell))
    );
  }

  /**
   * Writes text from the cursor on. An input method sends its text again each time that it changes
   * it, so what is not yet final is taken back first.
   * @param {string} text
   * @param {boolean} isFinal
   */
  write(text, isFinal) {
    const cursor = this.#cursor;
    if (this.isSolved) return;
    for (const { spot, letter } of this.#covered.splice(0).reverse()) {
      cursor.spot = spot;
      this.#set(cursor.cell, letter);
    }
    if (/^\p{M}/u.test(text) && this.#retrace()) {
      text = this.letterAt(cursor.cell) + text;
      this.#set(cursor.cell, "");
    }
    for (const letter of this.#lettersOf(text)) this.put(letter, isFinal);
  }

  /**
   * Writes a letter as it is, and moves on. A solved puzzle takes no more.
   * @param {string} letter
   * @param {boolean} isFinal
   */
  put(letter, isFinal = true) {
    if (this.isSolved) return;
    this.#passGiven(letter);
    const { cell, slot, spot } = this.#cursor;
    const wasFilled = this.isFilled(slot);
    if (isFinal) this.#trail.push(spot);
    else this.#covered.push({ spot, letter: this.letterAt(cell) });
    this.#set(cell, letter);
    if (!wasFilled && this.isFilled(slot)) this.#progress.goOn();
    if (this.#data.isDense && !wasFilled) this.#passFilled();
    else this.#cursor.advance(1);
  }

  /** Goes to the next empty square: of this word, round and round, or else of a later word. */
  #passFilled() {
    const cursor = this.#cursor;
    if (this.#data.slots.every((slot) => this.isFilled(slot))) return;
    while (this.isFilled(cursor.slot)) cursor.skip(1);
    this.findGap();
  }

  /** In a dense grid, goes on to an empty square of the cursor's word, if it has one. */
  findGap() {
    const cursor = this.#cursor;
    if (!this.#data.isDense || this.isFilled(cursor.slot)) return;
    while (this.letterAt(cursor.cell)) cursor.place = (cursor.place + 1) % cursor.slot.cells.length;
  }

  /** Goes back to the last square that was written in, if there is one. */
  #retrace() {
    const spot = this.#trail.pop();
    if (spot) this.#cursor.spot = spot;
    return !!spot;
  }

  /**
   * A given letter may be typed or left out, so any other goes to the next free square.
   * @param {string} letter
   */
  #passGiven(letter) {
    const { slot, place } = this.#cursor;
    const ahead = slot.cells.slice(place).findIndex((cell) =>
      !this.#given.has(cell) || this.#data.solution[cell] === letter
    );
    this.#cursor.advance(Math.max(0, ahead));
  }

  /** Keeps what has been written so far, as the cursor is about to move. */
  lift() {
    this.#covered = [];
    this.#trail = [];
  }

  /** In a dense grid the cursor leaps, so Backspace follows it back. Returns whether it could. */
  takeBack() {
    const cursor = this.#cursor;
    if (!this.#data.isDense || this.isSolved || !this.#retrace()) return false;
    this.#covered = [];
    this.#set(cursor.cell, "");
    return true;
  }

  /** @param {boolean} goesBack Whether an empty square gives way to the one before. */
  erase(goesBack) {
    const cursor = this.#cursor;
    if (goesBack && (!this.letterAt(cursor.cell) || this.#given.has(cursor.cell))) {
      const leavesWord = this.#data.isDense && cursor.place === 0;
      if (leavesWord) cursor.skip(-1);
      cursor.advance(leavesWord ? Infinity : -1);
    }
    this.#set(cursor.cell, "");
  }

  /** @param {Slot} slot */
  reveal({ cells }) {
    for (const cell of cells) this.#set(cell, this.#data.solution[cell]);
  }

  /**
   * @param {number} cell
   * @param {string} letter
   */
  #set(cell, letter) {
    if (!this.#given.has(cell)) this.#progress.set(cell, letter || undefined);
  }

  /**
   * Typed text as the grid spells it. An accent that the grid has no use for is dropped.
   * @param {string} text
   */
  #lettersOf(text) {
    const { spellings, isLowerCase } = this.#data;
    const small = text.toLocaleLowerCase(this.#lang).normalize("NFKC");
    const typed = Array.from(
      new Intl.Segmenter(this.#lang).segment(small),
      ({ segment }) => segment,
    );
    return typed.filter((letter) => /[\p{L}\p{N}]/u.test(letter)).flatMap((letter) =>
      spellings[letter] ??
        spellings[letter.normalize("NFD").replace(/[\u0300-\u036f\u0591-\u05c7]/g, "")] ??
        (isLowerCase ? letter : letter.toLocaleUpperCase(this.#lang).slice(0, letter.length))
    );
  }
}

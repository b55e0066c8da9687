// @ts-check
/** @import { Phrase } from "../../../render/page/browser/dom.js" */
/** @import { Frame } from "../../../render/page/browser/frame.js" */
/** @import { Messages } from "../messages.ts" */
/** @import { CrosswordData } from "../playable.ts" */
import { langOf, partOf, phrase } from "../../../render/page/browser/dom.js";
import { playEach } from "../../../render/page/browser/frame.js";
import { keepAboveKeyboard, Typist } from "./keyboard.js";
import { Cursor, Pen } from "./pen.js";
import { Prompter } from "./prompt.js";

/** One crossword on the page: what it shows, and what each key and tap does. */
class CrosswordGame {
  actions = {
    check: () => this.#check(),
    reveal: () => this.#reveal(),
    previous: () => this.#act(() => this.#skip(-1)),
    next: () => this.#act(() => this.#skip(Number(this.#hasBegun))),
    closeKeyboard: () => this.#closeKeyboard(),
  };
  #frame;
  #cells;
  #field;
  #cursor;
  #pen;
  #prompter;
  #typist;
  /** Whether the cursor is shown. */
  #hasBegun = false;
  /** The letters that Check found wrong, by cell. @type {Map<number, string>} */
  #wrong = new Map();

  /** @param {Frame<CrosswordData, Messages>} frame */
  constructor(frame) {
    const { section, data, progress } = frame;
    this.#frame = frame;
    this.#cells = [...section.querySelectorAll("td")];
    this.#field = /** @type {HTMLInputElement} */ (partOf(section, "input"));
    this.#cursor = new Cursor(data);
    this.#pen = new Pen(data, progress, this.#cursor, langOf(section));
    this.#prompter = new Prompter(frame, this.#pen);
    this.#typist = new Typist(this.#field, {
      write: (text, isFinal) => {
        this.#pen.write(text, isFinal);
        this.#showCursor();
      },
      press: (key, isShifted) => this.#press(key, isShifted),
    });
    this.#listen();
    keepAboveKeyboard(section, this.#field, () => this.#showCursor());
  }

  #listen() {
    const { section, data } = this.#frame;
    const cursor = this.#cursor;
    const table = partOf(section, "table");
    table.addEventListener("click", ({ target }) => {
      const cell = this.#cells.indexOf(/** @type {HTMLTableCellElement} */ (target));
      if (data.solution[cell]) this.#tap(cell);
    });
    for (const slot of data.isFillIn ? [] : data.slots) {
      this.#prompter.itemOf(slot).addEventListener(
        "click",
        () =>
          this.#act(() => {
            cursor.enter(slot);
            this.#pen.findGap();
          }),
      );
    }
    for (const key of section.querySelectorAll(".keys button")) {
      key.addEventListener("click", () => this.#act(() => this.#pen.put(key.textContent ?? "")));
    }
    // Were the field to lose the focus, a phone would close its keyboard.
    for (const part of [table, ...section.querySelectorAll(".report, .keys")]) {
      part.addEventListener("mousedown", (event) => event.preventDefault());
    }
    this.#field.addEventListener("focus", () => this.#showCursor());
    // A letter goes to the lit square, whichever part of the puzzle has the focus.
    section.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (this.#hasBegun && !ctrlKey && !metaKey && /^(\S|Backspace|Dead)$/u.test(key)) {
        this.focus();
      }
    });
  }

  /** @param {string} [action] */
  focus(action) {
    // The focus lights the first word, which Next would then skip.
    if (action !== "next") this.#field.focus({ preventScroll: true });
  }

  /** @param {number} by How many words on, or back. */
  #skip(by) {
    this.#cursor.skip(by);
    this.#pen.findGap();
  }

  #closeKeyboard() {
    const { section } = this.#frame;
    if (section.classList.contains("typing")) section.focus({ preventScroll: true });
  }

  /**
   * A tap on the lit square turns, unless it is only to take up typing again.
   * @param {number} cell
   */
  #tap(cell) {
    const cursor = this.#cursor;
    this.#act(() => {
      if (!this.#hasBegun || cell !== cursor.cell) cursor.choose(cell, this.#hasBegun);
      else if (document.activeElement === this.#field) cursor.turn();
    });
  }

  reset() {
    this.#pen.lift();
    this.#typist.reset();
    this.#wrong.clear();
  }

  /** @param {Phrase} news */
  show(news = []) {
    const { messages, data: { slots } } = this.#frame;
    const pen = this.#pen;
    const slot = this.#hasBegun ? this.#cursor.slot : undefined;
    const { isSolved } = pen;
    this.#showSquares(isSolved ? [] : slot?.cells ?? []);
    this.#prompter.mark(slot, slot && this.#cursor.cell);
    if (isSolved) return this.#frame.report([[messages.finished]], 1);
    const filled = slots.filter((slot) => pen.isFilled(slot)).length;
    const remark = news.length === 0 && filled === slots.length ? [messages.full] : news;
    const prompt = slot
      ? this.#prompter.promptFor(slot)
      : remark.length > 0
      ? []
      : [messages.start];
    const lineBreak = remark.length > 0 && prompt.length > 0 ? [document.createElement("br")] : [];
    this.#frame.report([remark, lineBreak, prompt], Math.min(0.98, filled / slots.length));
  }

  /** @param {number[]} word The cells to light up. */
  #showSquares(word) {
    for (const [cell, element] of this.#cells.entries()) {
      if (!this.#frame.data.solution[cell]) continue;
      const letter = this.#pen.letterAt(cell);
      if (element.textContent !== letter) element.textContent = letter;
      element.classList.toggle("along", word.includes(cell));
      element.classList.toggle("cursor", word.length > 0 && cell === this.#cursor.cell);
      element.classList.toggle("wrong", this.#wrong.get(cell) === letter);
    }
  }

  #showCursor() {
    const { pane, messages, data: { width } } = this.#frame;
    const { slot, cell, place } = this.#cursor;
    const { cells } = slot;
    this.#hasBegun = true;
    this.show();
    const field = this.#field;
    field.style.setProperty("--row", String(Math.floor(cell / width)));
    field.style.setProperty("--column", String(cell % width));
    const letters = cells.map((cell) => this.#pen.letterAt(cell) || "_").join(" ");
    field.setAttribute(
      "aria-label",
      phrase(messages.square, { place: place + 1, length: cells.length, letters }).join(""),
    );
    // As much of the word as there is room for, and the cursor in any case.
    pane.show(
      this.#cells[cell],
      [cells[cells.length - 1], cells[0]].map((end) => this.#cells[end]),
    );
    this.#prompter.bringIntoView(slot);
    if (this.#pen.isSolved) this.#closeKeyboard();
  }

  /**
   * Does something other than type, and leaves the keyboard ready. The finish stays as it is.
   * @param {() => void} change
   */
  #act(change) {
    if (this.#pen.isSolved) return;
    this.#pen.lift();
    this.#typist.reset();
    change();
    this.#showCursor();
    if (!this.#pen.isSolved) this.focus();
  }

  /**
   * @param {string} key
   * @param {boolean} isShifted
   */
  #press(key, isShifted) {
    const cursor = this.#cursor;
    const skip = () => this.#skip(isShifted ? -1 : 1);
    /** @type {Record<string, () => void>} */
    const changes = {
      ArrowUp: () => cursor.step(-1, 0),
      ArrowDown: () => cursor.step(1, 0),
      ArrowLeft: () => cursor.step(0, -1),
      ArrowRight: () => cursor.step(0, 1),
      Home: () => cursor.advance(-Infinity),
      End: () => cursor.advance(Infinity),
      Tab: skip,
      Enter: skip,
      Backspace: () => this.#pen.erase(true),
      Delete: () => this.#pen.erase(false),
      // In a sparse grid, a space is typed as a part of an answer.
      ...(this.#frame.data.isDense && { " ": () => cursor.turn() }),
    };
    if (key === "Escape") this.#frame.button("check").focus();
    else if (key === "Backspace" && this.#pen.takeBack()) this.#showCursor();
    else if (Object.hasOwn(changes, key) && !this.#pen.isSolved) this.#act(changes[key]);
    else return false;
    return true;
  }

  #check() {
    const { messages } = this.#frame;
    this.#wrong = new Map(this.#pen.mistakes.map((cell) => [cell, this.#pen.letterAt(cell)]));
    const count = this.#wrong.size;
    this.show(count > 0 ? phrase(messages.mistakes, { count }) : [messages.noMistakes]);
  }

  /** Offers to fill in the current word, or if that is right the next that is not. */
  #reveal() {
    const cursor = this.#cursor;
    const pen = this.#pen;
    if (pen.isSolved) return;
    pen.lift();
    this.#typist.reset();
    while (pen.isRight(cursor.slot)) cursor.skip(1);
    this.#showCursor();
    this.#frame.ask("reveal", this.#frame.messages.askToReveal, () => {
      pen.reveal(cursor.slot);
      this.#showCursor();
    });
  }
}

playEach("crossword", CrosswordGame);

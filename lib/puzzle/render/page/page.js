// @ts-check
/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

/**
 * @typedef {{ row: number, column: number }} Cell
 * @typedef {{ word: string, letters: string, from: Cell, to: Cell }} Word
 * @typedef {{ key: string, words: Word[], message?: string, messageCells: Cell[] }} Puzzle
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(a: Cell, b: Cell) => boolean} */
const isSame = (a, b) => a.row === b.row && a.column === b.column;

/** Neighbours in the list get colours that are far apart. @type {(word: number) => string} */
const hueOf = (word) => String((word * 137 + 20) % 360);

/** @type {(from: Cell, to: Cell, className: string) => SVGElement} */
function ring(from, to, className) {
  const down = to.row - from.row;
  const across = to.column - from.column;
  const radius = down !== 0 && across !== 0 ? 0.36 : 0.42;
  const shape = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  const angle = Math.atan2(down, across) * 180 / Math.PI;
  const attributes = {
    class: className,
    x: -radius,
    y: -radius,
    rx: radius,
    width: Math.hypot(down, across) + 2 * radius,
    height: 2 * radius,
    transform: `translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${angle})`,
  };
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}

/** One puzzle on the page. */
class Player {
  /** @type {Set<number>} */
  found = new Set();
  isRevealed = false;
  /** The end of a word that was chosen first. @type {Cell | undefined} */
  anchor;
  /** @type {Cell} */
  cursor = { row: 0, column: 0 };
  /** @type {number | undefined} */
  hinted;
  isDragging = false;

  /** @param {HTMLElement} section */
  constructor(section) {
    /** @type {(selector: string) => HTMLElement} */
    const part = (selector) => /** @type {HTMLElement} */ (section.querySelector(selector));
    this.section = section;
    /** @type {Puzzle} */
    this.puzzle = JSON.parse(section.dataset.puzzle ?? "");
    this.table = /** @type {HTMLTableElement} */ (part("table"));
    this.rings = part("svg");
    this.status = part(".status");
    this.revealButton = part("[data-action=reveal]");
    this.items = [...section.querySelectorAll("li")];
    this.height = this.table.rows.length;
    this.width = this.table.rows[0].cells.length;
    const first = /** @type {HTMLTableCellElement} */ (part("td:not(.outside)"));
    const row = /** @type {HTMLTableRowElement} */ (first.parentElement).rowIndex;
    this.cursor = { row, column: first.cellIndex };
    first.tabIndex = 0;
    this.listen();
    this.load();
    this.show("");
  }

  listen() {
    this.table.addEventListener("pointerdown", (event) => this.press(event));
    this.table.addEventListener("pointermove", (event) => this.drag(event));
    this.table.addEventListener("pointerup", () => this.release());
    this.table.addEventListener("pointercancel", () => this.cancel());
    this.table.addEventListener("keydown", (event) => this.key(event));
    // A screen reader clicks a cell with no pointer.
    this.table.addEventListener("click", (event) => {
      if (event.detail > 0 || !(event.target instanceof HTMLTableCellElement)) return;
      const row = /** @type {HTMLTableRowElement} */ (event.target.parentElement).rowIndex;
      this.moveTo({ row, column: event.target.cellIndex });
      this.chooseEnd();
    });
    this.section.addEventListener("keyup", () => this.section.classList.add("keyboard"));
    /** @type {Record<string, () => void>} */
    const actions = {
      hint: () => this.hint(),
      reveal: () => this.toggleAnswers(),
      restart: () => this.restart(),
      print: () => print(),
    };
    for (const button of this.section.querySelectorAll("button")) {
      button.addEventListener("click", actions[button.dataset.action ?? ""]);
    }
  }

  load() {
    try {
      const stored = JSON.parse(localStorage.getItem(`wordlink ${this.puzzle.key}`) ?? "[]");
      this.found = new Set([...this.puzzle.words.keys()].filter((word) => stored.includes(word)));
    } catch {
      // Storage may be switched off. The puzzle still plays.
    }
  }

  save() {
    try {
      localStorage.setItem(`wordlink ${this.puzzle.key}`, JSON.stringify([...this.found]));
    } catch {
      // As in load.
    }
  }

  /** @type {(cell: Cell) => HTMLTableCellElement | undefined} */
  elementAt({ row, column }) {
    const element = this.table.rows[row]?.cells[column];
    return element?.textContent ? element : undefined;
  }

  /** Where the pointer is, in cells, with whole numbers at their centres. @param {PointerEvent} event */
  pointOf(event) {
    const box = this.table.getBoundingClientRect();
    return {
      row: (event.clientY - box.top) / box.height * this.height - 0.5,
      column: (event.clientX - box.left) / box.width * this.width - 0.5,
    };
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    const element = this.elementAt(cell);
    if (!element) return;
    const previous = this.elementAt(this.cursor);
    element.tabIndex = 0;
    element.focus({ preventScroll: !this.section.classList.contains("keyboard") });
    if (previous !== element) previous?.removeAttribute("tabindex");
    this.cursor = cell;
    this.showSelection();
  }

  /** @param {PointerEvent} event */
  press(event) {
    const point = this.pointOf(event);
    const cell = { row: Math.round(point.row), column: Math.round(point.column) };
    if (event.button !== 0 || !event.isPrimary || !this.elementAt(cell)) return;
    this.section.classList.remove("keyboard");
    this.table.setPointerCapture(event.pointerId);
    const first = this.anchor;
    this.moveTo(cell);
    // A second tap ends a word if it can; otherwise it starts another.
    if (first && (isSame(first, cell) || this.wordAt(first, cell) >= 0)) return this.chooseEnd();
    if (first) this.chooseEnd();
    this.anchor = cell;
    this.isDragging = true;
    this.showSelection();
  }

  /** Keeps the drag on the nearest of the eight lines, as a finger is not exact. @param {PointerEvent} event */
  drag(event) {
    if (!this.isDragging || !this.anchor) return;
    const point = this.pointOf(event);
    const { row, column } = this.anchor;
    const down = point.row - row;
    const across = point.column - column;
    const angle = Math.round(Math.atan2(down, across) / (Math.PI / 4)) * Math.PI / 4;
    const rowStep = Math.round(Math.sin(angle));
    const columnStep = Math.round(Math.cos(angle));
    let length = Math.round(
      (down * rowStep + across * columnStep) / (rowStep ** 2 + columnStep ** 2),
    );
    const end = () => ({ row: row + length * rowStep, column: column + length * columnStep });
    while (length > 0 && !this.elementAt(end())) length--;
    this.moveTo(end());
  }

  release() {
    if (!this.isDragging || !this.anchor) return;
    this.isDragging = false;
    const isTap = isSame(this.anchor, this.cursor) && this.wordAt(this.cursor, this.cursor) < 0;
    if (!isTap) this.chooseEnd();
  }

  cancel() {
    this.anchor = undefined;
    this.isDragging = false;
    this.showSelection();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.section.classList.add("keyboard");
    const arrow = ARROWS[event.key];
    if (arrow) this.step(...arrow);
    else if (event.key === "Enter" || event.key === " ") this.chooseEnd();
    else if (event.key === "Escape") this.cancel();
    else return;
    event.preventDefault();
  }

  /** Moves one cell, over any gap in the shape. @type {(down: number, across: number) => void} */
  step(down, across) {
    for (let n = 1; n < Math.max(this.width, this.height); n++) {
      const cell = { row: this.cursor.row + n * down, column: this.cursor.column + n * across };
      if (this.elementAt(cell)) return this.moveTo(cell);
    }
  }

  /** @type {(a: Cell, b: Cell) => number} */
  wordAt(a, b) {
    return this.puzzle.words.findIndex(({ from, to }) =>
      (isSame(from, a) && isSame(to, b)) || (isSame(from, b) && isSame(to, a))
    );
  }

  /** The letters from one cell to another, if they are in line. @type {(a: Cell, b: Cell) => string} */
  lettersBetween(a, b) {
    const down = b.row - a.row;
    const across = b.column - a.column;
    if (down !== 0 && across !== 0 && Math.abs(down) !== Math.abs(across)) return "";
    return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, i) => {
      const cell = { row: a.row + i * Math.sign(down), column: a.column + i * Math.sign(across) };
      return this.elementAt(cell)?.textContent ?? "";
    }).join("");
  }

  /** Takes the cursor's cell as the first end of a word, or as the second. */
  chooseEnd() {
    const { anchor, cursor } = this;
    const { words } = this.puzzle;
    if (!anchor) {
      this.anchor = cursor;
      return this.show(`Started at ${this.lettersBetween(cursor, cursor)}.`);
    }
    this.anchor = undefined;
    const word = this.wordAt(anchor, cursor);
    const letters = this.lettersBetween(anchor, cursor);
    if (word >= 0) {
      this.found.add(word);
      this.save();
      return this.show(`Found ${words[word].word}.`);
    }
    const enclosed = words.find((other) => other.letters === letters);
    if (enclosed) {
      return this.show(`That is part of a longer word. Look elsewhere for ${enclosed.word}.`);
    }
    this.show(letters.length > 1 ? `${letters} is not on the list.` : "");
  }

  hint() {
    const left = [...this.puzzle.words.keys()].filter((word) => !this.found.has(word));
    this.hinted = left.find((word) => word > (this.hinted ?? -1)) ?? left[0];
    if (this.hinted === undefined) return;
    const { row, column } = this.puzzle.words[this.hinted].from;
    const label = this.items[this.hinted].firstElementChild?.textContent;
    this.show(`“${label}” starts at row ${row + 1}, column ${column + 1}.`);
    this.elementAt({ row, column })?.scrollIntoView({ block: "nearest" });
  }

  toggleAnswers() {
    this.isRevealed = !this.isRevealed;
    this.show(this.isRevealed ? "The answers are shown." : "");
  }

  restart() {
    this.found.clear();
    this.isRevealed = false;
    this.hinted = this.anchor = undefined;
    this.save();
    this.show("");
  }

  showSelection() {
    this.rings.querySelector(".selection")?.remove();
    if (!this.anchor) return;
    const end = this.lettersBetween(this.anchor, this.cursor) ? this.cursor : this.anchor;
    this.rings.append(ring(this.anchor, end, "selection"));
  }

  /** Redraws everything from the state. @param {string} news */
  show(news) {
    const { words, message, messageCells } = this.puzzle;
    const isFinished = this.found.size === words.length;
    this.rings.replaceChildren();
    words.forEach((word, i) => this.showWord(word, i));
    this.showSelection();
    for (const cell of this.table.querySelectorAll(".hinted")) cell.classList.remove("hinted");
    if (this.hinted !== undefined && !this.found.has(this.hinted)) {
      this.elementAt(words[this.hinted].from)?.classList.add("hinted");
    }
    const showsMessage = isFinished || this.isRevealed;
    for (const cell of messageCells) {
      this.elementAt(cell)?.classList.toggle("message", showsMessage);
    }
    this.section.classList.toggle("finished", isFinished);
    this.revealButton.textContent = this.isRevealed ? "Hide answers" : "Reveal";
    const progress = isFinished
      ? `Well done! You found ${words.length > 1 ? `all ${words.length} words` : "the word"}.`
      : `${this.found.size} of ${words.length} found. ${news}`;
    const secret = message && showsMessage ? ` The message: ${message}` : "";
    this.status.textContent = progress.trim() + secret;
  }

  /** @type {(word: Word, index: number) => void} */
  showWord({ word, from, to }, index) {
    const item = this.items[index];
    const isFound = this.found.has(index);
    item.classList.toggle("found", isFound);
    item.style.setProperty("--hue", hueOf(index));
    item.querySelector(".answer")?.remove();
    if (!isFound && !this.isRevealed) return;
    const shape = ring(from, to, isFound ? "found" : "revealed");
    shape.style.setProperty("--hue", hueOf(index));
    this.rings.append(shape);
    // Beside a clue this is the answer; beside a word it is read out, and not shown.
    const answer = item.appendChild(document.createElement("b"));
    answer.className = "answer";
    const place = isFound ? "found" : `row ${from.row + 1}, column ${from.column + 1}`;
    answer.textContent = this.section.classList.contains("clued") ? word : place;
  }
}

for (const section of document.querySelectorAll("section")) new Player(section);

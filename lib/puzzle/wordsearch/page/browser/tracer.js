// @ts-check
/** @import { Cell } from "../../../letter_puzzle.ts" */
/** @import { Pane } from "../../../render/page/browser/pane.js" */
/** @import { LetterGrid } from "./letter_grid.js" */
/** @import { Line } from "./lines.js" */
import { cellsAlong, isSameCell, snapped } from "./lines.js";

/**
 * @typedef {object} Listener
 * @property {(line: Line) => boolean} isPlace Whether a word lies just there.
 * @property {(cell?: Cell) => void} select A first end was chosen, or given up.
 * @property {(line: Line) => void} trace Both ends were chosen.
 */

/**
 * @typedef {object} Drag
 * @property {Line} line
 * @property {PointerEvent} first
 * @property {PointerEvent} last
 * @property {boolean} hasMoved
 * @property {boolean} mayBrake Whether it may be meant only to stop the grid gliding.
 */

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** In CSS pixels: a finger that slips less than this has still tapped. */
const SLIP = 7;

/** Turns drags, taps and keys on a grid into lines. */
export class Tracer {
  /** @type {LetterGrid} */
  #grid;
  #pane;
  #listener;
  /** The cell that has the keyboard. @type {Cell} */
  #cursor = { row: 0, column: 0 };
  /** The end that was chosen first. @type {Cell | undefined} */
  #selected;
  /** A second tap that made no word. @type {Cell | undefined} */
  #missed;
  /** @type {Drag | undefined} */
  #drag;
  /** A touch that is a tap only if the browser follows it with a click. @type {Cell | undefined} */
  #doubtful;

  /**
   * @param {LetterGrid} grid
   * @param {Pane} pane
   * @param {Listener} listener
   */
  constructor(grid, pane, listener) {
    this.#grid = grid;
    this.#pane = pane;
    this.#listener = listener;
    const { table } = grid;
    table.addEventListener("pointerdown", (event) => this.#press(event));
    table.addEventListener("pointermove", (event) => this.#move(event));
    table.addEventListener("pointerup", (event) => this.#release(event));
    // The browser took the touch to scroll with, which leaves the selection as it was.
    table.addEventListener("pointercancel", (event) => this.#endDrag(event));
    table.addEventListener("keydown", (event) => this.#key(event));
    table.addEventListener("keyup", () => table.classList.add("keyboard"));
    table.addEventListener("click", ({ detail, target }) => {
      // A screen reader clicks a cell with no pointer.
      const isRead = detail === 0 && target instanceof HTMLTableCellElement && target.textContent;
      const cell = isRead ? grid.cellOf(target) : this.#doubtful;
      this.#doubtful = undefined;
      if (!cell) return;
      this.#focus(cell);
      this.#tap(cell);
    });
    const first = table.querySelector("td:not(.outside)");
    if (first instanceof HTMLTableCellElement) this.#place(grid.cellOf(first));
  }

  reset() {
    this.#selected = this.#missed = this.#drag = undefined;
    this.#draw();
  }

  focus() {
    this.#place(this.#cursor).focus({ preventScroll: true });
  }

  /**
   * Moves the cursor, and returns its element.
   * @param {Cell} cell
   */
  #place(cell) {
    const element = /** @type {HTMLElement} */ (this.#grid.elementAt(cell));
    const previous = this.#grid.elementAt(this.#cursor);
    element.tabIndex = 0;
    if (previous !== element) previous?.removeAttribute("tabindex");
    this.#cursor = cell;
    return element;
  }

  /** @param {Cell} cell */
  #focus(cell) {
    const element = this.#place(cell);
    element.focus({ preventScroll: true });
    this.#pane.remember(element);
    return element;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#doubtful = undefined;
    const isSecondFinger = this.#drag && !event.isPrimary;
    const point = this.#grid.pointOf(event);
    const cell = { row: Math.round(point.row), column: Math.round(point.column) };
    if (isSecondFinger || event.button !== 0 || !this.#grid.elementAt(cell)) return;
    this.#grid.table.classList.remove("keyboard");
    this.#grid.table.setPointerCapture(event.pointerId);
    const line = { from: cell, to: cell };
    const mayBrake = event.pointerType === "touch" && this.#pane.glide.isLikely;
    this.#drag = { line, first: event, last: event, hasMoved: false, mayBrake };
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drag;
    if (drag?.first.pointerId !== event.pointerId) return;
    drag.last = event;
    const slip = Math.hypot(event.clientX - drag.first.clientX, event.clientY - drag.first.clientY);
    if (!drag.hasMoved && slip < SLIP) return;
    if (!drag.hasMoved && this.#pane.isZoomed) requestAnimationFrame(() => this.#follow(drag));
    drag.hasMoved = true;
    this.#stretch(drag);
  }

  /**
   * Scrolls for as long as a drag rests at an edge, so that a word may be longer than the view.
   * @param {Drag} drag
   */
  #follow(drag) {
    if (drag !== this.#drag) return;
    this.#pane.follow(drag.last);
    this.#stretch(drag);
    requestAnimationFrame(() => this.#follow(drag));
  }

  /** @param {Drag} drag */
  #stretch(drag) {
    const { from } = drag.line;
    const cells = cellsAlong({ from, to: snapped(from, this.#grid.pointOf(drag.last)) });
    drag.line = { from, to: cells.findLast((cell) => this.#grid.elementAt(cell)) ?? from };
    this.#draw();
  }

  /**
   * Ends the drag if this is its pointer, and returns it.
   * @param {PointerEvent} event
   */
  #endDrag(event) {
    const drag = this.#drag;
    if (drag?.first.pointerId !== event.pointerId) return undefined;
    this.#drag = undefined;
    this.#draw();
    return drag;
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#endDrag(event);
    if (!drag) return;
    const { line, mayBrake } = drag;
    const isTap = isSameCell(line.from, line.to);
    if (isTap && mayBrake) {
      this.#doubtful = line.to;
      return;
    }
    this.#focus(line.to);
    if (isTap) this.#tap(line.to);
    else this.#finish(line);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    this.#grid.table.classList.add("keyboard");
    if (Object.hasOwn(ARROWS, event.key)) this.#step(...ARROWS[event.key]);
    else if (event.key === "Enter" || event.key === " ") this.#tap(this.#cursor);
    else if (event.key === "Escape") this.#select(undefined);
    else return;
    event.preventDefault();
  }

  /**
   * Moves one cell, over any gap in the shape.
   * @param {number} down
   * @param {number} across
   */
  #step(down, across) {
    const from = this.#cursor;
    const far = Math.max(this.#grid.width, this.#grid.height);
    const to = { row: from.row + far * down, column: from.column + far * across };
    const next = cellsAlong({ from, to }).slice(1).find((cell) => this.#grid.elementAt(cell));
    if (!next) return;
    this.#pane.show(this.#focus(next));
    this.#draw();
  }

  /**
   * Takes a cell as the first end of a word, or as the second.
   * @param {Cell} to
   */
  #tap(to) {
    const from = this.#selected;
    if (from && isSameCell(from, to)) return this.#select(undefined);
    if (from) {
      this.#finish({ from, to });
      if (!this.#listener.isPlace({ from, to })) this.#missed = to;
      return;
    }
    // A miss selects nothing, but the player may have meant it as the start of another word.
    const line = [this.#missed ?? to, to].map((from) => ({ from, to }))
      .find((line) => this.#listener.isPlace(line));
    if (line) this.#finish(line);
    else this.#select(to);
  }

  /** @param {Cell | undefined} cell */
  #select(cell) {
    this.#selected = cell;
    this.#missed = undefined;
    this.#draw();
    this.#listener.select(cell);
  }

  /** @param {Line} line */
  #finish(line) {
    this.reset();
    this.#listener.trace(line);
  }

  #draw() {
    const from = this.#selected;
    const reach = from && { from, to: this.#cursor };
    const chosen = reach && cellsAlong(reach).length === 0 ? { from, to: from } : reach;
    const drag = this.#drag;
    const lines = [drag?.line, drag?.hasMoved ? undefined : chosen];
    this.#grid.ring("selection", lines.flatMap((line) => line ? { line } : []));
    this.#grid.mark("selected", from ? [from] : []);
  }
}

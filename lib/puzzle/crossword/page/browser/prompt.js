// @ts-check
/** @import { Phrase } from "../../../render/page/browser/dom.js" */
/** @import { Frame } from "../../../render/page/browser/frame.js" */
/** @import { Messages } from "../messages.ts" */
/** @import { CrosswordData, Slot } from "../playable.ts" */
/** @import { Pen } from "./pen.js" */
import { partOf, scrollWithin } from "../../../render/page/browser/dom.js";

/** The lists, and the line that stays in view: the current clue, or the words of the current length. */
export class Prompter {
  #frame;
  #pen;

  /**
   * @param {Frame<CrosswordData, Messages>} frame
   * @param {Pen} pen
   */
  constructor(frame, pen) {
    this.#frame = frame;
    this.#pen = pen;
  }

  /** @param {Slot} slot */
  itemOf({ word }) {
    return /** @type {HTMLElement} */ (this.#frame.items.get(word));
  }

  /**
   * Crosses off each clue whose squares are full, or each word that stands anywhere in the grid.
   * A dense grid also marks the clue that crosses the current one at the cursor.
   * @param {Slot} [current]
   * @param {number} [cursor]
   */
  mark(current, cursor = -1) {
    const { slots, solution, isFillIn, isDense = false } = this.#frame.data;
    const pen = this.#pen;
    const written = new Set(
      slots.map(({ cells }) => cells.map((cell) => pen.letterAt(cell) || " ").join("")),
    );
    for (const slot of slots) {
      const answer = slot.cells.map((cell) => solution[cell]).join("");
      const { classList } = this.itemOf(slot);
      classList.toggle("found", isFillIn ? written.has(answer) : pen.isFilled(slot));
      classList.toggle("current", !isFillIn && slot === current);
      const isCrossing = isDense && !isFillIn && slot !== current && slot.cells.includes(cursor);
      classList.toggle("crossing", isCrossing);
    }
  }

  /**
   * A fill-in scrolls to the words of the slot's length, since its own word is the answer.
   * @param {Slot} slot
   */
  bringIntoView(slot) {
    if (!this.#frame.data.isFillIn) return this.#frame.showItem(slot.word);
    const list = this.#listOf(slot);
    for (const part of [list, list.previousElementSibling ?? list]) {
      scrollWithin(partOf(this.#frame.section, ".lists"), part, 0);
    }
  }

  /**
   * @param {Slot} slot
   * @returns {Phrase}
   */
  promptFor(slot) {
    const list = this.#listOf(slot);
    const heading = list.previousElementSibling?.textContent ?? "";
    /** @param {Element} item */
    const textOf = (item) => partOf(item, "span:not(.marker)").textContent ?? "";
    if (!this.#frame.data.isFillIn) {
      const item = this.itemOf(slot);
      const number = parseInt(partOf(item, ".marker").textContent ?? "");
      return [`${number} ${heading}: `, this.#frame.quoted(textOf(item))];
    }
    const left = Array.from(list.querySelectorAll("li:not(.found)"), textOf);
    return left.length > 0 ? [`${heading}: `, this.#frame.quoted(left.join(", "))] : [heading];
  }

  /** @param {Slot} slot */
  #listOf(slot) {
    return /** @type {HTMLElement} */ (this.itemOf(slot).parentElement);
  }
}

// @ts-check
import { partOf, scrollWithin } from "./dom.js";
import { Glide } from "./presses.js";

/** In CSS pixels: the least that a finger can hit. */
const SMALLEST_CELL = 24;
/** A drag this close to the edge of a zoomed grid scrolls it, by this much a frame. */
const EDGE = 6;
const EDGE_SPEED = 4;

/** The window on a grid. It shows the whole of it, or when zoomed a part that scrolls. */
export class Pane {
  isZoomed = false;
  #section;
  #element;
  #button;
  /** Where the player is at work, and so what a zoom should show. @type {Element | undefined} */
  #interest;

  /** @param {HTMLElement} section */
  constructor(section) {
    this.#section = section;
    this.#element = partOf(section, ".pane");
    this.#button = partOf(section, "[data-action=zoom]");
    this.glide = new Glide(this.#element);
    const columns = Number(section.style.getPropertyValue("--columns"));
    new ResizeObserver(([{ contentRect }]) => {
      // Showing the button may resize the grid, which is an error inside a ResizeObserver.
      requestAnimationFrame(() => {
        this.#button.hidden = !this.isZoomed && contentRect.width / columns >= SMALLEST_CELL;
      });
    }).observe(partOf(section, ".figure"));
  }

  toggleZoom() {
    this.isZoomed = this.#section.classList.toggle("zoomed");
    if (this.#interest) this.show(this.#interest);
  }

  /**
   * Notes the cell that the player is at, and leaves the grid where it is.
   * @param {Element} cell
   */
  remember(cell) {
    this.#interest = cell;
  }

  /**
   * Brings a cell and its neighbours into view, and if there is room some others, and the status.
   * @param {Element} cell
   * @param {Element[]} others
   */
  show(cell, others = []) {
    this.remember(cell);
    for (const one of [...others, cell]) scrollWithin(this.#element, one, one.clientWidth);
    // What is pinned above a keyboard is in view, and iOS would only pan away from it.
    if (getComputedStyle(this.#section).position === "fixed") return;
    // A pinched page has no room for both, and would jump between them.
    const status = this.#section.closest(".pinched") ? [] : [partOf(this.#section, ".report")];
    for (const part of [...status, cell]) {
      part.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /**
   * Scrolls a little toward a pointer that is at an edge or past it.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  follow({ clientX, clientY }) {
    const { left, right, top, bottom } = this.#element.getBoundingClientRect();
    /** @type {(at: number, start: number, end: number) => number} */
    const pull = (at, start, end) =>
      EDGE_SPEED * (Number(at > end - EDGE) - Number(at < start + EDGE));
    this.#element.scrollBy(pull(clientX, left, right), pull(clientY, top, bottom));
  }
}

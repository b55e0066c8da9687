// @ts-check

/**
 * @typedef {object} Hands
 * @property {(text: string, isFinal: boolean) => void} write
 * @property {(key: string, isShifted: boolean) => boolean} press Returns whether the key did anything.
 */

/** Phones send no key event for Backspace, so it is detected by the loss of this padding. */
const PADDING = " ";

/** Turns what happens in the unseen field into text and keys, whatever the keyboard or input method. */
export class Typist {
  #field;
  #hands;
  #isComposing = false;

  /**
   * @param {HTMLInputElement} field
   * @param {Hands} hands
   */
  constructor(field, hands) {
    this.#field = field;
    this.#hands = hands;
    field.addEventListener("compositionstart", () => this.#isComposing = true);
    field.addEventListener("compositionend", () => {
      if (!this.#isComposing) return;
      this.#isComposing = false;
      this.#read();
    });
    field.addEventListener("input", () => this.#read());
    field.addEventListener("keydown", (event) => this.#key(event));
    field.addEventListener("focus", () => this.reset());
    this.reset();
  }

  /** Empties the field, which also ends any composition. */
  reset() {
    this.#isComposing = false;
    this.#field.value = PADDING;
    this.#field.setSelectionRange(PADDING.length, PADDING.length);
  }

  #read() {
    const { value } = this.#field;
    if (this.#isComposing) return this.#hands.write(value.trim(), false);
    if (value === "") this.#hands.press("Backspace", false);
    else this.#hands.write(value.trim(), true);
    this.reset();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    // During a composition the keys are the input method's.
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    if (this.#hands.press(event.key, event.shiftKey)) event.preventDefault();
  }
}

/** In CSS pixels: a window that loses this much of its height has a keyboard over it. */
const LEAST_KEYBOARD = 120;
/** No screen that we lay out for is shorter than this with its keyboard closed. */
const SHORTEST_SCREEN = 320;

/**
 * While a keyboard covers part of the screen, pins a puzzle to what is left. Android shrinks the
 * page for a keyboard and iOS does not, but both shrink the visual viewport.
 * @param {HTMLElement} section
 * @param {HTMLInputElement} field
 * @param {() => void} onChange
 */
export function keepAboveKeyboard(section, field, onChange) {
  const view = globalThis.visualViewport;
  if (!view) return;
  /** The greatest height seen at each width, since a phone may be turned. @type {Map<number, number>} */
  const tallest = new Map();
  const fit = () => {
    const height = view.height * view.scale;
    tallest.set(innerWidth, Math.max(height, tallest.get(innerWidth) ?? 0));
    const isCovered =
      height < Math.max(SHORTEST_SCREEN, Number(tallest.get(innerWidth)) - LEAST_KEYBOARD);
    const isTyping = isCovered && document.activeElement === field &&
      matchMedia("(pointer: coarse)").matches;
    const wasTyping = section.classList.contains("typing");
    if (!isTyping && !wasTyping) return;
    section.classList.toggle("typing", isTyping);
    section.style.setProperty("--view-top", `${view.offsetTop}px`);
    section.style.setProperty("--view-height", `${view.height}px`);
    if (!isTyping) section.scrollIntoView();
    onChange();
  };
  for (const type of ["resize", "scroll"]) view.addEventListener(type, fit);
  for (const type of ["focus", "blur"]) field.addEventListener(type, fit);
  fit();
}

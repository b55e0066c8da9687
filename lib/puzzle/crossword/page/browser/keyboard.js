// @ts-check

/**
 * @typedef {object} Hands
 * @property {(text: string, isFinal: boolean) => void} write
 * @property {(key: string, isShifted: boolean) => boolean} press Returns whether the key did anything.
 */

/** Phones send no key event for Backspace or a space, so they are seen as changes to this padding. */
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
    else if (value === `${PADDING} `) this.#hands.press(" ", false);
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

/** A window that loses this many CSS pixels of its height, or this share, has a keyboard over it. */
const LEAST_KEYBOARD = 120;
const LEAST_SHARE = 0.3;
/** In CSS pixels: about what a browser's own bars take of a screen. */
const BARS = 80;

/**
 * While a keyboard covers part of the screen, pins a puzzle to what is left. Android shrinks the
 * page for a keyboard and iOS does not, but both shrink the visual viewport.
 * @param {HTMLElement} section
 * @param {HTMLInputElement} field It has the focus only until the keyboard closes.
 * @param {() => void} onChange
 */
export function keepAboveKeyboard(section, field, onChange) {
  const view = globalThis.visualViewport;
  if (!view) return;
  /** The greatest height seen at each width, since a phone may be turned. @type {Map<number, number>} */
  const tallest = new Map();
  let width = 0;
  const fit = () => {
    const { clientWidth, clientHeight } = document.documentElement;
    const height = view.height * view.scale;
    const wasTyping = section.classList.contains("typing");
    // A phone that is turned with its keyboard open is about as tall as it was wide.
    const known = tallest.get(clientWidth) ?? (wasTyping ? width - BARS : 0);
    const full = Math.max(height, clientHeight, known);
    width = clientWidth;
    tallest.set(width, full);
    const hasFocus = document.activeElement === field;
    const isTyping = hasFocus && full - height > Math.min(LEAST_KEYBOARD, full * LEAST_SHARE) &&
      matchMedia("(pointer: coarse)").matches;
    if (!isTyping && !wasTyping) return;
    section.classList.toggle("typing", isTyping);
    section.style.setProperty("--view-top", `${view.offsetTop}px`);
    section.style.setProperty("--view-height", `${view.height}px`);
    if (!isTyping) {
      if (hasFocus) section.focus({ preventScroll: true });
      section.scrollIntoView();
    }
    onChange();
  };
  for (const type of ["resize", "scroll"]) view.addEventListener(type, fit);
  for (const type of ["focus", "blur"]) field.addEventListener(type, fit);
  fit();
}

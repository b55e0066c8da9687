// @ts-check

/** In milliseconds: what moved this lately may still be gliding. */
const GLIDE = 500;
/** In milliseconds: a tap whose click has not come by now will get none. */
const CLICK_DELAY = 100;

/** Knows whether an element has just been scrolling, since a touch may be meant only to stop it. */
export class Glide {
  #movedAt = -Infinity;

  /** @param {Element} element */
  constructor(element) {
    /** @param {Event} event */
    const note = ({ target }) => {
      if (!(target instanceof Node) || target.contains(element)) this.#movedAt = performance.now();
    };
    addEventListener("scroll", note, true);
    visualViewport?.addEventListener("scroll", note);
  }

  get isLikely() {
    return performance.now() - this.#movedAt < GLIDE;
  }
}

/** @param {Event} event */
const buttonOf = ({ target }) => target instanceof Element ? target.closest("button") : null;

/**
 * Keeps a pointer from giving the focus to a button, which would close a phone's keyboard, and
 * make a space press the button again.
 * @param {HTMLElement} section
 * @param {(button: HTMLElement) => void} onMouse Called before a button acts on a mouse's click.
 */
export function keepFocusOffButtons(section, onMouse) {
  let isMouse = false;
  section.addEventListener("pointerdown", ({ pointerType }) => isMouse = pointerType === "mouse");
  section.addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault());
  section.addEventListener("click", (event) => {
    const button = buttonOf(event);
    if (button && isMouse && event.detail > 0) onMouse(button);
  }, true);
}

/**
 * After a quick drag anywhere, Chrome spends the next tap on stopping it. This presses the button.
 * @param {HTMLElement} section
 */
export function rescueTaps(section) {
  const glide = new Glide(section);
  /** @type {HTMLButtonElement | null} */
  let touched = null;
  let isRescued = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  section.addEventListener("pointerdown", (event) => {
    touched = event.pointerType === "touch" && !glide.isLikely ? buttonOf(event) : null;
    isRescued = false;
  });
  section.addEventListener("pointerup", ({ clientX, clientY }) => {
    const button = touched;
    if (!button?.contains(document.elementFromPoint(clientX, clientY))) return;
    timer = setTimeout(() => {
      button.click();
      isRescued = true;
    }, CLICK_DELAY);
  });
  section.addEventListener("click", (event) => {
    clearTimeout(timer);
    // The click was only late.
    if (isRescued && event.detail > 0) event.stopImmediatePropagation();
  }, true);
}

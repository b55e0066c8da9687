// @ts-check
/** @import { PageLabels } from "../page_labels.ts" */
/** @import { Phrase } from "./dom.js" */
import { langOf, partOf, scrollWithin } from "./dom.js";
import { Pane } from "./pane.js";
import { keepFocusOffButtons, rescueTaps } from "./presses.js";
import { canStore, Progress } from "./progress.js";

/**
 * What the frame asks of a kind of puzzle.
 * @typedef {object} Game
 * @property {Record<string, () => void>} actions What each of its own buttons does.
 * @property {(news?: Phrase) => void} show Draws everything from `frame.progress`.
 * @property {() => void} reset Drops what is not stored, such as a selection.
 * @property {(action?: string) => void} [focus] Gives the keyboard to the grid, before an action.
 * @property {() => Phrase} [zoomHelp] How to play on a grid that scrolls.
 */

/** The widest that a letter is likely to be, in ems. */
const LETTER_WIDTH = 0.7;
/** A status of more letters than this is set smaller, and may have to be scrolled. */
const LONG_STATUS = 70;

/**
 * All that surrounds a grid: the status, the lists, the controls and the stored progress.
 * @template Data, Messages
 */
export class Frame {
  /** The list's item for each word of the puzzle, in the list's order. @type {Map<number, HTMLElement>} */
  items = new Map();
  #lang;
  /** The last question: the button that asked it, and what Yes does. */
  #question = { action: "", agree: () => {} };

  /**
   * @param {HTMLElement} section
   * @param {PageLabels & Messages} messages
   * @param {boolean} isSaved
   */
  constructor(section, messages, isSaved) {
    this.section = section;
    this.messages = messages;
    /** @type {Data} */
    this.data = JSON.parse(section.dataset.puzzle ?? "");
    const { key = "", variant = "" } = section.dataset;
    this.progress = new Progress(key, variant, isSaved);
    this.pane = new Pane(section);
    this.#lang = langOf(section);
    this.labelLang = langOf(partOf(section, ".status"));
    for (const item of section.querySelectorAll("li")) {
      this.items.set(Number(item.dataset.word), item);
    }
  }

  /**
   * Hands the controls to a game, and shows it.
   * @param {Game} game
   */
  start(game) {
    const { section, messages, progress, pane } = this;
    /** @type {Game["actions"]} */
    const actions = {
      ...game.actions,
      restart: () => {
        progress.clear();
        game.reset();
        game.show([messages.restarted]);
      },
      undo: () => {
        progress.undoClear();
        this.#handOver("undo", "restart");
        game.show([messages.restored]);
      },
      yes: () => {
        this.#handOver("yes", this.#question.action);
        this.#question.agree();
      },
      no: () => {
        this.#handOver("no", this.#question.action);
        game.show();
      },
      zoom: () => {
        pane.toggleZoom();
        this.button("zoom").textContent = pane.isZoomed ? messages.zoomOut : messages.zoomIn;
        game.show(pane.isZoomed ? game.zoomHelp?.() : []);
      },
      print: () => print(),
    };
    for (const [name, act] of Object.entries(actions)) {
      this.button(name).addEventListener("click", act);
    }
    section.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !section.classList.contains("asking")) return;
      event.stopPropagation();
      this.#handOver("yes", "no");
      actions.no();
    }, true);
    rescueTaps(section);
    keepFocusOffButtons(section, ({ dataset }) => game.focus?.(dataset.action));
    section.classList.add("live");
    game.show();
  }

  /**
   * Passes on the keyboard's focus, if a button has it.
   * @param {string} from
   * @param {string} to
   */
  #handOver(from, to) {
    if (document.activeElement === this.button(from)) {
      this.button(to).focus({ preventScroll: true });
    }
  }

  /**
   * Asks before a button gives something away. Yes is elsewhere, so that a second tap does not
   * agree, and the next report withdraws the question.
   * @param {string} action The button's.
   * @param {string} question
   * @param {() => void} agree
   */
  ask(action, question, agree) {
    this.#question = { action, agree };
    this.#say([question]);
    this.section.classList.add("asking");
    partOf(this.section, ".report").scrollIntoView({ block: "nearest" });
    this.#handOver(action, "no");
  }

  /** @param {Phrase} text */
  #say(text) {
    const status = partOf(this.section, ".status");
    const before = status.textContent;
    status.replaceChildren(...text);
    if (status.textContent === before) return;
    const isLong = status.classList.toggle(
      "long",
      Number(status.textContent?.length) > LONG_STATUS,
    );
    if (!isLong) return status.removeAttribute("tabindex");
    status.tabIndex = 0;
    status.scrollTop = 0;
  }

  /** @param {string} action */
  button(action) {
    return partOf(this.section, `[data-action=${action}]`);
  }

  /**
   * Text of the puzzle's own, for a message that may be in another language and direction.
   * @param {string} text
   */
  quoted(text) {
    const element = document.createElement("bdi");
    const longest = text.split(" ").reduce((most, word) => Math.max(most, word.length), 1);
    element.textContent = text;
    element.lang = this.#lang;
    element.className = "fit";
    element.style.setProperty("--widest", String((longest + 2) * LETTER_WIDTH));
    return element;
  }

  /**
   * Brings a word's item into view.
   * @param {number} word
   */
  showItem(word) {
    const item = this.items.get(word);
    if (item) scrollWithin(partOf(this.section, ".lists"), item, 4);
  }

  /**
   * Shows how the game stands.
   * @param {Phrase[]} sentences
   * @param {number} share How much of the puzzle is solved, from 0 to 1.
   */
  report(sentences, share) {
    const { section, progress } = this;
    const said = sentences.filter((sentence) => sentence.length > 0);
    const spaced = said.flatMap((sentence, i) => i > 0 ? [" ", ...sentence] : sentence);
    this.#say(spaced);
    section.classList.remove("asking");
    partOf(section, ".report").style.setProperty("--solved", String(share));
    partOf(section, ".unsaved").hidden = progress.isSaved;
    this.button("undo").hidden = !progress.canUndo;
    section.classList.toggle("finished", share === 1);
  }
}

/**
 * Starts every puzzle of a kind, and keeps each in step with other tabs.
 * @template Data, Messages
 * @param {string} kind
 * @param {new (frame: Frame<Data, Messages>) => Game} GameOfKind
 */
export function playEach(kind, GameOfKind) {
  const main = partOf(document, "main");
  const messages = JSON.parse(main.dataset.messages ?? "")[kind];
  const isSaved = canStore();
  const sections = [...main.querySelectorAll("section")];
  const plays = sections.filter(({ classList }) => classList.contains(kind)).map((section) => {
    /** @type {Frame<Data, Messages>} */
    const frame = new Frame(section, messages, isSaved);
    const game = new GameOfKind(frame);
    frame.start(game);
    return { progress: frame.progress, game };
  });

  /** @param {string | null} [changed] */
  function catchUp(changed) {
    for (const { progress, game } of plays) {
      if ((!changed || changed === progress.name) && progress.refresh()) game.show();
    }
  }
  addEventListener("storage", ({ key }) => catchUp(key));
  // A tab that was asleep gets no storage events.
  document.addEventListener("visibilitychange", () => catchUp());
  // Once the page is pinched, a grid may fill the screen, and so must let a finger scroll.
  visualViewport?.addEventListener("resize", () => {
    main.classList.toggle("pinched", (visualViewport?.scale ?? 1) > 1.05);
  });
}

// @ts-check
/** @import { Cell } from "../../../letter_puzzle.ts" */
/** @import { Phrase } from "../../../render/page/browser/dom.js" */
/** @import { Frame } from "../../../render/page/browser/frame.js" */
/** @import { Messages } from "../messages.ts" */
/** @import { WordSearchData } from "../playable.ts" */
/** @import { Line } from "./lines.js" */
import { phrase } from "../../../render/page/browser/dom.js";
import { playEach } from "../../../render/page/browser/frame.js";
import { Hunt } from "./hunt.js";
import { LetterGrid } from "./letter_grid.js";
import { Tracer } from "./tracer.js";

/** Words with close numbers get colours that are far apart. @type {(word: number) => string} */
const hueOf = (word) => String((word * 137 + 20) % 360);

/** @type {(cell: Cell) => Record<string, number>} */
const countedFromOne = ({ row, column }) => ({ row: row + 1, column: column + 1 });

/** One word search on the page: what it shows and says. */
class WordSearchGame {
  actions = { hint: () => this.#hint(), reveal: () => this.#toggleAnswers() };
  #frame;
  #grid;
  #hunt;
  #tracer;
  #isRevealed = false;
  /** @type {number | undefined} */
  #hinted;

  /** @param {Frame<WordSearchData, Messages>} frame */
  constructor(frame) {
    this.#frame = frame;
    this.#grid = new LetterGrid(frame.section);
    this.#hunt = new Hunt(frame.data.words, (line) => this.#grid.read(line), frame.progress);
    this.#tracer = new Tracer(this.#grid, frame.pane, {
      isPlace: (line) => this.#hunt.isPlace(line),
      select: (cell) => this.show(cell && this.#started(cell)),
      trace: (line) => this.show(this.#judge(line)),
    });
  }

  reset() {
    this.#isRevealed = false;
    this.#hinted = undefined;
    this.#tracer.reset();
  }

  focus() {
    this.#tracer.focus();
  }

  zoomHelp() {
    return [this.#frame.messages.zoomed];
  }

  /** @param {Phrase} news */
  show(news = []) {
    const frame = this.#frame;
    const { messages, data: { words, message, messageCells } } = frame;
    const { count } = this.#hunt;
    const total = words.length;
    const showsMessage = count === total || this.#isRevealed;
    this.#showWords();
    this.#grid.mark("message", showsMessage ? messageCells : []);
    frame.button("reveal").textContent = this.#isRevealed ? messages.hide : messages.reveal;
    const standing = count === total
      ? [phrase(total > 1 ? messages.finished : messages.finishedOne, { total })]
      : [phrase(messages.progress, { count, total }), news];
    const secret = message && showsMessage
      ? phrase(messages.secret, { message: frame.quoted(message) })
      : [];
    frame.report([...standing, secret], count / total);
  }

  #showWords() {
    const hunt = this.#hunt;
    const words = [...this.#frame.items.keys()];
    const left = words.filter((word) => !hunt.isFound(word));
    const hinted = left.filter((word) => word === this.#hinted);
    /** @param {number} word */
    const ringOf = (word) => ({ line: hunt.lineOf(word), hue: hueOf(word) });
    this.#grid.ring("found", words.filter((word) => hunt.isFound(word)).map(ringOf));
    this.#grid.ring("revealed", this.#isRevealed ? left.map(ringOf) : []);
    this.#grid.mark("hinted", hinted.map((word) => hunt.lineOf(word).from));
    for (const [word, item] of this.#frame.items) {
      item.classList.toggle("found", hunt.isFound(word));
      item.classList.toggle("current", hinted.includes(word));
      item.querySelector(".answer")?.remove();
      if (!hunt.isFound(word) && !this.#isRevealed) continue;
      item.style.setProperty("--hue", hueOf(word));
      item.append(this.#answerTo(word));
    }
  }

  /**
   * Beside a clue this is the answer. Beside a word it is read out, and not shown.
   * @param {number} index
   */
  #answerTo(index) {
    const { messages, data, labelLang } = this.#frame;
    const { word, isClued } = data.words[index];
    const answer = document.createElement("b");
    answer.className = isClued ? "answer" : "answer unseen";
    if (isClued) answer.append(" ", this.#frame.quoted(word));
    else {
      const said = this.#hunt.isFound(index) ? messages.foundMark : messages.place;
      answer.lang = labelLang;
      answer.append(" ", ...phrase(said, countedFromOne(this.#hunt.lineOf(index).from)));
    }
    return answer;
  }

  /** @param {Cell} cell */
  #started(cell) {
    const letter = this.#frame.quoted(this.#grid.read({ from: cell, to: cell }));
    return phrase(this.#frame.messages.started, { letter });
  }

  /**
   * @param {Line} line
   * @returns {Phrase}
   */
  #judge(line) {
    const frame = this.#frame;
    const { messages, data: { words } } = frame;
    const letters = this.#grid.read(line);
    if (!letters) return [messages.notInLine];
    frame.progress.refresh();
    const verdict = this.#hunt.trace(line);
    if (verdict.kind === "new") frame.progress.goOn();
    const isFind = verdict.kind === "new" || verdict.kind === "old";
    if (!isFind && words.some(({ isClued }) => isClued)) return [messages.noAnswer];
    if (verdict.kind === "miss") {
      return phrase(messages.notListed, { letters: frame.quoted(letters) });
    }
    const said = { new: messages.found, old: messages.foundBefore, enclosed: messages.enclosed };
    return phrase(said[verdict.kind], { word: frame.quoted(words[verdict.word].word) });
  }

  /** Shows where the list's next word starts. */
  #hint() {
    const frame = this.#frame;
    const listed = [...frame.items.keys()];
    const next = listed.indexOf(this.#hinted ?? -1) + 1;
    const word = [...listed.slice(next), ...listed].find((word) => !this.#hunt.isFound(word));
    if (word === undefined) return;
    this.#hinted = word;
    const { from } = this.#hunt.lineOf(word);
    const text = frame.items.get(word)?.querySelector("span:not(.marker)")?.textContent ?? "";
    const values = { item: frame.quoted(text), ...countedFromOne(from) };
    this.show(phrase(frame.messages.startsAt, values));
    frame.showItem(word);
    const cell = this.#grid.elementAt(from);
    if (cell) frame.pane.show(cell);
  }

  #toggleAnswers() {
    const frame = this.#frame;
    const toggle = () => {
      this.#isRevealed = !this.#isRevealed;
      this.show(this.#isRevealed ? [frame.messages.revealed] : []);
    };
    if (this.#isRevealed) toggle();
    else if (this.#hunt.count < frame.data.words.length) {
      frame.ask("reveal", frame.messages.askToReveal, toggle);
    }
  }
}

playEach("wordsearch", WordSearchGame);

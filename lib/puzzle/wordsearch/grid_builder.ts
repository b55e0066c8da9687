import type { Random } from "../../base/random.ts";
import { type Board, UNPLACED } from "./draft_grid.ts";
import type { Fault } from "./checker.ts";
import type { Direction } from "../direction.ts";
import { Filler, type Filling } from "./filler.ts";
import { Packer } from "./packer.ts";
import { type Placing, Scatterer } from "./scatter.ts";

/** Random placing gives way to packing after this many boards with a word left out. */
const MISSES_BEFORE_PACKING = 4;
/** The work that each attempt adds to the budget: some hundredths of a second. */
const WORK_PER_ATTEMPT = 1_000_000;
const MOVES_PER_TRY = 20;
const CAREFUL_TRIES = 30;

/** Why a board could not be finished. */
export interface Setback {
  problem: "room" | "message" | "readings";
  /** The words concerned, by their place in the list. */
  words: number[];
}

/** Makes sound grids on one board: it places the words, fills the rest, and mends faults. */
export class Workshop {
  readonly board: Board;
  readonly #directions: readonly Direction[];
  /** The words that are longer than any line of the board. */
  readonly tooLong: number[];
  readonly #hasRoomForMessage: boolean;
  readonly #placing: Placing;
  readonly #filling: Filling;
  readonly #scatterer: Scatterer;
  readonly #filler: Filler;
  #workLimit = 0;
  #setback: Setback = { problem: "room", words: [] };

  constructor(board: Board, directions: readonly Direction[], overlap: number, filling: Filling) {
    const { words } = board;
    const run = board.longestRun(directions);
    this.board = board;
    this.#directions = directions;
    this.tooLong = [...words.keys()].filter((word) => words[word].length > run);
    const longest = words.reduce((most, word) => Math.max(most, word.length), 0);
    this.#hasRoomForMessage = filling.message.length + longest <= board.inside.length;
    this.#placing = {
      steps: directions.map((direction) => board.stepOf(direction)),
      crossings: Math.round(words.length * overlap / 100),
      mayCross: overlap > 0,
    };
    this.#filling = filling;
    this.#scatterer = new Scatterer(board, this.#placing);
    this.#filler = new Filler(board, filling, this.#placing.steps);
  }

  /** Leaves a finished grid on the board, or says what stood in the way. */
  build(random: Random, attempts: number): Setback | undefined {
    if (this.tooLong.length > 0) return { problem: "room", words: this.tooLong };
    if (!this.#hasRoomForMessage) return { problem: "message", words: [] };
    this.#workLimit = this.board.work +
      attempts * (WORK_PER_ATTEMPT + 20 * this.board.inside.length);
    for (let misses = 0; attempts > 0 && !this.#isSpent; attempts--) {
      const isWhole = this.#scatterer.scatter(random);
      if (isWhole && this.#finishScattered(random)) return undefined;
      if (!isWhole) this.#noteUnplaced();
      const isTight = !isWhole || this.#setback.problem === "message";
      if (isTight && ++misses === MISSES_BEFORE_PACKING) return this.#pack(random);
    }
    return this.#setback;
  }

  get #isSpent(): boolean {
    return this.board.work >= this.#workLimit;
  }

  directionOf(word: number): Direction {
    return this.#directions[this.#placing.steps.indexOf(this.board.steps[word])];
  }

  #noteUnplaced(): void {
    const { starts } = this.board;
    this.#setback = {
      problem: "room",
      words: [...starts.keys()].filter((w) => starts[w] === UNPLACED),
    };
  }

  /** Fills the board. If it is not sound, it is wiped again and the faults are returned. */
  #fill(random: Random): Fault[] | "done" {
    const faults = this.#filler.fill(random);
    if (faults?.length === 0) return "done";
    this.#filler.wipe();
    const words = faults?.length ? this.#wordsIn(faults[0]) : [];
    this.#setback = { problem: faults ? "readings" : "message", words };
    return faults ?? [];
  }

  #wordsIn({ start, step, length }: Fault): number[] {
    const words: number[] = [];
    for (let i = 0; i < length; i++) {
      for (const word of this.board.wordsAt(start + i * step)) {
        if (!words.includes(word)) words.push(word);
      }
    }
    return words;
  }

  #finishScattered(random: Random): boolean {
    for (let moves = 0; moves < MOVES_PER_TRY && !this.#isSpent; moves++) {
      const faults = this.#fill(random);
      if (faults === "done" || faults.length === 0) return faults === "done";
      for (const fault of faults) {
        const words = this.#wordsIn(fault);
        // A fault with no word in it is in the message, and a word laid across it breaks it up.
        const isMoved = words.length > 0
          ? this.#move(words[random.below(words.length)], random, moves > 0)
          : this.#scatterer.cover(fault.start + fault.step * (fault.length >> 1), random);
        if (this.#isSpent || (!isMoved && this.board.starts.includes(UNPLACED))) return false;
      }
    }
    return false;
  }

  /** A careful move tries again until the word makes no fault, and soon gives up crossing. */
  #move(word: number, random: Random, isCareful: boolean): boolean {
    const { board } = this;
    const { checker } = this.#filling;
    const isAtFault = (_: number, i: number) =>
      checker.hasFaultAt(board, board.starts[word] + i * board.steps[word]);
    for (let tries = 1; this.#scatterer.move(word, random, tries <= 3); tries++) {
      if (!isCareful || tries === CAREFUL_TRIES || !board.words[word].some(isAtFault)) return true;
    }
    return false;
  }

  #pack(random: Random): Setback | undefined {
    const packer = new Packer(this.board, this.#placing, random);
    const { words } = this.board;
    while (!this.#isSpent) {
      if (!packer.pack(this.#workLimit)) {
        this.#noteUnplaced();
        break;
      }
      const faults = this.#fill(random);
      if (faults === "done") return undefined;
      // With no word at fault, any may move: that shifts the message, or makes room for it.
      const culprits = faults.map((fault) => this.#wordsIn(fault));
      for (const among of culprits.length > 0 ? culprits : [[]]) {
        packer.evict(among[random.below(among.length)] ?? random.below(words.length));
      }
    }
    return this.#setback;
  }
}

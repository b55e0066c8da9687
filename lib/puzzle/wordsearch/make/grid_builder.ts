import type { Budget } from "../../../base/budget.ts";
import type { OnProgress } from "../../../base/progress.ts";
import type { Random } from "../../../base/random.ts";
import type { Direction } from "../../direction.ts";
import type { Fault } from "./checker.ts";
import { type DraftGrid, UNPLACED } from "./draft_grid.ts";
import { Filler, type Filling } from "./filler.ts";
import { Packer } from "./packer.ts";
import { type Placing, Scatterer } from "./scatter.ts";

/** Random placing gives way to packing after this many grids with a word left out. */
const MISSES_BEFORE_PACKING = 4;
/** What each attempt adds to the budget: some hundredths of a second, and more for a large grid. */
const STEPS_PER_ATTEMPT = 1_000_000;
const STEPS_PER_ATTEMPT_AND_CELL = 20;
const MOVES_PER_TRY = 20;
const CAREFUL_TRIES = 30;

/** Why a grid could not be finished. */
export interface Setback {
  problem: "room" | "message" | "readings";
  /** The words concerned, by their place in the list. */
  words: number[];
}

/** Makes sound grids on one draft: it places the words, fills the rest, and mends faults. */
export class GridBuilder {
  readonly draft: DraftGrid;
  readonly #directions: readonly Direction[];
  /** The words that are longer than any line of the grid. */
  readonly tooLong: number[];
  readonly #hasRoomForMessage: boolean;
  readonly #placing: Placing;
  readonly #filling: Filling;
  readonly #scatterer: Scatterer;
  readonly #filler: Filler;
  #budget: Budget;
  #setback: Setback = { problem: "room", words: [] };

  constructor(
    draft: DraftGrid,
    directions: readonly Direction[],
    overlap: number,
    filling: Filling,
  ) {
    const { words } = draft;
    const run = draft.longestRun(directions);
    this.draft = draft;
    this.#budget = draft.work;
    this.#directions = directions;
    this.tooLong = [...words.keys()].filter((word) => words[word].length > run);
    const longest = words.reduce((most, word) => Math.max(most, word.length), 0);
    this.#hasRoomForMessage = filling.message.length + longest <= draft.inside.length;
    this.#placing = {
      steps: directions.map((direction) => draft.stepOf(direction)),
      crossings: Math.round(words.length * overlap / 100),
      mayCross: overlap > 0,
    };
    this.#filling = filling;
    this.#scatterer = new Scatterer(draft, this.#placing);
    this.#filler = new Filler(draft, filling, this.#placing.steps);
  }

  /** Leaves a finished grid in the draft, or says what stood in the way. */
  build(random: Random, attempts: number, onProgress?: OnProgress): Setback | undefined {
    if (this.tooLong.length > 0) return { problem: "room", words: this.tooLong };
    if (!this.#hasRoomForMessage) return { problem: "message", words: [] };
    const steps = STEPS_PER_ATTEMPT + STEPS_PER_ATTEMPT_AND_CELL * this.draft.inside.length;
    this.#budget = this.draft.work.watched(attempts * steps, onProgress);
    for (let misses = 0; attempts > 0 && !this.#budget.isSpent; attempts--) {
      const isWhole = this.#scatterer.scatter(random);
      if (isWhole && this.#finishScattered(random)) return undefined;
      if (!isWhole) this.#noteUnplaced();
      const isTight = !isWhole || this.#setback.problem === "message";
      if (isTight && ++misses === MISSES_BEFORE_PACKING) return this.#pack(random);
    }
    return this.#setback;
  }

  directionOf(word: number): Direction {
    return this.#directions[this.#placing.steps.indexOf(this.draft.steps[word])];
  }

  #noteUnplaced(): void {
    const { starts } = this.draft;
    this.#setback = {
      problem: "room",
      words: [...starts.keys()].filter((w) => starts[w] === UNPLACED),
    };
  }

  /** Fills the grid. If it is not sound, it is wiped again and the faults are returned. */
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
      for (const word of this.draft.wordsAt(start + i * step)) {
        if (!words.includes(word)) words.push(word);
      }
    }
    return words;
  }

  #finishScattered(random: Random): boolean {
    for (let moves = 0; moves < MOVES_PER_TRY && !this.#budget.isSpent; moves++) {
      const faults = this.#fill(random);
      if (faults === "done" || faults.length === 0) return faults === "done";
      for (const fault of faults) {
        const words = this.#wordsIn(fault);
        // A fault with no word in it is in the message, and a word laid across it breaks it up.
        const isMoved = words.length > 0
          ? this.#move(words[random.below(words.length)], random, moves > 0)
          : this.#scatterer.cover(fault.start + fault.step * (fault.length >> 1), random);
        if (this.#budget.isSpent || (!isMoved && this.draft.starts.includes(UNPLACED))) {
          return false;
        }
      }
    }
    return false;
  }

  /** A careful move is repeated until the word makes no fault. Only three tries seek a crossing. */
  #move(word: number, random: Random, isCareful: boolean): boolean {
    const { draft } = this;
    const { checker } = this.#filling;
    const isAtFault = (_: number, i: number) =>
      checker.hasFaultAt(draft, draft.starts[word] + i * draft.steps[word]);
    for (let tries = 1; this.#scatterer.move(word, random, tries <= 3); tries++) {
      if (!isCareful || tries === CAREFUL_TRIES || !draft.words[word].some(isAtFault)) return true;
    }
    return false;
  }

  #pack(random: Random): Setback | undefined {
    const packer = new Packer(this.draft, this.#placing, random);
    const { words } = this.draft;
    while (!this.#budget.isSpent) {
      if (!packer.pack(this.#budget)) {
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

import { sameBytes, toExactText } from "../../../base/bytes.ts";
import { refusal, type WordlinkError } from "../../../base/errors.ts";
import { chunks } from "../../../base/collections.ts";
import { counted } from "../../../text/display.ts";
import { Direction } from "../../direction.ts";
import { type Cell, checkSize } from "../../letter_puzzle.ts";
import { PUZZLE_LEVELS } from "../../level.ts";
import { slotsOf } from "../solve/slots.ts";
import { type Entry, type Incoming, letterOf, rebusAt } from "./incoming.ts";
import {
  AT,
  BLACK,
  characters,
  CHECKED_PARTS,
  checksum,
  CIRCLED,
  GIVEN,
  OUR_MARK,
  type PuzParts,
  sealOf,
  SECTION_HEAD,
  SIGNATURE,
} from "./puz_layout.ts";

/** A black square that the solver of a diagramless puzzle has to find. */
const HIDDEN_BLACK = ":";
const NO_SOLUTION = 2;
/** Some files start with a few lines from the server or the mail that brought them. */
const LONGEST_PREAMBLE = 4096;

const inCharacters = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => characters()[byte]).join("");

const numberAt = (bytes: Uint8Array, at: number): number => bytes[at] | bytes[at + 1] << 8;

const damaged = (how: string): WordlinkError =>
  refusal("bad-puzzle", `This .puz file is damaged: ${how}.`);

/** Where the header starts, or a negative number if this is no `.puz` file. */
export function puzStartIn(bytes: Uint8Array): number {
  return inCharacters(bytes.subarray(0, LONGEST_PREAMBLE)).indexOf(SIGNATURE) - AT.signature;
}

/** Takes a file's parts in turn, and says in which one it ends too soon. */
class Scanner {
  readonly #bytes: Uint8Array;
  #at: number;

  constructor(bytes: Uint8Array, start: number) {
    this.#bytes = bytes;
    this.#at = start;
  }

  take(length: number, part: string): Uint8Array {
    const { length: end } = this.#bytes;
    if (this.#at + length > end) throw damaged(`it is cut short at byte ${end}, in ${part}`);
    return this.#bytes.subarray(this.#at, this.#at += length);
  }

  text(part: string): Uint8Array {
    const end = this.#bytes.indexOf(0, this.#at);
    return this.take(end < 0 ? Infinity : end + 1 - this.#at, part).subarray(0, -1);
  }

  /** Some programs stop after the last clue. */
  notes(): Uint8Array {
    return this.#at < this.#bytes.length ? this.text("the notes") : new Uint8Array();
  }

  /** What follows them, such as a line break, is no part of the puzzle. */
  sections(): Map<string, Uint8Array> {
    const sections = new Map<string, Uint8Array>();
    for (;;) {
      const name = inCharacters(this.#bytes.subarray(this.#at, this.#at + 4));
      if (!/^[A-Z]{4}$/.test(name)) return sections;
      const part = `the section ${name}`;
      const head = this.take(SECTION_HEAD, part);
      const data = this.take(numberAt(head, 4) + 1, part).subarray(0, -1);
      if (![0, checksum([data])].includes(numberAt(head, 6))) {
        throw damaged(`the checksum of ${part} is wrong`);
      }
      sections.set(name, data);
    }
  }
}

function partsFrom(scanner: Scanner): PuzParts {
  const header = scanner.take(AT.end, "the header");
  const [width, height] = header.subarray(AT.width);
  const count = numberAt(header, AT.clueCount);
  const sum = checksum([header.subarray(AT.width)]);
  if (![0, sum].includes(numberAt(header, AT.sizeChecksum))) {
    throw damaged("the checksum of the header is wrong");
  }
  checkSize(width, height);
  return {
    header,
    solution: scanner.take(width * height, "the solution"),
    progress: scanner.take(width * height, "the solver's squares"),
    headings: ["the title", "the author", "the copyright"].map((part) => scanner.text(part)),
    clues: Array.from({ length: count }, (_, i) => scanner.text(`clue ${i + 1} of ${count}`)),
    notes: scanner.notes(),
  };
}

function checkSeal(parts: PuzParts): void {
  const found = parts.header.subarray(0, AT.version);
  // Some programs write no checksums, and before version 1.3 they left out the notes.
  if (numberAt(found, AT.checksum) === 0 && numberAt(found, AT.sizeChecksum) === 0) return;
  const seals = [parts, { ...parts, notes: new Uint8Array() }].map(sealOf);
  if (seals.some((seal) => sameBytes(seal, found))) return;
  const wrong = CHECKED_PARTS.find((_, i) =>
    seals.every((seal) =>
      [i, i + CHECKED_PARTS.length].some((half) =>
        seal[AT.maskedChecksums + half] !== found[AT.maskedChecksums + half]
      )
    )
  );
  throw damaged(`the checksum of the ${wrong ?? "whole file"} is wrong`);
}

function checkUnlocked(header: Uint8Array): void {
  const lock = numberAt(header, AT.lock);
  if (lock === 0) return;
  const said = lock === NO_SOLUTION
    ? "This .puz file has no solution in it."
    : "The solution of this .puz file is scrambled. Unlock it with its key in Across Lite, and save it again.";
  throw refusal("bad-puzzle", said);
}

/** What our own files say in their spare bytes. */
function ownDetails(header: Uint8Array): Incoming["own"] {
  const spare = inCharacters(header.subarray(AT.spare, AT.width));
  if (!spare.startsWith(OUR_MARK)) return undefined;
  const [density, initial] = spare.slice(OUR_MARK.length);
  return { isDense: density === "D", level: PUZZLE_LEVELS.find((level) => level[0] === initial) };
}

/** Takes off the lengths that we put after the clue of an answer in several parts. */
function clueOf(text: string, isOurs: boolean): Omit<Entry, "slot"> {
  const added = isOurs && / \((\d+(?:[,-]\d+)+)\)$/.exec(text);
  return added ? { clue: text.slice(0, added.index), lengths: added[1] } : { clue: text };
}

export function readPuz(bytes: Uint8Array): Incoming {
  const start = puzStartIn(bytes);
  if (start < 0) throw damaged('its header lacks the mark "ACROSS&DOWN"');
  const scanner = new Scanner(bytes, start);
  const parts = partsFrom(scanner);
  const { header, solution } = parts;
  checkSeal(parts);
  checkUnlocked(header);
  const sections = scanner.sections();
  const width = header[AT.width];
  const cellAt = (i: number): Cell => ({ row: Math.floor(i / width), column: i % width });
  const rebus = sections.get("GRBS")?.findIndex((key) => key > 0) ?? -1;
  if (rebus >= 0) throw rebusAt(cellAt(rebus));

  const squares = [...inCharacters(solution)];
  const letters = squares.map((square, i) =>
    square === BLACK || square === HIDDEN_BLACK ? "" : letterOf(square, cellAt(i))
  );
  const grid = chunks(letters, width);
  const slots = slotsOf(grid, Direction.E);
  if (slots.length !== parts.clues.length) {
    const clues = counted(parts.clues.length, "clue");
    throw damaged(`it has ${clues}, but its grid has ${counted(slots.length, "word")}`);
  }
  // Programs also put UTF-8 in version 1, and hardly any text in Latin-1 would pass for that.
  const textOf = (text: Uint8Array): string => toExactText(text) ?? inCharacters(text);
  const [title, author, copyright] = parts.headings.map(textOf);
  const flagged = (bit: number): Cell[] =>
    [...sections.get("GEXT") ?? []].flatMap((flags, i) => flags & bit ? cellAt(i) : []);
  const own = ownDetails(header);
  return {
    ...{ title, author, copyright, grid, own },
    notes: textOf(parts.notes),
    entries: slots.map((slot, i) => ({ slot, ...clueOf(textOf(parts.clues[i]), !!own) })),
    // In anyone else's file, these are what a solver had revealed.
    given: own ? flagged(GIVEN) : [],
    lost: [
      ...flagged(CIRCLED).length > 0 ? [counted(flagged(CIRCLED).length, "circle")] : [],
      ...squares.includes(HIDDEN_BLACK) ? ["the hiding of its black squares"] : [],
    ],
  };
}

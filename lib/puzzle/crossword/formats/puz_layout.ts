/**
 * What the reader and the writer of Across Lite's `.puz` share.
 *
 * A file is a header, the solution and the solver's squares at a byte each, texts that end in a zero
 * byte, and then any named sections. Numbers are of two bytes, with the low one first.
 *
 * @module
 */
import { once } from "../../../base/caching.ts";

export const SIGNATURE = "ACROSS&DOWN\0";

/** Where the parts of the header are. */
export const AT = {
  checksum: 0x00,
  signature: 0x02,
  sizeChecksum: 0x0e,
  maskedChecksums: 0x10,
  version: 0x18,
  /** Twelve bytes that other programs pass over. */
  spare: 0x20,
  width: 0x2c,
  height: 0x2d,
  clueCount: 0x2e,
  kind: 0x30,
  lock: 0x32,
  end: 0x34,
} as const;

/** Starts the spare bytes of our files, with their version. Then come `D` if dense, and the level's initial. */
export const OUR_MARK = "wordlink1";

export const BLACK = ".";
export const EMPTY = "-";
/** Bits of a square's byte in the section `GEXT`. */
export const GIVEN = 0x40;
export const CIRCLED = 0x80;
/** A section's name, length and checksum. */
export const SECTION_HEAD = 8;

/** The character of each byte before version 2. That is Latin-1 in name, and Windows-1252 in use. */
export const characters: () => string = once(() =>
  new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte))
);

/** What the checksums cover. No text has its zero byte. */
export interface PuzParts {
  header: Uint8Array;
  solution: Uint8Array;
  progress: Uint8Array;
  /** The title, the author and the copyright. */
  headings: Uint8Array[];
  clues: Uint8Array[];
  notes: Uint8Array;
}

export function checksum(parts: readonly Iterable<number>[]): number {
  let sum = 0;
  for (const part of parts) {
    for (const byte of part) sum = ((sum >> 1 | (sum & 1) << 15) + byte) & 0xffff;
  }
  return sum;
}

/** What each of the four masked checksums covers, in their order. */
export const CHECKED_PARTS = ["header", "solution", "solver's squares", "title and clues"] as const;
const MASK = "ICHEATED";

/** The header's first bytes, up to its version, as they should be. */
export function sealOf(parts: PuzParts): Uint8Array {
  const { header, solution, progress, headings, clues, notes } = parts;
  const ended = (text: Uint8Array): Iterable<number>[] => text.length > 0 ? [text, [0]] : [];
  const covered = [
    [header.subarray(AT.width, AT.end)],
    [solution],
    [progress],
    [...headings.flatMap(ended), ...clues, ...ended(notes)],
  ];
  const sums = covered.map(checksum);
  const seal = new Uint8Array(AT.version);
  const view = new DataView(seal.buffer);
  view.setUint16(AT.checksum, checksum(covered.flat()), true);
  seal.set(Array.from(SIGNATURE, (letter) => letter.charCodeAt(0)), AT.signature);
  view.setUint16(AT.sizeChecksum, sums[0], true);
  const halves = [...sums.map((sum) => sum & 0xff), ...sums.map((sum) => sum >> 8)];
  seal.set(halves.map((half, i) => half ^ MASK.charCodeAt(i)), AT.maskedChecksums);
  return seal;
}

/**
 * How cards are kept. Each answer is a record of its own, under a key that no other tab will choose,
 * and no record is ever changed. So an answer costs the same however many there are, and tabs cannot
 * overwrite each other. Now and then the answers are bound into one record, to open faster.
 */
import { freshSeed } from "wordlink";
import { RECORD_VERSION, type Saved, type ValueOf } from "../storage/records.ts";

export type Piece = Saved<ValueOf<"cards">>;

export const PREFIX = "cards/";
/** About the most characters in a piece, so that the page reads one without a stutter. */
const PIECE_LENGTH = 2 ** 20;

export const isLoose = (key: string): boolean => key.endsWith("-answer");

/** The keys sort by time, since `Cards` reads lines fastest in the order of their writing. */
export function piecesOf(lines: string, form: "answer" | "bound"): Piece[] {
  const savedAt = Date.now();
  const name = `${PREFIX}${savedAt}-${freshSeed()}${freshSeed()}`;
  const pieces: Piece[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    end = lines.indexOf("\n", start + PIECE_LENGTH) + 1 || lines.length;
    const key = `${name}-${String(pieces.length).padStart(3, "0")}-${form}`;
    pieces.push({
      key,
      version: RECORD_VERSION,
      savedAt,
      value: { lines: lines.slice(start, end) },
    });
  }
  return pieces;
}

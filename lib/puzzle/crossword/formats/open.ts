import { bytesIn, toBytes, toText } from "../../../base/bytes.ts";
import { refusal } from "../../../base/errors.ts";
import { MAX_CROSSWORD_FILE_BYTES } from "../../../base/limits.ts";
import { opened, type OpenedCrossword } from "./incoming.ts";
import { puzStartIn, readPuz } from "./puz_reader.ts";

/** An ipuz file has this address in its `version` and its `kind`. In a clue, it would not start the text. */
const IPUZ = /^\s*ipuz\s*\(\s*{|"(version|kind)"\s*:\s*(\[\s*)?"https?:\\?\/\\?\/ipuz\.org/;

function formatOf(bytes: Uint8Array, name: string): string | undefined {
  if (puzStartIn(bytes) >= 0) return "puz";
  // Without its zero bytes, the ASCII in UTF-16 is found too.
  const start = toText(bytes.subarray(0, MAX_CROSSWORD_FILE_BYTES)).replaceAll("\0", "");
  return IPUZ.test(start) ? "ipuz" : /\.(i?puz)$/i.exec(name)?.[1].toLowerCase();
}

/**
 * The crossword in a `.puz` or ipuz file, or undefined if it is some other file. One whose `name`
 * ends in `.puz` or `.ipuz` must be a crossword.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { crosswordIn, makeCrossword, renderPuz } from "wordlink";
 *
 * const made = makeCrossword(["cat", "cow"]);
 * const { puzzle, byline } = (await crosswordIn(renderPuz(made, { byline: "Year 3" })))!;
 * assert.deepEqual([puzzle.grid, byline], [made.grid, "Year 3"]);
 * ```
 *
 * @throws {WordlinkError} If it is damaged or locked, or has what a `Crossword` cannot do without, such as a rebus.
 */
export async function crosswordIn(
  file: Uint8Array | ArrayBuffer | string,
  name: string = "",
): Promise<OpenedCrossword | undefined> {
  const bytes = typeof file === "string" ? toBytes(file) : bytesIn(file, "a file's bytes or text");
  const format = formatOf(bytes, name);
  if (!format) return undefined;
  if (bytes.length > MAX_CROSSWORD_FILE_BYTES) {
    throw refusal("over-limit", "This file is over the limit of 8 MiB for a crossword.");
  }
  if (format === "puz") return opened(readPuz(bytes));
  const { decodeText } = await import("../../../wordlist/read/encoding.ts");
  const { readIpuz } = await import("./ipuz_reader.ts");
  return opened(readIpuz(await decodeText(bytes, "This")));
}

import { refusal } from "../../base/errors.ts";
import { quote } from "../../text/display.ts";
import { hasLetterOrDigit, matchKey } from "../../text/letters.ts";
import { LINE_BREAK } from "../../text/line_break.ts";
import { type Bag, BLANK_SIGNS, type Tile, type TileSet, USUAL_BLANKS } from "./tile_set.ts";

const MAX_TILE_COUNT = 1000;

function cellsOf(line: string): string[] {
  return line.replace(/(\d) ?[×x*] ?(?=\d)/, "$1 ").split(/[\s,;:=]+/)
    .map((cell) => cell.replace(/^["[]|["\]]$/g, "")).filter(Boolean);
}

/** If the line is a header, the places of the tile, the value and any count. */
function columnsOf(line: string): number[] | undefined {
  const names = cellsOf(line.toLowerCase());
  const find = (pattern: RegExp): number => names.findIndex((name) => pattern.test(name));
  const tile = find(/^(tile|letter)s?$/);
  if (tile < 0 || /\d/.test(line)) return undefined;
  const count = find(/^(count|number|quantity|amount|freq)/);
  const named = find(/^(value|point|score)/);
  const value = named >= 0 ? named : [0, 1, 2].find((i) => i !== tile && i !== count)!;
  return [tile, value, count < 0 && names.length <= 2 ? 2 : count];
}

/**
 * Reads a tile file: on each line a tile, its value and perhaps its count. A line such as `? 0 4`
 * gives the number of blanks, which is otherwise two.
 *
 * @throws {WordlinkError} Naming the first line that is wrong.
 */
export function parseBag(text: string, { name = "tiles" }: { name?: string } = {}): Bag {
  const tiles = new Map<string, Tile>();
  let blanks = USUAL_BLANKS;

  let hasCounts: boolean | undefined;
  const lines = text.split(LINE_BREAK).map((line) => line.replace(/#.*/, "").trim());
  // Anything above a header is a title.
  const firstTile = lines.findIndex((line) =>
    /^(\S+ \d+|\d+ \d+ \S+)( \S+)?$/.test(cellsOf(line).join(" "))
  );
  const header = lines.findLastIndex((line, i) =>
    (firstTile < 0 || i < firstTile) && columnsOf(line)
  );
  const columns = header < 0 ? undefined : columnsOf(lines[header]);
  lines.forEach((line, i) => {
    const fail = (problem: string) => refusal("bad-tiles", `${name}:${i + 1}: ${problem}`);
    const cells = cellsOf(line);
    if (i <= header || cells.length === 0) return;
    const [tile = "", ...numbers] = columns?.flatMap((column) => cells[column] ?? []) ?? cells;
    const letters = matchKey(tile);
    const [value, count] = numbers.map(Number);
    const isBlank = value === 0 &&
      (BLANK_SIGNS.includes(tile) || (/^blanks?$/.test(letters) && count !== undefined));
    if (!/^\d+( \d+)?$/.test(numbers.join(" ")) || !(isBlank || hasLetterOrDigit(letters))) {
      throw fail(`${quote(line)} is not a tile and its value. Write one a line, like "q 10".`);
    }
    if (count > MAX_TILE_COUNT) throw fail(`a count is at most ${MAX_TILE_COUNT}, not ${count}.`);
    if (isBlank) return void (blanks = count ?? blanks);
    if (tiles.has(letters)) throw fail(`the tile ${quote(letters)} is listed twice. Remove one.`);
    if ((hasCounts ??= count !== undefined) !== (count !== undefined)) {
      throw fail(`only some tiles have a count. Give one to all, like "q 10 1", or to none.`);
    }
    tiles.set(letters, hasCounts ? { letters, value, count } : { letters, value });
  });
  if (tiles.size === 0) {
    throw refusal("bad-tiles", `${name}: there are no tiles. Write one a line, like "q 10".`);
  }
  const { compare } = new Intl.Collator("en");
  return { tiles: [...tiles.values()].sort((a, b) => compare(a.letters, b.letters)), blanks };
}

/**
 * Reads the tiles of a tile file: a tile and its value on each line, and `#` comments.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseTileSet } from "wordlink";
 *
 * assert.deepEqual(parseTileSet("IJ 4\nA 1"), [
 *   { letters: "a", value: 1 },
 *   { letters: "ij", value: 4 },
 * ]);
 * ```
 *
 * @throws {WordlinkError} Naming the first line that is wrong.
 */
export function parseTileSet(text: string, options: { name?: string } = {}): TileSet {
  return parseBag(text, options).tiles;
}

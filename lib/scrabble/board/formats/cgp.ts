import { chunks } from "../../../base/collections.ts";
import { refusal } from "../../../base/errors.ts";
import { MAX_LINE_BYTES } from "../../../base/limits.ts";
import { counted, quote } from "../../../text/display.ts";
import { type Board, checked } from "../board.ts";
import { squaresOf, wrongSize } from "../layout.ts";
import { EMPTY, notationOf } from "../notation.ts";
import { type BoardPosition, positionOf } from "../position.ts";
import type { BoardReadOptions, BoardRules } from "../rules.ts";
import { chooseRules } from "./stated_rules.ts";

const LONG_SIGN = /^(\[[^[\]]*\]|[^])/u;
/** `ld german;`, or `-ld german` as MAGPIE writes it. */
const RULE_OPTION = /[\s;]-?(ld|bdn|bb|etl|lex|var)\s+([^\s;]+)/gi;

/**
 * Reads a position in one line of CGP: the rows, the racks, the scores and the scoreless turns.
 * Only the rows are needed, and of the options at the end only those for rules are read.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { parseCgp, writeCgp } from "wordlink";
 *
 * const cgp = "15/15/15/15/15/15/15/3CRAAlED5/15/15/15/15/15/15/15 DEENOSW/ 0/74 0";
 * assert.equal(parseCgp(cgp).rack, "DEENOSW");
 * assert.equal(writeCgp(parseCgp(`${cgp} lex NWL23;`)), cgp);
 * ```
 *
 * @throws {WordlinkError} With the cause.
 */
export function parseCgp(
  text: string,
  options: BoardReadOptions = {},
): BoardPosition {
  return positionOf(checked(uncheckedCgp(text, options)));
}

/** What a line says, even if no game can reach it. */
export function uncheckedCgp(text: string, options: BoardReadOptions): Board {
  if (text.length > MAX_LINE_BYTES) throw refusal("over-limit", "A line of CGP is at most 64 KiB.");
  const line = text.normalize().trim().replace(/^["']?(?:cgp\s+)?/i, "").replace(/["']$/, "");
  const stated = Array.from(
    line.matchAll(RULE_OPTION),
    ([, name, value]) => [name.toLowerCase(), value],
  );
  const rules = chooseRules(Object.fromEntries(stated), options);
  const notation = notationOf(rules);
  const [rows, racks = "", scores = "", scoreless = ""] = line.split(/\s+/, 4);
  const [rack, otherRack = "", ...surplus] = racks.split("/");
  if (surplus.length > 0 || /^-?\d+\/-?\d+$/.test(racks)) {
    throw refusal("bad-position", `${quote(racks)} is not a pair of racks, such as "AEINRST/".`);
  }
  const [, own = 0, other = 0] = /^(-?\d{1,9})\/(-?\d{1,9})$/.exec(scores) ?? [];
  return {
    rules,
    cells: cellsIn(rows, rules),
    rack: notation.readRack(rack),
    otherRack: notation.readRack(otherRack),
    scores: [Number(own), Number(other)],
    scorelessTurns: /^\d{1,9}$/.test(scoreless) ? Number(scoreless) : 0,
  };
}

function cellsIn(text: string, rules: BoardRules): Int16Array {
  const { width, height, count } = squaresOf(rules);
  const notation = notationOf(rules);
  const cells = new Int16Array(count).fill(EMPTY);
  const rows = text.split("/");
  if (rows.length !== height) {
    throw wrongSize(`The position has ${counted(rows.length, "row")}`, height);
  }
  rows.forEach((signs, row) => {
    let column = 0;
    for (let at = 0, gap = 0; at < signs.length;) {
      const digit = signs.charCodeAt(at) - 0x30;
      if (digit >= 0 && digit <= 9) {
        column += gap * 9 + digit;
        gap = gap * 10 + digit;
        at++;
        continue;
      }
      const sign = signs[at] === "[" || signs.charCodeAt(at) > 0x7f
        ? LONG_SIGN.exec(signs.slice(at))![0]
        : signs[at];
      if (column++ < width) cells[row * width + column - 1] = notation.code(sign);
      at += sign.length;
      gap = 0;
    }
    if (column !== width) throw wrongSize(`Row ${row + 1} has ${counted(column, "square")}`, width);
  });
  return cells;
}

/** The position as a line of CGP. */
export function writeCgp(position: BoardPosition): string {
  const { rules, cells, rack, otherRack, scores, scorelessTurns } = position.board;
  const notation = notationOf(rules);
  const rows = chunks([...cells], squaresOf(rules).width).map((row) =>
    row.map((code) => notation.signs[code] ?? " ").join("").replace(/ +/g, (gap) => `${gap.length}`)
  );
  const racks = `${notation.writeRack(rack)}/${notation.writeRack(otherRack)}`;
  const stated = Object.entries(rules.stated ?? {})
    .map(([name, value]) => ` ${name} ${value.replace(/\s/g, "")};`);
  return `${rows.join("/")} ${racks} ${scores.join("/")} ${scorelessTurns}${stated.join("")}`;
}

import { LF, toBytes, toText } from "../../../base/bytes.ts";
import { mapped } from "../../../base/collections.ts";
import { refusal, type WordlinkError } from "../../../base/errors.ts";
import { MAX_JSON_DEPTH } from "../../../base/limits.ts";
import { worded, type Wording } from "../../../base/wording.ts";
import { trimPadding } from "../../../text/letters.ts";
import { LINE_BREAK } from "../../../text/line_break.ts";
import { lineEnd } from "../lines.ts";

/** Lines that come along when JSON is copied from a page or a program. */
const WRAPPING = /^[ \t]*(```|\/\/|#).*/gm;
/** JSON is parsed about this many bytes at a time, so that a long file is never all in objects. */
const SLICE = 64 * 1024;

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN_ARRAY = 0x5b;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** Whether a file that starts this way means to be JSON, as `[sic]` does not. */
export function looksLikeJson(utf8: Uint8Array): boolean {
  const opening =
    trimPadding(toText(utf8.subarray(0, 4096)).replace(WRAPPING, "")).split(LINE_BREAK)[0];
  return /^(\[\s*(["'[\]{]|\d+\s*,|$)|{\s*(["'}]|$))/.test(opening);
}

/** Some members of a long array or object. If `inner` is given, it is one member, and that its value. */
interface Piece {
  start: number;
  end: number;
  inner?: Cuts;
}

/** Where a long array or object can be cut. */
interface Cuts {
  start: number;
  end: number;
  pieces: Piece[];
}

/** An array or an object that is still open. */
interface Level {
  start: number;
  pieceStart: number;
  memberStart: number;
  pieces?: Piece[];
  inner?: Cuts;
}

/** Ends a member at a comma or a closing bracket, and cuts there if the piece is long enough. */
function endMember(level: Level, at: number, isLast: boolean): void {
  const { pieceStart, memberStart, inner } = level;
  level.memberStart = at + 1;
  if (!inner && at - pieceStart < SLICE && !(isLast && level.pieces)) return;
  const pieces = level.pieces ??= [];
  if (inner && memberStart > pieceStart) pieces.push({ start: pieceStart, end: memberStart - 1 });
  pieces.push({ start: inner ? memberStart : pieceStart, end: at, inner });
  level.pieceStart = at + 1;
  level.inner = undefined;
}

/** One pass over the brackets. It refuses deep nesting, and leaves all other faults to `JSON.parse`. */
function findCuts(bytes: Uint8Array): { rootCount: number; root?: Cuts; isClosed: boolean } {
  const levels = Array.from(
    { length: MAX_JSON_DEPTH + 1 },
    (): Level => ({ start: 0, pieceStart: 0, memberStart: 0 }),
  );
  let depth = 0;
  let rootCount = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      while (++at < bytes.length && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      if (depth === 0) rootCount++;
      if (++depth > MAX_JSON_DEPTH) {
        throw refusal(
          "over-limit",
          `The JSON is nested over the limit of ${MAX_JSON_DEPTH} levels.`,
        );
      }
      const level = levels[depth];
      level.start = at;
      level.pieceStart = level.memberStart = at + 1;
      level.pieces = undefined;
    } else if (depth > 0 && byte === COMMA) endMember(levels[depth], at, false);
    else if (depth > 0 && (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT)) {
      endMember(levels[depth], at, true);
      const { start, pieces } = levels[depth--];
      if (pieces) levels[depth].inner = { start, end: at + 1, pieces };
    }
  }
  return { rootCount, root: levels[0].inner, isClosed: depth === 0 };
}

/** Some members of an array or an object. */
export interface Members {
  /** Their text, without brackets, if it is at hand. */
  bytes?: Uint8Array;
  /** Makes an array or an object of just these. */
  parse(): object;
}

/** An array or an object that is parsed a piece at a time, each time that it is read. */
export class LongValue {
  readonly isArray: boolean;
  readonly pieces: () => Iterable<Members>;

  constructor(isArray: boolean, pieces: () => Iterable<Members>) {
    this.isArray = isArray;
    this.pieces = pieces;
  }
}

/** Parses JSON or JSON Lines. `advice` follows the message for a fault. */
export class JsonText {
  readonly #bytes: Uint8Array;
  readonly #advice: Wording;

  constructor(utf8: Uint8Array, advice: Wording = ["Mend it."]) {
    const mayBeWrapped = utf8.length < 16 * SLICE ||
      toText(utf8.subarray(0, 4096)).search(WRAPPING) >= 0;
    this.#bytes = mayBeWrapped
      ? toBytes(trimPadding(`.${toText(utf8).replace(WRAPPING, "")}`).slice(1))
      : utf8;
    this.#advice = advice;
  }

  /** The one value, or an array of the value on each line. Long ones are `LongValue`s. */
  lazily(): unknown {
    const { rootCount, root, isClosed } = findCuts(this.#bytes);
    const { length } = this.#bytes;
    const lines = () => mapped(this.#lines(), (value) => ({ parse: () => [value] }));
    if (rootCount > 1) return new LongValue(true, lines);
    if (!isClosed && length > 16 * SLICE) throw this.#fault();
    if (!root) return this.#parse(this.#text(0, length), 0);
    this.#parse(`${this.#text(0, root.start)}[]${this.#text(root.end, length)}`, 0);
    return this.#longValue(root);
  }

  /** The one value, or the value on each line, parsed whole. */
  values(): unknown[] {
    if (findCuts(this.#bytes).rootCount > 1) return [...this.#lines()];
    return [this.#parse(toText(this.#bytes), 0)];
  }

  *#lines(): Generator<unknown> {
    for (let at = 0; at < this.#bytes.length;) {
      const start = at;
      const text = this.#text(start, at = lineEnd(this.#bytes, at)).trim();
      if (text !== "") yield this.#parse(text, start);
    }
  }

  #longValue(cuts: Cuts): LongValue {
    const membersOf = (piece: Piece): Members => ({
      bytes: piece.inner ? undefined : this.#bytes.subarray(piece.start, piece.end),
      parse: () => this.#parsePiece(piece, cuts),
    });
    return new LongValue(
      this.#bytes[cuts.start] === OPEN_ARRAY,
      () => cuts.pieces.map(membersOf),
    );
  }

  #parsePiece({ start, end, inner }: Piece, whole: Cuts): object {
    const members = inner
      ? `${this.#text(start, inner.start)}[]${this.#text(inner.end, end)}`
      : this.#text(start, end);
    if (whole.pieces.length > 1 && members.trim() === "") throw this.#fault(start);
    const open = this.#text(whole.start, whole.start + 1);
    const close = this.#text(whole.end - 1, whole.end);
    const piece = this.#parse(open + members + close, start) as object;
    if (!inner) return piece;
    return Object.defineProperty(piece, Object.keys(piece)[0], { value: this.#longValue(inner) });
  }

  #text(start: number, end: number): string {
    return toText(this.#bytes.subarray(start, end));
  }

  #parse(text: string, offset: number): unknown {
    try {
      return JSON.parse(text);
    } catch (error) {
      const line = Number(/line (\d+)/.exec(String(error))?.[1]);
      throw line || offset > 0 ? this.#fault(offset, line || 1) : this.#fault();
    }
  }

  /** The error for a fault on some line of the text that starts at an offset. */
  #fault(offset?: number, line = 1): WordlinkError {
    for (let at = 0; at < (offset ?? 0); at++) if (this.#bytes[at] === LF) line++;
    const place = offset === undefined ? "" : ` at line ${line}`;
    return refusal("bad-list", worded`The JSON is not valid${place}. ${this.#advice}`);
  }
}

export function isJsonArray(value: unknown): boolean {
  return value instanceof LongValue ? value.isArray : Array.isArray(value);
}

export function isJsonObject(value: unknown): boolean {
  return typeof value === "object" && value !== null && !isJsonArray(value);
}

export function piecesOf(value: unknown): Iterable<Members> {
  return value instanceof LongValue ? value.pieces() : [{ parse: () => value as object }];
}

export function* itemsIn(array: unknown): Generator<unknown> {
  for (const piece of piecesOf(array)) yield* piece.parse() as unknown[];
}

export function* fieldsIn(object: unknown): Generator<[string, unknown]> {
  for (const piece of piecesOf(object)) yield* Object.entries(piece.parse());
}

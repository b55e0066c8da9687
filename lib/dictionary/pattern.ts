import { refusal } from "../base/errors.ts";
import { quote } from "../text/display.ts";
import type { Speller } from "../text/speller.ts";

const STAR = -1;
const ANY_LETTER = -2;

interface LetterClass {
  ranges: [low: number, high: number][];
  negated: boolean;
}

/** A letter code, a wildcard or a class. */
type Token = number | LetterClass;

export function isPattern(query: string): boolean {
  return /[?*[]/.test(query);
}

/** `?` is one letter, `*` any letters, `[aeiou]` or `[a-f]` one of a set, `[^aeiou]` one outside it. */
export class Pattern {
  /** The letters that every match has. */
  readonly literals: number[];
  readonly minLength: number;
  readonly maxLength: number;
  readonly #tokens: Token[] = [];

  constructor(source: string, speller: Speller) {
    for (const [part] of source.matchAll(/\*+|\?|\[[^\]]*\]?|[^*?[]+/g)) {
      if (part[0] === "*") this.#tokens.push(STAR);
      else if (part === "?") this.#tokens.push(ANY_LETTER);
      else if (part[0] === "[") this.#tokens.push(parseClass(part, source, speller));
      else for (const code of speller.codesOf(part)) this.#tokens.push(code);
    }
    this.literals = this.#tokens.filter((t): t is number => typeof t === "number" && t >= 0);
    this.minLength = this.#tokens.filter((token) => token !== STAR).length;
    this.maxLength = this.#tokens.includes(STAR) ? Infinity : this.minLength;
  }

  /** Only the last `*` is ever retried, so no pattern takes exponential time. */
  matches(letters: Int32Array, length: number): boolean {
    if (length < this.minLength || length > this.maxLength) return false;
    const tokens = this.#tokens;
    let token = 0;
    let afterStar = -1;
    let starEnd = 0;
    for (let at = 0; at < length;) {
      if (token < tokens.length && tokens[token] === STAR) {
        afterStar = ++token;
        starEnd = at;
      } else if (token < tokens.length && accepts(tokens[token], letters[at])) {
        token++;
        at++;
      } else if (afterStar < 0) return false;
      else {
        token = afterStar;
        at = ++starEnd;
      }
    }
    return token === tokens.length || (token === tokens.length - 1 && tokens[token] === STAR);
  }
}

function accepts(token: Token, letter: number): boolean {
  if (typeof token === "number") return token === letter || token === ANY_LETTER;
  return token.ranges.some(([low, high]) => letter >= low && letter <= high) !== token.negated;
}

function parseClass(part: string, source: string, speller: Speller): LetterClass {
  const negated = part[1] === "^";
  const codes = speller.codesOf(part.slice(negated ? 2 : 1, -1));
  if (!part.endsWith("]") || codes.length === 0) {
    throw refusal(
      "bad-pattern",
      `The pattern ${quote(source)} has an empty or unclosed "[". Write a set like [aeiou].`,
    );
  }
  const ranges = new Map<string, [number, number]>();
  for (let i = 0; i < codes.length; i++) {
    const isRange = codes[i + 1] === 0x2d && i + 2 < codes.length;
    const range: [number, number] = [codes[i], isRange ? codes[i += 2] : codes[i]];
    ranges.set(range.join(), range);
  }
  return { ranges: [...ranges.values()], negated };
}

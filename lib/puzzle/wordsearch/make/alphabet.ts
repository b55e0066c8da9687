import { FIRST_LETTER } from "./draft_grid.ts";

/** Numbers the letters of a grid, in the order in which they are met. */
export class Alphabet {
  /** The letter for each number. */
  readonly letters: string[] = new Array(FIRST_LETTER).fill("");
  /** Most letters are ASCII, and an array finds those several times as fast as a map. */
  readonly #asciiNumbers = new Array<number>(0x80).fill(0);
  readonly #otherNumbers = new Map<string, number>();

  encode(letters: readonly string[]): number[] {
    const coded: number[] = [];
    for (const letter of letters) coded.push(this.#numberOf(letter));
    return coded;
  }

  #numberOf(letter: string): number {
    const code = letter.charCodeAt(0);
    if (code < 0x80 && letter.length === 1) {
      return this.#asciiNumbers[code] ||= this.letters.push(letter) - 1;
    }
    if (!this.#otherNumbers.has(letter)) {
      this.#otherNumbers.set(letter, this.letters.push(letter) - 1);
    }
    return this.#otherNumbers.get(letter)!;
  }
}

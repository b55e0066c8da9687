import bidiFactory, { type Bidi } from "bidi-js";
import type { Font } from "fontkit";
import type PDFDocument from "pdfkit";
import { memoize, once } from "../../../base/caching.ts";
import { lettersOf } from "../../../text/letters.ts";
import { type Measure, round } from "../marks.ts";
import { type Fonts, withoutInvisible } from "./fonts.ts";

/** Some glyphs of one font. Lengths are in thousandths of an em. */
export interface Piece {
  font: EmbeddedFont;
  /** For a `TJ` array: the glyphs, and the kerning between them. */
  shown: string;
  width: number;
  /** How far it stands above the baseline, as a vowel point may. */
  rise: number;
}

/** PDFKit's private class. Its own way to draw text is too slow for a book of grids. */
export interface EmbeddedFont {
  id: string;
  ref(): unknown;
  encode(text: string, direction: string): [
    glyphs: string[],
    positions: { xAdvance: number; xOffset: number; yOffset: number; advanceWidth: number }[],
  ];
}

/** Each letter of a word to find should look as it does in the grid. */
const NO_LIGATURES = { liga: false, clig: false };

/** Turns text into glyphs. It shapes each word once, since a book repeats most of them. */
export class Shaper {
  readonly #fonts: Fonts;
  readonly #embedded: (font: Font) => EmbeddedFont;
  /** Shaped words, in a map for each weight and direction. */
  readonly #words = Array.from({ length: 4 }, () => new Map<string, Piece[]>());
  readonly #widths = [new Map<string, number>(), new Map<string, number>()];

  constructor(document: PDFDocument, fonts: Fonts) {
    this.#fonts = fonts;
    this.#embedded = memoize((font: Font): EmbeddedFont => {
      // PDFKit passes fontkit only `features`, so the direction travels in that argument.
      // fontkit would otherwise guess it from the script, and reverse Arabic digits.
      const layout = font.layout.bind(font);
      font.layout = (text, direction: unknown) =>
        layout(text, { ...NO_LIGATURES }, undefined, undefined, direction as "ltr" | "rtl");
      return document.font(font)._font;
    });
  }

  readonly measure: Measure = (text, { size, isBold = false }) => {
    const known = this.#widths[Number(isBold)];
    let width = known.get(text);
    if (width === undefined) {
      width = widthOf(this.line(text, isBold, false));
      // Long lines seldom recur, and their words are cached anyway.
      if (text.length < 30) known.set(text, width);
    }
    return width * size / 1000;
  };

  /** The pieces of a line, from left to right. */
  line(text: string, isBold: boolean, isRightToLeft: boolean): Piece[] {
    return visualStretches(text, isRightToLeft).flatMap((stretch) => {
      const words = stretch.text.replaceAll("\u00a0", " ").split(/( )/).filter(Boolean);
      if (stretch.isRightToLeft) words.reverse();
      return words.flatMap((word) => this.word(word, isBold, stretch.isRightToLeft));
    });
  }

  word(word: string, isBold: boolean, isRightToLeft = false): Piece[] {
    const known = this.#words[2 * Number(isBold) + Number(isRightToLeft)];
    let pieces = known.get(word);
    if (!pieces) known.set(word, pieces = this.#shape(word, isBold, isRightToLeft));
    return pieces;
  }

  #shape(word: string, isBold: boolean, isRightToLeft: boolean): Piece[] {
    const parts: { font: Font; text: string }[] = [];
    for (const letter of lettersOf(word.normalize("NFC"))) {
      if (withoutInvisible(letter) === "") continue;
      const font = this.#fonts.fontFor(letter, isBold, word);
      if (parts.at(-1)?.font === font) parts.at(-1)!.text += letter;
      else parts.push({ font, text: letter });
    }
    if (isRightToLeft) parts.reverse();
    return parts.flatMap(({ font, text }) =>
      this.#fonts.shaping(font, text, () => piecesOf(this.#embedded(font), text, isRightToLeft))
    );
  }
}

export const widthOf = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, { width }) => sum + width, 0);

function piecesOf(font: EmbeddedFont, text: string, isRightToLeft: boolean): Piece[] {
  const [glyphs, positions] = font.encode(text, isRightToLeft ? "rtl" : "ltr");
  const pieces: Piece[] = [];
  const move = (by: number): string => Math.abs(by) < 0.005 ? "" : ` ${round(-by)} `;
  glyphs.forEach((glyph, i) => {
    const { xAdvance, xOffset, yOffset, advanceWidth } = positions[i];
    if (!Number.isFinite(xAdvance + xOffset + yOffset)) throw new Error("A glyph has no place.");
    if (pieces.at(-1)?.rise !== yOffset) pieces.push({ font, shown: "", width: 0, rise: yOffset });
    const piece = pieces.at(-1)!;
    piece.shown += `${move(xOffset)}<${glyph}>${move(xAdvance - advanceWidth - xOffset)}`;
    piece.width += xAdvance;
  });
  return pieces;
}

/** Text that is all written in one direction. */
interface Stretch {
  text: string;
  isRightToLeft: boolean;
}

// Its declarations are those of an ES module, and Deno loads its CommonJS build.
const bidi = once(bidiFactory as unknown as () => Bidi);

/** A line from left to right, by Unicode's bidirectional algorithm, with brackets mirrored. */
function visualStretches(line: string, isRightToLeft: boolean): Stretch[] {
  if (!isRightToLeft && !/[\u0590-\u08ff\u200f\ufb1d-\ufefc]/.test(line)) {
    return [{ text: line, isRightToLeft }];
  }
  const embedding = bidi().getEmbeddingLevels(line, isRightToLeft ? "rtl" : "ltr");
  const { levels } = embedding;
  const spans: { from: number; to: number }[] = [];
  for (const at of bidi().getReorderedIndices(line, embedding)) {
    const last = spans.at(-1);
    if (last && levels[at] === levels[last.from] && (at === last.from - 1 || at === last.to)) {
      last.from = Math.min(last.from, at);
      last.to = Math.max(last.to, at + 1);
    } else spans.push({ from: at, to: at + 1 });
  }
  return spans.map(({ from, to }) => {
    const text = line.slice(from, to);
    if (levels[from] % 2 === 0) return { text, isRightToLeft: false };
    const mirrored = Array.from(text, (sign) => bidi().getMirroredCharacter(sign) ?? sign);
    return { text: mirrored.join(""), isRightToLeft: true };
  });
}

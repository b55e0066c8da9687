// Display type: centred lines, as large as their room allows.
import type { Size } from "../../letter_puzzle.ts";
import { CAPITAL_HEIGHT, type Color, SMALLEST_TEXT, type TextMark } from "../marks.ts";
import type { TypeArea } from "../typeset/type_area.ts";
import { shorten, wrap, wrapEvenly } from "../typeset/typesetter.ts";
import { startsAtRight } from "../writing.ts";

export interface Lettering extends Size {
  size: number;
  /** The lines, centred on `x`, from `top` down. The last of several may have its own ink. */
  draw(x: number, top: number, ink: Color, lastInk?: Color): TextMark[];
}

interface Room extends Size {
  /** The largest type that it should have. */
  size: number;
  /** `heavy` is bolder than the font's own bold. Default `bold`. */
  weight?: "regular" | "bold" | "heavy";
}

/** In ems. */
const OUTLINE = 0.028;
const LEADING = { regular: 1.25, bold: 1.2, heavy: 1.06 };
/** Below this share of the size that is wanted, a long word is broken and not shrunk further. */
const LEAST_FOR_WHOLE_WORDS = 0.2;

export function lettering(
  text: string,
  room: Room,
  { widthIn, isRightToLeft }: TypeArea,
): Lettering {
  const { weight = "bold" } = room;
  const isBold = weight !== "regular";
  const leading = LEADING[weight];
  const shown = shorten(text, 40 * room.width, widthIn({ size: SMALLEST_TEXT, isBold }));
  const fits = (size: number): boolean => {
    const widthOf = widthIn({ size, isBold });
    const breaksWord = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(shown)
      ? false
      : shown.split(" ").some((word) => widthOf(word) > room.width);
    if (breaksWord && size > room.size * LEAST_FOR_WHOLE_WORDS) return false;
    return wrap(shown, room.width, widthOf).length * size * leading <= room.height;
  };
  let size = Math.max(SMALLEST_TEXT, Math.floor(room.size));
  while (size > SMALLEST_TEXT && !fits(size)) {
    size = Math.max(SMALLEST_TEXT, Math.floor(size * 0.98));
  }

  const widthOf = widthIn({ size, isBold });
  const pitch = size * leading;
  const all = text ? wrapEvenly(shown, room.width, widthOf) : [];
  const lines = all.splice(0, Math.max(1, Math.floor(room.height / pitch + 1e-6)));
  if (all.length > 0) lines.push(shorten([lines.pop(), ...all].join(" "), room.width, widthOf));
  return {
    size,
    width: Math.max(0, ...lines.map(widthOf)),
    height: lines.length * pitch,
    draw: (x, top, ink, lastInk = ink) =>
      lines.map((line, i) => ({
        kind: "text",
        text: line,
        x,
        y: top + (i + 0.5) * pitch + size * CAPITAL_HEIGHT / 2,
        align: "middle",
        isRightToLeft: startsAtRight(text, isRightToLeft),
        size,
        isBold,
        ink: i > 0 && i === lines.length - 1 ? lastInk : ink,
        outline: weight === "heavy" ? size * OUTLINE : undefined,
      })),
  };
}

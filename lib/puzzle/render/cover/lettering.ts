// Display type: centred lines, as large as their room allows.
import type { Size } from "../../letter_puzzle.ts";
import { CAPITAL_HEIGHT, type Color, SMALLEST_TEXT, type TextMark } from "../marks.ts";
import type { TypeArea } from "../typeset/type_area.ts";
import { shorten, wrap, wrapEvenly } from "../typeset/typesetter.ts";
import { startsAtRight } from "../writing.ts";

export interface Lettering extends Size {
  size: number;
  /** The lines, centred on `x`, from `top` down. The last of two or three may have its own ink. */
  draw(x: number, top: number, ink: Color, lastInk?: Color): TextMark[];
}

interface Room extends Size {
  /** The largest type that it should have. */
  size: number;
  /** Whether it is bolder than the font's own bold. */
  isHeavy?: boolean;
}

/** In ems. */
const OUTLINE = 0.028;
const LEADING = { bold: 1.2, heavy: 1.06 };
/** Below this share of the size that is wanted, a long word is broken and not shrunk further. */
const LEAST_FOR_WHOLE_WORDS = 0.2;
/** Japanese and Chinese have no spaces, and may break anywhere. */
const UNSPACED = /[\u3040-\u30ff\u4e00-\u9fff]/;

export function lettering(
  text: string,
  room: Room,
  { widthIn, isRightToLeft }: TypeArea,
): Lettering {
  const leading = LEADING[room.isHeavy ? "heavy" : "bold"];
  const shown = shorten(text, 40 * room.width, widthIn({ size: SMALLEST_TEXT, isBold: true }));
  const words = shown.split(" ").filter((word) => !UNSPACED.test(word));
  const fits = (size: number): boolean => {
    const widthOf = widthIn({ size, isBold: true });
    const breaksWord = words.some((word) => widthOf(word) > room.width);
    if (breaksWord && size > room.size * LEAST_FOR_WHOLE_WORDS) return false;
    return wrap(shown, room.width, widthOf).length * size * leading <= room.height;
  };
  let size = Math.floor(room.size);
  while (size > SMALLEST_TEXT && !fits(size)) size = Math.floor(size * 0.98);
  size = Math.max(size, SMALLEST_TEXT);

  const widthOf = widthIn({ size, isBold: true });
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
        isBold: true,
        ink: i > 0 && i < 3 && i === lines.length - 1 ? lastInk : ink,
        outline: room.isHeavy ? size * OUTLINE : undefined,
      })),
  };
}

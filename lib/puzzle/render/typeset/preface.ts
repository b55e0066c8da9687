// What stands above a sheet's lists or rows: its notes, blanks to write in, and a word bank.
import { chunks } from "../../../base/collections.ts";
import { type Box, CAPITAL_HEIGHT, type Mark } from "../marks.ts";
import type { Mockup } from "../sheet.ts";
import type { TypeArea } from "./type_area.ts";
import { Typesetter, wrap, wrapEvenly } from "./typesetter.ts";

/** In ems. */
const LEADING = 1.25;
const BELOW = 0.6;
const BLANK = { pitch: 1.45, gap: 0.3, leading: 1.9 };
const BANK = { padding: 0.7, gap: 1.6, leading: 1.45 };

/** Something measured, that can be drawn from a top edge. */
export interface Strip {
  height: number;
  draw(setter: Typesetter, top: number): void;
}

export const heightOf = (strips: readonly Strip[]): number =>
  strips.reduce((sum, { height }) => sum + height, 0);

/** Draws strips one below the other, from the top of a box. */
export function drawStrips(strips: readonly Strip[], box: Box, isRightToLeft: boolean): Mark[] {
  const setter = new Typesetter(box, isRightToLeft);
  let top = box.y;
  for (const { height, draw } of strips) {
    draw(setter, top);
    top += height;
  }
  return setter.marks;
}

export const space = (height: number): Strip => ({ height, draw: () => {} });

/** Deals things of these widths into lines, as few and as even as can be. */
function linesOf<T>(things: T[], widthOf: (thing: T) => number, gap: number, room: number): T[][] {
  const dealt = (most: number): T[][] => {
    const lines: T[][] = [];
    let used = Infinity;
    for (const thing of things) {
      used += gap + widthOf(thing);
      if (used <= most) lines.at(-1)!.push(thing);
      else {
        lines.push([thing]);
        used = widthOf(thing);
      }
    }
    return lines;
  };
  const { length } = dealt(room);
  while (length > 1 && length < things.length && dealt(room * 0.97).length === length) room *= 0.97;
  return dealt(room);
}

/** Centred lines of things, each of which is drawn from its offset. */
function centred<T>(
  things: T[],
  { widthOf, gap, height }: { widthOf(thing: T): number; gap: number; height: number },
  [room, width]: number[],
  draw: (setter: Typesetter, thing: T, offset: number, top: number) => void,
): Strip[] {
  return linesOf(things, widthOf, gap, room).map((line) => ({
    height,
    draw(setter, top): void {
      let offset = (width + gap - line.reduce((sum, one) => sum + widthOf(one) + gap, 0)) / 2;
      for (const thing of line) {
        draw(setter, thing, offset, top);
        offset += widthOf(thing) + gap;
      }
    },
  }));
}

function blankStrips(blanks: string, width: number, size: number): Strip[] {
  const pitch = BLANK.pitch * size;
  const most = Math.max(1, Math.floor(width / pitch));
  const words = blanks.split(" ").flatMap((word) => chunks([...word], most));
  const height = BLANK.leading * size;
  const widthOf = ({ length }: string[]): number => length * pitch - BLANK.gap * size;
  return centred(
    words,
    { widthOf, gap: pitch, height },
    [width, width],
    (setter, word, at, top) => {
      for (const i of word.keys()) {
        setter.rule([at + i * pitch, at + (i + 1) * pitch - BLANK.gap * size], top + height * 0.85);
      }
    },
  );
}

function bankStrips(bank: string[], width: number, size: number, area: TypeArea): Strip[] {
  const [padding, height] = [BANK.padding * size, BANK.leading * size];
  const widthOf = area.widthIn({ size });
  const room = width - 2 * padding;
  const lines = centred(
    bank.flatMap((word) => wrap(word, room, widthOf)),
    { widthOf, gap: BANK.gap * size, height },
    [room, width],
    (setter, word, at, top) =>
      setter.start(word, [at, top + (height + size * CAPITAL_HEIGHT) / 2], { size }),
  );
  const style = { size: area.options.largePrint ? size : Math.max(8, size - 2), isBold: true };
  const label = area.measure(area.labels.wordBank, style) + size;
  // The label breaks the top of the box.
  const head: Strip = {
    height: size * 1.2,
    draw(setter, top): void {
      const whole = { y: top + size / 2, height: heightOf(lines) + size * 1.1 };
      setter.rectangle([0.5, width - 0.5], whole, size / 2);
      const across = [(width - label) / 2, (width + label) / 2];
      setter.rectangle(across, { y: top, height: size }, 0, { fill: "white" });
      setter.centre([area.labels.wordBank], whole.y + style.size * CAPITAL_HEIGHT / 2, style);
    },
  };
  return [head, ...lines, space(size * 0.9)];
}

/** It has room below it, unless it is empty. */
export function prefaceOf(mockup: Mockup, width: number, size: number, area: TypeArea): Strip[] {
  const { notes, blanks, bank } = mockup;
  const strips = notes.map((note): Strip => {
    const lines = wrapEvenly(note, width, area.widthIn({ size }));
    return {
      height: lines.length * LEADING * size,
      draw: (setter, top) => void setter.centre(lines, top + size * 0.8, { size }),
    };
  }).concat(
    blanks ? blankStrips(blanks, width, size) : [],
    bank ? bankStrips(bank, width, size, area) : [],
  );
  return strips.length > 0 ? [...strips, space(BELOW * size)] : [];
}

import { type Sheet, versionAt } from "../sheet.ts";
import { shorten } from "./lines.ts";
import type { Drawing } from "./puzzle_page.ts";
import type { TypeArea } from "./type_area.ts";
import { Typesetter } from "./typesetter.ts";

/** What stands at the foot of a page: in the middle, or small at the end. */
export interface Foot {
  middle?: string;
  small?: string;
}

export function footed(draw: Drawing, area: TypeArea, { middle, small }: Foot): Drawing {
  const { box, foot, sizes, measure, isRightToLeft } = area;
  return () => {
    const setter = new Typesetter(box, isRightToLeft);
    if (middle) setter.centre([middle], foot, { size: sizes.text });
    if (small) {
      const style = { size: 8, ink: "faint" } as const;
      setter.end(
        shorten(small, box.width, (text) => measure(text, style)),
        [box.width, foot],
        style,
      );
    }
    return draw().concat(setter.marks);
  };
}

/** What tells a loose sheet from others: its version number, or else its seed. */
export function footOf(
  sheets: readonly Sheet[],
  index: number,
  { options, labels }: TypeArea,
): Foot {
  const version = versionAt(index, sheets.length, options);
  if (version !== undefined) return { middle: `${labels.version} ${version}` };
  const { seed } = sheets[index];
  return seed && !options.worksheet ? { small: `${labels.seed}: ${seed}` } : {};
}

import { type Colord, colord, extend } from "colord";
import a11y from "colord/plugins/a11y";
import names from "colord/plugins/names";
import { refusal } from "../../../base/errors.ts";
import { mention, worded } from "../../../base/wording.ts";
import { quote } from "../../../text/display.ts";
import type { Color } from "../marks.ts";

extend([a11y, names]);

/** The colours of a cover, which all follow from one. */
export interface Palette {
  ground: Color;
  /** A shade of the ground for the band at the foot, and a fainter one for rays. */
  shade: Color;
  ray: Color;
  /** For text on the ground or its shade. */
  ink: Color;
  /** For large text on them, and for badges. */
  accent: Color;
  onAccent: Color;
  /** For letters on white, and a tint to lay white squares on. */
  dark: Color;
  tint: Color;
}

const USUAL_GROUND = "#14448c";
/** In order of preference. */
const ACCENTS: readonly Color[] = ["#ffd23f", "#b3202c", "#12306b"];
/** WCAG's least contrast, for text and for large text. */
const LEGIBLE = 4.5;
const LEGIBLE_IF_LARGE = 3;

const hexOf = (color: Colord): Color => color.toHex() as Color;

function groundOf(given: string): Colord {
  // A shell takes # for a comment, so it may be left out.
  const name = String(given).replace(/\s+/g, "").replace(/^[\da-f]+$/i, "#$&");
  const color = colord(name);
  if (color.isValid() && color.alpha() === 1) return color;
  const said = worded`Unknown colour ${quote(String(given))}. Give ${
    mention("coverColor")
  } a name such as navy, teal or crimson, or hex digits such as #0b6e4f.`;
  throw refusal("bad-option", said, "coverColor");
}

export function paletteOf(coverColor: string = USUAL_GROUND): Palette {
  const ground = groundOf(coverColor);
  const { h, s, l } = ground.toHsl();
  const dark = colord({ h, s: Math.min(s, 60), l: 13 });
  const inkOn = (color: Colord): Color =>
    (["#ffffff", hexOf(dark)] as const).find((ink) => color.contrast(ink) >= LEGIBLE) ?? "#000000";
  const ink = inkOn(ground);
  // The shade moves away from the ink, unless the ground is too near black or white for that.
  const isDarker = ink === "#ffffff" ? l > 14 : ground.contrast(ink) > 7;
  const [shade, ray] = [0.1, 0.03].map((by) => isDarker ? ground.darken(by) : ground.lighten(by));
  const accent =
    ACCENTS.find((color) =>
      [ground, shade].every((on) => on.contrast(color) >= LEGIBLE_IF_LARGE)
    ) ??
      ink;
  return {
    ground: hexOf(ground),
    shade: hexOf(shade),
    ray: hexOf(ray),
    ink,
    accent,
    onAccent: inkOn(colord(accent)),
    dark: hexOf(dark),
    tint: hexOf(colord({ h, s: Math.min(s, 70), l: 89 })),
  };
}

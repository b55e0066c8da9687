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
/** How much darker than the ground they are, or lighter where it is near black or text needs that. */
const SHADE = 0.1;
const RAY = 0.03;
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

const contrast = (one: Color, other: Color): number => colord(one).contrast(other);

export function paletteOf(coverColor: string = USUAL_GROUND): Palette {
  const given = groundOf(coverColor);
  const { h, s, l } = given.toHsl();
  const ground = hexOf(given);
  const dark = hexOf(colord({ h, s: Math.min(s, 60), l: 13 }));
  const tint = hexOf(colord({ h, s: Math.min(s, 70), l: 89 }));
  const inkOn = (color: Color): Color =>
    (["#ffffff", dark] as const).find((ink) => contrast(color, ink) >= LEGIBLE) ?? "#000000";
  const ink = inkOn(ground);
  const isDarker = l > 14 && contrast(hexOf(given.darken(SHADE)), ink) >= LEGIBLE;
  const [shade, ray] = [SHADE, RAY].map((by) => hexOf(given.lighten(isDarker ? -by : by)));
  const standsOut = (color: Color): boolean =>
    [ground, shade, ray].every((behind) => contrast(color, behind) >= LEGIBLE_IF_LARGE);
  const accent = ACCENTS.find(standsOut) ?? ink;
  return { ground, shade, ray, ink, accent, onAccent: inkOn(accent), dark, tint };
}

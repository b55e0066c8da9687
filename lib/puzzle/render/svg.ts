import { type Activity, sheetOf } from "../kinds.ts";
import { Designer } from "./typeset/design.ts";
import { footed, footOf } from "./typeset/head_and_foot.ts";
import { PuzzlePages } from "./typeset/puzzle_page.ts";
import { typeAreaIn } from "./typeset/type_area.ts";
import {
  type Color,
  estimateWidth,
  GREYS,
  type Ink,
  isColor,
  type Mark,
  type PictureMark,
  type PrintedDocument,
  round,
  type TextMark,
  THINNEST_LINE,
} from "./marks.ts";
import { escapeMarkup } from "./markup.ts";
import type { RenderOptions } from "./options.ts";
import type { Sheet } from "./sheet.ts";

const MARGIN = 24;
const CELL = 30;
const DENSE_CELL = 42;
const NARROWEST = 440;
/** Room for any list. The picture is cropped to what is drawn. */
const ENDLESS = 1e6;
const FONTS = "'Atkinson Hyperlegible Next', 'DejaVu Sans', Verdana, Arial, sans-serif";
type Palette = Record<Ink, string>;
const COLORS: Palette = {
  black: "#000",
  faint: "#6b6b6b",
  wash: "#ffedd5",
  accent: "#c2410c",
  white: "#fff",
};

const PRINTED = Object.fromEntries(
  Object.entries(GREYS).map((
    [ink, grey],
  ) => [ink, `#${Math.round(grey * 255).toString(16).padStart(2, "0").repeat(3)}`]),
) as Palette;

const paintOf = (ink: Ink | Color, palette: Palette): string => isColor(ink) ? ink : palette[ink];

function attributes(all: Record<string, string | number | false | undefined>): string {
  return Object.entries(all).filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => ` ${name}="${typeof value === "number" ? round(value) : value}"`).join(
      "",
    );
}

function textElement(
  { text, x, y, size, isBold, ink, align = "left", isRightToLeft, outline }: TextMark,
  palette: Palette,
): string {
  const start = isRightToLeft ? "right" : "left";
  return `<text${
    attributes({
      x,
      y,
      "font-size": size,
      "text-anchor": align !== start && (align === "middle" ? "middle" : "end"),
      "font-weight": isBold && "bold",
      direction: isRightToLeft && "rtl",
      fill: ink && paintOf(ink, palette),
      ...outline && {
        stroke: paintOf(ink ?? "black", palette),
        "stroke-width": outline,
        "stroke-linejoin": "round",
      },
    })
  }>${escapeMarkup(text)}</text>`;
}

function imageElement({ type, bytes, box }: PictureMark): string {
  // Whole groups of three bytes, and few enough to pass as arguments.
  const STRETCH = 3 * 4096;
  let href = `data:${type};base64,`;
  for (let at = 0; at < bytes.length; at += STRETCH) {
    href += btoa(String.fromCharCode(...bytes.subarray(at, at + STRETCH)));
  }
  return `<image${attributes({ ...box, preserveAspectRatio: "xMidYMid slice", href })}/>`;
}

function elementsOf(mark: Mark, palette: Palette): string[] {
  if (mark.kind === "picture") return [imageElement(mark)];
  if (mark.kind === "group") {
    const { marks, x, y, turn = 0, scale = 1 } = mark;
    const transform = `translate(${round(x)} ${round(y)}) rotate(${turn}) scale(${scale})`;
    return [
      `<g transform="${transform}">`,
      ...marks.flatMap((m) => elementsOf(m, palette)),
      "</g>",
    ];
  }
  if (mark.kind === "text") return [textElement(mark, palette)];
  if (mark.kind === "letters") {
    const { rows, x, y, pitch } = mark;
    return rows.flatMap((letters, row) =>
      letters.flatMap((text, column) => {
        const at = { x: x + column * pitch.width, y: y + row * pitch.height };
        return text
          ? textElement({ ...mark, kind: "text", text, ...at, align: "middle" }, palette)
          : [];
      })
    );
  }
  const { path, fill, stroke, lineWidth, isDotted } = mark;
  return [`<path${
    attributes({
      d: path,
      fill: fill ? paintOf(fill, palette) : "none",
      class: stroke === "accent" && "answer",
      stroke: stroke && paintOf(stroke, palette),
      "stroke-width": lineWidth,
      "stroke-linecap": isDotted && "round",
      "stroke-dasharray": isDotted && `0 ${4 * (lineWidth ?? THINNEST_LINE)}`,
    })
  }/>`];
}

/** A puzzle as an SVG picture. With `solution`, the answers are marked. */
export function renderSvg(puzzle: Activity, options: RenderOptions = {}): string {
  return sheetSvg(sheetOf(puzzle, options), options);
}

/** The sheet with its answers in words in the place of all that asks for them. */
function solved(sheet: Sheet): Sheet {
  const { answerNotes: notes, answerList } = sheet;
  const shown = { ...sheet, notes, blanks: undefined, bank: undefined, rows: undefined };
  return answerList
    ? { ...shown, lists: [{ ...answerList, heading: answerList.sharedAs }] }
    : shown;
}

export function sheetSvg(given: Sheet, options: RenderOptions): string {
  const sheet = options.solution ? solved(given) : given;
  // A dense grid has so many clues that they need the width of several columns.
  const cell = sheet.isDense ? DENSE_CELL : CELL;
  const inner = Math.max(NARROWEST, ((sheet.figure?.width ?? 0) + 0.5) * cell);
  const whole = { x: MARGIN, y: MARGIN, width: inner, height: ENDLESS };
  const area = typeAreaIn(whole, { ...options, largePrint: false }, estimateWidth);
  const pages = new PuzzlePages(new Designer([sheet], area), area);
  const foot = pages.bottomOf(sheet) + area.sizes.text * 1.5;
  const draw = footed(
    () => pages.drawFirstPage(sheet, "", options.solution),
    { ...area, foot },
    footOf([sheet], 0, area),
  );
  const width = Math.ceil(inner + 2 * MARGIN);
  const height = Math.ceil(foot + MARGIN / 2);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" role="img" xml:lang="${sheet.writing.tag}" font-family="${FONTS}">`,
    `<title>${escapeMarkup(sheet.title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...draw().flatMap((mark) => elementsOf(mark, COLORS)),
    "</svg>\n",
  ].join("\n");
}

/** One page of a document, mark for mark as its PDF has it. */
export function pageSvg({ paper, pages }: PrintedDocument, page: number): string {
  const { draw, shift } = pages[page];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${paper.width} ${paper.height}" ` +
    `direction="ltr" font-family="${FONTS}" stroke-width="${THINNEST_LINE}">`,
    `<rect width="${paper.width}" height="${paper.height}" fill="#fff"/>`,
    // A cover's marks run off its sheet.
    `<g transform="translate(${round(shift)})" clip-path="inset(0) view-box">`,
    ...draw().flatMap((mark) => elementsOf(mark, PRINTED)),
    "</g></svg>\n",
  ].join("\n");
}

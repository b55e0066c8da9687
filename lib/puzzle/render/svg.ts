import { type Puzzle, sheetOf } from "../kinds.ts";
import { Designer } from "./typeset/design.ts";
import { footed, footOf } from "./typeset/head_and_foot.ts";
import { PuzzlePages } from "./typeset/puzzle_page.ts";
import { typeAreaIn } from "./typeset/type_area.ts";
import { estimateWidth, type Ink, type Mark, round, type TextMark } from "./marks.ts";
import { escapeMarkup } from "./markup.ts";
import type { RenderOptions } from "./options.ts";
import type { Sheet } from "./sheet.ts";

const MARGIN = 24;
const CELL = 30;
const NARROWEST = 440;
/** Room for any list. The picture is cropped to what is drawn. */
const ENDLESS = 1e6;
const FONTS = "'Atkinson Hyperlegible Next', 'DejaVu Sans', Verdana, Arial, sans-serif";
const COLORS: Record<Ink, string> = {
  black: "#000",
  faint: "#6b6b6b",
  wash: "#ffedd5",
  accent: "#c2410c",
  white: "#fff",
};

function attributes(all: Record<string, string | number | false | undefined>): string {
  return Object.entries(all).filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => ` ${name}="${typeof value === "number" ? round(value) : value}"`).join(
      "",
    );
}

function textElement(
  { text, x, y, size, isBold, ink, align = "left", isRightToLeft }: TextMark,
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
      fill: ink && COLORS[ink],
    })
  }>${escapeMarkup(text)}</text>`;
}

function elementsOf(mark: Mark): string[] {
  if (mark.kind === "text") return [textElement(mark)];
  if (mark.kind === "letters") {
    const { rows, x, y, pitch } = mark;
    return rows.flatMap((letters, row) =>
      letters.flatMap((text, column) => {
        const at = { x: x + column * pitch.width, y: y + row * pitch.height };
        return text ? textElement({ ...mark, kind: "text", text, ...at, align: "middle" }) : [];
      })
    );
  }
  const { path, fill, stroke, lineWidth } = mark;
  return [`<path${
    attributes({
      d: path,
      fill: fill ? COLORS[fill] : "none",
      class: stroke === "accent" && "answer",
      stroke: stroke && COLORS[stroke],
      "stroke-width": lineWidth,
    })
  }/>`];
}

/** A puzzle as an SVG picture. With `solution`, the answers are marked. */
export function renderSvg(puzzle: Puzzle, options: RenderOptions = {}): string {
  return sheetSvg(sheetOf(puzzle, options), options);
}

export function sheetSvg(given: Sheet, options: RenderOptions): string {
  const sheet = options.solution ? { ...given, notes: given.answerNotes } : given;
  const inner = Math.max(NARROWEST, ((sheet.figure?.width ?? 0) + 0.5) * CELL);
  const whole = { x: MARGIN, y: MARGIN, width: inner, height: ENDLESS };
  const area = typeAreaIn(whole, { ...options, largePrint: false }, estimateWidth);
  const pages = new PuzzlePages(new Designer([sheet], area), area);
  const { columns, box } = pages.listsOf(sheet);
  const foot = box.y + columns.height + area.sizes.text * 1.5;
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
    ...draw().flatMap(elementsOf),
    "</svg>\n",
  ].join("\n");
}

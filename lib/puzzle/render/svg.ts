import type { WordSearch } from "../wordsearch/word_search.ts";
import { estimateWidth, gridExtent, type Mark, round } from "./drawing.ts";
import { escapeMarkup, type RenderOptions } from "./labels.ts";
import { drawSheet, planSheet } from "./sheet.ts";

const MARGIN = 24;
const CELL = 30;
const FONTS = "'DejaVu Sans', Verdana, Arial, sans-serif";

function element(mark: Mark): string {
  if (mark.kind === "path") {
    const paint = mark.isAnswer ? 'class="answer" stroke="#c2410c"' : 'stroke="#000"';
    return `<path d="${mark.path}" fill="none" ${paint} stroke-width="${mark.lineWidth}"/>`;
  }
  const attributes = [
    `x="${round(mark.x)}" y="${round(mark.y)}" font-size="${round(mark.size)}"`,
    mark.align && `text-anchor="${mark.align}"`,
    mark.isBold && 'font-weight="bold"',
    mark.isFaint && 'fill="#767676"',
  ];
  return `<text ${attributes.filter(Boolean).join(" ")}>${escapeMarkup(mark.text)}</text>`;
}

/** A puzzle as an SVG picture. With `solution`, the answers are ringed. */
export function renderSvg(puzzle: WordSearch, { clues, solution }: RenderOptions = {}): string {
  const inner = Math.max(420, gridExtent(puzzle)[0] * CELL);
  const box = { x: MARGIN, y: MARGIN, width: inner, height: 1e9 };
  const options = { clues, solution, measure: estimateWidth };
  const plan = planSheet(puzzle, box, options);
  const [marks] = drawSheet(puzzle, box, plan, options);
  const width = Math.ceil(inner + 2 * MARGIN);
  const height = Math.ceil(plan.height + 2 * MARGIN);
  const seed = puzzle.seed && `Seed: ${puzzle.seed}`;
  if (seed) {
    marks.push({
      kind: "text",
      text: seed,
      x: width - 8,
      y: height - 8,
      size: 8,
      align: "end",
      isFaint: true,
    });
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" role="img" font-family="${FONTS}">`,
    `<title>${escapeMarkup(puzzle.title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...marks.map(element),
    "</svg>\n",
  ].join("\n");
}

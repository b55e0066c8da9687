import { type Activity, sheetsOf } from "../kinds.ts";
import type { Pages } from "../make/puzzles.ts";
import { estimateWidth } from "./marks.ts";
import { escapeText, writingAttributes } from "./markup.ts";
import type { BookOptions } from "./options.ts";
import { pageSvg } from "./svg.ts";
import { layOut } from "./typeset/document.ts";

/**
 * The pages that `renderPdf` would make, as one HTML file to print from a browser. It has no script,
 * and uses the browser's fonts, so that any language needs no `font`.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { makeWordSearch, renderPrintout } from "wordlink";
 *
 * const html = renderPrintout(makeWordSearch(["cat", "dog"]), { worksheet: true });
 * assert.equal(html.match(/<svg/g)?.length, 1);
 * ```
 *
 * @throws {WordlinkError} If a grid is too large for the page, or a clue too long.
 */
export function renderPrintout(
  puzzles: Activity | readonly Activity[],
  options: BookOptions = {},
): string {
  const sheets = sheetsOf(puzzles, options);
  const document = layOut(sheets, options, estimateWidth);
  const [width, height] = [`${document.paper.width}pt`, `${document.paper.height}pt`];
  // A point less, since a page that rounding made too tall would spill on to a blank one.
  return `<!doctype html>
<html${writingAttributes(sheets[0].writing)}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${escapeText(document.title)}</title>
<style>
@page { size: ${width} ${height}; margin: 0; }
body { margin: 0; }
svg { display: block; }
@media screen {
  body { padding: 0 8px; background: #d9d9d9; }
  svg { max-width: ${width}; margin: 16px auto; box-shadow: 0 1px 4px #0006; }
}
@media print {
  svg { width: ${width}; height: calc(${height} - 1pt); }
  svg + svg { break-before: page; }
}
</style>
</head>
<body>
${document.pages.map((_, page) => pageSvg(document, page)).join("")}</body>
</html>
`;
}

/** The pages of such a file, so that `makePuzzles` can size each grid to suit them. */
export function printoutPages(options: BookOptions = {}): Pages {
  return { options, measuring: (work) => Promise.resolve(estimateWidth).then(work) };
}

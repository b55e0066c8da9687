import { Random } from "../../base/random.ts";
import { playableOf, type Puzzle, sheetOf } from "../kinds.ts";
import type { DocumentOptions } from "./options.ts";
import { scriptFor, styleFor } from "./page/assets.ts";
import { attributes, escapeText, writingAttributes } from "./markup.ts";
import { pageLabels } from "./page/page_labels.ts";
import { paperOf, printPlansOf } from "./page/printing.ts";
import { sectionOf } from "./page/section.ts";
import { documentTitle, versionAt } from "./sheet.ts";

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/** Names a puzzle in the browser's storage. If this changed, players would lose their progress. */
function storageKey(puzzle: Puzzle): string {
  const random = new Random(JSON.stringify(puzzle));
  return [random.bits(), random.bits()].map((bits) => (bits >>> 0).toString(36)).join("");
}

/** One self-contained page on which the puzzles can be played, and printed as worksheets. */
export function renderHtml(
  puzzles: Puzzle | readonly Puzzle[],
  options: DocumentOptions = {},
): string {
  const all = [puzzles].flat();
  const paper = paperOf(options);
  const sheets = all.map((puzzle) => sheetOf(puzzle, options));
  const title = documentTitle(sheets, options);
  const plans = printPlansOf(sheets, options);
  const playables = all.map((puzzle) => playableOf(puzzle, options));
  const kinds = [...new Set(playables.map(({ kind }) => kind))];
  const { writing } = sheets[0];
  const sections = all.map((puzzle, index) =>
    sectionOf({
      number: index + 1,
      count: all.length,
      key: storageKey(puzzle),
      sheet: sheets[index],
      playable: playables[index],
      plan: plans[index],
      version: versionAt(index, all.length, options),
      printsSeed: all.length === 1 && !options.worksheet,
      around: writing,
    }, options)
  );
  const messages = Object.fromEntries(kinds.map((kind) => [
    kind.name,
    { ...pageLabels(options.lang), ...kind.messages(options.lang) },
  ]));
  return `<!doctype html>
<html${writingAttributes(writing)}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<link rel="icon" href="data:,">
<title>${escapeText(title)}</title>
<style>
${paper.style}
${styleFor(kinds)}</style>
<noscript><style>.puzzle :is(button, .controls, .report) { display: none; }</style></noscript>
</head>
<body>
<main${attributes({ class: paper.classes, "data-messages": JSON.stringify(messages) })}>
${sections.join("\n")}
</main>
<script type="module">
${scriptFor(kinds)}</script>
</body>
</html>
`;
}

import { labelsIn } from "../print_labels.ts";
import type { RenderOptions } from "../options.ts";
import { blanksOf, type PrintPlan } from "./printing.ts";
import type { ListItem, Sheet, SheetList, Writing } from "../sheet.ts";
import { startsAtRight } from "../writing.ts";
import { attributes, escapeText, filled, variables, writingAttributes } from "../markup.ts";
import { type PageLabels, pageLabels } from "./page_labels.ts";
import type { Playable } from "./playable.ts";
import { estimateWidth, round } from "../marks.ts";

/** One puzzle, and its place on the page. */
export interface Section {
  /** From 1 to `count`. */
  number: number;
  count: number;
  /** Its name in the browser's storage. */
  key: string;
  sheet: Sheet;
  playable: Playable;
  plan: PrintPlan;
  version?: number;
  printsSeed: boolean;
  /** The language of the page. */
  around: Writing;
}

function labelWriting({ lang = "en" }: RenderOptions): Writing {
  return { tag: lang, isRightToLeft: startsAtRight(labelsIn(lang).name, false) };
}

function button(action: string, label: string, more = ""): string {
  return `<button type="button" data-action="${action}"${more}>${escapeText(label)}</button>`;
}

const idOf = (number: number): string => `puzzle-${number}`;

/** The puzzle's place among several, between links to its neighbours. */
function pagerOf({ number, count }: Section, labels: PageLabels, labelled: string): string {
  if (count === 1) return "";
  const link = (to: number, label: string, sign: string): string =>
    to < 1 || to > count
      ? ""
      : `<a${attributes({ href: `#${idOf(to)}`, "aria-label": label, title: label })}>${sign}</a>`;
  return `<p class="pager"${labelled}>${link(number - 1, labels.previousPuzzle, "↑")}
<span>${escapeText(filled(labels.position, { number, count }))}</span>
${link(number + 1, labels.nextPuzzle, "↓")}</p>`;
}

/** What may stand beside the status. Each is shown only when it applies. */
function repliesOf({ number, count, playable }: Section, labels: PageLabels): string {
  return [
    button("yes", labels.yes),
    button("no", labels.no),
    button("undo", labels.undo, " hidden"),
    playable.besideStatus ?? "",
    number < count
      ? `<a class="onward" href="#${idOf(number + 1)}">${escapeText(labels.nextPuzzle)}</a>`
      : "",
  ].join("");
}

function sectionAttributes(
  { number, key, sheet, playable, plan, around }: Section,
  options: RenderOptions,
): string {
  const { width = 1, height = 1 } = sheet.figure ?? {};
  return writingAttributes(sheet.writing, around) + attributes({
    class: [
      "puzzle",
      playable.kind.name,
      ...playable.classes,
      ...options.case === "lower" ? ["small-letters"] : [],
      ...plan.runsOn ? ["runs-on"] : [],
    ].join(" "),
    id: idOf(number),
    tabindex: "-1",
    "aria-labelledby": `${idOf(number)}-title`,
    style: variables({
      columns: width,
      rows: height,
      ...listVariables(sheet.lists),
      ...plan.sizes,
    }),
    "data-key": key,
    "data-variant": `${playable.variant ?? "plain"}${sheet.bank ? "+bank" : ""}`,
    "data-puzzle": JSON.stringify(playable.data),
  });
}

/** A puzzle of any kind: its title, any figure, its status, lists and controls. */
export function sectionOf(section: Section, options: RenderOptions): string {
  const { sheet, playable, version, printsSeed } = section;
  const id = idOf(section.number);
  const labels = pageLabels(options.lang);
  const setting = { helpId: `${id}-help`, words: sheet.writing, labels: labelWriting(options) };
  const labelled = writingAttributes(setting.labels, setting.words);
  const line = (className: string, text: string, more = ""): string =>
    `<p class="${className}"${labelled}${more}>${escapeText(text)}</p>`;
  const buttons = { ...playable.buttons, restart: labels.restart, print: labels.print };
  const lists = sheet.lists.map((list, i) =>
    listOf(list, { id: `${id}-list-${i + 1}`, name: playable.listName ?? "", labelled })
  );
  const seed = `${labelsIn(options.lang).seed}: ${sheet.seed}`;
  const pane = sheet.figure &&
    `<div class="pane" dir="ltr"><div class="figure">\n${playable.grid(setting)}\n</div></div>`;
  return `<section${sectionAttributes(section, options)}>
<div class="head">
<p class="blanks"${labelled}>${blanksOf(version, options)}</p>
${titleOf(sheet, `${id}-title`)}
${options.byline ? `<p class="byline" dir="auto">${escapeText(options.byline)}</p>` : ""}
${options.worksheet ? line("instructions", sheet.instructions) : ""}
${pagerOf(section, labels, labelled)}
${button("zoom", labels.zoomIn, `${labelled} hidden`)}
<noscript>${line("warning", labels.noScript)}</noscript>
${line("warning unsaved", labels.noStorage, " hidden")}
</div>
${pane ?? ""}
<div class="side">
<div class="report"${labelled}>
<p class="status" role="status">${escapeText(playable.status)}</p>
<div class="replies">${repliesOf(section, labels)}</div>
</div>
${playable.belowStatus ?? ""}
<div class="lists" tabindex="0">
${sheet.notes.map((note) => line("note", note)).join("\n")}
${sheet.blanks ? `<p class="to-fill">${escapeText(sheet.blanks)}</p>` : ""}
${sheet.bank ? bankOf(sheet.bank, labelsIn(options.lang).wordBank, labelled) : ""}
<div class="flow">
${lists.join("\n")}
</div>
${line("help", playable.help, ` id="${setting.helpId}"`)}
${sheet.seed ? line(printsSeed ? "seed printed" : "seed", seed) : ""}
</div>
</div>
<div class="controls"${labelled}>
${Object.entries(buttons).map(([action, label]) => button(action, label)).join("\n")}
</div>
</section>`;
}

/** In ems: a phrase that is wider than this may wrap, and clues get at least this much. */
const PHRASE_WIDTH = 8;
const CLUE_WIDTH = 15;
/** In ems: a word that is narrower than this fits beside any grid. */
const SURE_TO_FIT = 9;
/** A sentence in Thai, Chinese or Japanese has no spaces, and may break between its letters. */
const SENTENCE_BREAKS = /[ \u0e00-\u0e7f\u3000-\u9fff]/;

const emsOf = (text: string, isBold = false): number =>
  round(estimateWidth(text, { size: 1, isBold }));

const widestOf = (pieces: string[], isBold = false): number =>
  pieces.reduce((widest, piece) => Math.max(widest, emsOf(piece, isBold)), 0);

const widestWord = ({ marker, text }: ListItem): number =>
  widestOf(text.split(marker ? SENTENCE_BREAKS : " "));

/** Text that shrinks, where it must, so that its widest word stays whole. */
function fitted(text: string, widest: number): string {
  const fit = widest > SURE_TO_FIT && attributes({ class: "fit", style: variables({ widest }) });
  return `<span${fit || ""}>${escapeText(text)}</span>`;
}

/** Its widest word decides how it shrinks, and whether buttons have room beside it. */
function titleOf({ title, writing }: Sheet, id: string): string {
  const dir = startsAtRight(title, writing.isRightToLeft) ? "rtl" : "ltr";
  const style = variables({ widest: widestOf(title.split(SENTENCE_BREAKS), true) });
  return `<h1${attributes({ id, dir, style })}><span class="fit">${escapeText(title)}</span></h1>`;
}

function itemOf(item: ListItem): string {
  const marker = item.marker ? `<span class="marker">${escapeText(item.marker)}</span> ` : "";
  return `<li data-word="${item.word}">${marker}${fitted(item.text, widestWord(item))}</li>`;
}

function bankOf(words: string[], heading: string, labelled: string): string {
  const spans = words.map((word) => fitted(word, widestOf(word.split(" "))));
  return `<p class="bank"><b${labelled}>${escapeText(heading)}</b> ${spans.join(" ")}</p>`;
}

/** The widths that all of a sheet's lists share: of a column, its markers and the longest item. */
function listVariables(lists: SheetList[]): Record<string, string | number> {
  const items = lists.flatMap(({ items }) => items);
  const marker = widestOf(items.map((item) => item.marker ? `${item.marker} ` : ""));
  const longest = widestOf(items.map(({ text }) => text));
  const column = items.reduce(
    (width, item) => Math.max(width, widestWord(item)),
    Math.min(longest, marker > 0 ? CLUE_WIDTH : PHRASE_WIDTH),
  );
  return { column: `${round(column + marker)}em`, marker: `${marker}em`, longest };
}

/** `labelled` is the labels' `lang` and `dir`. A screen reader says `name` if there is no heading. */
function listOf(
  { heading, items }: SheetList,
  { id, name, labelled }: { id: string; name: string; labelled: string },
): string {
  const head = attributes({ id, class: !heading && "unseen" }) + labelled;
  const isMarked = items.some(({ marker }) => marker);
  return `<h2${head}>${escapeText(heading || name)}</h2>
<ul class="${isMarked ? "words marked" : "words"}" aria-labelledby="${id}">
${items.map(itemOf).join("\n")}
</ul>`;
}

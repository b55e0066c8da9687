import { chunks, groupsOf } from "../../../base/collections.ts";
import { refusal } from "../../../base/errors.ts";
import { MAX_FRONT_LETTERS } from "../../../base/limits.ts";
import { mention, worded } from "../../../base/wording.ts";
import { counted, oneLine } from "../../../text/display.ts";
import {
  type Drawing,
  inset,
  type Mark,
  rectanglePath,
  type TextStyle,
  THINNEST_LINE,
} from "../marks.ts";
import type { BookOptions } from "../options.ts";
import type { Sheet } from "../sheet.ts";
import { startsAtRight } from "../writing.ts";
import { drawStrips, heightOf, space, type Strip } from "./preface.ts";
import type { TypeArea } from "./type_area.ts";
import { fitHeading, type SetText, shorten, Typesetter, wrap, wrapEvenly } from "./typesetter.ts";

/** The first page of a book, or of one of its sections. `about` says what is in it. */
export function drawTitlePage(
  { title, ...options }: { title: string; subtitle?: string; author?: string },
  about: string[],
  area: TypeArea,
): Mark[] {
  const { sizes, widthIn, isRightToLeft } = area;
  const border = { ...area.box, height: area.foot - area.box.y };
  const box = inset(border, border.width * 0.08);
  const setter = new Typesetter(box, isRightToLeft);

  /** The largest setting that keeps every word whole, and takes no more than a share of the page. */
  function set(text: string, wanted: TextStyle, share: number): SetText {
    for (let { size } = wanted;; size--) {
      const style = { ...wanted, size };
      const widthOf = widthIn(style);
      const most = Math.max(1, Math.floor(box.height * share / (size * 1.2)));
      const lines = text
        ? wrapEvenly(shorten(text, 12 * box.width, widthOf), box.width, widthOf)
        : [];
      const fits = lines.length <= most &&
        text.split(" ").every((word) => widthOf(word) <= box.width);
      if (fits || size <= 10) return { lines: lines.slice(0, most), style };
    }
  }

  const scale = Math.min(border.width, border.height * 0.7) / 100;
  const sized = (share: number): number => Math.max(sizes.text, Math.round(share * scale));
  const main = set(title, { size: sized(12), isBold: true }, 0.33);
  const subtitle = set(oneLine(options.subtitle ?? ""), { size: sized(5.2) }, 0.17);
  const author = set(oneLine(options.author ?? ""), { size: sized(5.6), isBold: true }, 0.12);

  const ruleAt = box.y + box.height * 0.4;
  const lastBaseline = ruleAt - main.style.size * 0.75;
  setter.centre(
    main.lines,
    lastBaseline - (main.lines.length - 1) * main.style.size * 1.12,
    main.style,
    1.12,
  );
  setter.rule([box.width * 0.38, box.width * 0.62], ruleAt, { lineWidth: 2.5 });
  let y = setter.centre(subtitle.lines, ruleAt + subtitle.style.size * 2.1, subtitle.style);
  for (const line of about) {
    const { lines, style } = set(line, { size: sized(3.4) }, 0.05);
    y = setter.centre(
      lines,
      y + (line === about[0] && subtitle.lines.length > 0 ? style.size : 0),
      style,
      1.45,
    );
  }
  setter.centre(
    author.lines,
    box.y + box.height * 0.97 - author.lines.length * author.style.size * 1.25,
    author.style,
  );
  const outline = (by: number, radius: number, lineWidth: number): Mark => (
    { kind: "path", path: rectanglePath(inset(border, by), radius), stroke: "black", lineWidth }
  );
  return [outline(1.25, 10, 2.5), outline(6.5, 5, THINNEST_LINE), ...setter.marks];
}

const LEADING = 1.45;
/** In ems. Longer lines are hard to follow. */
const WIDEST_TEXT = 36;
const PAGE_BREAK = /\f|^ *-{3,} *$/m;
const COPYRIGHT = /©|\(c\) *\d|\bcopyright\b|\bISBN\b/i;

/** Joins the lines that an editor broke, and keeps those that the writer did. */
export function paragraphsOf(text: string): string[] {
  const lines = text.trim().split("\n").map(oneLine);
  const paragraphs: string[] = [];
  lines.forEach((line, i) => {
    const before = lines[i - 1] ?? "";
    const goesOn = /^\p{Ll}/u.test(line) && !/^\S*(www\.|:\/\/|@)/.test(line)
      ? before.length >= 40
      : before.length >= 65 && /^\p{L}/u.test(line) && !/[.!?:]$/.test(before);
    if (goesOn) paragraphs[paragraphs.length - 1] += ` ${line}`;
    else paragraphs.push(line);
  });
  return paragraphs;
}

/** One part of the front matter. A copyright notice stands at the foot of its page, as is usual. */
function pagesOf(text: string, area: TypeArea): Drawing[] {
  const { box, sizes, widthIn } = area;
  const paragraphs = paragraphsOf(text);
  const isNotice = COPYRIGHT.test(text);
  const hasHeading = !isNotice && paragraphs[1] === "" && /^.{0,40}[^.!:,;]$/.test(paragraphs[0]);
  const heading = hasHeading
    ? fitHeading(paragraphs.splice(0, 2)[0], box.width, sizes.text, area)
    : undefined;
  const top = heading ? heading.lines.length * heading.style.size * 1.25 + sizes.title * 0.6 : 0;
  const style = { size: sizes.text };
  const pitch = style.size * LEADING;
  const width = Math.min(box.width, style.size * WIDEST_TEXT);
  const column = { ...box, x: box.x + (box.width - width) / 2, width };
  const lines = paragraphs.flatMap((paragraph) =>
    wrap(paragraph, width, widthIn(style)).map((line) => ({ line, paragraph }))
  );
  const pages = chunks(lines, Math.max(1, Math.floor((box.height - top) / pitch)));
  return pages.map((part, page) => () => {
    const setter = new Typesetter(column, startsAtRight(text, false));
    if (heading && page === 0) setter.heading(heading.lines, heading.style.size, sizes.title);
    const start = isNotice && pages.length === 1 ? box.height - part.length * pitch : top;
    part.forEach(({ line, paragraph }, row) => {
      if (line) setter.start(line, [0, box.y + start + style.size + row * pitch], style, paragraph);
    });
    return setter.marks;
  });
}

/** The parts of the front or back matter, each of which starts a page. */
function partsOf(options: BookOptions, end: "front" | "back"): string[] {
  const text = options[end] ?? "";
  if (text.length > MAX_FRONT_LETTERS) {
    const limit = counted(MAX_FRONT_LETTERS, "character");
    const said = worded`The text of ${mention(end)} is over the limit of ${limit}.`;
    throw refusal("over-limit", said, end);
  }
  return text.replace(/\r\n?/g, "\n").split(PAGE_BREAK).filter((part) => part.trim() !== "");
}

/** The pages of plain text that follow the title page, or the answers. */
export function textPages(area: TypeArea, end: "front" | "back"): Drawing[] {
  return partsOf(area.options, end).flatMap((part) => pagesOf(part, area));
}

/** Every paragraph that the options put on those pages, on the title page and under each title. */
export function ownTexts(options: BookOptions): string[] {
  const { title = "", subtitle = "", author = "", byline = "" } = options;
  const parts = [...partsOf(options, "front"), ...partsOf(options, "back")];
  return [...parts.flatMap(paragraphsOf), title, ...[subtitle, author, byline].map(oneLine)];
}

/** How to solve each kind among some sheets. A kind's text is kept on one page if it can be. */
export function howToPages(sheets: readonly Sheet[], area: TypeArea): Drawing[] {
  const { box, sizes, labels, widthIn, isRightToLeft } = area;
  const style = { size: sizes.text };
  const width = Math.min(box.width, style.size * WIDEST_TEXT);
  const top = sizes.title * 2;
  const room = {
    x: box.x + (box.width - width) / 2,
    y: box.y + top,
    width,
    height: box.height - top,
  };
  const line = (text: string, paragraph: string, style: TextStyle): Strip => ({
    height: style.size * LEADING,
    draw: (setter, y) => setter.start(text, [0, y + style.size], style, paragraph),
  });
  const pages: Strip[][] = [[]];
  for (const [{ kindName, howTo }] of groupsOf(sheets, ({ kindName }) => kindName)) {
    const strips = [
      line(kindName, kindName, { size: style.size + 2, isBold: true }),
      ...wrap(howTo, width, widthIn(style)).map((text) => line(text, howTo, style)),
    ];
    for (const part of heightOf(strips) > room.height ? chunks(strips, 1) : [strips]) {
      if (heightOf(pages.at(-1)!) + heightOf(part) > room.height) pages.push([]);
      pages.at(-1)!.push(...part);
    }
    pages.at(-1)!.push(space(style.size * 1.5));
  }
  const heading = fitHeading(labels.howToSolve, box.width, sizes.text, area);
  return pages.map((strips) => () => [
    ...new Typesetter(box, isRightToLeft).heading(heading.lines, heading.style.size).marks,
    ...drawStrips(strips, room, isRightToLeft),
  ]);
}

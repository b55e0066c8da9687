import { chunks } from "../../../base/collections.ts";
import { refusal } from "../../../base/errors.ts";
import { MAX_FRONT_LETTERS } from "../../../base/limits.ts";
import { mention, worded } from "../../../base/wording.ts";
import { counted, oneLine } from "../../../text/display.ts";
import { ASCENT } from "../marks.ts";
import { startsAtRight } from "../writing.ts";
import { fitHeading, wrap } from "./lines.ts";
import type { Drawing } from "./puzzle_page.ts";
import type { TypeArea } from "./type_area.ts";
import { Typesetter } from "./typesetter.ts";

const LEADING = 1.45;
const PAGE_BREAK = /\f|^ *-{3,} *$/m;
const COPYRIGHT = /©|\(c\) *\d|\bcopyright\b|\bISBN\b/i;

/** Joins the lines that an editor broke, and keeps those that the writer did. */
function paragraphsOf(text: string): string[] {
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
function pagesOf(text: string, { box, sizes, measure }: TypeArea): Drawing[] {
  const paragraphs = paragraphsOf(text);
  const isNotice = COPYRIGHT.test(text);
  const hasHeading = !isNotice && paragraphs[1] === "" && /^.{0,40}[^.!:,;]$/.test(paragraphs[0]);
  const heading = hasHeading
    ? fitHeading(paragraphs.splice(0, 2)[0], box.width, {
      largest: sizes.title,
      smallest: sizes.text,
      measure,
    })
    : undefined;
  const top = heading ? heading.lines.length * heading.style.size * 1.25 + sizes.title * 0.6 : 0;
  const style = { size: sizes.text };
  const pitch = style.size * LEADING;
  // Longer lines than this are hard to follow.
  const width = Math.min(box.width, style.size * 36);
  const column = { ...box, x: box.x + (box.width - width) / 2, width };
  const lines = paragraphs.flatMap((paragraph) =>
    wrap(paragraph, width, (part) => measure(part, style)).map((line) => ({ line, paragraph }))
  );
  const pages = chunks(lines, Math.max(1, Math.floor((box.height - top) / pitch)));
  return pages.map((part, page) => () => {
    const setter = new Typesetter(column, startsAtRight(text, false));
    if (heading && page === 0) {
      setter.centre(heading.lines, box.y + sizes.title * ASCENT, heading.style);
    }
    const start = isNotice && pages.length === 1 ? box.height - part.length * pitch : top;
    part.forEach(({ line, paragraph }, row) => {
      if (line) setter.start(line, [0, box.y + start + style.size + row * pitch], style, paragraph);
    });
    return setter.marks;
  });
}

/** The pages of plain text that follow the title page. */
export function frontPages(area: TypeArea): Drawing[] {
  const { front = "" } = area.options;
  if (front.length > MAX_FRONT_LETTERS) {
    const limit = counted(MAX_FRONT_LETTERS, "character");
    throw refusal(
      "over-limit",
      worded`The text of ${mention("front")} is over the limit of ${limit}.`,
      "front",
    );
  }
  return front.replace(/\r\n?/g, "\n").split(PAGE_BREAK).filter((part) => part.trim() !== "")
    .flatMap((part) => pagesOf(part, area));
}

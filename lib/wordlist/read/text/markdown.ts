import { isMarked, type TextLine, textsOf } from "../lines.ts";
import { isSentence } from "../opening.ts";
import { findSplitter } from "./splitters.ts";

const HEADING = /^#{1,6}\s*(.*)$/;
const UNDERLINE = /^(=+|-{2,})$/;
/** Fences, rules, comments, pictures and the targets of links. */
const MARKUP = /^(```|~~~|<!--|!\[|\[[^\]]+\]: |([-*_] ?){3,}$)/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[-:| ]+$/;
const DEFINITION = /^: +/;
/** Sections are judged in pieces of this many lines, so that a long one is not held. */
const MOST_HELD = 1000;

/** Text without emphasis, code marks and the targets of links. */
export function withoutMarkup(text: string): string {
  return text.replace(/\[([^[\]]+)\]\([^()]*\)/g, "$1").replace(
    /(\*{1,3}|_{2,3}|`)(?=\S)([^*`]{1,200}?)\1/g,
    "$2",
  );
}

/** The lines of a Markdown file, with its headings and its prose told apart from its lists. */
export function* markdownLines(lines: Iterable<TextLine>): Generator<TextLine> {
  let section: TextLine[] = [];
  let isInFrontMatter = false;
  let tableCount = 0;
  for (const line of lines) {
    const above = section.at(-1);
    if (isInFrontMatter || (line.number === 1 && line.text === "---")) {
      isInFrontMatter = line.number === 1 || line.text !== "---";
      line.role = "header";
    } else if (line.role === "comment") {
      line.role = "heading";
      line.text = withoutMarkup(HEADING.exec(line.text)![1].replace(/ #+$/, ""));
    } else if (
      UNDERLINE.test(line.text) && above && !above.role && !above.blankAfter && !isListed(above)
    ) {
      yield* withProse(section.slice(0, -1));
      section = [{ ...above, role: "heading" }];
      line.role = "header";
    } else if (above && TABLE_RULE.test(line.text) && ++tableCount > 1) {
      // The first table's header names the columns of them all.
      above.role = line.role = "header";
    } else if (MARKUP.test(line.text)) line.role = "header";
    else if (line.text[0] === ">" && isSentence(line.text.slice(1).trim())) line.role = "prose";
    if (line.role === "heading" || (section.length >= MOST_HELD && !DEFINITION.test(line.text))) {
      yield* withProse(section);
      section = [];
    }
    section.push(line);
  }
  yield* withProse(section);
}

function isListed({ text }: TextLine): boolean {
  return (isMarked(text) && text[0] !== ">") || text[0] === "|" || text.includes("\t") ||
    DEFINITION.test(text);
}

/** Marks the prose of one section: what leads up to its list, and any paragraph of sentences. */
function withProse(section: TextLine[]): TextLine[] {
  const listAt = section.findIndex((line) =>
    !line.role && isListed(line) && !DEFINITION.test(line.text)
  );
  const isBare = (i: number) =>
    i < section.length && !section[i].role && !isListed(section[i]) &&
    !DEFINITION.test(section[i + 1]?.text ?? "");
  for (let start = 0; start < section.length; start++) {
    if (!isBare(start)) continue;
    let end = start + 1;
    while (!section[end - 1].blankAfter && isBare(end)) end++;
    const texts = textsOf(section.slice(start, end)).map(withoutMarkup);
    const isIntroduction = start < listAt && (texts.length === 1 || texts.some(isSentence));
    // A sentence may run over several lines, or stand right above the words.
    const sentences = texts.findLastIndex((text) => text.includes(" ") && /[.!?:]$/.test(text)) + 1;
    const isWrapped = isSentence(texts[0]) || /[.!?:]$/.test(texts[0]);
    const length = isIntroduction
      ? texts.length
      : isWrapped && !findSplitter(texts)
      ? sentences
      : 0;
    for (let i = start; i < start + length; i++) section[i].role = "prose";
    start = end - 1;
  }
  return section;
}

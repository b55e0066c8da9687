import { ByteBuffer, toBytes } from "../../../base/bytes.ts";

const HAS_VALUE = /<(?:\w+:)?(?:v|t)(?:\s[^<>]*[^/<>])?>[^<]/;
const HAS_FORMULA = /<(?:\w+:)?f[\s>]/;
const ADDRESS = /\sr=["']([A-Z]{0,3})(\d+)["']/;
const MERGED = /\sref=["']([A-Z]{1,3})(\d+):[A-Z]+(\d+)/;
const HIDDEN = /\s(?:hidden=["'](?:1|true)|(?:width|ht)=["']0(?:\.0*)?)["']/;
const MOST_COLUMNS = 16_384;
/** A cell holds up to 32,767 characters, each of which may have a style of its own. */
const MOST_CELL_LENGTH = 4 * 1024 * 1024;

/** Cells that are merged down a column, and so show one value. */
export interface Merge {
  column: number;
  firstLine: number;
  lastLine: number;
}

/** `A` is 0. */
function columnOf(letters: string): number {
  let number = 0;
  for (let i = 0; i < letters.length; i++) number = number * 26 + letters.charCodeAt(i) - 64;
  return number - 1;
}

/** XML with each CDATA section as ordinary text, since the parser drops them. An open one stays. */
export function withoutCdata(xml: string): string {
  return xml.replace(
    /<!\[CDATA\[([^]*?)(\]\]>|$)/g,
    (section, text: string, end: string) =>
      end ? text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;") : section,
  );
}

/**
 * Takes a sheet's XML as it is unpacked, and keeps only the cells that have values, stacked in one
 * column. The parser makes a full rectangle of a sheet, so empty cells would cost as much as words.
 */
export class SheetXml {
  /** Where each cell that is kept stood. */
  readonly lines: number[] = [];
  readonly columns: number[] = [];
  readonly merges: Merge[] = [];
  /** The lines that are hidden and have values. */
  readonly hiddenLines = new Set<number>();
  /** How many formulas have no stored result. */
  uncalculated = 0;
  readonly #kept = new ByteBuffer();
  /** A tag or a cell whose end is yet to come. */
  #unfinished = "";
  /** From a column to the last of the hidden ones that start there. */
  readonly #hiddenSpans = new Map<number, number>();
  #isWhole = false;
  #isLineHidden = false;
  #line = 0;
  #column = -1;

  constructor() {
    this.#kept.write(toBytes("<worksheet><sheetData>"));
  }

  push(more: string): void {
    const all = withoutCdata(this.#unfinished + more);
    const open = all.indexOf("<![CDATA[");
    const text = open < 0 ? all : all.slice(0, open);
    const lastTag = text.lastIndexOf("<");
    const end = lastTag >= 0 && !text.includes(">", lastTag) ? lastTag : text.length;
    // Formatted rows without values can be passed over, where each says its own number.
    const isBare = text.includes(' r="') &&
      !/[:</]c>|<(?:\w+:)?[vtf][\s>]|mergeCell|col\s|\/(?:\w+:)?worksheet/.test(text);
    const lastRow = isBare ? Math.min(text.lastIndexOf("row "), text.lastIndexOf(' r="')) : 0;
    const from = Math.max(0, text.lastIndexOf("<", lastRow));
    this.#unfinished = all.slice(this.#takeTags(text, from, end));
    if (this.#unfinished.length > MOST_CELL_LENGTH) throw new Error("A cell has no end.");
  }

  /** The columns that are hidden and have values. */
  hiddenColumns(): Set<number> {
    const hidden = new Set<number>();
    if (this.#hiddenSpans.size === 0) return hidden;
    const used = new Set(this.columns);
    for (let column = 0, last = -1; column < MOST_COLUMNS; column++) {
      last = Math.max(last, this.#hiddenSpans.get(column) ?? -1);
      if (column <= last && used.has(column)) hidden.add(column);
    }
    return hidden;
  }

  /** The XML for the parser. */
  finish(): Uint8Array {
    if (!this.#isWhole) throw new Error("A sheet is cut short.");
    this.#kept.write(toBytes("</sheetData></worksheet>"));
    return this.#kept.bytes;
  }

  /** Returns where the text that is not yet taken starts. */
  #takeTags(text: string, from: number, end: number): number {
    const tags = /<(?:\w+:)?(row|c|col|mergeCell)(?=[\s>/])([^<>]*)>|<\/(?:\w+:)?worksheet>/g;
    const cellEnds = /<\/(?:\w+:)?c>/g;
    let kept = "";
    tags.lastIndex = from;
    for (let tag = tags.exec(text); tag; tag = tags.exec(text)) {
      const [, name, attributes] = tag;
      if (name === undefined) this.#isWhole = true;
      else if (name === "mergeCell") this.#takeMerge(attributes);
      else if (name === "col") this.#takeColumns(attributes);
      else if (name === "row" || attributes.endsWith("/")) this.#moveTo(name, attributes);
      else {
        cellEnds.lastIndex = tags.lastIndex;
        const cellEnd = cellEnds.exec(text);
        if (!cellEnd) {
          end = tag.index;
          break;
        }
        kept += this.#takeCell(attributes, text.slice(tags.lastIndex, cellEnd.index));
        tags.lastIndex = cellEnds.lastIndex;
      }
    }
    this.#kept.write(toBytes(kept));
    return end;
  }

  /** A row or a cell without an address follows the one before it. */
  #moveTo(name: string, attributes: string): void {
    const [, letters, line] = ADDRESS.exec(attributes) ?? [];
    const isRow = name === "row";
    if (isRow) this.#isLineHidden = HIDDEN.test(attributes);
    this.#line = line ? Number(line) : this.#line + Number(isRow);
    this.#column = isRow ? -1 : letters ? columnOf(letters) : this.#column + 1;
  }

  /** Returns the XML to keep for it. */
  #takeCell(attributes: string, content: string): string {
    this.#moveTo("c", attributes);
    if (!HAS_VALUE.test(content)) {
      // A formula of type "str" has been calculated, and gave no text.
      if (HAS_FORMULA.test(content) && !/\st=["']str/.test(attributes)) this.uncalculated++;
      return "";
    }
    if (this.#isLineHidden) this.hiddenLines.add(this.#line);
    this.columns.push(this.#column);
    const number = this.lines.push(this.#line);
    const others = attributes.replace(ADDRESS, "");
    return `<row r="${number}"><c r="A${number}"${others}>${content}</c></row>`;
  }

  #takeColumns(attributes: string): void {
    if (!HIDDEN.test(attributes)) return;
    const [first, last] = [/\smin=["'](\d+)/, /\smax=["'](\d+)/]
      .map((bound) => Number(bound.exec(attributes)?.[1]) - 1);
    if (first < MOST_COLUMNS) this.#hiddenSpans.set(first, last || first);
  }

  #takeMerge(attributes: string): void {
    const [, letters, first, last] = MERGED.exec(attributes) ?? [];
    if (first === last) return;
    this.merges.push({
      column: columnOf(letters),
      firstLine: Number(first),
      lastLine: Number(last),
    });
  }
}

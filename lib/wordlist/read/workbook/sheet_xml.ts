const ROW_START = /(?=<(?:\w+:)?row[\s>/])/;
const HAS_VALUE = /<(?:\w+:)?(?:v|t)(?:\s[^<>]*[^/<>])?>[^<]/;
/** A formula with no result after it, as a program that cannot calculate leaves it. */
const UNCALCULATED = /<\/(?:\w+:)?f>(?:<(?:\w+:)?v\s*\/>|<(?:\w+:)?v><\/(?:\w+:)?v>)?<\//g;
const EMPTY_TEXT_RESULT = /t="str"[^<>]*><(?:\w+:)?f[\s>]/g;

/** Cells that are merged down a column, and so show one value. */
export interface Merge {
  column: number;
  firstLine: number;
  lastLine: number;
}

/** `A` is 0. */
function columnOf(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/**
 * Takes a sheet's XML as it is unpacked, and keeps only the rows that have values, numbered afresh.
 * The parser makes a full rectangle of a sheet, so empty rows would cost as much as words.
 */
export class SheetXml {
  /** The sheet's own number for each row that is kept. */
  readonly lines: number[] = [];
  readonly merges: Merge[] = [];
  /** The columns up to the last that has a value. */
  width = 0;
  uncalculated = 0;
  readonly #kept: string[] = [];
  /** The row being read, or at first what stands above the rows. */
  #row = "";
  #partialTag = "";
  #line = 0;

  push(more: string): void {
    const text = this.#partialTag + more;
    const lastTag = text.lastIndexOf("<");
    const end = lastTag >= 0 && text.length - lastTag < 100 ? lastTag : text.length;
    this.#partialTag = text.slice(end);
    for (const piece of text.slice(0, end).split(ROW_START)) {
      if (piece.search(ROW_START) === 0) this.#endRow();
      this.#row += piece;
    }
  }

  /** The XML that is left. */
  finish(): string {
    const last = this.#row + this.#partialTag;
    const end = Math.max(0, last.search(/<\/(?:\w+:)?sheetData>/));
    this.#row = last.slice(0, end);
    this.#endRow();
    const merged = /<(?:\w+:)?mergeCell\s[^<>]*?ref="([A-Z]{1,3})(\d+):[A-Z]+(\d+)"/g;
    for (const [, column, first, lastLine] of last.slice(end).matchAll(merged)) {
      this.merges.push({
        column: columnOf(column),
        firstLine: Number(first),
        lastLine: Number(lastLine),
      });
    }
    return this.#kept.splice(0).join("") + last.slice(end);
  }

  #endRow(): void {
    const row = this.#row;
    this.#row = "";
    if (this.#kept.length === 0) return void this.#kept.push(row);
    this.#line = Number(/^<[^<>]*?\sr="(\d+)"/.exec(row)?.[1] ?? this.#line + 1);
    if (row.includes("f>")) {
      this.uncalculated += Math.max(
        0,
        (row.match(UNCALCULATED)?.length ?? 0) - (row.match(EMPTY_TEXT_RESULT)?.length ?? 0),
      );
    }
    if (!HAS_VALUE.test(row)) return;
    const number = this.lines.push(this.#line);
    const filledCells = row.replace(/<(?:\w+:)?c\s[^<>]*\/>/g, "");
    this.#kept.push(
      filledCells.replace(
        /(<[\w:]+\s(?:[^<>]*?\s)?r=")([A-Z]*)\d+"/g,
        (_, tag: string, column: string) => {
          this.width = Math.max(this.width, columnOf(column) + 1);
          return `${tag}${column}${number}"`;
        },
      ),
    );
  }
}

import Papa from "papaparse";
import { toText } from "../../../base/bytes.ts";
import { refusal } from "../../../base/errors.ts";
import { worded } from "../../../base/wording.ts";
import { trimPadding } from "../../../text/letters.ts";
import { MEND_OR_READ_LINES } from "../../word_list.ts";
import { lineEnd } from "../lines.ts";
import type { Row } from "../table/row.ts";

/** The text is parsed about this many bytes at a time, so that few rows are held. */
const SLICE = 64 * 1024;
const NO_QUOTES = "\0\0";

interface Dialect {
  delimiter: string;
  quoteChar: string;
}

/** The rows of delimited text that are not empty. */
export function* parseCsv(utf8: Uint8Array, delimiter: string): Generator<Row> {
  const dialect = { delimiter, quoteChar: '"' };
  let line = 1;
  let size = SLICE;
  for (let start = 0; start < utf8.length;) {
    const end = lineEnd(utf8, start + size);
    const text = toText(utf8.subarray(start, end)).replace(/\r\n?/g, "\n");
    const { rows, nextLine, isBroken } = parse(
      text.endsWith("\n") ? text.slice(0, -1) : text,
      line,
      dialect,
    );
    if (!isBroken) {
      yield* rows;
      [start, line, size] = [end, nextLine, SLICE];
    } else if (end < utf8.length) size *= 2; // The slice may have ended inside a quoted cell.
    else if (delimiter === "\t" || delimiter === "|") {
      // These are seldom quoted, so a stray quote in one is only a character.
      [dialect.quoteChar, size] = [NO_QUOTES, SLICE];
    } else {
      const problem =
        `Line ${nextLine} has a quotation mark that is not closed at the end of its cell.`;
      throw refusal("bad-list", worded`${problem} ${MEND_OR_READ_LINES}`, "column");
    }
  }
}

/** Stops at the first row whose quotes are wrong. */
function parse(
  text: string,
  line: number,
  dialect: Dialect,
): { rows: Row[]; nextLine: number; isBroken: boolean } {
  const { data, errors }: { data: string[][]; errors: { row: number }[] } = Papa.parse(text, {
    ...dialect,
    newline: "\n",
  });
  const hasQuotes = text.includes('"');
  const rows: Row[] = [];
  for (const cells of errors.length > 0 ? data.slice(0, errors[0].row) : data) {
    const row = { cells, line: line++ };
    for (let i = 0; i < cells.length; i++) {
      if (hasQuotes && cells[i].includes("\n")) line += cells[i].split("\n").length - 1;
      // A quote after a space, as in `a, "b"`, is not a quote to the parser.
      cells[i] = trimPadding(hasQuotes ? cells[i].replace(/^\s+"([^"]*)"\s*$/, "$1") : cells[i]);
    }
    if (cells.some(Boolean)) rows.push(row);
  }
  return { rows, nextLine: line, isBroken: errors.length > 0 };
}

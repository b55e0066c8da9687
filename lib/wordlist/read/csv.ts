import Papa from "papaparse";
import { refusal } from "../../base/errors.ts";
import { worded } from "../../base/wording.ts";
import { trimPadding } from "../../text/letters.ts";
import { MEND_OR_READ_LINES } from "../word_list.ts";
import type { Row } from "./columns.ts";

interface Parsed {
  data: string[];
  errors: unknown[];
}

/** The text is parsed about this many characters at a time, so that few rows are held. */
const SLICE = 256 * 1024;
const NO_QUOTES = "\0\0";

/** Rows of delimited text, without its comments. An empty row has no cells. */
export function* parseCsv(source: string, delimiter: string): Generator<Row> {
  const text = source.replace(/\r\n?/g, "\n");
  let quoteChar = '"';
  for (let start = 0, line = 1, size = SLICE; start < text.length;) {
    const end = (text.indexOf("\n", start + size) + 1 || text.length + 1) - 1;
    const { rows, nextLine, isBroken } = parse(text.slice(start, end), line, {
      delimiter,
      quoteChar,
    });
    if (!isBroken) {
      yield* rows;
      [start, line, size] = [end + 1, nextLine, SLICE];
    } else if (end < text.length) size *= 2; // The slice may have ended inside a quoted cell.
    else if (delimiter === "\t" || delimiter === "|") {
      // These are seldom quoted, so a stray quote in one is only a character.
      [quoteChar, size] = [NO_QUOTES, SLICE];
    } else {
      throw refusal(
        "bad-list",
        worded`Line ${nextLine} has a quotation mark that is not closed at the end of its cell. ${MEND_OR_READ_LINES}`,
        "column",
      );
    }
  }
}

/** Stops at the first row whose quotes are wrong. */
function parse(
  text: string,
  line: number,
  dialect: { delimiter: string; quoteChar: string },
): { rows: Row[]; nextLine: number; isBroken: boolean } {
  const rows: Row[] = [];
  let isBroken = false;
  Papa.parse(text, {
    ...dialect,
    newline: "\n",
    step({ data, errors }: Parsed, parser: { abort(): void }): void {
      isBroken ||= errors.length > 0;
      if (isBroken) return parser.abort();
      // A quote after a space, as in `a, "b"`, is not a quote to the parser.
      const cells = data.map((cell) => trimPadding(cell.replace(/^\s+"([^"]*)"\s*$/, "$1")));
      const isComment = /^#./.test(cells[0]) || (cells.length === 1 && cells[0] === "#");
      if (!isComment) rows.push({ cells: cells.some(Boolean) ? cells : [], line });
      line += data.join("").split("\n").length;
    },
  });
  return { rows, nextLine: line, isBroken };
}

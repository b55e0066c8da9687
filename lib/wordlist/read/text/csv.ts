import Papa from "papaparse";
import { toText } from "../../../base/bytes.ts";
import { refusal } from "../../../base/errors.ts";
import { worded } from "../../../base/wording.ts";
import { trimPadding } from "../../../text/letters.ts";
import { MEND_OR_READ_LINES } from "../../word_list.ts";
import { LEAST_BLOCK, lineEnd, MOST_BLOCK, type Shortcut } from "../lines.ts";
import type { Row } from "../table/row.ts";

const NO_QUOTES = "\0\0";

interface Dialect {
  delimiter: string;
  quoteChar: string;
}

/** The rows of delimited text that are not empty. */
export function* parseCsv(
  utf8: Uint8Array,
  delimiter: string,
  shortcut?: Shortcut,
): Generator<Row> {
  const dialect = { delimiter, quoteChar: '"' };
  const place = { at: 0, line: 1 };
  let size = MOST_BLOCK;
  while (place.at < utf8.length) {
    const end = lineEnd(utf8, place.at + size);
    const text = toText(utf8.subarray(place.at, end)).replace(/\r\n?/g, "\n");
    const { rows, nextLine, isBroken } = parse(
      text.endsWith("\n") ? text : `${text}\n`,
      place.line,
      dialect,
    );
    if (!isBroken) {
      yield* rows;
      place.at = end;
      place.line = nextLine;
      const isSkimmed = dialect.quoteChar !== NO_QUOTES && shortcut?.pass(place);
      size = isSkimmed ? LEAST_BLOCK : Math.min(size * 2, MOST_BLOCK);
    } else if (end < utf8.length) size *= 2; // The block may have ended inside a quoted cell.
    else if (delimiter === "\t" || delimiter === "|") {
      // These are seldom quoted, so a stray quote in one is only a character.
      dialect.quoteChar = NO_QUOTES;
      size = MOST_BLOCK;
    } else {
      const problem =
        `Line ${nextLine} has a quotation mark that is not closed at the end of its cell.`;
      throw refusal("bad-list", worded`${problem} ${MEND_OR_READ_LINES}`, "column");
    }
  }
}

/** Parses lines that each have their end. It stops at the first row whose quotes are wrong. */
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
  for (const cells of data.slice(0, errors[0]?.row ?? -1)) {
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

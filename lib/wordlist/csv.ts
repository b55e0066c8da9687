import Papa from "papaparse";
import { WordlinkError } from "../errors.ts";
import { trimPadding } from "../text/letters.ts";
import type { Row } from "./columns.ts";

interface Parsed {
  data: string[];
  errors: unknown[];
}

/** Rows of delimited text, without its comments. An empty row has no cells. */
export function parseCsv(text: string, delimiter: string): Row[] {
  const lines = text.replace(/\r\n?/g, "\n");
  // Tab-separated files are seldom quoted, so a stray quote in one is only a character.
  const rows = parse(lines, delimiter, '"');
  if (typeof rows !== "number") return rows;
  if (delimiter === "\t" || delimiter === "|") return parse(lines, delimiter, "\0\0") as Row[];
  throw new WordlinkError(
    `Line ${rows} has a quotation mark that is not closed at the end of its cell. ` +
      "Mend it, or read whole lines with --column line.",
  );
}

/** The rows, or the number of the first line whose quotes are wrong. */
function parse(text: string, delimiter: string, quoteChar: string): Row[] | number {
  const rows: Row[] = [];
  let line = 1;
  let badLine: number | undefined;
  Papa.parse(text, {
    delimiter,
    quoteChar,
    newline: "\n",
    step({ data, errors }: Parsed, parser: { abort(): void }): void {
      if (errors.length > 0) {
        badLine = line;
        return parser.abort();
      }
      // A quote after a space, as in `a, "b"`, is not a quote to the parser.
      const cells = data.map((cell) => trimPadding(cell.replace(/^\s+"([^"]*)"\s*$/, "$1")));
      const isComment = /^#./.test(cells[0]) || (cells.length === 1 && cells[0] === "#");
      if (!isComment) rows.push({ cells: cells.some(Boolean) ? cells : [], line });
      line += data.join("").split("\n").length;
    },
  });
  return badLine ?? rows;
}

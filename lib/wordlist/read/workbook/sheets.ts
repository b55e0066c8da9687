import { refusal, WordlinkError } from "../../../base/errors.ts";
import { counted } from "../../../text/display.ts";
import { trimPadding } from "../../../text/letters.ts";
import type { Row } from "../table/row.ts";
import { repack, type Tab } from "./parts.ts";
import type { Merge, SheetXml } from "./sheet_xml.ts";
import readXlsx from "read-excel-file/universal";

/** A row holds every cell up to its last value. */
const MOST_CELLS = 20_000_000;
/** Rows are padded to one width, as in a CSV export, but a stray cell must not widen them all. */
const MOST_PADDING = 16;

export interface WorkbookSheet {
  name: string;
  isHidden: boolean;
  /** Its cells as they are shown. */
  rows: Row[];
  hiddenColumns: ReadonlySet<number>;
  /** How many of the rows are hidden, as by a filter. */
  hiddenRows: number;
  /** How many formulas have no stored result. */
  uncalculated: number;
}

/** The sheets of an `.xlsx` workbook, in the order of their tabs. */
export async function readSheets(bytes: Uint8Array): Promise<WorkbookSheet[]> {
  try {
    const { tabs, zip } = repack(bytes);
    refuseSprawl(tabs);
    const parsed = await readXlsx(zip.buffer as ArrayBuffer);
    return parsed.map(({ sheet: name, data }, i) => {
      const { isHidden, xml } = tabs[i];
      const rows = xml ? rowsOf(data.map(([value]) => shown(value)), xml) : [];
      return {
        name,
        isHidden,
        rows,
        hiddenColumns: xml?.hiddenColumns() ?? new Set(),
        hiddenRows: rows.filter(({ line }) => xml!.hiddenLines.has(line)).length,
        uncalculated: xml?.uncalculated ?? 0,
      };
    });
  } catch (cause) {
    if (cause instanceof WordlinkError) throw cause;
    const said =
      "This Excel workbook is damaged, or is not an .xlsx file. Save it again as .xlsx or CSV.";
    throw new WordlinkError(said, { code: "bad-list", cause });
  }
}

function refuseSprawl(tabs: Tab[]): void {
  let cells = 0;
  for (const { lines, columns } of tabs.flatMap(({ xml }) => xml ?? [])) {
    lines.forEach((line, i) => cells += line === lines[i + 1] ? 0 : columns[i]);
  }
  if (cells <= MOST_CELLS) return;
  const problem = `The workbook spans over the limit of ${counted(MOST_CELLS, "cell")}.`;
  throw refusal("over-limit", `${problem} Clear those that lie far to the right.`);
}

function shown(value: unknown): string {
  if (value instanceof Date) {
    // A time of day is stored as one on the day that the calendar, of 1900 or 1904, counts from.
    const stamp = value.toJSON()?.replace(/T00:00:00.*|:\d\d\.\d+Z/, "") ?? "";
    return stamp.replace(/^(1899-12-3\d|1904-01-01)T/, "").replace("T", " ");
  }
  // Spreadsheets show fifteen digits, which hides the error in 0.1 + 0.2.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "boolean"
    ? String(value).toUpperCase()
    : trimPadding(String(value ?? ""));
}

/** Puts the values back where they stood. */
function rowsOf(values: string[], { lines, columns, merges }: SheetXml): Row[] {
  const width = Math.min(MOST_PADDING, columns.reduce((a, b) => Math.max(a, b), 0) + 1);
  const rows: Row[] = [];
  values.forEach((value, i) => {
    if (value === "") return;
    if (rows.at(-1)?.line !== lines[i]) {
      rows.push({ cells: new Array(width).fill(""), line: lines[i] });
    }
    put(rows.at(-1)!, columns[i], value);
  });
  fillMerged(rows, merges);
  return rows;
}

function put({ cells }: Row, column: number, value: string): void {
  while (cells.length < column) cells.push("");
  cells[column] = value;
}

function fillMerged(rows: Row[], merges: Merge[]): void {
  const places = new Map(merges.length > 0 ? rows.map(({ line }, i) => [line, i]) : []);
  for (const { column, firstLine, lastLine } of merges) {
    const first = places.get(firstLine) ?? rows.length;
    const value = rows[first]?.cells[column];
    if (!value) continue;
    for (let i = first + 1; rows[i]?.line <= lastLine && !rows[i].cells[column]; i++) {
      put(rows[i], column, value);
    }
  }
}

import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { concatBytes, toText } from "../../../base/bytes.ts";
import { refusal, WordlinkError } from "../../../base/errors.ts";
import { MAX_LIST_BYTES } from "../../../base/limits.ts";
import { counted } from "../../../text/display.ts";
import { trimPadding } from "../../../text/letters.ts";
import type { Row } from "../table/row.ts";
import { type Merge, SheetXml } from "./sheet_xml.ts";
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
  /** How many formulas have no stored result. */
  uncalculated: number;
}

/** The sheets of an `.xlsx` workbook, in the order of their tabs. */
export async function readSheets(bytes: Uint8Array): Promise<WorkbookSheet[]> {
  try {
    const parts = unpackParts(bytes);
    refuseSprawl(parts);
    const tabs = tabsOf(parts);
    const parsed = await readXlsx(zipSync(parts.files, { level: 0 }).buffer as ArrayBuffer);
    return parsed.map(({ sheet: name, data }, i) => {
      const { isHidden, xml } = tabs[i];
      const rows = xml ? rowsOf(data.map(([value]) => shown(value)), xml) : [];
      return { name, isHidden, rows, uncalculated: xml?.uncalculated ?? 0 };
    });
  } catch (cause) {
    if (cause instanceof WordlinkError) throw cause;
    const said =
      "This Excel workbook is damaged, or is not an .xlsx file. Save it again as .xlsx or CSV.";
    throw new WordlinkError(said, { code: "bad-list", cause });
  }
}

function refuseSprawl({ sheets }: Parts): void {
  let cells = 0;
  for (const { lines, columns } of sheets.values()) {
    lines.forEach((line, i) => cells += line === lines[i + 1] ? 0 : columns[i]);
  }
  if (cells <= MOST_CELLS) return;
  const problem = `The workbook spans over the limit of ${counted(MOST_CELLS, "cell")}.`;
  throw refusal("over-limit", `${problem} Clear those that lie far to the right.`);
}

/** What the parser does not tell of each tab: whether it is hidden, and which part it is. */
function tabsOf({ files, sheets }: Parts): { isHidden: boolean; xml?: SheetXml }[] {
  const tags = (path: string, name: string) =>
    toText(files[path]).match(new RegExp(`<(\\w+:)?${name}\\s[^<]*`, "g")) ?? [];
  const attribute = (tag: string, name: string) =>
    new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";
  const links = tags("xl/_rels/workbook.xml.rels", "Relationship");
  const targets = new Map(links.map((tag) => [attribute(tag, "Id"), attribute(tag, "Target")]));
  return tags("xl/workbook.xml", "sheet").map((tag) => ({
    isHidden: /hidden/i.test(attribute(tag, "state")),
    xml: sheets.get(`xl/${targets.get(attribute(tag, "id"))?.replace(/^\/xl\//, "")}`),
  }));
}

function shown(value: unknown): string {
  if (value instanceof Date) {
    // A time of day is stored as one on the day before the calendar starts.
    const stamp = value.toJSON()?.replace(/T00:00:00.*|:\d\d\.\d+Z/, "") ?? "";
    return stamp.replace(/^1899-12-3\dT/, "").replace("T", " ");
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

const NEEDED =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|[^/]*(strings|styles)[^/]*\.xml|worksheets\/[^/]+\.xml)$/i;
/** Input is unpacked in pieces this small, so that none can unpack to a huge size at once. */
const PIECE = 4096;

interface Parts {
  /** The XML of each part that bears on the cells, by its path. */
  files: Record<string, Uint8Array>;
  sheets: Map<string, SheetXml>;
}

/** Unpacks a workbook. The limit is checked on the sizes it claims, so a larger part is an error. */
function unpackParts(bytes: Uint8Array): Parts {
  const claimed = new Map<string, number>();
  unzipSync(bytes, {
    filter({ name, originalSize }): boolean {
      if (NEEDED.test(name)) claimed.set(name, originalSize);
      return false;
    },
  });
  if ([...claimed.values()].reduce((sum, size) => sum + size, 0) > MAX_LIST_BYTES) {
    throw refusal(
      "over-limit",
      "The workbook is over the limit of 256 MiB, unpacked. Split it up.",
    );
  }
  const parts: Parts = { files: {}, sheets: new Map() };
  const unzip = new Unzip((file) => {
    let left = claimed.get(file.name) ?? -1;
    if (left < 0) return;
    const decoder = new TextDecoder();
    const sheet = file.name.includes("/worksheets/") ? new SheetXml() : undefined;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      left -= piece.length;
      if (left < 0 || (isLast && left > 0)) throw new Error("A part has the wrong size.");
      if (sheet) sheet.push(decoder.decode(piece, { stream: !isLast }));
      else pieces.push(piece);
      if (!isLast) return;
      parts.files[file.name] = sheet?.finish() ?? concatBytes(pieces);
      if (sheet) parts.sheets.set(file.name, sheet);
      claimed.delete(file.name);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    unzip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  }
  if (claimed.size > 0) throw new Error("A part is missing.");
  return parts;
}

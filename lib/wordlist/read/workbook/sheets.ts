import { zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import { toBytes } from "../../../base/bytes.ts";
import { mapped } from "../../../base/collections.ts";
import { refusal, WordlinkError } from "../../../base/errors.ts";
import { counted } from "../../../text/display.ts";
import { trimPadding } from "../../../text/letters.ts";
import type { Row } from "../table/row.ts";
import type { SheetXml } from "./sheet_xml.ts";
import { type Parts, unpackParts } from "./unpack.ts";

/** The parser holds every cell up to the last row and column that have a value. */
const MOST_CELLS = 50_000_000;

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** Its cells as they are shown. */
  rows: Row[];
  /** How many formulas have no stored result. */
  uncalculated: number;
}

/** The sheets of an `.xlsx` workbook, in the order of their tabs. */
export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpackParts(bytes);
    const cells = [...parts.sheets.values()].reduce(
      (sum, { lines, width }) => sum + lines.length * width,
      0,
    );
    if (cells > MOST_CELLS) {
      const advice = "Clear the cells that lie far to the right.";
      throw refusal(
        "over-limit",
        `The workbook spans over the limit of ${counted(MOST_CELLS, "cell")}. ${advice}`,
      );
    }
    const tabs = tabsOf(parts);
    const files = Object.fromEntries(mapped(parts.texts, ([path, xml]) => [path, toBytes(xml)]));
    const parsed = await readXlsx(zipSync(files, { level: 0 }).buffer as ArrayBuffer);
    return parsed.map(({ sheet: name, data }, i) => {
      const { isHidden, xml } = tabs[i];
      return {
        name,
        isHidden,
        rows: xml ? rowsOf(data, xml) : [],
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

/** What the parser does not tell of each tab: whether it is hidden, and which part it is. */
function tabsOf({ texts, sheets }: Parts): { isHidden: boolean; xml?: SheetXml }[] {
  const tags = (path: string, name: string) =>
    texts.get(path)?.match(new RegExp(`<(\\w+:)?${name}\\s[^<]*`, "g")) ?? [];
  const attribute = (tag: string, name: string) =>
    new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";
  const targets = new Map(
    tags("xl/_rels/workbook.xml.rels", "Relationship").map((
      tag,
    ) => [attribute(tag, "Id"), attribute(tag, "Target")]),
  );
  return tags("xl/workbook.xml", "sheet").map((tag) => ({
    isHidden: /hidden/i.test(attribute(tag, "state")),
    xml: sheets.get(`xl/${targets.get(attribute(tag, "id"))?.replace(/^\/xl\//, "")}`),
  }));
}

function shown(value: unknown): string {
  if (value instanceof Date) {
    return value.toJSON()?.replace(/T00:00:00.*|:\d\d\.\d+Z/, "").replace("T", " ") ?? "";
  }
  // Spreadsheets show fifteen digits, which hides the error in 0.1 + 0.2.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return typeof value === "boolean"
    ? String(value).toUpperCase()
    : trimPadding(String(value ?? ""));
}

function rowsOf(data: unknown[][], { lines, merges }: SheetXml): Row[] {
  const waiting = merges.toSorted((a, b) => b.firstLine - a.firstLine);
  const open = new Map<number, { value: string; lastLine: number }>();
  return data.map((values, i) => {
    const row = { cells: values.map(shown), line: lines[i] };
    while (waiting.length > 0 && waiting.at(-1)!.firstLine <= row.line) {
      const { column, firstLine, lastLine } = waiting.pop()!;
      if (firstLine === row.line && row.cells[column]) {
        open.set(column, { value: row.cells[column], lastLine });
      }
    }
    for (const [column, { value, lastLine }] of open) {
      if (lastLine < row.line) open.delete(column);
      else row.cells[column] = value;
    }
    return row;
  }).filter((row) => row.cells.some(Boolean));
}

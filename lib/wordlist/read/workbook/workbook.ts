import { mapped } from "../../../base/collections.ts";
import { located, refusal } from "../../../base/errors.ts";
import { newNotice } from "../../../base/notices.ts";
import { counted, quote, quoteSome } from "../../../text/display.ts";
import { matchKey } from "../../../text/letters.ts";
import { Entries } from "../../entries.ts";
import { Ledger } from "../../ledger.ts";
import type { ReadOptions } from "../../word_list.ts";
import { share } from "../lines.ts";
import { isSentence } from "../opening.ts";
import { wantedName } from "../table/head.ts";
import { filled, withRole } from "../table/row.ts";
import { noteTable, readTable, type TableReport } from "../table/table.ts";
import { readSheets, type WorkbookSheet } from "./sheets.ts";

const MOST_CHOICES_TOLD = 3;

/** Reads a workbook. Each sheet is read as a table, and is a group if there are several. */
export async function readWorkbook(bytes: Uint8Array, options: ReadOptions): Promise<Ledger> {
  const all = await readSheets(bytes);
  const { chosen, passedOver } = chooseSheets(all, options);
  const ledger = new Ledger(new Entries());
  const tableOptions = options.column === "line" ? { ...options, column: 1 } : options;
  const tables = chosen.map(({ name, rows, hiddenColumns }) => {
    if (chosen.length > 1 || options.sheet !== undefined) ledger.startGroup(name);
    try {
      const classified = mapped(rows, (row) => withRole(row, " "));
      return readTable(ledger, classified, tableOptions, {
        isSpreadsheet: true,
        hiddenColumns,
        runsOn: "if-alone",
      });
    } catch (error) {
      throw chosen.length > 1 ? located(error, `the sheet ${quote(name)}`) : error;
    }
  });
  const choices = [...new Set(tables.map(({ choice }) => choice))];
  const whole: TableReport = {
    choice: choices.slice(0, MOST_CHOICES_TOLD).join(" or ") +
      (choices.length > MOST_CHOICES_TOLD ? " and so on" : ""),
    titles: tables.flatMap(({ titles }) => titles),
    leftOut: tables.reduce((sum, { leftOut }) => sum + leftOut, 0),
  };
  const hiddenRows = chosen.reduce((sum, sheet) => sum + sheet.hiddenRows, 0);
  const form = (chosen.length > 1 ? `a workbook of ${chosen.length} sheets` : "a workbook") +
    (hiddenRows > 0 ? `, including ${counted(hiddenRows, "hidden row")}` : "");
  if (chosen.length > 0) noteTable(ledger, form, whole, options);
  for (const [why, sheets] of Object.entries(passedOver)) notePassedOver(ledger, sheets, why);
  // A sheet of nothing but such formulas is empty, and so is not among the chosen.
  noteUncalculated(ledger, options.sheet === undefined ? all.filter(isVisible) : chosen);
  return ledger;
}

function isVisible({ isHidden }: WorkbookSheet): boolean {
  return !isHidden;
}

function notePassedOver(ledger: Ledger, sheets: WorkbookSheet[], why: string): void {
  if (sheets.length === 0) return;
  const names = quoteSome(sheets.map(({ name }) => name), 4);
  const said = `left out ${counted(sheets.length, "sheet")} ${why} (${names})`;
  ledger.notices.push(newNotice("left-out", said, "sheet"));
}

function noteUncalculated(ledger: Ledger, sheets: WorkbookSheet[]): void {
  const count = sheets.reduce((sum, sheet) => sum + sheet.uncalculated, 0);
  if (count === 0) return;
  const said = `left out ${counted(count, "formula")} with no stored result`;
  ledger.notices.push(newNotice("left-out", `${said}, until a spreadsheet saves it again`));
}

/** Prose of under four words: it ends as a sentence does, or has a sentence's capital and no other. */
const SHORT_PROSE = /\s\S*\p{Ll}{3}[.!?…]$|[。！？]$|^\p{Lu}\P{Lu}*$(?<=\s\S+\s\S+)/u;

function isLineOfProse({ rows }: WorkbookSheet): boolean {
  if (rows.length !== 1) return false;
  return filled(rows[0]).every((cell) => isSentence(cell) || SHORT_PROSE.test(cell));
}

/** Those that pass the test, or all if none does. */
function preferring<T>(all: T[], test: (item: T) => boolean): T[] {
  return all.some(test) ? all.filter(test) : all;
}

/** The sheets to read, and those with content that are not, under the reason. */
function chooseSheets(
  all: WorkbookSheet[],
  options: ReadOptions,
): { chosen: WorkbookSheet[]; passedOver: Record<string, WorkbookSheet[]> } {
  if (options.sheet !== undefined) {
    return { chosen: [findSheet(all, options.sheet)], passedOver: {} };
  }
  const withContent = all.filter(({ rows }) => rows.length > 0);
  const visible = withContent.filter(isVisible);
  const wanted = wantedName(options);
  const isList = ({ rows }: WorkbookSheet) => {
    const head = rows.slice(0, 50).map(filled);
    if (wanted !== undefined) {
      return head.some((cells) => cells.some((cell) => matchKey(cell) === wanted));
    }
    return share(head, (cells) => cells.every(isSentence)) < 0.5;
  };
  const fuller = preferring(visible, (sheet) => wanted !== undefined || !isLineOfProse(sheet));
  const chosen = preferring(fuller, isList);
  const passedOver = {
    "kept hidden": withContent.filter(({ isHidden }) => isHidden),
    [wanted === undefined ? "of prose" : "without that column"]: visible.filter((sheet) =>
      !chosen.includes(sheet)
    ),
  };
  return { chosen, passedOver };
}

function findSheet(all: WorkbookSheet[], wanted: string | number): WorkbookSheet {
  const visible = all.filter(isVisible);
  const key = matchKey(String(wanted).trim());
  const byName = typeof wanted === "string"
    ? all.find(({ name }) => matchKey(name.trim()) === key)
    : undefined;
  const sheet = byName ?? (/^\d+$/.test(key) ? visible[Number(key) - 1] : undefined);
  if (sheet) return sheet;
  const names = quoteSome(visible.map(({ name }) => name), 12);
  throw refusal(
    "bad-option",
    `There is no sheet ${quote(String(wanted))}. The sheets are ${names}.`,
    "sheet",
  );
}

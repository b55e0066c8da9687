import { mapped } from "../../../base/collections.ts";
import { located, refusal } from "../../../base/errors.ts";
import { newNotice } from "../../../base/notices.ts";
import { counted, quote, quoteSome } from "../../../text/display.ts";
import { matchKey } from "../../../text/letters.ts";
import { Entries } from "../../entries.ts";
import { Layout } from "../../layout.ts";
import type { ReadOptions } from "../../word_list.ts";
import { share } from "../lines.ts";
import { isSentence } from "../opening.ts";
import { wantedName } from "../table/head.ts";
import { filled, withRole } from "../table/row.ts";
import { type LaidTable, layTable, noteTable } from "../table/table.ts";
import { readSheets, type Sheet } from "./sheets.ts";

const MOST_CHOICES_TOLD = 3;

/** Lays out a workbook. Each sheet is read as a table, and is a group if there are several. */
export async function layWorkbook(bytes: Uint8Array, options: ReadOptions): Promise<Layout> {
  const all = await readSheets(bytes);
  const { chosen, passedOver } = chooseSheets(all, options);
  const layout = new Layout(new Entries());
  const tableOptions = options.column === "line" ? { ...options, column: 1 } : options;
  const tables = chosen.map(({ name, rows }) => {
    if (chosen.length > 1 || options.sheet !== undefined) layout.startGroup(name);
    try {
      const classified = mapped(rows, (row) => withRole(row, " "));
      return layTable(layout, classified, tableOptions, {
        isSpreadsheet: true,
        runsOn: "if-uneven",
      });
    } catch (error) {
      throw chosen.length > 1 ? located(error, `the sheet ${quote(name)}`) : error;
    }
  });
  const choices = [...new Set(tables.map(({ choice }) => choice))];
  const whole: LaidTable = {
    choice: choices.slice(0, MOST_CHOICES_TOLD).join(" or ") +
      (choices.length > MOST_CHOICES_TOLD ? " and so on" : ""),
    titles: tables.flatMap(({ titles }) => titles),
    leftOut: tables.reduce((sum, { leftOut }) => sum + leftOut, 0),
  };
  if (chosen.length > 0) {
    noteTable(
      layout,
      chosen.length > 1 ? `a workbook of ${chosen.length} sheets` : "a workbook",
      whole,
      options,
    );
  }
  for (const [why, sheets] of Object.entries(passedOver)) {
    const names = quoteSome(sheets.map(({ name }) => name), 4);
    if (names) {
      layout.notices.push(
        newNotice(
          "left-out",
          `left out ${counted(sheets.length, "sheet")} ${why} (${names})`,
          "sheet",
        ),
      );
    }
  }
  const uncalculated = all.filter((sheet) =>
    chosen.includes(sheet) || (!sheet.isHidden && options.sheet === undefined)
  )
    .reduce((sum, sheet) => sum + sheet.uncalculated, 0);
  if (uncalculated > 0) {
    const said = `left out ${
      counted(uncalculated, "formula")
    } with no stored result, until a spreadsheet saves it again`;
    layout.notices.push(newNotice("left-out", said));
  }
  return layout;
}

/** The sheets to read, and those with content that are not, under the reason. */
function chooseSheets(
  all: Sheet[],
  options: ReadOptions,
): { chosen: Sheet[]; passedOver: Record<string, Sheet[]> } {
  if (options.sheet !== undefined) {
    return { chosen: [findSheet(all, options.sheet)], passedOver: {} };
  }
  const withContent = all.filter(({ rows }) => rows.length > 0);
  const visible = withContent.filter(({ isHidden }) => !isHidden);
  const wanted = wantedName(options);
  const isList = ({ rows }: Sheet) => {
    const head = rows.slice(0, 50).map(filled);
    if (wanted !== undefined) {
      return head.some((cells) => cells.some((cell) => matchKey(cell) === wanted));
    }
    return share(head, (cells) => cells.every(isSentence)) < 0.5;
  };
  const chosen = visible.some(isList) ? visible.filter(isList) : visible;
  const passedOver = {
    "kept hidden": withContent.filter(({ isHidden }) => isHidden),
    [wanted === undefined ? "of prose" : "without that column"]: visible.filter((sheet) =>
      !chosen.includes(sheet)
    ),
  };
  return { chosen, passedOver };
}

function findSheet(all: Sheet[], wanted: string | number): Sheet {
  const visible = all.filter(({ isHidden }) => !isHidden);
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

import { mapped } from "../../../base/collections.ts";
import { oneLine } from "../../../text/display.ts";
import type { Ledger } from "../../ledger.ts";
import type { Row } from "../table/row.ts";
import { noteTable, readTable } from "../table/table.ts";
import type { ListText, Recogniser } from "./list_text.ts";

const SETTING =
  /^#(separator|html|columns|tags|deck|notetype|(?:deck|notetype|guid|tags) column):(.*)$/;
const SEPARATORS: Record<string, string> = {
  tab: "\t",
  comma: ",",
  semicolon: ";",
  space: " ",
  pipe: "|",
  colon: ":",
};
const NAMED_SIGNS: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  nbsp: " ",
  "#x27": "'",
  "#39": "'",
};

/** An export from Anki, which says in its first lines how to read it. */
export const ankiExport: Recogniser = (text) => {
  const settings = new Map<string, string>();
  for (const line of text.lines()) {
    const [, name, value] = SETTING.exec(line.text) ?? [];
    if (name === undefined) break;
    settings.set(name, value.trim());
  }
  const isAnki = [...settings.keys()].some((name) => /separator|column/.test(name));
  return isAnki ? { form: "table", read: () => readNotes(text, settings) } : undefined;
};

function withoutHtml(field: string): string {
  const text = field.replace(/<(br|\/?div|\/?p)\b[^<>]*>/gi, " ").replace(
    /<[^<>]*>|\[sound:[^[\]]*\]/g,
    "",
  );
  return oneLine(
    text.replace(
      /&(#?\w+);/g,
      (whole, name) => Object.hasOwn(NAMED_SIGNS, name) ? NAMED_SIGNS[name] : whole,
    ),
  );
}

async function readNotes(text: ListText, settings: Map<string, string>): Promise<Ledger> {
  const given = settings.get("separator")?.toLowerCase() || "tab";
  const delimiter = Object.hasOwn(SEPARATORS, given) ? SEPARATORS[given] : given;
  const [deck, ...others] = ["deck", "notetype", "guid", "tags"].map((name) =>
    Number(settings.get(`${name} column`)) - 1
  );
  const names = settings.get("columns")?.split(delimiter);
  const clean = settings.get("html") === "true" ? withoutHtml : (field: string) => field;
  const noteOf = ({ cells, line }: Row): Row => {
    if (names && cells[0].startsWith("#columns:")) return { cells: names, line };
    if (line <= settings.size) return { cells, line, role: "header" };
    // The columns keep their places, so that they have the numbers that the file gives them.
    return { cells: cells.map((cell, i) => others.includes(i) ? "" : clean(cell)), line };
  };
  const ledger = text.newLedger();
  const rows = mapped((await import("./csv.ts")).parseCsv(text.utf8, delimiter), noteOf);
  const traits = { arePairs: true, isTitled: true, groupColumn: deck >= 0 ? deck : undefined };
  const table = readTable(ledger, rows, { ...text.options, header: names !== undefined }, traits);
  noteTable(ledger, "an Anki export", table, text.options);
  ledger.entitle(settings.get("deck"));
  ledger.lineFor = (word) => table.cellsFor?.(word).join(delimiter) ?? word;
  return ledger;
}

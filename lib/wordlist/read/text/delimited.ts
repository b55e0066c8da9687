import { once } from "../../../base/caching.ts";
import { mapped } from "../../../base/collections.ts";
import type { Ledger } from "../../ledger.ts";
import { NEARLY_ALL, share, type TextLine, textsOf } from "../lines.ts";
import { looksLikeClue } from "../names.ts";
import { judgeByParts, titleLength } from "../opening.ts";
import { type Row, withRole } from "../table/row.ts";
import { Skim } from "../table/skim.ts";
import { noteTable, readTable } from "../table/table.ts";
import type { ListText, Reading, Recogniser } from "./list_text.ts";
import { withoutMarkup } from "./markdown.ts";

const csv = once(() => import("./csv.ts"));

const DELIMITERS: Record<string, string> = { ";": "semicolons", ",": "commas", "|": "bars" };
const DECLARATION = /^"?sep=(.)"?$/i;

function findDelimiter(text: ListText): string | undefined {
  const { sample, options } = text;
  const all = textsOf(sample);
  if (share(all, (line) => line.includes("\t")) >= 0.5) return "\t";
  const declared = DECLARATION.exec(all[0])?.[1];
  if (declared) return declared;
  const judge = judgeByParts(sample, (i) => all[i].split(/[,;|]/).length, options.header);
  const body = all.slice(options.header === false ? 0 : titleLength(sample, judge));
  const lines = body.join("\n").replace(/"[^"]*"|(?<=[,;|])"[^"]*$/g, '""').split("\n");
  const isLikely = text.isSpreadsheet ||
    (options.column ?? options.clueColumn ?? options.groupBy) !== undefined;
  const evenness = (delimiter: string): number => {
    const widths = lines.map((line) => line.split(delimiter).length);
    const part = share(widths, (width) => width > 1);
    const allButLast = lines.slice(0, -1);
    const isWrapped = share(allButLast, (line) => line.includes(delimiter)) === 1 &&
      (widths[0] > 2 || lines[0].endsWith(delimiter));
    // No phrase has a comma with a letter right after it.
    const isTight = share(lines, (line) => /^[^\s\d]/.test(line.split(delimiter)[1] ?? "")) >= 0.5;
    if (part === 0 || (part < NEARLY_ALL && !isLikely && !isWrapped && !isTight)) return 0;
    const usual = widths.filter((width) => width > 1).sort((a, b) => a - b);
    return part + share(widths, (width) => width === usual[usual.length >> 1]);
  };
  const best = Object.keys(DELIMITERS).reduce((a, b) => evenness(b) > evenness(a) ? b : a);
  if (evenness(best) > 0) return best;
  const quoted = share(lines, (line) => line === '""');
  const isColumnNamed = ![undefined, 1, "all"].includes(options.column) ||
    (options.clueColumn ?? options.groupBy) !== undefined;
  if (quoted < NEARLY_ALL && !(isLikely && quoted > 0) && !isColumnNamed) return undefined;
  return all.some((line) => line.includes("\t")) ? "\t" : ",";
}

/** People put a space after a comma, and spreadsheets do not. */
function isTypedByHand({ sample }: ListText): boolean {
  const lines = textsOf(sample).join("\n");
  return /[,;] /.test(lines) && !/[,;]\S|\t|"/.test(lines);
}

/** Cells between commas, semicolons, tabs or bars. */
export const delimited: Recogniser = (text) => {
  const delimiter = findDelimiter(text);
  return delimiter === undefined ? undefined : cellsBetween(delimiter, text);
};

export function cellsBetween(delimiter: string, text: ListText): Reading {
  return { form: "table", read: () => readDelimited(text, delimiter) };
}

async function readDelimited(text: ListText, delimiter: string): Promise<Ledger> {
  const { sample, options, isSpreadsheet } = text;
  const ledger = text.newLedger();
  // "Pets: cat, dog" carries its title on the same line.
  const label = sample.length === 1 ? /^([^:,;]+): /.exec(sample[0].text)?.[1] : undefined;
  const declaredOn = DECLARATION.test(sample[0].text) ? sample[0].number : 0;
  const classified = (row: Row): Row => {
    if (row.line === declaredOn) return { ...row, role: "header" };
    if (label && row.line === sample[0].number) {
      row.cells[0] = row.cells[0].slice(label.length + 1).trim();
    }
    return withRole(row, delimiter);
  };
  const skim = new Skim(text.utf8, delimiter);
  const split = (delimiter === "," && splitBesideCommas(textsOf(sample))) ||
    (text.isMarkdown &&
      ((line: string) => line.split(delimiter).map((cell) => withoutMarkup(cell.trim()))));
  const rows = split
    ? mapped(text.lines(), (line) => rowOf(line, split))
    : mapped((await csv()).parseCsv(text.utf8, delimiter, skim), classified);
  const runsOn = isTypedByHand(text) ? "always" : "if-uneven";
  const table = readTable(ledger, rows, options, { runsOn, isSpreadsheet, skim });
  noteTable(ledger, `cells between ${DELIMITERS[delimiter] ?? "tabs"}`, table, options);
  ledger.entitle(label);
  ledger.lineFor = (word) => table.cellsFor?.(word).join(delimiter) ?? word;
  return ledger;
}

type Split = (line: string) => string[];

function rowOf({ text, number: line, role }: TextLine, split: Split): Row {
  return { cells: role ? [text] : split(text), line, role };
}

/** The way to split typed lines whose clues have commas of their own, and no quotes to show it. */
function splitBesideCommas(lines: string[]): Split | undefined {
  const widthsBy = (comma: RegExp) =>
    new Set(lines.filter((line) => line.includes(",")).map((line) => line.split(comma).length));
  const hasClue = (line: string) => line.split(",").some((part) => looksLikeClue(part.trim()));
  if (widthsBy(/,/).size < 2 || lines.some((line) => /(^|,) ?"/.test(line))) return undefined;
  const [width, other] = widthsBy(/,(?! )/);
  if (other !== undefined || share(lines, hasClue) <= 0.5) return undefined;
  if (width > 1) return (line) => line.split(/,(?! )/).map((cell) => cell.trim());
  const isClueAt = (at: number) => share(lines, (line) => looksLikeClue(line.split(", ").at(at)!));
  const comma = isClueAt(0) > isClueAt(-1) ? /, (?!.*, )/ : /(?<!, .*), /;
  return (line) => line.split(comma);
}

const GAP = / {2,}/;

/** Cells between commas or bars may be padded too. */
function hasBareGap({ text }: TextLine): boolean {
  return GAP.test(text) && !/[,;|\t]/.test(text.split(GAP, 1)[0]) && !/[|\t]| [,;]/.test(text);
}

/** Columns that are lined up with spaces, as on a typed sheet. */
export const alignedColumns: Recogniser = (text) => {
  const { sample, options } = text;
  const body = sample.slice(Number(!GAP.test(sample[0].text)));
  const isAligned = body.length > 1 && share(body, hasBareGap) >= NEARLY_ALL;
  if (!isAligned) return undefined;
  return {
    form: "table",
    read(): Ledger {
      const ledger = text.newLedger();
      const table = readTable(
        ledger,
        mapped(text.lines(), (line) => rowOf(line, (text) => text.split(GAP))),
        options,
        {},
      );
      noteTable(ledger, "columns between spaces", table, options);
      return ledger;
    },
  };
};

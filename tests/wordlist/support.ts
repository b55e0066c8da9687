import { zipSync } from "fflate";
import { toBytes } from "../../lib/base/bytes.ts";
import { readWordList } from "../../mod.ts";

export const FARM = ["cow", "goat", "sheep", "horse"];
export const SEA = ["crab", "whale", "squid", "seal"];

/** A list's groups on one line: `Farm: cow=moos goat | Sea: crab`, with `_` for a word's spaces. */
export function synopsis(list) {
  const shown = ({ word, definition }) =>
    (definition ? `${word}=${definition}` : word).replaceAll(" ", "_");
  return list.groups.map(({ title, entries }) =>
    [...title ? [`${title}:`] : [], ...Array.from(entries, shown)].join(" ")
  ).join(" | ");
}

export const synopsisOf = async (source, options?) => synopsis(await readWordList(source, options));

export const wordsOf = async (source, options?) =>
  Array.from((await readWordList(source, options)).entries, ({ word }) => word);

const lettersOf = (column) =>
  (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + column % 26);

/** Rows of text, as a sheet holds them. */
export function rowsXml(rows, firstLine = 1) {
  return rows.map((cells, i) => {
    const line = firstLine + i;
    const cellXml = (text, column) =>
      text && `<c r="${lettersOf(column)}${line}" t="inlineStr"><is><t>${text}</t></is></c>`;
    return `<row r="${line}">${cells.map(cellXml).join("")}</row>`;
  }).join("");
}

/** The least workbook that has these sheets, each given as the XML of its rows. */
export function workbookOf(sheets: Record<string, string>) {
  const names = Object.keys(sheets);
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const tabs = names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`);
  const links = names.map((_, i) =>
    `<Relationship Id="s${i}" Type="${type}/worksheet" Target="worksheets/${i}.xml"/>`
  );
  const parts = [
    ["xl/workbook.xml", `<workbook xmlns:r="${type}"><sheets>${tabs.join("")}</sheets></workbook>`],
    ["xl/_rels/workbook.xml.rels", `<Relationships>${links.join("")}</Relationships>`],
    ...names.map((name, i) => [
      `xl/worksheets/${i}.xml`,
      `<worksheet><sheetData>${sheets[name]}</sheetData></worksheet>`,
    ]),
  ];
  const files = Object.fromEntries(parts.map(([path, xml]) => [path, toBytes(xml)]));
  return zipSync(files, { level: 1, mtime: "2026-01-01" });
}

import { toBytes } from "../../../base/bytes.ts";
import { refusal, WordlinkError } from "../../../base/errors.ts";
import { counted, quote } from "../../../text/display.ts";
import { JsonText } from "../../../wordlist/read/json/values.ts";
import { Direction } from "../../direction.ts";
import { type Cell, checkSize, type Grid } from "../../letter_puzzle.ts";
import { levelIn } from "../../level.ts";
import { cellKey, placeOf } from "../solve/slots.ts";
import { type Incoming, letterOf, rebusAt } from "./incoming.ts";
import { ClueMatcher } from "./ipuz_clues.ts";
import {
  damagedIpuz,
  type Fields,
  fieldsOf,
  isObject,
  textOf,
  withoutHtml,
} from "./ipuz_values.ts";
import { BLOCK, ORIGINS, UNNUMBERED } from "./ipuz_writer.ts";

/** A cell of `puzzle`, in whichever way it was written. */
interface IpuzCell extends Cell {
  /** An omitted cell is outside the puzzle's shape. */
  kind: "square" | "block" | "omitted";
  label: string;
  style: Fields;
  isGiven: boolean;
}

/** Each side that can have a bar, and the way to the square beyond it. */
const SIDES = { T: Direction.N, R: Direction.E, B: Direction.S, L: Direction.W };

/** Version 1 wrapped its JSON in a call. */
function parsed(text: string): Fields {
  const json = text.trim().replace(/^ipuz\s*\(([^]*)\);?$/, "$1");
  let values: unknown[];
  try {
    values = new JsonText(toBytes(json), []).values();
  } catch (error) {
    if (!(error instanceof WordlinkError)) throw error;
    const fault = json.endsWith("}") ? "" : ", and seems cut short";
    throw damagedIpuz(`its JSON is not valid${/ at line \d+/.exec(error.message) ?? ""}${fault}`);
  }
  if (values.length > 1) throw damagedIpuz("more follows the end of its puzzle");
  return fieldsOf(values[0]);
}

function checkKind({ kind }: Fields): void {
  const kinds = [kind].flat().map(textOf).filter(Boolean);
  if (kinds.length === 0) throw damagedIpuz('it has no "kind"');
  if (kinds.some((kind) => /ipuz\.org\/crossword/.test(kind))) return;
  throw refusal("bad-puzzle", `This ipuz file is not a crossword: its kind is ${quote(kinds[0])}.`);
}

function rowsOf(file: Fields, name: "puzzle" | "solution"): unknown[][] {
  const { width, height } = fieldsOf(file.dimensions);
  const [columns, count] = [width, height].map((side) => Number(textOf(side) || NaN));
  if (Number.isNaN(columns + count)) throw damagedIpuz('"dimensions" needs a width and a height');
  checkSize(columns, count);
  const rows = file[name];
  if (!Array.isArray(rows)) throw damagedIpuz(`"${name}" must be rows of cells`);
  if (rows.length !== count) {
    throw damagedIpuz(`"${name}" has ${counted(rows.length, "row")}, not ${count}`);
  }
  for (const [i, row] of rows.entries()) {
    const length = Array.isArray(row) ? row.length : 0;
    if (length === columns) continue;
    throw damagedIpuz(`row ${i + 1} of "${name}" has ${counted(length, "cell")}, not ${columns}`);
  }
  return rows;
}

/** What stands in a cell, written bare or as this field of an object. */
const contentOf = (cell: unknown, field: string): unknown => isObject(cell) ? cell[field] : cell;

function squaresIn(file: Fields): { cells: IpuzCell[]; grid: Grid } {
  const [block, empty] = [file.block ?? BLOCK, file.empty ?? UNNUMBERED].map(textOf);
  const rows = rowsOf(file, "puzzle");
  if (!file.solution) {
    throw refusal("bad-puzzle", 'This ipuz file has no "solution", so its answers are not known.');
  }
  const solution = rowsOf(file, "solution");
  const grid = rows.map((row) => row.map(() => ""));
  const cellOf = (written: unknown, place: Cell): IpuzCell => {
    const { style, value } = fieldsOf(written);
    const content = contentOf(written, "cell");
    const answer = contentOf(solution[place.row][place.column], "value");
    const [label, letter] = [content, answer].map(textOf);
    const kind = content === null
      ? "omitted"
      : [label, letter].includes(block)
      ? "block"
      : "square";
    if (kind === "square") {
      if (Array.isArray(answer)) throw rebusAt(place);
      // Where nothing else stands for an empty cell, the text "0" is a digit.
      if (answer === (file.empty ?? UNNUMBERED) || letter.trim() === "") {
        throw damagedIpuz(`"solution" has no letter at ${placeOf(place)}`);
      }
      grid[place.row][place.column] = letterOf(letter, place);
    }
    return {
      ...{ ...place, kind, label: label === empty ? "" : label },
      style: fieldsOf(typeof style === "string" ? fieldsOf(file.styles)[style] : style),
      isGiven: kind === "square" && ![empty, ""].includes(textOf(value)),
    };
  };
  const cells = rows.flatMap((all, row) => all.map((one, column) => cellOf(one, { row, column })));
  return { cells, grid };
}

function checkUnbarred(squares: readonly IpuzCell[], grid: Grid): void {
  const barred = squares.find(({ row, column, style }) =>
    Object.entries(SIDES).some(([side, { rowStep, columnStep }]) =>
      textOf(style.barred).includes(side) && grid[row + rowStep]?.[column + columnStep]
    )
  );
  if (!barred) return;
  const said = `This is a barred grid, with a bar at ${placeOf(barred)}.`;
  throw refusal("bad-puzzle", `${said} Only black squares can end a word here.`);
}

function lostStyles(squares: readonly IpuzCell[]): string[] {
  const count = (noun: string, ...fields: string[]): string[] => {
    const { length } = squares.filter(({ style }) => fields.some((field) => style[field]));
    return length > 0 ? [counted(length, noun)] : [];
  };
  return [
    ...count("circle", "shapebg"),
    ...count("shaded square", "color", "highlight"),
    ...count("marked square", "mark", "label", "image", "imagebg", "divided"),
  ];
}

export function readIpuz(text: string): Incoming {
  const file = parsed(text);
  checkKind(file);
  const { cells, grid } = squaresIn(file);
  const squares = cells.filter(({ kind }) => kind === "square");
  checkUnbarred(squares, grid);
  const labels = new Map(squares.map((square) => [cellKey(square), square.label]));
  const { entries, lost } = new ClueMatcher(grid, labels).read(file.clues);
  const isOurs = Object.values(ORIGINS).includes(textOf(file.origin));
  const level = levelIn(file.difficulty);
  return {
    title: withoutHtml(file.title),
    author: withoutHtml(file.author),
    copyright: withoutHtml(file.copyright),
    notes: [file.intro, file.notes, file.explanation].map(withoutHtml).join(" "),
    grid,
    entries,
    given: squares.filter(({ isGiven }) => isGiven),
    omittedCount: cells.filter(({ kind }) => kind === "omitted").length,
    own: isOurs ? { isDense: file.origin === ORIGINS.dense, level } : undefined,
    lost: [...lostStyles(squares), ...lost],
  };
}

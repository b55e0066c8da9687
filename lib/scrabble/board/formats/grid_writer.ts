import { chunks } from "../../../base/collections.ts";
import { displayWidth, padToWidth } from "../../../text/display.ts";
import type { Board } from "../board.ts";
import { columnName, squaresOf } from "../layout.ts";
import { BLANK, EMPTY, notationOf } from "../notation.ts";
import type { BoardPosition } from "../position.ts";

/** What a stretch of a drawn board shows, for a front end that has colours. */
export type Look = "plain" | "tile" | "move" | "l" | "L" | "w" | "W";
interface Stretch {
  text: string;
  look: Look;
}

export type BoardPicture = Stretch[][];

const PREMIUMS: Record<string, { sign: string; name: string }> = {
  l: { sign: "'", name: "double letter" },
  L: { sign: '"', name: "triple letter" },
  w: { sign: "-", name: "double word" },
  W: { sign: "=", name: "triple word" },
};

/**
 * The lines of a board. Tiles that only `next` has are a move: in round brackets, unless it has
 * been made. Either way the text reads back as the board that it says.
 */
export function drawBoard(board: Board, next: Board = board, isMade = false): BoardPicture {
  const { rules, cells } = board;
  const { width, premiums } = squaresOf(rules);
  const notation = notationOf(rules);
  // A board of small letters alone would be read as one with no blanks.
  const isAllBlanks = (isMade ? next : board).cells.every((code) =>
    code === EMPTY || code >= BLANK
  );
  const squares = Array.from(next.cells, (code, square): Stretch => {
    const premium = premiums[square];
    if (code === EMPTY) {
      return {
        text: PREMIUMS[premium]?.sign ?? ".",
        look: premium === "." ? "plain" : premium as Look,
      };
    }
    const look = cells[square] === EMPTY ? "move" : "tile";
    if (look === "move" && !isMade) {
      return { text: `(${notation.signs[code].replace(/[[\]]/g, "")})`, look };
    }
    return { text: isAllBlanks ? notation.plainBlank(code) : notation.signs[code], look };
  });
  const room = Math.max(3, ...squares.map(({ text }) => displayWidth(text)));
  const centred = (text: string): string =>
    padToWidth(" ".repeat(room - displayWidth(text) >> 1) + text, room);
  const plain = (text: string): Stretch => ({ text, look: "plain" });
  const rack = notation.writeRack(isMade ? next.otherRack : board.rack);
  return [
    [plain(`   ${Array.from({ length: width }, (_, i) => centred(columnName(i))).join("")}`)],
    ...chunks(squares, width).map((row, i) => [
      plain(`${String(i + 1).padStart(2)} `),
      ...row.map(({ text, look }) => ({ text: centred(text), look })),
    ]),
    ...rack ? [[plain(`Rack: ${rack}`)]] : [],
  ];
}

/** What the signs of the premium squares mean. */
export function drawLegend(): Stretch[] {
  return Object.entries(PREMIUMS).flatMap(([premium, { sign, name }]): Stretch[] => [
    { text: ` ${sign} `, look: premium as Look },
    { text: ` ${name}  `, look: "plain" },
  ]);
}

/** The board and its rack, as `parseGrid` reads them. */
export function writeGrid(position: BoardPosition): string {
  return drawBoard(position.board)
    .map((line) => `${line.map(({ text }) => text).join("").trimEnd()}\n`).join("");
}

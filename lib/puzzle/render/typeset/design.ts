import { memoize } from "../../../base/caching.ts";
import type { Size } from "../../letter_puzzle.ts";
import { type Box, SMALLEST_TEXT } from "../marks.ts";
import type { GridShape, Mockup } from "../sheet.ts";
import { ColumnSetter } from "./columns.ts";
import { frameWithin, GridFit, squareCelled } from "../letter_grid.ts";
import { wrapEvenly } from "./typesetter.ts";
import { PageHead } from "./head_and_foot.ts";
import type { ListStyle, TypeArea } from "./type_area.ts";

/** Where the parts of a puzzle's page go. All the pages of a book share one, if they can. */
export interface PageDesign {
  frame: Box;
  /** For the notes, and below them the lists. */
  listBox: Box;
  style: ListStyle;
}

type Division = Omit<PageDesign, "style">;

/** The frame shrinks by this many points at a time, until the lists have room. */
const STEP = 4;
/** A grid looks cramped beside its list once its letters could not be this much larger. */
const ROOMY = 1.4;
/** On a page that lies on its side, the list stands beside a frame of at most this share. */
const WIDEST_BESIDE = 0.7;
const NOTE_LEADING = 1.25;

/** Divides the pages of a document between grids and lists. */
export class Designer {
  readonly head: PageHead;
  readonly fit: GridFit;
  readonly #area: TypeArea;
  readonly #mockups: readonly Mockup[];
  /** Below the head. */
  readonly #room: Box;
  readonly #gap: number;
  /** The height of each mockup's notes and lists, by width and style. */
  readonly #heights = memoize((_: Mockup) => new Map<string, number>());

  constructor(mockups: readonly Mockup[], area: TypeArea) {
    const { box, sizes } = area;
    this.#area = area;
    this.#mockups = mockups;
    this.head = new PageHead(mockups, area);
    this.fit = new GridFit(mockups.map(({ grid }) => grid), area.measure);
    this.#room = { ...box, y: this.head.bottom, height: box.y + box.height - this.head.bottom };
    this.#gap = sizes.title * 0.6;
  }

  /** The largest letters that a mock-up's grid can have, on a page to itself. */
  largestLetter({ grid }: Mockup): number {
    return this.fit.largestLetter(grid, this.#room);
  }

  /** The most columns and rows that a page holds, with letters of this size and no list. */
  capacity({ grid }: Mockup, letterSize: number): Size {
    return this.fit.capacity(grid, this.#room, letterSize);
  }

  /** A design for each mockup. */
  designs(): Map<Mockup, PageDesign> {
    const designs = new Map<Mockup, PageDesign>();
    const sharing = new Set(this.#mockups.filter((mockup) => this.canShare(mockup)));
    const groups = [this.#mockups];
    for (const group of groups) {
      const design = this.#designFor(group, group.filter((mockup) => sharing.has(mockup)));
      const left = group.filter((mockup) =>
        sharing.has(mockup) && !this.holdsLists(design, mockup)
      );
      if (left.length === 0 || group.length === 1) {
        for (const mockup of group) designs.set(mockup, design);
      } // The largest grids leave no room for these lists, so they get a design of their own.
      else if (left.length < group.length) {
        groups.push(
          left,
          group.filter((o) => !left.includes(o)),
        );
      } else groups.push(...group.map((mockup) => [mockup]));
    }
    return designs;
  }

  /**
   * For mockups with the least grids that their words need: the largest grid that each can have,
   * and still share a page with its list, in a frame that suits as many as can be.
   */
  largestGrids(): Size[] {
    const mockups = this.#mockups;
    const best = (group: readonly Mockup[]): { frame: Size; served: Set<Mockup> } => {
      let found = { frame: this.#room as Size, served: new Set<Mockup>() };
      for (const division of this.#divisions(group.map(({ grid }) => grid), true)) {
        const served = group.filter((mockup) => this.#serves(division, mockup));
        if (served.length > found.served.size) found = { ...division, served: new Set(served) };
        if (served.length === group.length) break;
      }
      return found;
    };
    const shared = best(mockups);
    const { leastLetter } = this.#area.sizes;
    return mockups.map((mockup) => {
      const { grid } = mockup;
      const own = shared.served.has(mockup) ? shared : best([mockup]);
      if (own.served.size > 0) return this.fit.capacity(grid, own.frame, leastLetter);
      // Its list goes on another page, so its grid only has to look like the rest.
      const { width, height } = this.fit.capacity(grid, shared.frame, leastLetter);
      return { width: Math.max(width, grid.width), height: Math.max(height, grid.height) };
    });
  }

  /** A mock-up's notes, as centred lines. */
  notesOf(
    { notes }: Mockup,
    { listBox, style }: PageDesign,
  ): { lines: string[]; size: number; height: number } {
    const size = Math.min(style.size, this.#area.sizes.text);
    const widthOf = (text: string): number => this.#area.measure(text, { size });
    const lines = notes.flatMap((note) => wrapEvenly(note, listBox.width, widthOf));
    return {
      lines,
      size,
      height: lines.length > 0 ? (lines.length * NOTE_LEADING + 0.6) * size : 0,
    };
  }

  holdsLists(design: PageDesign, mockup: Mockup): boolean {
    const { listBox, style } = design;
    const known = this.#heights(mockup);
    const key = `${listBox.width} ${style.size} ${style.leading}`;
    if (!known.has(key)) {
      const setter = new ColumnSetter(mockup.lists, listBox.width, style, this.#area.measure);
      const isTooNarrow = listBox.width < this.#room.width && setter.longestWord > listBox.width;
      known.set(
        key,
        isTooNarrow ? Infinity : this.notesOf(mockup, design).height + setter.within(0).height,
      );
    }
    return known.get(key)! <= listBox.height;
  }

  get #tightest(): ListStyle {
    return this.#area.sizes.lists.at(-1)!;
  }

  /** Whether the frame gives letters of this size, or as large as the page allows. */
  #holdsGrid({ frame }: Division, { grid }: Mockup, size = this.#area.sizes.leastLetter): boolean {
    const most = this.fit.largestLetter(grid, this.#room);
    const wanted = most >= size ? size : Math.max(SMALLEST_TEXT, most * 0.98);
    return this.fit.largestLetter(grid, frame) >= wanted;
  }

  #serves(division: Division, mockup: Mockup): boolean {
    return this.#holdsGrid(division, mockup) &&
      this.holdsLists({ ...division, style: this.#tightest }, mockup);
  }

  /** Whether a mock-up's grid and lists fit on one page, in the design that suits it best. */
  canShare(mockup: Mockup): boolean {
    for (const division of this.#divisions([mockup.grid])) {
      if (this.#serves(division, mockup)) return true;
    }
    return false;
  }

  /** The roomiest design whose frame holds every grid, and its box the lists of `sharing`. */
  #designFor(group: readonly Mockup[], sharing: readonly Mockup[]): PageDesign {
    const { sizes } = this.#area;
    const grids = group.map(({ grid }) => grid);
    const divisions = [...this.#divisions(grids)].filter((division) =>
      group.every((mockup) => this.#holdsGrid(division, mockup))
    );
    if (divisions.length === 0) divisions.push(this.#wholePage(grids));
    const isRoomy = (division: Division, { size }: ListStyle): boolean =>
      division.frame.height >= divisions[0].frame.height * 0.88 ||
      group.every((mockup) => this.#holdsGrid(division, mockup, size * ROOMY));
    const holdsAll = (design: PageDesign): boolean =>
      sharing.every((mockup) => this.holdsLists(design, mockup));
    for (const mustBeRoomy of [true, false]) {
      for (const style of sizes.lists.slice(mustBeRoomy ? 0 : -2)) {
        const division = divisions.find((division) => holdsAll({ ...division, style }));
        if (!division || (mustBeRoomy && !isRoomy(division, style))) continue;
        // A list looks best when it is no wider than the grid above it.
        const { frame, listBox } = division;
        const narrow = { frame, listBox: { ...listBox, x: frame.x, width: frame.width }, style };
        const isBelow = listBox.y > frame.y && frame.width >= listBox.width * 0.6;
        return isBelow && sharing.length > 0 && holdsAll(narrow) ? narrow : { ...division, style };
      }
    }
    return { ...divisions.at(-1)!, style: this.#tightest };
  }

  /** For grids that leave no room for a list. */
  #wholePage(grids: readonly GridShape[]): Division {
    const room = this.#room;
    const size = frameWithin(grids, room);
    const frame = { x: room.x + (room.width - size.width) / 2, y: room.y, ...size };
    return { frame, listBox: { ...room, y: room.y + room.height, height: 0 } };
  }

  /** Each way to divide the page, from that with the largest frame. `isWhole` frames take all their room. */
  *#divisions(grids: readonly GridShape[], isWhole = false): Generator<Division, undefined> {
    const room = this.#room;
    const gap = this.#gap;
    const frameIn = (size: Size): Size =>
      isWhole ? size : frameWithin(grids, squareCelled(grids, size));
    const { box } = this.#area;
    if (box.width > box.height * 1.15) {
      for (
        let { width } = frameIn({ ...room, width: room.width * WIDEST_BESIDE });
        width > 0;
        width -= STEP
      ) {
        const frame = { ...room, ...frameIn({ width, height: room.height }) };
        const start = width + 2 * gap;
        yield {
          frame,
          listBox: { ...room, x: room.x + start, width: Math.max(gap, room.width - start) },
        };
      }
      return;
    }
    for (let { height } = frameIn(room); height > 0; height -= STEP) {
      const size = frameIn({ width: room.width, height });
      const frame = { x: room.x + (room.width - size.width) / 2, y: room.y, ...size };
      const top = size.height + gap;
      yield { frame, listBox: { ...room, y: room.y + top, height: room.height - top } };
    }
  }
}

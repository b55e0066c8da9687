import { memoize } from "../../../base/caching.ts";
import { groupsOf } from "../../../base/collections.ts";
import type { Size } from "../../letter_puzzle.ts";
import { type Box, SMALLEST_TEXT } from "../marks.ts";
import type { Figure, FigureSetting, Mockup } from "../sheet.ts";
import { ColumnSetter, type Corner } from "./columns.ts";
import { PageHead } from "./head_and_foot.ts";
import { heightOf, prefaceOf, type Strip } from "./preface.ts";
import type { ListStyle, TypeArea } from "./type_area.ts";

/** Where the parts of a puzzle's page go. All the pages of a book share one, if they can. */
export interface PageDesign {
  /** For the figure. It is empty if there is none. */
  frame: Box;
  /** For the preface, and below it the lists or rows. */
  listBox: Box;
  style: ListStyle;
  /** There if the frame stands in a corner of the list's box, as in a newspaper. */
  corner?: Corner;
}

type Division = Omit<PageDesign, "style">;

/** The frame shrinks by this many points at a time, until the lists have room. */
const STEP = 4;
/** A figure looks cramped if its type cannot be this many times as large as its list's. */
const ROOMY = 1.4;
/** On a page that lies on its side, the list stands beside a frame of at most this share. */
const WIDEST_BESIDE = 0.7;
/** Between a frame and its lists, in ems of the title. */
const GAP = 0.6;

/** Of how many columns a grid in a corner spans how many, from the largest grid. */
const CORNERS = [[4, 3], [3, 2], [5, 3], [4, 2]];
/** The type that fits a square of about 7 mm, which is a newspaper's. */
const NEWSPAPER_LETTER = 13;
/** What a newspaper's clues may shrink to, before its squares do. */
export const NEWSPAPER_CLUES: ListStyle = { size: 8, leading: 1.17 };

/** A word bank needs the page's whole width, and a fill-in's short words leave room enough. */
export const mayRunRound = ({ isDense, bank, lists }: Mockup): boolean =>
  !!isDense && !bank && lists[0]?.items[0].marker !== undefined;

const cornerSideOf = (mockup: Mockup): "left" | "right" | undefined =>
  !mayRunRound(mockup) ? undefined : mockup.writing.isRightToLeft ? "left" : "right";

const figuresOf = (mockups: readonly Mockup[]): Figure[] =>
  mockups.flatMap(({ figure }) => figure ?? []);

/** The most height for its width that any figure has. No frame is taller. */
const tallestOf = (mockups: readonly Mockup[]): number =>
  figuresOf(mockups).reduce((most, one) => Math.max(most, one.height / one.width), 0);

const hasText = ({ notes, lists }: Mockup): boolean => notes.length + lists.length > 0;

/** One frame for some mockups' figures: as much of a room as any of them can fill. */
export function frameWithin(mockups: readonly Mockup[], room: Size): Size {
  let width = 0;
  let height = 0;
  for (const { figure } of mockups) {
    const extent = figure?.extentIn(room);
    width = Math.max(width, extent?.width ?? 0);
    height = Math.max(height, extent?.height ?? 0);
  }
  return { width: Math.min(width, room.width), height: Math.min(height, room.height) };
}

/** The setting that the figures of these mockups share. */
export function settingOf(
  mockups: readonly Mockup[],
  { measure, sizes }: TypeArea,
  isSolved = false,
): FigureSetting {
  const letters = new Set(figuresOf(mockups).flatMap(({ letters = [] }) => letters));
  const widestLetter = [...letters].reduce((most, l) => Math.max(most, measure(l, { size: 1 })), 0);
  const leastType = isSolved ? sizes.leastAnswer : sizes.leastLetter;
  return { measure, widestLetter, leastType, isSolved };
}

/** Divides the pages of a document between figures and lists. */
export class Designer {
  readonly head: PageHead;
  readonly setting: FigureSetting;
  readonly #area: TypeArea;
  /** Mockups share a design only if they are of one kind and have the same parts. */
  readonly #families: Mockup[][];
  /** Below the head. */
  readonly #room: Box;
  /** The height of each mockup's preface and lists, by width and style. */
  readonly #heights = memoize((_: Mockup) => new Map<string, number>());

  constructor(mockups: readonly Mockup[], area: TypeArea) {
    const { box } = area;
    this.#area = area;
    this.#families = groupsOf(
      mockups,
      (one) => [one.kindName, !one.figure, hasText(one), !one.bank, cornerSideOf(one)].join(),
    );
    this.head = new PageHead(mockups, area);
    this.setting = settingOf(mockups, area);
    this.#room = { ...box, y: this.head.bottom, height: box.y + box.height - this.head.bottom };
  }

  /** The largest type that a mockup's figure can have in a frame, or on a page to itself. */
  largestType({ figure }: Mockup, frame: Size = this.#room): number {
    return figure?.largestType(frame, this.setting) ?? Infinity;
  }

  /** The most columns and rows that a mockup's grid can have there, with type of this size. */
  capacity({ figure }: Mockup, type: number, frame: Size = this.#room): Size | undefined {
    return figure?.grid?.capacity(frame, this.setting, type);
  }

  /** A design for each mockup. */
  designs(): Map<Mockup, PageDesign> {
    const designs = new Map<Mockup, PageDesign>();
    const groups = [...this.#families];
    const sharing = new Set(groups.flat().filter((mockup) => this.canShare(mockup)));
    for (const group of groups) {
      const design = this.#designFor(group, group.filter((mockup) => sharing.has(mockup)));
      const left = group.filter((mockup) =>
        sharing.has(mockup) && !this.holdsLists(design, mockup)
      );
      const apart = group.filter((mockup) => !sharing.has(mockup));
      if (design.corner && apart.length > 0) {
        // A figure whose list is on another page has no cause to stand in a corner.
        groups.push(apart, group.filter((mockup) => sharing.has(mockup)));
      } else if (left.length === 0 || group.length === 1) {
        for (const mockup of group) designs.set(mockup, design);
      } else if (left.length < group.length) {
        // The largest figures leave no room for these lists, so they get a design of their own.
        groups.push(left, group.filter((mockup) => !left.includes(mockup)));
      } else groups.push(...group.map((mockup) => [mockup]));
    }
    return designs;
  }

  /**
   * For mockups with the least grids that their words need: the largest grid that each can have,
   * and still share a page with its list, in a frame that suits as many as can be.
   */
  largestGrids(): Map<Mockup, Size> {
    const best = (group: readonly Mockup[]): { frame: Size; served: Set<Mockup> } => {
      let found = { frame: this.#room as Size, served: new Set<Mockup>() };
      for (const division of this.#divisions(group, true)) {
        const served = group.filter((mockup) => this.#serves(division, mockup));
        if (served.length > found.served.size) found = { ...division, served: new Set(served) };
        if (served.length === group.length) break;
      }
      return found;
    };
    const sizes = new Map<Mockup, Size>();
    for (const family of this.#families) {
      const shared = best(family);
      for (const mockup of family) {
        const { width = 0, height = 0 } = mockup.figure ?? {};
        const own = shared.served.has(mockup) ? shared : best([mockup]);
        const { frame } = own.served.size > 0 ? own : shared;
        const most = this.capacity(mockup, this.setting.leastType, frame) ?? { width, height };
        // If its list goes on another page anyway, it keeps at least the grid that its words need.
        const needed = {
          width: Math.max(most.width, width),
          height: Math.max(most.height, height),
        };
        sizes.set(mockup, own.served.size > 0 ? most : needed);
      }
    }
    return sizes;
  }

  prefaceOf(mockup: Mockup, { listBox, style }: PageDesign): Strip[] {
    const size = Math.min(style.size, this.#area.sizes.text + (mockup.rows ? 2 : 0));
    return prefaceOf(mockup, listBox.width, size, this.#area);
  }

  holdsLists(design: PageDesign, mockup: Mockup): boolean {
    const { listBox, style, corner } = design;
    const known = this.#heights(mockup);
    const key = `${listBox.width} ${style.size} ${style.leading} ${
      corner && Object.values(corner)
    }`;
    if (!known.has(key)) {
      const setter = new ColumnSetter(mockup.lists, listBox.width, style, this.#area.measure);
      const isTooNarrow = listBox.width < this.#room.width && setter.longestWord > listBox.width;
      const set = corner ? setter.around(corner) : isTooNarrow ? undefined : setter.within(0);
      known.set(key, set ? heightOf(this.prefaceOf(mockup, design)) + set.height : Infinity);
    }
    return known.get(key)! <= Math.max(0, listBox.height);
  }

  get #tightest(): ListStyle {
    return this.#area.sizes.lists.at(-1)!;
  }

  /** Whether the frame allows type of this size, or nearly as large as the page does. */
  #holdsFigure({ frame }: Division, mockup: Mockup, size = this.setting.leastType): boolean {
    const most = this.largestType(mockup);
    const wanted = most >= size ? size : Math.max(SMALLEST_TEXT, most * 0.98);
    return this.largestType(mockup, frame) >= wanted;
  }

  #serves(division: Division, mockup: Mockup): boolean {
    return this.#holdsFigure(division, mockup) &&
      this.holdsLists({ ...division, style: this.#tightest }, mockup);
  }

  /** Whether a mockup's figure and lists fit on one page, in the design that suits it best. */
  canShare(mockup: Mockup): boolean {
    for (const division of this.#divisions([mockup])) {
      if (this.#serves(division, mockup)) return true;
    }
    return !!this.#corneredFor([mockup], [mockup]);
  }

  /** Lists run round the figures if that is the only way, or lets the figures be larger. */
  #designFor(group: readonly Mockup[], sharing: readonly Mockup[]): PageDesign {
    const plain = this.#plainFor(group, sharing);
    const cornered = sharing.length > 0 ? this.#corneredFor(group, sharing) : undefined;
    if (!cornered) return plain;
    const holdsAll = sharing.every((mockup) => this.holdsLists(plain, mockup));
    return holdsAll && plain.frame.height >= cornered.frame.height ? plain : cornered;
  }

  /** The best design with the frame in a corner that holds the lists of `sharing`, if any does. */
  #corneredFor(group: readonly Mockup[], sharing: readonly Mockup[]): PageDesign | undefined {
    if (!mayRunRound(group[0])) return undefined;
    const { sizes: { lists }, options } = this.#area;
    const holding = (size?: number): Division[] =>
      CORNERS.map(([count, span]) => this.#inCorner(group, count, span))
        .filter((division) => group.every((mockup) => this.#holdsFigure(division, mockup, size)));
    const roomy = holding(Math.max(NEWSPAPER_LETTER, this.setting.leastType));
    const smallest = options.largePrint ? [] : [NEWSPAPER_CLUES];
    const choices: [Division[], ListStyle[]][] = [
      [roomy, lists.slice(0, -3)],
      [roomy, lists.slice(-3)],
      [roomy, smallest],
      [holding(), [...lists.slice(-2), ...smallest]],
    ];
    return choices
      .flatMap(([divisions, styles]) =>
        divisions.flatMap((division) => styles.map((style) => ({ ...division, style })))
      )
      .find((design) => sharing.every((mockup) => this.holdsLists(design, mockup)));
  }

  /** A frame over the last `span` of `count` columns. */
  #inCorner(group: readonly Mockup[], count: number, span: number): Division {
    const room = this.#room;
    const gap = this.#area.sizes.title * GAP;
    const width = room.width * span / count - gap / 3;
    const size = frameWithin(group, {
      width,
      height: Math.min(room.height, width * tallestOf(group)),
    });
    const x = room.x + (cornerSideOf(group[0]) === "left" ? 0 : room.width - width) +
      (width - size.width) / 2;
    return {
      frame: { x, y: room.y, ...size },
      listBox: room,
      corner: { count, span, depth: size.height + gap },
    };
  }

  /** The roomiest design whose frame holds every figure, and its own box the lists of `sharing`. */
  #plainFor(group: readonly Mockup[], sharing: readonly Mockup[]): PageDesign {
    const { sizes } = this.#area;
    const divisions = [...this.#divisions(group)].filter((division) =>
      group.every((mockup) => this.#holdsFigure(division, mockup))
    );
    // Figures that need the whole page leave no room for a list.
    if (divisions.length === 0) divisions.push(this.#above(frameWithin(group, this.#room), 0));
    const isRoomy = (division: Division, { size }: ListStyle): boolean =>
      division.frame.height >= divisions[0].frame.height * 0.88 ||
      group.every((mockup) => this.#holdsFigure(division, mockup, size * ROOMY));
    const holdsAll = (design: PageDesign): boolean =>
      sharing.every((mockup) => this.holdsLists(design, mockup));
    for (const mustBeRoomy of [true, false]) {
      for (const style of sizes.lists.slice(mustBeRoomy ? 0 : -2)) {
        const division = divisions.find((division) => holdsAll({ ...division, style }));
        if (!division || (mustBeRoomy && !isRoomy(division, style))) continue;
        // A list looks best when it is no wider than the figure above it.
        const { frame, listBox } = division;
        const narrow = { frame, listBox: { ...listBox, x: frame.x, width: frame.width }, style };
        const isBelow = listBox.y > frame.y && frame.width >= listBox.width * 0.6;
        return isBelow && sharing.length > 0 && holdsAll(narrow) ? narrow : { ...division, style };
      }
    }
    return { ...divisions.at(-1)!, style: this.#tightest };
  }

  /** A frame of this size at the top, and a box for the lists below it. */
  #above(size: Size, listHeight?: number): Division {
    const room = this.#room;
    const top = size.height + this.#area.sizes.title * GAP;
    return {
      frame: { x: room.x + (room.width - size.width) / 2, y: room.y, ...size },
      listBox: { ...room, y: room.y + top, height: listHeight ?? room.height - top },
    };
  }

  /**
   * Each way to divide the page for a group of one family, from that with the largest frame. A
   * frame is cut down to its figures, unless their sizes are still open.
   */
  *#divisions(group: readonly Mockup[], isSizeOpen = false): Generator<Division, void, undefined> {
    const room = this.#room;
    if (!group[0].figure) return yield { frame: { ...room, width: 0, height: 0 }, listBox: room };
    const { box, sizes } = this.#area;
    const gap = sizes.title * GAP;
    const tallest = tallestOf(group);
    const frameIn = (width: number, height: number): Size =>
      isSizeOpen
        ? { width, height }
        : frameWithin(group, { width, height: Math.min(height, width * tallest) });
    if (box.width > box.height * 1.15 && hasText(group[0])) {
      for (
        let { width } = frameIn(room.width * WIDEST_BESIDE, room.height);
        width > 0;
        width -= STEP
      ) {
        const start = width + 2 * gap;
        const listBox = { ...room, x: room.x + start, width: Math.max(gap, room.width - start) };
        yield { frame: { ...room, ...frameIn(width, room.height) }, listBox };
      }
      return;
    }
    for (let { height } = frameIn(room.width, room.height); height > 0; height -= STEP) {
      yield this.#above(frameIn(room.width, height));
    }
  }
}

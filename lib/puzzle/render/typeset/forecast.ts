import { memoize } from "../../../base/caching.ts";
import type { Size } from "../../letter_puzzle.ts";
import type { Measure } from "../marks.ts";
import { type BookOptions, isBook } from "../options.ts";
import { gutterFor } from "../paper.ts";
import { type Mockup, numbered, type PageRoom } from "../sheet.ts";
import { Designer } from "./design.ts";
import { bareMockup, checkGridFits } from "./fitting.ts";
import { drawTitlePage, frontPages } from "./front_matter.ts";
import { type TypeArea, typeAreaOn } from "./type_area.ts";

/** Plans a document before its puzzles are made, so that each grid can share a page with its list. */
export class Forecast {
  readonly page: PageRoom;
  readonly #area: TypeArea;

  /** It refuses a title page or front matter that could not be printed. */
  constructor(count: number, options: BookOptions, measure: Measure) {
    // At worst each answer takes a page, and the contents one for each twenty.
    const gutter = isBook(count, options) ? gutterFor(count * 2.05 + 10) : undefined;
    const area = this.#area = typeAreaOn(options, measure, gutter);
    const columns = memoize((isRuled: boolean): number => {
      const bare = bareMockup({ width: 1, height: 1, isRuled });
      return new Designer([bare], area).capacity(bare, area.sizes.leastLetter).width;
    });
    this.page = { options, columns };
    frontPages(area);
    drawTitlePage(options.title ?? "", [], area);
  }

  /**
   * The largest grid that each puzzle should have, from mockups with the least that their words
   * need. It refuses a grid or a letter that could not be printed.
   */
  largestGrids(mockups: readonly Mockup[]): Size[] {
    const named = numbered(mockups, this.#area.options);
    const designer = new Designer(named, this.#area);
    named.forEach((mockup, i) => checkGridFits(mockup, designer, mockups[i].title));
    return designer.largestGrids();
  }
}

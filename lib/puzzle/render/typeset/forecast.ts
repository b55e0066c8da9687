import { memoize } from "../../../base/caching.ts";
import type { Size } from "../../letter_puzzle.ts";
import type { Measure } from "../marks.ts";
import { type BookOptions, isBook } from "../options.ts";
import { gutterFor } from "../paper.ts";
import { type Mockup, numbered, type PageRoom } from "../sheet.ts";
import { Designer } from "./design.ts";
import { bareMockup, checkClues, checkFit, type Fit, fitOf } from "./fitting.ts";
import { ownTexts } from "./front_matter.ts";
import { type TypeArea, typeAreaOn } from "./type_area.ts";

/** Plans a document of any kinds before its puzzles are made, so that each can have one page. */
export class Forecast {
  readonly page: PageRoom;
  readonly #area: TypeArea;

  /** It refuses front matter that is too long. `measure` refuses a letter that no font has. */
  constructor(count: number, options: BookOptions, measure: Measure) {
    // At worst each answer takes a page, and the contents one for each twenty.
    const gutter = isBook(count, options) ? gutterFor(count * 2.05 + 10) : undefined;
    const area = this.#area = typeAreaOn(options, measure, gutter);
    const columns = memoize((isRuled: boolean): number => {
      const bare = bareMockup({ width: 1, height: 1, isRuled });
      return new Designer([bare], area).capacity(bare, area.sizes.leastLetter)!.width;
    });
    this.page = { options, columns };
    for (const text of ownTexts(options)) measure(text, { size: 1 });
  }

  /** Whether every figure can be printed, and if not what to change. */
  fit(mockups: readonly Mockup[]): Fit {
    return fitOf(mockups, new Designer(numbered(mockups, this.#area.options), this.#area));
  }

  /**
   * The largest grid that each puzzle should have, from mockups with the least that their words
   * need. Any other figure keeps its size, and no figure is 0 x 0. It refuses what does not `fit`.
   */
  largestGrids(mockups: readonly Mockup[]): Size[] {
    checkClues(mockups);
    const named = numbered(mockups, this.#area.options);
    const designer = new Designer(named, this.#area);
    checkFit(fitOf(mockups, designer));
    const sizes = designer.largestGrids();
    return named.map((mockup) => sizes.get(mockup)!);
  }
}

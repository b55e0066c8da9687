// Which kinds and levels each list gets, and in what order they come.
import { groupsOf } from "../../base/collections.ts";
import { readingAt, unknownChoice } from "../../base/errors.ts";
import { newNotice } from "../../base/notices.ts";
import { toWording, worded, type Wording } from "../../base/wording.ts";
import { counted } from "../../text/display.ts";
import type { PuzzleLevel } from "../level.ts";
import { NoFitError } from "./no_fit.ts";
import type { Plan, PlanOptions, Source } from "./planner.ts";
import type { Recipe } from "./recipe.ts";
import { seedFor } from "./seeds.ts";

/** Every kind for each list; all the lists for each kind; or only the next kind for each list. */
export type PacketOrder = "list" | "kind" | "turn";

/** Every value of `by`. */
export const PACKET_ORDERS: readonly PacketOrder[] = ["list", "kind", "turn"];

/** How to arrange puzzles of several kinds or levels. */
export interface ScheduleOptions {
  /** Default `list`. */
  by?: PacketOrder;
  /** Each puzzle is made at one of these, and printed with it. */
  levels?: readonly PuzzleLevel[];
  /** Makes each list at each level. Otherwise the lists are shared out among the levels. */
  worksheet?: boolean;
  /** Passes over a kind that a list does not allow, with a notice. Otherwise that is an `error`. */
  onlyAllowed?: boolean;
}

/** A kind that was chosen, with its recipe for each level. */
export interface Offer<Puzzle, Name> {
  kind: Name;
  recipes: readonly Recipe<Puzzle>[];
}

/** One puzzle to make. */
export interface Job<Puzzle, Name> {
  source: Source<Puzzle>;
  kind: Name;
  plan: Plan<Puzzle>;
  seed: string;
  level?: PuzzleLevel;
}

/** A source with the kinds that it gets. One that it does not allow has an error and no plans. */
interface Booking<Puzzle, Name> {
  source: Source<Puzzle>;
  kinds: { offer: Offer<Puzzle, Name>; plans: Plan<Puzzle>[]; error?: NoFitError }[];
}

type Options = ScheduleOptions & PlanOptions & { count: number };

export class Schedule<Puzzle, Name extends string> {
  readonly #offers: readonly Offer<Puzzle, Name>[];
  readonly #options: Options;
  readonly #bookings: Booking<Puzzle, Name>[] = [];
  readonly #toldOf = new Set<string>();

  constructor(offers: readonly Offer<Puzzle, Name>[], options: Options) {
    const { by = "list" } = options;
    if (!PACKET_ORDERS.includes(by)) throw unknownChoice("by", `order "${by}"`, PACKET_ORDERS);
    this.#offers = offers;
    this.#options = options;
  }

  /** Takes all the sources of one list, or if one is refused none. */
  async add(sources: AsyncIterable<Source<Puzzle>>): Promise<void> {
    const bookings: Booking<Puzzle, Name>[] = [];
    for await (const source of sources) {
      const index = this.#bookings.length + bookings.length;
      bookings.push(readingAt(source.name, () => this.#book(source, index)));
    }
    for (const booking of bookings) this.#bookings.push(booking);
  }

  /** The kinds that were asked for, and that some list does not allow. */
  get refused(): { name: string; kind: Name; error: NoFitError }[] {
    return this.#bookings.flatMap(({ source: { name }, kinds }) =>
      kinds.flatMap(({ offer: { kind }, error }) => error ? { name, kind, error } : [])
    );
  }

  get jobCount(): number {
    const { by, count } = this.#options;
    let total = 0;
    for (const { kinds } of this.#bookings) {
      for (const [i, { error }] of kinds.entries()) {
        if (!error) total += by === "turn" ? Math.ceil((count - i) / kinds.length) : count;
      }
    }
    return total * (this.#isAtEachLevel ? this.#levelCount : 1);
  }

  *jobs(seed: string): Generator<Job<Puzzle, Name>> {
    const { by, levels } = this.#options;
    for (const only of by === "kind" ? this.#offers : [undefined]) {
      for (const [index, copy, level] of this.#places()) {
        const { source, kinds } = this.#bookings[index];
        const own = seedFor(seed, index, copy, this.#bookings.length);
        const due = by === "turn" ? kinds.slice(copy % kinds.length).slice(0, 1) : kinds;
        for (const { offer, plans, error } of due) {
          if (error || (only && offer !== only)) continue;
          yield { source, kind: offer.kind, plan: plans[level], seed: own, level: levels?.[level] };
        }
      }
    }
  }

  get #levelCount(): number {
    return this.#offers[0].recipes.length;
  }

  /** Too few lists to share out would leave a level of a book empty. */
  get #isAtEachLevel(): boolean {
    const { worksheet, count } = this.#options;
    return worksheet || this.#bookings.length * count < this.#levelCount;
  }

  /** A worksheet's copies stay together, to be handed out. A book goes from level to level. */
  *#places(): Generator<[booking: number, copy: number, level: number]> {
    const { worksheet, count } = this.#options;
    const [levels, all] = [this.#levelCount, this.#bookings.length * count];
    for (let i = 0; i < all * (this.#isAtEachLevel ? levels : 1); i++) {
      if (worksheet) {
        yield [Math.floor(i / count / levels), i % count, Math.floor(i / count) % levels];
      } else {
        const level = Math.floor(i * (this.#isAtEachLevel ? 1 : levels) / all);
        yield [Math.floor(i % all / count), i % count, level];
      }
    }
  }

  #book(source: Source<Puzzle>, index: number): Booking<Puzzle, Name> {
    const { by, count, onlyAllowed } = this.#options;
    let offers = onlyAllowed ? this.#allowed(source) : this.#offers;
    if (by === "turn") {
      const first = index * count % offers.length;
      offers = [...offers.slice(first), ...offers.slice(0, first)].slice(0, count);
    }
    const kinds = offers.map((offer) => {
      const { kind, recipes } = offer;
      const objection = onlyAllowed ? undefined : this.#objection(recipes[0], source);
      return objection
        ? { offer, plans: [], error: new NoFitError(objection, [], undefined, "kinds") }
        : { offer, plans: recipes.map((recipe) => source.plan(recipe, kind)) };
    });
    return { source, kinds };
  }

  #objection(recipe: Recipe<Puzzle>, { sample, heading }: Source<Puzzle>): Wording | undefined {
    // With one kind, too many words is a fault of the list, which its plan refuses.
    const isTooLong = this.#offers.length > 1 && sample().length > recipe.mostWords;
    const said = isTooLong
      ? `It has more than ${counted(recipe.mostWords, "word")}.`
      : recipe.objection?.(sample(), heading);
    return said === undefined ? undefined : toWording(said);
  }

  #allowed(source: Source<Puzzle>): Offer<Puzzle, Name>[] {
    const reasons = this.#offers.map(({ recipes: [recipe] }) =>
      this.#objection(recipe, source) ?? recipe.doubt?.(source.sample(), source.heading)
    );
    const barred = [...reasons.keys()].filter((i) => reasons[i]);
    for (const alike of groupsOf(barred, (i) => reasons[i])) {
      const left = alike.map((i) => this.#offers[i].kind).join(" or ");
      // A folder of like lists would say the same of each.
      if (this.#toldOf.has(left)) continue;
      this.#toldOf.add(left);
      const said = worded`${source.name} gives no ${left}. ${reasons[alike[0]]!}`;
      this.#options.onNotice?.(newNotice("left-out", said, "kinds"));
    }
    return this.#offers.filter((_, i) => !reasons[i]);
  }
}

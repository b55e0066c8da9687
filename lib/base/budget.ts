/**
 * A limit on the steps of a search. Searches count steps, never time, so that a slow machine gives
 * the same answers as a fast one.
 */
export class Budget {
  /** Shared with every portion. */
  readonly #meter: { steps: number };
  readonly #limit: number;

  private constructor(meter: { steps: number }, limit: number) {
    this.#meter = meter;
    this.#limit = limit;
  }

  /** A budget that only counts. Limits are set by taking portions of it. */
  static unlimited(): Budget {
    return new Budget({ steps: 0 }, Infinity);
  }

  /** The next `steps` of this budget, or as many as it has. What either spends counts for both. */
  portion(steps: number): Budget {
    return new Budget(this.#meter, Math.min(this.#limit, this.#meter.steps + steps));
  }

  spend(steps: number): void {
    this.#meter.steps += steps;
  }

  get left(): number {
    return this.#limit - this.#meter.steps;
  }

  get isSpent(): boolean {
    return this.#meter.steps >= this.#limit;
  }
}

/** The features of one case that are not zero, each with its amount. */
export type Row = [feature: number, amount: number][];

/** Weighted least squares, with a ridge. */
export class Regression {
  readonly #products: Float64Array[];
  readonly #sums: Float64Array;

  constructor(features: number, ridge: number) {
    this.#products = Array.from({ length: features }, () => new Float64Array(features));
    this.#products.forEach((row, i) => row[i] = ridge);
    this.#sums = new Float64Array(features);
  }

  add(row: Row, outcome: number, weight: number = 1): void {
    for (const [first, amount] of row) {
      this.#sums[first] += weight * amount * outcome;
      for (const [second, other] of row) this.#products[first][second] += weight * amount * other;
    }
  }

  /** By Gauss-Jordan elimination. The ridge keeps every pivot positive. */
  solve(): Float64Array {
    const rows = this.#products;
    const sums = this.#sums;
    rows.forEach((pivot, i) =>
      rows.forEach((row, j) => {
        const times = row[i] / pivot[i];
        if (j === i || times === 0) return;
        for (let k = i; k < row.length; k++) row[k] -= times * pivot[k];
        sums[j] -= times * sums[i];
      })
    );
    return sums.map((sum, i) => sum / rows[i][i]);
  }
}

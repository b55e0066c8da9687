import assert from "node:assert/strict";
import { Random } from "../../../lib/base/random.ts";
import { sortedItems } from "../../../lib/puzzle/render/writing.ts";

Deno.test("a list of words is in the collator's order, whatever its case and punctuation", () => {
  const { compare } = new Intl.Collator("en", { numeric: true, ignorePunctuation: true });
  const random = new Random("order");
  const signs = [..."aabbzABZ -'é.10"];
  for (let run = 0; run < 300; run++) {
    const items = Array.from({ length: 12 }, (_, word) => ({
      word,
      text: Array.from({ length: random.below(4) + 1 }, () => signs[random.below(signs.length)])
        .join(""),
    }));
    assert.deepEqual(
      sortedItems(items, { tag: "en" }),
      items.toSorted((a, b) => compare(a.text, b.text)),
    );
  }
});

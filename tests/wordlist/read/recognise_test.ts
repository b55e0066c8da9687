import assert from "node:assert/strict";
import { toBytes } from "../../../lib/base/bytes.ts";
import { Random } from "../../../lib/base/random.ts";
import { otherForm } from "../../../lib/wordlist/read/text/forms.ts";
import { isBareWords } from "../../../lib/wordlist/read/text/recognise.ts";
import { ListText } from "../../../lib/wordlist/read/text/list_text.ts";

Deno.test("a list that is taken for bare words fits no other form", () => {
  const WORDS = "cat DOG Ohio a I word clue x-ray ёж it's THE definition".split(" ");
  const random = new Random("bare");
  const pick = (items) => items[random.below(items.length)];
  let withPhrases = 0;
  for (let i = 0; i < 5000; i++) {
    const lineOf = () =>
      Array.from({ length: pick([1, 1, 1, 1, 1, 2, 3, 30]) }, () => pick(WORDS)).join(" ");
    const lines = Array.from(
      { length: 1 + random.below(12) },
      () => lineOf() + pick(["\n", "\n", "\n\n"]),
    );
    const text = new ListText(toBytes(lines.join("")), { name: pick(["l.txt", "l.csv"]) });
    if (!isBareWords(text)) continue;
    assert.equal(otherForm(text), undefined, lines.join(""));
    if (lines.some((line) => line.includes(" "))) withPhrases++;
  }
  assert.ok(withPhrases > 500);
});

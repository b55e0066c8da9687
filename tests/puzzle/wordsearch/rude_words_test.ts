import assert from "node:assert/strict";
import { WordSearchMaker } from "wordlink";
import { isListedAsOffensive } from "../../../lib/text/offensive.ts";

/** Harmless words, whose letters as filler often spell the rude ones. */
const CASES = {
  en: ["kite yes sky paint fan", "KYS FAP"],
  es: ["tapete pelota pollo ojo tela nene", "TETA PENE POLLA JOTO ANO PITO PIJO"],
  fr: ["tribu neige boîte zone nid pont", "BITE SEIN ZOB PINE TEPU"],
  de: ["suppe pause apfel ufer saft", "SAU PUFF PUPS"],
  pl: ["burak jesień sarna ikra kapusta", "JEB SRA KUPA SIKA"],
  ru: ["поле папа хлеб облако бухта", "ЛОХ ПОПА ЕБУ ЕБА"],
};

/** Every row, column and diagonal, in both directions. */
function linesOf(grid) {
  const cells = grid.flatMap((row, y) => Array.from(row, (letter, x) => ({ letter, x, y })));
  return [(c) => c.y, (c) => c.x, (c) => c.x + c.y, (c) => c.x - c.y]
    .flatMap((lineOf) => [...Map.groupBy(cells, lineOf).values()])
    .flatMap((line) => [line, line.toReversed()])
    .map((line) => line.map(({ letter }) => letter).join("")).join(" ");
}

for (const [lang, [words, rude]] of Object.entries(CASES)) {
  Deno.test(`the filler spells no rude word in ${lang}`, () => {
    const maker = new WordSearchMaker(words.split(" "), { lang, size: 20 });
    for (let seed = 0; seed < 60; seed++) {
      const lines = linesOf(maker.make(`${seed}`).toJSON().grid).toUpperCase();
      assert.ok(lines.length > 8 * 400);
      assert.deepEqual(rude.split(" ").filter((word) => lines.includes(word)), []);
    }
  });
}

Deno.test("the extra words leave recorded games as they were", () => {
  assert.ok(!isListedAsOffensive("teta", "es"));
});

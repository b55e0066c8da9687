import assert from "node:assert/strict";
import { makeWordSearch } from "wordlink";
import { renderPdf } from "wordlink/pdf";
import { concatBytes, toBytes } from "../../../../lib/base/bytes.ts";
import { Random } from "../../../../lib/base/random.ts";
import { cli, filesOf, someOf } from "../../../support.ts";
import { corrupted, overwritten, shippedFont, tablesOf } from "./damage.ts";

const DEJA_VU = shippedFont("DejaVuSans.ttf");
const REFUSED = { name: "WordlinkError", option: "font", message: /^The font cannot be read.*$/ };
const puzzle = makeWordSearch(["café", "office", "волк"], { seed: "1", size: 6 });
const print = (font) => renderPdf(puzzle, { font, worksheet: true });

Deno.test("a damaged or oversized font gets one line, and exit 2", async () => {
  for (
    const [font, message] of [
      [DEJA_VU.subarray(0, 700_000), /damaged.*--font/],
      [overwritten(DEJA_VU, "GSUB", 600, new Uint8Array(40).fill(0x7f)), /damaged/],
      [overwritten(DEJA_VU, "glyf", 9000, [1, 2, 3]), /damaged/],
      [new Uint8Array(0), /damaged/],
      [new Uint8Array(64 * 2 ** 20 + 1), /over the limit of 64 MiB\.\n/],
    ]
  ) {
    const files = filesOf({ "l.txt": "cow\ngoat\n", "f.ttf": font });
    const args = ["wordsearch", "l.txt", "--font", "f.ttf", "-o", "a.pdf"];
    const { exit, stderr } = await cli(args, { files });
    assert.match(stderr, message);
    assert.deepEqual([exit, stderr.split("\n").length, files.get("a.pdf")], [2, 2, undefined]);
  }
  await assert.rejects(print(new Uint8Array(64 * 2 ** 20 + 1)), { code: "over-limit" });
  await assert.rejects(print(Promise.resolve(DEJA_VU)), { option: "font", message: /await/ });
});

Deno.test("a font whose reading has no end is refused, though its checksums match", async () => {
  // Every script, every language of each and every feature of those, 514 times over.
  const endless = [0, 1, 0, 0, 2, 2, 2, 2, 2, 2, ...new Array(5000).fill(2)];
  const refusal = await print(overwritten(DEJA_VU, "GSUB", 0, endless, { hide: true }))
    .catch((error) => error);
  assert.match(refusal.message, REFUSED.message);
  assert.match(refusal.cause.message, /no end/);
});

Deno.test("a font prints the same without checksums, or as the first of a collection", async () => {
  const expected = await print(DEJA_VU);
  const unsummed = DEJA_VU.slice();
  const header = concatBytes([
    toBytes("ttcf"),
    new Uint8Array([0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 16]),
  ]);
  const collection = concatBytes([header, DEJA_VU]);
  for (const { entry, offset } of tablesOf(DEJA_VU)) {
    unsummed.fill(0, entry + 4, entry + 8);
    new DataView(collection.buffer).setUint32(16 + entry + 8, 16 + offset);
  }
  assert.deepEqual(await print(unsummed), expected);
  assert.deepEqual(await print(collection), expected);
});

for (const name of ["DejaVuSans.ttf", "Atkinson-Bold.ttf"]) {
  const font = shippedFont(name);

  Deno.test(`${name} cut short anywhere is refused`, async () => {
    const random = new Random(name);
    for (let run = 0; run < 50; run++) {
      const cut = font.subarray(0, random.below(run % 2 ? 400 : font.length - 4));
      await assert.rejects(print(cut), REFUSED);
      await assert.rejects(renderPdf(puzzle, { loadFont: () => cut }), { code: "file" });
    }
  });

  Deno.test(`${name} with bytes overwritten gives a PDF or a refusal`, async () => {
    const random = new Random(name);
    const outcomes = new Set();
    for (let run = 0; run < someOf(60); run++) {
      const result = await print(corrupted(font, random, { hide: run % 4 > 0 })).catch((e) => e);
      assert.ok(result instanceof Uint8Array || result.name === "WordlinkError", result.stack);
      outcomes.add(result instanceof Uint8Array);
    }
    assert.equal(outcomes.size, 2);
  });
}

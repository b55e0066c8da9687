import assert from "node:assert/strict";
import { encode } from "fast-png";
import { concatBytes, toBytes, toText } from "../../../../lib/base/bytes.ts";
import { openPicture } from "../../../../lib/puzzle/render/cover/picture.ts";
import { previewCover, renderPdf } from "../../../../lib/puzzle/render/pdf.ts";
import { paperOf, poppler } from "../poppler.ts";
import { printTest } from "../printing.ts";
import { colorsOf, coverOf, cutOutPng, greyPng, isNear, puzzlesOf } from "./covers.ts";

/** A cover as a JPEG of about 890 x 666 pixels. It is blue, with a darker band at its foot. */
async function jpegOf(): Promise<Uint8Array> {
  const { pdf } = await coverOf({ coverColor: "blue" });
  return poppler(pdf, "pdftoppm", "-jpeg", "-r", "72", "FILE");
}

/** As a phone marks a photograph that is to be turned a quarter clockwise. */
function turned(jpeg: Uint8Array): Uint8Array {
  const orientation = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0];
  const exif = [...toBytes("Exif\0\0MM\0*"), 0, 0, 0, 8, 0, 1, ...orientation, 0, 0, 0, 0];
  const segment = Uint8Array.from([0xff, 0xe1, 0, exif.length + 2, ...exif]);
  return concatBytes([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]);
}

/** The resolution of each image, across and down. */
function dpiOf(pdf: Uint8Array): number[][] {
  const rows = toText(poppler(pdf, "pdfimages", "-list", "FILE")).trim().split("\n").slice(2);
  return rows.map((row) => row.trim().split(/ +/).slice(12, 14).map(Number));
}

printTest("a coarse picture is told the pixels that it needs, and they are enough", async () => {
  const coarse = await coverOf({ coverImage: greyPng(900, 900) });
  const [{ code, message }] = coarse.notices;
  assert.equal(code, "coarse-picture");
  const [dpi, width, height] = /at (\d+) dpi.* (\d+) x (\d+) pixels as /.exec(message)!.slice(1)
    .map(
      Number,
    );
  assert.ok(Math.abs(dpiOf(coarse.pdf)[0][0] - dpi) <= 1);
  const { pdf, notices } = await coverOf({ coverImage: greyPng(width, height) });
  assert.deepEqual([notices, dpiOf(pdf)], [[], [[300, 300]]]);
  assert.ok(isNear(colorsOf(pdf)(paperOf(pdf).width - 1, 400)[0], [90, 90, 90]), "it bleeds");
  await assert.rejects(coverOf({ coverImage: greyPng(300, 300) }), {
    option: "coverImage",
    message: new RegExp(`at least ${width} x ${height} pixels`),
  });
});

printTest("a transparent PNG is laid on the cover's colour", async () => {
  const { pdf } = await coverOf({ coverImage: cutOutPng(600), coverColor: "blue" });
  assert.equal(dpiOf(pdf).length, 1);
  assert.doesNotMatch(new TextDecoder("latin1").decode(pdf), /\/S?Mask/);
  const middle = colorsOf(pdf)(paperOf(pdf).width - 9 - 216, 250, 1, 330);
  const [red, purple] = [[255, 0, 0], [128, 0, 127]].map((wanted) =>
    middle.findLastIndex((color) => isNear(color, wanted))
  );
  assert.ok(red > 0 && purple > red + 50);
  assert.ok(isNear(middle[purple + 20], [0, 0, 255]));
});

Deno.test("every way in which a PNG is transparent gives the same pixels", () => {
  const size = { width: 2, height: 1 };
  const [wanted, ...others] = [
    { channels: 4, data: Uint8Array.of(255, 255, 255, 255, 0, 0, 0, 0) },
    {
      channels: 4,
      depth: 16 as const,
      data: Uint16Array.of(65535, 65535, 65535, 65535, 9, 9, 9, 0),
    },
    { channels: 2, data: Uint8Array.of(255, 255, 7, 0) },
    { channels: 1, data: Uint8Array.of(1, 0), palette: [[0, 0, 0, 0], [255, 255, 255, 255]] },
  ].map((png) => openPicture(encode({ ...size, ...png }), "#123456"));
  assert.ok(wanted.isCutOut);
  for (const other of others) assert.deepEqual(other, wanted);
});

printTest("a phone's JPEG is turned as it says", async () => {
  const jpeg = await jpegOf();
  const { pdf, notices } = await coverOf({ coverImage: turned(jpeg) });
  assert.match(notices[0].message, /^The picture's 666 x 8\d\d pixels/);
  const { width } = paperOf(pdf);
  const [left, right] = [width - 441 + 6, width - 3].map((x) => colorsOf(pdf)(x, 300)[0]);
  assert.ok(isNear(left, [0, 0, 204], 12), `${left}`);
  assert.ok(right[2] > 230 && right[1] < 20, `${right}`);
});

printTest("a picture that is damaged, too large or of another kind is refused", async () => {
  const [png, jpeg] = [greyPng(900, 900), await jpegOf()];
  const damaged = [
    ...[png, jpeg].flatMap((bytes) => [
      bytes.subarray(0, 10),
      bytes.subarray(0, bytes.length - 40),
      bytes.slice().map((byte, at) =>
        at === bytes.length - 99 ? 0xff : at === bytes.length - 98 ? 5 : byte
      ),
    ]),
    new Uint8Array(),
    toBytes("GIF89a"),
    await renderPdf(puzzlesOf(1)),
  ];
  for (const coverImage of damaged) {
    await assert.rejects(coverOf({ coverImage }), {
      option: "coverImage",
      message: /damaged.*PNG or JPEG/,
    });
  }
  const vast = png.slice();
  new DataView(vast.buffer).setUint32(16, 100_000);
  for (const coverImage of [new Uint8Array(64 * 1024 * 1024 + 1), vast]) {
    await assert.rejects(coverOf({ coverImage }), { code: "over-limit", option: "coverImage" });
  }
  await assert.rejects(coverOf({ coverImage: "a.png" as never }), /Expected a picture's bytes/);
});

Deno.test("the preview holds the picture", async () => {
  const coverImage = encode({
    width: 900,
    height: 900,
    channels: 1,
    data: Uint8Array.from({ length: 900 * 900 }, (_, i) => i * i % 251),
  }, { zlib: { level: 0 } });
  const svg = await (await previewCover(puzzlesOf(30), { coverImage })).svgOf(0);
  const [, encoded] = /<image [^>]*href="data:image\/png;base64,([^"]*)"/.exec(svg)!;
  assert.deepEqual(Uint8Array.from(atob(encoded), (sign) => sign.charCodeAt(0)), coverImage);
});

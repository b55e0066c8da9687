// Measures a PDF with Poppler, which shares nothing with the code that laid it out.
import { toText } from "../../../lib/base/bytes.ts";
import { findProgram, skipsWithout } from "../../support.ts";

export const lacksPoppler = skipsWithout(findProgram("pdftoppm"), "poppler-utils");

/** What a Poppler tool prints. `FILE` among its arguments stands for the PDF. */
export function poppler(pdf: Uint8Array, tool: string, ...words: string[]) {
  const path = Deno.makeTempFileSync();
  try {
    Deno.writeFileSync(path, pdf);
    const args = words.map((word) => word === "FILE" ? path : word);
    return new Deno.Command(tool, { args }).outputSync().stdout;
  } finally {
    Deno.removeSync(path);
  }
}

/** For each page, the white space from each edge to the nearest ink, in points. */
export function marginsOf(pdf: Uint8Array) {
  let rest = poppler(pdf, "pdftoppm", "-gray", "-r", "72", "FILE");
  const pages = [];
  while (rest.length > 0) {
    const [header, ...sides] = /^P5\n(\d+) (\d+)\n255\n/.exec(toText(rest.subarray(0, 20)));
    const [width, height] = sides.map(Number);
    const margins = { left: width, right: width, top: height, bottom: height };
    for (let at = 0; at < width * height; at++) {
      if (rest[header.length + at] > 220) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      margins.left = Math.min(margins.left, x);
      margins.right = Math.min(margins.right, width - 1 - x);
      margins.top = Math.min(margins.top, y);
      margins.bottom = Math.min(margins.bottom, height - 1 - y);
    }
    pages.push(margins);
    rest = rest.subarray(header.length + width * height);
  }
  return pages;
}

/** The size of each font in use, in points. */
export function fontSizesOf(pdf: Uint8Array) {
  const xml = toText(poppler(pdf, "pdftohtml", "-xml", "-stdout", "-i", "-zoom", "10", "FILE"));
  const zoom = Number(/<page [^>]*height="(\d+)"/.exec(xml)[1]) /
    Number(/Page size: +[\d.]+ x ([\d.]+)/.exec(toText(poppler(pdf, "pdfinfo", "FILE")))[1]);
  return Array.from(xml.matchAll(/<fontspec [^>]*size="(\d+)"/g), ([, size]) => size / zoom);
}

/** The width of each line that is drawn, in points. */
export function lineWidthsOf(pdf: Uint8Array, page: number) {
  const svg = toText(
    poppler(pdf, "pdftocairo", "-svg", "-f", `${page}`, "-l", `${page}`, "FILE", "-"),
  );
  return Array.from(svg.matchAll(/stroke-width[=:]"?([\d.]+)/g), ([, width]) => Number(width));
}

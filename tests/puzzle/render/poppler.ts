// Measures a PDF with Poppler, which shares nothing with the code that laid it out.
import { toText } from "../../../lib/base/bytes.ts";
import { findProgram, outputSync, skipsWithout } from "../../support.ts";

export const lacksPoppler = skipsWithout(findProgram("pdftoppm"), "poppler-utils");

/** What a Poppler tool prints. `FILE` among its arguments stands for the PDF. */
export function poppler(pdf: Uint8Array, tool: string, ...words: string[]) {
  const path = Deno.makeTempFileSync();
  try {
    Deno.writeFileSync(path, pdf);
    const args = words.map((word) => word === "FILE" ? path : word);
    return outputSync(tool, args);
  } finally {
    Deno.removeSync(path);
  }
}

/** For each page up to the `last`, the white space from each edge to the nearest ink, in points. */
export function marginsOf(pdf: Uint8Array, last = 9999) {
  let rest = poppler(pdf, "pdftoppm", "-gray", "-r", "72", "-l", `${last}`, "FILE");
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

/** The text of each page, as it is laid out. */
export function pagesOf(pdf: Uint8Array) {
  return toText(poppler(pdf, "pdftotext", "-layout", "FILE", "-")).split("\f").slice(0, -1);
}

const unescaped = (xml: string) =>
  xml.replace(/<[^>]*>/g, "").replaceAll("&lt;", "<").replaceAll("&gt;", ">")
    .replaceAll("&quot;", '"').replaceAll("&#34;", '"').replaceAll("&apos;", "'")
    .replaceAll("&amp;", "&");

/** For each page, its runs of text with their places, sizes and fonts, in points. */
export function runsOf(pdf: Uint8Array) {
  const flags = ["-xml", "-stdout", "-i", "-zoom", "10", "-fontfullname", "FILE"];
  const xml = toText(poppler(pdf, "pdftohtml", ...flags));
  const zoom = Number(/<page [^>]*height="(\d+)"/.exec(xml)[1]) / paperOf(pdf).height;
  const fonts = new Map(
    Array.from(xml.matchAll(/<fontspec id="(\d+)" size="(\d+)" family="([^"]*)"/g), (match) => [
      match[1],
      { size: Math.round(match[2] / zoom * 10) / 10, font: match[3].replace(/^\w+\+/, "") },
    ]),
  );
  const RUN =
    /<text top="(\d+)" left="(\d+)" width="(\d+)" height="\d+" font="(\d+)">(.*)<\/text>/g;
  return xml.split("<page ").slice(1).map((page) =>
    Array.from(page.matchAll(RUN), ([, top, left, width, font, text]) => ({
      text: unescaped(text),
      top: top / zoom,
      left: left / zoom,
      width: width / zoom,
      ...fonts.get(font),
    }))
  );
}

export function paperOf(pdf: Uint8Array) {
  const info = toText(poppler(pdf, "pdfinfo", "FILE"));
  const [width, height] = /Page size: +([\d.]+) x ([\d.]+)/.exec(info).slice(1).map(Number);
  return { width, height };
}

/** Each word of a page, with its box. The letters of a word are in the order of the page. */
export function wordsOf(pdf: Uint8Array, page: number) {
  const xml = toText(
    poppler(pdf, "pdftotext", "-bbox", "-f", `${page}`, "-l", `${page}`, "FILE", "-"),
  );
  const WORD = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*)<\/word>/g;
  return Array.from(xml.matchAll(WORD), ([, left, top, right, bottom, text]) => (
    { text: unescaped(text), left: +left, top: +top, right: +right, bottom: +bottom }
  ));
}

/** A page in greys, with `dpi / 72` pixels to a point. */
export function pictureOf(pdf: Uint8Array, page: number, dpi = 72) {
  const bytes = poppler(
    pdf,
    "pdftoppm",
    "-gray",
    "-r",
    `${dpi}`,
    "-f",
    `${page}`,
    "-l",
    `${page}`,
    "FILE",
  );
  const [header, width, height] = /^P5\n(\d+) (\d+)\n255\n/.exec(toText(bytes.subarray(0, 20)));
  return { width: +width, height: +height, pixels: bytes.subarray(header.length) };
}

/** A thin line that falls between two rows of pixels is only about half black in each. */
const HAIRLINE = 180;

/** The box of the long straight lines on a page, which are its grid's frame. */
export function frameOf(pdf: Uint8Array, page: number) {
  const { width, height, pixels } = pictureOf(pdf, page);
  const longRuns = (lines, length, at) =>
    Array.from({ length: lines }, (_, line) => line).filter((line) => {
      let run = 0;
      for (let i = 0; i < length && run < 100; i++) {
        run = pixels[at(line, i)] < HAIRLINE ? run + 1 : 0;
      }
      return run >= 100;
    });
  const rows = longRuns(height, width, (y, x) => y * width + x);
  const columns = longRuns(width, height, (x, y) => y * width + x);
  return { left: columns[0], right: columns.at(-1), top: rows[0], bottom: rows.at(-1) };
}

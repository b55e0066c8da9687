// Small books, their covers, and pictures for them.
import { encode } from "fast-png";
import { toText } from "../../../../lib/base/bytes.ts";
import {
  type CoverOptions,
  type PdfOptions,
  renderCover,
} from "../../../../lib/puzzle/render/pdf.ts";
import { makeWordSearch, type Notice, type Puzzle } from "../../../../mod.ts";
import { poppler } from "../poppler.ts";

export type Options = PdfOptions & CoverOptions;
export type Rgb = number[];

export const WORDS = ["horse", "sheep", "goat", "barn", "tractor", "field", "duck", "straw"];

export function puzzlesOf(count: number, words: string[] = WORDS): Puzzle[] {
  return Array(count).fill(makeWordSearch(words, { size: 10, seed: "1", title: "Farm" }));
}

/** By default, of 30 puzzles on 6x9. */
export async function coverOf(
  options: Options = {},
  puzzles: Puzzle[] = puzzlesOf(30),
): Promise<{ pdf: Uint8Array; notices: Notice[] }> {
  const notices: Notice[] = [];
  const onNotice = (_: string, notice: Notice): number => notices.push(notice);
  return { pdf: await renderCover(puzzles, { page: "6x9", ...options, onNotice }), notices };
}

/** Gives the colours in a box, in points, with a pixel to each point. */
export function colorsOf(pdf: Uint8Array): (x: number, y: number, w?: number, h?: number) => Rgb[] {
  const bytes = poppler(pdf, "pdftoppm", "-r", "72", "FILE");
  const [header, across] = /^P6\n(\d+) \d+\n255\n/.exec(toText(bytes.subarray(0, 20)))!;
  return (x, y, width = 1, height = 1) =>
    Array.from({ length: width * height }, (_, i) => {
      const pixel = (Math.floor(y) + Math.floor(i / width)) * +across + Math.floor(x) + i % width;
      return [...bytes.subarray(header.length + 3 * pixel, header.length + 3 * pixel + 3)];
    });
}

export const isNear = (color: Rgb, wanted: Rgb, within = 4): boolean =>
  wanted.every((part, i) => Math.abs(part - color[i]) <= within);

/** A square of red that goes down in thirds: opaque, half transparent, and transparent. */
export function cutOutPng(side: number): Uint8Array {
  const data = new Uint8Array(side * side * 4);
  for (let i = 0; i < side * side; i++) {
    data[4 * i] = 255;
    data[4 * i + 3] = [255, 128, 0][Math.floor(3 * i / side / side)];
  }
  return encode({ width: side, height: side, data });
}

export function greyPng(width: number, height: number): Uint8Array {
  return encode({ width, height, channels: 1, data: new Uint8Array(width * height).fill(90) });
}

// A user's picture. PDFKit embeds one without decoding it, and keeps its transparency, which KDP
// does not take. So damage is looked for here, and a see-through PNG is laid on the cover's colour.
import { colord } from "colord";
import { convertIndexedToRgb, decode, type DecodedPng, encode } from "fast-png";
import PDFDocument from "pdfkit";
import { bytesIn } from "../../../base/bytes.ts";
import { refusal, WordlinkError } from "../../../base/errors.ts";
import { MAX_PICTURE_BYTES, MAX_PNG_PIXELS } from "../../../base/limits.ts";
import { newNotice, type Notice } from "../../../base/notices.ts";
import { mention, worded } from "../../../base/wording.ts";
import { withCommas } from "../../../text/display.ts";
import type { Size } from "../../letter_puzzle.ts";
import { LEAST_DPI } from "../kdp.ts";
import type { Color, PictureMark } from "../marks.ts";
import { INCH } from "../paper.ts";

/** Its size is in pixels, the right way up. */
export interface Picture extends Size, Pick<PictureMark, "type" | "bytes"> {
  /** Whether the cover shows through it, as round a drawing or a logo. */
  isCutOut: boolean;
}

const OPTION = "coverImage";
/** Between this and 300 a picture prints soft. Below it, its pixels show. */
const COARSEST_DPI = 100;
/** JPEG's markers, each of which follows a byte 0xff. */
const MARKER = { firstSegment: 0xc0, firstRestart: 0xd0, lastRestart: 0xd7, end: 0xd9, fill: 0xff };

/** A JPEG has no checksum, but its markers must lead to its end. Scans hold 0xff only before 0. */
function checkJpeg(bytes: Uint8Array): void {
  for (let at = bytes.indexOf(0xff, 2); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker === MARKER.end) return;
    const isRestart = marker >= MARKER.firstRestart && marker <= MARKER.lastRestart;
    if (marker === 0 || marker === MARKER.fill || isRestart) continue;
    if (!(marker >= MARKER.firstSegment)) break;
    at += 1 + bytes[at + 2] * 256 + bytes[at + 3];
  }
  throw new Error("Its markers do not lead to its end.");
}

/** Greys of under 8 bits are packed as a palette's indexes are, so they are given a palette. */
function unpacked(png: DecodedPng): DecodedPng {
  if (!png.palette && png.depth >= 8 || png.channels > 1) return png;
  const { palette, depth, transparency } = png;
  const colors = palette ?? Array.from({ length: 2 ** depth }, (_, grey) => [
    ...Array(3).fill(grey * 255 / (2 ** depth - 1)),
    grey === transparency?.[0] ? 0 : 255,
  ]);
  const data = convertIndexedToRgb({ ...png, palette: colors });
  return { ...png, data, depth: 8, channels: colors[0].length, transparency: undefined };
}

function flattened(png: DecodedPng, ground: Color): Pick<Picture, "bytes" | "isCutOut"> {
  const { width, height, data, depth, channels, transparency } = unpacked(png);
  const { r, g, b } = colord(ground).toRgb();
  const behind = [r, g, b];
  const full = 2 ** depth - 1;
  const flat = new Uint8ClampedArray(width * height * 3);
  let seenThrough = 0;
  for (let from = 0, to = 0; to < flat.length; from += channels) {
    const isKeyedOut = transparency?.every((key, i) => data[from + i] === key);
    const alpha = isKeyedOut ? 0 : channels % 2 === 0 ? data[from + channels - 1] / full : 1;
    seenThrough += 1 - alpha;
    for (let i = 0; i < 3; i++) {
      flat[to++] = alpha * data[from + (channels > 2 ? i : 0)] * 255 / full +
        (1 - alpha) * behind[i];
    }
  }
  const bytes = encode({ width, height, data: flat, channels: 3 }, { zlib: { level: 1 } });
  // Round corners alone do not make a cut-out.
  return { bytes, isCutOut: seenThrough > width * height / 50 };
}

function opened(bytes: Uint8Array, ground: Color): Picture {
  const { width, height, orientation } = new PDFDocument({ autoFirstPage: false, font: null })
    .openImage(bytes);
  if (!(width > 0 && height > 0)) throw new Error("It has no pixels.");
  // PDFKit gives every JPEG an orientation, and from 5 up it lies on its side.
  if (orientation) {
    checkJpeg(bytes);
    const size = orientation < 5 ? { width, height } : { width: height, height: width };
    return { ...size, type: "image/jpeg", bytes, isCutOut: false };
  }
  if (width * height > MAX_PNG_PIXELS) {
    const said = `The PNG is over the limit of ${withCommas(MAX_PNG_PIXELS)} pixels.`;
    const advice = worded`Give ${mention(OPTION)} a smaller copy, or a JPEG.`;
    throw refusal("over-limit", worded`${said} ${advice}`, OPTION);
  }
  const png = decode(bytes, { checkCrc: true });
  const hasAlpha = png.channels % 2 === 0 || png.transparency || png.palette?.[0].length === 4;
  const opaque = hasAlpha ? flattened(png, ground) : { bytes, isCutOut: false };
  return { width, height, type: "image/png", ...opaque };
}

export function openPicture(given: Uint8Array, ground: Color): Picture {
  const bytes = bytesIn(given, "a picture's bytes", OPTION);
  if (bytes.length > MAX_PICTURE_BYTES) {
    const advice = worded`Give ${mention(OPTION)} a smaller copy.`;
    throw refusal("over-limit", worded`The picture is over the limit of 64 MiB. ${advice}`, OPTION);
  }
  try {
    return opened(bytes, ground);
  } catch (cause) {
    if (cause instanceof WordlinkError) throw cause;
    const said = worded`The picture is damaged, or not of a kind that we print. Give ${
      mention(OPTION)
    } a copy that is saved as a plain PNG or JPEG.`;
    throw new WordlinkError(said, { code: "bad-option", option: OPTION, cause });
  }
}

/** A notice if the picture is too coarse to fill a box, or a refusal if it is far too coarse. */
export function coarsenessNotices({ width, height }: Picture, box: Size): Notice[] {
  const dpi = Math.min(width / box.width, height / box.height) * INCH + 1e-6;
  if (dpi >= LEAST_DPI) return [];
  const needed = [width, height].map((side) => Math.ceil(side * LEAST_DPI / dpi)).join(" x ");
  const said = worded`The picture's ${width} x ${height} pixels would print at ${
    Math.floor(dpi)
  } dpi, and KDP asks for ${LEAST_DPI}. Use one of at least ${needed} pixels as ${
    mention(OPTION)
  }.`;
  if (dpi < COARSEST_DPI) throw refusal("bad-option", said, OPTION);
  return [newNotice("coarse-picture", said, OPTION)];
}

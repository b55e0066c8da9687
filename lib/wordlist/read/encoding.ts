import { CR, LF, startsWith, toBytes, toExactText, toText } from "../../base/bytes.ts";
import { refusal } from "../../base/errors.ts";
import { quote } from "../../text/display.ts";

const BYTE_ORDER_MARKS: Record<string, number[]> = {
  "utf-8": [0xef, 0xbb, 0xbf],
  "utf-16le": [0xff, 0xfe],
  "utf-16be": [0xfe, 0xff],
};

/** The standard name of an encoding, such as `windows-1252` for `latin1`. */
export function encodingName(label: string): string {
  try {
    return new TextDecoder(label.replace(/^(utf|latin)[-_]?/i, standardPrefix)).encoding;
  } catch {
    throw refusal(
      "bad-option",
      `Unknown encoding ${quote(label)}. Try utf-8, utf-16le, windows-1252 or iso-8859-2.`,
      "encoding",
    );
  }
}

function standardPrefix(_: string, family: string): string {
  return family.toLowerCase() === "utf" ? "utf-" : "latin";
}

export function byteOrderMarkLength(bytes: Uint8Array, encoding: string): number {
  const mark = BYTE_ORDER_MARKS[encoding];
  return mark && startsWith(bytes, mark) ? mark.length : 0;
}

/** The encoding that a byte-order mark or the zero bytes of UTF-16 give away. */
export function evidentEncoding(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, [0xff, 0xfe, 0, 0]) || startsWith(bytes, [0, 0, 0xfe, 0xff])) {
    throw refusal("not-a-list", "This is UTF-32 text, which cannot be read. Save it as UTF-8.");
  }
  const marked = Object.keys(BYTE_ORDER_MARKS).find((name) => byteOrderMarkLength(bytes, name));
  if (marked) return marked;
  const head = bytes.subarray(0, 2048);
  if (head.includes(0) || head.filter((byte) => byte < 9).length * 3 > head.length) {
    return ["utf-16le", "utf-16be"].find((_, high) => looksLikeUtf16(head, 1 - high));
  }
}

/** In UTF-16, line ends are whole units, and an alphabet's high bytes are nearly all small. */
function looksLikeUtf16(bytes: Uint8Array, highOffset: number): boolean {
  let small = 0;
  let wholeEnds = 0;
  let splitEnds = 0;
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    const high = bytes[at + highOffset];
    const low = bytes[at + 1 - highOffset];
    if (high < 9 && (high > 0 || low >= 9)) small++;
    if (low === LF || low === CR) high === 0 ? wholeEnds++ : splitEnds++;
  }
  const units = bytes.length >> 1;
  return small > units * 0.8 || (wholeEnds > units / 40 && wholeEnds > splitEnds * 4);
}

/** The text as UTF-8, without its byte-order mark. UTF-8 itself is passed on unchecked. */
export function toUtf8(bytes: Uint8Array, encoding: string): Uint8Array {
  const body = bytes.subarray(byteOrderMarkLength(bytes, encoding));
  if (encoding === "utf-8") return body;
  // As a stream, since Node otherwise takes Windows-1252 for Latin-1 and loses "œ".
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  return toBytes(decoder.decode(body, { stream: true }) + decoder.decode());
}

/** The text of a small file that is not a word list, such as a tile set or a shape. */
export function decodeText(bytes: Uint8Array, name: string): string {
  const encoding = evidentEncoding(bytes) ??
    (toExactText(bytes) === undefined ? "windows-1252" : "utf-8");
  const text = toText(toUtf8(bytes, encoding));
  if (text.includes("\0")) {
    throw refusal("not-a-list", `${name} is a binary file. Give plain text.`);
  }
  return text;
}

/** Encodes text, or returns undefined if the encoding lacks one of its characters. */
export function encode(text: string, encoding: string): Uint8Array | undefined {
  if (encoding === "utf-8") return toBytes(text);
  if (encoding.startsWith("utf-16")) {
    const view = new DataView(new ArrayBuffer(text.length * 2));
    const littleEndian = encoding === "utf-16le";
    for (let i = 0; i < text.length; i++) view.setUint16(i * 2, text.charCodeAt(i), littleEndian);
    return new Uint8Array(view.buffer);
  }
  const decoder = new TextDecoder(encoding);
  const byteOf = new Map<string, number>();
  for (let byte = 0; byte < 256; byte++) byteOf.set(decoder.decode(Uint8Array.of(byte)), byte);
  byteOf.delete("\ufffd");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    const byte = byteOf.get(text[i]);
    if (byte === undefined) return undefined;
    bytes[i] = byte;
  }
  return bytes;
}

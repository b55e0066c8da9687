// Every encoding but UTF-8. It is loaded only for a file that has one.
import { normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";

/** Usual names that the web's standard lacks, without their punctuation. */
const ALIASES = new Map([
  ["latin9", "iso-8859-15"],
  ["macroman", "macintosh"],
  ["maccyrillic", "x-mac-cyrillic"],
  ["cp932", "shift_jis"],
  ["shiftjis2004", "shift_jis"],
  ["eucjis2004", "euc-jp"],
  ["ansi", "windows-1252"],
]);
const MULTIBYTE = /^(big5|euc|gb|iso-2022|shift)/;

export function nameOf(label: string): string | undefined {
  const bare = label.toLowerCase().replace(/[^a-z\d]/g, "");
  const hyphenated = bare.replace(/^win(?=\d)/, "windows").replace(/^iso8859/, "iso-8859")
    .replace(/^(utf|iso-8859|windows|koi8|euc|shift)/, "$1-");
  return [label, ALIASES.get(bare) ?? bare, hyphenated].map((name) => normalizeEncoding(name))
    .find((name) => name && name !== "replacement") ?? undefined;
}

export function decode(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

export function encode(text: string, encoding: string): Uint8Array | undefined {
  try {
    if (encoding.startsWith("utf-16")) {
      return utf16fromString(text, encoding === "utf-16le" ? "uint8-le" : "uint8-be") as Uint8Array;
    }
    return (MULTIBYTE.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(
      text,
    );
  } catch {
    return undefined;
  }
}

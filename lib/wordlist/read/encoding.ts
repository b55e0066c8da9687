import { startsWith, toBytes, toText } from "../../base/bytes.ts";
import { once } from "../../base/caching.ts";
import { refusal } from "../../base/errors.ts";
import { quote } from "../../text/display.ts";
import { type LanguageCode, languageOf } from "../../text/languages.ts";
import { evidenceOf, isUtf8, mayBeWide, unmarkedUtf16 } from "./evidence.ts";

const detector = once(() => import("jschardet"));

/** Guessed in any language. More would misread short Western lists, so the rest need `lang`. */
const USUAL_ENCODINGS = [
  "utf-8",
  "utf-8-sig",
  "utf-16",
  "utf-16le",
  "utf-16be",
  "utf-32",
  "windows-1252",
];
const BYTE_ORDER_MARK = "\ufeff";

const codecs = once(() => import("./codecs.ts"));

export function withoutUtf8Mark(bytes: Uint8Array): Uint8Array {
  return startsWith(bytes, [0xef, 0xbb, 0xbf]) ? bytes.subarray(3) : bytes;
}

/** The encoding of bytes that are not clean UTF-8. */
export async function guessEncoding(bytes: Uint8Array, lang?: LanguageCode): Promise<string> {
  const unmarked = unmarkedUtf16(bytes);
  if (unmarked) return unmarked;
  const own = lang === undefined ? [] : languageOf(lang).encodings ?? [];
  const { detect } = await detector();
  const found = detect(evidenceOf(bytes), { detectEncodings: [...USUAL_ENCODINGS, ...own] });
  const guess = found.encoding ??
    (isUtf8(bytes) ? "utf-8" : "windows-1252");
  if (/^utf-32/i.test(guess)) {
    throw refusal("not-a-list", "This is UTF-32 text, which cannot be read. Save it as UTF-8.");
  }
  return standardEncoding(guess, bytes);
}

/** The standard name of an encoding. The bytes settle which way round plain `utf-16` is. */
export async function standardEncoding(label: string, bytes: Uint8Array): Promise<string> {
  if (/^utf[-_]?8(-sig)?$/i.test(label)) return "utf-8";
  if (/^utf[-_]?16$/i.test(label)) {
    return bytes[0] === 0xfe || (bytes[0] < 9 && bytes[1] >= 9) ? "utf-16be" : "utf-16le";
  }
  const name = (await codecs()).nameOf(label);
  if (name) return name;
  const said = `Unknown encoding ${quote(label)}. Try utf-8, utf-16le, windows-1252 or iso-8859-2.`;
  throw refusal("bad-option", said, "encoding");
}

/** The text as UTF-8, without its byte-order mark. UTF-8 itself is passed on unchecked. */
export async function toUtf8(bytes: Uint8Array, encoding: string): Promise<Uint8Array> {
  return withoutUtf8Mark(
    encoding === "utf-8" ? bytes : toBytes((await codecs()).decode(bytes, encoding)),
  );
}

export async function decodeAs(bytes: Uint8Array, label: string): Promise<string> {
  return toText(await toUtf8(bytes, await standardEncoding(label, bytes)));
}

/** The text of a small file that is not a word list, such as a tile set or a shape. */
export async function decodeText(
  bytes: Uint8Array,
  name: string,
  lang?: LanguageCode,
): Promise<string> {
  const isClean = !mayBeWide(bytes) && isUtf8(bytes);
  const text = await decodeAs(bytes, isClean ? "utf-8" : await guessEncoding(bytes, lang));
  if (text.includes("\0")) {
    throw refusal("not-a-list", `${name} is a binary file. Give plain text.`);
  }
  return text;
}

/** Encodes text, or returns undefined if the encoding lacks one of its characters. */
export async function encode(text: string, encoding: string): Promise<Uint8Array | undefined> {
  return encoding === "utf-8" ? toBytes(text) : (await codecs()).encode(text, encoding);
}

/** The byte-order mark that a file starts with, or no bytes. */
export async function markOf(source: Uint8Array, encoding: string): Promise<Uint8Array> {
  const mark = await encode(BYTE_ORDER_MARK, encoding);
  return source.subarray(0, mark && startsWith(source, mark) ? mark.length : 0);
}

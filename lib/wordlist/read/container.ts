// deno-lint-ignore-file no-control-regex
import { concatBytes, startsWith, toText } from "../../base/bytes.ts";
import { refusal, WordlinkError } from "../../base/errors.ts";
import { MAX_LIST_BYTES } from "../../base/limits.ts";

const AS_TEXT = "Save it as plain text (.txt), one word a line.";
const AS_CSV = "Export it as CSV (File > Save As), and use that file.";
const UNPACK = "Unpack it, and use the list inside.";

type Refusal = [what: string, advice: string];

const SIGNATURES: [signature: RegExp, ...Refusal][] = [
  [/^%PDF-/, "a PDF file", "Copy its words into a plain text file, or run pdftotext on it."],
  [/^{\\rtf/, "a rich text (RTF) file", AS_TEXT],
  [/^\s*<(\?xml|!doctype html|html)/i, "an HTML or XML file", AS_TEXT],
  [/^\xd0\xcf\x11\xe0/, "an old Office file (xls or doc)", "Export it as CSV or plain text."],
  [/^SQLite format 3/, "an SQLite database", "Export the words as CSV."],
  [/^(\xfd7zXZ|BZh\d1AY|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd)/, "an archive", UNPACK],
  [/^[^]{257}ustar[\x00 ]/, "a tar archive", UNPACK],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "an image", "Type its words into a plain text file."],
];

function zipRefusal(bytes: Uint8Array): Refusal {
  const names = toText(bytes.subarray(0, 8192)) + toText(bytes.subarray(-8192));
  if (names.includes("xl/workbook")) return ["an Excel workbook (xlsx)", AS_CSV];
  if (names.includes("word/document")) return ["a Word document (docx)", AS_TEXT];
  if (names.includes("opendocument")) return ["an OpenDocument file", "Export it as CSV or text."];
  return ["a zip file", UNPACK];
}

function refuse([what, advice]: Refusal): never {
  throw refusal("not-a-list", `This is ${what}, not a word list. ${advice}`);
}

export function refuseKnownFormats(bytes: Uint8Array): void {
  const isZip = startsWith(bytes, [0x50, 0x4b]) && bytes[2] < 8 && bytes[3] === bytes[2] + 1;
  if (isZip) refuse(zipRefusal(bytes));
  const head = String.fromCharCode(...bytes.subarray(0, 264));
  for (const [signature, ...refusal] of SIGNATURES) if (signature.test(head)) refuse(refusal);
}

/** Refuses decoded text in which control characters are more than a stray few. */
export function refuseBinary(utf8: Uint8Array): void {
  const length = Math.min(utf8.length, 1024);
  let controls = 0;
  for (let at = 0; at < length; at++) {
    const byte = utf8[at];
    if (byte < 9 || (byte > 13 && byte < 0x20 && byte !== 0x1a && byte !== 0x1b)) controls++;
  }
  if (controls > 1 && controls > length / 20) refuse(["a binary file", AS_TEXT]);
}

export function refuseOversize(length: number): void {
  if (length > MAX_LIST_BYTES) {
    throw refusal("over-limit", "The list is over the limit of 256 MiB, unpacked. Split it up.");
  }
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Unpacks gzip, passing on each piece. Small input pieces bound how much one can grow to. */
async function eachUnpacked(bytes: Uint8Array, take: (piece: Uint8Array) => void): Promise<void> {
  let at = 0;
  const packed = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (at >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(at, at += 4096));
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream("gzip")).getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) take(read.value);
  } catch (error) {
    await reader.cancel().catch(() => {});
    if (error instanceof WordlinkError) throw error;
    throw refusal("bad-list", "The gzip file is damaged or cut short. Fetch or pack it again.");
  }
}

export async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  // Past a modest size only the length is kept, so that refusing a bomb takes little memory.
  const KEEP_BYTES = 16 * 1024 * 1024;
  const pieces: Uint8Array[] = [];
  let length = 0;
  await eachUnpacked(bytes, (piece) => {
    refuseOversize(length += piece.length);
    if (length <= KEEP_BYTES) pieces.push(piece);
  });
  if (length <= KEEP_BYTES) return concatBytes(pieces);
  const whole = new Uint8Array(length);
  let at = 0;
  await eachUnpacked(bytes, (piece) => {
    whole.set(piece, at);
    at += piece.length;
  });
  return whole;
}

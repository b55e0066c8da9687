// deno-lint-ignore-file no-control-regex
import { startsWith, toBytes, toText } from "../../base/bytes.ts";
import { refusal } from "../../base/errors.ts";
import { MAX_LIST_BYTES } from "../../base/limits.ts";
import { mention, worded } from "../../base/wording.ts";

const AS_TEXT = "Save it as plain text (.txt), one word a line.";
const UNPACK = "Unpack it, and use the list inside.";

type Refusal = [what: string, advice: string];

const SIGNATURES: [signature: RegExp, ...Refusal][] = [
  [/^%PDF-/, "a PDF file", "Copy its words into a plain text file, or run pdftotext on it."],
  [/^{\\rtf/, "a rich text (RTF) file", AS_TEXT],
  [/^\s*<(\?xml|!doctype html|html)/i, "an HTML or XML file", AS_TEXT],
  [/^SQLite format 3/, "an SQLite database", "Export the words as CSV."],
  [/^(\xfd7zXZ|BZh\d1AY|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd)/, "an archive", UNPACK],
  [/^[^]{257}ustar[\x00 ]/, "a tar archive", UNPACK],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, "an image", "Type its words into a plain text file."],
];

function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, [0x50, 0x4b]) && bytes[2] < 8 && bytes[3] === bytes[2] + 1;
}

/** The names of a zip file's parts stand at both its ends. */
function bothEnds(bytes: Uint8Array): string {
  return toText(bytes.subarray(0, 8192)) + toText(bytes.subarray(-8192));
}

export function isWorkbook(bytes: Uint8Array, name = ""): boolean {
  return isZip(bytes) &&
    (/\.xls[xm]$/i.test(name) || /xl\/(work|_rels|styles|shared)/.test(bothEnds(bytes)));
}

/** Office keeps old files, and new ones that have a password, in one kind of container. */
function officeRefusal(bytes: Uint8Array): Refusal {
  // The name of each part is in UTF-16, at a multiple of 128 bytes.
  const partName = toBytes([..."EncryptedPackage"].join("\0"));
  let isEncrypted = false;
  for (let at = 0; at < bytes.length && !isEncrypted; at += 128) {
    isEncrypted = startsWith(bytes.subarray(at), partName);
  }
  return isEncrypted
    ? ["an encrypted Office file", "Save a copy without a password, as .xlsx."]
    : ["an old Office file (xls or doc)", "Save it as .xlsx, CSV or plain text."];
}

function zipRefusal(bytes: Uint8Array): Refusal {
  const names = bothEnds(bytes);
  if (names.includes("word/document")) return ["a Word document (docx)", AS_TEXT];
  if (names.includes("opendocument")) {
    return ["an OpenDocument file", "Export it as .xlsx, CSV or text."];
  }
  return ["a zip file", UNPACK];
}

function refuse([what, advice]: Refusal): never {
  throw refusal("not-a-list", `This is ${what}, not a word list. ${advice}`);
}

export function refuseKnownFormats(bytes: Uint8Array): void {
  if (isZip(bytes)) refuse(zipRefusal(bytes));
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])) refuse(officeRefusal(bytes));
  const head = String.fromCharCode(...bytes.subarray(0, 264));
  for (const [signature, ...refusal] of SIGNATURES) if (signature.test(head)) refuse(refusal);
}

/** Whether control characters are more than a stray few. */
export function looksBinary(utf8: Uint8Array): boolean {
  const length = Math.min(utf8.length, 1024);
  let controls = 0;
  for (let at = 0; at < length; at++) {
    const byte = utf8[at];
    if (byte < 9 || (byte > 13 && byte < 0x20 && byte !== 0x1a && byte !== 0x1b)) controls++;
  }
  return controls > 1 && controls > length / 20;
}

export function refuseBinary(utf8: Uint8Array): void {
  if (!looksBinary(utf8)) return;
  const advice = worded`${AS_TEXT} If it is UTF-16, add ${mention("encoding", "utf-16")}.`;
  throw refusal("not-a-list", worded`This is a binary file, not a word list. ${advice}`);
}

export function refuseOversize(length: number): void {
  if (length > MAX_LIST_BYTES) {
    throw refusal("over-limit", "The list is over the limit of 256 MiB, unpacked. Split it up.");
  }
}

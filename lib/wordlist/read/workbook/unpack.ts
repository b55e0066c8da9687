import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { concatBytes } from "../../../base/bytes.ts";
import { refusal } from "../../../base/errors.ts";
import { MAX_LIST_BYTES } from "../../../base/limits.ts";
import { SheetXml } from "./sheet_xml.ts";

const NEEDED =
  /^xl\/(workbook\.xml|_rels\/workbook\.xml\.rels|[^/]*(strings|styles)[^/]*\.xml|worksheets\/[^/]+\.xml)$/i;
/** Small pieces of input bound how much one can grow to. */
const PIECE = 4096;

export interface Parts {
  /** The XML of each part that bears on the cells, by its path. */
  files: Record<string, Uint8Array>;
  sheets: Map<string, SheetXml>;
}

/** Unpacks a workbook. A part that outgrows the size it claims is a fault, so the limit holds. */
export function unpackParts(bytes: Uint8Array): Parts {
  const claimed = new Map<string, number>();
  unzipSync(bytes, {
    filter({ name, originalSize }): boolean {
      if (NEEDED.test(name)) claimed.set(name, originalSize);
      return false;
    },
  });
  if ([...claimed.values()].reduce((sum, size) => sum + size, 0) > MAX_LIST_BYTES) {
    throw refusal(
      "over-limit",
      "The workbook is over the limit of 256 MiB, unpacked. Split it up.",
    );
  }
  const parts: Parts = { files: {}, sheets: new Map() };
  const unzip = new Unzip((file) => {
    let left = claimed.get(file.name) ?? -1;
    if (left < 0) return;
    const decoder = new TextDecoder();
    const sheet = file.name.includes("/worksheets/") ? new SheetXml() : undefined;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      left -= piece.length;
      if (left < 0 || (isLast && left > 0)) throw new Error("A part has the wrong size.");
      if (sheet) sheet.push(decoder.decode(piece, { stream: !isLast }));
      else pieces.push(piece);
      if (!isLast) return;
      parts.files[file.name] = sheet?.finish() ?? concatBytes(pieces);
      if (sheet) parts.sheets.set(file.name, sheet);
      claimed.delete(file.name);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE) {
    unzip.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  }
  if (claimed.size > 0) throw new Error("A part is missing.");
  return parts;
}

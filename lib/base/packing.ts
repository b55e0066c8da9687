import { concatBytes, toBytes, toText } from "./bytes.ts";

/** Input is unpacked in pieces this small, so that none can unpack to a huge size at once. */
export const PACKED_PIECE = 4096;

/** Unpacks some bytes, passing on each piece. `take` may throw to stop it. */
export async function eachUnpacked(
  bytes: Uint8Array,
  format: "gzip" | "deflate",
  take: (piece: Uint8Array) => void,
): Promise<void> {
  let at = 0;
  const packed = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (at >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(at, at += PACKED_PIECE));
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream(format)).getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) take(read.value);
  } catch (error) {
    await reader.cancel().catch(() => {});
    throw error;
  }
}

/** A text, compressed with a checksum, in letters that need no escaping in an address. */
export async function packText(text: string, checkSize: (bytes: number) => void): Promise<string> {
  const { toBase64url } = await import("@exodus/bytes/base64.js");
  // A runtime's own compression changes with its version, and transcripts hold these bytes.
  const { zlibSync } = await import("fflate");
  const bytes = toBytes(text);
  checkSize(bytes.length);
  return toBase64url(zlibSync(bytes));
}

/** The reverse of `packText`. It throws if the text is damaged. */
export async function unpackText(
  packed: string,
  checkSize: (bytes: number) => void,
): Promise<string> {
  const { fromBase64url } = await import("@exodus/bytes/base64.js");
  const pieces: Uint8Array[] = [];
  let length = 0;
  await eachUnpacked(fromBase64url(packed), "deflate", (piece) => {
    checkSize(length += piece.length);
    pieces.push(piece);
  });
  return toText(concatBytes(pieces));
}

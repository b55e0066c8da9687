import { concatBytes } from "../../base/bytes.ts";
import { refusal, WordlinkError } from "../../base/errors.ts";
import { eachUnpacked, PACKED_PIECE } from "../../base/packing.ts";
import { refuseOversize } from "./container.ts";

/** A larger file is measured first and then unpacked again, so a bomb takes little memory. */
const KEEP_BYTES = 16 * 1024 * 1024;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Where each member of a gzip file starts. Finding out unpacks them, within the size limit. */
async function memberStarts(bytes: Uint8Array): Promise<number[]> {
  const starts = [0];
  let length = 0;
  const stream = new (await import("fflate")).Gunzip((piece) =>
    refuseOversize(length += piece.length)
  );
  stream.onmember = (offset) => starts.push(offset);
  for (let at = 0; at < bytes.length; at += PACKED_PIECE) {
    stream.push(bytes.subarray(at, at + PACKED_PIECE));
  }
  return starts;
}

/** The built-in stream checks each member's checksum, but stops after the first. */
export async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  try {
    return await unpackAll([bytes]).catch(async (error: unknown) => {
      if (error instanceof WordlinkError) throw error;
      const starts = await memberStarts(bytes);
      return unpackAll(starts.map((start, i) => bytes.subarray(start, starts[i + 1])));
    });
  } catch (error) {
    if (error instanceof WordlinkError) throw error;
    throw refusal("bad-list", "The gzip file is damaged or cut short. Fetch or pack it again.");
  }
}

async function unpackAll(members: Uint8Array[]): Promise<Uint8Array> {
  const eachPiece = async (take: (piece: Uint8Array) => void) => {
    for (const member of members) await eachUnpacked(member, "gzip", take);
  };
  const pieces: Uint8Array[] = [];
  let length = 0;
  await eachPiece((piece) => {
    refuseOversize(length += piece.length);
    if (length <= KEEP_BYTES) pieces.push(piece);
  });
  if (length <= KEEP_BYTES) return concatBytes(pieces);
  const whole = new Uint8Array(length);
  let at = 0;
  await eachPiece((piece) => {
    whole.set(piece, at);
    at += piece.length;
  });
  return whole;
}

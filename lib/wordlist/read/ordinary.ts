// Tests on bytes by which most entries are known to be sound without being decoded.

/** The bytes that can open an entry with no further check: letters and digits. */
export const STARTS_ENTRY = Uint8Array.from(
  { length: 256 },
  (_, byte) => byte >= 0xc3 || /[a-zA-Z\d]/.test(String.fromCharCode(byte)) ? 1 : 0,
);

/**
 * The size of a valid UTF-8 sequence from the blocks that hold no padding and no control
 * characters, or 0 for anything else.
 */
export function ordinaryLetterSize(bytes: Uint8Array, at: number): number {
  const lead = bytes[at];
  if (lead < 0xc3 || at + 1 >= bytes.length || (bytes[at + 1] & 0xc0) !== 0x80) return 0;
  if (lead < 0xe0) return 2;
  if (lead > 0xec || lead === 0xe2 || at + 2 >= bytes.length) return 0;
  if ((bytes[at + 2] & 0xc0) !== 0x80) return 0;
  if (lead === 0xe0) return bytes[at + 1] >= 0xa0 ? 3 : 0;
  return lead === 0xe3 && bytes[at + 1] === 0x80 ? 0 : 3;
}

import { FONT_FILES } from "wordlink/pdf";

export const shippedFont = (name) =>
  Deno.readFileSync(new URL(import.meta.resolve(FONT_FILES[name])));

/** A font's tables. `entry` is where the directory tells of each. */
export function tablesOf(font) {
  const view = new DataView(font.buffer);
  return Array.from({ length: view.getUint16(4) }, (_, i) => {
    const entry = 12 + 16 * i;
    const tag = String.fromCharCode(...font.subarray(entry, entry + 4));
    return { tag, entry, offset: view.getUint32(entry + 8), length: view.getUint32(entry + 12) };
  });
}

/** A copy with some bytes of a table overwritten. With `hide`, its checksum is made to match. */
export function overwritten(font, tag, at, bytes, { hide = false } = {}) {
  const copy = font.slice();
  const view = new DataView(copy.buffer);
  const { entry, offset, length } = tablesOf(font).find((table) => table.tag === tag);
  copy.set(bytes.slice(0, length - at), offset + at);
  if (!hide) return copy;
  const sum = copy.subarray(offset, offset + length)
    .reduce((sum, byte, i) => (sum + (byte << (24 - 8 * (i % 4)))) >>> 0, 0);
  view.setUint32(entry + 4, sum);
  return copy;
}

/** A copy with up to 40 bytes overwritten, most often near a table's start, where its counts are. */
export function corrupted(font, random, options) {
  const tables = tablesOf(font).filter(({ length }) => length > 0);
  const { tag, length } = tables[random.below(tables.length)];
  const at = random.below(Math.min(length, [50, 2000, Infinity][random.below(3)]));
  const fill = [0, 0xff, 0x7f, undefined, undefined][random.below(5)];
  const bytes = Array.from({ length: 1 + random.below(40) }, () => fill ?? random.below(256));
  return overwritten(font, tag, at, bytes, options);
}

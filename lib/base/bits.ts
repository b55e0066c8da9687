export function bitCount(bits: number): number {
  bits = bits - (bits >>> 1 & 0x55555555) | 0;
  bits = (bits & 0x33333333) + (bits >>> 2 & 0x33333333);
  return Math.imul(bits + (bits >>> 4) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The 32 bits from place `bit` on, of two neighbouring integers. Shifts count modulo 32. */
export function bitsFrom(low: number, high: number, bit: number): number {
  return low >>> bit | high << 1 << ~bit;
}

/** A bit for each of an integer's four bytes that is zero. */
export function zeroBytes(bytes: number): number {
  const tops = ~((bytes & 0x7f7f7f7f) + 0x7f7f7f7f | bytes | 0x7f7f7f7f);
  return Math.imul(tops >>> 7, 0x00204081) >>> 21 & 15;
}

/** 1 or 0, for arithmetic that stands in for a branch. */
export function isNonZero(bits: number): number {
  return 1 - isZero(bits);
}

/** 1 or 0, with no branch. */
export const isZero = (bits: number): number => Math.clz32(bits) >> 5;

/** `Math.min` for 32-bit numbers, with no branch. */
export const lesser = (a: number, b: number): number => b + (a - b & a - b >> 31) | 0;

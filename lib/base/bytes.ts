import { wrongType } from "./errors.ts";

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const LF = 0x0a;
export const CR = 0x0d;

export function toBytes(data: string | Uint8Array): Uint8Array {
  return typeof data === "string" ? encoder.encode(data) : data;
}

/** The bytes of a buffer or a view that a caller has handed in. Anything else is refused. */
export function bytesIn(value: unknown, wanted: string, option?: string): Uint8Array {
  if (value instanceof Uint8Array) return value;
  if (ArrayBuffer.isView(value)) {
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  // `instanceof` would miss a buffer from another frame.
  const isBuffer = Object.prototype.toString.call(value).endsWith("ArrayBuffer]");
  if (!isBuffer) throw wrongType(value, wanted, option);
  return new Uint8Array(value as ArrayBuffer);
}

/** Decodes UTF-8. A bad sequence becomes U+FFFD, and a byte-order mark is kept. */
export function toText(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** The text, or undefined if the bytes are not UTF-8. */
export function toExactText(bytes: Uint8Array): string | undefined {
  const text = toText(bytes);
  return !text.includes("\ufffd") || sameBytes(toBytes(text), bytes) ? text : undefined;
}

export function startsWith(bytes: Uint8Array, prefix: ArrayLike<number>): boolean {
  if (prefix.length > bytes.length) return false;
  for (let i = 0; i < prefix.length; i++) if (bytes[i] !== prefix[i]) return false;
  return true;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a === b || (a.length === b.length && startsWith(a, b));
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

type TypedArray = Uint8Array | Uint16Array | Int32Array | Uint32Array;

/** The array itself if it holds `length` items, else a larger copy. */
export function withRoom<T extends TypedArray>(array: T, length: number): T {
  if (length <= array.length) return array;
  const Kind = array.constructor as new (length: number) => T;
  const larger = new Kind(Math.max(length, 16, Math.ceil(array.length * 1.5)));
  larger.set(array);
  return larger;
}

/** Collects bytes in one growing buffer. */
export class ByteBuffer {
  #bytes = new Uint8Array(0);
  #length = 0;

  write(bytes: Uint8Array, start = 0, end: number = bytes.length): void {
    const target = this.#bytes = withRoom(this.#bytes, this.#length + end - start);
    let at = this.#length;
    for (let i = start; i < end; i++) target[at++] = bytes[i];
    this.#length = at;
  }

  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }
}

/** Arrays of these lengths. They share one buffer, since each buffer takes a microsecond to get. */
export function intArrays(...lengths: number[]): Int32Array[] {
  const whole = new Int32Array(lengths.reduce((sum, length) => sum + length));
  let end = 0;
  return lengths.map((length) => whole.subarray(end, end += length));
}

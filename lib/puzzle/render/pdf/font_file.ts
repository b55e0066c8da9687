/**
 * fontkit believes a font's counts and offsets, and reads each table only when it is needed. So a
 * damaged font may fail on any page, or lead to reading without end. Two checks stop that:
 *
 * 1. When it is opened, its tables must lie within the file and match their checksums.
 * 2. Since damage may be older than the checksums, every later read spends a budget.
 *
 * @module
 */
import { create, type Font } from "fontkit";
import { bytesIn } from "../../../base/bytes.ts";
import { refusal, WordlinkError } from "../../../base/errors.ts";
import { MAX_FONT_BYTES } from "../../../base/limits.ts";
import { mention, worded } from "../../../base/wording.ts";

const COLLECTION = "ttcf";
/** fontkit would try anything else as an old Mac font, with no check at all. */
const SIGNATURES = [COLLECTION, "\0\x01\0\0", "true", "OTTO", "wOFF", "wOF2"];
const MOST_FONTS_COLLECTED = 10_000;
/** The tables that shape and draw text. Tools often change the others and leave their checksums. */
const SUMMED = /^(glyf|loca|CFF.|cmap|hmtx|G(SUB|POS|DEF)|kern|morx|cvt |fpgm|prep)$/;
/** The reads that a font may have in hand, and earns with each letter. Noto Sans CJK needs a sixth. */
const MOST_READS = 1_500_000;
const READS_PER_LETTER = 5000;
/** Copying this many bytes counts as one read. */
const BYTES_PER_READ = 64;

interface Table {
  tag: string;
  offset: number;
  length: number;
  /** Absent in the packed fonts of the web. */
  checkSum?: number;
}

interface Stream {
  view: DataView;
  readBuffer(length: number): Uint8Array;
}

/** fontkit's private parts. */
interface Innards {
  directory: { tables: Record<string, Table> };
  _getTableStream(tag: string): Stream | null;
}

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Of a collection, the first font is taken. */
export function firstFont(bytes: Uint8Array): Font {
  const opened = create(bytes);
  if (opened.type !== "TTC") return opened as Font;
  // fontkit would open them all.
  (opened as unknown as { header: { offsets: number[] } }).header.offsets.length = 1;
  return opened.fonts[0];
}

/** As `firstFont`, but it throws if the file shows damage. */
export function checkedFont(bytes: Uint8Array): Font {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (!SIGNATURES.includes(signature)) throw new Error("It is no font.");
  if (signature === COLLECTION && viewOf(bytes).getUint32(8) > MOST_FONTS_COLLECTED) {
    throw new Error("It claims too many fonts.");
  }
  const font = firstFont(bytes);
  const tables = Object.values((font as unknown as Innards).directory.tables);
  // Tables may be packed, or overlap.
  if (tables.reduce((sum, { length }) => sum + length, 0) > MAX_FONT_BYTES) {
    throw new Error("Its tables are too large.");
  }
  const plain = tables.filter(({ checkSum }) => checkSum !== undefined);
  if (plain.some(({ offset, length }) => offset + length > bytes.length)) {
    throw new Error("It is cut short.");
  }
  const wrong = plain.filter((table) => checksumOf(bytes, table) !== table.checkSum);
  // Where nearly all are wrong, the font's maker never worked them out.
  if (wrong.length < plain.length - 2 && wrong.some(({ tag }) => SUMMED.test(tag))) {
    throw new Error("A table does not match its checksum.");
  }
  return font;
}

/** The sum of a table's 32-bit numbers, of which the last is padded with zeros. */
function checksumOf(bytes: Uint8Array, { offset, length }: Table): number {
  const view = viewOf(bytes);
  let sum = 0;
  let i = 0;
  for (; i + 4 <= length; i += 4) sum = (sum + view.getInt32(offset + i)) | 0;
  for (; i < length; i++) sum += bytes[offset + i] << (24 - 8 * (i % 4));
  return sum >>> 0;
}

/** A font that the user gave. All work with it goes through `use`. */
export class UsersFont {
  readonly font: Font;
  #readsLeft = MOST_READS;

  constructor(given: Uint8Array) {
    const bytes = bytesIn(given, "a font's bytes", "font");
    if (bytes.length > MAX_FONT_BYTES) {
      throw refusal("over-limit", "The font is over the limit of 64 MiB.", "font");
    }
    const font = this.font = this.use(0, () => checkedFont(bytes));
    this.#meter(font as unknown as Innards);
    this.use(1, () => {
      if (!(font.unitsPerEm >= 16)) throw new Error("It has no scale.");
      font.layout("A");
    });
  }

  /** Does the work for so many letters. If that fails or reads too much, the font is refused. */
  use<T>(letters: number, work: () => T): T {
    this.#readsLeft = Math.min(this.#readsLeft, MOST_READS) + letters * READS_PER_LETTER;
    try {
      try {
        return work();
      } finally {
        // fontkit takes a table whose reading throws for a missing one.
        this.#spend(0);
      }
    } catch (cause) {
      const said =
        worded`The font cannot be read: it is damaged, or not of a kind that we print. Give ${
          mention("font")
        } a .ttf, .otf or .ttc file.`;
      throw new WordlinkError(said, { code: "bad-option", option: "font", cause });
    }
  }

  #spend(reads: number): void {
    if (!((this.#readsLeft -= reads) >= 0)) throw new Error("Reading it has no end.");
  }

  /** Every table is read from such a stream, and every number through its `view`. */
  #meter(font: Innards): void {
    const streamOf = font._getTableStream.bind(font);
    const metered = new WeakSet<Stream>();
    font._getTableStream = (tag) => {
      const stream = streamOf(tag);
      if (!stream || metered.has(stream)) return stream;
      metered.add(stream);
      const { view } = stream;
      const readBuffer = stream.readBuffer.bind(stream);
      stream.readBuffer = (length) => {
        this.#spend(1 + Math.max(0, length) / BYTES_PER_READ);
        return readBuffer(length);
      };
      return Object.defineProperty(stream, "view", { get: () => (this.#spend(1), view) });
    };
  }
}

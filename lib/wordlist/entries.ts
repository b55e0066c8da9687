import { type ByteBuffer, toBytes, toText, withRoom } from "../base/bytes.ts";
import { once } from "../base/caching.ts";
import { firstWhere, groupsOf } from "../base/collections.ts";
import { MAX_ENTRY_BYTES, MAX_ENTRY_LETTERS } from "../base/limits.ts";
import { hasControl } from "../text/display.ts";
import { type LanguageCode, lowerCaseIn } from "../text/languages.ts";
import { hasCapital, hasLetterOrDigit, hasLowerCase, lettersOf } from "../text/letters.ts";
import { FIRST_JOINING_BYTE, type Speller } from "../text/speller.ts";

/** A word or phrase of a list. */
export interface Entry {
  /** The list's own spelling. */
  word: string;
  /** Its definition or clue, if the list has one. */
  definition?: string;
}

/** Why a line cannot be an entry. */
export type Flaw = "broken" | "control" | "long" | "letterless";

export function flawOf(word: string): Flaw | undefined {
  if (/^[a-zA-Z\d][ -~]{0,99}$/.test(word)) return undefined;
  if (word.includes("\ufffd")) return "broken";
  if (hasControl(word) || word.includes("\n")) return "control";
  if (word.length > MAX_ENTRY_LETTERS) {
    if (word.length > MAX_ENTRY_BYTES || toBytes(word).length > MAX_ENTRY_BYTES) return "long";
    if (lettersOf(word).length > MAX_ENTRY_LETTERS) return "long";
  }
  return hasLetterOrDigit(word) ? undefined : "letterless";
}

/**
 * The entries of a list in order, repeats included. Entry `id` is the UTF-8 at
 * `#bytes[#starts[id]]`, `#lengths[id]` long. A plain file's bytes are used where they lie, so
 * loading copies nothing and strings are made only for results.
 */
export class Entries implements Iterable<Entry> {
  #bytes: Uint8Array;
  #starts: Int32Array;
  #lengths: Uint16Array;
  #count = 0;
  #definitions = new Definitions();
  /** How rare each entry is, as an ASCII digit. */
  #rarities?: Uint8Array;
  /** In a theme, the entries that give way to a synonym. */
  #secondNames?: ReadonlySet<number>;
  /** The built-in list's compounds and names, one a line. No other list has any. */
  #everyday?: string;
  #theme?: string;
  /** How many entries were shipped with the built-in list, in which no two are the same word. */
  #distinctCount = -1;
  /** How many of its first entries are of the letters a to z, and in order. */
  #sortedCount = 0;
  #bytesUsed: number;
  #allCapitals?: boolean;

  constructor(bytes: Uint8Array = new Uint8Array(0), expectedCount = 0) {
    this.#bytes = bytes;
    this.#bytesUsed = bytes.length;
    this.#starts = new Int32Array(expectedCount);
    this.#lengths = new Uint16Array(expectedCount);
  }

  /** An empty list with room reserved, so that it is not copied as it grows. */
  static withRoomFor(byteCount: number): Entries {
    const entries = new Entries(new Uint8Array(byteCount + 512), (byteCount >> 3) + 16);
    entries.#bytesUsed = 0;
    entries.#definitions = new Definitions(byteCount);
    return entries;
  }

  /** The shipped list. `lengths` and `rarities` have a character for each of `words`, "0" for 0. */
  static builtIn(
    { words, lengths, rarities, everyday }: Record<
      "words" | "lengths" | "rarities" | "everyday",
      string
    >,
  ): Entries {
    const entries = new Entries(toBytes(words), lengths.length);
    const digits = toBytes(lengths);
    const starts = entries.#starts;
    const sizes = entries.#lengths;
    let start = 0;
    for (let id = 0; id < digits.length; id++) {
      starts[id] = start;
      sizes[id] = digits[id] - 0x30;
      start += sizes[id] + 1;
    }
    entries.#count = entries.#distinctCount = entries.#sortedCount = digits.length;
    entries.#rarities = toBytes(rarities);
    entries.#everyday = everyday;
    return entries;
  }

  /** A shipped theme. */
  static ofTheme(
    name: string,
    rows: readonly (Entry & { rarity: number; sense: string })[],
  ): Entries {
    const entries = new Entries();
    for (const { word, definition } of rows) entries.push(word, definition);
    entries.#rarities = toBytes(rows.map(({ rarity }) => rarity).join(""));
    const byRarity = [...rows.keys()].sort((a, b) => rows[a].rarity - rows[b].rarity);
    const alike = groupsOf(byRarity, (id) => rows[id].sense);
    entries.#secondNames = new Set(alike.flatMap((ids) => ids.slice(1)));
    entries.#theme = name;
    return entries;
  }

  get count(): number {
    return this.#count;
  }

  /** Whether it is the list that we ship, whose words the user did not choose. */
  get isBuiltIn(): boolean {
    return this.#everyday !== undefined;
  }

  /** Whether it is known without an index that no entry repeats another, whatever its case. */
  get isKnownDistinct(): boolean {
    return this.#count === this.#distinctCount;
  }

  /** Whether it is one of the themes that we ship. */
  get isTheme(): boolean {
    return this.#theme !== undefined;
  }

  /** The name of that theme. */
  get theme(): string | undefined {
    return this.#theme;
  }

  /** A copy of the built-in list with its compounds and names, all too rare for `isCommon`. */
  withEveryday(): Entries {
    const copy = this.clone();
    for (const word of this.#everyday!.trim().split("\n")) copy.push(word);
    copy.#rarities = new Uint8Array(copy.#count).fill(0x30).fill(0x33, this.#count);
    copy.#rarities.set(this.#rarities!);
    if (this.isKnownDistinct) copy.#distinctCount = copy.#count;
    return copy;
  }

  /** A checksum of the first entries, without their definitions. */
  checksum(count: number): number {
    let sum = 0x811c9dc5;
    for (let id = 0; id < count; id++) {
      const end = this.#starts[id] + this.#lengths[id];
      for (let at = this.#starts[id]; at <= end; at++) {
        sum = Math.imul(sum ^ (at < end ? this.#bytes[at] : 0), 0x01000193);
      }
    }
    return sum >>> 0;
  }

  get hasDefinitions(): boolean {
    return !this.#definitions.isEmpty;
  }

  definition(id: number): string | undefined {
    return this.#definitions.get(id);
  }

  /** Whether a theme has a more usual word for the same thing, as `pig` is for `hog`. */
  isSecondName(id: number): boolean {
    return this.#secondNames?.has(id) ?? false;
  }

  /** The different definitions of some entries, joined. */
  definitionOfAll(ids: readonly number[]): string | undefined {
    const definitions = new Set(ids.map((id) => this.definition(id)));
    return [...definitions].filter(Boolean).join("; ") || undefined;
  }

  /** Adds the entry that lies at these offsets of the bytes that the list was made with. */
  pushSpan(start: number, end: number): void {
    if (this.#count === this.#starts.length) {
      this.#starts = withRoom(this.#starts, this.#count + 1);
      this.#lengths = withRoom(this.#lengths, this.#starts.length);
    }
    this.#starts[this.#count] = start;
    this.#lengths[this.#count++] = end - start;
  }

  /** Defines the entry that was added last. */
  defineLast(definition: string): void {
    const bytes = toBytes(definition);
    if (definition) this.defineLastByCopy(bytes, 0, bytes.length);
  }

  /** As `defineLast`, with UTF-8 that lies elsewhere. */
  defineLastByCopy(source: Uint8Array, start: number, end: number): void {
    this.#definitions.add(this.#count - 1, source, start, end);
  }

  /** As `push`, with UTF-8 that lies elsewhere. */
  pushCopy(source: Uint8Array, start: number, end: number): void {
    const first = this.#bytesUsed;
    const bytes = this.#bytes = withRoom(this.#bytes, first + end - start);
    let used = first;
    for (let at = start; at < end; at++) bytes[used++] = source[at];
    this.pushSpan(first, this.#bytesUsed = used);
  }

  /** Adds a word that has no flaw. It does not change whether the list counts as in capitals. */
  push(word: string, definition?: string): void {
    const start = this.#bytesUsed;
    const bytes = this.#bytes = withRoom(this.#bytes, start + word.length * 3);
    let end = start;
    for (let i = 0; i < word.length; i++) {
      const code = word.charCodeAt(i);
      if (code >= 0x80) break;
      bytes[end++] = code;
    }
    if (end - start < word.length) {
      const encoded = toBytes(word);
      bytes.set(encoded, start);
      end = start + encoded.length;
    }
    this.pushSpan(start, this.#bytesUsed = end);
    if (definition) this.defineLast(definition);
  }

  /** A copy that can grow without changing this one. */
  clone(): Entries {
    // The view ends with the last used byte, so the copy's first push moves it to a new buffer.
    const copy = new Entries(this.#bytes.subarray(0, this.#bytesUsed));
    copy.#starts = this.#starts.slice(0, this.#count);
    copy.#lengths = this.#lengths.slice(0, this.#count);
    copy.#count = this.#count;
    copy.#definitions = this.#definitions.clone();
    copy.#rarities = this.#rarities;
    copy.#secondNames = this.#secondNames;
    copy.#everyday = this.#everyday;
    copy.#theme = this.#theme;
    copy.#distinctCount = this.#distinctCount;
    copy.#sortedCount = this.#sortedCount;
    copy.#allCapitals = this.allCapitals;
    return copy;
  }

  /** The entry exactly as stored, but composed. */
  stored(id: number): string {
    const bytes = this.#bytes;
    const start = this.#starts[id];
    const end = start + this.#lengths[id];
    let text = "";
    for (let at = start; at < end; at++) {
      if (bytes[at] >= 0x80 || at - start === 12) {
        return toText(bytes.subarray(start, end)).normalize("NFC");
      }
      text += String.fromCharCode(bytes[at]);
    }
    return text;
  }

  /** The entry as it is shown: in lower case if the whole list is in capitals. */
  word(id: number, lang?: LanguageCode): string {
    return this.allCapitals ? lowerCaseIn(this.stored(id), lang) : this.stored(id);
  }

  /** True if `word` would give this text. It may say false of one that is not ASCII. */
  isShownAs(id: number, text: string): boolean {
    if (text.length !== this.#lengths[id] || this.allCapitals) return false;
    const start = this.#starts[id];
    for (let i = 0; i < text.length; i++) {
      if (this.#bytes[start + i] !== text.charCodeAt(i) || text.charCodeAt(i) >= 0x80) return false;
    }
    return true;
  }

  /** Spells the entry into the speller's `letters`, and returns how many there are. */
  spell(id: number, speller: Speller): number {
    return speller.spell(this.#bytes, this.#starts[id], this.#starts[id] + this.#lengths[id]);
  }

  isSpelled(id: number, speller: Speller, codes: Int32Array, length: number): boolean {
    if (this.spell(id, speller) !== length) return false;
    for (let i = 0; i < length; i++) if (speller.letters[i] !== codes[i]) return false;
    return true;
  }

  /** The entries that are spelled with these letter codes, found without an index. */
  allSpelled(codes: Int32Array, speller: Speller): number[] {
    const bytes = this.#bytes;
    const starts = this.#starts;
    const lengths = this.#lengths;
    const count = this.#count;
    const isOtherInitial = new Uint8Array(256).fill(1, 0x41, 0x5b).fill(1, 0x61, 0x7b);
    // The small letter of I depends on the language.
    for (const byte of [codes[0], codes[0] - 0x20, 0x49]) isOtherInitial[byte] = 0;
    const found: number[] = [];
    const sorted = this.#sortedCount;
    const place = firstWhere(sorted, (id) => this.#compare(id, codes) >= 0);
    if (place < sorted && this.#compare(place, codes) === 0) found.push(place);
    for (let id = sorted; id < count; id++) {
      // A plain first letter that is not the query's rules an entry out without spelling it.
      const start = starts[id];
      const isOther = isOtherInitial[bytes[start]] === 1 && lengths[id] > 1 &&
        bytes[start + 1] < FIRST_JOINING_BYTE;
      if (!isOther && this.isSpelled(id, speller, codes, codes.length)) found.push(id);
    }
    return found;
  }

  /** How many entries have each initial's letter code, if the whole list is known to be in order. */
  sortedInitials(): [code: number, count: number][] | undefined {
    if (this.#sortedCount !== this.#count) return undefined;
    const counts: [number, number][] = [];
    const initialOf = (id: number): number => this.#bytes[this.#starts[id]];
    for (let start = 0; start < this.#count;) {
      const end = firstWhere(this.#count, (id) => initialOf(id) > initialOf(start));
      counts.push([initialOf(start), end - start]);
      start = end;
    }
    return counts;
  }

  /** Whether an entry of ASCII sorts before these letter codes, as they do, or after. */
  #compare(id: number, codes: Int32Array): number {
    const shared = Math.min(this.#lengths[id], codes.length);
    for (let i = 0; i < shared; i++) {
      const difference = this.#bytes[this.#starts[id] + i] - codes[i];
      if (difference !== 0) return difference;
    }
    return this.#lengths[id] - codes.length;
  }

  /**
   * The entries that may be made of these letter codes and `spare` others. It is a quick pass that
   * rules out only by ASCII letters, and leaves all finer judgement to the caller.
   */
  mayBeMadeOf(codes: readonly number[], spare: number): number[] {
    const isForeign = new Uint8Array(256).fill(1, 0x61, 0x7b);
    for (const code of codes) if (code < 0x80) isForeign[code] = 0;
    const bytes = this.#bytes;
    const starts = this.#starts;
    const lengths = this.#lengths;
    const count = this.#count;
    const ids: number[] = [];
    for (let id = 0; id < count; id++) {
      const end = starts[id] + lengths[id];
      let left = spare;
      for (let at = starts[id]; at < end && left >= 0; at++) {
        // A combining mark after the letter would make it another letter.
        if (isForeign[bytes[at]] && (at + 1 === end || bytes[at + 1] < FIRST_JOINING_BYTE)) left--;
      }
      if (left >= 0) ids.push(id);
    }
    return ids;
  }

  /** The codes of the first and the last letter, as `first << 8 | last`, if both are a to z. Else 0. */
  plainEnds(id: number): number {
    const start = this.#starts[id];
    const end = start + this.#lengths[id];
    const first = this.#bytes[start];
    const last = this.#bytes[end - 1];
    const isPlain = first >= 0x61 && first <= 0x7a && last >= 0x61 && last <= 0x7a &&
      (start + 1 === end || this.#bytes[start + 1] < FIRST_JOINING_BYTE);
    return isPlain ? first << 8 | last : 0;
  }

  /** The entry's length in UTF-8. */
  byteLength(id: number): number {
    return this.#lengths[id];
  }

  /** Writes the entry's own bytes. */
  copyTo(output: ByteBuffer, id: number): void {
    output.write(this.#bytes, this.#starts[id], this.#starts[id] + this.#lengths[id]);
  }

  /** Whether another list's entry has the same bytes and definition. */
  isSame(id: number, other: Entries, otherId: number): boolean {
    const length = this.#lengths[id];
    if (length !== other.#lengths[otherId]) return false;
    for (let i = 0; i < length; i++) {
      if (this.#bytes[this.#starts[id] + i] !== other.#bytes[other.#starts[otherId] + i]) {
        return false;
      }
    }
    return this.definition(id) === other.definition(otherId);
  }

  /** Whether the entry has no space, digit, hyphen or other common punctuation. */
  isPlain(id: number): boolean {
    const end = this.#starts[id] + this.#lengths[id];
    for (let at = this.#starts[id]; at < end; at++) if (this.#bytes[at] < 0x41) return false;
    return true;
  }

  /** From 0, the commonest and any entry of a user's, to 8. */
  rarity(id: number): number {
    return this.#rarities && id < this.#rarities.length ? this.#rarities[id] - 0x30 : 0;
  }

  /** Whether a child would know the word: SCOWL's sizes 10, 20 and 35, or so marked in a theme. */
  isCommon(id: number): boolean {
    return this.rarity(id) <= 2;
  }

  /**
   * Takes off the `#`, `+` and `·` that study programs put on words in capitals, and returns how
   * many had one. If any is not plainly such a mark, as in `C#` and `C++`, it leaves them all.
   */
  dropStudyMarks(): number {
    if (!this.allCapitals) return 0;
    const bytes = this.#bytes;
    const marked: number[] = [];
    for (let id = 0; id < this.#count; id++) {
      const last = bytes[this.#starts[id] + this.#lengths[id] - 1];
      const isDotted = last === 0xb7 || bytes[this.#starts[id]] === 0xc2;
      if (last !== 0x23 && last !== 0x2b && !(isDotted && /^·|·$/.test(this.stored(id)))) continue;
      // A dot stands for a hook inside the word, at either end.
      if (!/^·?[^\s\d#+·]{2,}(·?[#+]?|[#+]·)$/.test(this.stored(id))) return 0;
      marked.push(id);
    }
    for (const id of marked) {
      const [, before, after] = /^(·?).*?([#+·]*)$/.exec(this.stored(id))!.map(toBytes);
      this.#starts[id] += before.length;
      this.#lengths[id] -= before.length + after.length;
    }
    return marked.length;
  }

  /** Whether the list has capitals, and no lower case. */
  get allCapitals(): boolean {
    if (this.#allCapitals !== undefined) return this.#allCapitals;
    let hasCapitals = false;
    for (let id = 0; id < this.#count; id++) {
      if (this.#hasLowerCase(id)) return this.#allCapitals = false;
      hasCapitals ||= this.hasCapital(id);
    }
    return this.#allCapitals = hasCapitals;
  }

  #hasLowerCase(id: number): boolean {
    const bytes = this.#bytes;
    const start = this.#starts[id];
    const end = start + this.#lengths[id];
    for (let at = start; at < end; at++) {
      if (bytes[at] >= 0x80) return hasLowerCase(this.stored(id));
      if (bytes[at] >= 0x61 && bytes[at] <= 0x7a) return true;
    }
    return false;
  }

  hasCapital(id: number): boolean {
    const bytes = this.#bytes;
    const start = this.#starts[id];
    const end = start + this.#lengths[id];
    for (let at = start; at < end; at++) {
      const byte = bytes[at];
      if (byte >= 0x41 && byte <= 0x5a) return true;
      if (byte < 0xc0) continue;
      if (byte >= 0xe0) return hasCapital(this.stored(id));
      if (twoByteCapitals()[(byte & 0x1f) << 6 | bytes[at + 1] & 0x3f]) return true;
    }
    return false;
  }

  entry(id: number, lang?: LanguageCode): Entry {
    const word = this.word(id, lang);
    const definition = this.definition(id);
    return definition === undefined ? { word } : { word, definition };
  }

  *[Symbol.iterator](): Iterator<Entry> {
    for (let id = 0; id < this.#count; id++) yield this.entry(id);
  }
}

/** For each code point of up to two bytes, whether it is a capital. */
const twoByteCapitals = once(() =>
  Uint8Array.from({ length: 0x800 }, (_, point) => Number(hasCapital(String.fromCharCode(point))))
);

/** The definitions of a list's entries, as UTF-8. A million strings would cost far more. */
class Definitions {
  #texts: Uint8Array;
  /** Where each entry's definition ends. It starts where the one before it ends. */
  #ends: Int32Array;
  #count = 0;
  #size = 0;

  /** Reserves room. Memory that is never written to costs nothing. */
  constructor(byteCount = 0) {
    this.#texts = new Uint8Array(byteCount);
    this.#ends = new Int32Array(byteCount >> 3);
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  get(id: number): string | undefined {
    const start = id > 0 ? this.#ends[id - 1] : 0;
    if (id >= this.#count || this.#ends[id] === start) return undefined;
    return toText(this.#texts.subarray(start, this.#ends[id]));
  }

  /** Entries are defined in order, each at most once. */
  add(id: number, bytes: Uint8Array, start: number, end: number): void {
    this.#ends = withRoom(this.#ends, id + 1);
    while (this.#count < id) this.#ends[this.#count++] = this.#size;
    const texts = this.#texts = withRoom(this.#texts, this.#size + end - start);
    let size = this.#size;
    for (let at = start; at < end; at++) texts[size++] = bytes[at];
    this.#ends[this.#count++] = this.#size = size;
  }

  clone(): Definitions {
    const copy = new Definitions();
    copy.#texts = this.#texts.slice(0, this.#size);
    copy.#ends = this.#ends.slice(0, this.#count);
    copy.#count = this.#count;
    copy.#size = this.#size;
    return copy;
  }
}

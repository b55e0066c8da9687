import { LF, toBytes } from "../../../base/bytes.ts";
import { mapped } from "../../../base/collections.ts";
import { PhraseCursor } from "../../../scrabble/phrase/phrases.ts";
import { escapeControls, quote } from "../../../text/display.ts";
import type { Call } from "../../call.ts";
import { NEGATIVE } from "../../exit_codes.ts";
import { filtersOf } from "../../filters.ts";
import type { DefineFlag, FilterFlag, StudyFlag } from "../../flags.ts";
import { asJson, defineOf, glossary, type Meanings } from "../../lists/meanings.ts";
import type { OpenList } from "../../lists/open_list.ts";
import { Progress } from "../../progress.ts";
import type { Result, Results } from "../../result.ts";

type PhraseFlag = DefineFlag | FilterFlag | StudyFlag | "phrase" | "names" | "max-words" | "with";

const BUFFER_BYTES = 64 * 1024;

/** The anagrams of `--phrase`, made as they are shown. */
export async function* anagramsOfPhrase(call: Call<PhraseFlag>, list: OpenList): Results {
  const { args, lang } = call;
  const phrase = args.text("phrase")!;
  const { limit = Infinity, ...lengths } = filtersOf(call);
  const cursor = new PhraseCursor(list.dictionary, phrase, {
    ...lengths,
    lang,
    names: args.has("names"),
    onProgress: new Progress(call.host).tell,
    maxWords: args.number("max-words"),
    with: args.list("with").flatMap((words) => words.split(/\s+/)),
  });
  if (!cursor.next()) {
    call.notice(`No anagrams of ${quote(phrase)}.`);
    list.noteMiss();
    return yield { exit: NEGATIVE };
  }
  function* anagrams(): Iterable<string[]> {
    let left = limit;
    do yield cursor.anagram; while (--left > 0 && cursor.next());
  }
  const meanings = await defineOf(call, list)?.(cursor.words);
  if (meanings) return yield withMeanings(phrase, anagrams(), meanings);
  yield {
    text: () => new AnagramLines(cursor, limit).pieces(),
    json: () => mapped(anagrams(), (words) => ({ phrase, words })),
  };
}

/** In text, a word's meaning follows only the first anagram that has it. */
function withMeanings(phrase: string, anagrams: Iterable<string[]>, all: Meanings): Result {
  const meaningsOf = (words: string[]): Meanings =>
    new Map(words.flatMap((word) => all.has(word) ? [[word, all.get(word)!]] : []));
  return {
    json: () =>
      mapped(anagrams, (words) => ({ phrase, words, definitions: asJson(meaningsOf(words)) })),
    *text(): Iterable<string> {
      const seen = new Set<string>();
      for (const words of anagrams) {
        yield words.join(" ");
        yield* glossary(meaningsOf(words.filter((word) => !seen.has(word) && seen.add(word))));
      }
    },
  };
}

/** Writes anagrams as bytes, four at a time. With millions, strings would cost more than the search. */
class AnagramLines {
  readonly #cursor: PhraseCursor;
  /** Each word and the space after it lie in a slot of this many bytes. */
  readonly #slot: number;
  readonly #slots: DataView;
  readonly #lengths: Int32Array;
  readonly #buffer: Uint8Array;
  /** How many more lines may be written. */
  #left: number;

  /** The cursor is at its first anagram. */
  constructor(cursor: PhraseCursor, limit: number) {
    const words = cursor.words.map((word) => toBytes(escapeControls(`${word} `)));
    const slot = words.reduce((most, word) => Math.max(most, word.length + 3 & ~3), 0);
    const slots = new Uint8Array(words.length * slot);
    words.forEach((word, i) => slots.set(word, i * slot));
    this.#cursor = cursor;
    this.#slot = slot;
    this.#slots = new DataView(slots.buffer);
    this.#lengths = Int32Array.from(words, (word) => word.length);
    this.#buffer = new Uint8Array(BUFFER_BYTES + slot * (cursor.current.length + 1));
    this.#left = limit;
  }

  /** The first pieces are small, so that the first lines show at once. Each overwrites the last. */
  *pieces(): Generator<Uint8Array> {
    for (let size = 1; this.#left > 0; size = Math.min(BUFFER_BYTES, Math.ceil(size * 1.1))) {
      yield this.#buffer.subarray(0, this.#fill(size));
      if (this.#left > 0 && !this.#cursor.next()) return;
    }
  }

  /** Writes lines, from the cursor's own on, until they pass `size` bytes. Returns their length. */
  #fill(size: number): number {
    const cursor = this.#cursor;
    const { current } = cursor;
    const slot = this.#slot;
    const slots = this.#slots;
    const lengths = this.#lengths;
    const buffer = this.#buffer;
    const target = new DataView(buffer.buffer);
    let at = 0;
    for (;;) {
      for (let place = 0; place < cursor.length; place++) {
        const word = current[place];
        const length = lengths[word];
        for (let i = 0; i < length; i += 4) {
          target.setInt32(at + i, slots.getInt32(word * slot + i, true), true);
        }
        at += length;
      }
      buffer[at - 1] = LF;
      if (--this.#left === 0 || at >= size) return at;
      if (cursor.next()) continue;
      this.#left = 0;
      return at;
    }
  }
}

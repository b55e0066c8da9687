import { concatBytes, LF, startsWith, toBytes, toText } from "../../../base/bytes.ts";
import { refusal } from "../../../base/errors.ts";
import { MAX_CARDS_BYTES } from "../../../base/limits.ts";
import { Cards, type Taken } from "../../../quiz/cards.ts";
import type { CardStore } from "../../../quiz/quiz.ts";
import { isDatabase } from "../../../quiz/zyzzyva.ts";
import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { endingOf, promisesMoreThanText } from "../../endings.ts";

/** Enough of the file's end to tell that it is still the same file. */
const MARK_BYTES = 256;
const NOTHING = toBytes("");

/** The file that cards are kept in. Other quizzes may be adding to it too. */
export class CardsFile implements CardStore {
  readonly cards: Cards = new Cards();
  readonly path: string;
  readonly #call: Call<never>;
  /** The bytes that have been read or written, up to a line end, and the last few of them. */
  #length = 0;
  #mark: Uint8Array = NOTHING;

  /** @throws {WordlinkError} If the path has any other file. */
  constructor(call: Call<never>, path: string) {
    const isNew = !call.host.files.kind(path);
    const ending = endingOf(path);
    if (path === "-" || (isNew && promisesMoreThanText(ending) && !ending.startsWith("json"))) {
      throw badCall("Cards are kept as JSON Lines. Give --cards a name such as cards.jsonl.");
    }
    this.#call = call;
    this.path = path;
    if (isNew) return;
    const content = call.read(path, MAX_CARDS_BYTES);
    if (isDatabase(content)) {
      throw badCall(
        `${path} is a database, not a cards file. Give it to --import, and --cards a new name.`,
      );
    }
    for (const { wording } of this.cards.take(toText(content), path).notices) call.notice(wording);
    this.#note(content.subarray(0, content.lastIndexOf(LF) + 1));
  }

  /** Fails now if the file cannot be written, before there is an answer to lose. */
  check(): Promise<void> {
    if (this.#length === 0) return this.#rewrite(() => "");
    return this.#call.host.files.extend(this.path, this.#length, () => NOTHING);
  }

  async append(line: () => string): Promise<void> {
    let written: Uint8Array | undefined;
    await this.#call.host.files.extend(this.path, this.#length - this.#mark.length, (tail) => {
      if (this.#length === 0 || !startsWith(tail, this.#mark) || tail.at(-1) !== LF) return NOTHING;
      const others = tail.subarray(this.#mark.length);
      this.cards.takeLines(toText(others), this.path);
      const added = this.#fitting(this.#length + others.length, line());
      written = concatBytes([tail, added]);
      return added;
    });
    if (written) this.#note(written, this.#length - this.#mark.length);
    else await this.#rewrite(line);
  }

  /** Adds the lines of another cards file that this one lacks. */
  async merge(text: string, name: string): Promise<Taken> {
    let taken: Taken | undefined;
    await this.#rewrite(() => (taken = this.cards.take(text, name)).lines);
    return taken!;
  }

  /** The slow way, for a file that is new, torn or not as it was left, and for many lines. */
  async #rewrite(lines: () => string): Promise<void> {
    let next: Uint8Array = NOTHING;
    await this.#call.host.files.update(this.path, (content) => {
      const start = this.#length - this.#mark.length;
      const isAsLeft = this.#length > 0 && startsWith(content.subarray(start), this.#mark);
      const { isTorn } = isAsLeft
        ? this.cards.takeLines(toText(content.subarray(this.#length)), this.path)
        : this.cards.take(toText(content), this.path);
      const whole = isTorn ? content.subarray(0, content.lastIndexOf(LF) + 1) : content;
      const isBare = !isAsLeft && toText(whole.subarray(0, 1000)).trim() === "";
      // A file that was removed meanwhile gets all its cards back.
      const joint = isBare ? this.cards.toText() : whole.at(-1) === LF ? "" : "\n";
      next = concatBytes([whole, this.#fitting(whole.length, joint + lines())]);
      return Promise.resolve(next);
    }, { create: true });
    this.#note(next);
  }

  #fitting(length: number, text: string): Uint8Array {
    const bytes = toBytes(text);
    if (length + bytes.length <= MAX_CARDS_BYTES) return bytes;
    const said = `${this.path} would pass the limit of ${MAX_CARDS_BYTES / 2 ** 20} MiB`;
    throw refusal("over-limit", `${said}, so it is left as it is.`);
  }

  /** `bytes` are those of the file from an offset on. */
  #note(bytes: Uint8Array, from = 0): void {
    this.#length = from + bytes.length;
    this.#mark = bytes.slice(-MARK_BYTES);
  }
}

import { chunks } from "../base/collections.ts";
import { refusal, unknownChoice, wholeNumber } from "../base/errors.ts";
import { newNotice, type Notice } from "../base/notices.ts";
import { freshSeed, Random } from "../base/random.ts";
import { lookUpMeanings } from "../dictionary/definitions.ts";
import { type Dictionary, lexiconOf } from "../dictionary/dictionary.ts";
import type { MatchOptions } from "../dictionary/search.ts";
import { patternIn } from "../scrabble/query.ts";
import { Study, type StudyChoice, type StudyRow } from "../scrabble/study.ts";
import type { Bag } from "../scrabble/tiles/tile_set.ts";
import { counted, quote, quoteSome } from "../text/display.ts";
import type { Cards } from "./cards.ts";
import { type Ask, ASKS, lineOf } from "./lines.ts";
import { checkedDay, compareDays, type Day, localDay } from "./days.ts";
import { afterAnswer } from "./schedule.ts";
import { type Subject, SUBJECTS } from "./subjects.ts";

/** The new questions in a sitting, unless another number is asked for. */
export const USUAL_NEW = 20;
/** Clues are sought for so many words at a time, so that few of the definitions are loaded. */
const SOUGHT_AT_ONCE = 100;

/** Where a learner's cards are kept. */
export interface CardStore {
  /** The cards so far. */
  readonly cards: Cards;
  /**
   * Adds a line to what is kept. If others may add lines too, it first gives theirs to
   * `cards.takeLines`, and only then asks for this one.
   */
  append?(line: () => string): void | Promise<void>;
}

/** What a quiz asks. The filters and the choice are those of a study list. */
export interface QuizOptions extends MatchOptions, StudyChoice {
  /** Default: `anagram`. */
  ask?: Ask;
  /** The words to take new questions from. Default: all, or the built-in list's likeliest sevens. */
  pattern?: string;
  /** Default: the tiles of `lang`. */
  bag?: Bag;
  /** Whether entries with capitals are anagrams too. */
  names?: boolean;
  /** Without one, each question is asked once, and nothing is kept. */
  store?: CardStore;
  /** With a store, the most new questions. Default: 20. */
  new?: number;
  /** The clock. Default: the local date. */
  today?: () => Day;
  /** Marks this sitting's answers in the file. Default: a fresh one. */
  seed?: string;
}

/** The question that is being asked. */
export interface Question {
  /** The alphagram, or the clue. */
  question: string;
  /** Why it is asked: it is `new`, it is `due`, or it comes `again` after a miss. */
  reason: "new" | "due" | "again";
  /** The number of its answers. */
  answers: number;
  /** Those that have been given. */
  found: readonly string[];
  /** The guesses that were not answers. */
  wrong: readonly string[];
}

/** What became of one guess. */
export interface Guess {
  /** As it was typed. */
  word: string;
  /**
   * A `slip` has other letters than the question, or is another word for the clue. Unlike a `wrong`
   * guess it does not spoil the answer, and nor does a `repeat`.
   */
  verdict: "right" | "wrong" | "slip" | "repeat";
}

/** How a question went. */
export interface Outcome {
  /** The alphagram, or the clue. */
  question: string;
  /** Whether every answer was given, with no wrong guess but slips. */
  right: boolean;
  /** The answers that were not given. */
  missed: string[];
  /** The guesses that were not answers. */
  wrong: string[];
  /** Every answer, with its hooks if it is an anagram, and its meaning if one is known. */
  words: (StudyRow & { definition?: string })[];
  /** With a store, the day on which it is next due. */
  due?: Day;
}

interface Waiting {
  key: string;
  question: string;
  reason: Question["reason"];
}

interface Asked extends Waiting {
  answers: string[];
  found: string[];
  wrong: string[];
  isSpoiled: boolean;
}

/** Nobody means to learn all the built-in list from A on, so it starts with the likeliest sevens. */
function withUsualChoice(options: QuizOptions, dictionary: Dictionary): QuizOptions {
  const { pattern, sort, ranks, has, lacks, only, minLength, maxLength } = options;
  const isChosen =
    (pattern ?? sort ?? ranks ?? has ?? lacks ?? only ?? minLength ?? maxLength) !== undefined;
  if (isChosen || !lexiconOf(dictionary).entries.isBuiltIn) return options;
  return { ...options, pattern: "???????", sort: "probability" };
}

/**
 * One sitting. With a store it asks what is due, then some new questions, and then each that was
 * missed until it is right.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { Dictionary } from "wordlink";
 * import { Cards, Quiz } from "wordlink/quiz";
 *
 * const store = { cards: new Cards() };
 * const quiz = await Quiz.start(new Dictionary(["eat", "tea"]), { store, today: () => "2027-03-01" });
 * assert.equal(quiz.question?.question, "AET");
 * quiz.guess("tea, eat");
 * const { right, due } = await quiz.finish();
 * assert.ok(right && due! > "2027-03-01" && !quiz.question);
 * ```
 */
export class Quiz {
  /** What was left out, and why. */
  readonly notices: Notice[] = [];
  readonly #dictionary: Dictionary;
  readonly #options: QuizOptions;
  readonly #ask: Ask;
  readonly #subject: Subject;
  readonly #sitting: string;
  readonly #queue: Waiting[] = [];
  #next = 0;
  #asked?: Asked;
  #isFinishing = false;

  private constructor(dictionary: Dictionary, options: QuizOptions) {
    const { ask = "anagram", bag, lang, names, seed = freshSeed() } = options;
    if (!ASKS.includes(ask)) throw unknownChoice("ask", `kind of question ${quote(ask)}`, ASKS);
    this.#dictionary = dictionary;
    this.#options = options;
    this.#ask = ask;
    this.#subject = SUBJECTS[ask](dictionary, { tiles: bag?.tiles, lang, names });
    this.#sitting = (new Random(seed).bits() >>> 2).toString(36);
  }

  /**
   * Chooses the questions. Every card that is due and has a word in the list is among them,
   * whatever the pattern and the filters are.
   *
   * @throws {WordlinkError} If an option, or the date, is wrong.
   */
  static async start(dictionary: Dictionary, options: QuizOptions = {}): Promise<Quiz> {
    const quiz = new Quiz(dictionary, options);
    await quiz.#queueDue();
    await quiz.#queueNew();
    quiz.#advance();
    return quiz;
  }

  /** Undefined once the quiz is over. */
  get question(): Question | undefined {
    if (!this.#asked) return undefined;
    const { question, reason, answers, found, wrong } = this.#asked;
    return { question, reason, answers: answers.length, found: [...found], wrong: [...wrong] };
  }

  /** The questions that are still to be answered, with this one, by their reason. */
  get left(): Record<Question["reason"], number> {
    const left = { due: 0, new: 0, again: 0 };
    for (let i = this.#next - (this.#asked ? 1 : 0); i < this.#queue.length; i++) {
      left[this.#queue[i].reason]++;
    }
    return left;
  }

  /**
   * Takes a line of guesses: anagrams parted by spaces or commas, or the one answer to a clue.
   *
   * @throws {WordlinkError} If the quiz is over.
   */
  guess(line: string): Guess[] {
    const asked = this.#current();
    const { guessesIn, form, isSlip } = this.#subject;
    return guessesIn(line).map((word): Guess => {
      const isIt = (other: string): boolean => form(other) === form(word);
      if (asked.found.some(isIt) || asked.wrong.some(isIt)) return { word, verdict: "repeat" };
      const answer = asked.answers.find(isIt);
      (answer ? asked.found : asked.wrong).push(answer ?? word);
      const verdict = answer ? "right" : isSlip(word, asked.key) ? "slip" : "wrong";
      asked.isSpoiled ||= verdict === "wrong";
      return { word, verdict };
    });
  }

  /**
   * Ends the question, with what has been guessed, and keeps the answer before it asks the next.
   *
   * @throws {WordlinkError} If the quiz is over. If the store fails, the question stands.
   */
  async finish(): Promise<Outcome> {
    const { key, question, answers, found, wrong, isSpoiled } = this.#current();
    const missed = answers.filter((word) => !found.includes(word));
    const right = missed.length === 0 && !isSpoiled;
    const { store, lang } = this.#options;
    this.#isFinishing = true;
    const due = store &&
      await this.#keep(store, key, right).finally(() => this.#isFinishing = false);
    this.#isFinishing = false;
    if (store && !right) this.#queue.push({ key, question, reason: "again" });
    this.#advance();
    // Meanings that cannot be fetched, as on a train, must not stop the quiz.
    const meanings = await lookUpMeanings(this.#dictionary, answers, { lang }).catch(() =>
      undefined
    );
    const words = answers.map((word) => ({
      word,
      hooks: this.#subject.hooks(word),
      definition: meanings?.get(word),
    }));
    return { question, right, missed, wrong, words, due };
  }

  #current(): Asked {
    if (this.#isFinishing) throw refusal("bad-call", "The last answer is still being kept.");
    if (!this.#asked) throw refusal("game-over", "The quiz is over.");
    return this.#asked;
  }

  get #today(): Day {
    return checkedDay((this.#options.today ?? localDay)());
  }

  async #keep(store: CardStore, question: string, right: boolean): Promise<Day> {
    const cards = store.cards.of(this.#ask);
    const ask = this.#ask === "anagram" ? undefined : this.#ask;
    let line: string | undefined;
    const write = (): string => {
      const latest = cards.get(question)?.latest;
      const memory = afterAnswer(latest, right, this.#today);
      return line = lineOf({
        question,
        ask,
        right,
        n: (latest?.n ?? 0) + 1,
        ...memory,
        by: this.#sitting,
      });
    };
    await store.append?.(write);
    store.cards.takeLines(line ?? write());
    return cards.get(question)!.latest.due;
  }

  /** Passes over what another sitting on the same cards has since got right. */
  #advance(): void {
    const cards = this.#options.store?.cards.of(this.#ask);
    const today = this.#today;
    this.#asked = undefined;
    while (!this.#asked && this.#next < this.#queue.length) {
      const waiting = this.#queue[this.#next++];
      const latest = cards?.get(waiting.key)?.latest;
      if (latest?.right && latest.due > today) continue;
      const answers = this.#subject.answers(waiting.key);
      this.#asked = { ...waiting, answers, found: [], wrong: [], isSpoiled: false };
    }
  }

  /** The longest overdue come first. */
  async #queueDue(): Promise<void> {
    const today = this.#today;
    const cards = this.#options.store?.cards.of(this.#ask).values() ?? [];
    const keys = Array.from(cards, ({ latest }) => latest).filter(({ due }) => due <= today)
      .sort((a, b) => compareDays(a.due, b.due)).map(({ question }) => question);
    const lacking = await this.#queueAll(keys, "due", Infinity);
    if (lacking.length === 0) return;
    const said = `Kept for another list: ${
      counted(lacking.length, "due card")
    } that this one cannot ask`;
    this.notices.push(newNotice("left-out", `${said} (${quoteSome(lacking, 3)}).`));
  }

  async #queueNew(): Promise<void> {
    const options = withUsualChoice(this.#options, this.#dictionary);
    const { store, pattern = "*", new: usual = USUAL_NEW } = options;
    const most = store ? wholeNumber("new", usual, { least: 0 }) : Infinity;
    const matches = this.#dictionary.match(
      patternIn(pattern, this.#dictionary, options) ?? pattern,
      options,
    );
    const rows = new Study(options).chosen(
      this.#subject.rows(matches),
      most > 0 ? options : { limit: 0 },
    );
    const cards = store?.cards.of(this.#ask);
    const bare: string[] = [];
    const end = this.#queue.length + most;
    for (const some of chunks(rows, SOUGHT_AT_ONCE)) {
      if (this.#queue.length >= end) break;
      const keys = some.map(this.#subject.keyOf).filter((key) => !cards?.has(key));
      bare.push(...await this.#queueAll(keys, "new", end));
    }
    if (bare.length === 0) return;
    const said = `Left out ${counted(bare.length, "word")} with no clue: ${quoteSome(bare, 3)}.`;
    this.notices.push(newNotice("no-clues", said));
  }

  /** Queues questions until there are `end` in all, and returns those that could not be asked. */
  async #queueAll(keys: string[], reason: Waiting["reason"], end: number): Promise<string[]> {
    const prompts = await this.#subject.prompts(keys);
    const lacking: string[] = [];
    for (const key of keys) {
      if (this.#queue.length >= end) break;
      const question = prompts.get(key);
      if (question === undefined) lacking.push(key);
      else this.#queue.push({ key, question, reason });
    }
    return lacking;
  }
}

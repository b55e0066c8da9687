/** Has the quiz in hand, and a copy of the cards. What it adds to them, it gives the page to keep. */
import {
  type LanguageOptions,
  type MatchOptions,
  type Notice,
  RackSolver,
  WordlinkError,
} from "wordlink";
import {
  type Ask,
  Cards,
  type CardStats,
  type Guess,
  isDatabase,
  localDay,
  MAX_CARDS_BYTES,
  type Outcome,
  type Question,
  Quiz,
  readZyzzyva,
  statsOf,
  type Taken,
} from "wordlink/quiz";
import { isSound, type Saved, type Values } from "../storage/records.ts";
import { type ListChoice, openDictionary } from "../work/lists.ts";
import type { Problem } from "../work/problem.ts";
import { serve } from "../work/serve.ts";
import { bagOf, choiceOf, tileNotices } from "../work/study_options.ts";
import { type Piece, piecesOf } from "./pieces.ts";

export interface Course extends ListChoice {
  ask: Ask;
  /** Asks every question once, whatever is due, and keeps nothing. */
  isPractice?: boolean;
}

/** Where a quiz stands. It has no question once it is over. */
export interface Standing {
  question?: Question;
  left: Quiz["left"];
}

/** What a quiz would ask now. */
export interface Plan extends Standing {
  notices: Problem[];
  /** Those of reading the list. */
  listNotices: Problem[];
}

export interface Merged {
  pieces: Piece[];
  /** The lines that were new, and the cards. */
  entries: number;
  added: number;
  notices: Problem[];
}

const UNREADABLE: Problem = {
  wording: [
    "Some of your cards cannot be read by this version of wordlink. They are left as they are.",
  ],
};

const problemsOf = (notices: Notice[]): Problem[] => notices.map(({ wording }) => ({ wording }));
const standingOf = ({ question, left }: Quiz): Standing => ({ question, left });

/** A `CardStore` whose lines wait for the page to take them. */
class Copy {
  cards = new Cards();
  /** The keys of the pieces that `cards` has. */
  readonly held = new Set<string>();
  hasUnreadable = false;
  unkept: Piece[] = [];

  append(line: () => string): void {
    this.unkept.push(...this.hold(piecesOf(line(), "answer")));
  }

  hold<T extends Saved>(pieces: T[]): T[] {
    for (const { key } of pieces) this.held.add(key);
    return pieces;
  }

  merge(take: (cards: Cards) => Taken): Merged {
    const before = this.cards.size;
    const { lines, count, notices } = take(this.cards);
    return {
      pieces: this.hold(piecesOf(lines, "bound")),
      entries: count,
      added: this.cards.size - before,
      notices: problemsOf(notices),
    };
  }
}

const desk: { copy: Copy; quiz?: Quiz } = { copy: new Copy() };

async function quizOf(course: Course): Promise<[Quiz, Plan]> {
  const { ask, options } = course;
  const { dictionary, notices: listNotices } = await openDictionary(course);
  const bag = ask === "anagram" ? bagOf(options) : undefined;
  const rules = { ...options as MatchOptions, ...choiceOf(options), tiles: bag?.tiles };
  const store = course.isPractice ? undefined : desk.copy;
  const quiz = await Quiz.start(dictionary, { ...rules, ask, bag, store });
  const notices = [
    ...desk.copy.hasUnreadable ? [UNREADABLE] : [],
    ...bag ? tileNotices(new RackSolver(dictionary, rules), options) : [],
    ...problemsOf(quiz.notices),
  ];
  return [quiz, { ...standingOf(quiz), notices, listNotices }];
}

function quizInHand(): Quiz {
  if (desk.quiz) return desk.quiz;
  throw new WordlinkError(
    "This quiz was interrupted. Your answers are kept: stop, and start again.",
  );
}

async function cardsIn(file: File, options: Values): Promise<{ text: string; notices: Notice[] }> {
  const { name, size } = file;
  if (size > MAX_CARDS_BYTES) {
    throw new WordlinkError(`${name} is over the limit of ${MAX_CARDS_BYTES / 2 ** 20} MiB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isDatabase(bytes)) return { text: new TextDecoder().decode(bytes), notices: [] };
  const { queryOn } = await import("./database.ts");
  const { lang } = options as LanguageOptions;
  return readZyzzyva(await queryOn(bytes), { name, lang, tiles: bagOf(options).tiles });
}

const jobs = {
  lacking(keys: string[]): string[] {
    const { copy } = desk;
    // With every piece gone, the cards have been deleted, or are all in one that is new.
    if (copy.held.size > 0 && !keys.some((key) => copy.held.has(key))) {
      Object.assign(copy, new Copy());
    }
    return keys.filter((key) => !copy.held.has(key));
  },

  take(records: Saved[]): void {
    const { copy } = desk;
    for (const record of records) {
      if (isSound(record, "cards")) copy.cards.takeLines(record.value.lines, "This browser");
      else copy.hasUnreadable = true;
    }
    copy.hold(records);
  },

  async open(file: File, options: Values): Promise<Merged> {
    const { text, notices } = await cardsIn(file, options);
    const merged = desk.copy.merge((cards) => cards.take(text, file.name));
    return { ...merged, notices: [...problemsOf(notices), ...merged.notices] };
  },

  merge: (lines: string[], name: string): Merged =>
    desk.copy.merge((cards) => cards.takeLines(lines.join("\n"), name)),

  save: (): Blob => new Blob([desk.copy.cards.toText()]),

  stats: (): CardStats => statsOf(desk.copy.cards, localDay()),

  plan: async (course: Course): Promise<Plan> => (await quizOf(course))[1],

  async start(course: Course): Promise<Standing> {
    [desk.quiz] = await quizOf(course);
    return standingOf(desk.quiz);
  },

  guess(line: string): Standing & { guesses: Guess[] } {
    const guesses = quizInHand().guess(line);
    return { ...standingOf(quizInHand()), guesses };
  },

  async finish(): Promise<{ outcome: Outcome; next: Standing; pieces: Piece[] }> {
    const outcome = await quizInHand().finish();
    return { outcome, next: standingOf(quizInHand()), pieces: desk.copy.unkept.splice(0) };
  },
};

export type StudyJobs = typeof jobs;

serve(jobs);

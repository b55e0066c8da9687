import { toText } from "../../../base/bytes.ts";
import { MAX_CARDS_BYTES } from "../../../base/limits.ts";
import { ASKS, checkCards } from "../../../quiz/lines.ts";
import { checkedDay, type Day, localDay } from "../../../quiz/days.ts";
import { Quiz, type QuizOptions, USUAL_NEW } from "../../../quiz/quiz.ts";
import { statsOf } from "../../../quiz/stats.ts";
import { isDatabase, readZyzzyva } from "../../../quiz/zyzzyva.ts";
import { counted, quote, withCommas } from "../../../text/display.ts";
import { badCall } from "../../arguments.ts";
import type { Call } from "../../call.ts";
import { defineCommand } from "../../command.ts";
import { DONE, NEGATIVE } from "../../exit_codes.ts";
import { filtersOf } from "../../filters.ts";
import {
  FILTER_FLAGS,
  type FlagOf,
  type Flags,
  LIST_FLAGS,
  NAME_FLAGS,
  RANK_FLAGS,
  STUDY_FLAGS,
  TILE_FLAGS,
} from "../../flags.ts";
import { listArguments, openList } from "../../lists/loading.ts";
import { answer, type Result, type Results, said } from "../../result.ts";
import { choiceOf } from "../../study_choice.ts";
import { bagFor, noteMissingLetters } from "../../tiles.ts";
import { CardsFile } from "./cards_file.ts";
import * as telling from "./telling.ts";

const FLAGS = {
  ask: { value: ASKS.join("|"), help: "Anagrams of a set of letters, or a word by its clue" },
  cards: { value: "FILE", help: "Keep progress here, and ask first what is due" },
  new: { value: "N", help: `With --cards, the most new questions (${USUAL_NEW})` },
  today: { value: "DATE", help: "The date, such as 2027-03-01, if not today's" },
  stats: { help: "Show what is known, due and hardest" },
  import: {
    value: "FILE",
    help: "Add the cards of Zyzzyva's Anagrams.db, or of another cards file",
  },
  ...FILTER_FLAGS,
  ...STUDY_FLAGS,
  hooks: { help: "As in search. Hooks are always shown" },
  alphagrams: { help: "As in search. Anagrams are always asked together" },
  ...RANK_FLAGS,
  ...NAME_FLAGS,
  ...TILE_FLAGS,
  ...LIST_FLAGS,
} satisfies Flags;

type QuizCall = Call<FlagOf<typeof FLAGS>>;

export const command = defineCommand({
  usage: "[DICT] [PATTERN]",
  about:
    `Asks for the anagrams of each alphagram that search would give. Type the words; a blank line gives
up, and Ctrl-D stops. With --cards, each answer is kept at once, and decides when its question is
asked again. The first argument is DICT only if it holds a . / or \\.`,
  flags: FLAGS,
  examples: [
    "words.txt '???????' --sort probability --cards cards.jsonl",
    "'????' --has q --lacks u",
    "spellings.txt --ask clue --cards ann.jsonl",
    "--cards cards.jsonl --import Anagrams.db",
    "--cards cards.jsonl --stats",
  ],
  usesSeed: true,
  terminalFlags: ({ args }) =>
    args.has("cards") && !args.has("today") ? ["--today", localDay()] : [],
  async *run(call): Results {
    const { args } = call;
    const today = checkedDay(args.text("today") ?? localDay());
    const path = args.path("cards");
    if (path === undefined) args.forbid(["new", "stats", "import"], "without --cards FILE");
    const imported = args.path("import");
    const isOnlyRead = args.has("stats") && imported === undefined;
    // A name that is mistyped must not read as a learner with no cards.
    if (isOnlyRead && !call.host.files.kind(path!)) call.read(path!);
    const file = path === undefined ? undefined : new CardsFile(call, path);
    if (imported !== undefined) yield await importInto(call, file!, imported, today);
    if (args.has("stats")) yield telling.statsResult(statsOf(file!.cards, today));
    else if (imported === undefined) yield* sitting(call, file, today);
  },
});

async function importInto(
  call: QuizCall,
  file: CardsFile,
  name: string,
  today: Day,
): Promise<Result> {
  const bytes = call.read(name, MAX_CARDS_BYTES);
  const text = isDatabase(bytes) ? await cardsInDatabase(call, bytes, name) : toText(bytes);
  // Refuses any other file before a new cards file is made.
  checkCards(text, name);
  const { cards } = file;
  const before = cards.size;
  const taken = await file.merge(text, name);
  for (const { wording } of taken.notices) call.notice(wording);
  const { due } = statsOf(cards, today);
  const added = cards.size - before;
  const news = taken.count === 0
    ? `${name} has nothing new.`
    : `Took ${counted(taken.count, "entry", "entries")} from ${name}, with ${
      counted(added, "new card")
    }.`;
  const now = `${file.path} has ${counted(cards.size, "card")}, with ${withCommas(due)} due.`;
  return answer(`${news} ${now}`, { added, cards: cards.size, due });
}

async function cardsInDatabase(call: QuizCall, bytes: Uint8Array, name: string): Promise<string> {
  const { queryCopy } = await import("../../../host/deno_database.ts");
  const { tiles } = await bagFor(call);
  const { text, notices } = readZyzzyva((sql) => queryCopy(bytes, sql), {
    name,
    tiles,
    lang: call.lang,
  });
  for (const { wording } of notices) call.notice(wording);
  return text;
}

async function start(call: QuizCall, store: CardsFile | undefined, today: Day): Promise<Quiz> {
  const { args, lang, seed } = call;
  const { path, rest: [pattern, surplus] } = listArguments(call, "first-if-path");
  if (surplus !== undefined) {
    throw badCall(`Surplus argument ${quote(surplus)}. Give one pattern, in quotes: '???????'.`);
  }
  const ask = args.choice("ask", ASKS);
  const choice = choiceOf(call);
  const usesTiles = ask !== "clue" || choice.sort === "score" || choice.sort === "probability";
  const bag = usesTiles ? await bagFor(call) : undefined;
  const options: QuizOptions = {
    ...filtersOf(call),
    ...choice,
    ask,
    pattern,
    bag,
    lang,
    store,
    seed,
  };
  options.new = args.number("new", 0);
  const list = await openList(call, path);
  if (ask !== "clue") noteMissingLetters(list, { bag: bag!, lang }, args.path("tiles"));
  return await Quiz.start(list.dictionary, {
    ...options,
    names: args.has("names"),
    today: () => today,
  });
}

async function* sitting(call: QuizCall, file: CardsFile | undefined, today: Day): Results {
  const quiz = await start(call, file, today);
  for (const { wording } of quiz.notices) call.notice(wording);
  const next = (): string[] => file ? telling.nextLine(statsOf(file.cards, today)) : [];
  if (!quiz.question) {
    const isDone = file !== undefined && file.cards.size > 0;
    const why = isDone
      ? "Nothing is due, and there is no new question."
      : "There is no such word to ask.";
    if (!isDone) call.notice(why);
    return yield { ...isDone && said(why, ...next()), exit: isDone ? DONE : NEGATIVE };
  }
  await file?.check();
  yield said(telling.openingLine(quiz.left, file !== undefined));
  const isClue = call.args.choice("ask", ASKS) === "clue";
  const firstTries: boolean[] = [];
  for (let asked: typeof quiz.question | undefined = quiz.question; asked; asked = quiz.question) {
    yield telling.asking(asked, quiz, isClue);
    if (!await takeGuesses(call, quiz, isClue)) break;
    const outcome = await quiz.finish();
    if (asked.reason !== "again") firstTries.push(outcome.right);
    yield telling.outcomeResult(outcome, today);
  }
  const score = `${
    firstTries.filter(Boolean).length
  } of ${firstTries.length} right at the first try.`;
  yield { text: () => ["", ...firstTries.length > 0 ? [score] : [], ...next()] };
}

/** Reads lines until the question is answered or given up. It is false at the end of input. */
async function takeGuesses(call: QuizCall, quiz: Quiz, isClue: boolean): Promise<boolean> {
  for (let asked = quiz.question!; asked.found.length < asked.answers; asked = quiz.question!) {
    const line = await call.ask(isClue ? "Word: " : `${asked.answers - asked.found.length} left: `);
    if (!line) return line === "";
    call.tell(said(...telling.guessLines(quiz.guess(line), asked, isClue)));
  }
  return true;
}

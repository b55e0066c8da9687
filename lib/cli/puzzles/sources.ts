import { basename } from "node:path";
import { Dictionary, lexiconOf } from "../../dictionary/dictionary.ts";
import { located, WordlinkError } from "../../base/errors.ts";
import { filesBelow } from "../../host/walk.ts";
import { MAX_PUZZLE_WORDS } from "../../base/limits.ts";
import { makeWordSearch, WordSearchMaker } from "../../puzzle/wordsearch/maker.ts";
import { NoFitError } from "../../puzzle/no_fit.ts";
import { fixedSize, type WordSearchOptions } from "../../puzzle/wordsearch/options.ts";
import { WordPicker } from "../../puzzle/pick.ts";
import { puzzleWords } from "../../puzzle/puzzle_words.ts";
import { checkWordCount, type WordSearch } from "../../puzzle/wordsearch/word_search.ts";
import { counted, quote, quoteSome } from "../../text/display.ts";
import type { Entries } from "../../wordlist/entries.ts";
import type { Section } from "../../wordlist/word_list.ts";
import type { Call } from "../call.ts";
import { DONE } from "../exit_codes.ts";
import { builtInDictionary, readList } from "../lists/open_list.ts";

const MOST_UNPICKED = 250;
const USUAL_PICK = 20;
/** What a folder of lists may also hold, from an earlier run or otherwise. */
const NOT_A_LIST = /\.(pdf|html?|svg|png|jpe?g|transcript)$/i;

/** One list, or one heading of it, ready to make puzzles of. */
export interface Job {
  /** For messages. */
  name: string;
  make(seed: string): WordSearch;
}

/** Reads every list first, so that a wrong name is told before anything is written. */
export async function loadJobs(
  call: Call,
  options: WordSearchOptions,
): Promise<{ jobs: Job[]; paths: string[]; exit: number }> {
  const { args, terminal } = call;
  const { files } = terminal.host;
  const pick = args.number("pick", 1, MAX_PUZZLE_WORDS);
  if (args.positionals.length === 0) {
    const dictionary = await builtInDictionary();
    const end = lexiconOf(dictionary).entries.count;
    const picking = { dictionary, section: { start: 0, end }, count: pick ?? USUAL_PICK };
    const titled = { ...options, title: args.text("title") };
    return {
      jobs: [pickingJob(call, "The built-in list", titled, picking)],
      paths: [],
      exit: DONE,
    };
  }
  const jobs: Job[] = [];
  const paths: string[] = [];
  let exit = DONE;
  for (const given of args.positionals) {
    const isFolder = given !== "-" && files.kind(given) === "folder";
    const found = isFolder
      ? filesBelow(files, given).filter((path) => !NOT_A_LIST.test(path))
      : [given];
    if (found.length === 0) throw new WordlinkError(`The folder ${given} has no word lists.`);
    for (const path of found) {
      paths.push(path);
      try {
        for (const job of await jobsOf(call, path, options, pick)) jobs.push(job);
      } catch (error) {
        if (!isFolder) throw error;
        exit = call.report(error);
      }
    }
  }
  return { jobs, paths, exit };
}

async function jobsOf(
  call: Call,
  path: string,
  options: WordSearchOptions,
  pick?: number,
): Promise<Job[]> {
  const { args, terminal } = call;
  const list = await readList(call, path);
  const file = list.options.name!;
  if (list.notice && !list.isCleanDescription) terminal.notice(list.notice);
  const sections = list.sections.filter(({ start, end }) => end > start);
  if (sections.length === 0) throw new WordlinkError(`${file} has no words to make a puzzle of.`);
  if (args.has("clues") && list.entries.definitions.length === 0) {
    terminal.notice(
      `${file} has no clues, so its words are printed. Put clues in a second column.`,
    );
  }
  const stem = path === "-"
    ? undefined
    : basename(path.replace(/\.gz$/i, "")).replace(/(?<=.)\.[^.]*$/, "");
  return sections.map((section) => {
    const name = sections.length > 1 ? `${file}, ${quote(section.title ?? "")}` : file;
    const title = args.text("title") ?? section.title ?? stem;
    const size = options.size ?? list.side;
    const own = { ...options, title, size };
    const length = section.end - section.start;
    const isLong = length > MOST_UNPICKED && list.form !== "description";
    if (isLong && pick === undefined) {
      const entries = counted(length, "entry", "entries");
      terminal.notice(
        `${name} has ${entries}, so ${USUAL_PICK} are drawn. For another number, use --pick N.`,
      );
    }
    try {
      fixedSize(own);
      if (pick === undefined && !isLong) return wholeJob(call, name, own, list.entries, section);
    } catch (error) {
      throw located(error, name);
    }
    const dictionary = new Dictionary(list.entries);
    return pickingJob(call, name, own, { dictionary, section, count: pick ?? USUAL_PICK });
  });
}

/** Only the maker in use is kept, since a folder may have thousands of lists. */
let current: { words: unknown; maker: WordSearchMaker } | undefined;

function wholeJob(
  call: Call,
  name: string,
  options: WordSearchOptions,
  entries: Entries,
  { start, end }: Section,
): Job {
  const listed = Array.from({ length: end - start }, (_, i) => entries.entry(start + i));
  const { words, merged } = puzzleWords(listed, options.lang);
  checkWordCount(words.length);
  if (merged.length > 0) {
    call.terminal.notice(`${name}: repeats were merged: ${quoteSome(merged)}.`);
  }
  return {
    name,
    make(seed): WordSearch {
      if (current?.words !== words) current = { words, maker: new WordSearchMaker(words, options) };
      return current.maker.make(seed);
    },
  };
}

function pickingJob(
  call: Call,
  name: string,
  options: WordSearchOptions,
  { dictionary, section, count }: { dictionary: Dictionary; section: Section; count: number },
): Job {
  const picker = new WordPicker(dictionary, section, options);
  let hasNoted = false;
  return {
    name,
    make(seed): WordSearch {
      const words = picker.pick(count, seed);
      if (words.length === 0) {
        throw new NoFitError(
          "It has no words that can be drawn for this grid. Try a larger --size.",
          [],
        );
      }
      if (words.length < count && !hasNoted) {
        hasNoted = true;
        call.terminal.notice(
          `${name}: only ${counted(words.length, "word")} can be drawn, not ${count}.`,
        );
      }
      return makeWordSearch(words, { ...options, seed });
    },
  };
}

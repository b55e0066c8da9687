/** The worker's second step: from lists to puzzles, and to their pages. */
import {
  type KindChoice,
  type KindName,
  type LanguageCode,
  type MadePuzzle,
  makePuzzles,
  type MakingOptions,
  MAX_PUZZLES_PER_DOCUMENT,
  type Notice,
  type Pages,
  parseShape,
  PUZZLE_KINDS,
  type PuzzleOutcomes,
  readWordList,
  retitled,
  WordlinkError,
} from "wordlink";
import {
  FONT_FILES,
  type FontName,
  type PdfOptions,
  pdfPages,
  type PdfPreview,
  previewPdf,
} from "wordlink/pdf";
import { counted } from "../parts/names.ts";
import type { Values } from "../storage/records.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { keepingLatest, progressReporter } from "../work/serve.ts";
import { type Choices, choicesOf, hasKey } from "./choices.ts";
import { type Order, read, readingKey } from "./reading.ts";

export interface Made extends Choices {
  puzzles: MadePuzzle[];
  print: PdfOptions;
  /** Absent if no font has some letter. `failures` then says which, and a picture stands in. */
  pages?: PdfPreview;
  key?: Promise<PdfPreview>;
  notices: Problem[];
  /** What could not be made. */
  failures: Problem[];
}

async function fetchFont(name: FontName): Promise<ArrayBuffer> {
  const response = await fetch(new URL(`../fonts/${name}`, location.href));
  if (!response.ok) throw new Error(response.statusText);
  return await response.arrayBuffer();
}

/** Each is kept once it has come, and one that failed is tried again. */
const FONT_LOADERS = new Map(
  Object.keys(FONT_FILES).map((name) => [name, keepingLatest((name: FontName) => name, fetchFont)]),
);

export const loadFont = (name: FontName): Promise<ArrayBuffer> => FONT_LOADERS.get(name)!(name);

/** Whether a kind's option holds a drawing, and not the name of a shape. */
export function isDrawn(kind: KindName, name: string, value: unknown): value is string {
  const setting = PUZZLE_KINDS[kind].settings[name];
  return setting?.type === "shape" && typeof value === "string" && !setting.choices.includes(value);
}

function kindChoice(kind: KindName, values: Values = {}): KindChoice {
  const options = Object.entries(values).map(([name, value]) => {
    try {
      return [name, isDrawn(kind, name, value) ? parseShape(value) : value];
    } catch (error) {
      throw { ...problemOf(error), option: name };
    }
  });
  return { ...Object.fromEntries(options), kind };
}

async function printOptionsOf(options: Values, { font }: Order): Promise<PdfOptions> {
  const { lang, page, clues, largePrint, keepOrder, subtitle, author, front, contents } = options;
  return {
    ...{
      lang,
      page,
      clues,
      largePrint,
      keepOrder,
      subtitle,
      author,
      front,
      contents,
      title: options.bookTitle,
    } as PdfOptions,
    case: options.case as PdfOptions["case"],
    worksheet: options.layout === "worksheet",
    answers: !hasKey(options),
    answersPerPage: Number(options.answersPerPage) as PdfOptions["answersPerPage"] || undefined,
    font: font && new Uint8Array(await font.value.content.arrayBuffer()),
    loadFont,
  };
}

const noticeOf = ({ wording, options }: Notice, kind?: string): Problem => ({
  wording,
  option: options[0],
  kind,
});

const ofKind = (kind: KindName) => (error: unknown): never => {
  throw isMissingLetter(error) ? error : { ...problemOf(error), kind };
};

const isMissingLetter = (error: unknown): boolean =>
  error instanceof WordlinkError && error.code === "missing-letter";

/** Each kind is a run of its own, as its command is. Then the puzzles of one group are put together. */
async function makeAll(
  order: Order,
  { kinds, options }: Choices,
  pages?: Pages,
): Promise<Pick<Made, "puzzles" | "notices" | "failures">> {
  const { lists, stored } = await read(order);
  const [notices, failures]: Problem[][] = [[], []];
  if (stored) {
    const puzzles = stored.map((puzzle) =>
      options.title ? retitled(puzzle, String(options.title)) : puzzle
    );
    return { puzzles: puzzles.map((puzzle) => ({ puzzle, printed: puzzle })), notices, failures };
  }
  const { title, pick, count, clues } = options;
  const lang = options.lang as LanguageCode | undefined;
  const avoided = await readWordList(String(options.avoid ?? ""), { lang });
  const shared = {
    ...{ title, pick, count, clues } as Partial<MakingOptions>,
    lang,
    pages,
    seed: order.draft.seed,
    avoid: Array.from(avoided.entries, ({ word }) => word),
  };
  const report = progressReporter();
  let [done, total] = [0, 0];
  const runs: [KindName, PuzzleOutcomes][] = [];
  for (const kind of kinds) {
    const plan = async (): Promise<PuzzleOutcomes> =>
      await makePuzzles(lists, {
        ...shared,
        kinds: [kindChoice(kind, order.draft.kindOptions[kind])],
        onNotice: (notice) => notices.push(noticeOf(notice, kind)),
        onProgress: (share) => report((done + share) / total, "making puzzles"),
      });
    const outcomes = await plan().catch(ofKind(kind));
    runs.push([kind, outcomes]);
    total += outcomes.total;
  }
  if (total > MAX_PUZZLES_PER_DOCUMENT) {
    const limit = counted(MAX_PUZZLES_PER_DOCUMENT, "puzzle");
    throw new WordlinkError(
      `That is ${counted(total, "puzzle")}, and one book is limited to ${limit}.`,
      { option: "count" },
    );
  }
  const byPlace: MadePuzzle[][] = [];
  for (const [kind, outcomes] of runs) {
    let place = 0;
    await Array.fromAsync(outcomes, (outcome) => {
      const here = byPlace[place++] ??= [];
      const { name, error } = outcome;
      if (error) {
        const which = total > 1 ? `${name}, ${PUZZLE_KINDS[kind].label.toLowerCase()}: ` : "";
        failures.push({ wording: [which, ...error.wording], option: error.option, kind });
      } else here.push(outcome);
      report(++done / total, "making puzzles");
    }).catch(ofKind(kind));
  }
  if (failures.length === total) throw failures[0];
  return { puzzles: byPlace.flat(), notices, failures };
}

export const make = keepingLatest(
  (order: Order) => {
    const { kinds, kindOptions, options, seed } = order.draft;
    return [readingKey(order), order.font?.key, kinds, kindOptions, options, seed];
  },
  async (order): Promise<Made> => {
    const choices = choicesOf(order.draft, await read(order));
    const print = await printOptionsOf(choices.options, order);
    try {
      const made = await makeAll(order, choices, pdfPages(print));
      const pages = await previewPdf(made.puzzles.map(({ printed }) => printed), {
        ...print,
        onNotice: (_, notice) => made.notices.push(noticeOf(notice)),
      });
      return { ...choices, ...made, print, pages };
    } catch (error) {
      if (!isMissingLetter(error)) throw error;
      // The browser's own fonts can still show it, so only the PDF has to wait for a font.
      const made = await makeAll(order, choices);
      return { ...choices, ...made, print, failures: [problemOf(error), ...made.failures] };
    }
  },
);

/** The pages of the puzzles, or of their key, which are laid out when they are first asked for. */
export async function pagesOf(made: Made, isKey: boolean): Promise<PdfPreview | undefined> {
  if (!isKey || !made.pages) return made.pages;
  return await (made.key ??= previewPdf(made.puzzles.map(({ printed }) => printed), {
    ...made.print,
    isKey,
  }));
}

/** The worker's second step: from lists to puzzles, and to their pages. */
import {
  type Activity,
  type ClueSource,
  type KindChoice,
  type KindName,
  type LanguageCode,
  makePuzzles,
  type MakingOptions,
  MAX_PUZZLES_PER_DOCUMENT,
  type Notice,
  type Pages,
  parseShape,
  printoutPages,
  PUZZLE_KINDS,
  type PuzzleOutcomes,
  retitled,
  WordlinkError,
} from "wordlink";
import {
  type CoverOptions,
  FONT_FILES,
  type FontName,
  type PdfOptions,
  pdfPages,
  type PdfPreview,
  previewCover,
  previewPdf,
} from "wordlink/pdf";
import { counted } from "../parts/names.ts";
import type { SavedFile, Values } from "../storage/records.ts";
import { avoidedWords, cluesOf, openFillList } from "../work/fill_lists.ts";
import { type Problem, problemOf } from "../work/problem.ts";
import { keepingLatest, progressReporter } from "../work/serve.ts";
import { type Choices, choicesOf, COVER_OPTIONS, hasKey, hasWords } from "./choices.ts";
import { type Order, read, readingKey } from "./reading.ts";

export interface Made extends Choices {
  /** As they are printed. */
  puzzles: Activity[];
  /** In a whole packet, the kinds that the list gave. */
  allowed?: KindName[];
  /** The clues that were found for words of the table. */
  found: Map<string, string>;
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
      throw { ...problemOf(error), option: name, kind };
    }
  });
  return { ...Object.fromEntries(options), kind };
}

/** Each kind as `makePuzzles` takes it. A newspaper grid has its list to fill from. */
function kindChoices(
  { kinds, product, settings, options }: Choices,
  order: Order,
): Promise<KindChoice[]> {
  return Array.fromAsync(kinds, async (kind) => {
    const { fillFrom, minScore, ...own } = settings[kind]!;
    const choice = kindChoice(product === "packet" ? kind : product, own);
    if (!own.dense) return choice;
    const file = order.fillLists?.find(({ key }) => key === fillFrom);
    const list = await openFillList({ ...options, fillFrom, minScore }, file);
    return { ...choice as object, fillFrom: list } as KindChoice;
  });
}

const bytesOf = async (file?: SavedFile): Promise<Uint8Array | undefined> =>
  file && new Uint8Array(await file.value.content.arrayBuffer());

async function printOptionsOf({ options, product }: Choices, order: Order): Promise<PdfOptions> {
  const { lang, page, largePrint, keepOrder, wordBank } = options;
  const byline = options.byline || (await read(order)).byline;
  // As in the command: word searches on their own have no other use for the clues that are found.
  const clues = options.clues || (product === "wordsearch" && options.define);
  const { subtitle, author, front, back, contents, bookTitle: title } = options;
  return {
    ...{ lang, page, clues, largePrint, keepOrder, wordBank, byline } as PdfOptions,
    ...{ title, subtitle, author, front, back, contents } as PdfOptions,
    instructions: product === "packet" || !!options.instructions,
    case: options.case as PdfOptions["case"],
    worksheet: options.layout === "worksheet",
    answers: !hasKey(options),
    answersPerPage: Number(options.answersPerPage) as PdfOptions["answersPerPage"] || undefined,
    font: await bytesOf(order.font),
    loadFont,
  };
}

const noticeOf = ({ wording, options, code }: Notice, kind?: string): Problem => (
  { wording, option: options[0], kind, code }
);

const isMissingLetter = (error: unknown): boolean =>
  error instanceof WordlinkError && error.code === "missing-letter";

/** A refusal names an option but no kind, so it goes to a kind whose settings alone are refused. */
async function blamed(
  error: unknown,
  { kinds, settings }: Choices,
  pages?: Pages,
): Promise<Problem> {
  const problem = problemOf(error);
  if (problem.option === "fillFrom" || problem.option === "minScore") {
    return { ...problem, kind: kinds.find((kind) => settings[kind]!.fillFrom) };
  }
  const having = kinds.filter((kind) =>
    Object.hasOwn(PUZZLE_KINDS[kind].settings, problem.option ?? "")
  );
  for (const kind of having) {
    try {
      await makePuzzles([], { kinds: [kindChoice(kind, settings[kind])], pages });
    } catch {
      return { ...problem, kind };
    }
  }
  return { ...problem, kind: having[0] };
}

/** The list of a newspaper grid that has no theme words. */
const NO_WORDS = { name: "The grid", groups: [{ entries: [] }] };

type Batch = Pick<Made, "puzzles" | "allowed" | "found" | "notices" | "failures">;

const titled = (puzzles: Activity[], { title }: Values): Activity[] =>
  puzzles.map((puzzle) => title ? retitled(puzzle, String(title)) : puzzle);

async function makeAll(order: Order, choices: Choices, pages?: Pages): Promise<Batch> {
  const { kinds, levels, options } = choices;
  const { lists, table, stored } = await read(order);
  const batch: Batch = { puzzles: [], found: new Map(), notices: [], failures: [] };
  if (stored) return { ...batch, puzzles: titled(stored, options) };
  const { title, pick, count, clues, by } = options;
  const lang = options.lang as LanguageCode | undefined;
  const report = progressReporter();
  const shown = new Set(table.flatMap(({ words }) => words.map(({ word }) => word)));
  const define: ClueSource = async (words) => {
    const clues = await cluesOf(words);
    for (const [word, clue] of clues) if (shown.has(word)) batch.found.set(word, clue);
    return clues;
  };
  const askedAs = (kind: string): string => kinds.length === 1 ? kinds[0] : kind;
  let done = 0;
  const outcomes: PuzzleOutcomes = await makePuzzles(hasWords(order.draft) ? lists : [NO_WORDS], {
    ...{ title, pick, count, clues, by } as MakingOptions,
    ...{ lang, pages, levels, seed: order.draft.seed },
    kinds: await kindChoices(choices, order),
    define: options.define ? define : undefined,
    onlyAllowed: !!order.draft.isPacket,
    worksheet: options.layout === "worksheet",
    avoid: await avoidedWords(options),
    onNotice: (notice, kind) => batch.notices.push(noticeOf(notice, kind && askedAs(kind))),
    onProgress: (share) => report((done + share) / outcomes.total, "making puzzles"),
  });
  if (outcomes.total > MAX_PUZZLES_PER_DOCUMENT) {
    const limit = counted(MAX_PUZZLES_PER_DOCUMENT, "puzzle");
    throw new WordlinkError(
      `That is ${counted(outcomes.total, "puzzle")}, and one book is limited to ${limit}.`,
      { option: "count" },
    );
  }
  for await (const { name, kind, printed, error } of outcomes) {
    if (error) {
      const { label } = PUZZLE_KINDS[kind];
      const which = [
        ...table.length > 1 ? [name] : [],
        ...kinds.length > 1 && !error.message.startsWith(label) ? [label] : [],
      ].map((part) => `${part}: `);
      batch.failures.push({
        wording: [...which, ...error.wording],
        option: error.option,
        kind: askedAs(kind),
      });
    } else batch.puzzles.push(printed);
    report(++done / outcomes.total, "making puzzles");
  }
  if (batch.puzzles.length === 0) throw batch.failures[0] ?? batch.notices.at(-1);
  const allowed = kinds.filter((kind) => batch.puzzles.some((puzzle) => puzzle.kind === kind));
  return order.draft.isPacket ? { ...batch, allowed } : batch;
}

const makeUntitled = keepingLatest(
  (order: Order, { settings, levels, options }: Choices) => {
    const { pick, count, clues, by, define, avoid, lang, layout } = options;
    const drawing = [pick, count, clues, by, define, avoid, lang, layout, order.draft.seed];
    return [readingKey(order), order.fillLists?.map(({ key }) => key), settings, levels, drawing];
  },
  (order, choices) =>
    makeAll(order, { ...choices, options: { ...choices.options, title: undefined } }),
);

/** Newspaper grids may take seconds, and owe nothing to their title or pages, so they outlast a change of those. */
async function makeDense(order: Order, choices: Choices): Promise<Batch> {
  const { puzzles, notices, ...others } = await makeUntitled(order, choices);
  return { ...others, notices: [...notices], puzzles: titled(puzzles, choices.options) };
}

/** What the puzzles and their pages depend on, which is nothing of the cover. */
function makingKey(order: Order): unknown[] {
  const { kinds, isPacket, kindOptions, options, seed } = order.draft;
  const inside = Object.entries(options).filter(([name]) => !COVER_OPTIONS.includes(name));
  const files = [order.font, ...order.fillLists ?? []].map((file) => file?.key);
  return [readingKey(order), files, kinds, isPacket, kindOptions, inside, seed];
}

export const make = keepingLatest(makingKey, async (order): Promise<Made> => {
  const choices = choicesOf(order.draft, await read(order));
  const print = await printOptionsOf(choices, order);
  const isDense = choices.kinds.every((kind) => choices.settings[kind]!.dense);
  const makeFor = (pages?: Pages): Promise<Batch> =>
    (isDense ? makeDense : makeAll)(order, choices, pages).catch(async (error) => {
      const isRefusal = error instanceof WordlinkError && !isMissingLetter(error);
      throw isRefusal ? await blamed(error, choices, pages) : error;
    });
  try {
    const made = await makeFor(pdfPages(print));
    const pages = await previewPdf(made.puzzles, {
      ...print,
      onNotice: (_, notice) => made.notices.push(noticeOf(notice)),
    });
    return { ...choices, ...made, print, pages };
  } catch (error) {
    if (!isMissingLetter(error)) throw error;
    // The browser's own fonts can still show it, so only the PDF has to wait for a font.
    const made = await makeFor(choices.product === "packet" ? printoutPages(print) : undefined);
    return { ...choices, ...made, print, failures: [problemOf(error), ...made.failures] };
  }
});

export async function coverOptionsOf(order: Order): Promise<PdfOptions & CoverOptions> {
  const { print } = await make(order);
  const { paper, blurb, coverColor } = order.draft.options;
  return {
    ...print,
    ...{ paper, blurb, coverColor } as CoverOptions,
    coverImage: await bytesOf(order.picture),
  };
}

/** The puzzles, their answers, or the book's cover. */
export type Side = "puzzles" | "key" | "cover";

/** The pages of one side, with all the notices. A key or a cover is laid out only when it is asked for. */
export async function pagesOf(order: Order, side: Side): Promise<Pick<Made, "pages" | "notices">> {
  const made = await make(order);
  if (side === "cover") {
    const own: Problem[] = [];
    const pages = await previewCover(made.puzzles, {
      ...await coverOptionsOf(order),
      // Only a preview takes this short cut, which would number a PDF's glyphs unlike the command's.
      pageCount: made.pages?.pageCount,
      onNotice: (_, notice) => own.push(noticeOf(notice)),
    });
    // The cover knows the paper, so what it says of a printer's limits replaces what the book says.
    const others = made.notices.filter(({ code }) => !own.some((notice) => notice.code === code));
    return { pages, notices: [...own, ...others] };
  }
  if (side === "puzzles" || !made.pages) return made;
  made.key ??= previewPdf(made.puzzles, { ...made.print, isKey: true });
  return { pages: await made.key, notices: made.notices };
}

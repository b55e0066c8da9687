import { MAX_FONT_BYTES, MAX_PICTURE_BYTES } from "../../base/limits.ts";
import type { PageSize } from "../../puzzle/render/options.ts";
import { PAPER_NAMES, paperSize } from "../../puzzle/render/paper.ts";
import type { CoverOptions, PdfOptions } from "../../puzzle/render/pdf.ts";
import type { Call } from "../call.ts";
import { type FlagOf, type Flags, namesOf } from "../flags.ts";
import { readText } from "../lists/loading.ts";
import type { Format, Product } from "./formats.ts";

const COVER_FLAGS = {
  paper: { value: "white|cream", help: "The book's paper, which sets the spine's width (white)" },
  blurb: { value: "FILE", help: "Plain text for the back cover" },
  "cover-color": { value: "COLOR", help: "A name such as teal, or a hex colour such as 0b6e4f" },
  "cover-image": { value: "FILE", help: "A PNG or JPEG for the front cover" },
} satisfies Flags;

/** The flags that say how puzzles of any kind look, and where they go. */
export const OUTPUT_FLAGS = {
  title: { value: "TEXT", help: "The title of each puzzle" },
  byline: { value: "TEXT", help: "A line under each puzzle's title" },
  "word-bank": { help: "List the words beside clues, scrambles and missing letters" },
  solution: { help: "Add the answers to text and svg" },
  case: { value: "lower", help: "Small letters in the grid, for young readers" },
  "keep-order": { help: "List the words as given, not sorted" },
  output: { value: "FILE", help: "Write all the puzzles to one file", short: "o" },
  "out-dir": { value: "DIR", help: "Write a file for each puzzle" },
  page: {
    value: "SIZE",
    choices: [...PAPER_NAMES, "6x9"],
    help: "letter, a4, a5, or a trim size such as 6x9 or 170x240mm (letter)",
  },
  "large-print": { help: "At least 16 pt, and 12 pt for answers, in pdf and printed html" },
  worksheet: { help: "Sheets to hand out, with a name line and instructions, and no answers" },
  key: { value: "FILE", help: "Write the answers to a PDF of their own" },
  "book-title": { value: "TEXT", help: "The title of a PDF or page of several puzzles" },
  subtitle: { value: "TEXT", help: "For a book's title page" },
  author: { value: "TEXT", help: "For a book's title page" },
  front: { value: "FILE", help: "Plain text for after the title page, such as a copyright page" },
  back: { value: "FILE", help: "Plain text for after the answers" },
  instructions: { help: "Give a book a page on how to solve its puzzles" },
  "no-contents": { help: "Leave out a book's table of contents" },
  "answers-per-page": { value: "1|2|4|6", help: "In a PDF (as many as stay easy to read)" },
  font: { value: "FILE", help: "A .ttf, .otf or .ttc font for pdf" },
  cover: { value: "FILE", help: "Write the book's paperback cover to a PDF" },
  ...COVER_FLAGS,
} satisfies Flags;

/** Each command adds `--format` and `--clues`, with help of its own. */
export type OutputFlag = FlagOf<typeof OUTPUT_FLAGS> | "format" | "clues" | "define";

const TITLE_PAGE_FLAGS = ["subtitle", "author", "front", "back", "cover"] as const;

/** The formats on which each of these flags has an effect. */
const FORMATS_OF: [OutputFlag, readonly Format[]][] = [
  ["case", ["text", "svg", "html", "pdf"]],
  ["worksheet", ["pdf", "html", "svg"]],
  ["byline", ["pdf", "html", "svg", "ipuz", "puz"]],
  ["subtitle", ["pdf"]],
  ["author", ["pdf"]],
  ["front", ["pdf"]],
  ["back", ["pdf"]],
  ["instructions", ["pdf"]],
  ["no-contents", ["pdf"]],
  ["answers-per-page", ["pdf"]],
];

/** A script may ask for one puzzle in several formats, so a flag with no effect is only noted. */
function noteIdleFlags(call: Call<OutputFlag>, format: Format, product: Product): void {
  const { args } = call;
  // A cover shows the book's pages, and a packet's HTML has them all.
  if (args.has("cover") || (product === "packet" && format === "html")) return;
  const shapesMore = (flag: OutputFlag): boolean =>
    (args.has("key") && ["case", "worksheet", "answers-per-page"].includes(flag)) ||
    (product === "packet" && flag === "worksheet");
  const idle = FORMATS_OF.filter(([flag, formats]) =>
    args.has(flag) && !formats.includes(format) && !shapesMore(flag)
  );
  if (idle.length === 0) return;
  const flags = `${idle.map(([flag]) => `--${flag}`).join(", ")} ${
    idle.length > 1 ? "have" : "has"
  }`;
  call.notice(`${flags} no effect on ${format}. To print, add -o FILE.pdf.`);
}

export async function printOptionsOf(
  call: Call<OutputFlag>,
  format: Format,
  product: Product,
): Promise<PdfOptions> {
  const { args, lang } = call;
  if (args.has("worksheet")) {
    args.forbid(TITLE_PAGE_FLAGS, "with --worksheet, which has no title page");
  }
  if (format !== "pdf" && !args.has("key") && !args.has("cover")) {
    args.forbid(["font"], "without --format pdf");
  }
  const perPage = args.choice("answers-per-page", ["1", "2", "4", "6"]);
  const page = args.text("page") as PageSize | undefined;
  paperSize(page);
  const [font, front, back] = [args.path("font"), args.path("front"), args.path("back")];
  const told = new Set<string>();
  const options: PdfOptions = {
    lang,
    page,
    title: args.text("book-title"),
    // Word searches on their own have no other use for clues.
    clues: args.has("clues") || (product === "wordsearch" && args.has("define")),
    solution: args.has("solution"),
    largePrint: args.has("large-print"),
    case: args.choice("case", ["upper", "lower"]),
    keepOrder: args.has("keep-order"),
    worksheet: args.has("worksheet"),
    subtitle: args.text("subtitle"),
    author: args.text("author"),
    front: front && await readText(call, front),
    back: back && await readText(call, back),
    instructions: product === "packet" || args.has("instructions"),
    byline: args.text("byline"),
    wordBank: args.has("word-bank"),
    contents: !args.has("no-contents"),
    answers: !args.has("key"),
    answersPerPage: perPage && Number(perPage) as PdfOptions["answersPerPage"],
    font: font ? call.read(font, MAX_FONT_BYTES) : undefined,
    onNotice(_, { code, wording }): void {
      // A cover, which is made first, tells all that its book would of KDP's limits.
      const isRepeat = args.has("cover") && (code === "page-count" || code === "trim-size");
      if (!isRepeat || !told.has(code)) call.notice(wording);
      told.add(code);
    },
  };
  noteIdleFlags(call, format, product);
  return options;
}

export async function coverOptionsOf(call: Call<OutputFlag>): Promise<CoverOptions> {
  const { args } = call;
  if (!args.has("cover")) args.forbid(namesOf(COVER_FLAGS), "without --cover FILE");
  const [blurb, image] = [args.path("blurb"), args.path("cover-image")];
  return {
    paper: args.choice("paper", ["white", "cream"]),
    blurb: blurb && await readText(call, blurb),
    coverColor: args.text("cover-color"),
    coverImage: image ? call.read(image, MAX_PICTURE_BYTES) : undefined,
  };
}

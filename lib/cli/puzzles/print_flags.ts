import { MAX_FONT_BYTES } from "../../base/limits.ts";
import type { PageSize } from "../../puzzle/render/options.ts";
import { PAPER_NAMES, paperSize } from "../../puzzle/render/paper.ts";
import type { PdfOptions } from "../../puzzle/render/pdf.ts";
import type { Call } from "../call.ts";
import type { FlagOf, Flags } from "../flags.ts";
import { readText } from "../lists/loading.ts";
import type { Format } from "./formats.ts";

/** The flags that say how puzzles of any kind look, and where they go. */
export const OUTPUT_FLAGS = {
  title: { value: "TEXT", help: "The title of each puzzle" },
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
  "no-contents": { help: "Leave out a book's table of contents" },
  "answers-per-page": { value: "1|2|4|6", help: "In a PDF (as many as stay easy to read)" },
  font: { value: "FILE", help: "A .ttf, .otf or .ttc font for pdf" },
} satisfies Flags;

/** Each command adds `--format` and `--clues`, with help of its own. */
export type OutputFlag = FlagOf<typeof OUTPUT_FLAGS> | "format" | "clues";

const TITLE_PAGE_FLAGS = ["subtitle", "author", "front"] as const;

/** The formats on which each of these flags has an effect. */
const FORMATS_OF: [OutputFlag, readonly Format[]][] = [
  ["case", ["text", "svg", "html", "pdf"]],
  ["worksheet", ["pdf", "html", "svg"]],
  ["subtitle", ["pdf"]],
  ["author", ["pdf"]],
  ["front", ["pdf"]],
  ["no-contents", ["pdf"]],
  ["answers-per-page", ["pdf"]],
];

/** A script may ask for one puzzle in several formats, so a flag with no effect is only noted. */
function noteIdleFlags(call: Call<OutputFlag>, format: Format): void {
  const { args } = call;
  const shapesKey = (flag: OutputFlag): boolean =>
    args.has("key") && ["case", "worksheet", "answers-per-page"].includes(flag);
  const idle = FORMATS_OF.filter(([flag, formats]) =>
    args.has(flag) && !formats.includes(format) && !shapesKey(flag)
  );
  if (idle.length === 0) return;
  const flags = `${idle.map(([flag]) => `--${flag}`).join(", ")} ${
    idle.length > 1 ? "have" : "has"
  }`;
  call.notice(`${flags} no effect on ${format}. To print, add -o FILE.pdf.`);
}

export async function printOptionsOf(call: Call<OutputFlag>, format: Format): Promise<PdfOptions> {
  const { args, lang } = call;
  if (args.has("worksheet")) {
    args.forbid(TITLE_PAGE_FLAGS, "with --worksheet, which has no title page");
  }
  if (format !== "pdf" && !args.has("key")) args.forbid(["font"], "without --format pdf");
  const perPage = args.choice("answers-per-page", ["1", "2", "4", "6"]);
  const page = args.text("page") as PageSize | undefined;
  paperSize(page);
  const [font, front] = [args.path("font"), args.path("front")];
  const options: PdfOptions = {
    lang,
    page,
    title: args.text("book-title"),
    clues: args.has("clues"),
    solution: args.has("solution"),
    largePrint: args.has("large-print"),
    case: args.choice("case", ["upper", "lower"]),
    keepOrder: args.has("keep-order"),
    worksheet: args.has("worksheet"),
    subtitle: args.text("subtitle"),
    author: args.text("author"),
    front: front && await readText(call, front),
    contents: !args.has("no-contents"),
    answers: !args.has("key"),
    answersPerPage: perPage && Number(perPage) as PdfOptions["answersPerPage"],
    font: font ? call.read(font, MAX_FONT_BYTES) : undefined,
    onNotice: (_, { wording }) => call.notice(wording),
  };
  noteIdleFlags(call, format);
  return options;
}

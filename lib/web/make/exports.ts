/** The worker's last step: puzzles as files, a link, or the command that makes them. */
import {
  isPlayable,
  type KindName,
  packPuzzle,
  type Puzzle,
  renderFile,
  renderHtml,
  renderPrintout,
  renderSvg,
} from "wordlink";
import { type FlagValues, packetOptions, puzzleCommand, type PuzzleRun } from "wordlink/command";
import { renderCover, renderKey, renderPdf } from "wordlink/pdf";
import { fileNameOf, listName } from "../parts/names.ts";
import type { Value } from "../storage/records.ts";
import { progressReporter } from "../work/serve.ts";
import { hasKey, hasWords } from "./choices.ts";
import { coverOptionsOf, isDrawn, type Made, make } from "./making.ts";
import { listFiles, optionsForReading, type Order, read, tableText } from "./reading.ts";

const TYPES: Record<string, string> = {
  pdf: "application/pdf",
  svg: "image/svg+xml",
  html: "text/html",
};

const titleOf = ({ pages, puzzles }: Made): string => pages?.title ?? puzzles[0].title;

const jsonEnding = ({ puzzles }: Made): string => puzzles.length > 1 ? "jsonl" : "json";

/** `svg` and a kind's own formats hold the puzzle at `place`. The others are of the whole. */
export async function fileOf(
  order: Order,
  format: string,
  place: number,
  solution: boolean,
): Promise<File> {
  const made = await make(order);
  const { puzzles: all, print } = made;
  const title = titleOf(made);
  const file = (content: string | Uint8Array, title: string, ending: string): File =>
    new File([content as BlobPart], fileNameOf(title, ending), { type: TYPES[ending] });
  const printing = { ...print, onProgress: progressReporter() };
  switch (format) {
    case "pdf":
      return file(await renderPdf(all, printing), title, "pdf");
    case "key":
      return file(await renderKey(all, printing), `${title} key`, "pdf");
    case "cover":
      return file(await renderCover(all, await coverOptionsOf(order)), `${title} cover`, "pdf");
    case "html":
      return file(renderHtml(all.filter(isPlayable), print), title, "html");
    case "printout":
      return file(renderPrintout(all, print), `${title} to print`, "html");
    case "json":
      return file(
        all.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(""),
        title,
        jsonEnding(made),
      );
    case "svg":
      return file(
        renderSvg(all[place], { ...print, solution }),
        all[place].title + (solution ? " key" : ""),
        "svg",
      );
    default:
      return file(renderFile(all[place], format, print), all[place].title, format);
  }
}

export async function packed(order: Order, place: number): Promise<string> {
  const { puzzles, print } = await make(order);
  return packPuzzle(puzzles[place] as Puzzle, { ...print, worksheet: undefined });
}

const textFile = (text?: Value): { text: string } | undefined =>
  text === undefined ? undefined : { text: String(text) };

function printFlags(made: Made, { font }: Order): FlagValues {
  const { options, print, pages, product } = made;
  const { lang, title, clues, page, largePrint, keepOrder, wordBank, byline, bookTitle } = options;
  const name = titleOf(made);
  const ofSheets = {
    ...{ lang, title, clues, page, largePrint, keepOrder, wordBank, byline, bookTitle },
    case: options.case,
    worksheet: print.worksheet,
  };
  if (!pages && product !== "packet") return { ...ofSheets, output: fileNameOf(name, "html") };
  const { subtitle, author, contents, answersPerPage } = options;
  const ofPages = {
    ...{ ...ofSheets, subtitle, author, contents, answersPerPage },
    instructions: product !== "packet" && options.instructions,
    front: textFile(options.front),
    back: textFile(options.back),
  };
  if (!pages) return { ...ofPages, output: fileNameOf(`${name} to print`, "html") };
  return {
    ...ofPages,
    font: font?.value.name,
    key: hasKey(options) && fileNameOf(`${name} key`, "pdf"),
    output: fileNameOf(name, "pdf"),
  };
}

function coverFlags(made: Made, { draft: { options }, picture }: Order): FlagValues {
  return {
    cover: fileNameOf(`${titleOf(made)} cover`, "pdf"),
    paper: options.paper,
    blurb: textFile(options.blurb),
    coverColor: options.coverColor,
    coverImage: picture?.value.name,
  };
}

/** The flags that choose the kinds and set them, unless one command has no way to. */
function kindFlags(
  { kinds, product, settings, levels, options }: Made,
  { draft }: Order,
): FlagValues | undefined {
  const ownFlags = (kind: KindName): FlagValues =>
    Object.fromEntries(
      Object.entries(settings[kind]!).map(([name, value]) =>
        name === "fillFrom"
          ? ["dict", value && listName(String(value))]
          : [name, isDrawn(kind, name, value) ? { text: value } : value]
      ),
    );
  if (product !== "packet") return ownFlags(kinds[0]);
  const shared = packetOptions(Object.fromEntries(kinds.map((kind) => [kind, ownFlags(kind)])));
  return shared && { make: !draft.isPacket && kinds, by: options.by, level: levels, ...shared };
}

function listsOf(order: Order): Pick<PuzzleRun, "lists" | "options"> {
  if (!hasWords(order.draft)) return { options: {} };
  const { corrected, source, text, themes } = order.draft;
  const options = { ...optionsForReading(order.draft) } as FlagValues;
  if (corrected) return { lists: { text: tableText(corrected) }, options };
  if (source === "themes") return { options: { theme: themes } };
  return {
    lists: source === "text" ? { text } : listFiles(order).map(({ value }) => value.name),
    options,
  };
}

/** What to paste into a shell. */
export interface Command {
  text: string;
  /** The name of the page's JSON, if the command prints that and does not make the puzzles anew. */
  needs?: string;
}

/** The command that writes the very files that the page gives. */
export async function command(order: Order, hasCover: boolean): Promise<Command> {
  const [made, { stored }] = [await make(order), await read(order)];
  const { lists, options: reading } = listsOf(order);
  const kind = made.product;
  const printing = {
    ...printFlags(made, order),
    ...hasCover && made.pages && coverFlags(made, order),
  };
  const reprinting = (stored: string): string => puzzleCommand({ kind, stored, options: printing });
  if (stored && Array.isArray(lists)) return { text: reprinting(lists[0]) };
  const ofKinds = stored ? undefined : kindFlags(made, order);
  if (!ofKinds) {
    const needs = fileNameOf(titleOf(made), jsonEnding(made));
    return { text: reprinting(needs), needs };
  }
  const { pick, count, define, avoid } = made.options;
  const drawing = { pick, count, define, avoid: textFile(avoid), seed: order.draft.seed };
  const options = { ...reading, ...ofKinds, ...drawing, ...printing };
  // Here a theme always has its clues, but `crossword` must be asked for them.
  if (kind === "crossword" && "theme" in options) Object.assign(options, { clues: true });
  return { text: puzzleCommand({ kind, lists, options }) };
}

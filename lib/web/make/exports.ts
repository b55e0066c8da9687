/** The worker's last step: puzzles as files, a link, or the command that makes them. */
import { type KindName, packPuzzle, renderAs, renderHtml, renderSvg } from "wordlink";
import { type FlagValue, puzzleCommand, type PuzzleRun } from "wordlink/command";
import { renderKey, renderPdf } from "wordlink/pdf";
import { fileNameOf } from "../parts/names.ts";
import { progressReporter } from "../work/serve.ts";
import { hasKey } from "./choices.ts";
import { isDrawn, type Made, make } from "./making.ts";
import { listFiles, optionsForReading, type Order, read, tableText } from "./reading.ts";

const TYPES: Record<string, string> = {
  pdf: "application/pdf",
  svg: "image/svg+xml",
  html: "text/html",
};

/** `key`, `pdf`, `html` and `json` hold every puzzle. Any other format holds the one at `place`. */
export async function fileOf(
  order: Order,
  format: string,
  place: number,
  solution: boolean,
): Promise<File> {
  const { puzzles, print, pages } = await make(order);
  const all = puzzles.map(({ printed }) => printed);
  const title = pages?.title ?? all[0].title;
  const file = (content: string | Uint8Array, title: string, ending: string): File =>
    new File([content as BlobPart], fileNameOf(title, ending), { type: TYPES[ending] });
  const printing = { ...print, onProgress: progressReporter() };
  switch (format) {
    case "pdf":
      return file(await renderPdf(all, printing), title, "pdf");
    case "key":
      return file(await renderKey(all, printing), `${title} key`, "pdf");
    case "html":
      return file(renderHtml(all, print), title, "html");
    case "json":
      return file(
        puzzles.map(({ puzzle }) => `${JSON.stringify(puzzle)}\n`).join(""),
        title,
        all.length > 1 ? "jsonl" : "json",
      );
    case "svg":
      return file(
        renderSvg(all[place], { ...print, solution }),
        all[place].title + (solution ? " key" : ""),
        "svg",
      );
    default:
      return file(renderAs(all[place], format, print), all[place].title, format);
  }
}

export async function packed(order: Order, place: number): Promise<string> {
  const { puzzles, print } = await make(order);
  return packPuzzle(puzzles[place].printed, { ...print, worksheet: undefined });
}

type Flags = Record<string, FlagValue | undefined>;

function printFlags({ options, print, pages, puzzles }: Made, order: Order, suffix: string): Flags {
  const { lang, title, clues, page, largePrint, keepOrder } = options;
  const name = (pages?.title ?? puzzles[0].printed.title) + suffix;
  const shared = {
    lang,
    title,
    clues,
    page,
    largePrint,
    case: options.case,
    keepOrder,
    worksheet: print.worksheet,
    bookTitle: options.bookTitle,
  };
  if (!pages) return { ...shared, output: fileNameOf(name, "html") };
  const { subtitle, author, front, contents, answersPerPage } = options;
  return {
    ...shared,
    ...{ subtitle, author, contents, answersPerPage, front: front && { text: String(front) } },
    font: order.font?.value.name,
    key: hasKey(options) ? fileNameOf(`${name} key`, "pdf") : undefined,
    output: fileNameOf(name, "pdf"),
  };
}

function listsOf(order: Order): Pick<PuzzleRun, "lists" | "options"> {
  const { corrected, source, text, themes } = order.draft;
  const options = { ...optionsForReading(order.draft) } as Flags;
  if (corrected) return { lists: { text: tableText(corrected) }, options };
  if (source === "themes") return { options: { theme: themes } };
  return {
    lists: source === "text" ? { text } : listFiles(order).map(({ value }) => value.name),
    options,
  };
}

/** A command for each kind. With one kind, it writes the very files that the page gives. */
export async function command(order: Order): Promise<string> {
  const [made, { stored }] = [await make(order), await read(order)];
  const { lists, options: reading } = listsOf(order);
  if (stored) {
    const path = Array.isArray(lists) ? lists[0] : "puzzle.json";
    return puzzleCommand({
      kind: stored[0].kind,
      stored: path,
      options: printFlags(made, order, ""),
    });
  }
  const { pick, count, avoid } = made.options;
  const ownFlags = (kind: KindName): Flags =>
    Object.fromEntries(
      Object.entries(order.draft.kindOptions[kind] ?? {}).map((
        [name, value],
      ) => [name, isDrawn(kind, name, value) ? { text: value } : value]),
    );
  return made.kinds.map((kind, _, { length }) =>
    puzzleCommand({
      kind,
      lists,
      options: {
        ...reading,
        ...{ pick, count, avoid: avoid && { text: String(avoid) }, seed: order.draft.seed },
        ...ownFlags(kind),
        ...printFlags(made, order, length > 1 ? ` ${kind}` : ""),
      },
    })
  ).join("\n");
}

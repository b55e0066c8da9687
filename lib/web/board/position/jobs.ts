import {
  bestOrder,
  type BoardRulesOptions,
  BoardSketch,
  detectBoardFormat,
  lookAhead,
  type Move,
  type Outlook,
  parseCgp,
  readBoards,
  WordlinkError,
} from "wordlink";
import type { Values } from "../../storage/records.ts";
import type { ListChoice } from "../../work/lists.ts";
import type { Problem } from "../../work/problem.ts";
import type { Watch } from "../../work/serve.ts";
import { noticesIn, pool, refusalOf, solverFor, textOf } from "../workshop.ts";

const MOST_UNKNOWN = 8;

export interface Advice {
  /** The position that it is for. */
  cgp: string;
  moves: Move[];
  notices: Problem[];
}

/** A position of a text. */
export interface Opened {
  text: string;
  cgp: string;
  /** How many the text has. */
  count: number;
  notices: Problem[];
}

function unknownNotice(words: readonly string[]): Problem[] {
  const more = words.length > MOST_UNKNOWN ? ` and ${words.length - MOST_UNKNOWN} more` : "";
  const said = `The list lacks ${words.slice(0, MOST_UNKNOWN).join(", ")}${more}.`;
  return words.length > 0 ? [{ wording: [said] }] : [];
}

export async function advice(list: ListChoice, cgp: string, limit: number): Promise<Advice> {
  const { solver, notices } = await solverFor(list);
  const position = parseCgp(cgp);
  const sort = bestOrder(solver, position);
  return {
    cgp,
    moves: position.rack ? solver.moves(position, { limit, sort }) : [],
    notices: [...unknownNotice(solver.unknownWords(position)), ...notices],
  };
}

export async function outlook(
  { signal, tell }: Watch<Outlook>,
  list: ListChoice,
  cgp: string,
  effort: number,
): Promise<Outlook> {
  return lookAhead((await solverFor(list)).solver, parseCgp(cgp), {
    effort,
    pool,
    signal,
    onProgress: (share) => tell({ share }),
    onOutlook: (sofar) => tell({ sofar }),
  });
}

/** `rules` are those on the screen. They hold for a text that names none, or cannot do without. */
export async function read(source: File | string, rules: Values, place: number): Promise<Opened> {
  const text = await textOf(source);
  const found = detectBoardFormat(text);
  const texts = found.format === "cgp" ? found.lines.map(({ text }) => text) : [text];
  if (!(place in texts)) throw new WordlinkError(`The file has ${texts.length} positions.`);
  const name = typeof source === "string" ? undefined : source.name;
  const [[asSaid], [asShown]] = [{}, rules as BoardRulesOptions].map((rules) =>
    readBoards(texts[place], { ...rules, name })
  );
  const namesNoRules = found.format === "grid" || found.format === "moves";
  const reading = namesNoRules || asSaid.error ? asShown : asSaid;
  if (reading.error) throw refusalOf(reading.error);
  const { cgp } = BoardSketch.of(reading.position);
  return { text, cgp, count: texts.length, notices: noticesIn(reading) };
}

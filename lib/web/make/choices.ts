/** What a draft asks for, once its list has decided whatever the person has not. */
import {
  type KindName,
  PUZZLE_KINDS,
  PUZZLE_LEVELS,
  type PuzzleLevel,
  USUAL_KINDS,
} from "wordlink";
import type { Draft, Values } from "../storage/records.ts";
import type { Reading } from "./reading.ts";

/** A theme has too many words for one page. */
export const THEME_PICK = 15;
export const COVER_OPTIONS = ["paper", "blurb", "coverColor", "coverImage"];
const BOOK_ONLY = [
  "subtitle",
  "author",
  "front",
  "back",
  "instructions",
  "contents",
  "answers",
  ...COVER_OPTIONS,
];
const KINDS_WITH_COMMANDS: readonly KindName[] = ["wordsearch", "crossword"];

export interface Choices {
  kinds: readonly KindName[];
  /** The command that makes these. A packet always has instructions. */
  product: KindName | "packet";
  /** Those of a packet. A kind that has its own command takes its level as a setting. */
  levels?: PuzzleLevel[];
  /** Each kind's own options. */
  settings: Partial<Record<KindName, Values>>;
  /** Whether the puzzles could come in another order. */
  hasOrder: boolean;
  /** The draft's, without those that have no effect. */
  options: Values;
}

export const KIND_NAMES = Object.keys(PUZZLE_KINDS) as KindName[];

export const hasWords = (draft: Draft): boolean =>
  !!draft.corrected ||
  (draft.source === "text" ? draft.text.trim() : draft[draft.source]).length > 0;

/** A newspaper grid needs no words. */
export const canBeMade = (draft: Draft): boolean =>
  hasWords(draft) || kindsOf(draft).every((kind) => draft.kindOptions[kind]?.dense);

/** A kind's options, without those of a newspaper grid unless it is one. */
function inForce(values: Values = {}): Values {
  const { dense, style, fillFrom, minScore, ...others } = values;
  if (!dense) return others;
  const size = others.size && Number(others.size);
  return { dense, style, ...others, size, fillFrom, minScore: fillFrom && minScore };
}

function kindsOf(
  { kinds, isPacket, source, options }: Draft,
  reading?: Reading,
): readonly KindName[] {
  if (reading?.storedKinds) return reading.storedKinds;
  if (isPacket) return USUAL_KINDS;
  const chosen = KIND_NAMES.filter((kind) => kinds?.includes(kind));
  if (chosen.length > 0) return chosen;
  // Every theme has clues, so they say nothing of what is wanted.
  if (source === "themes") return ["wordsearch"];
  const table = reading?.table ?? [];
  const isClued = table.length > 0 &&
    table.every(({ words }) => words.every(({ word, clue }) => clue || !word));
  return [isClued || options.define ? "crossword" : "wordsearch"];
}

export function choicesOf(draft: Draft, reading?: Reading): Choices {
  const kinds = kindsOf(draft, reading);
  const groupCount = reading?.table.length ?? 0;
  const isSeveral = groupCount > 1 || (reading?.storedCount ?? 0) > 1;
  const { layout = isSeveral ? "book" : "worksheet", levels: ticked, ...options } = draft.options;
  if (layout === "worksheet") { for (const name of BOOK_ONLY) delete options[name]; }
  if (draft.source === "themes") options.pick ??= THEME_PICK;
  if (!hasWords(draft)) delete options.pick;
  const hasOrder = kinds.length > 1 && (groupCount > 1 || Number(options.count) > 1);
  if (!hasOrder) delete options.by;

  const levels = PUZZLE_LEVELS.filter((level) =>
    !reading?.storedCount && [ticked].flat().includes(level)
  );
  // `packet` makes no newspaper grids, so a fill-in that is one is made as `crossword` would.
  const isDenseFillIn = kinds[0] === "fill-in" && !!draft.kindOptions["fill-in"]?.dense;
  const command = isDenseFillIn ? "crossword" : kinds[0];
  // Only `packet` prints a stored word search with its level.
  const hasCommand = kinds.length === 1 && KINDS_WITH_COMMANDS.includes(command) &&
    levels.length < 2 && !reading?.hasStoredLevels;
  const settingsOf = (kind: KindName): Values => {
    const { level: own, ...others } = inForce(draft.kindOptions[kind]);
    if (hasCommand && isDenseFillIn) others.fillIn = true;
    const level = levels.length === 0 ? own : hasCommand && levels[0];
    return level ? { ...others, level } : others;
  };
  return {
    kinds,
    hasOrder,
    product: hasCommand ? command : "packet",
    levels: hasCommand || levels.length === 0 ? undefined : levels,
    settings: Object.fromEntries(kinds.map((kind) => [kind, settingsOf(kind)])),
    options: { ...options, layout },
  };
}

/** Whether the answers are a file of their own. */
export const hasKey = ({ layout, answers }: Values): boolean =>
  layout === "worksheet" || answers === false;

import { LANGUAGE_CODES } from "../text/languages.ts";

export interface Flag {
  /** What the help calls its value. A flag without one is a switch. */
  value?: string;
  help: string;
  short?: string;
  /** Values for a shell to offer, where `value` does not list them. */
  choices?: readonly string[];
}

export type Flags = Record<string, Flag>;

/** The names in a table of flags. */
export type FlagOf<Table extends Flags> = keyof Table & string;

export function namesOf<Table extends Flags>(table: Table): FlagOf<Table>[] {
  return Object.keys(table);
}

export const COMMON_FLAGS = {
  json: { help: "Print JSON Lines" },
  seed: { value: "TEXT", help: "Fix every random choice" },
  record: { value: "FILE", help: "Write the session as a transcript" },
  help: { help: "Show this help", short: "h" },
} satisfies Flags;

export const READ_FLAGS = {
  lang: { value: LANGUAGE_CODES.join("|"), help: "Fold accents as this language does" },
  encoding: { value: "NAME", help: "The list's encoding, if it is guessed wrongly" },
  header: { value: "yes|no", help: "Whether the list's first line is a title" },
  column: { value: "NAME|N|line|all", help: "Where the words are in each line of the list" },
  "clue-column": { value: "NAME|N", help: "Where the clues or definitions are" },
  "group-by": {
    value: "column|row|NAME",
    help: "A group for each column, row, or value in a column",
  },
  sheet: { value: "NAME|N", help: "Read only this sheet of a workbook" },
} satisfies Flags;

export const LIST_FLAGS = {
  dict: { value: "FILE", help: "The word list, whatever its name" },
  theme: { value: "NAME", help: "A built-in list, such as animals, countries or foods" },
  ...READ_FLAGS,
} satisfies Flags;

export const FILTER_FLAGS = {
  "min-length": { value: "N", help: "Only words of at least N letters" },
  "max-length": { value: "N", help: "Only words of at most N letters" },
  limit: { value: "N", help: "At most N results" },
} satisfies Flags;

/** The flags that say how a list's file is read. */
export const FORM_FLAGS = [
  "encoding",
  "header",
  "column",
  "clue-column",
  "group-by",
  "sheet",
] as const;

export const LINK_FLAG: Flag = {
  value: "N",
  help: "A word starts with the last N letters of the one before",
};

export const DEFINE_FLAGS = {
  define: { help: "Give English words their meanings, where the list has none" },
} satisfies Flags;

export const TILE_FLAGS = {
  game: { value: "standard|wwf", help: "Scrabble, or Words With Friends" },
  tiles: {
    value: "FILE",
    help: 'Other tiles: one a line, with its value and count, like "q 10 1"',
  },
} satisfies Flags;

export const THINKING_FLAGS = {
  effort: { value: "N", help: "Look ahead N times as long; 0.5 is half" },
  threads: { value: "N", help: "Look ahead on N threads (every core)" },
} satisfies Flags;

export const STUDY_FLAGS = {
  has: { value: "LETTERS", help: "Only words with all of these, repeats counted" },
  lacks: { value: "LETTERS", help: "Only words with none of these" },
  only: { value: "LETTERS", help: "Only words made of just these" },
  sort: { value: "alpha|length|score|probability", help: "The order, which comes before --limit" },
  hooks: { help: "Show the letters that extend each word at either end" },
} satisfies Flags;

export const RANK_FLAGS = {
  ranks: { value: "A-B", help: "Only these rows, after --sort, such as 101-200" },
} satisfies Flags;

export const NAME_FLAGS = {
  names: { help: "Allow entries with capitals, such as names" },
} satisfies Flags;

export type CommonFlag = FlagOf<typeof COMMON_FLAGS>;
export type ReadFlag = FlagOf<typeof READ_FLAGS>;
export type ListFlag = FlagOf<typeof LIST_FLAGS>;
export type FilterFlag = FlagOf<typeof FILTER_FLAGS>;
export type DefineFlag = FlagOf<typeof DEFINE_FLAGS>;
export type TileFlag = FlagOf<typeof TILE_FLAGS>;
export type ThinkingFlag = FlagOf<typeof THINKING_FLAGS>;
export type StudyFlag = FlagOf<typeof STUDY_FLAGS>;

/** A command, as far as a shell needs to know it. */
export interface NamedCommand {
  name: string;
  /** What it does, in a line. */
  job: string;
  command: { usage: string; flags: Flags };
}

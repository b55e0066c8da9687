/** What the app keeps. Every later release must open these, so a new field is always optional. */
import * as v from "valibot";

export const RECORD_VERSION = 1;

const Texts = v.array(v.string());
const Value = v.union([
  v.string(),
  v.number(),
  v.boolean(),
  Texts,
  v.object({ width: v.number(), height: v.number() }),
]);
/** The controls that a person has set, by the names of the library's options. */
const Values = v.record(v.string(), v.optional(Value));
const Table = v.array(v.object({
  title: v.string(),
  words: v.array(v.object({ word: v.string(), clue: v.string() })),
}));

/** A list, a font or a picture, byte for byte as it was opened. */
const OpenedFile = v.object({ name: v.string(), content: v.blob(), affix: v.optional(v.blob()) });

const Draft = v.object({
  source: v.picklist(["text", "files", "themes"]),
  text: v.string(),
  /** The keys of lists. */
  files: Texts,
  themes: Texts,
  /** Stands in for the source, once a cell of what was read has been changed. */
  corrected: v.optional(Table),
  /** Absent until a person chooses, and until then the list decides. */
  kinds: v.optional(Texts),
  /** Whether every kind that the list allows is made, in place of `kinds`. */
  isPacket: v.optional(v.boolean()),
  kindOptions: v.record(v.string(), Values),
  options: Values,
  seed: v.string(),
});

const Setup = v.object({
  /** A name for each seat. */
  names: Texts,
  /** Which of `names` the computer plays. If absent, it is the one that is `computer`. */
  computerSeats: v.optional(v.array(v.number())),
  /** The points that each of `names` starts with. */
  headStarts: v.optional(v.array(v.number())),
  /** `options.list` is a list's key, a theme's name, or absent for the built-in list. */
  options: Values,
});

const Turn = v.object({
  seat: v.number(),
  word: v.optional(v.string()),
  fault: v.optional(v.string()),
  isPass: v.optional(v.boolean()),
  isAllowed: v.optional(v.boolean()),
});

const Squares = v.array(v.array(v.pipe(v.string(), v.nonEmpty())));
const ByLetters = v.record(v.string(), v.string());
/** A `GridSketch`, with its `SketchWords`. Those of words that have left the grid stay, for their return. */
const Grid = v.pipe(
  v.object({
    kept: Squares,
    squares: Squares,
    clues: ByLetters,
    spellings: ByLetters,
    options: Values,
  }),
  v.check(({ kept, squares }) =>
    kept[0]?.length > 0 && kept.length === squares.length &&
    [...kept, ...squares].every(({ length }) => length === kept[0].length)
  ),
);

export const FILE_KINDS = ["list", "font", "picture"] as const;
export type FileKind = typeof FILE_KINDS[number];

export const SCHEMAS = {
  list: OpenedFile,
  font: OpenedFile,
  picture: OpenedFile,
  draft: Draft,
  grid: Grid,
  game: v.object({
    setup: Setup,
    seed: v.string(),
    turns: v.array(Turn),
    isOver: v.boolean(),
  }),
  setup: Setup,
  search: v.object({ query: v.string(), options: Values }),
  /** The list that Board uses, and how it sets up a game. */
  board: v.object({ options: Values }),
  /** A `BoardSketch`, which may be one that no game can reach. */
  position: v.object({ cgp: v.string() }),
  /** The record has the settings and the turns. `scores` and `isOver` only name it in a list. */
  practice: v.object({
    gcg: v.string(),
    list: Values,
    scores: v.tuple([v.number(), v.number()]),
    isOver: v.boolean(),
  }),
  /** A game as it was opened, with the list and the rules that it is read by. */
  review: v.object({ title: v.string(), text: v.string(), options: Values }),
  /** The kind of question that Study asks, and the choices for each kind. */
  study: v.object({ ask: v.picklist(["anagram", "clue"]), anagram: Values, clue: Values }),
  /** Some lines of a cards file of version 1, without its header. */
  cards: v.object({ lines: v.string() }),
};

export type RecordKind = keyof typeof SCHEMAS;
export type ValueOf<Kind extends RecordKind> = v.InferOutput<typeof SCHEMAS[Kind]>;
export type Value = v.InferOutput<typeof Value>;
export type Values = v.InferOutput<typeof Values>;
export type Table = v.InferOutput<typeof Table>;
export type Draft = ValueOf<"draft">;
export type SavedGrid = ValueOf<"grid">;
export type SavedGame = ValueOf<"game">;
export type Setup = ValueOf<"setup">;

export const Saved = v.object({
  /** Its kind, a slash, and a name of its own. */
  key: v.string(),
  version: v.number(),
  savedAt: v.number(),
  value: v.unknown(),
});
export type Saved<T = unknown> = Omit<v.InferOutput<typeof Saved>, "value"> & { value: T };
export type SavedFile = Saved<ValueOf<"list">>;

export const kindOf = (key: string): string => key.split("/")[0];

/** Whether this release can open a record. One that it cannot is left as it is. */
export function isSound<Kind extends RecordKind>(
  record: unknown,
  kind: Kind,
): record is Saved<ValueOf<Kind>> {
  return v.is(Saved, record) && record.version === RECORD_VERSION && kindOf(record.key) === kind &&
    Object.hasOwn(SCHEMAS, kind) && v.is(SCHEMAS[kind], record.value);
}

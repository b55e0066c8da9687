import type { Recipe } from "./make/recipe.ts";
import type { Setting } from "./make/settings.ts";
import type { RenderOptions, SheetOptions } from "./render/options.ts";
import type { Playable } from "./render/page/playable.ts";
import type { Sheet } from "./render/sheet.ts";

/** What a front end needs, to offer a kind of puzzle. */
export interface KindDescription {
  /** Its name, for people. */
  readonly label: string;
  /** What its solver does, in a sentence. */
  readonly about: string;
  /** Its own options, by their names. */
  readonly settings: Readonly<Record<string, Setting>>;
  /** The most words in one puzzle. */
  readonly mostWords: number;
}

/** All that a kind of puzzle must supply. Front ends and back ends know no more of it. */
export interface Kind<Puzzle, Options> extends KindDescription {
  /** @throws {WordlinkError} If no puzzle could be made with these options. */
  recipe(options: Options): Recipe<Puzzle>;
  fromJSON(json: unknown): Puzzle;
  text(puzzle: Puzzle, options: SheetOptions): string;
  sheet(puzzle: Puzzle, options: SheetOptions): Sheet;
  /** Absent if it is only for paper. */
  playable?(puzzle: Puzzle, options: RenderOptions): Playable;
  /** Writers of the formats that only this kind has, by their files' endings. */
  readonly formats: Readonly<Record<string, Writer<Puzzle>["write"]>>;
}

interface Writer<Puzzle> {
  write(puzzle: Puzzle, options: RenderOptions): string | Uint8Array;
}

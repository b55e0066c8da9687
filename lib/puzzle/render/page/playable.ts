import type { LanguageCode } from "../../../text/languages.ts";
import type { Writing } from "../sheet.ts";

/** What a kind of puzzle adds to a page, once however many puzzles there are. */
export interface PageKind {
  /** The class of its sections, and the name that its script gives to `playEach`. */
  name: string;
  style: string;
  /** Its `browser/main.js`, as `deno task scripts` bundles it into `script.min.js`. */
  script: string;
  /** What its script says, in one language. */
  messages(lang?: LanguageCode): object;
}

/** What a grid's markup must know of the section around it. */
export interface GridSetting {
  /** The element that explains how to play. */
  helpId: string;
  /** The language of the puzzle's words. */
  words: Writing;
  /** The language of the labels. */
  labels: Writing;
}

/** What it takes to play a puzzle of any kind, besides its `Sheet`. */
export interface Playable {
  kind: PageKind;
  /** Markup that fills a box of `--columns` by `--rows` squares, each `--cell` wide. */
  grid(setting: GridSetting): string;
  /** For its script, as `frame.data`. */
  data: unknown;
  /** How the puzzle is set, if there are several ways. Each has progress of its own. */
  variant?: string;
  /** More classes for its section. */
  classes: string[];
  /** The label of each button that comes before Start over and Print, by its action. */
  buttons: Record<string, string>;
  /** The status before play. */
  status: string;
  /** Markup for controls that must stay in view with the status. */
  besideStatus?: string;
  /** Markup for a row of controls between the status and the lists. */
  belowStatus?: string;
  help: string;
  /** What a screen reader calls a list that has no heading. */
  listName?: string;
}

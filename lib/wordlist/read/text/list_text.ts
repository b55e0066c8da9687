import { Entries } from "../../entries.ts";
import { Ledger, type Role } from "../../ledger.ts";
import type { Form, ReadOptions } from "../../word_list.ts";
import { firstLines, linesOf, sampleLines, type Shortcut, type TextLine } from "../lines.ts";
import { markdownLines } from "./markdown.ts";

/** A decoded file, and what is known of it before its form is. */
export class ListText {
  readonly utf8: Uint8Array;
  readonly options: ReadOptions;
  readonly isMarkdown: boolean;
  /** The lines by which the form is judged. All of them may hold entries. */
  readonly sample: TextLine[];

  constructor(utf8: Uint8Array, options: ReadOptions) {
    this.utf8 = utf8;
    this.options = options;
    this.isMarkdown = /\.(md|markdown)(\.gz)?$/i.test(options.name ?? "") &&
      options.column !== "line";
    this.sample = this.isMarkdown ? firstLines(this.lines(), 400) : sampleLines(utf8);
  }

  get isSpreadsheet(): boolean {
    return /\.[ct]sv(\.gz)?$/i.test(this.options.name ?? "");
  }

  /** Every line that is not blank. Those of the `opening` get the given role. */
  *lines(opening: readonly TextLine[] = [], role: Role = "title"): Generator<TextLine> {
    const last = opening.at(-1)?.number ?? 0;
    for (const line of this.isMarkdown ? markdownLines(linesOf(this.utf8)) : linesOf(this.utf8)) {
      if (line.number <= last) line.role ??= role;
      yield line;
    }
  }

  /** As `lines`, without those that a shortcut takes. Markdown takes no shortcut. */
  linesBeside(shortcut?: Shortcut): Iterable<TextLine> {
    return this.isMarkdown ? this.lines() : linesOf(this.utf8, 0, shortcut);
  }

  /** An empty ledger, for a form that copies its words out of the lines. */
  newLedger(): Ledger {
    return new Ledger(Entries.withRoomFor(this.utf8.length));
  }
}

/** A form that a text was found to have. */
export interface Reading {
  form: Form;
  read(): Ledger | Promise<Ledger>;
  /** Whether all the text is valid UTF-8, from a form that learns that as it goes. */
  isClean?(): boolean;
}

/** Recognises one form. It only looks at the sample, and never throws. */
export type Recogniser = (text: ListText) => Reading | undefined;

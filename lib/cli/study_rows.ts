import type { AlphagramRow } from "../scrabble/alphagrams.ts";
import type { StudyRow } from "../scrabble/study.ts";
import { displayWidth, oneLine, padToWidth, withCommas } from "../text/display.ts";
import type { Meanings } from "./lists/meanings.ts";

/** Lines like those of a printed study list, with the front hooks before a word and the back ones after. */
export function* studyLines<T extends StudyRow>(
  rows: Iterable<T>,
  measured: readonly T[],
  meanings?: Meanings,
  remark: (row: T) => string = () => "",
): Generator<string> {
  const columns: { isRight?: boolean; of(row: T): string | undefined }[] = [
    { isRight: true, of: ({ rank }) => rank?.toString() },
    { isRight: true, of: ({ hooks }) => hooks?.front.join("") },
    { of: ({ word }) => word },
    { of: ({ hooks }) => hooks?.back.join("") },
    { isRight: true, of: ({ score }) => score?.toString() },
    { isRight: true, of: ({ draws }) => draws === undefined ? undefined : withCommas(draws) },
    { of: remark },
  ];
  const shown = columns.filter(({ of }) => of(measured[0]) !== undefined).map((column) => ({
    ...column,
    width: measured.reduce((most, row) => Math.max(most, displayWidth(column.of(row)!)), 0),
  })).filter(({ of, width }) => of !== remark || width > 0 || !meanings);
  for (const row of rows) {
    let line = "";
    for (const { of, width, isRight } of shown) {
      const text = of(row)!;
      const padding = " ".repeat(Math.max(0, width - displayWidth(text)));
      line += isRight ? `${padding}${text}  ` : `${text}${padding}  `;
    }
    const meaning = meanings?.get(row.word);
    yield meaning ? line + oneLine(meaning) : line.trimEnd();
  }
}

/** A line for each alphagram and its words. With hooks or meanings, each word has its own. */
export function* alphagramLines(
  groups: readonly (AlphagramRow & { words: StudyRow[] })[],
  meanings?: Meanings,
): Generator<string> {
  const rows = groups.map((group) => ({ ...group, word: group.letters }));
  const heads = [...studyLines(rows, rows)];
  const width = heads.reduce((most, head) => Math.max(most, displayWidth(head)), 0);
  const all = groups.flatMap(({ words }) => words);
  const lines = meanings || all[0].hooks ? studyLines(all, all, meanings) : undefined;
  for (const [i, { words }] of groups.entries()) {
    const shown = lines
      ? words.map(() => lines.next().value)
      : [words.map(({ word }) => word).join(" ")];
    for (const [j, line] of shown.entries()) {
      yield `${padToWidth(j === 0 ? heads[i] : "", width)}  ${line}`;
    }
  }
}

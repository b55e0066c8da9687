import type { StudyRow } from "../scrabble/study.ts";
import { displayWidth, withCommas } from "../text/display.ts";

/** Lines like those of a printed study list, with the front hooks before a word and the back ones after. */
export function* studyLines<T extends StudyRow>(
  rows: Iterable<T>,
  measured: readonly T[],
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
  }));
  for (const row of rows) {
    let line = "";
    for (const { of, width, isRight } of shown) {
      const text = of(row)!;
      const padding = " ".repeat(Math.max(0, width - displayWidth(text)));
      line += isRight ? `${padding}${text}  ` : `${text}${padding}  `;
    }
    yield line.trimEnd();
  }
}

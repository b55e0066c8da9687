import { mapped } from "../../../base/collections.ts";
import type { Layout } from "../../layout.ts";
import { NEARLY_ALL, share, type TextLine } from "../lines.ts";
import type { Row } from "../table/row.ts";
import { layTable, noteTable } from "../table/table.ts";
import type { Recogniser } from "./text.ts";

const GAP = / {2,}/;

/** Cells between commas or bars may be padded too. */
function hasBareGap({ text }: TextLine): boolean {
  return GAP.test(text) && !/[,;|\t]/.test(text.split(GAP, 1)[0]) && !/[|\t]| [,;]/.test(text);
}

function rowOf({ text, number: line, role }: TextLine): Row {
  return { cells: role ? [text] : text.split(GAP), line, role };
}

/** Columns that are lined up with spaces, as on a typed sheet. */
export const alignedColumns: Recogniser = (text) => {
  const { sample, options } = text;
  const body = sample.slice(Number(!GAP.test(sample[0].text)));
  const isAligned = body.length > 1 && share(body, hasBareGap) >= NEARLY_ALL;
  if (!isAligned) return undefined;
  return {
    form: "table",
    lay(): Layout {
      const layout = text.newLayout();
      const table = layTable(layout, mapped(text.lines(), rowOf), options, {});
      noteTable(layout, "columns between spaces", table, options);
      return layout;
    },
  };
};

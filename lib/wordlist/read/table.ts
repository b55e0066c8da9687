import { toText } from "../../base/bytes.ts";
import type { Row } from "./columns.ts";
import { NEARLY_ALL, share } from "./lines.ts";
import { fromRows, isSpreadsheet, preambleOf, type Reading, type Text, texts } from "./reading.ts";

const DELIMITERS: Record<string, string> = { ";": "semicolons", ",": "commas", "|": "bars" };

function findDelimiter(text: Text): string | undefined {
  const all = texts(text.sample);
  if (share(all, (line) => line.includes("\t")) >= 0.5) return "\t";
  const declared = /^"?sep=(.)"?$/i.exec(all[0])?.[1];
  if (declared) return declared;
  const body = all.slice(preambleOf(text, (line) => /[,;|]/.test(line)).length);
  const lines = body.join("\n").replace(/"[^"]*"|(?<=[,;|])"[^"]*$/g, '""').split("\n");
  const isLikely = isSpreadsheet(text.options) || text.options.column !== undefined;
  const evenness = (delimiter: string): number => {
    const widths = lines.map((line) => line.split(delimiter).length);
    const part = share(widths, (width) => width > 1);
    const allButLast = lines.slice(0, -1);
    const isWrapped = share(allButLast, (line) => line.includes(delimiter)) === 1 &&
      (widths[0] > 2 || lines[0].endsWith(delimiter));
    // No phrase has a comma with a letter right after it.
    const isTight = share(lines, (line) => /^[^\s\d]/.test(line.split(delimiter)[1] ?? "")) >= 0.5;
    if (part === 0 || (part < NEARLY_ALL && !isLikely && !isWrapped && !isTight)) return 0;
    const usual = widths.filter((width) => width > 1).sort((a, b) => a - b);
    return part + share(widths, (width) => width === usual[usual.length >> 1]);
  };
  const best = Object.keys(DELIMITERS).reduce((a, b) => evenness(b) > evenness(a) ? b : a);
  if (evenness(best) > 0) return best;
  if (text.hasInnerTab) return "\t";
  const quoted = share(lines, (line) => line === '""');
  const isColumnNamed = ![undefined, 1, "all"].includes(text.options.column);
  return quoted >= NEARLY_ALL || (isLikely && quoted > 0) || isColumnNamed ? "," : undefined;
}

/** Reads the file as delimited cells, if it is that. */
export async function table(text: Text): Promise<Reading | undefined> {
  const delimiter = findDelimiter(text);
  if (!delimiter) return undefined;
  const [first] = text.sample;
  const isDeclared = /^"?sep=."?$/i.test(first.text);
  const isDelimited = (line: string) => line.includes(delimiter) || line.startsWith('"');
  const isMostlyDelimited = share(texts(text.sample), isDelimited) >= 0.5;
  const preamble = isDeclared || !isMostlyDelimited ? [] : preambleOf(text, isDelimited);
  const { parseCsv } = await import("./csv.ts");
  const last = isDeclared ? first.number : preamble.at(-1)?.number ?? 0;
  // "Pets: cat, dog" carries its title on the same line.
  const label = text.sample.length === 1 ? /^([^:,;]+): /.exec(first.text)?.[1] : undefined;
  const body = toText(text.utf8).replace(label ? `${label}:` : "", "");
  function* rows(): Generator<Row> {
    for (const row of parseCsv(body, delimiter!)) if (row.line > last) yield row;
  }
  const said = `cells between ${DELIMITERS[delimiter] ?? "tabs"}`;
  const reading = fromRows("table", text, preamble, said, rows());
  return { ...reading, title: reading.title ?? label };
}

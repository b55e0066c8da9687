import { toText } from "../../../base/bytes.ts";
import type { Ledger } from "../../ledger.ts";
import { decodeAs } from "../encoding.ts";
import { lineEnd, share, type TextLine } from "../lines.ts";
import { readAs } from "../names.ts";
import type { ListText, Recogniser } from "./list_text.ts";
import { linesBelow } from "./plain.ts";

/** The directives that name a flag for stems which are not words on their own. */
const BARRING = ["FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"];

/** The encoding that a spelling checker's files state: in an `.aff` file, or aspell's first line. */
export function statedEncoding(bytes: Uint8Array, affix?: Uint8Array): string | undefined {
  if (!affix) return /^personal_ws-\S+ \S+ \d+ (\S+)/.exec(toText(bytes.subarray(0, 80)))?.[1];
  return /^\ufeff?SET[ \t]+(?:microsoft-)?(\S+)/m.exec(toText(affix))?.[1];
}

/** Tells from a stem's flags whether the `.aff` file bars it. */
function barredTest(affix: string): (flags: string) => boolean {
  const valuesOf = (name: string) =>
    Array.from(affix.matchAll(new RegExp(`^${name}[ \\t]+(\\S+)`, "gm")), ([, value]) => value);
  const barred = new Set(BARRING.flatMap(valuesOf));
  const [kind] = valuesOf("FLAG");
  // The first AF line is their count, so alias n is at index n.
  const aliases = valuesOf("AF");
  const split = (flags: string): string[] =>
    kind === "num" ? flags.split(",") : flags.match(kind === "long" ? /[^]{2}/gu : /[^]/gu) ?? [];
  return (flags) =>
    barred.size > 0 && split(aliases[Number(flags)] ?? flags).some((flag) => barred.has(flag));
}

/** An aspell `.pws` or a Hunspell `.dic` file. */
export const spellingDictionary: Recogniser = (text) => {
  const { sample: [first, ...rest], options } = text;
  if (options.header === false) return undefined;
  if (/^personal_ws-\d/.test(first.text)) {
    return linesBelow(
      text,
      "spelling",
      [first],
      (ledger) => ledger.notices.push(readAs("an aspell word list", "header")),
    );
  }
  const isWhole = (line: TextLine) => /^\d+$/.test(line.text);
  const hasFlags = share(rest, (line) => /^\S+\/\S/.test(line.text)) > 0.2;
  const isCount = /^\d+(\s|$)/.test(first.text) && (isWhole(first) || hasFlags) &&
    !/^\d+\s/.test(rest[0]?.text ?? "");
  const isNamed = /\.dic(\.gz)?$/i.test(options.name ?? "");
  const countsTheRest = Number(first.text) === rest.length && !rest.some(isWhole);
  if (!isCount || !(hasFlags || isNamed || countsTheRest)) return undefined;
  return { form: "spelling", read: () => readStems(text, first) };
};

/** The numbers of the lines that start with a tab, which Hunspell takes for comments. */
function indentedLines(utf8: Uint8Array): Set<number> {
  const numbers = new Set<number>();
  for (let at = 0, line = 1; at < utf8.length; at = lineEnd(utf8, at), line++) {
    if (utf8[at] === 0x09) numbers.add(line);
  }
  return numbers;
}

async function readStems(text: ListText, count: TextLine): Promise<Ledger> {
  const { affix } = text.options;
  const isBarred = barredTest(
    affix ? await decodeAs(affix, statedEncoding(affix, affix) ?? "latin1") : "",
  );
  const comments = indentedLines(text.utf8);
  const ledger = text.newLedger();
  for (const { text: whole, number, role } of text.lines([count], "header")) {
    const [stem, flags = ""] = whole.split(/\t| [a-z]{2}:/)[0].split(/(?<!\\)\//);
    if (role || comments.has(number)) ledger.add("header", number);
    else if (flags && isBarred(flags.trim())) ledger.skip("barred", number);
    else ledger.addEntry(stem.replaceAll("\\/", "/").trim(), undefined, number);
  }
  ledger.notices.push(
    readAs("a Hunspell dictionary, which has stems only: inflections are absent", "column"),
  );
  return ledger;
}

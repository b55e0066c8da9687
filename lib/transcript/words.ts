import { refusal } from "../base/errors.ts";
import { escapeControls } from "../text/display.ts";

const PART =
  /"((?:[^"\\]|\\.)*)"|(?<![\p{L}\p{N}])'([^']*)'|\\([\s"'\\#])|((?<=[\p{L}\p{N}])'|[^\s"'\\]+|\\)/uy;

/**
 * Splits a command line at spaces, with quotes and nothing else of a shell. An apostrophe after a
 * letter is a letter, so `cat's` needs no quotes. An unquoted `#` starts a comment.
 */
export function splitWords(line: string): string[] {
  const words: string[] = [];
  let word: string | undefined;
  for (let at = 0; at < line.length;) {
    if (word === undefined && line[at] === "#") break;
    if (/\s/.test(line[at])) {
      if (word !== undefined) words.push(word);
      word = undefined;
      at++;
      continue;
    }
    PART.lastIndex = at;
    const match = PART.exec(line);
    if (!match) {
      throw refusal("bad-call", `A ${line[at]} is not closed. Close it, or write \\${line[at]}.`);
    }
    const [whole, double, single, escaped, bare] = match;
    word = (word ?? "") + (double === undefined ? single ?? escaped ?? bare : unescape(double));
    at += whole.length;
  }
  return word === undefined ? words : [...words, word];
}

function unescape(text: string): string {
  return text.replace(
    /\\(["\\]|u[\da-f]{4})/g,
    (_, code: string) => code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : code,
  );
}

/** The line that `splitWords` turns back into these words. */
export function joinWords(words: readonly string[]): string {
  return words.map((word) => {
    if (/^[^\s"'\\#]+$/.test(word) && escapeControls(word) === word) return word;
    const escaped = escapeControls(word.replace(/["\\]/g, "\\$&"));
    return `"${
      escaped.replace(/[\n\u2028\u2029]/g, (end) =>
        `\\u${end.charCodeAt(0).toString(16).padStart(4, "0")}`)
    }"`;
  }).join(" ");
}

/** Whether the first line of an input starts a transcript. */
export function startsTranscript(line: string): boolean {
  return line.startsWith("@ transcript") || line.startsWith("$ wordlink");
}

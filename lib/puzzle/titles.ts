import { oneLine } from "../text/display.ts";
import { capitalsIn, type LanguageCode } from "../text/languages.ts";
import { hasCapital, lettersOf } from "../text/letters.ts";

const MINOR_WORDS = /^(a|an|and|at|by|for|in|of|on|or|the|to|with)$/;

/** A file's name without its folder and its ending. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]|\.gz$/gis, "").replace(/(?<=.)\.[^.]*$/, "");
}

/** `birds_of-prey.txt` as a heading: `Birds of Prey`. A word that has a capital stays as it is. */
export function titleOfFile(path: string, lang?: LanguageCode): string {
  const stem = stemOf(path);
  const words = stem.normalize("NFC").split(/[\s_-]+/).filter(Boolean);
  const capitalised = words.map((word, i) => {
    const isMinor = i > 0 && i < words.length - 1 && (lang ?? "en") === "en" &&
      MINOR_WORDS.test(word);
    const [first, ...rest] = lettersOf(word);
    return isMinor || hasCapital(word) ? word : capitalsIn(first, lang) + rest.join("");
  });
  return oneLine(capitalised.join(" ") || stem);
}

/** A copy of a puzzle, of the same class, with some changes. */
export function altered<Kind extends object>(puzzle: Kind, changes: Partial<Kind>): Kind {
  return Object.assign(Object.create(Object.getPrototypeOf(puzzle)), puzzle, changes);
}

/** The same puzzle under another title. */
export function retitled<Kind extends { title: string }>(puzzle: Kind, title: string): Kind {
  return altered(puzzle, { title } as Partial<Kind>);
}

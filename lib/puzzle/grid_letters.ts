import { foldedLetters, type LanguageCode } from "../text/languages.ts";
import { hasLetterOrDigit, toCapitals } from "../text/letters.ts";

/** A text as it stands in a grid, a capital to a cell, without its spaces and punctuation. */
export function gridLetters(text: string, lang?: LanguageCode): string[] {
  if (/^[a-zA-Z]*$/.test(text)) return text.toUpperCase().split("");
  return foldedLetters(text, lang).filter(hasLetterOrDigit).map(toCapitals);
}

/** The everyday letters of the scripts that have an alphabet. */
const ALPHABETS = [
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
  "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
  "אבגדהוזחטיכלמנסעפצקרשת",
  "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
  "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
  "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
  "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
  "0123456789",
].map((alphabet) => [...alphabet]);

/**
 * The letters to fill a grid from, each as often as it should be drawn. Up to half are the list's
 * own, so that its special letters do not give the answers away; the rest are its alphabet.
 */
export function fillerPool(words: readonly (readonly string[])[]): string[] {
  const uses = new Map<string, number>();
  let total = 0;
  for (const letter of words.flat()) {
    uses.set(letter, (uses.get(letter) ?? 0) + 1);
    total++;
  }
  const shareOf = (alphabet: string[]) =>
    alphabet.reduce((sum, letter) => sum + (uses.get(letter) ?? 0), 0) / total;
  const pool = ALPHABETS.filter((alphabet) => shareOf(alphabet) >= 0.2).flat();
  const isAccented = (letter: string) => letter >= "À" && letter <= "ɏ";
  if (pool.length === 0 && [...uses.keys()].some(isAccented)) pool.push(...ALPHABETS[0]);
  // A script with no alphabet here needs other letters too, or short words would turn up twice.
  if (pool.length === 0 && uses.size < 40) pool.push(...neighboursOf([...uses.keys()]));
  // A short list weighs less, or its few letters would swamp the grid.
  const weight = Math.min(total, Math.max(pool.length, uses.size) * 2);
  pool.push(...pool);
  for (const [letter, count] of uses) {
    for (let n = Math.max(2, Math.round(weight * count / total)); n > 0; n--) pool.push(letter);
  }
  return pool;
}

/** Letters that lie next to these in Unicode, and so belong to the same script. */
function neighboursOf(letters: string[]): string[] {
  const near = letters.flatMap((letter) =>
    [-3, -2, -1, 1, 2, 3].map((step) => String.fromCodePoint(letter.codePointAt(0)! + step))
  );
  return [...new Set(near.filter((letter) => /^[\p{Lu}\p{Lo}]$/u.test(letter)))];
}

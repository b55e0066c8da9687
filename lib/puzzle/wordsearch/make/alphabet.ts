import { FIRST_LETTER, type Word } from "./draft_grid.ts";

/** Numbers the letters of a grid, in the order in which they are met. */
export class Alphabet {
  /** The letter for each number. */
  readonly letters: string[] = new Array(FIRST_LETTER).fill("");
  /** Most letters are ASCII, and an array finds those several times as fast as a map. */
  readonly #asciiNumbers = new Array<number>(0x80).fill(0);
  readonly #otherNumbers = new Map<string, number>();

  encode(letters: readonly string[]): number[] {
    const coded: number[] = [];
    for (const letter of letters) coded.push(this.#numberOf(letter));
    return coded;
  }

  #numberOf(letter: string): number {
    const code = letter.charCodeAt(0);
    if (code < 0x80 && letter.length === 1) {
      return this.#asciiNumbers[code] ||= this.letters.push(letter) - 1;
    }
    if (!this.#otherNumbers.has(letter)) {
      this.#otherNumbers.set(letter, this.letters.push(letter) - 1);
    }
    return this.#otherNumbers.get(letter)!;
  }
}

/** The everyday letters of the scripts that have an alphabet. */
const ALPHABETS = [
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
  "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
  "אבגדהוזחטיכלמנסעפצקרשת",
  "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
  "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ",
  "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ",
  "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
  "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
].map((alphabet) => [...alphabet]);

/** Some everyday signs of the scripts that have thousands, where most are never seen. */
const SYLLABARIES: [script: RegExp, signs: string][] = [
  [
    /[\uac00-\ud7a3]/,
    "가간강거고공과구그기나남내노누눈다단달대도동두드라람래로루리마만말머모무문물미바반방배보부비" +
    "사산상서선성소수스시신아안양어여연영오요우원유은음이인일자장전정제조주중지진차천초치카코타토파포하학한해호화",
  ],
  [
    /[\u4e00-\u9fff]/,
    "一二三四五六七八九十人大小中上下左右山川水火木金土日月年天空雨石田花草竹米牛羊犬手足口目耳心力子女男王文字本名生白青早出入立休",
  ],
];

const isDigit = (letter: string): boolean => letter >= "0" && letter <= "9";

/**
 * The letters to fill a grid from, each as often as it should be drawn. Up to half are the list's
 * own, so that its special letters do not give the answers away; the rest are its alphabet.
 */
export function fillerPool(words: readonly Word[], letterOf: readonly string[]): string[] {
  const isDigitAt = letterOf.map(isDigit);
  const hasDigits = isDigitAt.includes(true) &&
    words.filter((word) => word.some((number) => isDigitAt[number])).length * 2 > words.length;
  const counts = letterOf.map(() => 0);
  for (const word of words) for (const number of word) counts[number]++;
  const uses = new Map<string, number>();
  let total = 0;
  counts.forEach((count, number) => {
    if (count === 0 || (!hasDigits && isDigitAt[number])) return;
    uses.set(letterOf[number], count);
    total += count;
  });
  const letters = [...uses.keys()];
  const isCommon = (isOfScript: (letter: string) => boolean): boolean =>
    letters.reduce((sum, letter) => isOfScript(letter) ? sum + uses.get(letter)! : sum, 0) /
        total >= 0.2;
  // Most lists are plain English, and need no other script tried.
  const isPlain = letters.every((letter) => letter < "\x80");
  const pool = ([] as string[]).concat(
    ...(isPlain ? ALPHABETS.slice(0, 1) : ALPHABETS).filter((alphabet) =>
      isCommon((letter) => alphabet.includes(letter))
    ),
  );
  if (hasDigits) pool.push(..."0123456789");
  for (const [script, signs] of isPlain ? [] : SYLLABARIES) {
    if (isCommon((letter) => script.test(letter))) pool.push(...signs);
  }
  const isAccented = (letter: string) => letter >= "À" && letter <= "ɏ";
  if (pool.length === 0 && letters.some(isAccented)) pool.push(...ALPHABETS[0]);
  // A script with no alphabet here needs other letters too, or short words would turn up twice.
  if (pool.length === 0 && uses.size < 40) pool.push(...othersLike(letters));
  // A short list weighs less, or its few letters would swamp the grid.
  const weight = Math.min(total, Math.max(pool.length, uses.size) * 2);
  const doubled = pool.concat(pool);
  uses.forEach((count, letter) => {
    for (let n = Math.max(2, Math.round(weight * count / total)); n > 0; n--) doubled.push(letter);
  });
  return doubled;
}

/** In scripts that add a vowel's mark to a consonant, new syllables of the list's own parts. */
function othersLike(letters: string[]): string[] {
  const parts = letters.map((letter) => /^(\p{L})(\p{M})$/u.exec(letter)).filter((match) =>
    match !== null
  );
  const syllables = parts.flatMap((
    [, consonant],
  ) => [consonant, ...parts.map(([, , vowel]) => consonant + vowel)]);
  const fresh = [...new Set(syllables)].filter((syllable) => !letters.includes(syllable));
  return fresh.length >= 8 ? fresh : [...fresh, ...neighboursOf(letters)];
}

/** Letters that lie next to these in Unicode, and so belong to the same script. */
function neighboursOf(letters: string[]): string[] {
  const near = letters.flatMap((letter) =>
    [-3, -2, -1, 1, 2, 3].map((step) => String.fromCodePoint(letter.codePointAt(0)! + step))
  );
  return [...new Set(near.filter((letter) => /^[\p{Lu}\p{Lo}]$/u.test(letter)))];
}

import { memoize, memoizeWeakly } from "../../base/caching.ts";
import { leastBy } from "../../base/collections.ts";
import { Random } from "../../base/random.ts";
import { quote } from "../../text/display.ts";
import { fold, type LanguageCode } from "../../text/languages.ts";
import { lettersOf } from "../../text/letters.ts";
import { unwelcomeInGrid } from "../../text/offensive.ts";
import { type ExerciseItem, firstFault, isSameSet, type Rule, type Surroundings } from "./rule.ts";
import { type Rivals, Spelling } from "./spelling.ts";

/** The best of so many shuffles is taken. */
const SHUFFLES = 12;
/** All the orders of seven letters. */
const MOST_ORDERS = 5040;
const NO_MORE: readonly string[] = Object.freeze([]);

/** Without accents or spaces, as a rude word is still read. */
const bare = (text: string): string => fold(text, "en").replace(/[ '-]/g, "");

const unwelcome = memoizeWeakly((avoid: readonly string[]) =>
  memoize((lang?: LanguageCode) => {
    const words = new Set([...unwelcomeInGrid(lang), ...avoid].map(bare));
    return { words, lengths: [...new Set(Array.from(words, ({ length }) => length))] };
  })
);

/** The places from which a prompt takes its letters. */
type Order = number[];

/** Tells whether an order of a word's letters is neither a listed word nor holds a rude one. */
function judgeOf(word: Spelling, { rivals, avoid, lang }: Surroundings): (order: Order) => boolean {
  const listed = new Set(
    [word.key, ...rivals().anagramsOf(word)].map((key) => Array.from(key).join("")),
  );
  const { words, lengths } = unwelcome(avoid?.length ? avoid : NO_MORE)(lang);
  const letters = word.letters.map(bare);
  return (order) => {
    if (listed.has(order.map((place) => word.key[place]).join(""))) return false;
    const text = order.map((place) => letters[place]).join("");
    return !lengths.some((length) => {
      for (let end = length; end <= text.length && length > 0; end++) {
        if (words.has(text.slice(end - length, end))) return true;
      }
    });
  };
}

/** Each word of a phrase keeps its own letters. */
function shuffled({ partLengths }: Spelling, random: Random): Order {
  let place = 0;
  return partLengths.flatMap((length) => random.shuffle(Array.from({ length }, () => place++)));
}

/** Every order that reads differently, if the word is short. */
function* ordersOf(key: readonly string[], left: Order = [...key.keys()]): Generator<Order> {
  if (left.length === 0) yield [];
  for (const place of new Map(left.map((place) => [key[place], place])).values()) {
    for (const rest of ordersOf(key, left.filter((other) => other !== place))) {
      yield [place, ...rest];
    }
  }
}

/** An order that will do, if there is one. It depends on no seed, so all copies have the same words. */
function anyOrder(word: Spelling, isFair: (order: Order) => boolean): Order | undefined {
  const random = new Random(word.word);
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const order = shuffled(word, random);
    if (isFair(order)) return order;
  }
  let tries = 0;
  for (const order of ordersOf(word.key)) {
    if (isFair(order)) return order;
    if (++tries === MOST_ORDERS) break;
  }
}

function promptOf(word: Spelling, random: Random, around: Surroundings): string {
  const { key, letters } = word;
  const isFair = judgeOf(word, around);
  // A letter in its place, or two that stay together, give the word away.
  const likeness = (order: Order): number =>
    order.filter((from, to) => key[from] === key[to] || from === order[to - 1] + 1).length;
  const order = Array.from({ length: SHUFFLES }, () => shuffled(word, random))
    .sort((a, b) => likeness(a) - likeness(b)).find(isFair) ?? anyOrder(word, isFair)!;
  return order.map((place) => letters[place]).join("");
}

/** The first letter at the easier levels, and any more that it takes to rule out the anagrams. */
function hintOf(word: Spelling, { rivals, level }: Surroundings): string | undefined {
  const shown = level === "easy" || level === "medium" ? [0] : [];
  const agreeing = (places: number[]): number =>
    rivals().anagramsOf(word).filter((other) => places.every((i) => other[i] === word.key[i]))
      .length;
  while (agreeing(shown) > 0) {
    shown.push(leastBy([...word.key.keys()], (place) => agreeing([...shown, place]))[0]);
  }
  return shown.length > 0 ? word.showing((place) => shown.includes(place)) : undefined;
}

function itemFault({ word, prompt, hint }: ExerciseItem, rivals: Rivals): string | undefined {
  const spelling = new Spelling({ word });
  const twins = rivals.anagramsOf(spelling);
  const given = fold(prompt);
  if (!isSameSet([...bare(prompt)], [...bare(spelling.letters.join(""))])) {
    return `${quote(prompt)} does not have the letters of ${quote(word)}.`;
  }
  if ([spelling.key, ...twins].some((key) => Array.from(key).join("") === given)) {
    return `${quote(prompt)} is a listed word.`;
  }
  if (twins.length > 0 && !hint) return `${quote(word)} needs a "hint", to tell it from another.`;
}

export const SCRAMBLE: Rule = {
  label: "Word scramble",
  about: "Put the letters of each word in order.",
  levels: ["first letters and a word bank", "first letters", "no help"],
  fewestWords: 1,
  tooFew: () => "No word can be scrambled. Add words that have three different letters or more.",
  usable: (words, around) => words.filter((word) => anyOrder(word, judgeOf(word, around))),
  leftOutSince: "every order of the letters is a listed word or a rude one. Use a longer word.",
  linesOf: (words, random, around) => ({
    items: random.shuffle([...words]).map((word) => {
      const hint = hintOf(word, around);
      return { word: word.word, prompt: promptOf(word, random, around), ...(hint && { hint }) };
    }),
  }),
  faultOf: firstFault(itemFault),
  takesBank: true,
  rowsOf: ({ items }) => ({
    form: "boxes",
    items: items.map(({ word, prompt, hint }) => {
      const spelling = new Spelling({ word });
      const letters = lettersOf(prompt);
      const parts = spelling.partLengths.map((length) => letters.splice(0, length).join(""));
      return {
        prompt: parts.filter(Boolean).join(" ") + letters.join(""),
        response: hint ?? spelling.showing(() => false),
      };
    }),
  }),
};

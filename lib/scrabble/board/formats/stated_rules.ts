// Chooses the rules for a text: the caller's options first, then what the text says.

import { once } from "../../../base/caching.ts";
import { newNotice } from "../../../base/notices.ts";
import { mention, worded, type Wording } from "../../../base/wording.ts";
import { quote } from "../../../text/display.ts";
import { LANGUAGE_CODES, type LanguageCode, languageOf } from "../../../text/languages.ts";
import { gameBag, type GameName } from "../../games.ts";
import {
  type BoardReadOptions,
  type BoardRules,
  boardRules,
  type BoardRulesOptions,
  FULL_RACK,
  standardRules,
  type StatedRules,
} from "../rules.ts";

export const MOST_BONUS = 10_000;

/** Something that a text may say of its rules. */
interface Rule {
  noun: string;
  /** What a value asks for, or undefined if we have no such rules. */
  read(value: string): BoardRulesOptions | undefined;
  /** The options that would say otherwise. The first is the way to give one's own. */
  options: (keyof BoardRulesOptions)[];
  /** The part of the rules that it decides. */
  part(rules: BoardRules): unknown;
}

const BOARDS = new Map<string, GameName>([
  ...["crosswordgame", "standard", "standard15", "scrabble"].map((name) =>
    [name, "standard"] as const
  ),
  ...["wwf", "wordswithfriends"].map((name) => [name, "wwf"] as const),
]);

/** How the names of tournament lists start, other than the English ones. */
const LEXICONS: Partial<Record<LanguageCode, RegExp>> = {
  de: /^(RD\d|deutsch)/i,
  fr: /^(FRA|ODS)\d/i,
  pl: /^OSPS/i,
  es: /^(FILE|FISE)\d*\b/i,
};

const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
const numberIn = (text: string): number | undefined =>
  /^\d+$/.test(text) && Number(text) <= MOST_BONUS ? Number(text) : undefined;

function tilesNamed(name: string): BoardRulesOptions | undefined {
  if (BOARDS.get(plain(name)) === "wwf") return { bag: gameBag({ game: "wwf" }) };
  const lang = LANGUAGE_CODES.find((code) =>
    [code, plain(languageOf(code).name)].includes(plain(name)) && languageOf(code).tiles
  );
  // English is the default, and naming it would also fold the accents of the list.
  return lang && (lang === "en" ? {} : { lang });
}

const RULES: Record<"ld" | "bdn" | "bb" | "etl", Rule> = {
  ld: { noun: "tiles", read: tilesNamed, options: ["bag", "lang"], part: ({ bag }) => bag },
  bdn: {
    noun: "board",
    read: (name) => BOARDS.has(plain(name)) ? { game: BOARDS.get(plain(name)) } : undefined,
    options: ["layout", "game"],
    part: ({ layout }) => layout,
  },
  bb: {
    noun: "bonus",
    read: (text) => numberIn(text) === undefined ? undefined : { bonus: numberIn(text) },
    options: ["bonus", "game"],
    part: ({ bonus }) => bonus,
  },
  etl: {
    noun: "exchange limit",
    read: (text) => numberIn(text) === undefined ? undefined : { exchangeMinimum: numberIn(text) },
    options: ["exchangeMinimum"],
    part: ({ exchangeMinimum = FULL_RACK }) => exchangeMinimum,
  },
};

/** The same rules are the same object, since solvers prepare once for each. */
const recentRules = once(() => new Map<string, BoardRules>());
const MOST_RECENT = 32;

function sharedRules(options: BoardRulesOptions, stated?: StatedRules): BoardRules {
  const { game, lang, bag, layout, bonus, exchangeMinimum } = options;
  const key = JSON.stringify({ game, lang, bag, layout, bonus, exchangeMinimum, stated });
  if (key === "{}") return standardRules();
  const recent = recentRules();
  if (!recent.has(key)) {
    if (recent.size >= MOST_RECENT) recent.clear();
    recent.set(key, Object.freeze({ ...boardRules(options), ...stated && { stated } }));
  }
  return recent.get(key)!;
}

/** The rules of the options alone. */
export const givenRules = (options: BoardReadOptions): BoardRules =>
  options.rules ?? sharedRules(options);

const mentionOf = (option: string) => mention(option === "bag" ? "tiles" : option);

/** The rules for a text. What it says and does not get has a notice. */
export function chooseRules(said: StatedRules, options: BoardReadOptions): BoardRules {
  const given = givenRules(options);
  if (options.rules) return given;
  const ignore = (wording: Wording, ...names: string[]): void =>
    options.onNotice?.(newNotice("ignored-rule", wording, ...names));
  if (said.var && !/^classic$/i.test(said.var)) {
    ignore([`The variant ${quote(said.var)} is not built in, so the usual rules apply.`]);
  }
  const texts = { ...said, ld: said.ld || tilesOfLexicon(said.lex, options) };
  let chosen: BoardRulesOptions = options;
  let stated: StatedRules | undefined;
  for (const key of ["bdn", "ld", "bb", "etl"] as const) {
    const text = texts[key];
    if (!text) continue;
    const { noun, read, options: names, part } = RULES[key];
    const asked = read(text);
    const overruling = names.find((name) => options[name] !== undefined);
    const opening = `The position asks for the ${noun} ${quote(text)}`;
    if (!asked) {
      if (options[names[0]] !== undefined) continue;
      const hint = key === "etl" ? [] : worded` Give your own with ${mentionOf(names[0])}.`;
      ignore([`${opening}, which wordlink does not have.`, ...hint], names[0]);
      continue;
    }
    const cleared = Object.fromEntries(names.map((name) => [name, undefined]));
    const wanted = { ...chosen, ...cleared, ...asked };
    const [before, after] = [chosen, wanted].map((one) => JSON.stringify(part(sharedRules(one))));
    if (before === after) continue;
    if (overruling) {
      ignore(worded`${opening}, but ${mentionOf(overruling)} decides.`, overruling);
      continue;
    }
    chosen = wanted;
    stated = { ...stated, [key]: text };
  }
  return stated ? sharedRules(chosen, stated) : given;
}

/** Programs leave out the tiles when the name of the list tells them. */
function tilesOfLexicon(lexicon = "", options: BoardReadOptions): string | undefined {
  const lang = LANGUAGE_CODES.find((code) => LEXICONS[code]?.test(lexicon));
  if (!lang || options.lang || options.bag) return undefined;
  const { name } = languageOf(lang);
  const said = `The list ${quote(lexicon)} is ${name}, so the tiles are too.`;
  const hint = worded` For others, give ${mention("lang")}.`;
  options.onNotice?.(newNotice("stated-rules", [said, ...hint], "lang"));
  return name.toLowerCase();
}

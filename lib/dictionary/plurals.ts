/** English plurals and singulars, by rule, for the words of the themes. */
import { isLetterOrDigit } from "../text/speller.ts";
import type { Lexicon } from "./lexicon.ts";

const pairs = (text: string): string[][] => text.trim().split(/\s+/).map((pair) => pair.split(":"));

/** Endings that change, each with its plurals. Model-labelled, as are the lists below. */
const IRREGULAR_ENDINGS = pairs(`
  mouse:mice louse:lice goose:geese tooth:teeth foot:feet child:children person:people man:men
  wolf:wolves calf:calves half:halves elf:elves leaf:leaves loaf:loaves knife:knives wife:wives
  life:lives thief:thieves scarf:scarves:scarfs hoof:hooves:hoofs dwarf:dwarves:dwarfs
  wharf:wharves:wharfs sheep:sheep deer:deer moose:moose craft:craft:crafts
  octopus:octopuses:octopi cactus:cactuses:cacti fungus:fungi:funguses nucleus:nuclei
  radius:radii:radiuses potamus:potamuses:potami saurus:sauruses:sauri larva:larvae:larvas
  pupa:pupae:pupas antenna:antennae:antennas nebula:nebulae:nebulas formula:formulas:formulae
  nova:novas:novae vertex:vertices:vertexes bacterium:bacteria quiz:quizzes axis:axes
  oasis:oases thesis:theses stomach:stomachs monarch:monarchs loch:lochs`);
/** Whole words, most of which only look as if they had such an ending. */
const IRREGULAR_WORDS = pairs(`
  ox:oxen muskox:muskoxen die:dice mongoose:mongooses blouse:blouses human:humans
  caiman:caimans cayman:caymans doberman:dobermans ottoman:ottomans talisman:talismans`);
/** Words that end in `s`, and have no singular without it. */
const NO_SINGULAR = new Set(
  `
  gas lens canvas atlas rhinoceros triceratops cyclops christmas xmas mars pants shorts jeans
  trousers scissors tongs pliers clothes pajamas pyjamas binoculars gymnastics athletics aerobics
  physics mathematics billiards molasses grits series species news cosmos thermos measles
  protoceratops xenops yellowlegs sweatpants underpants goldilocks`
    .trim().split(/\s+/),
);
/** Singulars that the rules would get wrong. */
const KEEPS_ITS_E =
  /(cookie|brownie|smoothie|veggie|movie|zombie|krispie|\bpie|\btie|shoe|\btoe|quiche)s$/i;
/** The themes whose words are names of places. */
const OF_PLACES = ["capitals", "countries", "us-states"];

/** Changes the noun of a phrase: the last word, or the first of `pot of gold`. */
function withNoun(phrase: string, change: (noun: string) => string[]): string[] {
  const [, before, noun, after = ""] = /^(.*?)([^ -]+)( (?:of|on|in) .*)?$/.exec(phrase) ?? [];
  return noun === undefined ? [] : change(noun).map((changed) => before + changed + after);
}

/** The noun with an ending replaced. It keeps a capital at its start. */
function ending(noun: string, old: string, replacement: string): string {
  return noun[0] + (noun.slice(0, noun.length - old.length) + replacement).slice(1);
}

function pluralsOfNoun(noun: string): string[] {
  const lower = noun.toLowerCase();
  const [old, ...plurals] = IRREGULAR_WORDS.find(([word]) => word === lower) ??
    IRREGULAR_ENDINGS.find(([end]) => lower.endsWith(end)) ?? [];
  if (old) return plurals.map((plural) => ending(noun, old, plural));
  if (/(s|x|z|sh|ch)$/.test(noun)) return [`${noun}es`];
  if (/[^aeiou]y$/.test(noun)) return [ending(noun, "y", "ies")];
  if (/(tomato|potato|hero|echo)$/.test(noun)) return [`${noun}es`];
  const takesBoth = /(ngo|alo|mosquito|cano|nado|cargo|domino|gecko|pedo|zero|banjo|dodo|cado)$/;
  return takesBoth.test(noun) ? [`${noun}s`, `${noun}es`] : [`${noun}s`];
}

/** The singular, if the noun is a plural. */
function singularOfNoun(noun: string): string | undefined {
  const lower = noun.toLowerCase();
  const changed = IRREGULAR_WORDS.find(([, plural]) => plural === lower) ??
    IRREGULAR_ENDINGS.find(([end, plural]) => end !== plural && plural === lower);
  if (changed) return ending(noun, lower, changed[0]);
  if (!/[^sui']s$/.test(noun) || NO_SINGULAR.has(lower)) return undefined;
  if (KEEPS_ITS_E.test(noun)) return noun.slice(0, -1);
  return noun.replace(/ies$/, "y").replace(/(?<=ss|x|sh|ch|o)es$|(?<!y)s$|(?<=[aeiou]y)s$/, "");
}

/** The plurals of a singular word or phrase. */
export const pluralsOf = (word: string): string[] => withNoun(word, pluralsOfNoun);

/** The singular of a plural, or else the plurals. */
export function otherNumberOf(word: string): string[] {
  return withNoun(word, (noun) => {
    const singular = singularOfNoun(noun);
    return singular === undefined ? pluralsOfNoun(noun) : [singular];
  });
}

export function takesPlurals({ entries: { theme } }: Lexicon): boolean {
  return theme !== undefined && !OF_PLACES.includes(theme);
}

/** The entry of a theme whose plural or singular this is, whatever its spaces and punctuation. */
export function findOtherNumber(
  lexicon: Lexicon,
  text: string,
): { id: number; spelling: string } | undefined {
  if (!takesPlurals(lexicon)) return undefined;
  const keyOf = (text: string): string =>
    lexicon.speller("en").codesOf(text).filter(isLetterOrDigit).join();
  const forms = lexicon.derived("plurals", () =>
    new Map(
      Array.from(lexicon.entries).flatMap(({ word }, id) =>
        otherNumberOf(word).map((spelling) => [keyOf(spelling), { id, spelling }] as const)
      ),
    ));
  return forms.get(keyOf(text));
}

// Builds lib/text/offensive.json from `cuss`, `naughty-words` and Debian's `scowl`:
// deno run -RW --config scripts/deno.json scripts/build_offensive.ts
// The word lists below are model-labelled corrections to those sources.
import { cuss } from "cuss";
import naughty from "naughty-words";
import { SIZES, wordsOfSize } from "./scowl.ts";

const split = (text: string): string[] => text.trim().split(/\s+/);

/** In the sources, but everyday words: neither the computer nor the filler avoids them. */
const HARMLESS = split(`
  barf beanbag beanbags bluegum bluegums bong booty bung chug chugs chunky clansman clansmen
  clanswoman clanswomen cockfight cocky commie diddle dink dinks dix doodoo dope dumb ero evl flange
  gables gangsta geezer gooky gubs gummer hajji hajjis hobo hoes hoser jeez jig jigger jiggers jiggy
  jigs kimchis kumquat kwa limey limy looser loser lowlife mams muff muncher niggle niggled niggles
  niggling nigglings nip nudger pansies pansy piker pom poms pud puke redleg redlegs reefer rigger
  sadis slanty slave sloper slopers slopy sooty spit spitter spreadeagle squinty stringer sucker
  swallower tang tinker tinkers triplex tuckahoe uck vomit wab welfare whacker whiz whop yank yanks
  bareback bastinado domination escort eunuch fingering hardcore knobbing pegging santorum scat
  scissoring shrimping skeet snatch snowballing strappado suck sucks swinger throating undressing
  figging butt gob god gub ike lsd rere tnt xtc
  bite folle gerbe jouir asesinato asno concha drogas heroína infierno martillo trio maciza maldito
  bonze mufti jajko jajco byk gol бугор фига хрен голый мент
`);

/** Offensive, though the sources rate them as doubtful or lack them. */
const ALSO_OFFENSIVE = split(`
  abo arse arsehole bestiality bollocks bondage brothel coitus condom copulate cybersex damn dildo
  dyke ejaculate erection fart fornicate foreskin genital genitalia goddam goy goyim jerkoff labia
  molest molester nazi negress negroes orgies pecker pederast pedophilia penile piss prostitute
  pubic scrotum shat shite sodomite sperm spick testicle turd twink vaginal wank whoredom whorish
  fanny gipsy
`);

const ALSO_RUSSIAN = split("бля блять дерьмо мудак пизда пидор сука суки хер хуе хуя шлюха");

/** Innocent in a sentence, but nothing that a teacher wants to find in the filler. */
const ALSO_MILD = split(`
  bum butt dead die died gay hate hell jew kill naked snot stfu ugly urine barf bong
  booty doodoo dope dumb loser puke slave suck vomit
`);

/** Any English word that holds one of these is offensive. */
const STEMS =
  /fuck|^(bull|horse|chicken|dip|gob|bat)?shit(?!t?[ai][hmk])|^nigger|^cunt|whore(?!d)|^wank(?!le)|^slut|masturbat|cocksuck|^porn|^bitch|^sodomi[sz]|faggot|^piss(?!as)/;

/** What the endings below would make of an offensive word, though it is another word. */
const NOT_INFLECTIONS = new Set(split(`
  assed assess assessed assessing beanery chinked chinking clamdiggers craped craping crapy cunning
  cunner cunners cushier donged donging fagoted fagoting fagoter fagoters geezers japed japing japer
  japers jigged jigging pochay priced pricing pricer pricers pricked pricking pricker prickers pricky
  pudding pudder pudders puddy pooped retarding retarder retarders shatter shatters shaved shaving
  shaver shavers spiced spicing spicer spicers spicy spiked spiking spiker spikers spiky taffy tardy
  tested testing tester testers testy tortured torturing torturer torturers wiggery willies clitter
  clitters cocked cocking cocker cockers dicker dickers monger mongers titer titers titter titters
`));

const isWord = (word: string): boolean => /^\p{L}{3,}$/u.test(word);
const harmless = new Set(HARMLESS);
const fromNaughty = (lang: string): string[] =>
  (naughty[lang] as string[]).map((word) => word.toLowerCase()).filter(isWord);
const rated = (rating: number): string[] =>
  Object.keys(cuss).filter((word) => cuss[word] === rating && isWord(word));

const english = new Set([...SIZES, 95].flatMap(wordsOfSize));
const shipped = new Set(SIZES.flatMap(wordsOfSize));

function inflections(word: string): string[] {
  const stems = [word.replace(/e$/, ""), word + word.at(-1)];
  return [
    `${word}s`,
    word.replace(/y$/, "ies"),
    /[sxho]$/.test(word) ? `${word}es` : word,
    ...stems.flatMap((stem) => ["ed", "ing", "er", "ers", "y"].map((ending) => stem + ending)),
  ].filter((form) => shipped.has(form) && !NOT_INFLECTIONS.has(form));
}

const bases = [...rated(2), ...fromNaughty("en"), ...ALSO_OFFENSIVE].filter((w) =>
  !harmless.has(w)
);
const lists: Record<string, string[]> = {
  en: [
    ...bases,
    ...bases.flatMap(inflections),
    ...[...english].filter((word) => STEMS.test(word) && isWord(word)),
  ],
  fr: fromNaughty("fr"),
  de: fromNaughty("de"),
  es: fromNaughty("es"),
  pl: fromNaughty("pl"),
  ru: [...fromNaughty("ru").filter((word) => !/[a-z]/.test(word)), ...ALSO_RUSSIAN],
};
for (const lang in lists) lists[lang] = lists[lang].filter((word) => !harmless.has(word));
const strong = new Set(Object.values(lists).flat());
lists.mild = [...rated(2), ...rated(1), ...fromNaughty("en"), ...ALSO_MILD]
  .filter((word) => !strong.has(word) && (!harmless.has(word) || ALSO_MILD.includes(word)));

const json = Object.fromEntries(
  Object.entries(lists).map(([name, words]) => [name, [...new Set(words)].sort().join(" ")]),
);
Deno.writeTextFileSync(
  new URL("../lib/text/offensive.json", import.meta.url),
  JSON.stringify(json, null, 2) + "\n",
);

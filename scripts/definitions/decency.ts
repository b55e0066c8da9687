// Which senses are not for a family. The patterns are model-labelled.
import { hasOffence, linesOf, wordingOf } from "./glosses.ts";
import { linked, type Sense, type Synset } from "./wordnet.ts";

const RUDE_USAGE = /^(ethnic slur|obscenity|disparagement)$/;
const RUDE_LABEL =
  /\b(offensive|obscene|vulgar|derogatory|disparaging|pejorative|contemptuous|insulting) (\w+ )?(terms?|names?|slang|words?|epithet|reference)|\(\w* ?(offensive|obscene|vulgar|derogatory|disparaging|pejorative)|ethnic slur|\bslur on|(term|used as an?) (of )?(abuse|disparagement|contempt|insult)|used (disparagingly|derogatorily|pejoratively)|considered (offensive|vulgar|derogatory)|street names?/i;
const SEXUAL =
  /\b(sexual\w*|sex (act|life|organ|partner|appeal|play)s?|have sex|homosexual\w*|heterosexual\w*|intercourse|copulat\w*|coit(us|al)|erotic\w*|porn\w*|prostitut\w*|whore\w*|brothel|promiscu\w*|orgasm\w*|masturbat\w*|penis|vagina\w*|vulva|genital\w*|lewd\w*|lascivious\w*|lustful\w*|lecher\w*|fornicat\w*|striptease\w*|unchaste|woman's breasts?|aphrodisiac|effemina\w+|adulteress|libidinous|salacious|seductive looking|subnormal intelligence|mental age of|ugly evil-looking|racial slur)\b/i;
const DRUGS =
  /\b(marijuana|cannabis|heroin|cocaine|LSD|hashish|opium|\w*amphetamines?|hallucinogen\w*|narcotics?|(illicit|illegal|recreational|psychoactive|street|take|taking|inject|use|with|on|of|or) drugs|drug (addict|user|dealer|abuse)\w*)\b/;

function isMarkedRude({ synset, written }: Sense): boolean {
  const place = synset.words.indexOf(written) + 1;
  return RUDE_LABEL.test(wordingOf(synset.gloss)) ||
    synset.pointers.some(({ symbol, target, from }) =>
      symbol === ";u" && [0, place].includes(from) && RUDE_USAGE.test(target.words[0])
    );
}

export function isRude(sense: Sense): boolean {
  const { gloss } = sense.synset;
  return isMarkedRude(sense) || SEXUAL.test(wordingOf(gloss)) ||
    hasOffence(linesOf(gloss)[0] ?? "");
}

function isOfDrugs(synset: Synset): boolean {
  return DRUGS.test(wordingOf(synset.gloss)) ||
    [...linked(synset, "@"), ...linked(synset, ";c")].some(({ words }) =>
      /^(drug of abuse|hard drug|soft drug|controlled substance|drug user)$/.test(words[0])
    );
}

/** The senses that may be given. A word is said to be a drug only if it means nothing else. */
export function decentSenses(senses: readonly Sense[]): Sense[] {
  const decent = senses.filter((sense) => !isRude(sense));
  const innocent = decent.filter(({ synset }) => !isOfDrugs(synset));
  if (innocent.length > 0) return innocent;
  return decent.filter(({ synset }) =>
    linked(synset, ";u").every(({ words }) => !/slang|colloq/.test(words[0]))
  );
}
